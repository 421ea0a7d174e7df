"""What a picture of a view, board or key shows. Text and SVG are drawn from this alone."""

from collections.abc import Iterable, Sequence
from itertools import chain, repeat
from typing import NamedTuple

from ..board.board import Board
from ..board.grid import Grid
from ..board.key import AGENT, ASSASSIN, BYSTANDER, Key, sides_of
from ..engine.seat import Seat
from ..engine.variant import plans_of
from ..engine.view import View
from ..errors import expect
from ..variants.tables import DuetTable
from .lettering import plain

_PLACES = {"red": -3, "blue": -2, AGENT: -1, BYSTANDER: 1, ASSASSIN: 2}


class Card(NamedTuple):
    text: str | None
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

    def headings(self) -> tuple[str, ...]:
        return ("Side a", "Side b") if len(self.sides) > 1 else ("",)


def scene_of(subject: View | Key | Board, show_key: bool) -> Scene:
    expect(subject, (View, Key, Board), "subject", "a View, Key or Board, such as game.view(seat)")
    expect(show_key, bool, "show_key", "True or False")
    if isinstance(subject, View):
        return _view_scene(subject)
    if isinstance(subject, Key):
        return _key_scene("Key", subject, [None] * subject.grid.cells)
    words = list(map(plain, subject.words))
    if show_key:
        return _key_scene("Board and key", subject.key, words)._replace(language=subject.language)
    cards = tuple(Card(word, None) for word in words)
    return Scene("Board", subject.grid, (cards,), (), language=subject.language)


def _key_scene(title: str, key: Key, words: Sequence[str | None]) -> Scene:
    sides = tuple(tuple(map(Card, words, side)) for side in sides_of(key))
    return Scene(title, key.grid, sides, in_order(identities_of([key])), key.first)


def _view_scene(view: View) -> Scene:
    marks = view.table.marks if isinstance(view.table, DuetTable) else repeat(())
    cards = map(Card, map(plain, view.words), view.key or repeat(None), view.covered, marks)
    # From the variant's plans, which are public, and whatever else the seat has seen.
    names = identities_of(plans_of(view.variant)) | {*(view.key or ()), *view.covered}
    title = plain(f"{_viewer(view.seat)}'s view")
    return Scene(title, view.grid, (tuple(cards),), in_order(names), language=view.language)


def _viewer(seat: Seat | None) -> str:
    if seat is None:
        return "Spectator"
    return f"Player {seat.team}" if seat.role == "player" else str(seat).capitalize()


def identities_of(keys: Iterable[Key]) -> set[str | None]:
    return {name for key in keys for name in chain([key.first], *sides_of(key))}


def in_order(identities: set[str | None]) -> tuple[str, ...]:
    """Red and blue, other teams by name, then bystanders and assassins."""
    return tuple(sorted(filter(None, identities), key=lambda name: (_PLACES.get(name, 0), name)))
