"""Decoding errors and their paths. No message repeats a value, which may be a hidden card."""

import json
import re
from collections.abc import Callable, Collection, Iterable
from typing import Any, TypeVar, TypeVarTuple

from cattrs import ClassValidationError

from ..errors import CodenamesError, DecodeError, Filled
from .annotations import SCALARS

Arguments = TypeVarTuple("Arguments")
Result = TypeVar("Result")

_PLAIN_NAME = re.compile(r"[A-Za-z_]\w{0,39}", re.ASCII)


class RepeatedField(dict[str, Any]):
    """An object with a field given twice. The parser marks it, as only the reader knows where."""

    name: str


class TooDeep(BaseException):
    """Ends the reading of data that holds itself. cattrs catches an Exception, and reads on."""


def first_error(group: ClassValidationError) -> BaseException:
    """The error to report, of those that cattrs gathered while it read a class."""
    if any(isinstance(error, RecursionError) for error in group.exceptions):
        return TooDeep()
    in_fields, in_constructor = group.group_exceptions()
    if in_fields:
        error, note = in_fields[0]
        del error.__notes__  # the path says the same
        return at(error, note.name) if isinstance(error, DecodeError) else error
    (error,) = in_constructor
    if isinstance(error, CodenamesError):
        return as_decode_error(error)
    if isinstance(error, ValueError | TypeError):  # what attrs validators raise
        refusal = DecodeError("bad_value", "{name} refused these fields", name=group.cl.__name__)
        refusal.__cause__ = error
        return refusal
    return error


def at(error: DecodeError, *steps: str | int) -> DecodeError:
    """Put these steps before the error's path, as it passes up through what holds the bad value."""
    error.path = "$" + "".join(map(_spell, steps)) + error.path[1:]
    return error


def _spell(step: str | int) -> str:
    if isinstance(step, int):
        return f"[{step}]"
    return f".{step}" if _PLAIN_NAME.fullmatch(step) else f"[{json.dumps(step[:40])}]"


def as_decode_error(cause: CodenamesError) -> DecodeError:
    """The same code, params and message, for an error that was found in JSON."""
    return DecodeError(cause.code, Filled(cause.message), **cause.params)


def check_at(
    path: tuple[str, ...], check: Callable[[*Arguments], Result], *arguments: *Arguments
) -> Result:
    """Run one of the library's own checks, and blame the given path if it fails."""
    try:
        return check(*arguments)
    except CodenamesError as error:
        raise at(as_decode_error(error), *path) from None


def wrong_json_type(data: object, expected: Iterable[str]) -> DecodeError:
    names = {**SCALARS, list: "array", dict: "object"}
    return DecodeError(
        "wrong_json_type",
        "expected {expected}, not {got}",
        expected=" or ".join(expected),
        got=names.get(type(data), type(data).__name__),
    )


def missing_field(name: str) -> DecodeError:
    return at(DecodeError("missing_field", "the field {field!r} is missing", field=name), name)


def check_object(data: Any) -> dict[str, Any]:
    if type(data) is dict:
        return data
    if isinstance(data, RepeatedField):
        error = DecodeError("repeated_field", "the field {field!r} is given twice", field=data.name)
        raise at(error, data.name)
    if not isinstance(data, dict):
        raise wrong_json_type(data, ["object"])
    return data


def wrong_fields(data: dict[str, Any], known: list[str], required: Collection[str]) -> DecodeError:
    """The error for an object whose fields are not the known ones."""
    for name in data:
        if name not in known:
            error = DecodeError(
                "unknown_field",
                "there is no field {field!r} here; the fields are {fields!r}",
                field=name,
                fields=known,
            )
            return at(error, name if isinstance(name, str) else type(name).__name__)
    return missing_field(next(name for name in known if name in required and name not in data))
