"""What the checks of a position share: their settings, and a way to compare values in depth."""

from collections.abc import Callable, Iterable, Mapping
from enum import Enum
from random import Random
from types import NoneType
from typing import TypeAlias

import attrs
from attrs import field, frozen

from ..board.board import Board
from ..board.key import Key
from ..clues.house_rules import HouseRules
from ..engine.actions import Action, Guess, Move
from ..engine.events import EVENTS
from ..engine.game import Game, setup_of, start, states_of
from ..engine.seat import Seat
from .fault import offers_in
from .player import Actions, options


@frozen
class Probe:
    actions: Actions | None
    knows: Callable[[Game, Seat | None], Iterable[int]] | None
    knows_draw: Callable[[Game, Seat | None], bool] | None
    house_rules: tuple[HouseRules, ...]
    guessing: set[type[Action]] = field(factory=lambda: {Guess})
    """The kinds of action that have been seen to make a guess, as a deciding vote does."""
    tries: int = 1
    """How often to try what depends on luck. It is raised once there is a fault to pin down."""

    def moves(self, game: Game, per_card: int = 9) -> list[Move]:
        """Moves of every kind on offer, which pick at most ``per_card`` cells of each identity."""
        rng = Random(game.revision)  # so that a check finds again what it found before
        return [
            Move(offer.seat, action)
            for offer in offers_in(game)
            for action in options(game, offer, rng, self.actions, per_card)
        ]


Check: TypeAlias = Callable[[Game, Probe], None]
"""Raises a VariantError if the position shows a fault."""


def restarted(
    game: Game,
    *,
    key: Key | None = None,
    secret: str | None = None,
    rules: HouseRules | None = None,
) -> Game:
    """The game before its first move, with whatever is given in place of its own."""
    setup = setup_of(game)
    board = Board(game.board.words, key, game.board.language) if key else game.board
    secret, rules = secret or setup.secret, rules or game.house_rules
    return start(attrs.evolve(setup, board=board, secret=secret, house_rules=rules))


# Values that cannot change, and whose == overlooks nothing.
_PLAIN = frozenset({NoneType, bool, int, str, Seat, *EVENTS})
_MAX_SHOWN = 300


def snapshot(value: object) -> object:
    """A deep copy that also has what ``==`` skips: ``eq=False`` fields, and a mapping's order."""
    cls = type(value)
    if cls in _PLAIN:
        return value
    if isinstance(value, tuple | list):
        return [item if type(item) in _PLAIN else snapshot(item) for item in value]
    if isinstance(value, Mapping):
        return snapshot(list(value.items()))
    if attrs.has(cls):
        return cls, snapshot([getattr(value, f.name, None) for f in attrs.fields(cls)])
    if hasattr(value, "__dict__") and not isinstance(value, Enum | type):
        return cls, snapshot(vars(value))
    return set(value) if isinstance(value, set) else value


def position(game: Game) -> dict[str, object]:
    """All that a variant has decided in a game, by name."""
    return {
        "table": game.table,
        "state": states_of(game),
        "events": game.events,
        "offers": offers_in(game),
    }


def difference(one: Mapping[str, object], other: Mapping[str, object]) -> tuple[str, str] | None:
    """The name of the first part that differs, and how it does."""
    for name, value in one.items():
        if value is not other[name] and snapshot(value) != snapshot(other[name]):
            return name, contrast(value, other[name])
    return None


def contrast(one: object, other: object) -> str:
    """Two unequal values in words, narrowed to the first field or item in which they differ."""
    cls = type(one)
    if cls is type(other) and attrs.has(cls):
        pairs = [(f.name, getattr(one, f.name), getattr(other, f.name)) for f in attrs.fields(cls)]
        for name, mine, theirs in pairs:
            if _differ(mine, theirs):
                return f"{cls.__name__}.{name}: {contrast(mine, theirs)}"
        return f"{cls.__name__} has equal fields, and yet is unequal"
    if isinstance(one, tuple) and isinstance(other, tuple):
        for mine, theirs in zip(one, other, strict=False):
            if attrs.has(type(mine)) and _differ(mine, theirs):
                return contrast(mine, theirs)
    return f"{_shown(one)} against {_shown(other)}"


def _differ(one: object, other: object) -> bool:
    return one != other or snapshot(one) != snapshot(other)


def _shown(value: object) -> str:
    text = repr(value)
    return text if len(text) <= _MAX_SHOWN else "…" + text[-_MAX_SHOWN:]
