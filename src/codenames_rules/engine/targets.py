"""Keeping a clue's targets from the variant, so that no rule or table can come to show them."""

from attrs import evolve

from .actions import Clue, Move
from .events import ClueGiven, Event, TargetsNoted


def without_targets(move: Move) -> Move:
    if not isinstance(move.action, Clue):
        return move
    return evolve(move, action=evolve(move.action, targets=()))


def with_note(events: tuple[Event, ...], move: Move) -> tuple[Event, ...]:
    """The events of a clue that has targets, with its giver's note after the clue itself."""
    assert isinstance(move.action, Clue)
    note = TargetsNoted(move.seat, tuple(map(int, move.action.targets)))
    place = next((n + 1 for n, event in enumerate(events) if isinstance(event, ClueGiven)), 0)
    return (*events[:place], note, *events[place:])
