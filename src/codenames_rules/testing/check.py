"""One call that holds any variant to the engine's promises."""

from collections.abc import Callable, Iterable, Iterator
from itertools import cycle, pairwise
from random import Random

from attrs import evolve

from ..board.shuffle import to_seed
from ..clues.house_rules import HouseRules
from ..engine.actions import Action, Resign, Timeout
from ..engine.game import Game
from ..engine.seat import Seat
from ..engine.variant import T, Variant
from ..engine.view import View
from ..errors import expect_between
from ..generators import new_game
from ..limits import MAX_INDEX
from .endings import check_ending
from .fault import VariantError, offers_in
from .leaks import check_secrets
from .player import HOUSE_RULES, STYLES, play_out
from .probe import Check, Probe
from .saves import check_saves
from .shrink import shortest
from .steps import check_contract, check_moves, check_repeatable

# Each check relies on those before it: a twin or a save means nothing if steps do not repeat.
_CHECKS = (check_contract, check_repeatable, check_moves, check_saves, check_secrets)
_FINDERS: dict[str, tuple[Check, ...]] = {
    "contract": (check_contract, check_moves),
    "crash": (check_contract, check_moves),
    "unrepeatable": (check_repeatable, check_moves),
    "unsaveable": (check_moves, check_saves),
    "leak": (check_secrets,),
    "stranded": (check_ending,),
}
_SPOT_CHECKS = 4  # positions in each game that are checked though nothing in them is new
_STAGES = 25
_CAREFUL_TRIES = 4


def check_variant(
    variant: Variant[T],
    *,
    house_rules: HouseRules | None = None,
    knows: Callable[[Game[T], Seat | None], Iterable[int]] | None = None,
    actions: Callable[[View[T]], Iterable[Action]] | None = None,
    games: int = 21,
    seed: int | str = 0,
) -> None:
    """Play the variant, and raise :class:`VariantError` with the shortest game that shows a fault.

    :param house_rules: The rules to play by. Without them, each kind of ``enforcement`` is tried.
    :param knows: The further cells whose cards the rules let a seat, or a spectator for ``None``,
        know. Its side of the key, covered and guessed cards, and its own picks need no mention.
    :param actions: Some actions for the seat of a view, of kinds whose ``choices`` are empty.
    :param games: How many games to play.
    :param seed: Decides the games. The same arguments always give the same result.
    """
    expect_between(games, 1, MAX_INDEX, "games")
    probe = Probe(actions, knows, HOUSE_RULES if house_rules is None else (house_rules,))
    dice = Random(to_seed(seed))
    seen: set[object] = set()
    for _, rules, style in zip(range(games), cycle(probe.house_rules), cycle(STYLES)):
        start = new_game(variant, seed=dice.getrandbits(64), house_rules=rules)
        try:
            _check_position(start, probe)
            _check_game(list(play_out(start, style, dice, actions)), seen, dice, probe)
        except VariantError as fault:
            found = _pinned_down(fault, evolve(probe, tries=_CAREFUL_TRIES))
            raise found.with_traceback(None) from found.__cause__


def _check_game(line: list[Game], seen: set[object], dice: Random, probe: Probe) -> None:
    spots = dice.sample(range(len(line)), min(len(line), _SPOT_CHECKS))
    for before, game in pairwise(line):
        traits = set(_traits(before, game))
        if game.revision in spots or not traits <= seen:
            seen.update(traits)
            _check_position(game, probe)
    # Whatever follows a stranded position is stranded too, unless it was rescued like this.
    played = zip(line, line[-1].moves, strict=False)
    rescued = [game for game, move in played if isinstance(move.action, Resign | Timeout)]
    for game in (*rescued[-_SPOT_CHECKS:], line[-1]):
        check_ending(game, probe)


def _check_position(game: Game, probe: Probe) -> None:
    for check in _CHECKS:
        check(game, probe)


def _traits(before: Game, game: Game) -> Iterator[object]:
    """What may be new about a position. Checking them all would take many times as long."""
    events = game.events[len(before.events) :]
    yield type(game.moves[-1].action), *map(type, events)
    yield frozenset((offer.seat.role, offer.action) for offer in offers_in(game))
    yield game.covered.count(None) * _STAGES // len(game.covered)
    yield game.outcome and (game.outcome.reason, len(game.outcome.winners))


def _pinned_down(fault: VariantError, probe: Probe) -> VariantError:
    # A step that seldom varies may first show as a leak or a bad save.
    try:
        if fault.code in ("leak", "unsaveable"):
            check_repeatable(fault.game, probe)
    except VariantError as cause:
        fault = cause
    return shortest(fault, _FINDERS[fault.code], probe)
