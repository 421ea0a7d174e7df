"""JSON Schema, derived from the same annotations that reading goes by."""

import inspect
import re
from collections.abc import Callable, Iterable
from enum import Enum, Flag
from typing import Any, TypeAlias, get_args

from attrs import define, evolve, field

from ..base.growth import is_added
from ..board.deck import Deck
from ..clues.verdict import Verdict
from ..engine.actions import Action, Move
from ..engine.game import Game
from ..engine.judging import InvalidClueError
from ..engine.seat import Seat
from ..engine.variant import T
from ..engine.view import View
from ..errors import CodenamesError, DecodeError, Param
from ..room.room import Room
from . import annotations
from .annotations import SCALARS, class_of, fields_of, is_a, unaliased, unsupported
from .catalog import Catalog, family_of, tag_entry, tag_of, variants_for
from .save_format import FORMAT, Save, SavedDeck, SavedMove, SavedRoom
from .writing import write

Schema: TypeAlias = dict[str, Any]

_SAVED_AS: dict[type, type] = {Deck: SavedDeck, Game: Save, Room: SavedRoom}


def schema_for(annotation: Any, catalog: Catalog) -> Schema:
    if class_of(annotation) in (Game, View, Room):
        catalog = evolve(catalog, variants=variants_for(annotation, catalog))
    builder = _Builder(catalog)
    schema = builder.schema(annotation)
    definitions = builder.definitions
    if "$ref" in schema:
        # Code generators want the root spelled out. Keep its definition only if it is recursive.
        reference, name = schema["$ref"], schema["$ref"].rpartition("/")[2]
        is_recursive = repr(reference) in repr(definitions)
        schema = definitions[name] if is_recursive else definitions.pop(name)
    return {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        **schema,
        "$defs": dict(sorted(definitions.items())),
    }


@define
class _Builder:
    catalog: Catalog
    definitions: dict[str, Schema] = field(factory=dict)
    names: dict[object, str] = field(factory=dict)

    def schema(self, annotation: Any) -> Schema:
        cls, args, meaning = class_of(annotation), get_args(annotation), unaliased(annotation)
        if annotation is T:
            return _any_of(map(self.schema, self.catalog.tables()))
        if annotations.is_type_alias(annotation):  # it may hold itself, so it needs a name
            return self._define(annotation, cls.__name__, lambda: self.schema(meaning))
        if meaning is not annotation:
            return self.schema(meaning)
        if annotations.is_literal(annotation):
            return {"enum": list(map(write, args))}
        if annotations.is_union(annotation):
            return _any_of(map(self.schema, args))
        if annotations.is_array(annotation):
            return {"type": "array", "items": self.schema(args[0])}
        if annotations.is_row(annotation):
            row = {"prefixItems": list(map(self.schema, args))} if args else {}
            return {"type": "array", **row, "minItems": len(args), "maxItems": len(args)}
        if annotations.is_mapping(annotation):
            return {"type": "object", "additionalProperties": self.schema(args[1])}
        if not isinstance(cls, type):
            raise unsupported(annotation)
        if cls in SCALARS:
            return {"type": SCALARS[cls]}
        if is_a(cls, Flag):
            return {"type": "integer", "minimum": 0}
        if issubclass(cls, Enum):
            return {"enum": list(map(write, cls))}
        return self._class(cls, annotation)

    def _class(self, cls: type, annotation: Any) -> Schema:
        if cls in (Move, SavedMove):
            moves = [self._move(kind, cls is Move) for kind in self.catalog.family(Action)]
            return self._define(Move, "Move", lambda: _any_of(moves))
        if issubclass(cls, CodenamesError):
            return self._define(cls, cls.__name__, lambda: self._error(cls))
        if family_of(cls):
            members = map(self._record, self.catalog.family(cls))
            if tag_of(cls):
                return _any_of(members)
            return self._define(cls, cls.__name__, lambda: _any_of(members))
        if not annotations.is_record(cls):
            raise unsupported(annotation)
        return self._record(cls)

    def _record(self, cls: type) -> Schema:
        return self._define(cls, cls.__name__, lambda: self._fields(_SAVED_AS.get(cls, cls)))

    def _move(self, cls: type, needs_seat: bool) -> Schema:
        def build() -> Schema:
            schema = self._fields(cls)
            schema["properties"] |= {"by": self.schema(Seat), "penalized": {"type": "boolean"}}
            schema["required"] += ["by"] if needs_seat else []
            return schema

        return self._define((Move, cls), f"{cls.__name__}Move", build)

    def _fields(self, cls: type) -> Schema:
        constants = {"format": FORMAT} if cls is View else tag_entry(cls)
        fields = fields_of(cls)
        properties = {name: {"const": value} for name, value in constants.items()}
        properties |= {field.name: self.schema(field.type) for field in fields}
        return _object(cls, properties, [field.name for field in fields if is_added(field)])

    def _error(self, cls: type) -> Schema:
        params = {"type": "object", "additionalProperties": self.schema(Param)}
        properties = {"code": self.schema(str), "message": self.schema(str), "params": params}
        optional = []
        for owner, name, kind in (DecodeError, "path", str), (InvalidClueError, "verdict", Verdict):
            if issubclass(cls, owner) or issubclass(owner, cls):
                properties[name] = self.schema(kind)
            if not issubclass(cls, owner):
                optional.append(name)
        return _object(cls, properties, optional)

    def _define(self, owner: object, name: str, build: Callable[[], Schema]) -> Schema:
        if owner not in self.names:
            while name in self.names.values():
                name += "_"
            self.names[owner] = name
            self.definitions[name] = {"title": name, **build()}
        return {"$ref": f"#/$defs/{self.names[owner]}"}


def _object(cls: type, properties: Schema, optional: list[str]) -> Schema:
    summary = inspect.cleandoc(cls.__doc__ or "").partition("\n\n")[0]
    return {
        **({"description": _plain(summary)} if summary else {}),
        "type": "object",
        "properties": properties,
        "required": [name for name in properties if name not in optional],
        "additionalProperties": False,
    }


def _any_of(members: Iterable[Schema]) -> Schema:
    schemas = list(members)
    if not schemas:
        return {"not": {}}
    return schemas[0] if len(schemas) == 1 else {"anyOf": schemas}


def _plain(docstring: str) -> str:
    return re.sub(r":\w+:|`", "", docstring).replace("\n", " ")
