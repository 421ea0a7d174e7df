"""A game, and how it goes from one position to the next."""

from collections.abc import Iterable, Sequence
from itertools import accumulate
from typing import Any, Generic, TypeVar, overload

from attrs import evolve, field, frozen

from ..base.extension import check_class
from ..base.limits import MAX_INDEX, MAX_MOVES, MAX_REVISION
from ..base.omitted import OMITTED, Omitted
from ..base.quick import quick
from ..board.board import Board, check_layout
from ..board.deck import Deck
from ..board.shuffle import numbers
from ..clues.house_rules import HouseRules
from ..errors import Filled, IllegalActionError, SetupError, expect, expect_between
from . import history
from .actions import Action, Clue, Move, Ruling, to_cards
from .card_events import apply_events
from .events import E, Event, GameEnded, Outcome, PositionSet, find_latest, seen_by
from .history import NO_HISTORY, History
from .judging import last_clue_heard
from .offers import NO_OFFERS, Offers
from .referee import check_may_change, check_revision, check_seat, find_cells, make_move
from .seat import Seat
from .setup import Setup, check_saved_words
from .state import S, State, find_state, replace_states
from .targets import with_note, without_targets
from .turns import Turn, turns_in
from .variant import Step, T, Variant, concluded
from .view import View

Option = TypeVar("Option")
OtherTable = TypeVar("OtherTable")


