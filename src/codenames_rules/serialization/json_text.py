"""JSON text to plain data and back, within the limits."""

import json
import re
from collections import Counter
from itertools import accumulate
from typing import Any, NoReturn

from ..errors import DecodeError, SetupError
from ..limits import MAX_JSON_DEPTH
from .paths import RepeatedField

_STRING = re.compile(r'"(?:[^"\\]++|\\.)*+"?', re.DOTALL)
_NOT_BRACKETS = re.compile(r"[^][{}]++")


def write_json(data: object, limit: int) -> str:
    try:
        text = _ENCODER.encode(data)
    except (ValueError, TypeError):
        raise SetupError(
            "unwritable", "the value holds a number or a key that JSON cannot"
        ) from None
    if _is_over(text, limit):
        raise SetupError("json_too_large", "JSON may take at most {limit} bytes", limit=limit)
    # UTF-8 cannot hold a lone surrogate, and Python's escape for one is also JSON's.
    return text if text.isascii() else text.encode(errors="backslashreplace").decode()


def read_json(text: object, limit: int) -> Any:
    if not isinstance(text, str | bytes | bytearray):
        raise DecodeError("not_text", "expected text or bytes, not {got}", got=type(text).__name__)
    if _is_over(text, limit):
        raise DecodeError("json_too_large", "JSON may take at most {limit} bytes", limit=limit)
    text = (text if isinstance(text, str) else _decode(text)).removeprefix("\ufeff")
    if text.count("[") + text.count("{") > MAX_JSON_DEPTH and _depth(text) > MAX_JSON_DEPTH:
        raise too_deep()
    try:
        return _parse(text)
    except json.JSONDecodeError as error:
        raise DecodeError(
            "not_json",
            "the JSON is broken or cut off at line {line}, column {column}: {problem}",
            line=error.lineno,
            column=error.colno,
            problem=error.msg.removesuffix(" at"),
        ) from None
    except ValueError:  # Python refuses to read thousands of digits
        _refuse_number("")


def _parse(text: str) -> Any:
    """Parse, looking for repeated fields only if there are more colons than fields."""
    sizes: list[int] = []

    def count_fields(data: dict[str, Any]) -> dict[str, Any]:
        sizes.append(len(data))
        return data

    data = json.loads(text, object_hook=count_fields, parse_constant=_refuse_number)
    return data if sum(sizes) == text.count(":") else json.loads(text, object_pairs_hook=_to_object)


def too_deep() -> DecodeError:
    return DecodeError(
        "json_too_deep", "JSON may be nested at most {limit} deep", limit=MAX_JSON_DEPTH
    )


def _is_over(text: str | bytes | bytearray, limit: int) -> bool:
    if isinstance(text, str) and limit // 4 < len(text) <= limit:
        text = text.encode(errors="replace")
    return len(text) > limit


def _decode(data: bytes | bytearray) -> str:
    try:
        return data.decode(json.detect_encoding(data))
    except UnicodeDecodeError as error:
        raise DecodeError(
            "not_unicode", "the JSON is not UTF-8 at byte {byte}", byte=error.start
        ) from None


def _depth(text: str) -> int:
    brackets = _NOT_BRACKETS.sub("", _STRING.sub("", text))
    return max(accumulate(1 if bracket in "[{" else -1 for bracket in brackets), default=0)


def _to_object(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    data = dict(pairs)
    if len(data) == len(pairs):
        return data
    marked = RepeatedField(data)
    marked.name = Counter(name for name, _ in pairs).most_common(1)[0][0]
    return marked


def _refuse_number(_: str) -> NoReturn:
    raise DecodeError("bad_json_number", "the JSON holds NaN, Infinity or a huge number") from None


_ENCODER = json.JSONEncoder(
    ensure_ascii=False, check_circular=False, allow_nan=False, sort_keys=True, separators=(",", ":")
)
