"""A view, board or key for the screen."""

from collections.abc import Iterator, Sequence

from ...board.board import Board
from ...board.key import Key, sides_of
from ...engine.view import View
from ..phrasebook import Phrasebook
from ..scene import Scene, headings, labels_of, side_of
from ..scene_builder import facts_of, scene_of
from .captions import Captions, Piece, flow, stack
from .cards import CARD_HEIGHT, CARD_WIDTH, PICTURE_CARD_HEIGHT, CardStyle, Images, draw_card
from .keys import KEY_SIDE, draw_key, layout_for
from .looks import Looks, looks_for
from .markup import INK, PAPER, document, element, labelled, moved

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
    captions = Captions(phrasebook, room)
    if isinstance(subject, View):
        pieces[:0] = [
            captions.heading(scene.title, 22),
            captions.banner(scene.banner),
            captions.facts(facts_of(scene, phrasebook)),
        ]
    elif isinstance(subject, Board) and scene.team:
        tile = Piece(looks[scene.team].tile(0, 0, 24), 24, 24)
        starts = phrasebook.capital(phrasebook.say("drawing.starts", scene.team))
        pieces.insert(0, captions.row([captions.beside(tile, starts, 18, INK)]))
    identities = [entry.name for entry in scene.legend if entry.kind == "identity"]
    tokens = [entry for entry in scene.legend if entry.kind in ("mark", "candidate")]
    pieces.append(captions.row(captions.legend(identities, tokens, looks)))
    page = stack([piece for piece in pieces if piece.markup], _SPACING)
    width, height = room + 2 * _MARGIN, page.height + 2 * _MARGIN
    paper = element("rect", width=width, height=height, rx=16, fill=PAPER)
    drawing = paper + moved(_MARGIN, _MARGIN, page.markup)
    return document(scene.title, phrasebook.language, width, height, drawing)


def _key_cards(key: Key, coordinates: bool, looks: Looks, phrasebook: Phrasebook) -> Piece:
    size = max(_NARROWEST, 32 * max(key.grid.columns, key.grid.rows))
    layout = layout_for(key.grid, labels_of(key.grid, coordinates), phrasebook)
    sides = sides_of(key)
    cards = (
        draw_key(side, layout, key.first, name, looks, phrasebook)
        for name, side in zip(headings(len(sides), phrasebook), sides, strict=True)
    )
    pieces = (Piece(moved(0, 0, card, scale=size / KEY_SIDE), size, size) for card in cards)
    return flow(pieces, 3 * size, _MARGIN, 0)


def _grids(scene: Scene, ids: Sequence[str], style: CardStyle, room: float) -> Iterator[Piece]:
    phrasebook = style.phrasebook
    for side, name in enumerate(headings(len(scene.cards[0].sides), phrasebook)):
        if name:
            yield Captions(phrasebook, room).heading(name, 18)
        cards = side_of(scene, side)
        drawn = (draw_card(card, ids[card.cell], style) for card in cards)
        pieces = (Piece(card, CARD_WIDTH, style.height) for card in drawn)
        grid = flow(pieces, scene.grid.columns * (CARD_WIDTH + _GAP), _GAP, _GAP)
        centred = moved((room - grid.width) / 2, 0, grid.markup)
        label = name or phrasebook.say("drawing.cards")
        yield Piece(labelled(label, centred, role="group"), room, grid.height)
