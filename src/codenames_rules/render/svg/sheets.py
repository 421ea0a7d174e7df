"""Keys and word cards, on sheets to print and cut out. Lengths here are in millimetres."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import count
from typing import TypeAlias, TypeVar

from ...base.limits import MAX_SHEET_KEYS
from ...board.deck import Deck, picture_ids
from ...board.grid import Grid
from ...board.key import Key, sides_of
from ...errors import expect_between
from ..lettering import plain
from ..phrasebook import Phrasebook
from ..scene import headings, identities_of, in_order, labels_of
from .captions import Captions
from .fitting import block
from .images import Images
from .keys import KEY_SIDE, Layout, draw_key, layout_for
from .looks import Looks, looks_for
from .markup import INK, WHITE, Value, document, element, in_language, labelled, moved, turned

# The time and memory that sheets take follow these counts.
MAX_SHEET_IDENTITIES = 50_000  # the different ones on each key, added up
MAX_SHEET_WORDS = 10_000
MAX_SHEET_CHARS = 200_000

# As wide as A4 and as tall as US Letter, so it fits on either.
_WIDTH, _HEIGHT = 210, 279.4
# A page's height must be a whole number of CSS pixels, or later sheets slip off their pages.
LANDSCAPE = _HEIGHT, 209.55
_CARD = 63
_COLUMNS, _ROWS = 3, 4
_WORD_CARD_HEIGHT, _WORD_ROWS = 42, 6
_LEFT, _TOP = (_WIDTH - _COLUMNS * _CARD) / 2, 9
_INSET = 2
_LEGEND_HEIGHT = 7
_LETTERING = 0.3  # millimetres for each unit of text, whose sizes are whole numbers
CUT: dict[str, Value] = {"fill": "none", "stroke": "#9aa0a8", "stroke_width": 0.15}

V = TypeVar("V")
_Layouts: TypeAlias = Mapping[Grid, Sequence[Layout]]


def draw_word_sheets(deck: Deck, images: Images, phrasebook: Phrasebook) -> str:
    ids = picture_ids(deck)
    texts = [word for word, id in zip(deck, ids, strict=False) if id not in images]
    cards = texts + [id for id in ids if id in images]
    expect_between(len(cards), 1, MAX_SHEET_WORDS, "the number of words to print")
    expect_between(sum(map(len, cards)), 1, MAX_SHEET_CHARS, "the number of characters to print")
    words = [_word_card(plain(word), deck.language) for word in texts]
    pictures = [_picture_card(id, images) for id in cards[len(texts) :]]
    sheets = [_rows(batch, _WORD_CARD_HEIGHT) for batch in batches(words, _COLUMNS * _WORD_ROWS)]
    sheets += [_rows(batch, _CARD) for batch in batches(pictures, _COLUMNS * _ROWS)]
    return pages(phrasebook.say("drawing.word_cards"), sheets, phrasebook)


def _picture_card(card: str, images: Images) -> str:
    picture = images.draw(card, _INSET, _INSET, _CARD - 2 * _INSET, _CARD - 2 * _INSET)
    return labelled(plain(card), element("rect", width=_CARD, height=_CARD, **CUT), picture)


def _word_card(word: str, language: str) -> str:
    """The word twice, with the upper one turned to face the other side of the table."""
    width, height = _CARD / _LETTERING, _WORD_CARD_HEIGHT / _LETTERING
    text = in_language(language, block(word, width / 2, height * 0.74, 26, width - 26, 52), INK)
    rule = element("path", d=f"M20 {height / 2:g}H{width - 20:g}", stroke="#d5cfc0")
    face = moved(0, 0, text, rule, turned(width, height, text), scale=_LETTERING)
    return labelled(word, element("rect", width=_CARD, height=_WORD_CARD_HEIGHT, **CUT), face)


def draw_key_sheets(keys: Sequence[Key], coordinates: bool, phrasebook: Phrasebook) -> str:
    check_keys(keys)
    panels = max(len(sides_of(key)) for key in keys)
    groups = batches(keys, _COLUMNS * _ROWS // panels)
    layouts = {grid: _layouts(grid, coordinates, phrasebook) for grid in {key.grid for key in keys}}
    sheets = (_key_sheet(batch, panels, layouts, phrasebook) for batch in groups)
    return pages(phrasebook.say("drawing.key_cards"), sheets, phrasebook)


def check_keys(keys: Sequence[Key]) -> None:
    expect_between(len(keys), 1, MAX_SHEET_KEYS, "the number of keys to print")
    identities = sum(len(set().union(*sides_of(key))) for key in keys)
    expect_between(identities, 1, MAX_SHEET_IDENTITIES, "the number of identities to print")


def _layouts(grid: Grid, coordinates: bool, phrasebook: Phrasebook) -> list[Layout]:
    """For the front, and for the back, whose cells are printed in reverse."""
    labels = labels_of(grid, coordinates)
    return [layout_for(grid, labels, phrasebook), layout_for(grid, labels[::-1], phrasebook)]


def _key_sheet(keys: Sequence[Key], panels: int, layouts: _Layouts, phrasebook: Phrasebook) -> str:
    identities = in_order(identities_of(keys))
    looks = looks_for(identities)
    cards = [_key_card(key, layouts[key.grid], looks, phrasebook) for key in keys]
    below = moved(_LEFT, _TOP + _ROWS * _CARD + 3, sheet_legend(identities, looks, phrasebook))
    return _rows(cards, panels * _CARD) + below


def _key_card(key: Key, layouts: Sequence[Layout], looks: Looks, phrasebook: Phrasebook) -> str:
    """A key inside its cutting line. A two-sided one folds along the top of both sides."""
    names = headings(len(sides_of(key)), phrasebook)
    outline = element("rect", width=_CARD, height=len(names) * _CARD, **CUT)
    front = _panel(draw_key(key.identities, layouts[0], key.first, names[0], looks, phrasebook))
    if key.back is None:
        return outline + front
    # Player b faces player a, so sees the board turned round: the last cell comes first.
    back = _panel(draw_key(key.back[::-1], layouts[1], key.first, names[1], looks, phrasebook))
    fold = element("path", d=f"M0 {_CARD}h{_CARD}", stroke_dasharray="1.5 1", **CUT)
    return outline + fold + moved(0, _CARD, front) + turned(_CARD, _CARD, back)


def _panel(key: str) -> str:
    return moved(_INSET, _INSET, key, scale=(_CARD - 2 * _INSET) / KEY_SIDE)


def sheet_legend(identities: Sequence[str], looks: Looks, phrasebook: Phrasebook) -> str:
    """The legend, as small as it must be to fit in the bottom margin."""
    largest, room = 0.2, _COLUMNS * _CARD
    entries = Captions(phrasebook, room / largest).legend(identities, (), looks)
    scales = (largest * 0.7**step for step in count())
    drawn = ((scale, Captions(phrasebook, room / scale).row(entries)) for scale in scales)
    scale, piece = next((s, piece) for s, piece in drawn if s * piece.height <= _LEGEND_HEIGHT)
    return moved(0, 0, piece.markup, scale=scale)


def batches(items: Sequence[V], size: int) -> Iterator[Sequence[V]]:
    return (items[start : start + size] for start in range(0, len(items), size))


def _rows(cards: Sequence[str], height: float) -> str:
    return "".join(
        moved(_LEFT + place % _COLUMNS * _CARD, _TOP + place // _COLUMNS * height, card)
        for place, card in enumerate(cards)
    )


def pages(
    title: str,
    sheets: Iterable[str],
    phrasebook: Phrasebook,
    size: tuple[float, float] = (_WIDTH, _HEIGHT),
    definitions: str = "",
) -> str:
    width, height = size
    paper = element("rect", width=width, height=height, fill=WHITE)
    names = (phrasebook.say("drawing.sheet", number=number) for number in count(1))
    placed = [
        moved(0, n * height, labelled(next(names), paper, sheet, role="group"))
        for n, sheet in enumerate(sheets)
    ]
    # This makes a browser that prints the file start each sheet on a new page.
    page_rule = element("style", f"@page{{size:{width}mm {height}mm;margin:0}}")
    parts = (page_rule, definitions, *placed)
    return document(title, phrasebook.language, width, len(placed) * height, *parts, unit="mm")
