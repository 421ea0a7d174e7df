"""A player of any variant, who sees the key and so can steer a game to its late positions."""

from collections.abc import Iterator
from random import Random

from attrs import frozen

from ..board.key import AGENT
from ..clues.house_rules import HouseRules
from ..clues.number import UNLIMITED
from ..engine.actions import (
    Action,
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
from .fault import attempt, offers_in
from .options import Actions, is_foul, options


@frozen
class Style:
    accuracy: float
    """The odds that a guess is meant to be right."""
    whimsy: float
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

# How likely each kind is, at a whimsy of 1, beside a clue or a guess.
_WHIMS: dict[type[Action], float] = {
    Stop: 0.3, Propose: 0.3, Challenge: 0.3, Timeout: 0.05, Resign: 0.01,
}  # fmt: skip
_FOUL_ODDS = 0.2
_LAST_RESORT = 1e-9


def play_out(
    game: Game[T],
    style: Style,
    dice: Random,
    actions: Actions | None,
    barred: tuple[type[Action], ...] = (),
) -> Iterator[Game[T]]:
    """The game and each position after it, until it is over, stuck or implausibly long."""
    yield game
    for _ in range(200 + 6 * len(game.covered)):
        offers = [offer for offer in offers_in(game) if offer.action not in barred]
        after = _choose(game, offers, style, dice, actions)
        if after is None:
            return
        yield (game := after)


def _choose(
    game: Game[T], offers: list[Offer], style: Style, dice: Random, actions: Actions | None
) -> Game[T] | None:
    # Sorting by these draws is a weighted shuffle.
    offers.sort(key=lambda offer: dice.expovariate(_weight(offer.action, style)))
    ending = None
    for offer in offers:
        for after in _results(game, offer, style, dice, actions):
            if not (style.lingers and after.outcome):
                # Rather than end, a lingerer plays on, but does not go round in circles.
                return ending if ending and after.covered == game.covered else after
            if offer.action is not Resign:
                ending = ending or after
    return ending


def _weight(kind: type[Action], style: Style) -> float:
    return _WHIMS[kind] * style.whimsy + _LAST_RESORT if kind in _WHIMS else 1


def _results(
    game: Game[T], offer: Offer, style: Style, dice: Random, actions: Actions | None
) -> Iterator[Game[T]]:
    """Where the offer can lead, with what the style would rather do first."""
    choices = options(game, offer, dice, actions, per_card=1)
    dice.shuffle(choices)
    if offer.action is Clue:
        fouls = dice.random() < _FOUL_ODDS * style.whimsy
        choices.sort(
            key=lambda clue: (is_foul(clue) != fouls, style is DIRECT and _is_capped(clue))
        )
    aims = offer.action is Guess and dice.random() < style.accuracy
    misses = []
    for action in choices:
        if after := attempt(game, Move(offer.seat, action)):
            if aims and not _is_right(game, after, offer):
                misses.append(after)
            else:
                yield after
    yield from misses


def _is_capped(clue: Action) -> bool:
    return getattr(clue, "number", None) is not UNLIMITED


def _is_right(game: Game, after: Game, offer: Offer) -> bool:
    """Whether a guess found one of the guesser's agents, or else lets the guesser go on."""
    ours = (AGENT, offer.seat.team, getattr(game.table, "team", AGENT))
    found = (new for old, new in zip(game.covered, after.covered, strict=True) if old != new)
    return any(identity in ours for identity in found) or any(
        (other.seat, other.action) == (offer.seat, Guess) for other in offers_in(after)
    )
