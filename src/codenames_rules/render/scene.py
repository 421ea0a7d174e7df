"""What a picture of a view, board or key shows. Text and SVG are drawn from this alone."""

import warnings
from collections.abc import Iterable, Sequence
from itertools import chain, repeat
from typing import NamedTuple

from ..board.board import Board
from ..board.grid import Grid
from ..board.key import AGENT, ASSASSIN, BYSTANDER, Key, sides_of
from ..engine.view import View
from ..errors import expect
from .lettering import plain
from .speaker import Speaker
from .status import marks_of

_PLACES = {"red": -3, "blue": -2, AGENT: -1, BYSTANDER: 1, ASSASSIN: 2}


class Card(NamedTuple):
    label: str
    """Its coordinates, or nothing if they are not to be drawn."""
    text: str
    secret: str | None
    """Its identity on the side of the key that is shown."""
    cover: str | None = None
    marks: tuple[str, ...] = ()


class Scene(NamedTuple):
    title: str
    grid: Grid
    sides: tuple[tuple[Card, ...], ...]
    """The cards in reading order, and again for the back of a two-sided key."""
    identities: tuple[str, ...]
    """All that could appear. Symbols are shared out among these, so they last a whole game."""
    first: str | None = None
    language: str = "en"

    def shown(self) -> list[str]:
        """The identities that do appear."""
        seen = {name for card in chain(*self.sides) for name in (card.secret, card.cover)}
        return [identity for identity in self.identities if identity in seen]

    def marks(self) -> list[str]:
        """The players whose marks lie on uncovered cards."""
        return sorted({mark for card in self.sides[0] if not card.cover for mark in card.marks})


def headings(sides: int, speaker: Speaker) -> tuple[str, ...]:
    return (speaker.say("drawing.side_a"), speaker.say("drawing.side_b")) if sides > 1 else ("",)


def labels_of(grid: Grid, coordinates: bool) -> list[str]:
    return [grid.label(cell) for cell in range(grid.cells)] if coordinates else [""] * grid.cells


def warn_if_keyless(subject: object, show_key: bool) -> None:
    """Warn the caller of a drawing function who asks for a key that the view does not hold."""
    if show_key and isinstance(subject, View) and not (subject.revealed or subject.key):
        message = "this view holds no key; once the game is over, draw game.view(seat, reveal=True)"
        warnings.warn(message, stacklevel=3)


def scene_of(
    subject: View | Key | Board, show_key: bool, coordinates: bool, speaker: Speaker
) -> Scene:
    expect(subject, (View, Key, Board), "subject", "a View, Key or Board, such as game.view(seat)")
    expect(show_key, bool, "show_key", "True or False")
    expect(coordinates, bool, "coordinates", "True or False")
    labels = labels_of(subject.grid, coordinates)
    if isinstance(subject, View):
        return _view_scene(subject, labels, speaker)
    if isinstance(subject, Key):
        return _key_scene(speaker.say("drawing.key"), subject, labels, [""] * len(labels))
    words = list(map(plain, subject.words))
    if show_key:
        scene = _key_scene(speaker.say("drawing.board_and_key"), subject.key, labels, words)
        return scene._replace(language=subject.language)
    cards = tuple(map(Card, labels, words, repeat(None)))
    return Scene(speaker.say("drawing.board"), subject.grid, (cards,), (), None, subject.language)


def _key_scene(title: str, key: Key, labels: Sequence[str], words: Sequence[str]) -> Scene:
    sides = tuple(tuple(map(Card, labels, words, side)) for side in sides_of(key))
    return Scene(title, key.grid, sides, in_order(identities_of([key])), key.first)


def _view_scene(view: View, labels: Sequence[str], speaker: Speaker) -> Scene:
    seen = sides_of(view.revealed) if view.revealed else (view.key or (None,) * len(labels),)
    words, marks = list(map(plain, view.words)), marks_of(view) or repeat(())
    sides = tuple(tuple(map(Card, labels, words, side, view.covered, marks)) for side in seen)
    # From the variant's plans, which are public, and whatever else the seat has seen.
    names = identities_of(view.variant.key_plans()).union(view.covered, *seen)
    title = speaker.sentence("drawing.view", seat=speaker.seat(view.seat))
    return Scene(title, view.grid, sides, in_order(names), language=view.language)


def identities_of(keys: Iterable[Key]) -> set[str | None]:
    return {name for key in keys for name in chain([key.first], *sides_of(key))}


def in_order(identities: set[str | None]) -> tuple[str, ...]:
    """Red and blue, other teams by name, then bystanders and assassins."""
    return tuple(sorted(filter(None, identities), key=lambda name: (_PLACES.get(name, 0), name)))
