"""A game as one seat knows it."""

from collections.abc import Mapping
from typing import TYPE_CHECKING, Generic, Literal

from attrs import field, frozen

from ..base.growth import Growable, added_field
from ..board.grid import Grid
from ..board.key import Key
from ..clues.check import judge
from ..clues.house_rules import HouseRules
from ..clues.number import Unlimited, to_number
from ..clues.rule import ClueContext
from ..clues.verdict import Verdict
from ..errors import expect
from .actions import ACTIONS, Action, Clue
from .events import E, Event, Outcome, find_latest
from .judging import cards_in_play, clues_in, judge_penalties
from .seat import Seat
from .state import S, State, find_state
from .turns import Turn, turns_in
from .variant import T, Variant, own_types

if TYPE_CHECKING:
    from ..clues.vocabulary import Vocabulary


@frozen
class View(Growable, Generic[T]):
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
    revealed: Key | None = added_field(None, repr=False)
    """The whole key, in a view of a finished game that was asked for with ``reveal=True``."""

    @property
    def turns(self) -> tuple[Turn, ...]:
        """The turns so far, oldest first. The current one counts once it has a clue or a guess."""
        return turns_in(self.events, self.variant)

    def legal_actions(self) -> tuple[Action, ...]:
        """List what this seat may do now.

        :returns: Every action on offer, except clues and proposals, which are endless.
        """
        return tuple(
            action
            for kind in (*ACTIONS, *own_types(type(self.variant)))
            if issubclass(kind, Action) and kind.type in self.prompt
            for action in kind.choices(self.prompt[kind.type])
        )

    def check_clue(
        self, word: str, number: int | Unlimited | Literal["unlimited"] | None = None
    ) -> Verdict:
        """Judge a clue against the uncovered cards, without playing it.

        :param word: The clue's word.
        :param number: Its number, or ``None`` to check the word alone.
        :returns: The verdict that :meth:`Game.play` would reach. A bad word or number gives an
            invalid verdict, never an error.

        >>> view = cr.new_game(seed=1).view()
        >>> view.check_clue(view.words[0]).status
        'invalid'
        """
        clue = ClueContext(
            word,
            None if number is None else to_number(number),
            cards_in_play(self.variant.pictures, self.words, self.covered),
            self.language,
            clues_in(self.events),
        )
        return judge(clue, self.house_rules, len(self.words))

    def legal_clues(self, vocabulary: "Vocabulary") -> tuple[str, ...]:
        """Find the words that :meth:`check_clue` would not call invalid, many times faster.

        A clue rule of your own has to see every word, and then nothing is gained.

        :param vocabulary: The words to choose from.
        :returns: The valid and the doubtful ones, in their order.
        :raises SetupError: ``wrong_type`` if that is no :class:`Vocabulary`; ``missing_extra``
            from :class:`WordForms`.

        >>> view = cr.new_game(board=cr.generate_board(include=["MOUSE"], seed=1)).view()
        >>> view.legal_clues(cr.Vocabulary(["mice", "cheddar", "CIA"]))
        ('cheddar',)
        """
        from ..clues.vocabulary import Vocabulary, legal_words  # few programs need it

        expect(vocabulary, Vocabulary, "vocabulary", "a Vocabulary")
        cards = cards_in_play(self.variant.pictures, self.words, self.covered)
        earlier_clues = clues_in(self.events)
        return legal_words(vocabulary, cards, self.language, earlier_clues, self.house_rules)

    def penalties(self) -> tuple[Verdict, ...]:
        """Find out why clues were penalized, by judging each against the cards of its time.

        :returns: A verdict for each :class:`CluePenalized` in :attr:`events`, oldest first. If
            people upheld a challenge, the verdict may have no findings.
        """
        return tuple(judge_penalties(self))

    def latest(self, kind: type[E]) -> E | None:
        """Find the most recent event of one kind that the seat saw.

        :param kind: A class of events, such as :class:`ClueProposed`.
        :returns: The event, or ``None``.
        :raises SetupError: ``wrong_type`` if ``kind`` is not such a class.
        """
        return find_latest(reversed(self.events), kind)

    def state(self, kind: type[S]) -> S:
        """Get the variant's own state of one kind.

        :param kind: A subclass of :class:`State`.
        :returns: The state, or its default if the seat may not see it.
        :raises SetupError: ``wrong_type`` if ``kind`` is not such a class.
        """
        return find_state(self.states, kind)
