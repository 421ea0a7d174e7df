"""Strict hooks that turn plain data into values. Nothing is coerced."""

import marshal
from collections.abc import Callable, Sequence
from functools import cache, lru_cache
from math import isfinite
from types import NoneType, UnionType
from typing import Any, TypeAlias, get_args

from attrs import NOTHING

from ..errors import CodenamesError, DecodeError
from ..frozen_dict import FrozenDict
from .catalog import duplicate_id, tag_field, tag_of
from .paths import (
    as_decode_error,
    at,
    check_object,
    missing_field,
    wrong_fields,
    wrong_json_type,
)
from .shapes import (
    SCALARS,
    Array,
    Choice,
    Dictionary,
    Either,
    Family,
    Row,
    Scalar,
    Shape,
    fields_of,
)

Reader: TypeAlias = Callable[[Any], Any]
Lookup: TypeAlias = Callable[[Any], Reader]

_MOST_REMEMBERED_BYTES = 500


def reader_for(shape: Shape, lookup: Lookup) -> Reader:
    """The reader for a shape, where ``lookup`` gives the reader for an annotation inside it."""
    match shape:
        case Scalar(cls):
            return _read_float if cls is float else _scalar_reader(cls)
        case Choice(options):
            return _choice_reader(options)
        case Either(members):
            return _either_reader([lookup(member) for member in members])
        case Array(item, cls):
            return _array_reader(item, lookup(item), cls)
        case Row(items):
            return _row_reader([lookup(item) for item in items])
        case Dictionary(value):
            return _dictionary_reader(lookup(value))
        case Family():
            return _family_reader(shape, lookup)
        case _:
            return _record_reader(shape.cls, lookup)


def remembering(read: Reader) -> Reader:
    """The same reader, sharing the small values that recur from one save to the next."""
    recall = lru_cache(maxsize=512)(lambda key: read(marshal.loads(key)))

    def read_or_recall(data: Any) -> Any:
        try:
            key = marshal.dumps(data, 2)  # unlike ==, this tells 1 from 1.0 and True
        except ValueError:  # not quite plain data
            return read(data)
        return recall(key) if len(key) <= _MOST_REMEMBERED_BYTES else read(data)

    return read_or_recall


def class_finder(family: Family) -> Callable[[Any], type]:
    """A function from tagged data to the member of the family that it names."""
    field = tag_field(family.base)
    members: dict[str | None, list[type]] = {}
    for cls in family.members:
        members.setdefault(tag_of(cls), []).append(cls)

    def find(data: Any) -> type:
        if field not in check_object(data):
            raise missing_field(field)
        if type(tag := data[field]) is not str:
            raise at(wrong_json_type(tag, ["string"]), field)
        if tag not in members:
            raise at(_unknown_tag(field, tag, list(members)), field)
        if len(members[tag]) > 1:
            raise duplicate_id(tag)
        return members[tag][0]

    return find


def _unknown_tag(field: str, tag: str, known: list[str | None]) -> DecodeError:
    if field == "id":
        return DecodeError(
            "unknown_extension",
            "{id!r} is not known here; pass its class in extensions=",
            id=tag,
        )
    return DecodeError(
        "unknown_type",
        "the type {type!r} is not one of {known!r}; pass any variant that adds it in extensions=",
        type=tag,
        known=known,
    )


def _scalar_reader(cls: type) -> Reader:
    def read(data: Any) -> Any:
        if type(data) is not cls:
            raise wrong_json_type(data, [SCALARS[cls]])
        return data

    return read


def _read_float(data: Any) -> float:
    # JavaScript writes 2.0 as 2.
    if (type(data) is float and isfinite(data)) or (type(data) is int and data.bit_length() <= 53):
        return float(data)
    raise wrong_json_type(data, ["number"])


def _choice_reader(options: Sequence[tuple[Any, Any]]) -> Reader:
    def read(data: Any) -> Any:
        for spelling, value in options:
            if type(data) is type(spelling) and data == spelling:
                return value
        raise wrong_json_type(data, [repr(spelling) for spelling, _ in options])

    return read


