"""The type annotations that have a JSON form. Reading and schemas both go by these."""

from collections.abc import Mapping
from types import NoneType, UnionType
from typing import (
    Annotated,
    Any,
    Final,
    Literal,
    NewType,
    Union,
    get_args,
    get_origin,
    get_type_hints,
)

import attrs

from ..base.growth import is_added
from ..errors import SetupError
from ..frozen_dict import FrozenDict

SCALARS = {NoneType: "null", bool: "boolean", int: "integer", float: "number", str: "string"}


def class_of(annotation: Any) -> Any:
    """``Game`` for ``Game[DuetTable]``."""
    return annotation if type(annotation) is type else get_origin(annotation) or annotation


def members_of(annotation: Any) -> tuple[Any, ...]:
    """The members of a union, or else the annotation alone."""
    if isinstance(annotation, type) or not is_union(annotation := unaliased(annotation)):
        return (annotation,)
    return tuple(member for each in get_args(annotation) for member in members_of(each))


def unaliased(annotation: Any) -> Any:
    """What a ``NewType``, ``Final``, ``Annotated`` or ``type`` alias stands for."""
    cls, args = class_of(annotation), get_args(annotation)
    if cls is Annotated or (cls is Final and args):
        return unaliased(args[0])
    if isinstance(cls, NewType):
        return unaliased(cls.__supertype__)
    if not is_type_alias(cls):
        return annotation
    value, given = cls.__value__, dict(zip(cls.__type_params__, args, strict=False))
    if given and (used := getattr(value, "__parameters__", ())):
        return unaliased(value[tuple(given.get(name, name) for name in used)])
    return unaliased(given.get(value, value))


def is_type_alias(annotation: Any) -> bool:
    # By name, since Python 3.11 has the class only in typing_extensions.
    return type(class_of(annotation)).__name__ == "TypeAliasType"


def is_a(annotation: Any, base: Any) -> bool:
    return isinstance(cls := class_of(annotation), type) and issubclass(cls, base)


def is_union(annotation: Any) -> bool:
    return get_origin(annotation) in (Union, UnionType)


def is_literal(annotation: Any) -> bool:
    return get_origin(annotation) is Literal


def is_array(annotation: Any) -> bool:
    """A frozenset, or a tuple of any length."""
    origin = get_origin(annotation)
    return origin is frozenset or (origin is tuple and get_args(annotation)[1:] == (...,))


def is_row(annotation: Any) -> bool:
    """A tuple of fixed length."""
    return get_origin(annotation) is tuple and not is_array(annotation)


def is_mapping(annotation: Any) -> bool:
    origin = get_origin(annotation)
    return origin in (Mapping, FrozenDict) and unaliased(get_args(annotation)[0]) is str


def is_record(annotation: Any) -> bool:
    return is_a(annotation, object) and attrs.has(class_of(annotation))


def fields_of(cls: type) -> "list[attrs.Attribute[Any]]":
    """The fields that make a value, so not its caches. Only an added field keeps its default."""
    if not attrs.has(cls):
        raise unsupported(cls)
    try:
        hints = get_type_hints(cls)
    except NameError as error:
        raise unsupported(error.name) from None
    return [
        field.evolve(
            type=_type_of(field, hints.get(field.name, field.type)),
            default=field.default if is_added(field) else attrs.NOTHING,
        )
        for field in attrs.fields(cls)
        if field.init or field.eq
    ]


def _type_of(field: "attrs.Attribute[Any]", hint: Any) -> Any:
    return type(field.default) if hint is Final else unaliased(hint)


def unsupported(annotation: object) -> SetupError:
    return SetupError(
        "unsupported_type",
        "{name} has no JSON form; use scalars, enums, tuples, frozensets, Mapping[str, ...] "
        "and attrs classes that are defined at the top of a module",
        name=annotation.__name__ if isinstance(annotation, type) else str(annotation),
    )