@frozen(eq=False, repr=False)
class Game(Generic[T]):
    """A whole game, key and all. Keep it on the server, and give players a :class:`View`.

    Start one with :func:`new_game`. It never changes: each move returns a new game.
    """

    _setup: Setup
    table: T
    """The variant's public state."""
    words: tuple[str, ...]
    """The text of each card: the board's words, unless the variant has replaced some."""
    covered: tuple[str | None, ...]
    """For each cell, the identity that covers it, or ``None``."""
    outcome: Outcome | None
    """How the game ended, or ``None`` while it goes on."""
    revision: int
    """A counter that rises with every move, undo and rematch."""
    _states: tuple[State, ...]
    _history: History
    _offers: Offers | None = field(default=None, init=False)  # worked out on first use

    def __attrs_pre_init__(self) -> None:
        # attrs.evolve comes here too. A save holds only moves, and would drop what it changed.
        raise SetupError(
            "made_by_hand",
            "a game comes only from new_game and its own methods; to set up a position, "
            "use new_game(covered=, team=)",
        )

    @property
    def variant(self) -> Variant[T]:
        """The way to play."""
        return self._setup.variant

    @property
    def board(self) -> Board:
        """The words as they were dealt, and the key."""
        return self._setup.board

    @property
    def house_rules(self) -> HouseRules:
        """The rules for clues."""
        return self._setup.house_rules

    @property
    def moves(self) -> tuple[Move, ...]:
        """The moves so far, oldest first."""
        return history.all_moves(self._history)

    @property
    def events(self) -> tuple[Event, ...]:
        """Every event so far, private ones too, oldest first."""
        return history.all_events(self._history)

    @property
    def turns(self) -> tuple[Turn, ...]:
        """The turns so far, oldest first. The current one counts once it has a clue or a guess."""
        return turns_in(self.events, self.variant, self.table)

    @property
    def to_act(self) -> tuple[Seat, ...]:
        """The seats that the game waits for. Empty once it is over."""
        return (self._offers or find_offers(self)).to_act

    def play(
        self, action: Action, *, by: Seat | Omitted = OMITTED, revision: int | Omitted = OMITTED
    ) -> "Game[T]":
        """Make a move.

        :param action: What to do, such as ``Guess(7)``.
        :param by: Who does it. By default, the one seat that may. ``None`` is refused.
        :param revision: The revision of the view that the player saw. ``None`` is refused.
        :returns: The game after the move.
        :raises IllegalActionError: ``stale_revision`` if the game has changed since that view;
            ``unknown_seat``, ``wrong_seat`` or ``ambiguous_seat``; ``action_not_allowed``,
            ``game_over``, ``too_many_moves``, ``too_many_targets`` or ``last_revision``;
            ``unknown_card``, ``card_covered`` or ``card_not_allowed``; ``not_an_action``,
            ``bad_action`` or ``bad_revision``.
        :raises InvalidClueError: With its gravest finding's code, if a clue is refused.

        >>> game = cr.new_game(seed=1).play(cr.Clue("quixotic", 2))
        >>> game.play(cr.Guess(7), by=game.to_act[0], revision=1).revision
        2
        """
        if revision is not OMITTED:
            check_revision(self, revision)
        if by is OMITTED:
            seat = None
        else:
            check_seat(self._setup.variant, seat := by)
        offers = self._offers or find_offers(self)
        return advance(
            self, make_move(self, self._setup, offers, self._history, action, seat, None)
        )

    def check(
        self, action: Action, *, by: Seat | Omitted = OMITTED, revision: int | Omitted = OMITTED
    ) -> IllegalActionError | None:
        """Try a move without making it.

        :param action: As for :meth:`play`.
        :param by: As for :meth:`play`.
        :param revision: As for :meth:`play`.
        :returns: The error that :meth:`play` would raise, or ``None`` if it would not.
        """
        try:
            self.play(action, by=by, revision=revision)
        except IllegalActionError as error:
            # A traceback would lead from the error back to this game and its key.
            return error.with_traceback(None)
        return None

    def view(self, seat: Seat | None = None, *, reveal: bool = False) -> View[T]:
        """Show the game to one seat.

        :param seat: A seat, :data:`HOST`, or ``None`` for a spectator.
        :param reveal: Put the whole key in :attr:`View.revealed`, and show every clue's targets.
            The game must be over.
        :returns: All that the seat may know, and nothing else.
        :raises IllegalActionError: ``unknown_seat``; ``game_not_over`` for an early reveal.

        >>> game = cr.new_game(seed=1)
        >>> game.view(cr.Seat("red", "operative")).key is None
        True
        """
        setup, offers = self._setup, self._offers or find_offers(self)
        variant, board = setup.variant, setup.board
        if seat is not None:
            check_seat(variant, seat)
        if reveal is not False:
            self._check_reveal(reveal)
        events = seen_by(history.all_events(self._history), seat, reveal)
        prompt = offers.prompt(seat, self.covered)
        return _new_view(
            variant=variant,
            house_rules=setup.house_rules,
            language=board.language,
            grid=board.key.grid,
            first=board.key.first,
            seat=seat,
            revision=self.revision,
            words=self.words,
            covered=self.covered,
            key=None if seat is None else variant.side_in_game(self, seat),
            table=self.table,
            states=tuple([state for state in self._states if state.visible_to(seat)]),
            events=events,
            outcome=self.outcome,
            to_act=offers.to_act,
            prompt=prompt,
            disputed=last_clue_heard(events) if Ruling.type in prompt else None,
            revealed=board.key if reveal else None,
        )

    def positions(self) -> "tuple[Game[T], ...]":
        """Replay the game.

        :returns: The position at the start and after each move. The last one equals this game.
        """
        moves = self.moves
        opening = start(self._setup, self.revision - len(moves))
        return tuple(accumulate(moves, advance, initial=opening))

    def undo(self, *, revision: int | Omitted = OMITTED) -> "Game[T]":
        """Take back the last move.

        :param revision: As for :meth:`play`.
        :returns: The position before that move, at a higher revision.
        :raises IllegalActionError: ``nothing_to_undo``, ``stale_revision``, ``bad_revision`` or
            ``last_revision``.
        """
        if revision is not OMITTED:
            check_revision(self, revision)
        checkpoint, moves = history.last_run(self._history)
        if not moves:
            raise IllegalActionError("nothing_to_undo", "no move has been made yet")
        check_may_change(self)
        earlier = checkpoint.position if checkpoint else start(self._setup)
        return _play_on(earlier, moves[:-1], self.revision + 1)

    @overload
    def rematch(
        self,
        *,
        variant: None = ...,
        house_rules: HouseRules | None = ...,
        deck: Deck | None = ...,
        seed: int | str | None = ...,
        board: Board | None = ...,
        first: str | None = ...,
        no_repeats: bool = ...,
        revision: int | Omitted = ...,
    ) -> "Game[T]": ...
    @overload
    def rematch(
        self,
        *,
        variant: Variant[OtherTable],
        house_rules: HouseRules | None = ...,
        deck: Deck | None = ...,
        seed: int | str | None = ...,
        board: Board | None = ...,
        first: str | None = ...,
        no_repeats: bool = ...,
        revision: int | Omitted = ...,
    ) -> "Game[OtherTable]": ...
    def rematch(
        self,
        *,
        variant: Variant | None = None,
        house_rules: HouseRules | None = None,
        deck: Deck | None = None,
        seed: int | str | None = None,
        board: Board | None = None,
        first: str | None = None,
        no_repeats: bool = False,
        revision: int | Omitted = OMITTED,
    ) -> "Game":
        """Start the next game, avoiding this game's words.

        :param variant: The way to play. By default, this game's.
        :param house_rules: The rules for clues. By default, this game's.
        :param deck: By default, this game's. Pass it if the game cannot know it: after a board
            that was made by hand or read from JSON, or a save with words of your own.
        :param seed: As for :func:`new_game`.
        :param board: A board to play, in place of dealing one.
        :param first: The team that starts. By default, chance decides.
        :param no_repeats: Deal no word twice in a series of such rematches, until the deck is used
            up. Saves remember the series' last 100,000 words. A rematch without it ends the series.
        :param revision: As for :meth:`play`.
        :returns: A new game, at a higher revision.
        :raises SetupError: ``deck_needed``, ``bad_first``, ``first_with_board``, or a code of
            :func:`new_game`.
        :raises IllegalActionError: ``stale_revision``, ``bad_revision`` or ``last_revision``.

        >>> game = cr.new_game(seed=1)
        >>> later = game.rematch(no_repeats=True).rematch(no_repeats=True, first="blue")
        >>> set(game.words) & set(later.words), later.table.team
        (set(), 'blue')
        """
        from .rematch import next_setup  # most programs never need it, so the import skips it

        if revision is not OMITTED:
            check_revision(self, revision)
        check_may_change(self)
        variant = self.variant if variant is None else variant
        house_rules = self.house_rules if house_rules is None else house_rules
        setup = next_setup(self._setup, variant, house_rules, deck, seed, board, first, no_repeats)
        return start(setup, self.revision + 1)

    def latest(self, kind: type[E]) -> E | None:
        """Find the most recent event of one kind.

        :param kind: A class of events, such as :class:`ClueGiven`.
        :returns: The event, or ``None``.
        :raises SetupError: ``wrong_type`` if ``kind`` is not such a class.
        """
        return find_latest(history.newest_events_first(self._history), kind)

    def state(self, kind: type[S]) -> S:
        """Get the variant's own state of one kind.

        :param kind: A subclass of :class:`State`.
        :returns: The state, which is its default until a :class:`Step` replaces it.
        :raises SetupError: ``wrong_type`` if ``kind`` is not such a class.
        """
        return find_state(self._states, kind)

    def draw(self, options: Sequence[Option], label: str = "") -> Option:
        """Draw lots in secret, for a variant that sets :attr:`Variant.uses_chance`.

        No view tells the result, unless the variant does.

        :param options: What to choose from.
        :param label: Names the draw. One label gives one result throughout a game, also after a
            save or an undo. For a fresh draw each time, put a count in it.
        :returns: One of the options, each equally likely.
        :raises SetupError: ``chance_not_declared``; ``out_of_range`` if there are no options.
        """
        if self._setup.secret is None:
            raise SetupError(
                "chance_not_declared",
                "{variant} must set uses_chance = True in order to draw",
                variant=self.variant.id,
            )
        expect(options, Sequence, "options", "a list or a tuple")
        expect(label, str, "label", "a string")
        size = expect_between(len(options), 1, MAX_INDEX, "the number of options")
        # The words take part, so that one seed does not give every board the same draws.
        (number,) = numbers(self._setup.secret, f"draw {' '.join(self.board.words)} {label}", 1)
        return options[number % size]

    def _check_reveal(self, reveal: bool) -> None:
        expect(reveal, bool, "reveal", "True or False")
        if not self.outcome:
            raise IllegalActionError(
                "game_not_over", "the key can be revealed only once the game is over"
            )

    def __eq__(self, other: object) -> bool:
        return self._record() == other._record() if isinstance(other, Game) else NotImplemented

    def __hash__(self) -> int:
        return hash(self._record())

    def __reduce__(self) -> tuple[Any, ...]:
        return replay, self._record()

    def _record(self) -> tuple[Setup, tuple[Move, ...], int]:
        return self._setup, self.moves, self.revision

    def __repr__(self) -> str:
        status = self.outcome or "waiting for " + (", ".join(map(str, self.to_act)) or "nobody")
        return f"<Game {self.variant.id}, revision {self.revision}, {status}>"


