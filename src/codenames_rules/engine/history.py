"""The moves and events so far, shared between a game and the games that follow from it.

A history is a short run of moves and their events, after a checkpoint that holds the runs before.
A move copies only its own run, and an undo replays only that run, so both cost the same in a game
of any length. Nothing may recurse from checkpoint to checkpoint.
"""

from collections.abc import Iterator
from itertools import chain
from typing import TYPE_CHECKING, TypeAlias

from .actions import Move
from .events import Event
from .judging import clues_in

if TYPE_CHECKING:
    from .game import Game

_MAX_RUN = 16

History: TypeAlias = tuple["Checkpoint | None", tuple[Move, ...], tuple[Event, ...]]

NO_HISTORY: History = (None, (), ())


class Checkpoint:
    """A full run, and the position at its end."""

    __slots__ = ("clues", "earlier", "events", "game", "moves", "moves_made")

    def __init__(self, game: "Game", history: History) -> None:
        self.game = game
        self.earlier, self.moves, self.events = history
        self.moves_made: int = count_moves(history)
        self.clues = clues_in(self.events)


def extended(history: History, game: "Game", move: Move, events: tuple[Event, ...]) -> History:
    """The history of ``game``, with one more move."""
    checkpoint, moves, earlier_events = history
    if len(moves) == _MAX_RUN:
        return Checkpoint(game, history), (move,), events
    return checkpoint, moves + (move,), earlier_events + events  # noqa: RUF005  (+ copies less)


def count_moves(history: History) -> int:
    checkpoint, moves, _ = history
    return len(moves) + (checkpoint.moves_made if checkpoint else 0)


def all_moves(history: History) -> tuple[Move, ...]:
    checkpoint, moves, _ = history
    return (*chain.from_iterable(run.moves for run in _oldest_first(checkpoint)), *moves)


def all_events(history: History) -> tuple[Event, ...]:
    checkpoint, _, events = history
    if checkpoint is None:
        return events
    return (*chain.from_iterable(run.events for run in _oldest_first(checkpoint)), *events)


def all_clues(history: History) -> tuple[str, ...]:
    checkpoint, _, events = history
    return (*chain.from_iterable(run.clues for run in _oldest_first(checkpoint)), *clues_in(events))


def newest_events_first(history: History) -> Iterator[Event]:
    checkpoint, _, events = history
    yield from reversed(events)
    for run in _newest_first(checkpoint):
        yield from reversed(run.events)


def events_since(before: History, after: History) -> tuple[Event, ...]:
    """The events of the one move that led from the first history to the second."""
    (old_checkpoint, _, old_events), (checkpoint, _, events) = before, after
    return events[len(old_events) :] if checkpoint is old_checkpoint else events


def _newest_first(checkpoint: Checkpoint | None) -> Iterator[Checkpoint]:
    while checkpoint:
        yield checkpoint
        checkpoint = checkpoint.earlier


def _oldest_first(checkpoint: Checkpoint | None) -> list[Checkpoint]:
    return list(_newest_first(checkpoint))[::-1]
