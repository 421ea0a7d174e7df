"""Errors, each with a stable code, its params and an English message."""

import re
from collections.abc import Mapping
from numbers import Integral
from typing import Any, TypeAlias, TypeVar, cast

from .frozen_dict import FrozenDict

V = TypeVar("V")
Param: TypeAlias = str | int | bool | tuple[str, ...] | None

_PLACEHOLDER = re.compile(r"\{(\w+)(!r)?\}")
_MAX_SHOWN = 80


class Filled(str):
    """A message that is complete, so that any braces in it are a user's text."""


class CodenamesError(Exception):
    """The base of every error that the library raises for bad input.

    :param code: A stable name for the cause.
    :param message: A template, in which each ``{name}`` or ``{name!r}`` is filled in.
    :param params: The values for it.
    """

    code: str
    """A stable name for the cause, such as ``"card_covered"``."""
    message: str
    """What was wrong and what would be right, in English."""
    params: Mapping[str, Param]
    """The facts in the message, as plain JSON data, for saying it in another language."""

    def __init__(self, code: str, message: str, /, **params: object) -> None:
        self.code = code
        self.params = to_params(params)
        self.message = str(message) if isinstance(message, Filled) else fill(message, self.params)
        super().__init__(self.message)

    def __reduce__(self) -> tuple[Any, ...]:
        # The default would call __init__ with the message alone.
        return Exception.__new__, (type(self), *self.args), self.__dict__


class IllegalActionError(CodenamesError):
    """The game does not allow this action, from this seat, now."""


class SetupError(CodenamesError):
    """A variant, deck, key, board, seed or other argument cannot be used."""


class DecodeError(CodenamesError):
    """JSON, a word list or a typed clue cannot be read."""

    path: str = "$"
    """Where in the JSON the problem lies, such as ``$.moves[3].card``."""

    def __str__(self) -> str:
        return self.message if self.path == "$" else f"{self.path}: {self.message}"


def expect(value: object, kind: type | tuple[type, ...], name: str, expected: str) -> None:
    """Refuse an argument of the wrong type. A bool does not pass for an int."""
    if not isinstance(value, kind) or (isinstance(value, bool) and kind is not bool):
        raise wrong_type(value, name, expected)


def wrong_type(value: object, name: str, expected: str) -> SetupError:
    return SetupError(
        "wrong_type",
        "{name} must be {expected}, not {got}",
        name=name,
        expected=expected,
        got=kind_of(value),
    )


def inconsistent(path: str) -> DecodeError:
    """The error for a stored field, such as ``people[0].seat``, that the others rule out."""
    name = path.rpartition(".")[2]
    error = DecodeError("inconsistent", "{field} does not agree with the other fields", field=name)
    error.path = f"$.{path}"
    return error


def kind_of(value: object) -> str:
    """What a wrong argument is. A class given for one of its values is a common slip."""
    return f"the class {value.__name__}" if isinstance(value, type) else type(value).__name__


def to_int(value: V) -> V:
    """An integer of another library, such as NumPy, as an int. Anything else is left as it is."""
    is_foreign = not isinstance(value, int) and isinstance(value, Integral)
    return cast("V", int(cast("Integral", value))) if is_foreign else value


# Type checkers take a field's type from its converter, which therefore cannot be generic.
def to_count(count: int) -> int:
    return to_int(count)


def to_optional_count(count: int | None) -> int | None:
    return to_int(count)


def expect_between(value: int, low: int, high: int, name: str) -> int:
    """Return the argument as an int, if it is a whole number from ``low`` to ``high``."""
    value = to_int(value)
    expect(value, int, name, "a whole number")
    if not low <= value <= high:
        raise SetupError(
            "out_of_range",
            "{name} must be from {low} to {high}, not {value}",
            name=name,
            low=low,
            high=high,
            value=value,
        )
    return value


def expect_choice(value: object, choices: tuple[str, ...], name: str) -> None:
    """Refuse an argument that is none of the choices."""
    if not (isinstance(value, str) and value in choices):
        raise SetupError(
            "bad_choice",
            "{name} must be one of {choices!r}, not {value!r}",
            name=name,
            choices=choices,
            value=value,
        )


def to_params(values: Mapping[str, object]) -> Mapping[str, Param]:
    return FrozenDict({name: _to_param(value) for name, value in values.items()})


def _to_param(value: object, *, nested: bool = False) -> Param:
    """Make any value small and fit for JSON, since it may be the very input that was refused."""
    if isinstance(value, int):
        return value if value.bit_length() <= 53 else "a huge number"
    if isinstance(value, str | float):
        text = str(value)
        text = text if len(text) <= _MAX_SHOWN else text[:_MAX_SHOWN] + "…"
        return text.encode(errors="replace").decode()
    if isinstance(value, tuple | list) and not nested:
        return tuple(str(_to_param(item, nested=True)) for item in value[:_MAX_SHOWN])
    return None if value is None else type(value).__name__


def fill(message: str, params: Mapping[str, Param]) -> str:
    """Fill in the placeholders that name a param, leaving any other braces as they are."""

    def show(match: re.Match[str]) -> str:
        if match[1] not in params:
            return match[0]
        value = params[match[1]]
        items = value if isinstance(value, tuple) else (value,)
        return ", ".join(repr(item) if match[2] else _printable(str(item)) for item in items)

    return _PLACEHOLDER.sub(show, message)


def _printable(text: str) -> str:
    return "".join(char if char.isprintable() else ascii(char)[1:-1] for char in text)
