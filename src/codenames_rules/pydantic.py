"""The library's values as fields of pydantic models, and as bodies and replies in FastAPI."""

import hashlib
import json
from collections.abc import Callable, Mapping
from contextlib import suppress
from copy import copy
from functools import wraps
from typing import Annotated, Any, get_args, get_origin

import attrs

try:
    from pydantic import GetCoreSchemaHandler, GetJsonSchemaHandler
    from pydantic_core import (
        CoreSchema,
        PydanticCustomError,
        SchemaSerializer,
        ValidationError,
        core_schema,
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
from .serialization.annotations import class_of, is_a, is_type_alias, is_union, members_of
from .serialization.catalog import Catalog, catalog_with, variants_for
from .serialization.converter import read
from .serialization.schema import Schema, schema_for
from .serialization.wire import Extensions
from .serialization.writing import write

__all__ = ["Wire"]


class Wire:
    """Make pydantic read, write and describe a value as the wire format does.

    >>> from typing import Annotated
    >>> from pydantic import TypeAdapter
    >>> from codenames_rules.pydantic import Wire
    >>> TypeAdapter(Annotated[cr.Action, Wire()]).validate_json('{"type": "stop"}')
    Stop()

    Nothing is coerced. A ``DecodeError`` becomes a validation error whose ``type`` is the code,
    with the ``path`` and ``params`` in its ``ctx``. In FastAPI, the parameter is the request body.
    ``include`` and ``exclude`` name the fields of the JSON.

    :param extensions: The classes of any custom variants and clue rules that data may name.
    :raises SetupError: ``wrong_type`` if an extension is not such a class.
    """

    def __init__(self, extensions: Extensions = ()) -> None:
        self._catalog = catalog_with(extensions)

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
        writing = _writing(lambda value, _: write(value))
        return core_schema.no_info_plain_validator_function(self.validate, serialization=writing)

    def __get_pydantic_json_schema__(self, _: CoreSchema, handler: GetJsonSchemaHandler) -> Schema:
        return _add_definitions(self.schema, handler)


def _is_value(cls: Any) -> bool:
    return attrs.has(cls) or is_a(cls, CodenamesError)


def _writing(to_data: Callable[[Any, Any], object]) -> core_schema.SerSchema:
    """The data goes back through pydantic, which applies ``include`` and ``exclude`` to it."""
    return core_schema.wrap_serializer_function_ser_schema(
        lambda value, handler, info: (
            value if (data := to_data(value, info)) is value else handler(data)
        ),
        schema=core_schema.any_schema(),
        info_arg=True,
    )


def _teach_classes(annotation: Any) -> None:
    """For a schema's defaults and ``serialize_as_any``, pydantic asks the class, not the field."""
    for member in members_of(annotation):
        cls = class_of(member)
        if cls in (tuple, frozenset, Mapping, FrozenDict):
            for item in get_args(member):
                _teach_classes(item)
        elif is_built_in(cls) or _is_value(cls):
            schema = core_schema.any_schema(serialization=_writing(_write_any))
            cls.__pydantic_serializer__ = SchemaSerializer(schema)
            cls.__get_pydantic_core_schema__ = classmethod(_instance_schema)


def _instance_schema(cls: type, *_: object) -> CoreSchema:
    return core_schema.is_instance_schema(cls)


def _write_any(value: object, info: Any) -> object:
    """In a field of type ``Any``, a dump to Python objects keeps the value as it is."""
    return write(value) if info.serialize_as_any or info.mode_is_json() else value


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


def _is_wired(annotation: Any) -> bool:
    if is_type_alias(annotation):
        return _is_wired(annotation.__value__)
    if get_origin(annotation) is Annotated or is_union(annotation):
        return any(isinstance(each, Wire) or _is_wired(each) for each in get_args(annotation))
    return is_built_in(annotation) and _is_value(annotation)  # which is then refused aloud


def _default_to_body() -> None:
    """FastAPI seeks a parameter in the query string unless its class is a model, and has no hook.

    Nor can ``Wire`` be a ``Body``: FastAPI sees none inside a union, and only the last of two.
    """
    from fastapi import params
    from fastapi.dependencies import utils

    analyze = utils.analyze_param

    @wraps(analyze)
    def analyze_wired(*, annotation: Any, value: Any, **others: Any) -> Any:
        if _is_wired(annotation):
            marks = (value, *get_args(getattr(annotation, "__value__", annotation)))
            if not any(isinstance(m, params.Body | params.Param | params.Depends) for m in marks):
                annotation = Annotated[annotation, params.Body()]
            elif isinstance(value, params.Body):  # FastAPI would drop the annotation's marks
                value = copy(value)
                value.metadata = [*value.metadata, *(m for m in marks if isinstance(m, Wire))]
        return analyze(annotation=annotation, value=value, **others)

    utils.analyze_param = analyze_wired


with suppress(ImportError):
    _default_to_body()
