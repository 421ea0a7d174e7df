"""The strict cattrs converter. Every default hook is replaced, since those coerce their input."""

from enum import Enum
from functools import lru_cache
from pathlib import Path
from typing import Any, get_origin

from attrs import evolve
from cattrs import BaseConverter

from ..board.grid import Grid
from ..clues.house_rules import HouseRules
from ..engine.actions import Move
from ..engine.events import Event
from ..engine.game import Game
from ..engine.variant import Variant
from ..engine.view import View
from ..errors import CodenamesError, DecodeError
from .catalog import Catalog, tag_of, variants_for
from .paths import at, missing_field
from .reading import Lookup, Reader, class_finder, reader_for, remembering
from .saves import (
    FORMAT,
    Save,
    SavedMove,
    check_format,
    check_length,
    restore,
    saved_move_reader,
    to_move,
    write_game,
    write_move,
)
from .shapes import Family, Record, shape_of
from .views import check_view
from .writing import Writer, writer_for

# cattrs looks these up by class, before it asks any factory.
_PRESET = (str, bytes, int, float, Enum, Path)
_RECURRING = (Variant, HouseRules, Grid, Event)
# Stands for a view's fields, once its format and variant are known.
_VIEW_FIELDS: Any = type("ViewFields", (), {})


@lru_cache(maxsize=64)
def converter_for(catalog: Catalog) -> BaseConverter:
    converter = BaseConverter()

    @lru_cache(maxsize=512)
    def reader(annotation: Any) -> Reader:
        return _reader(annotation, catalog, reader)

    @lru_cache(maxsize=512)
    def writer(cls: Any) -> Writer:
        return _writer(cls, write)

    def write(value: Any) -> Any:
        return writer(value.__class__)(value)

    def structure(data: Any, annotation: Any) -> Any:
        return reader(annotation)(data)

    converter.register_structure_hook_func(lambda _: True, structure)
    converter.register_unstructure_hook_factory(lambda _: True, writer)
    for cls in _PRESET:
        converter.register_structure_hook(cls, structure)
        converter.register_unstructure_hook(cls, write)
    return converter


def _writer(cls: type, write: Writer) -> Writer:
    if cls is Game:
        return lambda game: write_game(game, write)
    if cls is Move:
        return lambda move: write_move(move, write)
    if issubclass(cls, CodenamesError):
        return lambda error: write(_error_fields(error))
    write_fields = writer_for(cls, write)
    return (lambda view: {"format": FORMAT, **write_fields(view)}) if cls is View else write_fields


def _error_fields(error: CodenamesError) -> dict[str, object]:
    fields: dict[str, object] = {"code": error.code, "message": error.message}
    extras = {name: getattr(error, name) for name in ("path", "verdict") if hasattr(error, name)}
    return fields | {"params": error.params} | extras


def _reader(annotation: Any, catalog: Catalog, lookup: Lookup) -> Reader:
    if (get_origin(annotation) or annotation) in (Game, View):
        return _versioned_reader(annotation, catalog)
    if annotation is SavedMove:
        return remembering(saved_move_reader(lookup))
    if annotation is Move:
        return lambda data: to_move(lookup(SavedMove)(data))
    shape = Record(View) if annotation is _VIEW_FIELDS else shape_of(annotation, catalog)
    read = reader_for(shape, lookup)
    return remembering(read) if annotation in _RECURRING else read


def _versioned_reader(annotation: Any, catalog: Catalog) -> Reader:
    """Read a game or a view with only its own variant's table, actions, events and state."""
    find_variant = class_finder(Family(Variant, catalog.variants))
    catalogs = {variant: evolve(catalog, variants=(variant,)) for variant in catalog.variants}
    admitted = variants_for(annotation, catalog)

    def read(data: Any) -> Any:
        check_format(data)
        if "variant" not in data:
            raise missing_field("variant")
        try:
            variant = find_variant(data["variant"])
            if variant not in admitted:
                raise DecodeError(
                    "wrong_variant",
                    "{variant} lacks the table that was asked for; these have it: {admitted}",
                    variant=tag_of(variant),
                    admitted=[cls.id for cls in admitted],
                )
        except DecodeError as error:
            raise at(error, "variant") from None
        converter = converter_for(catalogs[variant])
        if (get_origin(annotation) or annotation) is Game:
            check_length(data)
            return restore(converter.structure(data, Save))
        fields = {name: value for name, value in data.items() if name != "format"}
        return check_view(converter.structure(fields, _VIEW_FIELDS))

    return read
