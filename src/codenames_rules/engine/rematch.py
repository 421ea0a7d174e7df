"""The set-up of the game that follows another."""

import warnings

from attrs import evolve

from ..board.board import Board, deck_of
from ..board.dealer import Dealer
from ..board.deck import Deck, builtin_deck
from ..board.fingerprints import with_words
from ..board.shuffle import Seed, to_seed
from ..clues.house_rules import HouseRules
from ..errors import SetupError, expect
from .setup import Setup, check_board, check_rules, complete, deck_for
from .variant import Variant, plans_starting


def next_setup(
    last: Setup,
    variant: Variant,
    house_rules: HouseRules,
    deck: Deck | None,
    seed: Seed,
    board: Board | None,
    first: str | None,
    no_repeats: bool,
) -> Setup:
    check_rules(variant, house_rules)
    expect(no_repeats, bool, "no_repeats", "True or False")
    plans = plans_starting(variant, first)
    if deck is None:
        deck = last.deck
    deck_is_lost = deck is None and last.deck_id is None
    if board is None:
        if deck is None:
            _check_built_in_deck(last)
        pool = deck_for(variant, deck)
        board, dealt = _deal(Dealer(plans, to_seed(seed)), pool, last, no_repeats)
    else:
        check_board(variant, board, deck, seed)
        _check_first(board, first)
        dealt = _words_so_far(last, _spelling_deck(variant, deck, board)) if no_repeats else ""
    setup = evolve(complete(variant, board, house_rules, deck, seed), dealt=dealt)
    return evolve(setup, deck_id=None) if deck_is_lost else setup


def _deal(dealer: Dealer, deck: Deck, last: Setup, no_repeats: bool) -> tuple[Board, str]:
    """The next board, and the fingerprints that its game must remember."""
    if not no_repeats:
        return dealer.next_board(deck, last.board.words), ""
    dealt = _words_so_far(last, deck)
    unused = dealer.unused_words(deck, dealt)
    is_used_up = len(unused) < dealer.cells
    return dealer.next_board(deck, last.board.words, unused), "" if is_used_up else dealt


def _words_so_far(last: Setup, deck: Deck) -> str:
    return with_words(last.dealt, deck, last.board.words)


def _spelling_deck(variant: Variant, deck: Deck | None, board: Board) -> Deck:
    """A deck that compares words as the one for the next deal will."""
    if deck is None:
        return Deck((), board.language, case_sensitive=variant.pictures)
    return deck_for(variant, deck)


def _check_built_in_deck(last: Setup) -> None:
    if last.deck_id is None:
        raise SetupError("deck_needed", "this game does not hold its deck; pass it as deck=")
    was_dealt_from_it = deck_of(last.board) == builtin_deck()
    if not (was_dealt_from_it or all(word in builtin_deck() for word in last.board.words)):
        message = (
            "this game's words are not from the built-in deck, but its rematch is dealt from it; "
            "pass deck= to choose"
        )
        warnings.warn(message, stacklevel=4)


def _check_first(board: Board, first: str | None) -> None:
    if first not in (None, board.key.first):
        raise SetupError(
            "first_with_board", "the board's key names another team to start; leave first out"
        )
