"""The moves and events so far, shared between a game and the games that follow from it.

A history is a short run of moves and their events, after a checkpoint that holds the runs before.
A move copies only its own run, and an undo replays only that run, so both cost the same in a game
of any length. Nothing may recurse from checkpoint to checkpoint.
"""

from collections.abc import Iterator
from itertools import chain
from typing import Any, TypeAlias

from .actions import Clue, Move
from .events import Event
from .judging import clues_in

_MAX_RUN = 16

Events: TypeAlias = tuple[Event, ...]
History: TypeAlias = tuple["Checkpoint | None", tuple[Move, ...], tuple[Events, ...]]
"""A checkpoint, the moves since, and the events of each. The first run begins with the set-up's."""

NO_HISTORY: History = (None, (), ())


class Checkpoint:
    """A full run, and the position at its end, which only its game looks into."""

    __slots__ = ("_flat", "earlier", "events", "moves", "moves_made", "position", "targets")

    def __init__(self, position: Any, history: History) -> None:
        self.position = position
        self.earlier, self.moves, self.events = history
        self.moves_made: int = count_moves(history)
        self.targets: int = count_targets(history)
        self._flat: tuple[Events, tuple[str, ...]] | None = None

    def flat(self) -> tuple[Events, tuple[str, ...]]:
        """The run's events in one row, and its clues. Only views and extra rules ask."""
        if self._flat is None:
            events = sum(self.events, ())
            self._flat = events, clues_in(events)
        return self._flat


def extended(history: History, position: object, move: Move, events: Events) -> History:
    """The history that led to ``position``, with one more move."""
    checkpoint, moves, earlier = history
    if len(moves) == _MAX_RUN:
        return Checkpoint(position, history), (move,), (events,)
    return checkpoint, moves + (move,), earlier + (events,)  # noqa: RUF005  (+ copies less)


def with_events(history: History, events: Events) -> History:
    """The history with events that are no whole move: the set-up's, or a part of a move's."""
    checkpoint, moves, earlier = history
    return checkpoint, moves, (*earlier, events)


def count_moves(history: History) -> int:
    checkpoint, moves, _ = history
    return len(moves) + (checkpoint.moves_made if checkpoint else 0)


def count_targets(history: History) -> int:
    checkpoint, moves, _ = history
    noted = [len(move.action.targets) for move in moves if isinstance(move.action, Clue)]
    return sum(noted) + (checkpoint.targets if checkpoint else 0)


def all_moves(history: History) -> tuple[Move, ...]:
    checkpoint, moves, _ = history
    return (*chain.from_iterable(run.moves for run in _oldest_first(checkpoint)), *moves)


def all_events(history: History) -> Events:
    checkpoint, _, events = history
    if checkpoint is None:
        return sum(events, ())
    return (*chain(*[run.flat()[0] for run in _oldest_first(checkpoint)]), *sum(events, ()))


def grouped_events(history: History) -> tuple[Events, ...]:
    checkpoint, _, events = history
    if checkpoint is None:
        return events
    return (*chain.from_iterable(run.events for run in _oldest_first(checkpoint)), *events)


def all_clues(history: History) -> tuple[str, ...]:
    checkpoint, _, events = history
    earlier = chain.from_iterable(run.flat()[1] for run in _oldest_first(checkpoint))
    return (*earlier, *clues_in(sum(events, ())))


def newest_events_first(history: History) -> Iterator[Event]:
    checkpoint, _, events = history
    for run in chain([events], (run.events for run in _newest_first(checkpoint))):
        for group in reversed(run):
            yield from reversed(group)


def _newest_first(checkpoint: Checkpoint | None) -> Iterator[Checkpoint]:
    while checkpoint:
        yield checkpoint
        checkpoint = checkpoint.earlier


def _oldest_first(checkpoint: Checkpoint | None) -> list[Checkpoint]:
    return list(_newest_first(checkpoint))[::-1]
