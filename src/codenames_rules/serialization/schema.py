"""JSON Schema, derived from the same shapes that reading and writing use."""

import inspect
import re
from collections.abc import Callable
from typing import Any, TypeAlias, get_origin

from attrs import NOTHING, define, evolve, field

from ..engine.actions import Action, Move
from ..engine.game import Game
from ..engine.seat import Seat
from ..engine.view import View
from .catalog import Catalog, tag_field, tag_of, variants_for
from .saves import FORMAT, Save, SavedMove
from .shapes import (
    SCALARS,
    Array,
    Choice,
    Dictionary,
    Either,
    Family,
    Row,
    Scalar,
    fields_of,
    shape_of,
)

Schema: TypeAlias = dict[str, Any]


def schema_for(annotation: Any, catalog: Catalog) -> Schema:
    cls = get_origin(annotation) or annotation
    if cls in (Game, View):
        catalog = evolve(catalog, variants=variants_for(annotation, catalog))
    builder = _Builder(catalog)
    schema = builder.schema(Save if cls is Game else annotation)
    definitions = builder.definitions
    if "$ref" in schema:
        # Code generators want the root spelled out. Keep its definition only if it is recursive.
        reference, name = schema["$ref"], schema["$ref"].rpartition("/")[2]
        schema = (
            definitions[name] if repr(reference) in repr(definitions) else definitions.pop(name)
        )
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
        if annotation in (Move, SavedMove):
            moves = [self._move(cls, annotation is Move) for cls in self.catalog.family(Action)]
            return self._define(Move, "Move", lambda: _any_of(moves))
        match shape := shape_of(annotation, self.catalog):
            case Scalar(cls):
                return {"type": SCALARS[cls]}
            case Choice(options):
                return {"enum": [spelling for spelling, _ in options]}
            case Either(members):
                return _any_of([self.schema(member) for member in members])
            case Array(item):
                return {"type": "array", "items": self.schema(item)}
            case Row(items):
                row = {"prefixItems": [self.schema(item) for item in items]} if items else {}
                return {"type": "array", **row, "minItems": len(items), "maxItems": len(items)}
            case Dictionary(value):
                return {"type": "object", "additionalProperties": self.schema(value)}
            case Family(base, members) if not tag_of(base):
                return self._define(base, base.__name__, lambda: self._any_record(members))
            case Family(_, members):
                return self._any_record(members)
            case _:
                return self._record(shape.cls)

    def _any_record(self, members: tuple[type, ...]) -> Schema:
        return _any_of([self._record(cls) for cls in members])

    def _record(self, cls: type) -> Schema:
        return self._define(cls, "Game" if cls is Save else cls.__name__, lambda: self._object(cls))

    def _move(self, cls: type, needs_seat: bool) -> Schema:
        def build() -> Schema:
            schema = self._object(cls)
            schema["properties"] |= {"by": self.schema(Seat), "penalized": {"type": "boolean"}}
            schema["required"] += ["by"] if needs_seat else []
            return schema

        return self._define((Move, cls), f"{cls.__name__}Move", build)

    def _object(self, cls: type) -> Schema:
        properties: Schema = {"format": {"const": FORMAT}} if cls is View else {}
        if tag_of(cls):
            properties[tag_field(cls)] = {"const": tag_of(cls)}
        properties |= {field.name: self.schema(field.annotation) for field in fields_of(cls)}
        added = {field.name for field in fields_of(cls) if field.default is not NOTHING}
        summary = inspect.cleandoc(cls.__doc__ or "").partition("\n\n")[0]
        return {
            **({"description": _plain(summary)} if summary else {}),
            "type": "object",
            "properties": properties,
            "required": [name for name in properties if name not in added],
            "additionalProperties": False,
        }

    def _define(self, owner: object, name: str, build: Callable[[], Schema]) -> Schema:
        if owner not in self.names:
            while name in self.names.values():
                name += "_"
            self.names[owner] = name
            self.definitions[name] = {"title": name, **build()}
        return {"$ref": f"#/$defs/{self.names[owner]}"}


def _any_of(schemas: list[Schema]) -> Schema:
    if not schemas:
        return {"not": {}}
    return schemas[0] if len(schemas) == 1 else {"anyOf": schemas}


def _plain(docstring: str) -> str:
    return re.sub(r":\w+:|`", "", docstring).replace("\n", " ")
