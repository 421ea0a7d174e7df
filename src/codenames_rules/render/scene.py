"""All that a picture or a page shows. Text and SVG are drawn from this."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import chain
from typing import Literal

from attrs import evolve, field, frozen

from ..base.growth import Growable, added_field
from ..board.grid import Grid
from ..board.key import Key, sides_of
from ..engine.seat import Seat
from .phrasebook import Phrasebook, rank


@frozen(kw_only=True, repr=False)
class Scene(Growable):
    """A view that is ready to draw, with every text translated.

    Get one from :func:`scene`. Its texts are plain: escape them for HTML. Like a view's, its
    ``repr`` shows nothing of the key.
    """

    @frozen(kw_only=True, repr=False)
    class Card(Growable):
        """One card of a scene, as its seat knows it."""

        cell: int
        """Its position, which an action names it by."""
        label: str
        """Its coordinates, such as ``"C2"``."""
        word: str
        """Its text, on one line."""
        identity: str | None = None
        """What to colour it as: its cover, or else what this seat's side of the key says."""
        covered: str | None = None
        """The identity that covers it."""
        sides: tuple[str, ...] = ()
        """Its identity on each side of the key that the view holds: none, one or both."""
        marks: tuple[str, ...] = ()
        """In Duet, the players who met a bystander here, while it is uncovered."""
        candidates: tuple[str, ...] = ()
        """The names of the people who have made it a candidate."""
        playable: bool = False
        """Whether an action on offer may pick it."""
        may_be_candidate: bool = False
        """Whether this seat may toggle it as a candidate in the room."""
        caption: str = ""
        """Its identity in words, or both of them if the view holds two sides."""
        description: str = ""
        """Its word and all that is known of it, for a screen reader."""

        def __repr__(self) -> str:
            return f"<Card {self.label} {self.word!r}, covered={self.covered!r}>"

    @frozen
    class Counter(Growable):
        """One fact beside the board of a scene."""

        name: str
        """The field that it shows, such as ``"guesses_left"``."""
        label: str
        """Such as ``"Guesses left"``."""
        value: str
        """Such as ``"2"``."""
        text: str
        """The label and the value together."""
        team: str | None
        """Whose count it is, where each team has its own counter."""

    @frozen(kw_only=True)
    class Control(Growable):
        """An action on offer in a scene: a button, a choice of card, or a form."""

        type: str
        """The action's ``type``."""
        label: str
        """The text for its button."""
        send: Mapping[str, str | int | bool | None]
        """The action's JSON, apart from the fields in ``needs``."""
        needs: tuple[str, ...]
        """The fields that the player fills in, such as ``("card",)`` or ``("word", "number")``."""
        cards: tuple[int, ...] = field(repr=False)
        """The cells that it may pick."""
        interrupts: bool
        """True if the game does not wait for it, as for resigning."""

    @frozen
    class LegendEntry(Growable):
        """What one kind of sign on the cards of a scene means."""

        kind: Literal["identity", "covered", "mark", "candidate"]
        """What it explains."""
        name: str
        """The identity, or the player of a mark. Otherwise empty."""
        symbol: str
        """A short sign for it. Each identity's differs in shape, not just in colour."""
        label: str
        """Its meaning."""

    @frozen
    class Place(Growable):
        """One seat of a scene's game, and who sits there."""

        seat: Seat
        """The seat."""
        label: str
        """Its name."""
        people: tuple[str, ...]
        """The names of the people in it."""

    title: str
    """Whose view this is, in words."""
    seat: Seat | None = None
    """As in :class:`View`."""
    revision: int = 0
    """Send this back with an action."""
    language: str = "en"
    """The language of the cards."""
    grid: Grid
    """The layout of the cards."""
    pictures: bool = False
    """Whether each card's ``word`` is the id of a picture."""
    banner: str = ""
    """The state of play, or the outcome."""
    clue: str = ""
    """The clue in play or in dispute, with its number. Empty if there is none."""
    team: str | None = None
    """The team whose turn it is, or that has won alone."""
    awaited: bool = False
    """Whether the game waits for this seat."""
    over: bool = False
    """Whether the game has ended."""
    counters: tuple[Counter, ...] = ()
    """The facts of the table, and of any state that the seat sees."""
    cards: tuple[Card, ...]
    """The cards, row by row."""
    actions: tuple[Control, ...] = ()
    """What this seat may do: first with a card, and last by interrupting."""
    legend: tuple[LegendEntry, ...] = ()
    """An entry for each sign that is on the cards, and for candidates if any may be."""
    identities: tuple[str, ...] = ()
    """All that could appear. Share out colours among these, and they last a whole game."""
    seats: tuple[Place, ...] = ()
    """The variant's seats."""
    log: tuple[str, ...] = ()
    """The lines of :func:`narrate`."""
    direction: Literal["ltr", "rtl"] = added_field("ltr")
    """The way that its sentences run, for HTML's ``dir``. The grid always runs from the left."""

    def __repr__(self) -> str:
        return f"<Scene {self.title!r}, revision {self.revision}, {self.banner!r}>"


def headings(sides: int, phrasebook: Phrasebook) -> tuple[str, ...]:
    return (
        (phrasebook.say("drawing.side_a"), phrasebook.say("drawing.side_b")) if sides > 1 else ("",)
    )


def labels_of(grid: Grid, coordinates: bool) -> list[str]:
    return [grid.label(cell) for cell in range(grid.cells)] if coordinates else [""] * grid.cells


def identities_of(keys: Iterable[Key]) -> set[str | None]:
    return {name for key in keys for name in chain([key.first], *sides_of(key))}


def in_order(identities: set[str | None]) -> tuple[str, ...]:
    return tuple(sorted(filter(None, identities), key=rank))


def side_of(scene: Scene, side: int) -> Sequence[Scene.Card]:
    """The cards with just one side of the key, for a grid of its own."""
    if len(scene.cards[0].sides) < 2:
        return scene.cards
    return [evolve(card, sides=(card.sides[side],)) for card in scene.cards]
