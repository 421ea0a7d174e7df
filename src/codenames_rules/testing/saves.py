"""The check that a game, and each view of it, comes back from JSON as itself."""

from collections.abc import Iterator
from contextlib import contextmanager

from ..engine.events import EVENTS
from ..engine.game import Game
from ..engine.referee import undeclared
from ..engine.seat import HOST
from ..engine.variant import own_types
from ..engine.view import View
from ..errors import SetupError
from ..serialization.wire import dumps, json_schema, loads
from .fault import VariantError, view_of
from .probe import Probe
from .script import source
from .snapshot import contrast, position


def check_saves(game: Game, probe: Probe) -> None:
    declared = {*EVENTS, *own_types(type(game.variant))}
    for value in (*game.events, *game._states):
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
            _check_view(game, view, f"game.view({source(seat)})")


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
        _expect_frozen(game.moves, game.table, game._states, game.events)


def _check_view(game: Game, view: View, name: str) -> None:
    with _reported(game, name, View):
        _expect_equal(view, loads(dumps(view), View, extensions=_extensions(game)))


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
