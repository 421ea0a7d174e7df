"""Keeping text in order where left-to-right and right-to-left scripts meet.

Text that runs against its line is isolated, so that it has no effect on what stands around it.
"""

from collections.abc import Iterable, Iterator
from typing import Literal, TypeAlias
from unicodedata import bidirectional

Direction: TypeAlias = Literal["ltr", "rtl"]

_OPEN, _CLOSE = "\N{FIRST STRONG ISOLATE}", "\N{POP DIRECTIONAL ISOLATE}"
_MARK = "\N{LEFT-TO-RIGHT MARK}"
_DIRECTIONS: dict[str, Direction] = {"L": "ltr", "R": "rtl", "AL": "rtl"}


def has_right_to_left(text: str) -> bool:
    """Whether any of the text would reorder left-to-right text beside it."""
    return not text.isascii() and any(bidirectional(char) in ("R", "AL", "AN") for char in text)


def direction_of(text: str, otherwise: Direction = "ltr") -> Direction:
    """The direction of the first letter that is not isolated."""
    return next(_directions(text), otherwise)


def _directions(text: str) -> Iterator[Direction]:
    depth = 0
    for char in text:
        depth += (char == _OPEN) - (char == _CLOSE)
        if not depth and (direction := _DIRECTIONS.get(bidirectional(char))):
            yield direction


def isolated(text: str) -> str:
    return f"{_OPEN}{text}{_CLOSE}"


def within(direction: Direction, text: str) -> str:
    """The text, ready to stand in a line of this direction."""
    if direction == "ltr" and text.isascii():
        return text
    return isolated(text) if any(other != direction for other in _directions(text)) else text


def fenced(text: str) -> str:
    """Keep right-to-left text in its cell of a row, also in a terminal that knows no isolates."""
    return f"{_MARK}{text}{_MARK}" if has_right_to_left(text) else text


def forced(direction: Direction, text: str) -> str:
    """The text, ordered in this direction even where lines run from the left."""
    is_one_run = all(bidirectional(char) in ("R", "AL", "NSM", "WS") for char in text)
    return text if direction == "ltr" or is_one_run else f"\N{RIGHT-TO-LEFT ISOLATE}{text}{_CLOSE}"


def balanced(lines: Iterable[str]) -> Iterator[str]:
    """The lines of a broken text, with each isolate that a break has cut closed and reopened."""
    depth = 0
    for line in lines:
        reopened = _OPEN * depth + line
        depth = reopened.count(_OPEN) - reopened.count(_CLOSE)
        yield reopened + _CLOSE * depth
