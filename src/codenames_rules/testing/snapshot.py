"""Copies of values that hold all that a program could read from them, for comparing."""

from collections.abc import Mapping
from enum import Enum
from types import NoneType

import attrs

from ..engine.events import EVENTS
from ..engine.game import Game
from ..engine.seat import Seat
from .fault import offers_in

# Values that cannot change, and whose == overlooks nothing.
_PLAIN = frozenset({NoneType, bool, int, str, Seat, *EVENTS})
_MOST_SHOWN = 300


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
        return cls, snapshot([getattr(value, field.name, None) for field in attrs.fields(cls)])
    if hasattr(value, "__dict__") and not isinstance(value, Enum | type):
        return cls, snapshot(vars(value))
    return set(value) if isinstance(value, set) else value


def position(game: Game) -> dict[str, object]:
    """All that a variant has decided in a game, by name."""
    return {
        "table": game.table,
        "state": game._states,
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
    return text if len(text) <= _MOST_SHOWN else "…" + text[-_MOST_SHOWN:]
