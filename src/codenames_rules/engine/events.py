"""What happened in a game."""

from collections.abc import Iterable
from typing import Literal, TypeVar

from attrs import field, frozen

from ..base.spelling import to_texts
from ..clues.number import Unlimited, to_number
from .seat import HOST, Seat
from .tagged import Tagged, expect_kind


def _to_teams(teams: tuple[str, ...] | list[str]) -> tuple[str, ...]:
    return to_texts(teams, "winners")


@frozen
class Outcome:
    """How a game ended."""

    winners: tuple[str, ...] = field(converter=_to_teams)
    """The teams that won. Empty after a tie, or when a cooperative game is lost."""
    reason: str
    """``"all_agents"``, ``"assassin"``, ``"resigned"``, ``"turn_limit"``, or a variant's own."""
    score: int | None = None
    """The score of a win, in variants that keep one."""


@frozen
class Event(Tagged):
    """The base of every event, with a ``type`` like an action. Subclass it for your own."""

    def visible_to(self, seat: Seat | None) -> bool:
        """Say who learns of the event.

        :param seat: A seat, the host, or ``None`` for a spectator.
        :returns: Whether that view holds the event. By default every view does.
        """
        return True


E = TypeVar("E", bound=Event)


def seen_by(events: tuple[Event, ...], seat: Seat | None, revealed: bool) -> tuple[Event, ...]:
    """The events that a seat's view holds. Targets are revealed with the key."""
    if _PUBLIC.issuperset(map(type, events)):
        return events
    if revealed:
        return tuple(e for e in events if e.visible_to(seat) or isinstance(e, TargetsNoted))
    return tuple([event for event in events if event.visible_to(seat)])


def set_up_events(events: tuple[Event, ...]) -> tuple[Event, ...]:
    """Those of a game's events that set up its position. Most games have none."""
    ends = (n + 1 for n, event in enumerate(events) if isinstance(event, PositionSet))
    return events[: next(ends, 0)]


def find_latest(newest_first: Iterable[Event], kind: type[E]) -> E | None:
    expect_kind(kind, Event)
    for event in newest_first:
        if isinstance(event, kind):
            return event
    return None


@frozen
class ClueGiven(Event):
    """The guessers heard a clue."""

    seat: Seat
    word: str
    number: int | Unlimited = field(converter=to_number)


@frozen
class TargetsNoted(Event):
    """The cells that a clue is meant for. Only its giver sees this, until the key is revealed."""

    seat: Seat
    cards: tuple[int, ...] = field(repr=False)

    def visible_to(self, seat: Seat | None) -> bool:
        return seat == self.seat


@frozen
class ClueProposed(Event):
    """The text of a proposal. Only its proposer, spymasters and the host see this event."""

    seat: Seat
    word: str
    number: int | Unlimited = field(converter=to_number)

    def visible_to(self, seat: Seat | None) -> bool:
        return seat is not None and (seat in (self.seat, HOST) or seat.role == "spymaster")


@frozen
class DisputeOpened(Event):
    """A seat proposed or challenged a clue, and play waits for a ruling."""

    seat: Seat
    kind: Literal["proposal", "challenge"]


@frozen
class DisputeSettled(Event):
    """A seat ruled on the proposed or challenged clue."""

    seat: Seat
    kind: Literal["proposal", "challenge"]
    valid: bool


@frozen
class CluePenalized(Event):
    """The clue that this team gave was invalid, and the penalty follows."""

    team: str


@frozen
class CardGuessed(Event):
    """A seat touched a card, which proved to be this."""

    seat: Seat
    card: int
    identity: str


@frozen
class CardCovered(Event):
    """A card left play. The engine keeps ``covered`` from these events."""

    card: int
    identity: str


@frozen
class CardReplaced(Event):
    """A new word took a cell, which is then uncovered. The cell keeps its identity on the key."""

    card: int
    word: str
    old_word: str = ""
    """The word that it replaced. The engine fills this in."""


@frozen
class TurnEnded(Event):
    """A team's turn ended. A turn in which the game is won or lost has no such event."""

    team: str | None
    """``None`` if time was called in Duet while either player could have given the clue."""
    reason: str
    """Such as ``"stopped"``, ``"bystander"`` or ``"out_of_guesses"``; the manual lists them all."""


@frozen
class Resigned(Event):
    """A seat gave up for its team."""

    seat: Seat


@frozen
class TeamEliminated(Event):
    """A team is out of the game."""

    team: str
    reason: str
    """``"assassin"``, ``"resigned"``, or a variant's own."""


@frozen
class PositionSet(Event):
    """The game begins in the middle. The events before this one are its set-up, and no move's."""

    team: str | None
    """The team that :func:`new_game` was told to begin with, if any."""


@frozen
class GameEnded(Event):
    """The last event of a finished game. The engine adds it."""

    outcome: Outcome


EVENTS: tuple[type[Event], ...] = (
    ClueGiven, ClueProposed, DisputeOpened, DisputeSettled, CluePenalized, CardGuessed,
    CardCovered, TurnEnded, Resigned, TeamEliminated, GameEnded, CardReplaced, TargetsNoted,
    PositionSet,
)  # fmt: skip
_PUBLIC = frozenset(kind for kind in EVENTS if kind.visible_to is Event.visible_to)
