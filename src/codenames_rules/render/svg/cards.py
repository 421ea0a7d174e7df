"""A card on the board, with its word or its picture."""

from collections.abc import Mapping
from hashlib import sha256
from typing import NamedTuple

from ...errors import expect
from ..phrasebook import Phrasebook
from ..scene import Scene
from ..scene_builder import describe_card
from .fitting import block, line
from .looks import Looks
from .markup import FAINT_INK, INK, WHITE, element, frame, in_language, labelled, moved

CARD_WIDTH, CARD_HEIGHT = 152, 92
PICTURE_CARD_HEIGHT = 164

_MIDDLE = CARD_WIDTH / 2
_ROOM = CARD_WIDTH - 18
_BAND = 24
_INSET = 5
_LONGEST_REPEATED = 2_000


class Images:
    """The pictures of cards, at the addresses that the caller gave.

    With ``shared``, an embedded picture is written once, among the ``definitions``.
    """

    def __init__(self, addresses: Mapping[str, str] | None, *, shared: bool = False) -> None:
        self._addresses = {} if addresses is None else addresses
        expect(self._addresses, Mapping, "images", "a mapping from a card to its picture's address")
        self._shared = shared
        self._ids: dict[str, str] = {}

    def __contains__(self, card: str) -> bool:
        return card in self._addresses

    def draw(self, card: str, x: float, y: float, width: float, height: float) -> str:
        """The whole picture, centred in a box."""
        address = self._addresses[card]
        expect(address, str, "each address in images", "a string")
        if not (self._shared and len(address) > _LONGEST_REPEATED):
            return element("image", href=address, x=x, y=y, width=width, height=height)
        if address not in self._ids:
            # An id that comes from the content cannot clash with another drawing's on one page.
            self._ids[address] = "i" + sha256(address.encode(errors="replace")).hexdigest()[:16]
        return element("use", href="#" + self._ids[address], x=x, y=y, width=width, height=height)

    def definitions(self) -> str:
        return "".join(
            element("symbol", element("image", href=address, width="100%", height="100%"), id=id)
            for address, id in self._ids.items()
        )


class CardStyle(NamedTuple):
    """What the cards of one grid share."""

    height: float
    coordinates: bool
    looks: Looks
    language: str
    images: Images
    phrasebook: Phrasebook


def draw_card(card: Scene.Card, id: str, style: CardStyle) -> str:
    """Plain if unknown, banded if the key tells what it is, and solid once it is covered."""
    height, coordinates, looks, language, images, phrasebook = style
    secret = next(iter(card.sides), None)
    ink, size = INK, 19
    if card.covered:
        look = looks[card.covered]
        parts = [_face(height, look.colour, look.colour), look.draw(_MIDDLE, 35, 34)]
        if secret and secret != card.covered:
            parts += [frame(6, 6, 26, 26, 6, WHITE), looks[secret].tile(8, 8, 22)]
        ink, size, top, room = look.ink, 13, 52, height - 60
    elif secret:
        look = looks[secret]
        band = f"M0 {_BAND}V9a9 9 0 0 1 9-9H{CARD_WIDTH - 9}a9 9 0 0 1 9 9V{_BAND}z"
        parts = [_face(height, look.tint, look.colour), element("path", d=band, fill=look.colour)]
        parts.append(look.draw(_MIDDLE, _BAND / 2, 14))
        top, room = _BAND, height - 32
    else:
        parts = [_face(height, WHITE, "#d5cfc0")]
        top, room = 0, height - 40
    if id in images:
        top = max(top, _BAND - _INSET if coordinates else 0) + _INSET
        parts.append(images.draw(id, _INSET, top, CARD_WIDTH - 2 * _INSET, height - top - _INSET))
    else:
        lettering = block(card.word, _MIDDLE, (height + top) / 2, size, _ROOM, room)
        parts.append(in_language(language, lettering, fill=ink))
    if coordinates:
        parts.append(_coordinates(card, card.covered or secret, looks))
    tokens = [*map(phrasebook.team, card.marks), *(["?"] if card.candidates else [])]
    for place, token in enumerate(tokens):
        parts.append(moved(CARD_WIDTH - 15 - 22 * place, _BAND / 2, draw_token(token)))
    description = describe_card(card, phrasebook)
    return labelled(f"{card.label} {description}" if coordinates else description, *parts)


def _coordinates(card: Scene.Card, identity: str | None, looks: Looks) -> str:
    """In the top corner that is free: marks lie on the right, what a cover hides on the left."""
    ink = looks[identity].ink if identity else FAINT_INK
    x, anchor = (CARD_WIDTH - 9, "end") if card.covered else (9, "start")
    return line(card.label, x, _BAND / 2, 13, 40, fill=ink, text_anchor=anchor)


def _face(height: float, fill: str, stroke: str) -> str:
    size = {"width": CARD_WIDTH, "height": height}
    return element("rect", **size, rx=9, fill=fill, stroke=stroke, stroke_width=1.5)


def draw_token(player: str) -> str:
    """A disc with the player of a mark in Duet, or with the sign of a candidate."""
    disc = element("circle", r=9, fill=WHITE, stroke=INK, stroke_width=1.5)
    return disc + line(player, 0, -0.5, 13, 14, fill=INK, text_anchor="middle")
