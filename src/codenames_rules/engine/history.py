"""The moves and events so far, shared between a game and the games that follow from it.

A history is a short run of moves and their events, after a checkpoint that holds the runs before.
A move copies only its own run, and an undo replays only that run, so both cost the same in a game
of any length. Nothing may recurse from checkpoint to checkpoint.
"""

from collections.abc import Iterator
from itertools import chain, pairwise
from typing import Any, TypeAlias

from .actions import Clue, Move
from .events import Event
from .judging import clues_in

_MAX_RUN = 16

Events: TypeAlias = tuple[Event, ...]
History: TypeAlias = tuple["Checkpoint | None", tuple[Move, ...], Events, tuple[int, ...]]
"""A checkpoint, the moves since, their events, and where the set-up's and each move's begin."""

NO_HISTORY: History = (None, (), (), (0,))


class Checkpoint:
    """A full run, and the position at its end, which only its game looks into."""

    __slots__ = (
        "_clues",
        "earlier",
        "events",
        "moves",
        "moves_made",
        "position",
        "starts",
        "targets",
    )

    def __init__(self, position: Any, history: History) -> None:
        self.position = position
        self.earlier, self.moves, self.events, self.starts = history
        self.moves_made: int = count_moves(history)
        self.targets: int = count_targets(history)
        self._clues: tuple[str, ...] | None = None

    @property
    def clues(self) -> tuple[str, ...]:
        if self._clues is None:  # only extra rules ask
            self._clues = clues_in(self.events)
        return self._clues


def extended(history: History, position: object, move: Move, events: Events) -> History:
    """The history that led to ``position``, with one more move."""
    checkpoint, moves, earlier, starts = history
    if len(moves) == _MAX_RUN:
        return Checkpoint(position, history), (move,), events, (0,)
    # + copies less than * does.
    return checkpoint, moves + (move,), earlier + events, starts + (len(earlier),)  # noqa: RUF005


def with_events(history: History, events: Events) -> History:
    """The history with events that are no whole move: the set-up's, or a part of a move's."""
    checkpoint, moves, earlier, starts = history
    return checkpoint, moves, earlier + events, starts


def count_moves(history: History) -> int:
    checkpoint, moves, _, _ = history
    return len(moves) + (checkpoint.moves_made if checkpoint else 0)


def count_targets(history: History) -> int:
    checkpoint, moves, _, _ = history
    noted = [len(move.action.targets) for move in moves if isinstance(move.action, Clue)]
    return sum(noted) + (checkpoint.targets if checkpoint else 0)


def all_moves(history: History) -> tuple[Move, ...]:
    checkpoint, moves, _, _ = history
    return (*chain.from_iterable(run.moves for run in _oldest_first(checkpoint)), *moves)


def all_events(history: History) -> Events:
    checkpoint, _, events, _ = history
    if checkpoint is None:
        return events
    return (*chain.from_iterable(run.events for run in _oldest_first(checkpoint)), *events)


def grouped_events(history: History) -> tuple[Events, ...]:
    runs = [*((run.events, run.starts) for run in _oldest_first(history[0])), history[2:]]
    return tuple(events[a:b] for events, starts in runs for a, b in pairwise((*starts, None)))


def last_group(history: History) -> Events:
    _, _, events, starts = history
    return events[starts[-1] :]


def all_clues(history: History) -> tuple[str, ...]:
    checkpoint, _, events, _ = history
    return (*chain.from_iterable(run.clues for run in _oldest_first(checkpoint)), *clues_in(events))


def newest_events_first(history: History) -> Iterator[Event]:
    checkpoint, _, events, _ = history
    yield from reversed(events)
    for run in _newest_first(checkpoint):
        yield from reversed(run.events)


def _newest_first(checkpoint: Checkpoint | None) -> Iterator[Checkpoint]:
    while checkpoint:
        yield checkpoint
        checkpoint = checkpoint.earlier


def _oldest_first(checkpoint: Checkpoint | None) -> list[Checkpoint]:
    return list(_newest_first(checkpoint))[::-1]
