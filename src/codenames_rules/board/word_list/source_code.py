"""The one list of quoted strings in a file of source code, in any programming language."""

import json
import re

from ...errors import DecodeError
from .rows import SAMPLE_CHARS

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
STATEMENT = re.compile(
    r"""[\w\]>] ?(?::?=|<-|=>) ?(?:["'`(\[{]|[\w.!]++[(\[]|new )|=.{0,9}\[$"""  # an assignment
    r"""|[\w)]\(["'`\[]|[\w):] ?[({]$|\w \{ """  # a call, or a block
    r"|^\s*+(?:export default|(?:def|func|fn|function) \w++\(|print\(|from [\w.]++ import |#!/)"
    r"|^\s*+(?:const|let|var|import|package) .*[=;]|^(?:INSERT INTO|CREATE TABLE|SELECT) [a-z*]"
)
_TO_JSON = {"\\'": "'", '"': '\\"'}


def quoted_list(text: str) -> list[object] | None:
    """The strings of the text's only list, or None if anything else in it may be a card."""
    if not _MAY_OPEN_LIST.search(text):
        return None
    strings = list(filter(None, _COMMENT_OR_STRING.findall(text)))
    bare = _COMMENT_OR_STRING.sub(lambda match: _STRING if match[1] else "", text)
    before, *rest = _LIST.split(bare)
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


def check_not_code(text: str) -> None:
    for number, line in enumerate(text[:SAMPLE_CHARS].split("\n"), 1):
        # The other cells of a table may hold anything.
        if STATEMENT.search(re.split(r'(?<=\w)[,;\t]|^\s*"', line)[0]):
            raise DecodeError(
                "not_a_word_list",
                "{entry!r} (line {line_number}) looks like source code; keep only the cards, one on"
                " each line, or one list of quoted strings such as ['cat', 'dog']",
                entry=line.strip(),
                line_number=number,
            )


def _has_cards(before: str, after: str) -> bool:
    """A title and statements such as ``import os`` may stand above a list, but less below it."""
    above, below = (
        [len(cell.split()) for cell in cells if _LIKE_CARD.fullmatch(cell.strip())]
        for cells in (_CELL_END.split(before)[:-1], _CELL_END.split(after)[1:])
    )
    return above.count(1) > 1 or any(count < 3 for count in below)


def _unquoted(string: str) -> object:
    body = re.sub(r'\\.|"', lambda match: _TO_JSON.get(match[0], match[0]), string[1:-1])
    return json.loads(f'"{body}"', strict=False)
