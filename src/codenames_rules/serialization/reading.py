"""The cattrs hooks that turn plain data into values.

cattrs picks a hook for each annotation, and generates the code that reads a class's fields. Its
own hooks for scalars and collections coerce, and gather an error for each of a million bad
items. These take their place: they refuse, and stop at the first error.
"""

import marshal
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from enum import Enum, Flag
from functools import cache, partial, reduce
from itertools import takewhile
from math import isfinite
from operator import or_
from pathlib import Path
from types import NoneType
from typing import Any, NoReturn, TypeAlias, get_args

from cattrs import BaseConverter, ClassValidationError
from cattrs.gen import make_dict_structure_fn_from_attrs

from ..base.growth import is_added
from ..board.grid import Grid
from ..clues.house_rules import HouseRules
from ..engine.variant import T
from ..errors import DecodeError, inconsistent
from ..frozen_dict import FrozenDict
from . import annotations
from .annotations import SCALARS, class_of, fields_of, is_a, members_of, unsupported
from .catalog import BUILT_IN, Catalog, class_finder, family_of, tag_entry
from .paths import at, check_object, first_error, wrong_fields, wrong_json_type
from .writing import write

Hook: TypeAlias = Callable[[Any, Any], Any]

# Data of these types is already the value.
_PLAIN = frozenset({NoneType, bool, int, str})
MAX_RECALLED = 64  # values for each reader
MAX_RECALLED_BYTES = 1_000  # of the data of each


class StrictConverter(BaseConverter):
    """Reads the classes of one catalog."""

    def __init__(self, catalog: Catalog) -> None:
        super().__init__()
        # Each is made on first use, as a class may hold values of its own kind.
        self.record_reader = cache(partial(_reader_for, catalog, self))
        # cattrs finds the hooks of these classes and their subclasses before it asks any factory.
        for cls in (*SCALARS, Enum, bytes, Path):
            self.register_structure_hook(cls, _read_scalar)
        factories: dict[Callable[[Any], Any], Callable[..., Hook]] = {  # a later one wins
            lambda _: True: _refuse,
            lambda cls: cls is T: lambda _: _either_hook(catalog.readable_tables(), self),
            annotations.is_literal: _literal_hook,
            annotations.is_union: _union_hook,
            annotations.is_array: _array_hook,
            annotations.is_row: _row_hook,
            annotations.is_mapping: _mapping_hook,
            annotations.is_record: _record_hook,
            family_of: partial(_family_hook, catalog),
            lambda cls: annotations.unaliased(cls) is not cls: _alias_hook,
        }
        for applies, factory in factories.items():
            self.register_structure_hook_factory(applies, factory)


def _alias_hook(annotation: Any, converter: BaseConverter) -> Hook:
    meaning = annotations.unaliased(annotation)
    return lambda data, _: converter.structure(data, meaning)


def _refuse(annotation: Any) -> NoReturn:
    raise unsupported(annotation)


def _read_scalar(data: Any, cls: Any) -> Any:
    if type(data) is cls and cls in _PLAIN:
        return data
    if cls is float and _is_number(data):
        return float(data)
    if issubclass(cls, Flag) and type(data) is int:
        with suppress(ValueError):
            if isinstance(flags := cls(data), Flag) and flags.value == data:
                return flags
    if issubclass(cls, Enum):
        return _choose([(write(member), member) for member in cls], data)
    raise wrong_json_type(data, [SCALARS[cls]]) if cls in SCALARS else unsupported(cls)


def _is_number(data: Any) -> bool:
    # JavaScript writes 2.0 as 2.
    return isfinite(data) if type(data) is float else type(data) is int and data.bit_length() <= 53


def _choose(options: Sequence[tuple[Any, Any]], data: Any) -> Any:
    for spelling, value in options:
        if type(data) is type(spelling) and data == spelling:
            return value
    raise wrong_json_type(data, [repr(spelling) for spelling, _ in options])


def _literal_hook(annotation: Any) -> Hook:
    options = [(write(value), value) for value in get_args(annotation)]
    return lambda data, _: _choose(options, data)


def _union_hook(annotation: Any, converter: BaseConverter) -> Hook:
    members = members_of(annotation)
    # In ``Clue | Guess | None`` the tag picks the action, whose error is then the one to report.
    others = [member for member in members if not family_of(member)]
    relatives = [member for member in members if family_of(member)]
    if len(relatives) > 1 and family_of(family := reduce(or_, relatives)):
        members = (family, *others)
    return _either_hook(members, converter)


def _plain_types(members: Iterable[Any]) -> frozenset[type]:
    """The members whose data is already the value, unless an enum before them might claim it."""
    return _PLAIN.intersection(takewhile(lambda member: not is_a(member, Enum), members))


