"""From one position to the next: the offers, the referee's check, and the variant's step."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from attrs import evolve

from ..base.limits import MAX_MOVES
from ..board.board import check_layout
from . import history
from .actions import Action, Move
from .card_events import apply_events
from .events import GameEnded
from .offers import NO_OFFERS, Offers
from .referee import make_move
from .seat import Seat
from .setup import check_saved_words
from .variant import Step, T, concluded

if TYPE_CHECKING:
    from .game import Game


def find_offers(game: "Game") -> Offers:
    """The variant's offers, less those that the house rules and the limits forbid."""
    if game.outcome or (
        game.revision >= MAX_MOVES and history.count_moves(game._history) >= MAX_MOVES
    ):
        return NO_OFFERS
    given = game._setup.variant.offers(game)
    offers = given if isinstance(given, Offers) else Offers(given)
    if not game._setup.house_rules.disputes:
        offers = offers.without_disputes
    if all(game.covered):
        offers = offers.without_cards()
    object.__setattr__(game, "_offers", offers)
    return offers


def admit(game: "Game", action: Action, seat: Seat | None, penalized: bool | None) -> Move:
    """Have the referee check an action."""
    offers = game._offers or find_offers(game)
    return make_move(game, game._setup, offers, game._history, action, seat, penalized)


def admit_for(game: "Game", seat: Seat, action: Action) -> Move:
    """Check a move that a variant plays itself, and may have taken off its parent's offers."""
    variant, offers = game.variant, find_offers(game)
    for cls in type(variant).__mro__:
        if method := vars(cls).get("offers"):
            given = Offers(method(variant, game) or ())  # an abstract one gives None
            if any(offer.seat == seat for offer in given.by_kind.get(type(action), ())):
                offers = given
                break
    return make_move(game, game._setup, offers, game._history, action, seat, False)


def preview(game: "Game[T]", step: Step[T]) -> "Game[T]":
    """The position in the middle of a move, after a part of its step."""
    words, covered, events = apply_events(game.words, game.covered, tuple(step.events))
    checkpoint, moves, earlier = game._history
    return game._followed_by(step, words, covered, (checkpoint, moves, earlier + events))


def advance(game: "Game[T]", move: Move) -> "Game[T]":
    """Carry out a move that has been admitted."""
    variant = game._setup.variant
    amended = variant.after_step(game, variant.step(game, move))
    words, covered, events = apply_events(game.words, game.covered, tuple(amended.events))
    if words is not game.words:
        check_layout(words, game.board.grid)
        check_saved_words(variant, words, game.board.language)
    if amended.outcome:
        events, amended = (*events, GameEnded(amended.outcome)), concluded(amended)
    past = history.extended(game._history, game, move, events)
    return game._followed_by(amended, words, covered, past)


def play_on(game: "Game", moves: Sequence[Move], revision: int) -> "Game":
    """The game after moves that were admitted before, ending at the given revision."""
    game = evolve(game, revision=revision - len(moves))
    for move in moves:
        game = advance(game, move)
    return game
