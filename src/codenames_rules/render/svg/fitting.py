"""Setting text so that it fits, without knowing which font the reader has."""

import re
from collections.abc import Iterable
from itertools import chain
from unicodedata import bidirectional, category, normalize

from ..direction import Direction, balanced, direction_of, forced
from ..lettering import glyphs, unbroken, width
from .markup import Value, element, escape

LEADING = 1.2
_SMALLEST = 9
# Below this size, a word is easier to read broken over lines than made smaller still.
_SMALLEST_UNBROKEN = 11

# Rough widths in ems, of a bold sans-serif.
_EMS = {
    char: ems
    for chars, ems in [
        (" ijlI.,:;'!|/", 0.3),
        ('frt()[]-"', 0.38),
        ("acekszvxyJ0123456789", 0.56),
        ("EFLPSTVXYZ", 0.66),
        ("mwMЖМФЫЮжмфшщыю", 0.88),
        ("WÆŒШЩ@%…—", 1.0),
    ]
    for char in chars
}


def length(text: str, size: float) -> float:
    """About how long the text is at this font size."""
    return size * sum(map(_ems, glyphs(text)))


def _ems(glyph: str) -> float:
    if glyph in _EMS:
        return _EMS[glyph]
    base = normalize("NFD", glyph)[0]
    if base in _EMS and width(glyph) == 1:
        return _EMS[base]
    if base.isupper() or base.islower():
        return max(0.75 if base.isupper() else 0.61, 0.5 * width(glyph))
    if width(glyph) == 2:
        return 1.25 if category(base)[0] in "SN" else 1.0
    return (0.56 if bidirectional(base) == "AL" else 0.62) * width(glyph)


def line(
    text: str,
    x: float,
    y: float,
    size: float,
    room: float,
    runs: Direction | None = None,
    /,
    **attributes: Value,
) -> str:
    """One line, centred on ``y``. If it may be too long, the renderer is told its length."""
    estimate = length(text, size)
    tight = estimate > 0.8 * room
    return element(
        "text",
        escape(forced(runs or direction_of(text), text)),  # some renderers ignore `direction`
        x=x,
        y=y + 0.35 * size,
        font_size=size,
        textLength=min(estimate, room) if tight else None,
        lengthAdjust="spacingAndGlyphs" if tight else None,
        **attributes,
    )


def block(text: str, x: float, y: float, size: int, room: float, height: float) -> str:
    """Text centred on a point, as large as fits in ``room`` by ``height``, up to ``size``."""
    size, lines = _fit(text, size, room, height)
    top = y - (len(lines) - 1) * size * LEADING / 2
    runs = direction_of(text)
    style = {"text_anchor": "middle", "direction": "rtl" if runs == "rtl" else None}
    return "".join(
        line(part, x, top + n * size * LEADING, size, room, runs, **style)
        for n, part in enumerate(lines)
    )


def wrapped(text: str, size: float, room: float) -> list[str]:
    """Sentences in lines."""
    return list(balanced(_wrap(_measured(unbroken(text)), room / size)))


def _fit(text: str, largest: int, room: float, height: float) -> tuple[int, list[str]]:
    """Shrink and wrap between words, then break inside words, then leave out the middle."""
    words = _measured(re.split("(?<= )", text))
    widest = max(ems for _, ems in words)
    for size in range(largest, _SMALLEST_UNBROKEN - 1, -1):
        if widest * size <= room:
            lines = _wrap(words, room / size)
            if len(lines) * size * LEADING <= height:
                return size, lines
    pieces = ([each] if length(each, largest) <= room else glyphs(each) for each in unbroken(text))
    letters = _measured(chain.from_iterable(pieces))
    for size in range(largest - 4, _SMALLEST - 1, -1):
        lines = _wrap(letters, room / size)
        if len(lines) * size * LEADING <= height:
            return size, lines
    # The end of a picture's URL is what tells it from the others.
    ending = _wrap(letters[::-1], room / _SMALLEST - 1)[0]
    last = "".join(glyphs(text)[-len(glyphs(ending)) :])
    return _SMALLEST, [*lines[: int(height / _SMALLEST / LEADING) - 1], "…" + last]


def _measured(pieces: Iterable[str]) -> list[tuple[str, float]]:
    return [(piece, length(piece, 1)) for piece in pieces]


def _wrap(pieces: list[tuple[str, float]], room: float) -> list[str]:
    lines, used = [""], 0.0
    for piece, ems in pieces:
        if used and used + ems > room:
            lines.append("")
            used = 0
        lines[-1] += piece
        used += ems
    return [text.strip() for text in lines]
