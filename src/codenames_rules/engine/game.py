"""A game: its set-up, its position and how it got there."""

from collections.abc import Mapping, Sequence
from enum import Enum
from itertools import compress, count
from operator import not_
from typing import Any, Generic

from attrs import evolve, frozen

from ..board.board import Board
from ..board.deck import Deck
from ..clues.house_rules import HouseRules
from ..errors import IllegalActionError, SetupError
from ..frozen_dict import FrozenDict
from ..quick import quick
from .actions import Action, CardAction, Move, Ruling
from .events import CardCovered, E, Event, GameEnded, Outcome, find_latest
from .history import History, newest_first, oldest_first, seen_by
from .judging import last_clue_heard
from .referee import admit, check_revision, check_seat, open_offers
from .seat import Seat
from .setup import Setup, set_up
from .state import S, State, find_state, replace_states
from .variant import Offer, T, Variant
from .view import View


class _Omitted(Enum):
    """The default of ``by`` and ``revision``. It is not None, which a failed lookup gives."""

    OMITTED = "omitted"

    def __repr__(self) -> str:
        return "..."


_OMITTED = _Omitted.OMITTED


@frozen(eq=False, repr=False)
class Game(Generic[T]):
    """A whole game, key and all. Keep it on the server, and give players a :class:`View`.

    Start one with :func:`new_game`. It never changes: each move returns a new game.
    """

    _setup: Setup
    table: T
    """The variant's public state."""
    covered: tuple[str | None, ...]
    """For each cell, the identity that covers it, or ``None``."""
    outcome: Outcome | None
    """How the game ended, or ``None`` while it goes on."""
    revision: int
    """A counter that rises with every move, undo and rematch."""
    _states: tuple[State, ...]
    _history: History | None

    @property
    def variant(self) -> Variant[T]:
        """The way to play."""
        return self._setup.variant

    @property
    def board(self) -> Board:
        """The words and the key."""
        return self._setup.board

    @property
    def house_rules(self) -> HouseRules:
        """The table's rules for clues."""
        return self._setup.house_rules

    @property
    def moves(self) -> tuple[Move, ...]:
        """The moves so far, oldest first."""
        return tuple([link.move for link in oldest_first(self._history)])

    @property
    def events(self) -> tuple[Event, ...]:
        """Every event so far, private ones too, oldest first."""
        return tuple([event for link in oldest_first(self._history) for event in link.events])

    @property
    def to_act(self) -> tuple[Seat, ...]:
        """The seats that the game waits for. Empty once it is over."""
        return _awaited(self._usable_offers())

    def play(
        self, action: Action, *, by: Seat | _Omitted = _OMITTED, revision: int | _Omitted = _OMITTED
    ) -> "Game[T]":
        """Return the game after the action, or raise :class:`IllegalActionError`.

        Without ``by``, the one seat that may take the action takes it. With ``revision``, the
        action is refused if the game has changed since. ``None`` is refused for both.
        """
        if revision is not _OMITTED:
            check_revision(self, revision)
        if by is _OMITTED:
            return advance(self, admit(self, action, None, None))
        check_seat(self._setup.variant, by)
        return advance(self, admit(self, action, by, None))

    def check(
        self, action: Action, *, by: Seat | _Omitted = _OMITTED, revision: int | _Omitted = _OMITTED
    ) -> IllegalActionError | None:
        """The error that :meth:`play` would raise, or ``None`` if it would not."""
        try:
            self.play(action, by=by, revision=revision)
        except IllegalActionError as error:
            # A traceback would lead from the error back to this game and its key.
            return error.with_traceback(None)
        return None

    def view(self, seat: Seat | None = None) -> View[T]:
        """What the seat may know. Without a seat, what a spectator may."""
        variant, board, offers = self._setup.variant, self._setup.board, self._usable_offers()
        if seat is not None:
            check_seat(variant, seat)
        events = seen_by(seat, self._history)
        prompt = self._prompt(offers, seat)
        return _new_view(
            variant=variant,
            house_rules=self._setup.house_rules,
            language=board.language,
            grid=board.key.grid,
            first=board.key.first,
            seat=seat,
            revision=self.revision,
            words=board.words,
            covered=self.covered,
            key=None if seat is None else variant.side(board.key, seat),
            table=self.table,
            states=tuple([state for state in self._states if state.visible_to(seat)]),
            events=events,
            outcome=self.outcome,
            to_act=_awaited(offers),
            prompt=prompt,
            disputed=last_clue_heard(events) if Ruling.type in prompt else None,
        )

    def undo(self, *, revision: int | _Omitted = _OMITTED) -> "Game[T]":
        """The position before the last move, at a higher revision."""
        if revision is not _OMITTED:
            check_revision(self, revision)
        if self._history is None:
            raise IllegalActionError("nothing_to_undo", "no move has been made yet")
        return replay(self._setup, self.moves[:-1], self.revision + 1)

    def rematch(
        self,
        *,
        deck: Deck | None = None,
        seed: int | str | None = None,
        board: Board | None = None,
        revision: int | _Omitted = _OMITTED,
    ) -> "Game[T]":
        """A new game with the same variant and house rules, avoiding this game's words.

        It draws from the same deck. A save does not hold a custom deck, so after :func:`loads`
        pass ``deck`` again.
        """
        if revision is not _OMITTED:
            check_revision(self, revision)
        if deck is None:
            deck = self._setup.deck
        deck_is_lost = deck is None and self._setup.deck_id is None
        if deck_is_lost and board is None:
            raise SetupError("deck_needed", "this game does not hold its deck; pass it as deck=")
        setup = set_up(self.variant, self.house_rules, deck, seed, board, self.board.words)
        return start(evolve(setup, deck_id=None) if deck_is_lost else setup, self.revision + 1)

    def latest(self, kind: type[E]) -> E | None:
        """The most recent event of this kind, or ``None``."""
        links = newest_first(self._history)
        return find_latest((event for link in links for event in reversed(link.events)), kind)

    def state(self, kind: type[S]) -> S:
        """The variant's own state of this kind: its default until a :class:`Step` replaces it."""
        return find_state(self._states, kind)

    def _usable_offers(self) -> list[Offer]:
        cards_left = None in self.covered
        return [
            offer
            for offer in open_offers(self)
            if (cards_left if offer.cards is None else offer.cards)
            or not issubclass(offer.action, CardAction)
        ]

    def _prompt(self, offers: Sequence[Offer], seat: Seat | None) -> Mapping[str, tuple[int, ...]]:
        return FrozenDict(
            {offer.action.type: self._cards(offer) for offer in offers if offer.seat == seat}
        )

    def _cards(self, offer: Offer) -> tuple[int, ...]:
        if not issubclass(offer.action, CardAction):
            return ()
        if offer.cards is not None:
            return tuple(sorted(offer.cards))
        return tuple(compress(count(), map(not_, self.covered)))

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


def _awaited(offers: Sequence[Offer]) -> tuple[Seat, ...]:
    return tuple(dict.fromkeys([offer.seat for offer in offers if not offer.action.interrupts]))


def start(setup: Setup, revision: int = 0) -> Game:
    key = setup.board.key
    covered = (None,) * len(key.identities)
    return _new_game(setup, setup.variant.opening(key), covered, None, revision, (), None)


def advance(game: Game[T], move: Move) -> Game[T]:
    """Carry out a move that has been admitted."""
    step = game._setup.variant.step(game, move)
    events, outcome, covered, states = step.events, step.outcome, game.covered, game._states
    for event in events:
        if isinstance(event, CardCovered):
            cells = list(covered)
            cells[event.card] = event.identity
            covered = tuple(cells)
    if outcome:
        events = (*events, GameEnded(outcome))
    if step.states:
        states = replace_states(states, step.states)
    history = History(game._history, move, events)
    return _new_game(game._setup, step.table, covered, outcome, game.revision + 1, states, history)


def replay(setup: Setup, moves: Sequence[Move], revision: int) -> Game:
    """Rebuild a game from moves that were admitted before, ending at the given revision."""
    game = start(setup, revision - len(moves))
    for move in moves:
        game = advance(game, move)
    return game
