"""A view, board or key for the screen."""

from collections.abc import Iterator, Sequence

from ...board.board import Board
from ...board.key import Key, sides_of
from ...engine.view import View
from ..phrasebook import Phrasebook, capital
from ..scene import Scene, headings, labels_of, side_of
from ..scene_builder import facts_of, scene_of
from .captions import Piece, banner, fact_boxes, flow, heading, legend, legend_entries, stack
from .cards import CARD_HEIGHT, CARD_WIDTH, PICTURE_CARD_HEIGHT, CardStyle, draw_card
from .images import Images
from .keys import KEY_SIDE, draw_key, layout_for
from .looks import Looks, looks_for
from .markup import PAPER, document, element, labelled, moved

_MARGIN = 22
_GAP = 10
_SPACING = 18
_NARROWEST = 360


def draw_picture(
    subject: View | Key | Board,
    show_key: bool,
    coordinates: bool,
    images: Images,
    phrasebook: Phrasebook,
) -> str:
    scene = scene_of(subject, show_key, phrasebook)
    looks = looks_for(scene.identities)
    if isinstance(subject, Key):
        keys = _key_cards(subject, coordinates, looks, phrasebook)
        room = keys.width
        pieces = [keys]
    else:
        room = max(_NARROWEST, scene.grid.columns * (CARD_WIDTH + _GAP) - _GAP)
        has_pictures = any(id in images for id in subject.words)
        card_height = PICTURE_CARD_HEIGHT if has_pictures else CARD_HEIGHT
        style = CardStyle(card_height, coordinates, looks, scene.language, images, phrasebook)
        pieces = list(_grids(scene, subject.words, style, room))
    if isinstance(subject, View):
        pieces[:0] = [
            heading(scene.title, 22, room),
            banner(scene.banner, room),
            fact_boxes(facts_of(scene, phrasebook), phrasebook, room),
        ]
    elif isinstance(subject, Board) and scene.team:
        pieces.insert(0, _who_starts(scene.team, looks, phrasebook, room))
    pieces.append(_legend(scene, looks, phrasebook, room))
    page = stack([piece for piece in pieces if piece.markup], _SPACING)
    width, height = room + 2 * _MARGIN, page.height + 2 * _MARGIN
    paper = element("rect", width=width, height=height, rx=16, fill=PAPER)
    return document(scene.title, width, height, paper, moved(_MARGIN, _MARGIN, page.markup))


def _key_cards(key: Key, coordinates: bool, looks: Looks, phrasebook: Phrasebook) -> Piece:
    size = max(_NARROWEST, 32 * max(key.grid.columns, key.grid.rows))
    layout, sides = (
        layout_for(key.grid, labels_of(key.grid, coordinates), phrasebook),
        sides_of(key),
    )
    cards = (
        draw_key(side, layout, key.first, name, looks, phrasebook)
        for name, side in zip(headings(len(sides), phrasebook), sides, strict=True)
    )
    pieces = (Piece(moved(0, 0, card, scale=size / KEY_SIDE), size, size) for card in cards)
    return flow(pieces, 3 * size, _MARGIN, 0)


def _who_starts(team: str, looks: Looks, phrasebook: Phrasebook, room: float) -> Piece:
    title = heading(capital(phrasebook.say("drawing.starts", team)), 18, room - 32)
    return Piece(looks[team].tile(0, 0, 24) + moved(32, 3, title.markup), room, 24)


def _legend(scene: Scene, looks: Looks, phrasebook: Phrasebook, room: float) -> Piece:
    identities = [entry.name for entry in scene.legend if entry.kind == "identity"]
    tokens = [entry for entry in scene.legend if entry.kind in ("mark", "candidate")]
    return legend(legend_entries(identities, tokens, looks, phrasebook, room), room)


def _grids(scene: Scene, ids: Sequence[str], style: CardStyle, room: float) -> Iterator[Piece]:
    phrasebook = style.phrasebook
    for side, name in enumerate(headings(len(scene.cards[0].sides), phrasebook)):
        if name:
            yield heading(name, 18, room)
        cards = side_of(scene, side)
        drawn = (draw_card(card, ids[card.cell], style) for card in cards)
        pieces = (Piece(card, CARD_WIDTH, style.height) for card in drawn)
        grid = flow(pieces, scene.grid.columns * (CARD_WIDTH + _GAP), _GAP, _GAP)
        centred = moved((room - grid.width) / 2, 0, grid.markup)
        label = name or phrasebook.say("drawing.cards")
        yield Piece(labelled(label, centred, role="group"), room, grid.height)
