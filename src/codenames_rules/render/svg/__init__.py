"""Views, keys, boards and decks as SVG."""

from collections.abc import Iterable, Mapping, Set
from itertools import islice
from typing import Any

from ...base.limits import MAX_SHEET_KEYS
from ...board.board import Board
from ...board.deck import Deck
from ...board.key import Key
from ...engine.view import View
from ...errors import expect
from ...room.room import Room
from ..phrasebook import Phrasebook
from ..scene_builder import as_asked
from .cards import Images
from .picture import draw_picture
from .sheets import draw_board_sheets, draw_key_sheets, draw_word_sheets


class Svg(str):
    """The text of an SVG document, which a notebook shows as a picture."""

    __slots__ = ()

    def _repr_svg_(self) -> str:
        return str(self)


def to_svg(
    subject: View | Key | Board | Deck | Iterable[Key] | Iterable[Board],
    *,
    show_key: bool | None = None,
    wording: Mapping[str, str] | None = None,
    coordinates: bool = False,
    room: Room | None = None,
    images: Mapping[str, str] | None = None,
) -> str:
    """Draw a picture, or sheets of cards to print.

    >>> "Agenten übrig" in cr.to_svg(cr.new_game().view(), wording=cr.wording("de"))
    True

    :param subject: A view shows what its seat knows and the state of play. A board shows its
        words, and a key its identities. A deck or a list of keys gives sheets to print. A list
        of boards gives numbered sheets, and then their keys under the same numbers.
    :param show_key: As for :func:`to_text`. ``False`` leaves out the keys of a list of boards.
    :param wording: The lines to use, such as :func:`wording` gives. English fills any gaps.
    :param coordinates: Whether to label each cell, as :meth:`Grid.label` does.
    :param room: The room that a view is from, for people's names and their candidates.
    :param images: The address of each card's picture, such as a URL or a ``data:`` URI. Nothing
        is fetched, and a card that is not in it shows its text.
    :returns: An SVG document, as a string that shows itself in a notebook. Save it as UTF-8.
    :raises SetupError: ``out_of_range`` for nothing or too much to print, or as :func:`to_text`.
    """
    phrasebook = Phrasebook(wording, room)
    subject = as_asked(subject, show_key)
    expect(coordinates, bool, "coordinates", "True or False")
    if isinstance(subject, View | Key | Board):
        return Svg(draw_picture(subject, bool(show_key), coordinates, Images(images), phrasebook))
    if isinstance(subject, Deck):
        return Svg(draw_word_sheets(subject, Images(images), phrasebook))
    items = [as_asked(item, show_key) for item in _to_list(subject)]
    if items and isinstance(items[0], Board):
        shared, keys = Images(images, shared=True), show_key is not False
        return Svg(draw_board_sheets(items, coordinates, shared, phrasebook, keys=keys))
    return Svg(draw_key_sheets(items, coordinates, phrasebook))


def _to_list(subject: Iterable[Key] | Iterable[Board]) -> list[Any]:
    """All keys or all boards. One past the limit is enough to refuse a series that has no end."""
    # A set has no order that every process would agree on.
    unfit = isinstance(subject, str | bytes | Mapping | Set)
    expected = "a View, Key, Board, Deck, list of boards or list of keys"
    expect(subject, list if unfit else Iterable, "subject", expected)
    items = list(islice(subject, MAX_SHEET_KEYS + 1))
    kind = Board if items and isinstance(items[0], Board) else Key
    for item in items:
        expect(item, kind, "each item on these sheets", f"a {kind.__name__}")
    return items
