"""A view, board or key for the screen."""

from collections.abc import Iterator

from ...board.board import Board
from ...board.key import Key, sides_of
from ...engine.view import View
from ..scene import Scene, headings, labels_of, scene_of
from ..speaker import Speaker, capital
from ..status import facts, state_of_play
from .captions import Piece, banner, fact_boxes, flow, heading, legend, legend_entries, stack
from .cards import CARD_HEIGHT, CARD_WIDTH, draw_card
from .keys import KEY_SIDE, draw_key, layout_for
from .looks import Looks, looks_for
from .markup import PAPER, document, element, labelled, moved

_MARGIN = 22
_GAP = 10
_SPACING = 18
_NARROWEST = 360


def draw_picture(
    subject: View | Key | Board, show_key: bool, coordinates: bool, speaker: Speaker
) -> str:
    scene = scene_of(subject, show_key, coordinates, speaker)
    looks = looks_for(scene.identities)
    if isinstance(subject, Key):
        keys = _key_cards(subject, coordinates, looks, speaker)
        room = keys.width
        pieces = [keys]
    else:
        room = max(_NARROWEST, scene.grid.columns * (CARD_WIDTH + _GAP) - _GAP)
        pieces = list(_grids(scene, looks, speaker, room))
    if isinstance(subject, View):
        pieces[:0] = [
            heading(scene.title, 22, room),
            banner(state_of_play(subject, speaker), room),
            fact_boxes(facts(subject, speaker), speaker, room),
        ]
    pieces.append(legend(legend_entries(scene.shown(), scene.marks(), looks, speaker, room), room))
    page = stack([piece for piece in pieces if piece.markup], _SPACING)
    width, height = room + 2 * _MARGIN, page.height + 2 * _MARGIN
    paper = element("rect", width=width, height=height, rx=16, fill=PAPER)
    return document(scene.title, width, height, paper, moved(_MARGIN, _MARGIN, page.markup))


def _key_cards(key: Key, coordinates: bool, looks: Looks, speaker: Speaker) -> Piece:
    size = max(_NARROWEST, 32 * max(key.grid.columns, key.grid.rows))
    layout, sides = layout_for(key.grid, labels_of(key.grid, coordinates), speaker), sides_of(key)
    cards = (
        draw_key(side, layout, key.first, name, looks, speaker)
        for name, side in zip(headings(len(sides), speaker), sides, strict=True)
    )
    pieces = (Piece(moved(0, 0, card, scale=size / KEY_SIDE), size, size) for card in cards)
    return flow(pieces, 3 * size, _MARGIN, 0)


def _grids(scene: Scene, looks: Looks, speaker: Speaker, room: float) -> Iterator[Piece]:
    if scene.first:
        starts = capital(speaker.say("drawing.starts", team=speaker.team(scene.first)))
        title = heading(starts, 18, room - 32)
        yield Piece(looks[scene.first].tile(0, 0, 24) + moved(32, 3, title.markup), room, 24)
    for name, cards in zip(headings(len(scene.sides), speaker), scene.sides, strict=True):
        if name:
            yield heading(name, 18, room)
        drawn = (draw_card(card, looks, scene.language, speaker) for card in cards)
        pieces = (Piece(card, CARD_WIDTH, CARD_HEIGHT) for card in drawn)
        grid = flow(pieces, scene.grid.columns * (CARD_WIDTH + _GAP), _GAP, _GAP)
        centred = moved((room - grid.width) / 2, 0, grid.markup)
        label = name or speaker.say("drawing.cards")
        yield Piece(labelled(label, centred, role="group"), room, grid.height)
