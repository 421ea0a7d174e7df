"""Checks that a twist goes through the rules that it inherits, and not around them."""

from inspect import isabstract
from typing import Any

from ..base.class_cache import cached_on_class
from ..base.extension import is_built_in
from ..base.limits import MAX_INDEX
from ..clues.house_rules import DEFAULT_HOUSE_RULES
from ..clues.well_formed import number_finding
from ..engine.actions import Clue, Guess, Move
from ..engine.game import Game
from ..engine.variant import Step, Variant
from ..variants.classic import Classic
from ..variants.duet import Duet
from ..variants.tables import TurnsPlayed
from .fault import VariantError, source
from .probe import Probe

_USE_PLAY = "use twists.play(game, seat, action)"


def check_combining(game: Game, probe: Probe) -> None:
    """Look at the variant's parents, and at how it played the last move."""
    variant = game.variant
    games = _whole_games(type(variant))
    if len(games) > 1:
        names = " and ".join(cls.__name__ for cls in games)
        cause = f"it inherits from {names}, which are different games, and plays only the first"
        raise VariantError("contract", cause, game)
    if not game.moves or is_built_in(variant) or not isinstance(variant, Classic | Duet):
        return
    try:
        before, move = game.undo(), game.moves[-1]
        message = _misplayed(before, move) or _uncounted(before, move)
    except Exception:
        return  # the move was played once already, so this is for check_repeatable to report
    if message:
        raise VariantError("contract", message, game)


def _whole_games(variant: type) -> list[type]:
    """The classes that make a complete variant out of none."""
    complete = [cls for cls in variant.__mro__ if issubclass(cls, Variant) and not isabstract(cls)]
    return [cls for cls in complete if not any(base in complete for base in cls.__mro__[1:])]


def _misplayed(game: Game, move: Move) -> str | None:
    """What is wrong with any move that a twist made up, and passed to ``super().step``."""
    variant = game.variant
    for author in reversed(type(variant).__mro__):
        if is_built_in(author) or "step" not in vars(author):
            continue
        own_step, spied = vars(author)["step"], _spied(variant)
        result = _tried(own_step, spied, game, move)
        for position, made in (pair for pair in spied.seen_by_step if pair[1] != move):
            passes = f"{author.__name__}.step passes {source(made.action)} to super()"
            if _is_impossible(position, made):
                return f"{passes} unchecked, and no seat could play that; {_USE_PLAY}"
            whole = _tried(type(variant).step, variant, position, made)
            reacts = whole != _tried(own_step, variant, position, made)
            if reacts and variant.step(game, move) == result:
                return f"{passes}, so an earlier twist that reacts to it misses it; {_USE_PLAY}"
    return None


def _is_impossible(game: Game, move: Move) -> bool:
    if isinstance(move.action, Clue):
        return bool(number_finding(move.action.number, MAX_INDEX, DEFAULT_HOUSE_RULES))
    return isinstance(move.action, Guess) and game.covered[move.card] is not None


def _uncounted(game: Game, move: Move) -> str | None:
    """Whether a turn ended out of sight of ``max_turns``, which the twist did not count itself."""
    if not isinstance(variant := game.variant, Classic):
        return None
    spied = _spied(variant)
    step = spied.after_step(game, variant.step(game, move))
    count, right = _count_in(step), _count_in(Classic.after_step(variant, game, step))
    is_stale = count is None or any(count is _count_in(seen) for seen in spied.made_by_after_step)
    if is_stale and right not in (None, count or game.state(TurnsPlayed)):
        return (
            "max_turns misses a turn that ends here; "
            "in after_step, return twists.end_turn(game, reason, after=super().after_step(...))"
        )
    return None


def _count_in(step: Step[Any]) -> TurnsPlayed | None:
    return next((state for state in reversed(step.states) if type(state) is TurnsPlayed), None)


def _tried(step: Any, variant: Variant, game: Game, move: Move) -> object:
    try:
        return step(variant, game, move)
    except Exception as error:  # a later twist may never have been meant to see the move
        return type(error)


def _spied(variant: Variant) -> Any:
    """A copy of the variant that notes what reaches the built-in rules beneath its twists."""
    spied = object.__new__(_spied_class(type(variant)))
    vars(spied).update(vars(variant), seen_by_step=[], made_by_after_step=[])
    return spied


@cached_on_class
def _spied_class(variant: Any) -> Any:
    def step(self: Any, game: Game, move: Move) -> Any:
        self.seen_by_step.append((game, move))
        return base.step(self, game, move)

    def after_step(self: Any, game: Game, step: Step[Any]) -> Any:
        self.made_by_after_step.append(base.after_step(self, game, step))
        return self.made_by_after_step[-1]

    base: Any = Classic if issubclass(variant, Classic) else Duet
    spy = type("Spy", (base,), {"step": step, "after_step": after_step})
    return type(variant.__name__, (variant, spy), {})
