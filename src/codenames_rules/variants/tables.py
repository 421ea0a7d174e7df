"""The public state of the built-in variants."""

from collections.abc import Mapping
from typing import Any, ClassVar, Literal

from attrs import frozen

from ..clues.number import Unlimited
from ..engine.actions import Clue
from ..engine.seat import Seat
from ..engine.state import State
from ..engine.variant import BuiltInTable

NO_CLUE: dict[str, Any] = {"clue": None, "guesses_made": 0, "may_challenge": False}
_OVER: dict[str, Any] = {**NO_CLUE, "phase": "over"}


@frozen
class ClassicTable(BuiltInTable):
    """What everyone knows in :class:`Classic` and the variants built on it."""

    team: str
    """The team whose turn it is."""
    phase: Literal["clue", "proposal", "guess", "challenge", "cover", "over"]
    """What the turn waits for. ``"proposal"`` and ``"challenge"`` wait for a ruling."""
    agents_left: Mapping[str, int]
    """Each team's uncovered agents."""
    eliminated: tuple[str, ...] = ()
    """The teams that are out."""
    clue: Clue | None = None
    """This turn's clue, once it is given."""
    guesses_made: int = 0
    """The guesses on this clue so far."""
    guesses_left: int | Unlimited = 0
    """The guesses still allowed: :data:`UNLIMITED` after a zero, unlimited or spoken clue."""
    may_challenge: bool = False
    """Whether the clue is still open to a challenge."""
    covers_left: int = 0
    """How many of this team's agents may now be covered without a guess."""

    _WHEN_OVER: ClassVar[dict[str, Any]] = {**_OVER, "guesses_left": 0, "covers_left": 0}


@frozen
class DuetTable(BuiltInTable):
    """What both players know in :class:`Duet`."""

    team: str | None
    """Who gives this turn's clue. ``None`` while either player may, and in sudden death."""
    phase: Literal["clue", "proposal", "guess", "challenge", "sudden_death", "over"]
    """What the turn waits for. ``"proposal"`` and ``"challenge"`` wait for a ruling."""
    agents_left: int
    """The uncovered agents of both sides. A count for each side would give away shared ones."""
    tokens_left: int
    """The tokens in the bank."""
    mistakes_left: int | None
    """In a mission, how many of those tokens may pay for a bystander."""
    marks: tuple[tuple[str, ...], ...]
    """For each cell, the players who guessed it and met a bystander."""
    finished: tuple[str, ...] = ()
    """The players whose side has no agents left to give clues for."""
    stops: int = 0
    """The turns that ended by stopping, which count towards the score."""
    clue: Clue | None = None
    """This turn's clue, once it is given."""
    guesses_made: int = 0
    """The guesses on this clue so far."""
    may_challenge: bool = False
    """Whether the clue is still open to a challenge."""

    _WHEN_OVER: ClassVar[dict[str, Any]] = _OVER


@frozen
class TurnsPlayed(State):
    """How many turns count towards ``max_turns`` so far. Every view holds this state."""

    type = "max_turns"

    turns_played: int = 0

    def visible_to(self, seat: Seat | None) -> bool:
        return True
