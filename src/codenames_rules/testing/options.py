"""The moves worth trying in a position."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from functools import lru_cache
from itertools import chain, product
from random import Random
from typing import TypeAlias

from ..board.key import Key, cards_of
from ..clues.number import UNLIMITED, Unlimited
from ..engine.actions import Action, CardAction, Clue, Move, Propose
from ..engine.game import Game
from ..engine.offers import Offer
from ..engine.view import View
from ..errors import SetupError
from .fault import offers_in, view_of

Actions: TypeAlias = Callable[[View], Iterable[Action]]

# Made-up words, so that no board holds them and a long game need not repeat one.
_WORDS = tuple(map("".join, product("zvkjy", "uoiae", "zvkxj", ("", "o", "u"))))
_WORD_TRIES = 20
_TWO_WORDS = "lunar squid"  # invalid on every board, under all house rules


def moves_in(game: Game, dice: Random, actions: Actions | None, per_card: int) -> Iterator[Move]:
    """Moves of every kind on offer, which pick at most ``per_card`` cells of each identity."""
    for offer in offers_in(game):
        for action in options(game, offer, dice, actions, per_card):
            yield Move(offer.seat, action)


def options(
    game: Game, offer: Offer, dice: Random, actions: Actions | None, per_card: int
) -> list[Action]:
    """Actions that take up the offer. The author's own come first."""
    kind = offer.action
    supplied = actions(view_of(game, offer.seat)) if actions else ()
    found = [action for action in supplied if type(action) is kind]
    if kind is Clue or kind is Propose:
        return found + _clues(game, kind)
    cells = _cells(game, offer, dice, per_card) if issubclass(kind, CardAction) else ()
    found += kind.choices(cells)
    if not found and (cells or not issubclass(kind, CardAction)):
        raise SetupError(
            "actions_needed",
            "{name} is on offer, and its fields cannot be guessed; pass actions=, a function that "
            "gives some from a view, or override {name}.choices",
            name=kind.__name__,
        )
    return found


def is_foul(action: Action) -> bool:
    return isinstance(action, Clue | Propose) and action.word == _TWO_WORDS


def _cells(game: Game, offer: Offer, dice: Random, per_card: int) -> tuple[int, ...]:
    uncovered = (cell for cell, identity in enumerate(game.covered) if identity is None)
    cards, alike = _cards(game.board.key), defaultdict(list)
    for cell in uncovered if offer.cards is None else offer.cards:
        alike[cards.get(cell)].append(cell)
    samples = (dice.sample(cells, min(per_card, len(cells))) for cells in alike.values())
    return tuple(chain.from_iterable(samples))


@lru_cache(maxsize=8)
def _cards(key: Key) -> dict[int, tuple[str, ...]]:
    return dict(enumerate(cards_of(key)))


def _clues(game: Game, kind: type[Clue | Propose]) -> list[Action]:
    word = _fair_word(game)
    numbers: tuple[int | Unlimited, ...] = (1, UNLIMITED, 0, 2, 3, len(game.covered))
    return [*(kind(word, number) for number in numbers), kind(_TWO_WORDS, 1)]


def _fair_word(game: Game) -> str:
    """A word that the table's own rules allow, if one is soon found."""
    words = [_WORDS[(game.revision + 7 * step) % len(_WORDS)] for step in range(_WORD_TRIES)]
    if not game.house_rules.extra:
        return words[0]
    view = view_of(game, None)
    return next((word for word in words if view.check_clue(word).status != "invalid"), words[0])
