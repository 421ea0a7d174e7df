"""The library's values as fields of pydantic models, and as bodies and replies in FastAPI."""

import hashlib
import json
from collections.abc import Mapping
from functools import partial
from typing import TYPE_CHECKING, Annotated, Any, cast, get_args, get_origin

import attrs

try:
    from pydantic import GetCoreSchemaHandler, GetJsonSchemaHandler, GetPydanticSchema
    from pydantic_core import (
        CoreSchema,
        PydanticCustomError,
        PydanticSerializationError,
        SchemaSerializer,
        ValidationError,
        core_schema,
        to_jsonable_python,
    )
except ImportError as error:
    raise ImportError(
        "codenames_rules.pydantic needs pydantic 2.7 or later: pip install --upgrade pydantic"
    ) from error

from .base.extension import is_built_in
from .engine.game import Game
from .engine.view import View
from .errors import CodenamesError, DecodeError
from .frozen_dict import FrozenDict
from .room.room import Room
from .serialization.annotations import class_of, is_a, members_of
from .serialization.catalog import Catalog, catalog_with, variants_for
from .serialization.converter import read
from .serialization.schema import Schema, schema_for
from .serialization.wire import Extensions
from .serialization.writing import write

__all__ = ["Wire"]


if TYPE_CHECKING:

    class _Marker:
        _attributes_set: dict[str, Any]

else:
    # FastAPI looks for a parameter in the query string, unless it is a model or is marked as Body.
    try:
        from fastapi.params import Body as _Marker
    except ImportError:
        from pydantic.fields import FieldInfo as _Marker


class Wire(_Marker):
    """Make pydantic read, write and describe a value as the wire format does.

    >>> from typing import Annotated
    >>> from pydantic import TypeAdapter
    >>> from codenames_rules.pydantic import Wire
    >>> TypeAdapter(Annotated[cr.Action, Wire()]).validate_json('{"type": "stop"}')
    Stop()

    Nothing is coerced. A ``DecodeError`` becomes a validation error whose ``type`` is the code,
    with the ``path`` and ``params`` in its ``ctx``. In FastAPI, the parameter is the request body.

    :param extensions: The classes of any custom variants and clue rules that data may name.
    :raises SetupError: ``wrong_type`` if an extension is not such a class.
    """

    def __init__(self, extensions: Extensions = ()) -> None:
        super().__init__()
        self._attributes_set.clear()  # or its blanks would undo a Field(...) that stands before it
        self._catalog = catalog_with(extensions)
        # On a model's own field, pydantic keeps the metadata and drops the marker.
        self.metadata = [GetPydanticSchema(self.__get_pydantic_core_schema__)]

    def __get_pydantic_core_schema__(self, cls: Any, handler: GetCoreSchemaHandler) -> CoreSchema:
        return handler.generate_schema(Annotated[Any, _Hooks(cls, self._catalog)])


class _Hooks:
    def __init__(self, cls: Any, catalog: Catalog) -> None:
        self.cls = cls
        self.catalog = catalog
        self.schema = schema_for(cls, catalog)  # refuses a class with no JSON form at once
        _teach_classes(cls)

    def validate(self, data: object) -> object:
        bases = type(data).__mro__ if _is_value(type(data)) else ()
        if any(class_of(cls) in bases for cls in members_of(self.cls)):
            if not self._has_other_table(data):
                return data
            data = write(data)  # reading it then says which table was wanted
        try:
            return read(data, self.cls, self.catalog)
        except DecodeError as error:
            raise _validation_error(error) from None

    def _has_other_table(self, value: Any) -> bool:
        if get_origin(self.cls) not in (Game, View, Room):
            return False
        value = value.game if isinstance(value, Room) else value
        return type(value.variant) not in variants_for(self.cls, self.catalog)

    def __get_pydantic_core_schema__(self, cls: Any, handler: GetCoreSchemaHandler) -> CoreSchema:
        return core_schema.no_info_plain_validator_function(
            self.validate, serialization=core_schema.plain_serializer_function_ser_schema(write)
        )

    def __get_pydantic_json_schema__(self, _: CoreSchema, handler: GetJsonSchemaHandler) -> Schema:
        # pydantic spells a default by its class alone, and has no hook for that but this method.
        generator = cast("Any", handler).generate_json_schema
        generator.encode_default = partial(_encode_default, generator)
        return _add_definitions(self.schema, handler)


def _is_value(cls: Any) -> bool:
    return attrs.has(cls) or is_a(cls, CodenamesError)


def _teach_classes(annotation: Any) -> None:
    """With ``serialize_as_any``, pydantic passes over the field and asks the value's class."""
    for member in members_of(annotation):
        cls = class_of(member)
        if cls in (tuple, frozenset, Mapping, FrozenDict):
            for item in get_args(member):
                _teach_classes(item)
        elif is_built_in(cls) or _is_value(cls):
            writing = core_schema.plain_serializer_function_ser_schema(_write_any, info_arg=True)
            cls.__pydantic_serializer__ = SchemaSerializer(
                core_schema.any_schema(serialization=writing)
            )


def _write_any(value: object, info: Any) -> object:
    """In a field of type ``Any``, a dump to Python objects keeps the value as it is."""
    return write(value) if info.serialize_as_any or info.mode_is_json() else value


def _encode_default(generator: Any, default: object) -> Any:
    try:
        return type(generator).encode_default(generator, default)
    except PydanticSerializationError:
        return to_jsonable_python(default)


def _validation_error(error: DecodeError) -> ValidationError:
    # The keys are filled in one after another, so the one that holds users' text comes last.
    context = {"path": error.path, "params": write(error.params), "message": str(error)}
    code: Any = error.code
    cause = PydanticCustomError(code, "{message}", context)
    # The input is left out: it may hold a key, or text and numbers that no reply can.
    return ValidationError.from_exception_data("Wire", [{"type": cause, "input": None}])


def _add_definitions(schema: Schema, handler: GetJsonSchemaHandler) -> Schema:
    """Move the schema's definitions among pydantic's, which merges those that are the same."""
    text = json.dumps(schema)
    digest = hashlib.sha256(text.encode()).hexdigest()

    def declare(name: str) -> Schema:
        ref = f"codenames_rules.{name}:{digest}"
        blank = core_schema.any_schema(ref=ref)
        pointer = core_schema.definition_reference_schema(ref)
        return handler(core_schema.definitions_schema(pointer, [blank]))

    links = {f"#/$defs/{name}": declare(name) for name in schema["$defs"]}
    root = json.loads(text, object_hook=lambda part: dict(links.get(part.get("$ref", ""), part)))
    del root["$schema"]
    for name, definition in root.pop("$defs").items():
        handler.resolve_ref_schema(links[f"#/$defs/{name}"]).update(definition)
    if "title" not in root:
        return dict(root)
    link = declare(root["title"])
    handler.resolve_ref_schema(link).update(root)
    return link
