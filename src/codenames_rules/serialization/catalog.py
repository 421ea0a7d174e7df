"""The classes that a piece of JSON may name: the built-in ones, and those the caller admits."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from inspect import get_annotations, unwrap
from types import SimpleNamespace
from typing import Any, TypeVar, get_args, get_origin, get_type_hints

import attrs
from attrs import frozen

from ..base.class_cache import cached_on_class, newest
from ..base.extension import Extension, check_class, is_built_in
from ..clues.ready_made import READY_MADE
from ..clues.rule import ClueRule
from ..engine.actions import ACTIONS, Action, CardAction
from ..engine.events import EVENTS, Event
from ..engine.state import State
from ..engine.variant import Variant, own_types
from ..errors import DecodeError, SetupError, expect, wrong_type
from ..variants.classic import Classic
from ..variants.duet import Duet
from ..variants.pictures import Pictures
from ..variants.three_player import ThreePlayer
from ..variants.two_player import TwoPlayer
from .annotations import class_of, is_a, members_of
from .paths import at, check_object, missing_field, wrong_json_type


@frozen(cache_hash=True)
class Catalog:
    variants: tuple[type[Variant], ...] = (Classic, TwoPlayer, ThreePlayer, Pictures, Duet)
    rules: tuple[type[ClueRule], ...] = READY_MADE
    owner: type = Classic
    """The class that keeps what is cached for this catalog, and with which that is freed."""

    def family(self, annotation: Any) -> list[type]:
        """The classes whose values may stand where the annotation, or union, expects one."""
        bases = tuple(map(class_of, members_of(annotation)))
        owned = [kind for variant in self.variants for kind in own_types(variant)]
        known = [*self.variants, *self.rules, *ACTIONS, *EVENTS, *owned, *filter(tag_of, bases)]
        return [cls for cls in dict.fromkeys(known) if issubclass(cls, bases)]

    def tables(self) -> list[Any]:
        return list(dict.fromkeys(map(table_of, self.variants)))

    def readable_tables(self) -> list[Any]:
        """With their parents, which 1.0 put in the views of a twist with a table of its own."""
        parents = (table for variant in self.variants for table in _declared_tables(variant))
        return list(dict.fromkeys([*self.tables(), *parents]))


BUILT_IN = Catalog()


def catalog_with(extensions: Iterable[type], annotation: Any = Classic) -> Catalog:
    """The catalog for reading the annotation, which may be a class of the caller's own."""
    if type(extensions) is tuple and not extensions and is_built_in(annotation):
        return BUILT_IN
    expect(extensions, Iterable, "extensions", "a list of classes")
    classes = tuple(extensions)
    for cls in classes:
        if not (isinstance(cls, type) and issubclass(cls, Variant | ClueRule)):
            raise wrong_type(cls, "each of extensions", "a Variant or ClueRule class")
        check_class(cls)
    named = (*classes, *map(class_of, members_of(annotation)))
    own = [cls for cls in named if attrs.has(cls) and not is_built_in(cls)]
    return _catalog_with(newest(own), classes) if own else BUILT_IN


@cached_on_class
def _catalog_with(owner: type, classes: tuple[type[Extension], ...]) -> Catalog:
    classes = tuple(dict.fromkeys((*BUILT_IN.variants, *BUILT_IN.rules, *classes)))
    return Catalog(
        tuple(cls for cls in classes if issubclass(cls, Variant)),
        tuple(cls for cls in classes if issubclass(cls, ClueRule)),
        owner,
    )


def check_not_built_in(cls: type[Extension]) -> None:
    """Refuse a class with the id of a built-in one, as which it would silently load."""
    for other in (*BUILT_IN.variants, *BUILT_IN.rules):
        if other.id == cls.id and other is not cls:
            raise _duplicate_id(cls.id)


def _duplicate_id(name: str) -> SetupError:
    return SetupError("duplicate_id", "two different classes go by {name!r}", name=name)


