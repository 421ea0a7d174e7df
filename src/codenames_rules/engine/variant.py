"""The contract between the engine and a way to play."""

import typing
from abc import ABC, ABCMeta, abstractmethod
from collections.abc import Mapping, Sequence, Set
from functools import partial
from typing import TYPE_CHECKING, Any, ClassVar, Generic, SupportsIndex

from attrs import evolve, fields, frozen

from ..base.class_cache import cached_on_class
from ..base.extension import Extension, check_extension
from ..board.key import Key
from ..errors import SetupError, expect, wrong_type
from .actions import ACTIONS, Action, Move
from .events import Event, Outcome
from .offers import Offer
from .seat import Seat
from .state import State

if TYPE_CHECKING:
    from typing_extensions import TypeVar

    from .game import Game
    from .view import View

    # The default, which makes bare Game and View usable, matters only to type checkers.
    T = TypeVar("T", covariant=True, default=Any)
    _Combinable = ABCMeta
else:
    T = typing.TypeVar("T", covariant=True)

    class _Combinable(ABCMeta):
        """Keeps options out of slots, since Python cannot combine two classes that add slots."""

        def __new__(cls, name, bases, namespace, **options):
            namespace = {key: value for key, value in namespace.items() if key != "__slots__"}
            return super().__new__(cls, name, bases, namespace, **options)


@frozen
class Step(Generic[T]):
    """What a move leads to.

    :param table: The public state after the move.
    :param events: What happened. :class:`CardCovered` and :class:`CardReplaced` change their cards.
    :param outcome: Set this to end the game.
    :param states: New values for the variant's own state. Kinds left out stay as they are.
    """

    table: T
    events: tuple[Event, ...] = ()
    outcome: Outcome | None = None
    states: tuple[State, ...] = ()


class BuiltInTable:
    """A table with a ``phase``, which is ``"over"`` whichever subclass ends the game."""

    __slots__ = ()

    team: str | None
    _WHEN_OVER: ClassVar[dict[str, Any]]


def concluded(step: Step[T]) -> Step[T]:
    """A step that has an outcome, with a table that agrees."""
    table: Any = step.table
    if not issubclass(type(table), BuiltInTable) or table.phase == "over":
        return step
    return Step(evolve(table, **table._WHEN_OVER), step.events, step.outcome, step.states)


