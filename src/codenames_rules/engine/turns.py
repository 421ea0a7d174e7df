"""The events of a game, gathered into turns."""

from collections.abc import Iterable

from attrs import frozen

from .actions import Clue
from .events import CardGuessed, ClueGiven, CluePenalized, Event, GameEnded, TurnEnded


@frozen
class Turn:
    """A clue and what came of it, from :attr:`Game.turns` or :attr:`View.turns`."""

    team: str | None
    """Whose turn it was. In Duet that is the clue's giver, and ``None`` in sudden death."""
    clue: Clue | None
    """``None`` if no clue was given, as when time ran out first."""
    guesses: tuple[CardGuessed, ...]
    """The cards that were touched, in order."""
    penalized: bool
    """Whether the clue was found invalid."""
    reason: str | None
    """Why the turn ended, or the game with it. ``None`` while the turn goes on."""


def turns_in(events: Iterable[Event]) -> tuple[Turn, ...]:
    turns: list[Turn] = []
    current: list[Event] = []
    for event in events:
        if isinstance(event, ClueGiven) and current:
            turns.append(_turn(current))
            current = []
        if isinstance(event, ClueGiven | CardGuessed | CluePenalized):
            current.append(event)
        elif isinstance(event, TurnEnded):
            turns.append(_turn(current, event.reason, event.team))
            current = []
        elif isinstance(event, GameEnded) and current:
            return (*turns, _turn(current, event.outcome.reason))
    return (*turns, _turn(current)) if current else tuple(turns)


def _turn(events: list[Event], reason: str | None = None, team: str | None = None) -> Turn:
    given = next((event for event in events if isinstance(event, ClueGiven)), None)
    return Turn(
        team or (given.seat.team if given else None),
        Clue(given.word, given.number) if given else None,
        tuple(event for event in events if isinstance(event, CardGuessed)),
        any(isinstance(event, CluePenalized) for event in events),
        reason,
    )
