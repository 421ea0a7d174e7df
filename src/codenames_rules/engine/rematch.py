"""The set-up of the game that follows another."""

from attrs import evolve

from ..board.board import Board, deck_of
from ..board.builtin import DEFAULT_DECK, saved_deck
from ..board.dealer import Dealer
from ..board.deck import Deck
from ..board.fingerprints import respelled, with_words
from ..board.shuffle import Seed, to_seed
from ..clues.house_rules import HouseRules
from ..errors import SetupError, expect
from .setup import Setup, check_board, check_rules, complete, deck_for, looks_built_in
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
    deck = _known_deck(last) if deck is None else deck
    if board is None:
        if deck is None:
            raise SetupError(
                "deck_needed",
                "this game does not know its deck; pass yours, or builtin_deck(), as deck=",
            )
        pool = deck_for(variant, deck)
        dealt = _words_so_far(last, pool, deck) if no_repeats else None
        board, dealt = _deal(Dealer(plans, to_seed(seed)), pool, last, dealt)
    else:
        check_board(variant, board, deck, seed)
        _check_first(board, first)
        pool = _spelling_deck(variant, deck, board)
        dealt = _words_so_far(last, pool, deck) if no_repeats else ""
    setup = evolve(complete(variant, board, house_rules, deck, seed), dealt=dealt)
    is_lost = deck is None and last.deck_id is None
    return evolve(setup, deck_id=None) if is_lost else setup


def _known_deck(last: Setup) -> Deck | None:
    if last.deck is not None or last.deck_id is None:
        return last.deck
    deck = saved_deck(last.deck_id)
    is_sure = last.deck_id != DEFAULT_DECK or deck_of(last.board) == deck
    return deck if is_sure or looks_built_in(last.board) else None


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


def _check_first(board: Board, first: str | None) -> None:
    if first not in (None, board.key.first):
        raise SetupError(
            "first_with_board", "the board's key names another team to start; leave first out"
        )