_new_game = quick(Game)
_new_view = quick(View)
_keep_offers = vars(Game)["_offers"].__set__  # the one field that is set later


def setup_of(game: Game) -> Setup:
    return game._setup


def states_of(game: Game) -> tuple[State, ...]:
    return game._states


def events_by_move(game: Game) -> tuple[tuple[Event, ...], ...]:
    """The events of the set-up, and then those of each move."""
    return history.grouped_events(game._history)


def last_events(game: Game) -> tuple[Event, ...]:
    """The events of the last move, or of the set-up if there is none."""
    return history.last_group(game._history)


def start(setup: Setup, revision: int = 0) -> Game:
    """The game before its first move."""
    variant, board = setup.variant, setup.board
    table, covered = variant.opening(board.key), (None,) * len(board.words)
    game = _new_game(setup, table, board.words, covered, None, revision, (), NO_HISTORY)
    if not setup.covered and setup.team is None:
        return game
    step = variant.step_to_position(game, setup.covered, setup.team)
    step = evolve(step, events=(*step.events, PositionSet(setup.team)))
    return at_revision(preview(game, step), revision)


def start_at(setup: Setup, covered: Iterable[int | str], team: str | None) -> Game:
    """The game at a position that the caller asks for."""
    game = start(setup)
    if type(covered) is tuple and not covered and team is None:
        return game
    expect(team, (str, type(None)), "team", "a team's name")
    try:
        cells = tuple(sorted(find_cells(game, to_cards(covered, "covered"))))
    except IllegalActionError as error:
        raise SetupError(error.code, Filled(error.message), **error.params) from None
    return start(evolve(setup, covered=cells, team=team))


