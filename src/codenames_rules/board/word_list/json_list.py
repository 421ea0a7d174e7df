"""Word lists in JSON. An object is read as a tuple of its pairs, which is smaller than a dict."""

import json
import re
from collections.abc import Iterator

from ...errors import DecodeError
from .options import ALL
from .refusals import check_size
from .source_code import quoted_list
from .table import choose
from .terms import ListTerms

MAX_PATH_CHARS = 200

_COMMENT = r"[ \t]*+(?:#|//).*+"
_BRACKETED_CARD = r"""\[(?!["'{])[^]\[",\n]++\]\s*+[^\s;]"""  # or a box to tick, with more after it
# An array behind other text, as in ``words = ["a"]``, must not be split up as plain text.
_looks_like_json = re.compile(
    rf"""(?:\s*+{_COMMENT})*+\s*+(?:(?!{_BRACKETED_CARD})\[|\{{|[^\[,;]{{1,200}}\[\s*+["'])"""
).match


def _count_entries(text: str) -> int:
    """Roughly how many lists, records or values in one list there are, without parsing."""
    lists, quotes = text.count("["), text.count('"') - text.count('\\"')
    values = max(quotes // 2 - 2 * text.count(":"), text.count(",") - quotes)
    return max(lists, text.count("{", text.find("[") + 1), values // max(lists, 1))


def json_cards(text: str, column: int | str | None, terms: ListTerms) -> list[str] | None:
    """Read an array of words or of records, or an object that holds such arrays at any depth."""
    if not _looks_like_json(text):
        return _array_cards(listed, column, terms) if (listed := quoted_list(text)) else None
    check_size(_count_entries(text))
    data = _parse(text)
    if isinstance(data, list):
        return _array_cards(data, column, terms)
    paths = list(lists := dict(_lists(data, "")))
    if len(paths) == 1 and column not in (None, 0, ALL, *paths, *paths[0].split(".")):
        return _array_cards(lists[paths[0]], column, terms)  # it names a field of the records
    outer = [path for path in paths if "." not in path and path not in terms.notes]
    if column is None and len(outer) == 1 and outer[0] in terms.every:
        paths = outer
    chosen = (lists[paths[i]] for i in choose(dict(enumerate(paths)), column, terms))
    return [card for items in chosen for card in _array_cards(items, None, terms)]


def _parse(text: str) -> object:
    bare = re.sub(f"(?m)^{_COMMENT}", "", text) if "#" in text or "//" in text else text
    try:  # no number is a card, and a float has no limit on its digits
        return json.loads(bare, object_pairs_hook=tuple, parse_int=float)
    except json.JSONDecodeError as error:
        if listed := quoted_list(text):
            return listed
        raise _bad_json(f"{error.msg} at line {error.lineno}, column {error.colno}") from None
    except RecursionError:
        raise _bad_json("it is nested too deeply") from None


def _fields(value: object) -> dict[str, object]:
    pairs = value if isinstance(value, tuple) else ()
    if len(fields := dict(pairs)) < len(pairs):
        raise _bad_json("an object has two fields of one name")
    return fields


def _lists(data: object, path: str) -> Iterator[tuple[str, list[object]]]:
    for name, value in _fields(data).items():
        if isinstance(value, list) and value:
            yield path + name, value
        elif len(path + name) < MAX_PATH_CHARS:
            yield from _lists(value, f"{path}{name}.")


def _array_cards(items: list[object], column: int | str | None, terms: ListTerms) -> list[str]:
    if not (items and isinstance(items[0], tuple)):
        return [_word(item) for _ in choose({0: "0"}, column, terms) for item in items]
    keys = [key for key, value in _fields(items[0]).items() if isinstance(value, str | list)]
    chosen = choose(dict(enumerate(keys)), column, terms)
    values = (fields.get(keys[i]) for fields in map(_fields, items) for i in chosen)
    return [_word(x) for value in values for x in (value if isinstance(value, list) else [value])]


def _word(value: object) -> str:
    if isinstance(value, str):
        return " ".join(value.splitlines())
    entry = {} if isinstance(value, tuple) else value
    raise DecodeError("entry_not_text", "{entry!r} is no word; put each in quotes", entry=entry)


def _bad_json(reason: str) -> DecodeError:
    return DecodeError(
        "bad_json_list",
        "the list looks like JSON or code, but cannot be read ({reason}); correct it, keep only"
        " the cards, one on each line, or pass separator= if it is plain text",
        reason=reason,
    )
