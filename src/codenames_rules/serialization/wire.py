"""Values as JSON, as plain data, and as schemas."""

from collections.abc import Iterable
from typing import Any, TypeAlias, TypeVar, get_origin

import attrs

from ..board.deck import Deck
from ..clues.rule import ClueRule
from ..engine.variant import Variant
from ..engine.view import View
from ..errors import CodenamesError, expect, wrong_type
from ..limits import MAX_DECK_JSON_BYTES, MAX_JSON_BYTES, MAX_VIEW_JSON_BYTES
from .catalog import BUILT_IN, catalog_with
from .converter import converter_for
from .json_text import read_json, too_deep, write_json
from .schema import schema_for

V = TypeVar("V")
Extensions: TypeAlias = Iterable[type[Variant] | type[ClueRule]]


def to_dict(value: object) -> dict[str, Any]:
    """The value as plain dicts, lists, strings and numbers, as a web framework wants it.

    An error can be written too, for a reply, but is not read back.
    """
    if not (attrs.has(type(value)) or isinstance(value, CodenamesError)):
        raise wrong_type(value, "value", "one of the library's values, such as a Game or a View")
    data: dict[str, Any] = converter_for(BUILT_IN).unstructure(value)
    return data


def from_dict(data: object, cls: type[V], *, extensions: Extensions = ()) -> V:
    """Read a value of class ``cls`` from plain data, or raise :class:`DecodeError`.

    ``extensions`` are the classes of any custom variants and clue rules that the data may name.
    ``Game[DuetTable]`` or ``View[DuetTable]`` as ``cls`` admits only variants with that table.
    """
    _check_class(cls)
    try:
        return converter_for(catalog_with(extensions)).structure(data, cls)
    except RecursionError:
        raise too_deep() from None


def dumps(value: object) -> str:
    """The value as canonical JSON: sorted keys and no spaces, so equal values give equal text."""
    return write_json(to_dict(value), _size_limit(type(value)))


def loads(text: str | bytes, cls: type[V], *, extensions: Extensions = ()) -> V:
    """Read a value of class ``cls`` from JSON. The arguments are those of :func:`from_dict`."""
    return from_dict(read_json(text, _size_limit(cls)), cls, extensions=extensions)


def json_schema(cls: type, *, extensions: Extensions = ()) -> dict[str, Any]:
    """The JSON Schema (2020-12) of what :func:`dumps` writes for values of class ``cls``."""
    _check_class(cls)
    return schema_for(cls, catalog_with(extensions))


def _check_class(cls: type) -> None:
    expect(get_origin(cls) or cls, type, "cls", "a class such as Game")


def _size_limit(cls: type) -> int:
    if cls is Deck:
        return MAX_DECK_JSON_BYTES
    return MAX_VIEW_JSON_BYTES if (get_origin(cls) or cls) is View else MAX_JSON_BYTES
