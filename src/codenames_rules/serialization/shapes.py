"""How each type annotation is spelled in JSON. Reading, writing and schemas all go by this."""

from collections.abc import Mapping
from enum import Enum
from functools import lru_cache
from types import NoneType, UnionType
from typing import Any, Literal, TypeAlias, Union, get_args, get_origin, get_type_hints

import attrs
from attrs import frozen

from ..engine.tagged import Tagged
from ..engine.variant import T
from ..errors import SetupError
from ..extension import Extension
from ..frozen_dict import FrozenDict
from ..growth import is_added
from .catalog import Catalog, table_of

SCALARS = {
    NoneType: "null",
    bool: "boolean",
    int: "integer",
    float: "number",
    str: "string",
}


@frozen
class Scalar:
    cls: type


@frozen
class Choice:
    """A literal or an enum: each JSON value, with the value that it stands for."""

    options: tuple[tuple[Any, Any], ...]


@frozen
class Either:
    members: tuple[Any, ...]


@frozen
class Array:
    item: Any
    cls: type[tuple[Any, ...] | frozenset[Any]]


@frozen
class Row:
    """A tuple of fixed length."""

    items: tuple[Any, ...]


@frozen
class Dictionary:
    value: Any


@frozen
class Family:
    """One of several records, told apart by a tag."""

    base: type
    members: tuple[type, ...]


@frozen
class Record:
    cls: type


Shape: TypeAlias = Scalar | Choice | Either | Array | Row | Dictionary | Family | Record


@frozen
class Field:
    name: str
    annotation: Any
    argument: str | None
    """Its name in the constructor, or None for a value that the others decide."""
    default: Any = attrs.NOTHING
    """For an added field, the value that is not written."""


def shape_of(annotation: Any, catalog: Catalog) -> Shape:
    origin, args = get_origin(annotation), get_args(annotation)
    cls = origin or annotation
    if annotation is T:
        return Either(tuple(dict.fromkeys(map(table_of, catalog.variants))))
    if origin is Literal:
        return Choice(tuple((arg.value if isinstance(arg, Enum) else arg, arg) for arg in args))
    if origin in (Union, UnionType):
        return Either(args)
    if origin is frozenset or (origin is tuple and args[1:] == (...,)):
        return Array(args[0], origin)
    if origin is tuple:
        return Row(args)
    if origin in (Mapping, FrozenDict) and args[0] is str:
        return Dictionary(args[1])
    if not isinstance(cls, type):
        raise unsupported(annotation)
    if cls in SCALARS:
        return Scalar(cls)
    if issubclass(cls, Enum):
        return Choice(tuple((member.value, member) for member in cls))
    if issubclass(cls, Extension | Tagged):
        return Family(cls, tuple(catalog.family(cls)))
    if attrs.has(cls):
        return Record(cls)
    raise unsupported(annotation)


@lru_cache(maxsize=512)
def fields_of(cls: type) -> tuple[Field, ...]:
    """The fields that are written: all that make the value, so not its caches."""
    if not attrs.has(cls):
        raise unsupported(cls)
    try:
        hints = get_type_hints(cls)
    except NameError as error:
        raise unsupported(error.name) from None
    return tuple(
        Field(
            field.name,
            hints.get(field.name, field.type),
            field.alias if field.init else None,
            field.default if is_added(field) else attrs.NOTHING,
        )
        for field in attrs.fields(cls)
        if field.init or field.eq
    )


def unsupported(annotation: object) -> SetupError:
    return SetupError(
        "unsupported_type",
        "{name} has no JSON form; use scalars, enums, tuples, frozensets, Mapping[str, ...] "
        "and attrs classes that are defined at the top of a module",
        name=annotation.__name__ if isinstance(annotation, type) else str(annotation),
    )
