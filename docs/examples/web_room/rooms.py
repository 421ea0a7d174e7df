"""What can be done in a room. The library knows the rules, so this module adds only the timer."""

import time
from contextlib import suppress
from dataclasses import dataclass

import codenames_rules as cr


@dataclass
class Room:
    game: cr.Game
    deadline: float | None = None  # when the sand timer runs out, while it is running
    paused: float | None = None  # the seconds left on it, while a dispute holds it
    notice: str | None = None  # the wording's key for an undo or a rematch, until the next move

    @property
    def seconds_left(self) -> float | None:
        return self.paused if self.deadline is None else max(0, self.deadline - time.time())

    def play(self, action: cr.Action, seat: cr.Seat, revision: int) -> None:
        old = self.game
        self.game, self.notice = old.play(action, by=seat, revision=revision), None
        news = self.game.events[len(old.events) :]
        turn_is_over = any(isinstance(event, cr.TurnEnded | cr.GameEnded) for event in news)
        self._set_timer(None if turn_is_over else self.seconds_left)

    def undo(self, revision: int) -> None:
        self.game, self.notice = self.game.undo(revision=revision), "log.undone"
        self._set_timer(None)

    def rematch(self, deck: cr.Deck, revision: int) -> None:
        self.game = self.game.rematch(deck=deck, no_repeats=True, revision=revision)
        self.notice = "log.rematch"
        self._set_timer(None)

    def turn_timer(self, seconds: int | None, revision: int) -> None:
        """Turn the sand timer over for the rest of this turn, or stop it."""
        if error := self.game.check(cr.Timeout(), by=cr.HOST, revision=revision):
            raise error
        self._set_timer(seconds)

    def call_time(self) -> None:
        """End the turn if the sand has run out."""
        if self.deadline is not None and self.deadline <= time.time():
            self.deadline = None
            with suppress(cr.IllegalActionError):  # the game may have reached its limit of moves
                self.play(cr.Timeout(), cr.HOST, self.game.revision)

    def _set_timer(self, seconds: float | None) -> None:
        if seconds is None or self.game.table.phase in ("proposal", "challenge"):
            self.deadline, self.paused = None, seconds
        else:
            self.deadline, self.paused = time.time() + seconds, None
