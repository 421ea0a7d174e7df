"""JSON text to plain data and back, within the limits."""

import json
import re
from collections import Counter
from itertools import accumulate
from typing import Any, NoReturn

from ..base.limits import (
    MAX_DECK_JSON_BYTES,
    MAX_DECK_WORDS,
    MAX_JSON_BYTES,
    MAX_JSON_DEPTH,
    MAX_VIEW_JSON_BYTES,
)
from ..board.deck import Deck
from ..engine.game import Game
from ..engine.view import View
from ..errors import DecodeError, SetupError
from ..room.room import Room
from .annotations import class_of, members_of
from .paths import RepeatedField

# Parsing costs time and memory for each value, so the brackets and commas around them are
# counted first. The largest deck, game, room and view fit the first limit, all else the second.
MAX_JSON_PUNCTUATION = MAX_DECK_WORDS + 100
MAX_SMALL_JSON_PUNCTUATION = 100_000

# Skips strings and other values, and captures the brackets and commas that follow them.
_PUNCTUATION = re.compile(r'(?:[^][{},"]++|"(?:[^"\\]++|\\.)*+"?)*+([][{},]*+)', re.DOTALL)
_DEPTH_CHANGE = {"[": 1, "{": 1, ",": 0, "]": -1, "}": -1}


def write_json(data: object, cls: type) -> str:
    try:
        text = _ENCODER.encode(data)
    except (ValueError, TypeError):
        raise SetupError(
            "unwritable", "the value holds a number or a key that JSON cannot"
        ) from None
    if _is_over(text, limit := _max_bytes(cls)):
        raise SetupError("json_too_large", "JSON may take at most {limit} bytes", limit=limit)
    # UTF-8 cannot hold a lone surrogate, and Python's escape for one is also JSON's.
    return text if text.isascii() else text.encode(errors="backslashreplace").decode()


def read_json(text: object, cls: Any, *, custom: bool) -> Any:
    """Parse the text of a ``cls``. Only its size bounds what ``custom`` classes may hold."""
    if not isinstance(text, str | bytes | bytearray):
        raise DecodeError("not_text", "expected text or bytes, not {got}", got=type(text).__name__)
    if _is_over(text, limit := _max_bytes(cls)):
        raise DecodeError("json_too_large", "JSON may take at most {limit} bytes", limit=limit)
    text = (text if isinstance(text, str) else _decode(text)).removeprefix("\ufeff")
    if len(text) > MAX_SMALL_JSON_PUNCTUATION or text.count("[") + text.count("{") > MAX_JSON_DEPTH:
        if cls is Deck:
            limit = MAX_JSON_PUNCTUATION * (2 if '"ids"' in text else 1)
        _check_punctuation(text, cls, limit if custom or cls is Deck else _max_punctuation(cls))
    try:
        return _DECODER.decode(text)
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


def _max_bytes(cls: Any) -> int:
    if cls is Deck:
        return MAX_DECK_JSON_BYTES
    return MAX_VIEW_JSON_BYTES if class_of(cls) in (View, Room) else MAX_JSON_BYTES


def _max_punctuation(cls: Any) -> int:
    is_large = any(class_of(member) in (Deck, Game, Room, View) for member in members_of(cls))
    return MAX_JSON_PUNCTUATION if is_large else MAX_SMALL_JSON_PUNCTUATION


def _check_punctuation(text: str, cls: Any, limit: int) -> None:
    if len(text) <= limit and text.count("[") + text.count("{") <= MAX_JSON_DEPTH:
        return
    punctuation = "".join(_PUNCTUATION.split(text, maxsplit=limit + 1)[1::2])[: limit + 1]
    if MAX_JSON_DEPTH + 1 in accumulate(map(_DEPTH_CHANGE.__getitem__, punctuation)):
        raise too_deep()
    if len(punctuation) > limit and cls is Deck:
        raise DecodeError(
            "too_many_words",
            "{name} may hold at most {limit} entries",
            name="words",
            limit=MAX_DECK_WORDS,
        )
    if len(punctuation) > limit:
        raise DecodeError(
            "json_too_many_values",
            "this JSON may have at most {limit} brackets and commas",
            limit=limit,
        )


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
        return data.decode()
    except UnicodeDecodeError as error:
        raise DecodeError(
            "not_unicode",
            "the JSON is not UTF-8 at byte {byte}; save it as UTF-8, or pass it as text",
            byte=error.start,
        ) from None


def _to_object(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    data = dict(pairs)
    if len(data) == len(pairs):
        return data
    marked = RepeatedField(data)
    marked.name = Counter(name for name, _ in pairs).most_common(1)[0][0]
    return marked


def _refuse_number(_: str) -> NoReturn:
    raise DecodeError("bad_json_number", "the JSON holds NaN, Infinity or a huge number") from None


_DECODER = json.JSONDecoder(object_pairs_hook=_to_object, parse_constant=_refuse_number)
_ENCODER = json.JSONEncoder(
    ensure_ascii=False, check_circular=False, allow_nan=False, sort_keys=True, separators=(",", ":")
)
