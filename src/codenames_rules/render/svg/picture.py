"""A view, board or key for the screen."""

from collections.abc import Iterator, Sequence

from ...board.board import Board
from ...board.key import Key
from ...engine.view import View
from ..scene import Card, Scene, scene_of
from ..status import status
from .captions import Piece, facts, flow, heading, legend, stack
from .cards import CARD_HEIGHT, CARD_WIDTH, KEY_SIDE, draw_card, draw_key
from .looks import Looks, looks_for
from .markup import PAPER, document, element, labelled, moved

_MARGIN = 22
_GAP = 10
_SPACING = 18
_NARROWEST = 360


def draw_picture(subject: View | Key | Board, show_key: bool) -> str:
    scene = scene_of(subject, show_key)
    looks = looks_for(scene.identities)
    if isinstance(subject, Key):
        keys = _key_cards(scene, looks)
        room = keys.width
        pieces = [keys]
    else:
        room = max(_NARROWEST, scene.grid.columns * (CARD_WIDTH + _GAP) - _GAP)
        pieces = list(_tables(scene, looks, room))
    if isinstance(subject, View):
        pieces[:0] = [heading(scene.title, 22, room), facts(status(subject), room)]
    pieces.append(legend(scene.shown(), looks, room, scene.marks()))
    page = stack([piece for piece in pieces if piece.markup], _SPACING)
    width, height = room + 2 * _MARGIN, page.height + 2 * _MARGIN
    paper = element("rect", width=width, height=height, rx=16, fill=PAPER)
    return document(scene.title, width, height, paper, moved(_MARGIN, _MARGIN, page.markup))


def _key_cards(scene: Scene, looks: Looks) -> Piece:
    side = max(_NARROWEST, 32 * max(scene.grid.columns, scene.grid.rows))
    keys = (
        draw_key(cards, scene.grid, looks, scene.first, name)
        for name, cards in zip(scene.headings(), scene.sides, strict=True)
    )
    pieces = (Piece(moved(0, 0, key, scale=side / KEY_SIDE), side, side) for key in keys)
    return flow(pieces, 3 * side, _MARGIN, 0)


def _tables(scene: Scene, looks: Looks, room: float) -> Iterator[Piece]:
    if scene.first:
        title = heading(f"{scene.first.capitalize()} starts", 18, room - 32)
        yield Piece(looks[scene.first].tile(0, 0, 24) + moved(32, 3, title.markup), room, 24)
    for name, cards in zip(scene.headings(), scene.sides, strict=True):
        if name:
            yield heading(name, 18, room)
        table = _table(cards, scene, looks)
        centred = moved((room - table.width) / 2, 0, table.markup)
        yield Piece(labelled(name or "Cards", centred, role="group"), room, table.height)


def _table(cards: Sequence[Card], scene: Scene, looks: Looks) -> Piece:
    pieces = (
        Piece(draw_card(card, looks, scene.language), CARD_WIDTH, CARD_HEIGHT) for card in cards
    )
    return flow(pieces, scene.grid.columns * (CARD_WIDTH + _GAP), _GAP, _GAP)
