"""Checks that a variant keeps its contract with the engine, and that its steps are pure."""

from collections import Counter
from collections.abc import Iterator
from contextlib import suppress

from attrs import evolve

from ..engine.actions import Clue, Move
from ..engine.game import Game
from ..engine.seat import HOST
from ..errors import IllegalActionError
from .fault import VariantError, attempt, follow, offers_in, view_of
from .probe import Probe, restarted
from .script import arguments
from .snapshot import difference, position, snapshot

_BE_PURE = "a variant may depend on nothing but its options, the game and the move"


def check_contract(game: Game, probe: Probe) -> None:
    for message in _breaches(game):
        raise VariantError("contract", message, game)


def _breaches(game: Game) -> Iterator[str]:
    seats, cells, offers = (*game.variant.seats(), HOST), range(len(game.covered)), offers_in(game)
    for seat in (None, *seats):
        side = view_of(game, seat).key
        if side is not None and not (isinstance(side, tuple) and len(side) == len(cells)):
            yield f"side() must give the {seat} None, or a tuple with an identity for each cell"
    for offer in offers:
        if offer.seat not in seats:
            yield f"{offer.action.__name__} is offered to the {offer.seat}, whom seats() leaves out"
        if any(cell not in cells for cell in offer.cards or ()):
            yield f"{offer.action.__name__} is offered on cells outside the grid: {offer.cards}"
    for (seat, kind), count in Counter((offer.seat, offer.action) for offer in offers).items():
        if count > 1:
            yield f"{kind.__name__} is offered to the {seat} {count} times; make it one Offer"


def check_moves(game: Game, probe: Probe) -> None:
    """Each move on offer is played or refused, and leaves the game that it came from alone."""
    before = snapshot((game.table, game._states))
    for move in probe.moves(game):
        after = attempt(game, move)
        if snapshot((game.table, game._states)) != before:
            call = f"game.play({arguments(move)})"
            message = f"{call} changes the game that it is called on; build a new table or state"
            raise VariantError("unrepeatable", message, game, call)
        if after and isinstance(move.action, Clue):
            _check_penalty(game, after, after.moves[-1])


def _check_penalty(game: Game, after: Game, move: Move) -> None:
    step = game.variant.step
    with suppress(IllegalActionError):
        if move.penalized and step(game, move) == step(game, evolve(move, penalized=False)):
            message = "an invalid clue is played like any other; step() must heed move.penalized"
            raise VariantError("contract", message, after)


def check_repeatable(game: Game, probe: Probe) -> None:
    """The same moves on the same board give the same position."""
    moves, first = game.moves, position(game)
    for _ in range(probe.tries**2):
        again = follow(restarted(game), moves)
        if again is None:
            message = f"a move is refused when the same game is played again; {_BE_PURE}"
            raise VariantError("unrepeatable", message, game, "play(key)")
        if found := difference(first, position(again)):
            message = "playing the same moves again changes the {} ({}); ".format(*found)
            raise VariantError("unrepeatable", message + _BE_PURE, game, "again = play(key)")
