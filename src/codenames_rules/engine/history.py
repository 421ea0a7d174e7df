"""The moves and events so far, shared between a game and the games that follow from it."""

from collections.abc import Iterator
from itertools import chain
from typing import TYPE_CHECKING

from .actions import Move
from .events import Event
from .judging import clues_in

if TYPE_CHECKING:
    from .game import Game

_MAX_RUN = 16


class History:
    """A short run of moves, linked to the runs before it.

    A move copies only its own run, and an undo replays only its own run, so both cost the same in
    a game of any length. Nothing may recurse down the links.
    """

    __slots__ = ("checkpoint", "events", "moves")

    def __init__(
        self, checkpoint: "Checkpoint | None", moves: tuple[Move, ...], events: tuple[Event, ...]
    ) -> None:
        self.checkpoint = checkpoint
        self.moves = moves
        self.events = events

    def then(self, game: "Game", move: Move, events: tuple[Event, ...]) -> "History":
        """The history after a move in ``game``, whose history this is."""
        if len(self.moves) < _MAX_RUN:
            return History(self.checkpoint, (*self.moves, move), self.events + events)
        return History(Checkpoint(game, self), (move,), events)

    def count_moves(self) -> int:
        return len(self.moves) + (self.checkpoint.moves_made if self.checkpoint else 0)

    def all_moves(self) -> tuple[Move, ...]:
        earlier = (checkpoint.history.moves for checkpoint in self._checkpoints())
        return (*chain.from_iterable(earlier), *self.moves)

    def all_events(self) -> tuple[Event, ...]:
        if self.checkpoint is None:
            return self.events
        earlier = (checkpoint.history.events for checkpoint in self._checkpoints())
        return (*chain.from_iterable(earlier), *self.events)

    def all_clues(self) -> tuple[str, ...]:
        earlier = (checkpoint.clues for checkpoint in self._checkpoints())
        return (*chain.from_iterable(earlier), *clues_in(self.events))

    def newest_events_first(self) -> Iterator[Event]:
        history: History | None = self
        while history:
            yield from reversed(history.events)
            history = history.checkpoint.history if history.checkpoint else None

    def _checkpoints(self) -> list["Checkpoint"]:
        """Oldest first."""
        found, checkpoint = [], self.checkpoint
        while checkpoint:
            found.append(checkpoint)
            checkpoint = checkpoint.history.checkpoint
        return found[::-1]


class Checkpoint:
    """The position at the end of a full run, with the words of that run's clues."""

    __slots__ = ("clues", "game", "history", "moves_made")

    def __init__(self, game: "Game", history: History) -> None:
        self.game = game
        self.history = history
        self.moves_made: int = history.count_moves()
        self.clues = clues_in(history.events)


NO_HISTORY = History(None, (), ())