def _plain_types(annotation: Any) -> frozenset[type]:
    """The types of data that are already the value, and so need no reader."""
    members = get_args(annotation) if isinstance(annotation, UnionType) else (annotation,)
    return frozenset(member for member in members if member in (NoneType, bool, int, str))


def _either_reader(readers: Sequence[Reader]) -> Reader:
    def read(data: Any) -> Any:
        errors = []
        for reader in readers:
            try:
                return reader(data)
            except DecodeError as error:
                errors.append(error)
        # A member that got past the data's outermost type knows best what is wrong.
        for fault in errors:
            if fault.code != "wrong_json_type" or fault.path != "$":
                raise fault
        raise wrong_json_type(data, [str(fault.params["expected"]) for fault in errors])

    return read


def _read_items(readers: Sequence[Reader], data: Sequence[Any]) -> list[Any]:
    items: list[Any] = []
    try:
        for reader, item in zip(readers, data, strict=True):
            items.append(reader(item))
    except DecodeError as error:
        raise at(error, len(items)) from None
    return items


def _array_reader(item: Any, read_item: Reader, cls: Callable[[Any], Any]) -> Reader:
    def read(data: Any) -> Any:
        if not isinstance(data, list | tuple):
            raise wrong_json_type(data, ["array"])
        if item is str and set(map(type, data)) == {str}:
            return cls(data)
        return cls(_read_items([read_item] * len(data), data))

    return read


def _row_reader(readers: Sequence[Reader]) -> Reader:
    def read(data: Any) -> Any:
        if not isinstance(data, list | tuple) or len(data) != len(readers):
            raise wrong_json_type(data, [f"array of {len(readers)}"])
        return tuple(_read_items(readers, data))

    return read


def _dictionary_reader(read_value: Reader) -> Reader:
    def read(data: Any) -> Any:
        entries = {}
        for name, value in check_object(data).items():
            if type(name) is not str:
                raise wrong_json_type(name, ["a string as key"])
            try:
                entries[name] = read_value(value)
            except DecodeError as error:
                raise at(error, name) from None
        return FrozenDict(entries)

    return read


def _family_reader(family: Family, lookup: Lookup) -> Reader:
    find = class_finder(family)
    readers = {cls: _record_reader(cls, lookup) for cls in family.members}
    return lambda data: readers[find(data)](data)


def _record_reader(cls: type, lookup: Lookup) -> Reader:
    fields = fields_of(cls)
    names = [field.name for field in fields] + ([tag_field(cls)] if tag_of(cls) else [])
    name_set = frozenset(names)
    required = name_set - {field.name for field in fields if field.default is not NOTHING}
    derived = [field.name for field in fields if field.argument is None]

    @cache  # on first use, as a class may hold values of its own kind
    def readers() -> list[tuple[str, str, frozenset[type], Reader]]:
        return [
            (f.name, f.argument or f.name, _plain_types(f.annotation), lookup(f.annotation))
            for f in fields
        ]

    def read(data: Any) -> Any:
        if check_object(data).keys() - name_set or required - data.keys():
            raise wrong_fields({**dict.fromkeys(name_set - required), **data}, names)
        arguments = {}
        for name, argument, plain, reader in readers():
            if name not in data:
                continue
            value = data[name]
            try:
                arguments[argument] = value if type(value) in plain else reader(value)
            except DecodeError as error:
                raise at(error, name) from None
        return _build(cls, arguments, derived)

    return read


def _build(cls: type, arguments: dict[str, Any], derived: list[str]) -> Any:
    claims = [(name, arguments.pop(name)) for name in derived] if derived else ()
    try:
        value = cls(**arguments)
    except CodenamesError as error:
        raise as_decode_error(error) from None
    except (ValueError, TypeError) as error:  # what attrs validators raise
        raise DecodeError("bad_value", "{name} refused these fields", name=cls.__name__) from error
    for name, claim in claims:
        if getattr(value, name) != claim:
            raise at(inconsistent(name), name)
    return value


def inconsistent(name: str) -> DecodeError:
    return DecodeError("inconsistent", "{field} does not agree with the other fields", field=name)
