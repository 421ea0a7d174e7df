"""The lines above and below a grid: headings, the state of play and the legend."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from ..direction import Direction, balanced, direction_of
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


def flow(
    pieces: Iterable[Piece], room: float, gap: float, row_gap: float, direction: Direction = "ltr"
) -> Piece:
    """Lay pieces of one height side by side, starting new rows as they fill up."""
    parts = []
    x = y = width = height = 0.0
    for piece in pieces:
        if x and x + piece.width > room:
            x, y = 0, height + row_gap
        parts.append(moved(x if direction == "ltr" else room - x - piece.width, y, piece.markup))
        width, height = max(width, x + piece.width), y + piece.height
        x += piece.width + gap
    return Piece("".join(parts), width if direction == "ltr" else room, height)


def stack(pieces: Iterable[Piece], gap: float) -> Piece:
    """Lay pieces one below another."""
    return flow(pieces, 0, 1, gap)


class Captions:
    """Sets one wording's lines in a width, from the side on which the wording starts."""

    def __init__(self, phrasebook: Phrasebook, room: float) -> None:
        self._phrasebook, self._room, self._direction = phrasebook, room, phrasebook.direction

    def heading(self, text: str, size: float) -> Piece:
        return self.row([self._text(text, size, self._room, INK)])

    def banner(self, sentences: str) -> Piece:
        runs = direction_of(sentences, self._direction)
        lines = wrapped(sentences, 17, self._room / _SLACK)
        return stack((self.row([self._text(t, 17, self._room, INK, runs)]) for t in lines), 6)

    def facts(self, facts: Iterable[tuple[str, str]]) -> Piece:
        boxes = []
        for label, value in facts:
            texts = [
                self._text(label, 12, self._room, FAINT_INK),
                self._text(value, 17, self._room, INK),
            ]
            width = max(text.width for text in texts)
            box = stack((flow([text], width, 0, 0, self._direction) for text in texts), 6)
            markup = labelled(self._phrasebook.labelled(label, value), box.markup)
            boxes.append(box._replace(markup=markup))
        return self.row(boxes, 24, 12)

    def legend(
        self, identities: Sequence[str], tokens: Sequence[Scene.LegendEntry], looks: Looks
    ) -> list[Piece]:
        """The entries, for a `row`."""
        signs = [(looks[n].tile(0, 0, 20), self._phrasebook.identity(n)) for n in identities]
        signs += [(moved(10, 10, draw_token(token.symbol)), token.label) for token in tokens]
        return [self.beside(Piece(sign, 20, 20), name, 13, FAINT_INK) for sign, name in signs]

    def beside(self, sign: Piece, text: str, size: float, fill: str) -> Piece:
        """A sign, and then a text."""
        start = sign.width + 7
        label = self._text(text, size, self._room - start, fill)
        width = start + label.width
        sign_x, text_x = (0, start) if self._direction == "ltr" else (width - sign.width, 0)
        parts = moved(sign_x, 0, sign.markup), moved(text_x, (sign.height - size) / 2, label.markup)
        return Piece("".join(parts), width, sign.height)

    def row(self, pieces: Iterable[Piece], gap: float = 14, row_gap: float = 8) -> Piece:
        return flow(pieces, self._room, gap, row_gap, self._direction)

    def _text(
        self, text: str, size: float, room: float, fill: str, runs: Direction | None = None
    ) -> Piece:
        """One line. It is squeezed to fit, and cut short if that would make it unreadable."""
        estimate, runs = length(text, size), runs or direction_of(text, self._direction)
        if (excess := estimate / room) > 1.6:
            letters = glyphs(text)
            text = "".join(letters[: int(len(letters) * 1.5 / excess)]) + "…"
            (text,) = balanced([text])
        width = min(room, _SLACK * estimate)
        x, anchor = (0, None) if self._direction == "ltr" else (width, "end")
        markup = line(text, x, size / 2, size, width, runs, fill=fill, text_anchor=anchor)
        return Piece(markup, width, size)
