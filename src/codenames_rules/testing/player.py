"""A player of any variant, who sees the key and so can steer a game to its late positions."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from itertools import chain, product
from random import Random
from typing import TypeAlias

from attrs import frozen

from ..board.key import AGENT, cards_of
from ..clues.house_rules import HouseRules
from ..clues.number import UNLIMITED, Unlimited
from ..engine.actions import (
    Action,
    CardAction,
    Challenge,
    Clue,
    Guess,
    Move,
    Propose,
    Resign,
    Stop,
    Timeout,
)
from ..engine.game import Game
from ..engine.offers import Offer
from ..engine.variant import T
from ..engine.view import View
from ..errors import SetupError
from .fault import attempt, offers_in, view_of

Actions: TypeAlias = Callable[[View], Iterable[Action]]

# Made-up words, so that no board holds them and a long game need not repeat one.
_WORDS = tuple(map("".join, product("zvkjy", "uoiae", "zvkxj", ("", "o", "u"))))
_WORD_TRIES = 20
_TWO_WORDS = "lunar squid"  # invalid on every board, unless max_words allows any phrase


def options(
    game: Game, offer: Offer, rng: Random, actions: Actions | None, per_card: int
) -> list[Action]:
    """Actions that take up the offer. The author's own come first."""
    kind = offer.action
    supplied = actions(view_of(game, offer.seat)) if actions else ()
    found = [action for action in supplied if type(action) is kind]
    if kind is Clue or kind is Propose:
        return found + _clues(game, kind)
    cells = _cells(game, offer, rng, per_card) if issubclass(kind, CardAction) else ()
    found += kind.choices(cells)
    if not found and (cells or not issubclass(kind, CardAction)):
        raise SetupError(
            "actions_needed",
            "{name} is on offer, and its fields cannot be guessed; pass actions=, a function that "
            "gives some from a view, or override {name}.choices",
            name=kind.__name__,
        )
    return found


def _cells(game: Game, offer: Offer, rng: Random, per_card: int) -> tuple[int, ...]:
    uncovered = (cell for cell, identity in enumerate(game.covered) if identity is None)
    cards, alike = dict(enumerate(cards_of(game.board.key))), defaultdict(list)
    for cell in uncovered if offer.cards is None else offer.cards:
        alike[cards.get(cell)].append(cell)
    samples = (rng.sample(cells, min(per_card, len(cells))) for cells in alike.values())
    return tuple(chain.from_iterable(samples))


def _clues(game: Game, kind: type[Clue | Propose]) -> list[Action]:
    word = _fair_word(game)
    numbers: tuple[int | Unlimited, ...] = (1, UNLIMITED, 0, 2, 3, len(game.covered))
    clues: list[Action] = [*(kind(word, number) for number in numbers), kind(_TWO_WORDS, 1)]
    if kind is Clue:
        targets = [cell for cell, cover in enumerate(game.covered) if not cover][:2]
        clues[1] = Clue(word, UNLIMITED, targets=targets)
    return clues


def _fair_word(game: Game) -> str:
    """A word that the house rules allow, if one is soon found."""
    words = [_WORDS[(game.revision + 7 * step) % len(_WORDS)] for step in range(_WORD_TRIES)]
    if not game.house_rules.extra:
        return words[0]
    view = view_of(game, None)
    return next((word for word in words if view.check_clue(word).status != "invalid"), words[0])


@frozen
class Style:
    accuracy: float
    """The odds that a guess is meant to be right."""
    detours: float
    """How readily it stops, disputes, fouls, calls time and resigns. At 0 it never chooses to."""
    lingers: bool = False
    """Whether it puts off the end for as long as it can."""


DIRECT = Style(1, 0)
CARELESS = Style(0, 0)
STYLES = (
    Style(0.8, 0.5, lingers=True),
    DIRECT,
    Style(0.9, 1),
    Style(0, 0.2, lingers=True),
    Style(0.5, 1),
    Style(0.95, 0.2),
    Style(0.7, 2, lingers=True),
)

HOUSE_RULES = (
    HouseRules(),
    HouseRules(enforcement="penalize"),
    HouseRules(enforcement="off", disputes=False),
)

# How likely each kind is, with detours at 1, beside a clue or a guess.
_DETOUR_WEIGHTS: dict[type[Action], float] = {
    Stop: 0.3, Propose: 0.3, Challenge: 0.3, Timeout: 0.05, Resign: 0.01,
}  # fmt: skip
_FOUL_ODDS = 0.2
_LAST_RESORT = 1e-9


def play_out(
    game: Game[T],
    style: Style,
    rng: Random,
    actions: Actions | None,
    barred: tuple[type[Action], ...] = (),
) -> Iterator[Game[T]]:
    """The game and each position after it, until it is over, stuck or implausibly long."""
    yield game
    for _ in range(200 + 6 * len(game.covered)):
        offers = [offer for offer in offers_in(game) if offer.action not in barred]
        after = _choose(game, offers, style, rng, actions)
        if after is None:
            return
        yield (game := after)


def _choose(
    game: Game[T], offers: list[Offer], style: Style, rng: Random, actions: Actions | None
) -> Game[T] | None:
    # Sorting by these draws is a weighted shuffle.
    offers.sort(key=lambda offer: rng.expovariate(_weight(offer.action, style)))
    ending = None
    for offer in offers:
        for after in _results(game, offer, style, rng, actions):
            if not (style.lingers and after.outcome):
                # Rather than end, a lingerer plays on, but does not go round in circles.
                return ending if ending and after.covered == game.covered else after
            if offer.action is not Resign:
                ending = ending or after
    return ending


def _weight(kind: type[Action], style: Style) -> float:
    return _DETOUR_WEIGHTS[kind] * style.detours + _LAST_RESORT if kind in _DETOUR_WEIGHTS else 1


def _results(
    game: Game[T], offer: Offer, style: Style, rng: Random, actions: Actions | None
) -> Iterator[Game[T]]:
    """Where the offer can lead, with what the style would rather do first."""
    choices = options(game, offer, rng, actions, per_card=1)
    rng.shuffle(choices)
    if offer.action is Clue:
        fouls = rng.random() < _FOUL_ODDS * style.detours
        if style is DIRECT:
            choices.sort(key=lambda clue: getattr(clue, "number", None) is not UNLIMITED)
        choices.sort(key=lambda clue: (getattr(clue, "word", None) == _TWO_WORDS) != fouls)
    aims = offer.action is Guess and rng.random() < style.accuracy
    misses = []
    for action in choices:
        if after := attempt(game, Move(offer.seat, action)):
            if aims and not _is_right(game, after, offer):
                misses.append(after)
            else:
                yield after
    yield from misses


def _is_right(game: Game, after: Game, offer: Offer) -> bool:
    """Whether a guess found one of the guesser's agents, or else lets the guesser go on."""
    ours = (AGENT, offer.seat.team, getattr(game.table, "team", AGENT))
    found = (new for old, new in zip(game.covered, after.covered, strict=True) if old != new)
    return any(identity in ours for identity in found) or any(
        (other.seat, other.action) == (offer.seat, Guess) for other in offers_in(after)
    )
