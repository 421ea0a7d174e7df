"""What a seat can do. An action is only a request: ``Game.play`` checks it."""

from collections.abc import Iterable, Mapping, Set
from itertools import islice
from typing import ClassVar, Literal, Self, TypeAlias, get_args

from attrs import field, fields, frozen

from ..base.growth import ADDED
from ..base.limits import MAX_CELLS
from ..clues.number import Unlimited, to_number
from ..errors import expect_between, wrong_type
from .seat import Seat
from .tagged import Tagged


@frozen
class Action(Tagged):
    """The base of every action. Subclass it, or :class:`CardAction`, for a variant's own.

    Its ``type`` in JSON and prompts is the class name in snake case, unless the class sets one.
    """

    interrupts: ClassVar[bool] = False
    """True for an action that the game never waits for, such as :class:`Resign`."""

    @classmethod
    def choices(cls, cards: tuple[int, ...]) -> tuple[Self, ...]:
        """List the actions of this kind for :meth:`View.legal_actions`.

        :param cards: The cells on offer.
        :returns: Every such action. A kind with fields has none unless it overrides this.
        """
        return () if fields(cls) else (cls(),)


@frozen
class CardAction(Action):
    """The base of actions that pick one card. The engine finds the card and checks it."""

    card: int | str
    """A cell, or a card's text in any letter case."""

    @classmethod
    def choices(cls, cards: tuple[int, ...]) -> tuple[Self, ...]:
        return tuple(map(cls, cards)) if len(fields(cls)) == 1 else ()


def to_cards(cards: Iterable[int | str], name: str) -> tuple[int | str, ...]:
    """Several cards, each as for a guess. Only a game can tell whether they are cards."""
    if isinstance(cards, str | bytes | Mapping) or not isinstance(cards, Iterable):
        raise wrong_type(cards, name, "a list of cards")
    listed = tuple(islice(cards, MAX_CELLS + 1))
    expect_between(len(listed), 0, MAX_CELLS, f"the number of cards in {name}")
    return tuple(sorted(listed, key=str)) if isinstance(cards, Set) else listed


def _to_targets(cards: Iterable[int | str]) -> tuple[int | str, ...]:
    return () if type(cards) is tuple and not cards else to_cards(cards, "targets")


@frozen(init=False)
class Clue(Action):
    """Give a clue. It waives a pending penalty cover.

    :param word: The clue's word, which :meth:`Game.play` judges.
    :param number: A whole number from 0, or :data:`UNLIMITED`.
    :param targets: The uncovered cards that the clue is meant for, each as for :class:`Guess`. They
        change nothing in play, and only the giver's seat sees them until the key is revealed.
    """

    word: str
    number: int | Unlimited = field(converter=to_number)
    targets: tuple[int | str, ...] = field(
        default=(), converter=_to_targets, kw_only=True, repr=False, metadata=ADDED
    )

    def __init__(
        self,
        word: str,
        number: int | Unlimited | Literal["unlimited"],
        *,
        targets: Iterable[int | str] = (),
    ) -> None:
        _set_word(self, word)
        _set_number(self, to_number(number))
        _set_targets(self, _to_targets(targets))


@frozen(init=False)
class Guess(CardAction):
    """Touch a card.

    :param card: A cell, or the card's text in any letter case.
    """

    def __init__(self, card: int | str) -> None:
        _set_card(self, card)


# Nearly every move builds one of these two, and attrs would look up each slot by its name.
_set_word, _set_number, _set_targets = (vars(Clue)[each.name].__set__ for each in fields(Clue))
_set_card = vars(CardAction)["card"].__set__


@frozen
class Stop(Action):
    """End the turn. By default, one guess must come first."""


@frozen
class Propose(Action):
    """Ask whether a clue is allowed, out of the guessers' hearing. If it is, it is given.

    :param word: As for :class:`Clue`.
    :param number: As for :class:`Clue`.
    """

    word: str
    number: int | Unlimited = field(converter=to_number)


@frozen
class Challenge(Action):
    """Object to a clue before the first guess. The host rules on it."""

    interrupts = True


@frozen
class Ruling(Action):
    """Say whether the proposed or challenged clue is valid.

    :param valid: True to allow the clue.
    """

    valid: bool

    @classmethod
    def choices(cls, cards: tuple[int, ...]) -> tuple[Self, ...]:
        return cls(True), cls(False)


@frozen
class Cover(CardAction):
    """Cover an agent without a guess: after an invalid clue, or for the simulated rival.

    :param card: As for :class:`Guess`.
    """


@frozen
class Timeout(Action):
    """As the host, call time on the turn."""

    interrupts = True


@frozen
class Resign(Action):
    """Give up, for the whole team."""

    interrupts = True


AnyAction: TypeAlias = Clue | Guess | Stop | Propose | Challenge | Ruling | Cover | Timeout | Resign
ACTIONS: tuple[type[Action], ...] = get_args(AnyAction)


@frozen
class Move:
    """An action that the game accepted, and the seat that took it."""

    seat: Seat
    action: Action
    """The action, with any card named by its cell."""
    penalized: bool = False
    """True for a clue that was judged invalid under ``enforcement="penalize"``."""
    _seat_implied: bool = field(default=False, eq=False, repr=False)

    @property
    def card(self) -> int:
        """The cell that a :class:`CardAction` picked."""
        if isinstance(self.action, CardAction) and isinstance(self.action.card, int):
            return self.action.card
        raise AttributeError(f"a {self.action.type} picks no card")
