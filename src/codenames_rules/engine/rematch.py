"""The set-up of the game that follows another."""

from attrs import evolve

from ..board.board import Board, deck_of
from ..board.builtin import DEFAULT_DECK, builtin_deck
from ..board.dealer import Dealer
from ..board.deck import Deck
from ..board.fingerprints import respelled, with_words
from ..board.shuffle import Seed, to_seed
from ..clues.house_rules import HouseRules
from ..errors import SetupError, expect, warn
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
    if deck is None and last.deck_id and last.deck_id != DEFAULT_DECK:
        deck = builtin_deck(last.deck_id)
    deck_is_lost = deck is None and last.deck_id is None
    if board is None:
        if deck_is_lost:
            raise SetupError("deck_needed", "this game does not hold its deck; pass it as deck=")
        if deck is None:
            _warn_of_other_words(last)
        pool = deck_for(variant, deck)
        dealt = _words_so_far(last, pool, deck) if no_repeats else None
        board, dealt = _deal(Dealer(plans, to_seed(seed)), pool, last, dealt)
    else:
        check_board(variant, board, deck, seed)
        _check_first(board, first)
        pool = _spelling_deck(variant, deck, board)
        dealt = _words_so_far(last, pool, deck) if no_repeats else ""
    setup = evolve(complete(variant, board, house_rules, deck, seed), dealt=dealt)
    return evolve(setup, deck_id=None) if deck_is_lost else setup


def _deal(dealer: Dealer, deck: Deck, last: Setup, dealt: str | None) -> tuple[Board, str]:
    """The next board, and the fingerprints that its game must remember."""
    if dealt is None:
        return dealer.next_board(deck, last.board.words), ""
    unused = dealer.unused_words(deck, dealt)
    is_used_up = len(unused) < dealer.cells
    return dealer.next_board(deck, last.board.words, unused), "" if is_used_up else dealt


def _words_so_far(last: Setup, pool: Deck, deck: Deck | None) -> str:
    """The fingerprints of the series' words, as the pool for the next deal spells them."""
    last_pool = _spelling_deck(last.variant, last.deck or deck, last.board)
    return with_words(respelled(last.dealt, last_pool, pool), pool, last.board.words)


def _spelling_deck(variant: Variant, deck: Deck | None, board: Board) -> Deck:
    """A deck that compares words as the one for the next deal will."""
    if deck is None:
        return Deck((), board.language, case_sensitive=variant.pictures)
    return deck_for(variant, deck)


def _warn_of_other_words(last: Setup) -> None:
    was_dealt_from_it = deck_of(last.board) == builtin_deck()
    if not (was_dealt_from_it or all(word in builtin_deck() for word in last.board.words)):
        warn(
            "this game's words are not from the built-in deck, but its rematch is dealt from it; "
            "pass deck= to choose"
        )


def _check_first(board: Board, first: str | None) -> None:
    if first not in (None, board.key.first):
        raise SetupError(
            "first_with_board", "the board's key names another team to start; leave first out"
        )
