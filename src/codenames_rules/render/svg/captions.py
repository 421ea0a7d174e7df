"""The lines above and below a grid: headings, the state of play and the legend."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from ..lettering import glyphs
from ..phrasebook import Phrasebook
from ..scene import Scene
from .cards import draw_token
from .fitting import length, line, wrapped
from .looks import Looks
from .markup import FAINT_INK, INK, labelled, moved

# Room to spare beside a text, in case the reader's font is wider than ours.
_SLACK = 1.1


class Piece(NamedTuple):
    """Markup that lies right of and below the origin."""

    markup: str
    width: float
    height: float


def flow(pieces: Iterable[Piece], room: float, gap: float, row_gap: float) -> Piece:
    """Lay pieces of one height from left to right, starting new rows as they fill up."""
    parts = []
    x = y = width = height = 0.0
    for piece in pieces:
        if x and x + piece.width > room:
            x, y = 0, height + row_gap
        parts.append(moved(x, y, piece.markup))
        width, height = max(width, x + piece.width), y + piece.height
        x += piece.width + gap
    return Piece("".join(parts), width, height)


def stack(pieces: Iterable[Piece], gap: float) -> Piece:
    """Lay pieces one below another."""
    return flow(pieces, 0, 1, gap)


def heading(text: str, size: float, room: float) -> Piece:
    return _text(text, 0, size / 2, size, room, INK)._replace(height=size)


def banner(sentences: str, room: float) -> Piece:
    """Sentences, wrapped between words."""
    lines = wrapped(sentences, 17, room / _SLACK)
    return stack((heading(text, 17, room) for text in lines), 6)


def fact_boxes(facts: Iterable[tuple[str, str]], phrasebook: Phrasebook, room: float) -> Piece:
    pieces = []
    for label, value in facts:
        above = _text(label.upper(), 0, 6, 11, room, FAINT_INK)
        below = _text(value, 0, 26, 17, room, INK)
        markup = labelled(phrasebook.labelled(label, value), above.markup, below.markup)
        pieces.append(Piece(markup, max(above.width, below.width), 36))
    return flow(pieces, room, 24, 12)


def legend_entries(
    identities: Sequence[str],
    tokens: Sequence[Scene.LegendEntry],
    looks: Looks,
    phrasebook: Phrasebook,
    room: float,
) -> Iterator[Piece]:
    entries = [(looks[name].tile(0, 0, 20), phrasebook.identity(name)) for name in identities]
    entries += [(moved(10, 10, draw_token(token.symbol)), token.label) for token in tokens]
    for symbol, name in entries:
        text = _text(name, 27, 10, 13, room - 27, FAINT_INK)
        yield Piece(symbol + text.markup, 27 + text.width, 20)


def legend(entries: Iterable[Piece], room: float) -> Piece:
    return flow(entries, room, 14, 8)


def _text(text: str, x: float, y: float, size: float, room: float, fill: str) -> Piece:
    """One line. It is squeezed to fit, and cut short if that would make it unreadable."""
    estimate = length(text, size)
    if (excess := estimate / room) > 1.6:
        letters = glyphs(text)
        text = "".join(letters[: int(len(letters) * 1.5 / excess)]) + "…"
    width = min(room, _SLACK * estimate)
    return Piece(line(text, x, y, size, width, fill=fill), width, size)
