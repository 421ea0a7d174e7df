"""Views, keys and boards as SVG."""

from collections.abc import Iterable

from ...board.board import Board
from ...board.key import Key
from ...engine.view import View
from ...errors import expect
from .picture import draw_picture
from .sheets import draw_sheets


class Svg(str):
    """The text of an SVG document, which a notebook shows as a picture."""

    __slots__ = ()

    def _repr_svg_(self) -> str:
        return str(self)


def to_svg(subject: View | Key | Board | Iterable[Key], *, show_key: bool = False) -> str:
    """An SVG picture, as a string that shows itself in a notebook. Save it as UTF-8.

    A view shows what its seat knows. A board shows only its words, unless ``show_key`` is true.
    A list of up to 1,200 keys gives sheets of 63 mm cards, to print and cut out.
    """
    expect(show_key, bool, "show_key", "True or False")
    if isinstance(subject, View | Key | Board):
        return Svg(draw_picture(subject, show_key))
    return Svg(draw_sheets(subject))
