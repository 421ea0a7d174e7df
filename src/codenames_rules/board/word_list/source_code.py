"""The one list of quoted strings in a file of source code, in any programming language."""

import json
import re

_STRING = "\0"  # a control character, so no list holds it
_MAX_OTHER_STRINGS = 3

_MAY_OPEN_LIST = re.compile(r"""[\[({]\s*+(?:u?["'“#]|/[/*])""")
# What is never closed is still consumed, so that no text is scanned twice.
_COMMENT_OR_STRING = re.compile(
    r'''(?:#|//).*+|(?s:/\*.*?(?:\*/|\Z)|""".*?(?:"""|\Z))'''
    r"""|(?<!\w)u?("(?:[^"\\\n]|\\.)*+"?|'(?:[^'\\\n]|\\.)*+'?|“[^”\n]*+”?)"""
)
_LIST = re.compile(r"[\[({]\s*+\0(?:\s*+,\s*+\0)*+[\s,]*+[\])}]")
_CELL_END = re.compile(r"[\n,;\t|]")
_LIKE_CARD = re.compile(r"[\w\0'. -]+")
_TO_JSON = {"\\'": "'", '"': '\\"'}


def quoted_list(text: str) -> list[object] | None:
    """The strings of the text's only list, or None if anything else in it may be a card."""
    if not _MAY_OPEN_LIST.search(text):
        return None
    strings = []

    def set_aside(match: re.Match[str]) -> str:
        if match[1]:
            strings.append(match[1])
        return _STRING if match[1] else ""

    before, *rest = _LIST.split(_COMMENT_OR_STRING.sub(set_aside, text))
    if len(rest) != 1:
        return None
    after = rest[0]
    listed = strings[before.count(_STRING) : len(strings) - after.count(_STRING)]
    others = len(strings) - len(listed)
    if others > min(_MAX_OTHER_STRINGS, len(listed) - 2) or _has_cards(before, after):
        return None
    try:
        return list(map(_unquoted, listed))
    except ValueError:
        return None


def _has_cards(before: str, after: str) -> bool:
    """A title and statements such as ``import os`` may stand above a list, but less below it."""
    above, below = _word_counts(before, slice(-1)), _word_counts(after, slice(1, None))
    return above.count(1) > 1 or any(count < 3 for count in below)


def _word_counts(text: str, apart_from_list: slice) -> list[int]:
    cells = map(str.strip, _CELL_END.split(text)[apart_from_list])
    return [len(cell.split()) for cell in cells if _LIKE_CARD.fullmatch(cell)]


def _unquoted(string: str) -> object:
    body = re.sub(r'\\.|"', lambda match: _TO_JSON.get(match[0], match[0]), string[1:-1])
    return json.loads(f'"{body}"', strict=False)
