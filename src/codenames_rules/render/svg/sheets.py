"""A box of keys, on sheets to print and cut out. Lengths here are in millimetres."""

from collections.abc import Iterable, Mapping, Sequence, Set
from itertools import count, islice

from ...board.key import Key
from ...errors import expect, expect_between
from ...limits import MAX_SHEET_KEYS
from ..scene import identities_of, in_order, scene_of
from .captions import legend
from .cards import KEY_SIDE, draw_key
from .looks import Looks, looks_for
from .markup import WHITE, Value, document, element, labelled, moved, short

# As wide as A4 and as tall as US Letter, so it fits on either.
_WIDTH, _HEIGHT = 210, 279.4
_CARD = 63
_COLUMNS, _ROWS = 3, 4
_LEFT, _TOP = (_WIDTH - _COLUMNS * _CARD) / 2, 9
_INSET = 2
_LEGEND_HEIGHT = 7


def draw_sheets(subject: Iterable[Key]) -> str:
    keys = _to_keys(subject)
    panels = 2 if any(key.back for key in keys) else 1
    per_sheet = _COLUMNS * _ROWS // panels
    batches = [keys[start : start + per_sheet] for start in range(0, len(keys), per_sheet)]
    sheets = (
        moved(0, n * _HEIGHT, labelled(f"Sheet {n + 1}", _sheet(batch, panels), role="group"))
        for n, batch in enumerate(batches)
    )
    # This makes a browser that prints the file start each sheet on a new page.
    page_rule = element("style", f"@page{{size:{_WIDTH}mm {_HEIGHT}mm;margin:0}}")
    height = len(batches) * _HEIGHT
    return document("Key cards", _WIDTH, height, page_rule, *sheets, unit="mm")


def _to_keys(subject: Iterable[Key]) -> list[Key]:
    expected = "a View, Key, Board or list of keys"
    # A set has no order that every process would agree on.
    unfit = isinstance(subject, str | bytes | Mapping | Set)
    expect(subject, list if unfit else Iterable, "subject", expected)
    keys = list(islice(subject, MAX_SHEET_KEYS + 1))
    for key in keys:
        expect(key, Key, "each item on a sheet", "a Key")
    expect_between(len(keys), 1, MAX_SHEET_KEYS, "the number of keys to print")
    return keys


def _sheet(keys: Sequence[Key], panels: int) -> str:
    identities = in_order(identities_of(keys))
    looks = looks_for(identities)
    parts = [element("rect", width=_WIDTH, height=_HEIGHT, fill=WHITE)]
    for place, key in enumerate(keys):
        row, column = divmod(place, _COLUMNS)
        parts.append(moved(_LEFT + column * _CARD, _TOP + row * panels * _CARD, _card(key, looks)))
    parts.append(moved(_LEFT, _TOP + _ROWS * _CARD + 3, _legend(identities, looks)))
    return "".join(parts)


def _card(key: Key, looks: Looks) -> str:
    """A key inside its cutting line. A two-sided one folds along the top of both sides."""
    scene = scene_of(key, True)
    height = len(scene.sides) * _CARD
    stroke: dict[str, Value] = {"fill": "none", "stroke": "#9aa0a8", "stroke_width": 0.15}
    outline = element("rect", width=_CARD, height=height, **stroke)
    front = _panel(draw_key(scene.sides[0], key.grid, looks, key.first, scene.headings()[0]))
    if key.back is None:
        return outline + front
    # Player b faces player a, so sees the table turned round: the last cell comes first.
    back = _panel(draw_key(scene.sides[1][::-1], key.grid, looks, key.first, scene.headings()[1]))
    upside_down = element("g", back, transform=f"rotate(180 {short(_CARD / 2)} {short(_CARD / 2)})")
    fold = element("path", d=f"M0 {_CARD}h{_CARD}", stroke_dasharray="1.5 1", **stroke)
    return outline + fold + moved(0, _CARD, front) + upside_down


def _panel(key: str) -> str:
    return moved(_INSET, _INSET, key, scale=(_CARD - 2 * _INSET) / KEY_SIDE)


def _legend(identities: Sequence[str], looks: Looks) -> str:
    """The legend, as small as it must be to fit in the bottom margin."""
    scales = (0.2 * 0.7**step for step in count())
    drawn = ((scale, legend(identities, looks, _COLUMNS * _CARD / scale)) for scale in scales)
    scale, piece = next((s, piece) for s, piece in drawn if s * piece.height <= _LEGEND_HEIGHT)
    return moved(0, 0, piece.markup, scale=scale)
