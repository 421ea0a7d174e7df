"""A key card."""

from collections.abc import Sequence
from typing import NamedTuple

from ...board.grid import Grid
from ..phrasebook import Phrasebook
from .fitting import line
from .looks import Look, Looks
from .markup import INK, WHITE, escape, frame, labelled, short

KEY_SIDE = 252

_EDGE = 22
_INNER = KEY_SIDE - 2 * _EDGE
_MIDDLE = KEY_SIDE / 2
_NO_TEAM = Look("#4a5260", "")


class Layout(NamedTuple):
    """What all the keys on one grid share, so that a box of them works it out once."""

    tile_side: float
    cells: list[tuple[str, str, str]]
    """For each cell, as markup: its transform, its row and column, and its coordinates."""


def layout_for(grid: Grid, labels: Sequence[str], phrasebook: Phrasebook) -> Layout:
    pitch = (_INNER - 8) / max(grid.columns, grid.rows)
    left, top = (_MIDDLE - pitch * (count - 0.1) / 2 for count in (grid.columns, grid.rows))
    cells = []
    for cell, label in enumerate(labels):
        row, column = divmod(cell, grid.columns)
        transform = f"translate({short(left + column * pitch)} {short(top + row * pitch)})"
        place = escape(phrasebook.say("drawing.cell", row=row + 1, column=column + 1))
        cells.append((transform, place, label and _coordinates(label, pitch)))
    return Layout(pitch * 0.9, cells)


def _coordinates(label: str, pitch: float) -> str:
    """A white tab in a tile's corner, which shows on any colour."""
    size = pitch / 5
    width = size * (0.3 + 0.65 * len(label))
    text = line(label, width / 2, size * 0.55, size, 2 * width, fill=INK, text_anchor="middle")
    return frame(0, 0, width, size * 1.1, 0, WHITE) + text


def draw_key(
    identities: Sequence[str],
    layout: Layout,
    first: str | None,
    side: str,
    looks: Looks,
    phrasebook: Phrasebook,
) -> str:
    """One side of a key. Its edge has the starting team's colour, symbol and name."""
    edge = looks[first] if first else _NO_TEAM
    caption = phrasebook.join([side, phrasebook.say("drawing.starts", first) if first else ""])
    parts = [
        frame(0, 0, KEY_SIDE, KEY_SIDE, 16, edge.colour),
        frame(_EDGE, _EDGE, _INNER, _INNER, 9, WHITE),
    ]
    near, far = _EDGE / 2, KEY_SIDE - _EDGE / 2
    if first:
        spots = [(_MIDDLE, near), (near, _MIDDLE), (far, _MIDDLE)]
        parts += [edge.draw(x, y, 12) for x, y in spots]
    if caption:
        style = {"fill": edge.ink, "text_anchor": "middle"}
        parts.append(line(phrasebook.capital(caption), _MIDDLE, far, 13, _INNER, **style))
    parts.append(_tiles(identities, layout, looks, phrasebook))
    title = phrasebook.join([phrasebook.say("drawing.key"), caption])
    return labelled(title, *parts, role="group")


def _tiles(identities: Sequence[str], layout: Layout, looks: Looks, phrasebook: Phrasebook) -> str:
    """Each identity is drawn once, and each cell only puts finished markup together."""
    names = {identity: escape(phrasebook.identity(identity)) for identity in set(identities)}
    tiles = {identity: looks[identity].tile(0, 0, layout.tile_side) for identity in names}
    return "".join(
        f'<g role="img" aria-label="{place}: {names[identity]}" transform="{transform}">'
        f"<title>{place}: {names[identity]}</title>{tiles[identity]}{coordinates}</g>\n"
        for identity, (transform, place, coordinates) in zip(identities, layout.cells, strict=True)
    )
