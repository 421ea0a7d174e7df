"""Views, keys, boards and decks as SVG."""

from collections.abc import Iterable, Mapping

from ...board.board import Board
from ...board.deck import Deck
from ...board.key import Key
from ...engine.view import View
from ...errors import expect
from ...room.room import Room
from ..speaker import Speaker
from .picture import draw_picture
from .sheets import draw_key_sheets, draw_word_sheets


class Svg(str):
    """The text of an SVG document, which a notebook shows as a picture."""

    __slots__ = ()

    def _repr_svg_(self) -> str:
        return str(self)


def to_svg(
    subject: View | Key | Board | Deck | Iterable[Key],
    *,
    show_key: bool = False,
    wording: Mapping[str, str] | None = None,
    coordinates: bool = False,
    room: Room | None = None,
) -> str:
    """Draw a picture, or sheets of cards to print.

    >>> "Agenten übrig" in cr.to_svg(cr.new_game().view(), wording=cr.wording("de"))
    True

    :param subject: A view shows what its seat knows and the state of play. A board shows its
        words, and a key its identities. A deck or a list of keys gives sheets to print.
    :param show_key: Whether to show a board's key. A view always shows the key that it holds,
        and warns if it holds none.
    :param wording: The lines to use, such as :func:`wording` gives. English fills any gaps.
    :param coordinates: Whether to label each cell, as :meth:`Grid.label` does.
    :param room: The room that a view is from, for people's names and their candidates.
    :returns: An SVG document, as a string that shows itself in a notebook. Save it as UTF-8.
    :raises SetupError: ``out_of_range`` for nothing or too much to print, and ``wrong_type`` for
        any other subject, such as a game.
    """
    speaker = Speaker(wording, room)
    expect(show_key, bool, "show_key", "True or False")
    expect(coordinates, bool, "coordinates", "True or False")
    if isinstance(subject, View | Key | Board):
        return Svg(draw_picture(subject, show_key, coordinates, speaker))
    if isinstance(subject, Deck):
        return Svg(draw_word_sheets(subject, speaker))
    return Svg(draw_key_sheets(subject, coordinates, speaker))
