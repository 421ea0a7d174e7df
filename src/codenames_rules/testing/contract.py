"""Checks that a variant keeps its contract: pure steps, a way to end, and saves that load."""

from collections import Counter, deque
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from random import Random

from attrs import evolve

from ..engine.actions import Clue, Move, Resign, Timeout
from ..engine.events import EVENTS
from ..engine.game import Game, states_of
from ..engine.referee import undeclared
from ..engine.seat import HOST
from ..engine.variant import own_types
from ..engine.view import View
from ..errors import IllegalActionError, SetupError
from ..serialization.wire import dumps, json_schema, loads
from .fault import VariantError, answer, arguments, attempt, follow, offers_in, source, view_of
from .player import CARELESS, DIRECT, Style, play_out
from .probe import Probe, contrast, difference, position, restarted, snapshot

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
    before = snapshot((game.table, states_of(game)))
    for move in probe.moves(game):
        after = attempt(game, move)
        if snapshot((game.table, states_of(game))) != before:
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


_STYLES = (CARELESS, DIRECT, Style(0.9, 1), Style(0.5, 0.5)) * 3


def check_ending(game: Game, probe: Probe) -> None:
    """Players can finish the game by themselves: with no resigning, and no host to call time."""
    if not game.outcome and not view_of(game, None).to_act:
        raise VariantError("stranded", "the game is not over, and it waits for nobody", game)
    rng = Random(0)
    for style in _STYLES:
        [last] = deque(play_out(game, style, rng, probe.actions, (Resign, Timeout)), maxlen=1)
        if last.outcome:
            return
    message = (
        f"none of {len(_STYLES)} tries to play on from here ended the game, short of resigning or "
        f"calling time; the last one got to {last.table!r}"
    )
    raise VariantError("stranded", message + _refusals(last, probe), game)


def _refusals(game: Game, probe: Probe) -> str:
    """Why the game went no further, if what it waits for was refused."""
    moves = [move for move in probe.moves(game) if not move.action.interrupts]
    answers = [answer(game, move) for move in moves]
    if not answers or any(isinstance(result, Game) for result in answers):
        return ""
    return f", where each move tried is refused, such as {source(moves[0].action)}: {answers[0]}"


def check_saves(game: Game, probe: Probe) -> None:
    declared = {*EVENTS, *own_types(type(game.variant))}
    for value in (*game.events, *states_of(game)):
        if type(value) not in declared:
            raise VariantError("unsaveable", undeclared(game.variant, type(value)).message, game)
    if not game.moves:
        _check_annotations(game)
    _check_game(game)
    views = {seat: view_of(game, seat) for seat in (None, HOST, *game.variant.seats())}
    saved: list[object] = []
    for seat, view in views.items():
        # Views differ in little but what is private, so one of each sort will do.
        private = view.states, [event for event in view.events if type(event) not in EVENTS]
        if private not in saved:
            saved.append(private)
            with _reported(game, f"game.view({source(seat)})", View):
                _expect_equal(view, loads(dumps(view), View, extensions=_extensions(game)))


def _check_annotations(game: Game) -> None:
    """Every declared class has a JSON form, also those that these games will never meet."""
    extensions = _extensions(game)
    try:
        json_schema(View, extensions=extensions)
        json_schema(Game, extensions=extensions)
    except SetupError as error:
        line = f"cr.json_schema(cr.View, extensions={source(extensions)})"
        raise VariantError("unsaveable", error.message, game, line) from error


def _check_game(game: Game) -> None:
    with _reported(game, "game", Game):
        loaded = loads(dumps(game), Game, extensions=_extensions(game))
        _expect_equal(game.variant, loaded.variant)
        _expect_equal(game.house_rules, loaded.house_rules)
        _expect_equal(game.moves, loaded.moves)
        for part, again in zip(position(game).values(), position(loaded).values(), strict=True):
            _expect_equal(part, again)
        _expect_frozen(game.moves, game.table, states_of(game), game.events)


class _ChangedError(Exception):
    pass


def _expect_equal(value: object, loaded: object) -> None:
    if value != loaded:
        raise _ChangedError(f"it comes back changed ({contrast(value, loaded)})")


def _expect_frozen(*values: object) -> None:
    try:
        hash(values)
    except TypeError as error:
        raise _ChangedError(
            f"it holds a value that can change ({error}); use @attrs.frozen, and tuples, "
            "frozensets and cr.FrozenDict for lists, sets and dicts"
        ) from None


@contextmanager
def _reported(game: Game, name: str, cls: type) -> Iterator[None]:
    try:
        yield
    except Exception as error:
        extensions = source(_extensions(game))
        line = f"loaded = cr.loads(cr.dumps({name}), {source(cls)}, extensions={extensions})"
        message = f"{name} does not survive a save: {error}"
        cause = None if isinstance(error, _ChangedError) else error
        raise VariantError("unsaveable", message, game, line) from cause


def _extensions(game: Game) -> tuple[type, ...]:
    return type(game.variant), *map(type, game.house_rules.extra)
