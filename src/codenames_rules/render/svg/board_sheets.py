"""Numbered boards to print, one to a page, and then their keys. Lengths are in millimetres."""

from collections.abc import Iterator, Sequence

from ...base.limits import MAX_SHEET_KEYS
from ...board.board import Board
from ...board.key import sides_of
from ...errors import expect_between
from ..phrasebook import Phrasebook
from ..scene import headings, identities_of, in_order, labels_of
from ..scene_builder import scene_of
from .captions import Captions
from .cards import CARD_WIDTH, CardStyle, draw_card
from .fitting import line
from .images import Images
from .keys import KEY_SIDE, draw_key, layout_for
from .looks import Looks, looks_for
from .markup import INK, element, labelled, moved
from .sheets import CUT, LANDSCAPE, MAX_SHEET_CHARS, batches, check_keys, pages, sheet_legend

MAX_SHEET_CARDS = 30_000

_MARGIN, _HEADING = 10, 11
_WIDTH, _HEIGHT = LANDSCAPE[0] - 2 * _MARGIN, LANDSCAPE[1] - 2 * _MARGIN - _HEADING
_GAP, _LOWEST_CARD = 6, 76  # in the units of a card
_KEY_COLUMNS, _KEY_ROWS = 4, 3
_KEY_CARD_WIDTH, _KEY_CARD_HEIGHT, _KEY = _WIDTH / _KEY_COLUMNS, 60, 50


def draw_board_sheets(
    boards: Sequence[Board],
    coordinates: bool,
    images: Images,
    phrasebook: Phrasebook,
    *,
    keys: bool = True,
    start: int = 0,
) -> str:
    expect_between(len(boards), 1, MAX_SHEET_KEYS, "the number of boards to print")
    words = [word for board in boards for word in board.words]
    expect_between(len(words), 1, MAX_SHEET_CARDS, "the number of cards to print")
    written = sum(len(word) for word in words if word not in images)
    expect_between(written, 0, 2 * MAX_SHEET_CHARS, "the number of characters to print")
    check_keys([board.key for board in boards])
    title = phrasebook.say("drawing.board")
    named = [(f"{title} {number}", board) for number, board in enumerate(boards, start + 1)]
    sheets = [_board_sheet(name, board, coordinates, images, phrasebook) for name, board in named]
    if keys:
        sheets += _key_sheets(named, coordinates, phrasebook)
    return pages(title, sheets, phrasebook, LANDSCAPE, images.definitions())


def _board_sheet(
    name: str, board: Board, coordinates: bool, images: Images, phrasebook: Phrasebook
) -> str:
    """The cards are as tall as fills the page, and narrower only if they would be too flat."""
    columns, rows = board.grid.columns, board.grid.rows
    width = columns * (CARD_WIDTH + _GAP) - _GAP
    scale = min(_WIDTH / width, _HEIGHT / (rows * (_LOWEST_CARD + _GAP) - _GAP))
    pitch = (_HEIGHT / scale + _GAP) / rows
    style = CardStyle(pitch - _GAP, coordinates, {}, board.language, images, phrasebook)
    cards = (
        moved(
            card.cell % columns * (CARD_WIDTH + _GAP),
            card.cell // columns * pitch,
            draw_card(card, word, style),
        )
        for card, word in zip(scene_of(board, False, phrasebook).cards, board.words, strict=True)
    )
    left = _MARGIN + (_WIDTH - width * scale) / 2
    heading = moved(left, _MARGIN, Captions(phrasebook, width * scale).heading(name, 7).markup)
    return labelled(
        name, heading, moved(left, _MARGIN + _HEADING, *cards, scale=scale), role="group"
    )


def _key_sheets(
    named: Sequence[tuple[str, Board]], coordinates: bool, phrasebook: Phrasebook
) -> Iterator[str]:
    """Each side of the keys has pages of its own, since Duet's go to different players."""
    identities = in_order(identities_of(board.key for _, board in named))
    looks = looks_for(identities)
    legend = moved(0, _KEY_ROWS * _KEY_CARD_HEIGHT + 3, sheet_legend(identities, looks, phrasebook))
    for side in range(2):
        cards = [
            _key_card(name, board, side, coordinates, looks, phrasebook)
            for name, board in named
            if side < len(sides_of(board.key))
        ]
        for batch in batches(cards, _KEY_COLUMNS * _KEY_ROWS):
            placed = (
                moved(
                    n % _KEY_COLUMNS * _KEY_CARD_WIDTH, n // _KEY_COLUMNS * _KEY_CARD_HEIGHT, card
                )
                for n, card in enumerate(batch)
            )
            yield moved(_MARGIN, _MARGIN, *placed, legend)


def _key_card(
    name: str, board: Board, side: int, coordinates: bool, looks: Looks, phrasebook: Phrasebook
) -> str:
    sides = sides_of(board.key)
    side_name = headings(len(sides), phrasebook)[side]
    name = phrasebook.join([name, side_name])
    layout = layout_for(board.grid, labels_of(board.grid, coordinates), phrasebook)
    key = draw_key(sides[side], layout, board.key.first, side_name, looks, phrasebook)
    return labelled(
        phrasebook.labelled(phrasebook.say("drawing.key"), name),
        element("rect", width=_KEY_CARD_WIDTH, height=_KEY_CARD_HEIGHT, **CUT),
        line(name, _KEY_CARD_WIDTH / 2, 4.2, 4, _KEY, fill=INK, text_anchor="middle"),
        moved((_KEY_CARD_WIDTH - _KEY) / 2, 8, key, scale=_KEY / KEY_SIDE),
        role="group",
    )
