"""Values as JSON, as plain data, and as schemas."""

from collections.abc import Callable, Iterable
from types import UnionType
from typing import TYPE_CHECKING, Any, TypeAlias, TypeVar, overload

import attrs
from cattrs import BaseConverter

from ..base.extension import is_built_in
from ..clues.number import Unlimited
from ..clues.rule import ClueRule
from ..engine.variant import Variant
from ..errors import CodenamesError, expect, wrong_type
from ..frozen_dict import FrozenDict
from .annotations import SCALARS, class_of, is_union, members_of, unaliased
from .catalog import BUILT_IN, catalog_with
from .converter import read
from .json_text import read_json, write_json
from .schema import schema_for
from .writing import write

if TYPE_CHECKING:
    from typing_extensions import TypeForm

V = TypeVar("V")
Extensions: TypeAlias = Iterable[type[Variant] | type[ClueRule]]
# mypy takes no abstract class, such as Variant, for a plain type[V]. A union needs TypeForm.
Class: TypeAlias = type[V] | Callable[..., V]


def to_dict(value: object) -> dict[str, Any]:
    """Turn a value into plain dicts, lists, strings and numbers, as a web framework wants it.

    >>> cr.to_dict(cr.Guess(3))
    {'type': 'guess', 'card': 3}

    :param value: One of the library's values, or an error to send as a reply.
    :returns: New data, which :func:`from_dict` reads. Errors are not read back.
    :raises SetupError: ``wrong_type`` for any other value, ``unsupported_type`` if a field has no
        JSON form, and ``missing_id`` or ``duplicate_id`` if an extension has no id of its own.
    """
    if not (attrs.has(type(value)) or isinstance(value, CodenamesError)):
        raise wrong_type(value, "value", "one of the library's values, such as a Game or a View")
    data: dict[str, Any] = write(value)
    return data


@overload
def from_dict(data: object, cls: Class[V], *, extensions: Extensions = ()) -> V: ...
@overload
def from_dict(data: object, cls: "TypeForm[V]", *, extensions: Extensions = ()) -> V: ...
def from_dict(data: object, cls: Any, *, extensions: Extensions = ()) -> Any:
    """Read a value from plain data. Nothing is coerced.

    >>> cr.from_dict({"type": "guess", "card": 3}, cr.Action)
    Guess(card=3)

    :param data: What :func:`to_dict` or a JSON parser gave.
    :param cls: The class to read, a base such as :class:`Action`, or a union.
        ``Game[DuetTable]`` and ``View[DuetTable]`` admit only the variants with that table.
    :param extensions: The classes of any custom variants and clue rules that the data may name.
    :returns: The value. A game is rebuilt by replaying its moves.
    :raises DecodeError: With a ``path``: ``wrong_json_type``, ``missing_field``,
        ``unknown_field``, ``unknown_type``, ``unknown_extension``, ``unknown_format``,
        ``wrong_variant``, ``inconsistent``, or the code with which a value or move was refused.
    :raises SetupError: ``wrong_type`` or ``unsupported_type`` if ``cls`` or an extension is not
        a class with a JSON form, and ``duplicate_id`` if two classes go by one name.
    """
    cls = _check_class(cls)
    return read(data, cls, catalog_with(extensions, cls))


def dumps(value: object) -> str:
    """Turn a value into JSON, with sorted keys and no spaces: equal values give equal text.

    >>> cr.dumps(cr.Guess(3))
    '{"card":3,"type":"guess"}'

    :param value: One of the library's values, or an error to send as a reply.
    :returns: The text, which :func:`loads` reads.
    :raises SetupError: ``unwritable`` for a number or key that JSON lacks, ``json_too_large``,
        and the codes of :func:`to_dict`.
    """
    return write_json(to_dict(value), type(value))


@overload
def loads(text: str | bytes, cls: Class[V], *, extensions: Extensions = ()) -> V: ...
@overload
def loads(text: str | bytes, cls: "TypeForm[V]", *, extensions: Extensions = ()) -> V: ...
def loads(text: str | bytes, cls: Any, *, extensions: Extensions = ()) -> Any:
    """Read a value from JSON. Nothing is coerced.

    >>> save = cr.dumps(cr.new_game(seed=1))
    >>> cr.loads(save, cr.Game[cr.ClassicTable]).table.phase
    'clue'

    :param text: JSON in any key order and spacing, with or without a byte order mark.
    :param cls: The class to read, as for :func:`from_dict`.
    :param extensions: The classes of any custom variants and clue rules that the text may name.
    :returns: The value.
    :raises DecodeError: ``not_text``, ``not_unicode``, ``not_json``, ``bad_json_number``,
        ``repeated_field``, ``json_too_large``, ``json_too_deep``, ``json_too_many_values``, and
        the codes of :func:`from_dict`.
    :raises SetupError: As :func:`from_dict` does.
    """
    cls = _check_class(cls)
    catalog = catalog_with(extensions, cls)
    return read(read_json(text, cls, custom=catalog is not BUILT_IN), cls, catalog)


def json_schema(cls: type | UnionType, *, extensions: Extensions = ()) -> dict[str, Any]:
    """Describe what :func:`dumps` writes for a class.

    >>> cr.json_schema(cr.DecodeError)["required"]
    ['code', 'message', 'params', 'path']

    :param cls: A class or union as for :func:`from_dict`, or a class of errors.
    :param extensions: The classes of any custom variants and clue rules to include.
    :returns: A JSON Schema (2020-12).
    :raises SetupError: ``wrong_type`` or ``unsupported_type`` if ``cls`` or an extension is not
        a class with a JSON form, and ``missing_table_type`` if a variant does not name its table.
    """
    cls = _check_class(cls)
    return schema_for(cls, catalog_with(extensions))


def configure_converter(converter: BaseConverter, extensions: Extensions = ()) -> None:
    """Teach your own cattrs converter to read and write the library's values.

    It treats them as :func:`from_dict` and :func:`to_dict` do, and all other types as before.

    >>> import cattrs
    >>> converter = cattrs.Converter()
    >>> cr.configure_converter(converter)
    >>> converter.structure([{"type": "stop"}], list[cr.Action])
    [Stop()]

    :param converter: Any cattrs converter, such as one from ``cattrs.preconf``.
    :param extensions: The classes of any custom variants and clue rules that data may name.
    :raises SetupError: ``wrong_type`` if an argument is not of these kinds, and
        ``missing_table_type`` if a variant does not name its table.
    """
    expect(converter, BaseConverter, "converter", "a cattrs converter")
    catalog = catalog_with(extensions)
    tables = catalog.tables()

    def is_value(annotation: Any) -> bool:
        bases = getattr(class_of(annotation), "__mro__", ())
        if annotation in tables:
            return attrs.has(class_of(annotation))
        return FrozenDict not in bases and any(map(is_built_in, bases))

    def is_ours(annotation: Any) -> bool:
        members = [member for member in members_of(annotation) if member not in SCALARS]
        return bool(members) and all(map(is_value, members))

    def structure(data: Any, annotation: Any) -> Any:
        return read(data, annotation, catalog)

    converter.register_structure_hook_func(is_ours, structure)
    converter.register_unstructure_hook_func(is_ours, write)
    # cattrs would take it for a str, before it asks any predicate.
    converter.register_structure_hook(Unlimited, structure)
    converter.register_unstructure_hook(Unlimited, write)


def _check_class(annotation: Any) -> Any:
    if isinstance(annotation, type):
        return annotation
    cls = unaliased(annotation)
    if not is_union(cls):
        expect(class_of(cls), type, "cls", "a class such as Game")
    return cls
