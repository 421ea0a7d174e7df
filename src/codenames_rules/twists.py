"""Steps for a variant's ``step`` and ``after_step``, made as the built-in rules make theirs.

Each function starts from the game before the move, or goes on from the step given as ``after``.
"""

from collections.abc import Iterable
from typing import Any

from attrs import evolve

from .base.spelling import to_texts
from .engine.actions import Action
from .engine.events import Outcome, TurnEnded
from .engine.game import Game, admit, preview
from .engine.offers import Offers
from .engine.seat import Seat
from .engine.targets import without_targets
from .engine.variant import Step, T, concluded
from .errors import expect, expect_choice
from .variants import classic, duet
from .variants.classic import Classic
from .variants.duet import Duet
from .variants.two_player import TwoPlayer, lost_at_the_limit

__all__ = ["eliminate", "end_game", "end_turn", "play"]


def end_turn(game: Game[T], reason: str, *, after: Step[T] | None = None) -> Step[T]:
    """End the turn, in a twist on :class:`.Classic` or :class:`.Duet`.

    The turn counts towards ``max_turns``, or costs Duet's token. Sudden death has no turns to end.

    :param game: The game before the move.
    :param reason: For the :class:`.TurnEnded` event.
    :param after: The step so far. If it ends the turn or the game, it is returned as it is. To skip
        the next turn too, :func:`play` a :class:`.Timeout` for the host.
    :returns: The whole step.
    :raises SetupError: ``wrong_type`` for another kind of variant.
    """
    variant, step = _so_far(game, after)
    expect(variant, (Classic, Duet), "the variant", "a subclass of Classic or Duet")
    expect(reason, str, "reason", "a string")
    if step.outcome or any(isinstance(event, TurnEnded) for event in step.events):
        return step
    if isinstance(variant, Duet):
        now: Game = preview(game, step)
        return _joined(game, step, duet.end_turn(now, reason))
    return _joined(game, step, classic.end_turn(variant, step.table, (), reason))


def eliminate(game: Game[T], team: str, reason: str, *, after: Step[T] | None = None) -> Step[T]:
    """Put a team out, in a twist on :class:`.Classic`. Its turn ends, and the last team left wins.

    :param game: The game before the move.
    :param team: The team. Nothing happens if it is out already.
    :param reason: For the :class:`.TeamEliminated` event, and any end of the turn or the game.
    :param after: As for :func:`play`, but a game that ``max_turns`` ended is decided again.
    :returns: The whole step.
    :raises SetupError: ``bad_choice`` for an unknown team; ``wrong_type`` for another kind of
        variant.
    """
    variant, step = _so_far(game, after)
    expect(variant, Classic, "the variant", "a subclass of Classic")
    expect_choice(team, variant.teams, "team")
    expect(reason, str, "reason", "a string")
    if team in step.table.eliminated or (step.outcome and not _is_at_the_limit(game, step)):
        return step
    out = classic.eliminate(variant, step.table, (), team, reason)
    if step.outcome and not out.outcome:  # no turn is left to end, but the leader may change
        out = Step(evolve(step.table, eliminated=out.table.eliminated), out.events[:1])
    return _joined(game, step, out)


def end_game(
    game: Game[T],
    winners: Iterable[str],
    reason: str,
    *,
    score: int | None = None,
    after: Step[T] | None = None,
) -> Step[T]:
    """End the game, in any variant.

    :param game: The game before the move.
    :param winners: The teams that win. Give none for a tie or a loss.
    :param reason: For the :class:`.Outcome`.
    :param score: For the :class:`.Outcome`.
    :param after: The step so far. Any outcome that it has is replaced.
    :returns: The whole step.
    :raises SetupError: ``wrong_type`` for one team's name in place of a list.
    """
    _, step = _so_far(game, after)
    expect(reason, str, "reason", "a string")
    return concluded(evolve(step, outcome=Outcome(to_texts(winners, "winners"), reason, score)))


def play(game: Game[T], seat: Seat, action: Action, *, after: Step[T] | None = None) -> Step[T]:
    """Play a move for a seat, in any variant. It is checked, and every twist's ``step`` sees it.

    A clue's form is checked, but its word is not judged, since loading a save plays it again.

    :param game: The game before the move.
    :param seat: Whose move it is. The variant or one of its parents must offer it to that seat.
    :param action: What to do.
    :param after: The step so far. If it ends the game, it is returned as it is.
    :returns: The whole step.
    :raises IllegalActionError: As :meth:`.Game.play` does, which refuses the move that led here.
    """
    variant, step = _so_far(game, after)
    expect(seat, Seat, "seat", "a Seat")
    if step.outcome:
        return step
    now = game if after is None else preview(game, step)
    move = admit(now, action, seat, False, _offers_with(now, seat, action))
    return _joined(game, step, variant.step(now, without_targets(move)))


def _offers_with(game: Game, seat: Seat, action: Action) -> Offers | None:
    """The offers of the nearest class that offers the move, which a twist may have taken off."""
    for cls in type(game.variant).__mro__:
        if method := vars(cls).get("offers"):
            offers = Offers(method(game.variant, game) or ())  # an abstract one gives None
            if any(offer.seat == seat for offer in offers.by_kind.get(type(action), ())):
                return offers
    return None


def _so_far(game: Game[T], after: Step[T] | None) -> tuple[Any, Step[Any]]:
    expect(game, Game, "game", "a Game")
    expect(after, (Step, type(None)), "after", "a Step")
    return game.variant, after or Step(game.table)


def _is_at_the_limit(game: Game, step: Step[Any]) -> bool:
    """Whether the step's outcome is the one that ``max_turns`` gives."""
    return step.outcome == _joined(game, step, Step(step.table)).outcome


def _joined(game: Game, first: Step[Any], second: Step[Any]) -> Step[Any]:
    events, states = (*first.events, *second.events), (*first.states, *second.states)
    step, variant = Step(second.table, events, second.outcome, states), game.variant
    # The built-in after_step may have run already. It counts turns afresh, so it can run again.
    if isinstance(variant, Duet):
        return Duet.after_step(variant, game, step)
    if isinstance(variant, Classic):
        step = Classic.after_step(variant, game, step)
    return lost_at_the_limit(variant, step) if isinstance(variant, TwoPlayer) else step
