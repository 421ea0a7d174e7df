"""Word cards, keys and boards, on sheets to print. Lengths here are in millimetres."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import count
from typing import TypeAlias, TypeVar

from ...base.limits import MAX_SHEET_KEYS
from ...board.board import Board
from ...board.deck import Deck, picture_ids
from ...board.grid import Grid
from ...board.key import Key, sides_of
from ...errors import expect_between
from ..lettering import plain
from ..phrasebook import Phrasebook
from ..scene import headings, identities_of, in_order, labels_of
from ..scene_builder import scene_of
from .captions import Captions
from .cards import CARD_WIDTH, CardStyle, Images, draw_card
from .fitting import block, line
from .keys import KEY_SIDE, Layout, draw_key, layout_for
from .looks import Looks, looks_for
from .markup import INK, WHITE, Value, document, element, in_language, labelled, moved, turned

# The time and memory that sheets take follow these counts.
MAX_SHEET_IDENTITIES = 50_000  # the different ones on each key, added up
MAX_SHEET_WORDS = 10_000
MAX_SHEET_CARDS = 30_000  # of all the boards
MAX_SHEET_CHARS = 200_000

# As wide as A4 and as tall as US Letter, so it fits on either.
_WIDTH, _HEIGHT = 210, 279.4
# A page's height must be a whole number of CSS pixels, or later sheets slip off their pages.
_LANDSCAPE = _HEIGHT, 209.55
_CARD = 63
_COLUMNS, _ROWS = 3, 4
_WORD_CARD_HEIGHT, _WORD_ROWS = 42, 6
_LEFT, _TOP = (_WIDTH - _COLUMNS * _CARD) / 2, 9
_INSET = 2
_LEGEND_HEIGHT = 7
_LETTERING = 0.3  # millimetres for each unit of text, whose sizes are whole numbers
_CUT: dict[str, Value] = {"fill": "none", "stroke": "#9aa0a8", "stroke_width": 0.15}

V = TypeVar("V")
_Layouts: TypeAlias = Mapping[Grid, Sequence[Layout]]

# A sheet of a board, or of its key, lies on its side.
_MARGIN, _HEADING = 10, 11
_AREA_WIDTH, _AREA_HEIGHT = _LANDSCAPE[0] - 2 * _MARGIN, _LANDSCAPE[1] - 2 * _MARGIN - _HEADING
_GAP, _LOWEST_CARD = 6, 76  # in the units of a card
_KEY_COLUMNS, _KEY_ROWS = 4, 3
_KEY_CARD_WIDTH, _KEY_CARD_HEIGHT, _KEY = _AREA_WIDTH / _KEY_COLUMNS, 60, 50


def draw_word_sheets(deck: Deck, images: Images, phrasebook: Phrasebook) -> str:
    ids = picture_ids(deck)
    texts = [word for word, id in zip(deck, ids, strict=False) if id not in images]
    cards = texts + [id for id in ids if id in images]
    expect_between(len(cards), 1, MAX_SHEET_WORDS, "the number of words to print")
    expect_between(sum(map(len, cards)), 1, MAX_SHEET_CHARS, "the number of characters to print")
    words = [_word_card(plain(word), deck.language) for word in texts]
    pictures = [_picture_card(id, images) for id in cards[len(texts) :]]
    sheets = [_rows(batch, _WORD_CARD_HEIGHT) for batch in _batches(words, _COLUMNS * _WORD_ROWS)]
    sheets += [_rows(batch, _CARD) for batch in _batches(pictures, _COLUMNS * _ROWS)]
    return _pages(phrasebook.say("drawing.word_cards"), sheets, phrasebook)


def _picture_card(card: str, images: Images) -> str:
    picture = images.draw(card, _INSET, _INSET, _CARD - 2 * _INSET, _CARD - 2 * _INSET)
    return labelled(plain(card), element("rect", width=_CARD, height=_CARD, **_CUT), picture)


def _word_card(word: str, language: str) -> str:
    """The word twice, with the upper one turned to face the other side of the table."""
    width, height = _CARD / _LETTERING, _WORD_CARD_HEIGHT / _LETTERING
    text = in_language(language, block(word, width / 2, height * 0.74, 26, width - 26, 52), INK)
    rule = element("path", d=f"M20 {height / 2:g}H{width - 20:g}", stroke="#d5cfc0")
    face = moved(0, 0, text, rule, turned(width, height, text), scale=_LETTERING)
    return labelled(word, element("rect", width=_CARD, height=_WORD_CARD_HEIGHT, **_CUT), face)


def draw_key_sheets(keys: Sequence[Key], coordinates: bool, phrasebook: Phrasebook) -> str:
    _check_keys(keys)
    panels = max(len(sides_of(key)) for key in keys)
    groups = _batches(keys, _COLUMNS * _ROWS // panels)
    layouts = {grid: _layouts(grid, coordinates, phrasebook) for grid in {key.grid for key in keys}}
    sheets = (_key_sheet(batch, panels, layouts, phrasebook) for batch in groups)
    return _pages(phrasebook.say("drawing.key_cards"), sheets, phrasebook)


def _check_keys(keys: Sequence[Key]) -> None:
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
    below = moved(_LEFT, _TOP + _ROWS * _CARD + 3, _sheet_legend(identities, looks, phrasebook))
    return _rows(cards, panels * _CARD) + below


def _key_card(key: Key, layouts: Sequence[Layout], looks: Looks, phrasebook: Phrasebook) -> str:
    """A key inside its cutting line. A two-sided one folds along the top of both sides."""
    names = headings(len(sides_of(key)), phrasebook)
    outline = element("rect", width=_CARD, height=len(names) * _CARD, **_CUT)
    front = _panel(draw_key(key.identities, layouts[0], key.first, names[0], looks, phrasebook))
    if key.back is None:
        return outline + front
    # Player b faces player a, so sees the board turned round: the last cell comes first.
    back = _panel(draw_key(key.back[::-1], layouts[1], key.first, names[1], looks, phrasebook))
    fold = element("path", d=f"M0 {_CARD}h{_CARD}", stroke_dasharray="1.5 1", **_CUT)
    return outline + fold + moved(0, _CARD, front) + turned(_CARD, _CARD, back)


def _panel(key: str) -> str:
    return moved(_INSET, _INSET, key, scale=(_CARD - 2 * _INSET) / KEY_SIDE)


def _sheet_legend(identities: Sequence[str], looks: Looks, phrasebook: Phrasebook) -> str:
    """The legend, as small as it must be to fit in the bottom margin."""
    largest, room = 0.2, _COLUMNS * _CARD
    entries = Captions(phrasebook, room / largest).legend(identities, (), looks)
    scales = (largest * 0.7**step for step in count())
    drawn = ((scale, Captions(phrasebook, room / scale).row(entries)) for scale in scales)
    scale, piece = next((s, piece) for s, piece in drawn if s * piece.height <= _LEGEND_HEIGHT)
    return moved(0, 0, piece.markup, scale=scale)


def _batches(items: Sequence[V], size: int) -> Iterator[Sequence[V]]:
    return (items[start : start + size] for start in range(0, len(items), size))


def _in_rows(
    cards: Iterable[str], columns: int, width: float, height: float, left: float = 0, top: float = 0
) -> str:
    return "".join(
        moved(left + place % columns * width, top + place // columns * height, card)
        for place, card in enumerate(cards)
    )


def _rows(cards: Sequence[str], height: float) -> str:
    return _in_rows(cards, _COLUMNS, _CARD, height, _LEFT, _TOP)


def _pages(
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


def draw_board_sheets(
    boards: Sequence[Board],
    coordinates: bool,
    images: Images,
    phrasebook: Phrasebook,
    *,
    keys: bool,
    start: int = 0,
) -> str:
    """Numbered boards, one to a page, and then their keys."""
    expect_between(len(boards), 1, MAX_SHEET_KEYS, "the number of boards to print")
    words = [word for board in boards for word in board.words]
    expect_between(len(words), 1, MAX_SHEET_CARDS, "the number of cards to print")
    written = sum(len(word) for word in words if word not in images)
    expect_between(written, 0, 2 * MAX_SHEET_CHARS, "the number of characters to print")
    _check_keys([board.key for board in boards])
    title = phrasebook.say("drawing.board")
    named = [(f"{title} {number}", board) for number, board in enumerate(boards, start + 1)]
    sheets = [_board_sheet(name, board, coordinates, images, phrasebook) for name, board in named]
    if keys:
        sheets += _numbered_key_sheets(named, coordinates, phrasebook)
    return _pages(title, sheets, phrasebook, _LANDSCAPE, images.definitions())


def _board_sheet(
    name: str, board: Board, coordinates: bool, images: Images, phrasebook: Phrasebook
) -> str:
    """The cards are as tall as fills the page, and narrower only if they would be too flat."""
    columns, rows = board.grid.columns, board.grid.rows
    width = columns * (CARD_WIDTH + _GAP) - _GAP
    scale = min(_AREA_WIDTH / width, _AREA_HEIGHT / (rows * (_LOWEST_CARD + _GAP) - _GAP))
    pitch = (_AREA_HEIGHT / scale + _GAP) / rows
    style = CardStyle(pitch - _GAP, coordinates, {}, board.language, images, phrasebook)
    cards = scene_of(board, False, phrasebook).cards
    drawn = (draw_card(card, board.words[card.cell], style) for card in cards)
    grid = _in_rows(drawn, columns, CARD_WIDTH + _GAP, pitch)
    left = _MARGIN + (_AREA_WIDTH - width * scale) / 2
    heading = moved(left, _MARGIN, Captions(phrasebook, width * scale).heading(name, 7).markup)
    return labelled(name, heading, moved(left, _MARGIN + _HEADING, grid, scale=scale), role="group")


def _numbered_key_sheets(
    named: Sequence[tuple[str, Board]], coordinates: bool, phrasebook: Phrasebook
) -> Iterator[str]:
    """Each side of the keys has pages of its own, since Duet's go to different players."""
    identities = in_order(identities_of(board.key for _, board in named))
    looks = looks_for(identities)
    legend = moved(
        0, _KEY_ROWS * _KEY_CARD_HEIGHT + 3, _sheet_legend(identities, looks, phrasebook)
    )
    for side in range(2):
        cards = [
            _numbered_key(name, board, side, coordinates, looks, phrasebook)
            for name, board in named
            if side < len(sides_of(board.key))
        ]
        for batch in _batches(cards, _KEY_COLUMNS * _KEY_ROWS):
            placed = _in_rows(batch, _KEY_COLUMNS, _KEY_CARD_WIDTH, _KEY_CARD_HEIGHT)
            yield moved(_MARGIN, _MARGIN, placed, legend)


def _numbered_key(
    name: str, board: Board, side: int, coordinates: bool, looks: Looks, phrasebook: Phrasebook
) -> str:
    sides = sides_of(board.key)
    side_name = headings(len(sides), phrasebook)[side]
    name = phrasebook.join([name, side_name])
    layout = layout_for(board.grid, labels_of(board.grid, coordinates), phrasebook)
    key = draw_key(sides[side], layout, board.key.first, side_name, looks, phrasebook)
    return labelled(
        phrasebook.labelled(phrasebook.say("drawing.key"), name),
        element("rect", width=_KEY_CARD_WIDTH, height=_KEY_CARD_HEIGHT, **_CUT),
        line(name, _KEY_CARD_WIDTH / 2, 4.2, 4, _KEY, fill=INK, text_anchor="middle"),
        moved((_KEY_CARD_WIDTH - _KEY) / 2, 8, key, scale=_KEY / KEY_SIDE),
        role="group",
    )