def replay(setup: Setup, moves: Sequence[Move], revision: int) -> Game:
    """Rebuild a game from moves that were admitted before. Pickles name this function."""
    check_class(type(setup.variant))
    return _play_on(start(setup), moves, revision)


def at_revision(game: Game[T], revision: int) -> Game[T]:
    position = game.table, game.words, game.covered, game.outcome
    return _new_game(game._setup, *position, revision, game._states, game._history)


def find_offers(game: Game) -> Offers:
    """The variant's offers, less those that the house rules and the limits forbid."""
    if game.outcome or (game.revision >= MAX_MOVES and _is_at_a_limit(game)):
        return NO_OFFERS
    given = game._setup.variant.offers(game)
    offers = given if type(given) is Offers else Offers(given)
    if not game._setup.house_rules.disputes:
        offers = offers.without_disputes
    if None not in game.covered:
        offers = offers.without_cards()
    _keep_offers(game, offers)
    return offers


def _is_at_a_limit(game: Game) -> bool:
    return game.revision >= MAX_REVISION or history.count_moves(game._history) >= MAX_MOVES


def admit(
    game: Game,
    action: Action,
    seat: Seat | None,
    penalized: bool | None,
    offers: Offers | None = None,
) -> Move:
    """Have the referee check an action, by default against the game's own offers."""
    offers = offers or game._offers or find_offers(game)
    return make_move(game, game._setup, offers, game._history, action, seat, penalized)


def advance(game: Game[T], move: Move) -> Game[T]:
    """Carry out a move that has been admitted."""
    variant, action = game._setup.variant, move.action
    is_noted = isinstance(action, Clue) and action.targets
    step = variant.after_step(game, variant.step(game, without_targets(move) if is_noted else move))
    words, covered, events = apply_events(game.words, game.covered, tuple(step.events))
    if words is not game.words:
        check_layout(words, game.board.grid)
        check_saved_words(variant, words, game.board.language)
    if is_noted:
        events = with_note(events, move)
    if step.outcome:
        events, step = (*events, GameEnded(step.outcome)), concluded(step)
    past = history.extended(game._history, game, move, events)
    states = replace_states(game._states, step.states) if step.states else game._states
    return _new_game(
        game._setup, step.table, words, covered, step.outcome, game.revision + 1, states, past
    )


def preview(game: Game[T], step: Step[T]) -> Game[T]:
    """The position in the middle of a move, after a part of its step."""
    words, covered, events = apply_events(game.words, game.covered, tuple(step.events))
    states = replace_states(game._states, step.states)
    past = history.with_events(game._history, events)
    return _new_game(
        game._setup, step.table, words, covered, step.outcome, game.revision + 1, states, past
    )


def _play_on(game: Game, moves: Sequence[Move], revision: int) -> Game:
    """The game after moves that were admitted before, ending at the given revision."""
    game = at_revision(game, revision - len(moves))
    for move in moves:
        game = advance(game, move)
    return game
