"""A game as one seat knows it."""

from collections.abc import Mapping
from typing import Generic, Literal

from attrs import field, frozen

from ..board.grid import Grid
from ..clues.check import judge
from ..clues.house_rules import HouseRules
from ..clues.number import Unlimited, to_number
from ..clues.rule import ClueContext
from ..clues.verdict import Verdict
from .actions import ACTIONS, Action, Clue
from .events import E, Event, Outcome, find_latest
from .judging import cards_in_play, clues_in
from .seat import Seat
from .state import S, State, find_state
from .variant import T, Variant, own_types


@frozen
class View(Generic[T]):
    """All that one seat may know, and nothing else: safe to send to that seat.

    Get one from :meth:`Game.view`. It holds no reference to the game.
    """

    variant: Variant[T] = field(repr=False)
    """The way to play, with its options."""
    house_rules: HouseRules = field(repr=False)
    """The rules for clues."""
    language: str = field(repr=False)
    """The board's language tag."""
    grid: Grid = field(repr=False)
    """The layout of the cards."""
    first: str | None = field(repr=False)
    """The team that the key names to start, if it names one."""
    seat: Seat | None
    """Whose view this is. ``None`` for a spectator."""
    revision: int
    """Pass this to :meth:`Game.play` with the action that the view led to."""
    words: tuple[str, ...] = field(repr=False)
    """The text of each card."""
    covered: tuple[str | None, ...] = field(repr=False)
    """For each cell, the identity that covers it, or ``None``."""
    key: tuple[str, ...] | None = field(repr=False)
    """For each cell, its identity on the side that this seat sees. ``None`` if it sees no side."""
    table: T
    """The variant's public state."""
    states: tuple[State, ...] = field(repr=False)
    """The variant's own state that this seat may see. :meth:`state` finds one."""
    events: tuple[Event, ...] = field(repr=False)
    """The events that this seat may see, oldest first."""
    outcome: Outcome | None
    """How the game ended, or ``None`` while it goes on."""
    to_act: tuple[Seat, ...]
    """The seats that the game waits for."""
    prompt: Mapping[str, tuple[int, ...]] = field(repr=False)
    """The ``type`` of each action that this seat may take now, with the cells that it may pick."""
    disputed: Clue | None = field(repr=False)
    """The proposed or challenged clue, while the prompt asks this seat for a ruling on it."""

    def legal_actions(self) -> tuple[Action, ...]:
        """Every action that this seat may take now, but for the endless clues and proposals."""
        return tuple(
            action
            for kind in (*ACTIONS, *own_types(type(self.variant)))
            if issubclass(kind, Action) and kind.type in self.prompt
            for action in kind.choices(self.prompt[kind.type])
        )

    def check_clue(
        self, word: str, number: int | Unlimited | Literal["unlimited"] | None = None
    ) -> Verdict:
        """The verdict that :meth:`Game.play` would reach on this clue in this position."""
        clue = ClueContext(
            word,
            None if number is None else to_number(number),
            cards_in_play(self.variant, self.words, self.covered),
            self.language,
            clues_in(self.events),
        )
        return judge(clue, self.house_rules, len(self.words))

    def latest(self, kind: type[E]) -> E | None:
        """The most recent event of this kind that the seat saw, such as a :class:`ClueProposed`."""
        return find_latest(reversed(self.events), kind)

    def state(self, kind: type[S]) -> S:
        """The variant's own state of this kind, or its default if the seat may not see it."""
        return find_state(self.states, kind)
