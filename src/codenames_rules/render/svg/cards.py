"""A card on the table, and a key card."""

from collections.abc import Sequence

from ...board.grid import Grid
from ..scene import Card
from .fitting import block, line
from .looks import Look, Looks
from .markup import INK, WHITE, element, labelled, moved

CARD_WIDTH, CARD_HEIGHT = 152, 92
KEY_SIDE = 252

_MIDDLE = CARD_WIDTH / 2
_ROOM = CARD_WIDTH - 18
_BAND = 24
_EDGE = 22
_NO_TEAM = Look("#4a5260", "")


def draw_card(card: Card, looks: Looks, language: str) -> str:
    """Plain if unknown, banded if the key tells what it is, and solid once it is covered."""
    text = card.text or ""
    if card.cover:
        look = looks[card.cover]
        parts = [_face(look.colour, look.colour), look.draw(_MIDDLE, 35, 34)]
        if card.secret and card.secret != card.cover:
            parts += [_frame(6, 6, 26, 26, 6, WHITE), looks[card.secret].tile(8, 8, 22)]
        ink, lettering = look.ink, block(text, _MIDDLE, 72, 13, _ROOM, 32)
    elif card.secret:
        look = looks[card.secret]
        band = f"M0 {_BAND}V9a9 9 0 0 1 9-9H{CARD_WIDTH - 9}a9 9 0 0 1 9 9V{_BAND}z"
        parts = [_face(look.tint, look.colour), element("path", d=band, fill=look.colour)]
        parts.append(look.draw(_MIDDLE, _BAND / 2, 14))
        ink, lettering = INK, block(text, _MIDDLE, (CARD_HEIGHT + _BAND) / 2, 19, _ROOM, 60)
    else:
        parts = [_face(WHITE, "#d5cfc0")]
        ink, lettering = INK, block(text, _MIDDLE, CARD_HEIGHT / 2, 19, _ROOM, 52)
    parts.append(element("g", lettering, fill=ink, **{"xml:lang": language.replace("_", "-")}))
    if not card.cover:
        parts += [_mark(player, place) for place, player in enumerate(card.marks)]
    return labelled(_describe(card), *parts)


def _face(fill: str, stroke: str) -> str:
    size = {"width": CARD_WIDTH, "height": CARD_HEIGHT}
    return element("rect", **size, rx=9, fill=fill, stroke=stroke, stroke_width=1.5)


def _frame(x: float, y: float, width: float, height: float, corner: float, fill: str) -> str:
    return element("rect", x=x, y=y, width=width, height=height, rx=corner, fill=fill)


def _mark(player: str, place: int) -> str:
    return moved(CARD_WIDTH - 15 - 22 * place, _BAND / 2, draw_token(player))


def draw_token(player: str) -> str:
    """Duet's token on a card that this player guessed, and found to be a bystander."""
    disc = element("circle", r=9, fill=WHITE, stroke=INK, stroke_width=1.5)
    return disc + line(player, 0, -0.5, 13, 14, fill=INK, text_anchor="middle")


def _describe(card: Card) -> str:
    facts = [card.secret] if card.secret and card.secret != card.cover else []
    if card.cover:
        facts.append(f"covered as {card.cover}")
    facts += [f"{player} guessed it and met a bystander" for player in card.marks]
    return f"{card.text}: {', '.join(facts)}" if facts else card.text or ""


def draw_key(cards: Sequence[Card], grid: Grid, looks: Looks, first: str | None, side: str) -> str:
    """One side of a key. Its edge has the starting team's colour, symbol and name."""
    edge = looks[first] if first else _NO_TEAM
    middle, inner = KEY_SIDE / 2, KEY_SIDE - 2 * _EDGE
    caption = ", ".join(filter(None, [side, first and f"{first} starts"]))
    parts = [
        _frame(0, 0, KEY_SIDE, KEY_SIDE, 16, edge.colour),
        _frame(_EDGE, _EDGE, inner, inner, 9, WHITE),
    ]
    near, far = _EDGE / 2, KEY_SIDE - _EDGE / 2
    if first:
        parts += [edge.draw(x, y, 12) for x, y in [(middle, near), (near, middle), (far, middle)]]
    if caption:
        style = {"fill": edge.ink, "text_anchor": "middle"}
        parts.append(line(caption.upper(), middle, far, 11, inner, **style))
    pitch = (inner - 8) / max(grid.columns, grid.rows)
    left, top = (middle - pitch * (count - 0.1) / 2 for count in (grid.columns, grid.rows))
    for cell, card in enumerate(cards):
        row, column = divmod(cell, grid.columns)
        tile = looks[card.secret or ""].tile(left + column * pitch, top + row * pitch, pitch * 0.9)
        parts.append(labelled(f"Row {row + 1}, column {column + 1}: {card.secret}", tile))
    return labelled(f"Key, {caption}" if caption else "Key", *parts, role="group")