def family_of(annotation: Any) -> type | None:
    """The base of a class, or of a union of relatives, that JSON tells apart by a tag."""
    for base in (Action, Event, State, Extension):
        if all(is_a(member, base) for member in members_of(annotation)):
            return base
    return None


def tag_of(cls: type) -> str | None:
    """The class's name in JSON, or None for a base class or a class with no relatives."""
    if not family_of(cls) or cls in (Action, CardAction, Event, State):
        return None
    tag: str | None = vars(cls).get(_tag_field(cls))
    return tag


def tag_entry(cls: type) -> dict[str, Any]:
    """The field that tells the class from its relatives, if it has one."""
    return {_tag_field(cls): tag} if (tag := tag_of(cls)) else {}


def _tag_field(annotation: Any) -> str:
    return "id" if family_of(annotation) is Extension else "type"


def class_finder(annotation: Any, catalog: Catalog) -> Callable[[Any], Any]:
    """A function from tagged data to the member of the family that it names."""
    field = _tag_field(annotation)
    members: dict[str | None, list[type]] = {}
    for cls in catalog.family(annotation):
        members.setdefault(tag_of(cls), []).append(cls)

    def find(data: Any) -> type:
        if field not in check_object(data):
            raise missing_field(field)
        if type(tag := data[field]) is not str:
            raise at(wrong_json_type(tag, ["string"]), field)
        if tag not in members:
            raise at(_unknown_tag(field, tag, list(members)), field)
        if len(members[tag]) > 1:
            raise _duplicate_id(tag)
        return members[tag][0]

    return find


def _unknown_tag(field: str, tag: str, known: list[str | None]) -> DecodeError:
    if field == "id":
        return DecodeError(
            "unknown_extension", "{id!r} is not known here; pass its class in extensions=", id=tag
        )
    return DecodeError(
        "unknown_type",
        "the type {type!r} is not one of {known!r}; pass any variant that adds it in extensions=",
        type=tag,
        known=known,
    )


def variants_for(annotation: Any, catalog: Catalog) -> tuple[type[Variant], ...]:
    """The variants that a ``Game[T]``, view or room admits, where ``T`` may be a union."""
    (wanted,) = get_args(annotation) or (Any,)
    return tuple(
        variant
        for variant in catalog.variants
        if wanted is Any or any(_extends(table_of(variant), each) for each in members_of(wanted))
    )


def check_admitted(variant: type[Variant], admitted: tuple[type[Variant], ...]) -> None:
    if variant not in admitted:
        raise DecodeError(
            "wrong_variant",
            "{variant} lacks the table that was asked for; these have it: {admitted}",
            variant=variant.id,
            admitted=[cls.id for cls in admitted],
        )


def table_of(variant: type[Variant]) -> Any:
    """The ``T`` of a ``Variant[T]``, or the subclass of it that the variant names."""
    tables = list(_declared_tables(variant))
    if not tables:
        raise SetupError(
            "missing_table_type",
            "{name} must name the class of its table: class {name}(Variant[MyTable])",
            name=variant.__name__,
        )
    table = tables[0]
    for other in (*tables, *_opening_tables(variant)):
        table = other if _extends(other, table) else table
    return table


def _extends(table: Any, parent: Any) -> bool:
    return table == parent or parent in getattr(table, "__mro__", ())


def _declared_tables(variant: type[Variant]) -> Iterator[Any]:
    for cls in variant.__mro__:
        for base in vars(cls).get("__orig_bases__", ()):
            if get_origin(base) and is_a(base, Variant):
                yield from (arg for arg in get_args(base)[:1] if not isinstance(arg, TypeVar))


def _opening_tables(variant: type[Variant]) -> Iterator[Any]:
    """What each ``opening`` says that it returns. Its other annotations need not resolve."""
    for cls in variant.__mro__:
        if opening := unwrap(vars(cls).get("opening", None)):
            with suppress(NameError):
                returns = {"table": get_annotations(opening).get("return")}
                scope = getattr(opening, "__globals__", {})
                yield get_type_hints(SimpleNamespace(__annotations__=returns), scope)["table"]
