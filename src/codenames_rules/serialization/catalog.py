"""The classes that a piece of JSON may name: the built-in ones, and those the caller admits."""

from collections.abc import Iterable
from functools import lru_cache
from types import UnionType
from typing import Any, TypeVar, Union, get_args, get_origin

from attrs import frozen

from ..clues.ready_made import READY_MADE
from ..clues.rule import ClueRule
from ..engine.actions import ACTIONS, Action, CardAction
from ..engine.events import EVENTS, Event
from ..engine.state import State
from ..engine.tagged import Tagged
from ..engine.variant import Variant, own_types
from ..errors import SetupError, expect, wrong_type
from ..extension import Extension, check_class
from ..variants.classic import Classic
from ..variants.duet import Duet
from ..variants.pictures import Pictures
from ..variants.three_player import ThreePlayer
from ..variants.two_player import TwoPlayer


@frozen(cache_hash=True)
class Catalog:
    variants: tuple[type[Variant], ...] = (Classic, TwoPlayer, ThreePlayer, Pictures, Duet)
    rules: tuple[type[ClueRule], ...] = READY_MADE

    def family(self, base: type) -> list[type]:
        """The classes whose values may stand where ``base`` is expected."""
        owned = [kind for variant in self.variants for kind in own_types(variant)]
        known = [*self.variants, *self.rules, *ACTIONS, *EVENTS, *owned]
        if tag_of(base):
            known.append(base)
        return [cls for cls in dict.fromkeys(known) if issubclass(cls, base)]


BUILT_IN = Catalog()


def catalog_with(extensions: Iterable[type]) -> Catalog:
    expect(extensions, Iterable, "extensions", "a list of classes")
    classes = tuple(extensions)
    for cls in classes:
        if not (isinstance(cls, type) and issubclass(cls, Variant | ClueRule)):
            raise wrong_type(cls, "each of extensions", "a Variant or ClueRule class")
    for cls in classes:
        check_class(cls)
    return _catalog_with(classes) if classes else BUILT_IN


@lru_cache(maxsize=64)
def _catalog_with(classes: tuple[type[Extension], ...]) -> Catalog:
    classes = tuple(dict.fromkeys((*BUILT_IN.variants, *BUILT_IN.rules, *classes)))
    return Catalog(
        tuple(cls for cls in classes if issubclass(cls, Variant)),
        tuple(cls for cls in classes if issubclass(cls, ClueRule)),
    )


def check_not_built_in(cls: type[Extension]) -> None:
    """Refuse a class with the id of a built-in one, as which it would silently load."""
    for other in (*BUILT_IN.variants, *BUILT_IN.rules):
        if other.id == cls.id and other is not cls:
            raise duplicate_id(cls.id)


def duplicate_id(name: str) -> SetupError:
    return SetupError("duplicate_id", "two different classes go by {name!r}", name=name)


def tag_field(cls: type) -> str:
    """The JSON field that tells a class from its relatives."""
    return "id" if issubclass(cls, Extension) else "type"


def tag_of(cls: type) -> str | None:
    """The value of that field, or None for a base class or a class with no relatives."""
    if not issubclass(cls, Extension | Tagged) or cls in (Action, CardAction, Event, State):
        return None
    tag: str | None = vars(cls).get(tag_field(cls))
    return tag


def variants_for(annotation: Any, catalog: Catalog) -> tuple[type[Variant], ...]:
    """The variants that ``Game[T]`` or ``View[T]`` admits, where ``T`` may be a union."""
    (table,) = get_args(annotation) or (Any,)
    tables = get_args(table) if get_origin(table) in (Union, UnionType) else (table,)
    return tuple(cls for cls in catalog.variants if table is Any or table_of(cls) in tables)


def table_of(variant: type[Variant]) -> Any:
    """The ``T`` of a ``Variant[T]``."""
    for cls in variant.__mro__:
        for base in vars(cls).get("__orig_bases__", ()):
            origin = get_origin(base)
            if (
                origin
                and issubclass(origin, Variant)
                and not isinstance(get_args(base)[0], TypeVar)
            ):
                return get_args(base)[0]
    raise SetupError(
        "missing_table_type",
        "{name} must name the class of its table: class {name}(Variant[MyTable])",
        name=variant.__name__,
    )