class Variant(Extension, ABC, Generic[T], metaclass=_Combinable):
    """A way to play: a frozen attrs class with an ``id``, whose fields are its public options.

    ``T`` is the class of its table, the frozen state that every seat sees. Each method must be
    pure, because loading a save replays its moves.
    """

    types: ClassVar[tuple[type[Action | Event | State], ...]] = ()
    """The classes of this variant's own actions, events and state. Its parents' count too."""
    pictures: ClassVar[bool] = False
    """True if cards are ids of pictures: matched exactly, and never compared with clues."""
    uses_chance: ClassVar[bool] = False
    """True if the variant calls :meth:`Game.draw`. Its games then keep a secret seed."""

    @abstractmethod
    def key_plans(self) -> Sequence[Key]:
        """Say what a key is made of.

        :returns: One key for each team that may start, all on one grid. Real keys are shuffles of
            them.
        """

    @abstractmethod
    def seats(self) -> Sequence[Seat]:
        """Say who can sit down.

        :returns: The seats. :data:`HOST` is always there, and is not listed.
        """

    @abstractmethod
    def side(self, key: Key, seat: Seat) -> tuple[str, ...] | None:
        """Say what a seat sees of a key.

        :param key: The whole key.
        :param seat: A seat, or the host.
        :returns: The identity of each cell as that seat sees it, or ``None`` if it sees no side.
        """

    @abstractmethod
    def opening(self, key: Key) -> T:
        """Start a game. To use a subclass of a parent's table, annotate the result with it.

        :param key: The game's key.
        :returns: The table before the first move.
        """

    @abstractmethod
    def offers(self, game: "Game[T]") -> Sequence[Offer]:
        """Say who may do what. Prompts and ``to_act`` come from this.

        :param game: A game that is not over.
        :returns: One offer for each seat and each kind of action that it may take.
        """

    @abstractmethod
    def step(self, game: "Game[T]", move: Move) -> Step[T]:
        """Carry out a move.

        :param game: The game before the move.
        :param move: A move that was on offer.
        :returns: What the move leads to.
        :raises IllegalActionError: With a code of your own, to refuse the move.
        """

    def after_step(self, game: "Game[T]", step: Step[T]) -> Step[T]:
        """Hook: apply a rule that holds after every move, whichever subclass played it.

        :param game: The game before the move.
        :param step: What :meth:`step` returned.
        :returns: The step to take. By default, the same one.
        """
        return step

    def step_to_position(
        self, game: "Game[T]", covered: tuple[int, ...], team: str | None
    ) -> Step[T]:
        """Hook: set up a game that begins in the middle, for :func:`new_game`.

        :param game: The game as it would open.
        :param covered: The cells to cover, in order.
        :param team: Whose turn it is, or ``None`` for the usual start.
        :returns: A step to that position, with a :class:`CardCovered` for each cell.
        :raises SetupError: If the position cannot be. By default always, with ``no_positions``.
        """
        raise SetupError(
            "no_positions",
            "{variant} cannot begin in the middle, since it has no step_to_position",
            variant=self.id,
        )

    def side_in_game(self, game: "Game[T]", seat: Seat) -> tuple[str, ...] | None:
        """Hook: say what a seat sees of the key, where that depends on state or a draw.

        :param game: The game that is being viewed.
        :param seat: A seat, or the host.
        :returns: The ``key`` of the seat's view. By default, what :meth:`side` gives.
        """
        return self.side(game.board.key, seat)

    def possible_cards(
        self, view: "View[T]", usual: Sequence[Set[tuple[str, ...]]]
    ) -> Sequence[Set[tuple[str, ...]]]:
        """Hook: tell :func:`sample_game` what the variant's own rules show about the key.

        :param view: The view to be sampled.
        :param usual: For each cell, the cards that the seat's side, the guesses and the covers
            leave possible. A card is its identity on each side of the key, such as ``("red",)``.
        :returns: The same, with what these rules exclude or allow. By default, ``usual``.
        """
        return usual

    def __reduce_ex__(self, protocol: SupportsIndex) -> str | tuple[Any, ...]:
        cls: type = type(self)
        if "__getstate__" in vars(cls):
            return super().__reduce_ex__(protocol)
        # With slots=False, attrs leaves a class its parent's pickling, which lacks its options.
        options = {field.alias: getattr(self, field.name) for field in fields(cls) if field.init}
        return partial(cls, **options), ()


def decided_position(word: str, identity: str) -> SetupError:
    return SetupError(
        "position_decided",
        "with {word} covered ({identity}), someone has won or lost; leave it uncovered",
        word=word,
        identity=identity,
    )


def expect_variant(variant: Variant) -> None:
    expect(variant, Variant, "variant", "a variant value such as Classic()")
    check_extension(variant)
    own_types(type(variant))  # refuses a bad `types` now, not in the middle of a game


def plans_starting(variant: Variant, first: str | None) -> tuple[Key, ...]:
    """The variant's key plans, or only those in which the given team starts."""
    plans = plans_of(variant)
    if first is None:
        return plans
    expect(first, str, "first", "a team's name")
    teams = [plan.first for plan in plans if plan.first]
    if first not in teams:
        raise SetupError(
            "bad_first",
            "{first!r} cannot start in {variant}; leave first out, or use one of [{teams}]",
            first=first,
            variant=variant.id,
            teams=teams,
        )
    return tuple(plan for plan in plans if plan.first == first)


@cached_on_class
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


@cached_on_class
def actions_of(variant: type[Variant]) -> Mapping[str, type[Action]]:
    """The built-in actions and the variant's own, by their ``type``."""
    return {kind.type: kind for kind in (*ACTIONS, *own_types(variant)) if issubclass(kind, Action)}


@cached_on_class
def plans_of(variant: Variant) -> tuple[Key, ...]:
    return tuple(variant.key_plans())


@cached_on_class
def seats_of(variant: Variant) -> tuple[Seat, ...]:
    return tuple(variant.seats())
