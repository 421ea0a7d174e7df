"""What this application adds to the library's room: a sand timer, and a name for each person."""

import time
from contextlib import suppress
from dataclasses import dataclass
from typing import Literal

import codenames_rules as cr

MAX_NAME_CHARS = 30  # the page's field has the same limit

Seats = Literal["rotate", "keep", "shuffle"]


@dataclass
class TimedRoom:
    room: cr.Room
    deadline: float | None = None  # when the sand timer runs out, while it is running
    paused: float | None = None  # the seconds left on it, while a dispute holds it
    notice: str | None = None  # the wording's keys for an undo or a rematch, until the next move

    @property
    def seconds_left(self) -> float | None:
        return self.paused if self.deadline is None else max(0, self.deadline - time.time())

    def join(self, person: str, name: str, seat: cr.Seat | None) -> None:
        """Come in, under a name that nobody in the room or on its scoreboard has."""
        others = {*self.room.people(), *self.room.wins} - {person}
        if name in cr.Deck(map(self.room.name_of, others), "und"):  # whatever its case or spacing
            raise cr.IllegalActionError("name_taken", "someone else has that name")
        if len(name) > MAX_NAME_CHARS:
            raise _bad_name()
        own_seat = self.room.seat_of(person)
        try:
            self.room = self.room.join(person, own_seat, name=name)
        except cr.SetupError as error:  # whose message has the library's higher limit
            raise _bad_name() from error
        with suppress(cr.IllegalActionError):  # whoever has seen the key may have to watch
            self.room = self.room.join(person, own_seat or seat)

    def play(self, action: cr.Action, by: str | cr.Seat, revision: int) -> None:
        old, self.room = self.room, self.room.play(action, by=by, revision=revision)
        self.notice = None
        self._set_timer(self.seconds_left if _same_turn(old.game, self.room.game) else None)

    def undo(self, revision: int) -> None:
        old, self.room = self.room, self.room.undo(revision=revision)
        self._announce("log.undone", keep_timer=_same_turn(self.room.game, old.game))

    def rematch(self, deck: cr.Deck, seats: Seats, revision: int) -> None:
        self.room = self.room.rematch(seats=seats, deck=deck, no_repeats=True, revision=revision)
        self._announce("log.rematch", keep_timer=False)

    def turn_timer(self, seconds: int | None, revision: int) -> None:
        """Turn the sand timer over for the rest of this turn, or stop it."""
        if error := self.room.game.check(cr.Timeout(), by=cr.HOST, revision=revision):
            raise error
        self._set_timer(seconds)

    def call_time(self) -> None:
        """End the turn if the sand has run out."""
        if self.deadline is not None and self.deadline <= time.time():
            self.deadline = None
            with suppress(cr.IllegalActionError):  # the game may have reached its limit of moves
                self.play(cr.Timeout(), cr.HOST, self.room.game.revision)

    def _announce(self, key: str, *, keep_timer: bool) -> None:
        self.notice = key if keep_timer or self.seconds_left is None else f"{key} timer_stopped"
        self._set_timer(self.seconds_left if keep_timer else None)

    def _set_timer(self, seconds: float | None) -> None:
        if seconds is None or self.room.game.table.phase in ("proposal", "challenge"):
            self.deadline, self.paused = None, seconds
        else:
            self.deadline, self.paused = time.time() + seconds, None


def _bad_name() -> cr.SetupError:
    return cr.SetupError("bad_person", "a name has 1 to {limit} characters", limit=MAX_NAME_CHARS)


def _same_turn(earlier: cr.Game, later: cr.Game) -> bool:
    news = later.events[len(earlier.events) :]
    return not any(isinstance(event, cr.TurnEnded | cr.GameEnded) for event in news)
