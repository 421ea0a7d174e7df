"""How a game is spelled in JSON, as its set-up and its moves, and a room around it."""

from typing import Final, Literal

from attrs import define

from ..base.growth import added_field
from ..board.board import Board
from ..clues.house_rules import HouseRules
from ..engine.actions import Action
from ..engine.game import Game
from ..engine.seat import Seat
from ..engine.variant import Variant
from ..room.person import Person
from ..room.seen_keys import NO_KEYS, SeenKeys

FORMAT: Final = 1


@define
class SavedMove:
    """Spelled as the action's own object, with ``by`` and ``penalized`` added where needed."""

    action: Action
    by: Seat | None = None
    penalized: bool = False


@define(repr=False)
class Save:
    """A game's set-up and moves. It holds the whole key."""

    format: Literal[1]
    variant: Variant
    house_rules: HouseRules
    board: Board
    deck: str | None
    moves: tuple[SavedMove, ...]
    revision: int
    secret: str | None = added_field(None)
    dealt: str = added_field("")
    covered: tuple[int, ...] = added_field(())
    team: str | None = added_field(None)
    deck_digest: str = added_field("")


@define
class SavedDeck:
    """A deck, with the ids that it deals as pictures if those are not its words."""

    words: tuple[str, ...]
    language: str
    case_sensitive: bool
    ids: tuple[str, ...] = added_field(())


@define(repr=False)
class SavedRoom:
    """A game and the people at its table. It holds the whole key."""

    format: Literal[1]
    game: Game
    people: tuple[Person, ...]
    version: int
    revealed: bool
    seen_keys: SeenKeys = added_field(NO_KEYS, kw_only=False)
