"""A game as one seat knows it."""

from collections.abc import Iterator, Mapping
from typing import TYPE_CHECKING, Generic, Literal

from attrs import field, frozen

from ..base.growth import Growable, added_field
from ..board.grid import Grid
from ..board.key import Key
from ..clues.check import judge
from ..clues.house_rules import HouseRules
from ..clues.number import Unlimited, to_number
from ..clues.rule import ClueContext
from ..clues.verdict import VALID, Verdict
from ..errors import SetupError, expect, expect_choice
from .actions import ACTIONS, Action, Challenge, Clue, Ruling
from .card_events import apply_events
from .events import CardReplaced, ClueGiven, CluePenalized, E, Event, Outcome, find_latest
from .judging import agents_left, cards_in_play, clues_in
from .seat import Seat
from .state import S, State, find_state
from .turns import Turn, turns_in
from .variant import T, Variant, own_types, plans_of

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
        return turns_in(self.events, self.variant, self.table)

    def uncovered(self, identity: str | None = None) -> tuple[str, ...]:
        """List the words that are still in play, in the order of their cells.

        :param identity: Keep only the cards that this seat's side shows as this, such as ``"red"``.
        :returns: The text of each such card.
        :raises SetupError: ``no_side`` if an identity is given and the seat sees no side of the
            key; ``bad_choice`` for an identity that the key does not have.

        >>> game = cr.new_game(seed=1)
        >>> len(game.view().uncovered()), len(game.view(game.to_act[0]).uncovered("assassin"))
        (25, 1)
        """
        cells = [cell for cell, cover in enumerate(self.covered) if not cover]
        if identity is None:
            return tuple(self.words[cell] for cell in cells)
        whole = self.revealed
        side = self.key or (whole.identities if whole and not whole.back else None)
        if side is None:
            raise SetupError("no_side", "this seat sees no side of the key; leave identity out")
        known = {*side, *plans_of(self.variant)[0].identities}
        expect_choice(identity, tuple(sorted(known)), "identity")
        return tuple(self.words[cell] for cell in cells if side[cell] == identity)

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
            invalid verdict, never an error. In Duet, only a seat's own agents are ever counted.

        >>> view = cr.new_game(seed=1).view()
        >>> view.check_clue(view.words[0]).status
        'invalid'
        """
        clue = _clue_in(self, word, None if number is None else to_number(number))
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
        return legal_words(vocabulary, _clue_in(self, "", None), self.house_rules)

    def penalties(self) -> tuple[Verdict, ...]:
        """Find out why clues were penalized, by judging each against the cards of its time.

        :returns: A verdict for each :class:`CluePenalized` in :attr:`events`, oldest first. If
            people upheld a challenge, the verdict may have no findings.
        """
        return tuple(_judge_penalties(self))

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


def _clue_in(view: View, word: str, number: int | Unlimited | None) -> ClueContext:
    cards = cards_in_play(view.variant.pictures, view.words, view.covered)
    earlier = clues_in(view.events) if view.house_rules.extra else ()  # only those look back
    return ClueContext(word, number, cards, view.language, earlier, agents_left_in(view))


def agents_left_in(view: View) -> int | None:
    """The agents left for a clue: the seat's own if it gives clues, or else the playing team's."""
    is_judge = Ruling.type in view.prompt or Challenge.type in view.prompt
    giver = view.seat if view.key and not is_judge else None
    return agents_left(view.table, giver, view.key, view.covered)


def words_before(view: View, index: int = 0) -> list[str]:
    """The words as they lay before the event at ``index``, and by default as they were dealt."""
    words = list(view.words)
    for event in reversed(view.events[index:]):
        if isinstance(event, CardReplaced):
            words[event.card] = event.old_word
    return words


def _judge_penalties(view: View) -> Iterator[Verdict]:
    """For each penalty, the verdict on its clue against the cards of that time."""
    words = tuple(words_before(view))
    covered: tuple[str | None, ...] = (None,) * len(words)
    given, clues = None, []
    for event in view.events:
        words, covered, _ = apply_events(words, covered, (event,))
        if isinstance(event, ClueGiven):
            given = event
            clues.append(event.word)
        elif isinstance(event, CluePenalized) and given is None:
            yield VALID
        elif isinstance(event, CluePenalized) and given:
            cards = cards_in_play(view.variant.pictures, words, covered)
            earlier = tuple(clues[:-1]) if view.house_rules.extra else ()
            left = _agents_left_then(view, given.seat, covered)
            clue = ClueContext(
                given.word, given.number, cards, view.language, earlier, agents_left=left
            )
            yield judge(clue, view.house_rules, len(words))


def _agents_left_then(view: View, giver: Seat, covered: tuple[str | None, ...]) -> int | None:
    if not isinstance(counts := getattr(view.table, "agents_left", None), Mapping):
        return agents_left(None, giver, view.key if giver == view.seat else None, covered)
    since = view.covered.count(giver.team) - covered.count(giver.team)
    return counts[giver.team] + since if giver.team in counts else None