def _either_hook(members: Sequence[Any], converter: BaseConverter) -> Hook:
    plain = _plain_types(members)
    hooks = [(converter.get_structure_hook(member), member) for member in members]

    def read(data: Any, _: Any) -> Any:
        if type(data) in plain:
            return data
        errors = []
        for hook, member in hooks:
            try:
                return hook(data, member)
            except DecodeError as error:
                errors.append(error)
        # A member that got past the data's outermost type knows best what is wrong.
        for refusal in errors:
            if refusal.code != "wrong_json_type" or refusal.path != "$":
                raise refusal
        raise wrong_json_type(data, [str(refusal.params["expected"]) for refusal in errors])

    return read


def _array_hook(annotation: Any, converter: BaseConverter) -> Hook:
    cls, item = class_of(annotation), get_args(annotation)[0]
    hook, plain = converter.get_structure_hook(item), _plain_types(members_of(item))

    def read(data: Any, _: Any) -> Any:
        if not isinstance(data, (list, tuple)):
            raise wrong_json_type(data, ["array"])
        if plain.issuperset(map(type, data)):
            return cls(data)
        items: list[Any] = []
        try:
            for each in data:
                items.append(hook(each, item))
        except DecodeError as error:
            raise at(error, len(items)) from None
        return cls(items)

    return read


def _row_hook(annotation: Any, converter: BaseConverter) -> Hook:
    items = get_args(annotation)

    def read(data: Any, _: Any) -> Any:
        if not isinstance(data, (list, tuple)) or len(data) != len(items):
            raise wrong_json_type(data, [f"array of {len(items)}"])
        return tuple(read_at(data, place, item, converter) for place, item in enumerate(items))

    return read


def _mapping_hook(annotation: Any, converter: BaseConverter) -> Hook:
    item = get_args(annotation)[1]

    def read(data: Any, _: Any) -> Any:
        entries = {}
        for name in check_object(data):
            if type(name) is not str:
                raise wrong_json_type(name, ["a string as key"])
            entries[name] = read_at(data, name, item, converter)
        return FrozenDict(entries)

    return read


def _family_hook(catalog: Catalog, annotation: Any, converter: StrictConverter) -> Hook:
    find = class_finder(annotation, catalog)
    return lambda data, _: converter.record_reader(find(data))(data)


def _record_hook(annotation: Any, converter: StrictConverter) -> Hook:
    cls = class_of(annotation)
    return lambda data, _: converter.record_reader(cls)(check_object(data))


def _reader_for(catalog: Catalog, converter: BaseConverter, cls: type) -> Callable[[Any], Any]:
    read = _record_reader(cls, converter)
    # Nearly every save repeats these. An extension's constructor may do anything, so it must run.
    is_usual = cls in (Grid, *BUILT_IN.variants) or (
        cls is HouseRules and catalog.rules == BUILT_IN.rules
    )
    return recalling(read) if is_usual else read


def _record_reader(cls: type, converter: BaseConverter) -> Callable[[dict[str, Any]], Any]:
    fields = fields_of(cls)
    names = [*(field.name for field in fields), *tag_entry(cls)]
    required = set(names) - {field.name for field in fields if is_added(field)}
    # The other fields decide these, so the constructor does not take them.
    derived = [(field.name, field.type) for field in fields if not field.init]
    type_variables = {each.__name__: each for each in getattr(cls, "__parameters__", ())}
    read_fields: Hook = make_dict_structure_fn_from_attrs(
        fields, cls, converter, type_variables, _cattrs_use_linecache=False
    )

    def read(data: dict[str, Any]) -> Any:
        if data.keys() != required and not required <= data.keys() <= set(names):
            raise wrong_fields(data, names, required)
        try:
            value = read_fields(data, cls)
        except ClassValidationError as errors:
            error = first_error(errors)
            raise error from error.__cause__
        for name, annotation in derived:
            if name in data and read_at(data, name, annotation, converter) != getattr(value, name):
                raise inconsistent(name)
        return value

    return read


def read_at(data: Any, step: str | int, annotation: Any, converter: BaseConverter) -> Any:
    """Read one entry of an object or an array."""
    try:
        return converter.structure(data[step], annotation)
    except DecodeError as error:
        raise at(error, step) from None


def recalling(read: Callable[[Any], Any]) -> Callable[[Any], Any]:
    """The reader, with a bounded memory of data that has passed all of its checks."""
    known: dict[bytes, Any] = {}

    def recall(data: Any) -> Any:
        try:
            # Unlike ==, this tells 1 from True and 1.0, and refuses subclasses. It is never loaded.
            spelling = marshal.dumps(data)
        except ValueError:
            return read(data)
        if (value := known.get(spelling)) is None:
            value = read(data)
            if len(spelling) <= MAX_RECALLED_BYTES:
                if len(known) >= MAX_RECALLED:
                    known.clear()
                known[spelling] = value
        return value

    return recall
