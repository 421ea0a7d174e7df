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

Events: TypeAlias = tuple[Event, ...]
History: TypeAlias = tuple[Any, ...]
"""A checkpoint or None, the events before the run, then each move followed by its events.

Only the first run has events before it, those of the set-up. One row takes one copy to extend.
"""

NO_HISTORY: History = (None, ())
_MOVES, _GROUPS, _GROUPS_OF_MOVES = slice(2, None, 2), slice(1, None, 2), slice(3, None, 2)
_FULL = len(NO_HISTORY) + 2 * 16


class Checkpoint:
    """A full run, and the position at its end, which only its game looks into."""

    __slots__ = ("_clues", "history", "moves_made", "position", "targets")

    def __init__(self, position: Any, history: History) -> None:
        self.position = position
        self.history = history
        self.moves_made: int = count_moves(history)
        self.targets: int = count_targets(history)
        self._clues: tuple[str, ...] | None = None

    @property
    def clues(self) -> tuple[str, ...]:
        if self._clues is None:  # only extra rules ask
            self._clues = clues_in(_events_of(self.history))
        return self._clues


def extended(history: History, position: object, move: Move, events: Events) -> History:
    """The history that led to ``position``, with one more move."""
    if len(history) == _FULL:
        return Checkpoint(position, history), (), move, events
    return history + (move, events)  # noqa: RUF005 (+ copies less than * does)


def with_events(history: History, events: Events) -> History:
    """The history with events that are no whole move: the set-up's, or a part of a move's."""
    return *history[:-1], history[-1] + events


def last_run(history: History) -> tuple[Checkpoint | None, tuple[Move, ...]]:
    """The latest checkpoint, and the moves since."""
    return history[0], history[_MOVES]


def count_moves(history: History) -> int:
    checkpoint, moves = last_run(history)
    return len(moves) + (checkpoint.moves_made if checkpoint else 0)


def count_targets(history: History) -> int:
    checkpoint, moves = last_run(history)
    noted = [len(move.action.targets) for move in moves if isinstance(move.action, Clue)]
    return sum(noted) + (checkpoint.targets if checkpoint else 0)


def all_moves(history: History) -> tuple[Move, ...]:
    if history[0] is None:
        return history[_MOVES]
    return tuple(chain.from_iterable(run[_MOVES] for run in _oldest_first(history)))


def all_events(history: History) -> Events:
    events: list[Event] = []
    for run in _oldest_first(history):
        for group in run[_GROUPS]:
            events += group
    return tuple(events)


def grouped_events(history: History) -> tuple[Events, ...]:
    first, *later = _oldest_first(history)
    return *first[_GROUPS], *chain.from_iterable(run[_GROUPS_OF_MOVES] for run in later)


def last_group(history: History) -> Events:
    events: Events = history[-1]
    return events


def all_clues(history: History) -> tuple[str, ...]:
    earlier = (run[0].clues for run in _oldest_first(history)[1:])
    return *chain.from_iterable(earlier), *clues_in(_events_of(history))


def newest_events_first(history: History) -> Iterator[Event]:
    while True:
        for events in history[::-2]:
            yield from events[::-1]
        if history[0] is None:
            return
        history = history[0].history


def _events_of(run: History) -> Iterator[Event]:
    return chain.from_iterable(run[_GROUPS])


def _oldest_first(history: History) -> list[History]:
    runs = [history]
    while history[0]:
        runs.append(history := history[0].history)
    runs.reverse()
    return runs
