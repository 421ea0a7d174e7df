"""Word lists in JSON."""

import json
import re
from typing import Any

from ...errors import DecodeError
from .columns import ALL, no_such_column, several_columns
from .heading import names_words

_COMMENT_LINE = re.compile(r"^[ \t]*(#|//).*", re.MULTILINE)
# An array behind other text, as in ``words = ["a"]``, must not be split up as plain text.
_START = re.compile(r"""\s*+(?:[\[{]|[^\[,;]{1,200}\[\s*+["'])""")


def looks_like_json(text: str) -> bool:
    return bool(_START.match(_COMMENT_LINE.sub("", text)))


def json_cards(text: str, column: int | str | None) -> list[str]:
    """Read an array of words or of records, or an object that holds such arrays."""
    data = _parse(_COMMENT_LINE.sub("", text))
    if isinstance(data, list):
        return _cards(data, column)
    lists = {name: value for name, value in data.items() if isinstance(value, list)}
    chosen = _choose(list(lists), column)
    return [card for name in chosen for card in _cards(lists[name], None)]


def _parse(text: str) -> Any:
    try:
        # No number is a card, and a float has no limit on its digits.
        return json.loads(text, object_pairs_hook=_to_dict, parse_int=float)
    except json.JSONDecodeError as error:
        reason = f"{error.msg} at line {error.lineno}, column {error.colno}"
    except RecursionError:
        reason = "it is nested too deeply"
    raise _bad_json(reason)


def _to_dict(pairs: list[tuple[str, object]]) -> dict[str, object]:
    fields = dict(pairs)
    if len(fields) < len(pairs):
        raise _bad_json("an object has two fields of one name")
    return fields


def _bad_json(reason: str) -> DecodeError:
    return DecodeError(
        "bad_json_list",
        "the list looks like JSON, but cannot be read ({reason}); mend it, or pass separator="
        " if it is plain text",
        reason=reason,
    )


def _choose(names: list[str], column: int | str | None) -> list[str]:
    if column is None:
        if len(names) > 1:
            raise several_columns(names)
        return names
    if column in names:
        return [str(column)]
    if column == ALL:
        return names
    if isinstance(column, int) and column < len(names):
        return [names[column]]
    raise no_such_column(column, names)


def _cards(items: list[object], column: int | str | None) -> list[str]:
    if items and isinstance(items[0], dict):
        names = [name for name, value in items[0].items() if isinstance(value, str)]
        if column is None:
            names = list(filter(names_words, names)) or names
        chosen = _choose(names, column)
        return [_word(_field(item, name)) for item in items for name in chosen]
    _choose(["0"], column)
    return list(map(_word, items))


def _field(record: object, name: str) -> object:
    return record.get(name) if isinstance(record, dict) else None


def _word(value: object) -> str:
    if not isinstance(value, str):
        raise DecodeError(
            "entry_not_text",
            "each word in a JSON list must be a string in quotes, not {entry!r}",
            entry=value,
        )
    return " ".join(value.splitlines())
