"""One call that holds any variant to the engine's promises."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from itertools import cycle
from random import Random

from attrs import evolve

from ..base.limits import MAX_INDEX
from ..board.shuffle import to_seed
from ..clues.house_rules import HouseRules
from ..engine.actions import Action, Resign, Timeout
from ..engine.events import CardGuessed
from ..engine.game import Game, last_events, setup_of, start_at
from ..engine.seat import Seat
from ..engine.variant import T, Variant
from ..engine.view import View
from ..errors import SetupError, expect_between
from ..generators import new_game
from .combining import check_combining
from .contract import check_contract, check_ending, check_moves, check_repeatable, check_saves
from .fault import VariantError, offers_in
from .leaks import check_draws, check_secrets, check_targets
from .player import HOUSE_RULES, STYLES, play_out
from .probe import Check, Probe
from .shrink import shortest

# Each check relies on those before it: a twin or a save means nothing if steps do not repeat.
_LEAKS = (check_secrets, check_draws, check_targets)
_CHECKS = (check_contract, check_repeatable, check_moves, check_saves, *_LEAKS)
_FINDERS: dict[str, tuple[Check, ...]] = {
    "contract": (check_contract, check_moves, check_combining),
    "crash": (check_contract, check_moves),
    "unrepeatable": (check_repeatable, check_moves),
    "unsaveable": (check_moves, check_saves),
    "leak": _LEAKS,
    "stranded": (check_ending,),
}
_SPOT_CHECKS = 4  # positions in each game that are checked though nothing in them is new
_STAGES = 25
_POSITION_EVERY = 5
_CAREFUL_TRIES = 4


def check_variant(
    variant: Variant[T],
    *,
    house_rules: HouseRules | None = None,
    knows: Callable[[Game[T], Seat | None], Iterable[int]] | None = None,
    actions: Callable[[View[T]], Iterable[Action]] | None = None,
    knows_draw: Callable[[Game[T], Seat | None], bool] | None = None,
    games: int = 21,
    seed: int | str = 0,
) -> None:
    """Play a variant in many ways, and look for faults in it.

    :param variant: The variant, with the options to check.
    :param house_rules: The rules to play by. By default, each kind of ``enforcement`` is tried.
    :param knows: The further cells whose cards the rules let a seat, or a spectator for ``None``,
        know. Its side of the key, covered and guessed cards, and its own peeks need no mention.
    :param actions: Some actions for the seat of a view, of kinds whose ``choices`` are empty.
    :param knows_draw: Whether the rules have told a seat something of the secret draws. By
        default a draw may change only who sees the key.
    :param games: How many games to play. Every fifth begins in the middle, if the variant can.
    :param seed: Decides the games. The same arguments always give the same result.
    :raises VariantError: With the shortest game that was found to show a fault.
    :raises SetupError: ``actions_needed``, or what :func:`~codenames_rules.new_game` raises.

    >>> from codenames_rules.testing import check_variant
    >>> check_variant(cr.Classic(max_turns=4), games=2)
    """
    games = expect_between(games, 1, MAX_INDEX, "games")
    all_rules = HOUSE_RULES if house_rules is None else (house_rules,)
    probe = Probe(actions, knows, knows_draw, all_rules)
    rng = Random(to_seed(seed))
    seen: set[object] = set()
    for number, rules, style in zip(range(games), cycle(all_rules), cycle(STYLES)):
        start = new_game(variant, seed=rng.getrandbits(64), house_rules=rules)
        if number % _POSITION_EVERY == _POSITION_EVERY - 1:
            start = _in_the_middle(start, Random(number))
        try:
            check_combining(start, probe)
            _check_position(start, probe)
            _check_game(list(play_out(start, style, rng, actions)), seen, rng, probe)
        except VariantError as fault:
            found = _pinned_down(fault, evolve(probe, tries=_CAREFUL_TRIES))
            raise found.with_traceback(None) from found.__cause__


def _in_the_middle(game: Game, rng: Random) -> Game:
    """The game with some cards covered and any team to play, as far as its variant allows."""
    setup, teams = setup_of(game), [seat.team for seat in game.variant.seats()]
    cells = range(len(game.words))
    for cell in rng.sample(cells, len(cells) // 4):
        with suppress(SetupError):
            game = start_at(setup, (*setup_of(game).covered, cell), rng.choice(teams))
    return game


def _check_game(line: list[Game], seen: set[object], rng: Random, probe: Probe) -> None:
    for game in line[1:]:
        if any(isinstance(event, CardGuessed) for event in last_events(game)):
            probe.guessing.add(type(game.moves[-1].action))
    spots = rng.sample(range(len(line)), min(len(line), _SPOT_CHECKS))
    for game in line[1:]:
        traits = set(_traits(game))
        if game.revision in spots or not traits <= seen:
            seen.update(traits)
            _check_position(game, probe)
        check_combining(game, probe)
    # Whatever follows a stranded position is stranded too, unless it was rescued like this.
    played = zip(line, line[-1].moves, strict=False)
    rescued = [game for game, move in played if isinstance(move.action, Resign | Timeout)]
    for game in (*rescued[-_SPOT_CHECKS:], line[-1]):
        check_ending(game, probe)


def _check_position(game: Game, probe: Probe) -> None:
    for check in _CHECKS:
        check(game, probe)


def _traits(game: Game) -> Iterator[object]:
    """What may be new about a position. Checking them all would take many times as long."""
    events = last_events(game)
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
