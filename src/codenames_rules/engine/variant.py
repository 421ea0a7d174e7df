"""The contract between the engine and a way to play."""

import typing
from abc import ABC, abstractmethod
from collections.abc import Sequence
from functools import lru_cache
from typing import TYPE_CHECKING, Any, ClassVar, Generic

from attrs import frozen

from ..board.key import Key
from ..errors import expect, wrong_type
from ..extension import Extension
from ..quick import quick
from .actions import Action, Move
from .events import Event, Outcome
from .seat import Seat
from .state import State
from .tagged import expect_kind

if TYPE_CHECKING:
    from typing_extensions import TypeVar

    from .game import Game

    # The default, which makes bare Game and View usable, matters only to type checkers.
    T = TypeVar("T", covariant=True, default=Any)
else:
    T = typing.TypeVar("T", covariant=True)


@frozen
class Offer:
    """One seat may take one kind of action now."""

    seat: Seat
    action: type[Action]
    cards: tuple[int, ...] | None = None
    """For a :class:`CardAction`, the cells that it may pick. ``None`` means any uncovered card."""

    def __attrs_post_init__(self) -> None:
        expect_kind(self.action, Action)


@frozen
class Step(Generic[T]):
    """What a move leads to."""

    table: T
    """The public state after the move."""
    events: tuple[Event, ...] = ()
    """What happened. Each :class:`CardCovered` covers its card."""
    outcome: Outcome | None = None
    """Set this to end the game."""
    states: tuple[State, ...] = ()
    """New values for the variant's own state. Kinds left out stay as they are."""


new_step = quick(Step)


class Variant(Extension, ABC, Generic[T]):
    """A way to play: a frozen attrs class with an ``id``, whose fields are its public options.

    ``T`` is the class of its table, the frozen state that every seat sees. Each method must be
    pure, because loading a save replays its moves.
    """

    __slots__ = ()

    types: ClassVar[tuple[type[Action | Event | State], ...]] = ()
    """The classes of this variant's own actions, events and state. Its parents' count too."""
    pictures: ClassVar[bool] = False
    """True if cards are ids of pictures: matched exactly, and never compared with clues."""

    @abstractmethod
    def key_plans(self) -> Sequence[Key]:
        """One key for each team that may start, all on one grid. Real keys are shuffles of them."""

    @abstractmethod
    def seats(self) -> Sequence[Seat]:
        """Who can sit down. :data:`HOST` is always there, and is not listed."""

    @abstractmethod
    def side(self, key: Key, seat: Seat) -> tuple[str, ...] | None:
        """The identities that the seat, which may be the host, sees on the key, or ``None``."""

    @abstractmethod
    def opening(self, key: Key) -> T:
        """The table before the first move."""

    @abstractmethod
    def offers(self, game: "Game[T]") -> Sequence[Offer]:
        """Who may do what, in a game that is not over. Prompts and ``to_act`` come from this."""

    @abstractmethod
    def step(self, game: "Game[T]", move: Move) -> Step[T]:
        """Carry out a move that was on offer. Raise :class:`IllegalActionError` to refuse it."""


@lru_cache(maxsize=256)
def own_types(variant: type[Variant]) -> tuple[type[Action | Event | State], ...]:
    """The actions, events and state that a variant and its parents declare."""
    declared: list[type[Action | Event | State]] = []
    for cls in reversed(variant.__mro__):
        types, name = vars(cls).get("types", ()), f"{cls.__name__}.types"
        expect(types, (tuple, list), name, "a tuple of classes")
        for kind in types:
            if not (isinstance(kind, type) and issubclass(kind, Action | Event | State)):
                raise wrong_type(kind, f"each of {name}", "an Action, Event or State class")
        declared += types
    return tuple(dict.fromkeys(declared))


@lru_cache(maxsize=256)
def plans_of(variant: Variant) -> tuple[Key, ...]:
    return tuple(variant.key_plans())


@lru_cache(maxsize=256)
def seats_of(variant: Variant) -> tuple[Seat, ...]:
    return tuple(variant.seats())
