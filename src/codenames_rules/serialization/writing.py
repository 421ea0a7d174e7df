"""Hooks that turn values into plain data, by their class at run time."""

import json
from collections.abc import Callable, Mapping
from enum import Enum
from typing import Any, TypeAlias

from ..engine.tagged import Tagged
from ..extension import Extension, check_class
from .catalog import check_not_built_in, tag_field, tag_of
from .shapes import SCALARS, fields_of, unsupported

Writer: TypeAlias = Callable[[Any], Any]

_all_scalars = frozenset(SCALARS).issuperset


def writer_for(cls: type, write: Writer) -> Writer:
    """The writer for a class, where ``write`` deals with any value inside it."""
    if issubclass(cls, Enum):
        return lambda member: write(member.value)
    if cls in SCALARS:
        return lambda value: value
    if issubclass(cls, str):
        return str.__str__
    if issubclass(cls, int):
        return int
    if issubclass(cls, tuple):
        return lambda items: list(items if _all_scalars(map(type, items)) else map(write, items))
    if issubclass(cls, frozenset):
        return lambda items: sorted(map(write, items), key=_set_order)
    if issubclass(cls, Mapping):
        return lambda entries: {write(name): write(value) for name, value in entries.items()}
    return _record_writer(cls, write)


def _set_order(item: Any) -> tuple[float, str]:
    return item if type(item) in (int, float) else 0, json.dumps(item, sort_keys=True)


def _record_writer(cls: type, write: Writer) -> Writer:
    if Extension in cls.__mro__:
        check_class(cls)
        check_not_built_in(cls)
    if issubclass(cls, Tagged) and not tag_of(cls):
        raise unsupported(cls)
    defaults = {field.name: field.default for field in fields_of(cls)}
    tag = {tag_field(cls): tag_of(cls)} if tag_of(cls) else {}

    def write_record(value: Any) -> dict[str, Any]:
        data = dict(tag)
        for name, default in defaults.items():
            if (item := getattr(value, name)) == default:
                continue
            data[name] = item if type(item) in SCALARS else write(item)
        return data

    return write_record
