"""The cattrs hooks that turn values into plain data, by their class at run time."""

import json
from collections.abc import Callable, Mapping
from enum import Enum
from functools import partial
from pathlib import Path
from typing import Any

from cattrs import BaseConverter
from cattrs.gen import make_dict_unstructure_fn_from_attrs

from ..engine.tagged import Tagged
from ..errors import CodenamesError
from ..extension import Extension, check_class
from .annotations import SCALARS, fields_of, is_a, unsupported
from .catalog import check_not_built_in, tag_entry

WRITER = BaseConverter()

_are_scalars = frozenset(SCALARS).issuperset


def write(value: Any) -> Any:
    return value if type(value) in SCALARS else WRITER.unstructure(value)


def record_writer(cls: type) -> Callable[[Any], dict[str, Any]]:
    if Extension in cls.__mro__:
        check_class(cls)
        check_not_built_in(cls)
    tag = tag_entry(cls)
    if issubclass(cls, Tagged) and not tag:
        raise unsupported(cls)
    # Nothing checks a field against its annotation, so each is written as what it holds.
    fields = [field.evolve(type=Any) for field in fields_of(cls)]
    write_fields: Callable[[Any], dict[str, Any]] = make_dict_unstructure_fn_from_attrs(
        fields, cls, WRITER, _cattrs_omit_if_default=True, _cattrs_include_init_false=True
    )
    return (lambda value: tag | write_fields(value)) if tag else write_fields


def _write_scalar(value: Any) -> Any:
    """Write an enum's member, or a value of a subclass of str or int."""
    if isinstance(value, Enum):
        return write(value.value)
    if isinstance(value, str):
        return str.__str__(value)
    if isinstance(value, int):
        return int(value)
    raise unsupported(type(value))


def _write_tuple(items: tuple[Any, ...]) -> list[Any]:
    return list(items if _are_scalars(map(type, items)) else map(write, items))


def _write_set(items: frozenset[Any]) -> list[Any]:
    def order(item: Any) -> tuple[float, str]:
        return item if type(item) in (int, float) else 0, json.dumps(item, sort_keys=True)

    return sorted(map(write, items), key=order)


def _write_mapping(entries: Mapping[Any, Any]) -> dict[Any, Any]:
    return {write(name): write(value) for name, value in entries.items()}


def _write_error(error: CodenamesError) -> dict[str, Any]:
    names = ("code", "message", "params", "path", "verdict")
    return {name: write(getattr(error, name)) for name in names if hasattr(error, name)}


def _register_hooks() -> None:
    # A later hook wins. The first takes the place of cattrs' own, which let anything through.
    WRITER.register_unstructure_hook_factory(lambda _: True, record_writer)
    WRITER.register_unstructure_hook_func(lambda cls: cls is Any, write)
    WRITER.register_unstructure_hook_func(partial(is_a, base=Mapping), _write_mapping)
    WRITER.register_unstructure_hook(tuple, _write_tuple)
    WRITER.register_unstructure_hook(frozenset, _write_set)
    WRITER.register_unstructure_hook(CodenamesError, _write_error)
    for cls in (str, int, Enum, bytes, Path):
        WRITER.register_unstructure_hook(cls, _write_scalar)


_register_hooks()
