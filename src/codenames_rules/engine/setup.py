"""What stays the same throughout a game, and how it is dealt and checked."""

from collections.abc import Sequence
from types import NoneType

from attrs import field, frozen

from ..board.board import Board, check_different
from ..board.dealer import Dealer
from ..board.deck import DEFAULT_DECK, Deck, builtin_deck
from ..board.key import describe, fits
from ..board.shuffle import Seed, to_seed
from ..clues.house_rules import HouseRules
from ..errors import SetupError, expect
from ..extension import check_extension
from ..spelling import base_language, fold_each
from .variant import Variant, own_types, plans_of


@frozen
class Setup:
    variant: Variant
    board: Board
    house_rules: HouseRules
    deck_id: str | None
    """The built-in deck that a rematch draws from, or None if that is the caller's to supply."""
    deck: Deck | None = field(default=None, eq=False)
    """The caller's own deck. It lasts as long as the game is in memory, and is never saved."""


def set_up(
    variant: Variant,
    house_rules: HouseRules,
    deck: Deck | None,
    seed: Seed,
    board: Board | None,
    stale: Sequence[str] = (),
) -> Setup:
    """Check the given board, or deal one that avoids the ``stale`` words."""
    check_variant(variant)
    expect(house_rules, HouseRules, "house_rules", "a HouseRules")
    if board is None:
        pool = deck_for(variant, deck)
        dealer = Dealer(plans_of(variant), to_seed(seed))
        board = dealer.board_avoiding(pool, stale) if stale else dealer.first_board(pool)
    elif seed is not None:
        raise SetupError("seed_with_board", "a seed deals a board; pass seed or board, not both")
    else:
        expect(board, Board, "board", "a Board")
        expect(deck, (Deck, NoneType), "deck", "a Deck")
        check_key(variant, board)
        check_words(variant, board.words, board.language)
    if deck is None:
        deck = board._deck
    plain_english = not variant.pictures and base_language(board.language) == "en"
    if plain_english if deck is None else deck == builtin_deck():
        return Setup(variant, board, house_rules, DEFAULT_DECK)
    return Setup(variant, board, house_rules, None, deck)


def check_variant(variant: Variant) -> None:
    expect(variant, Variant, "variant", "a variant value such as Classic()")
    check_extension(variant)
    own_types(type(variant))  # refuses a bad `types` now, not in the middle of a game


def deck_for(variant: Variant, deck: Deck | None) -> Deck:
    """The deck as this variant deals it, which must fill its grid."""
    if deck is None:
        deck = builtin_deck()
    expect(deck, Deck, "deck", "a Deck, from Deck(words) or read_deck(path)")
    if variant.pictures and not deck.case_sensitive and deck.repeats:
        deck = Deck(deck.words + deck.repeats, deck.language, case_sensitive=True)
    elif deck.case_sensitive and not variant.pictures:
        deck = Deck(deck.words, deck.language)
    cells = len(plans_of(variant)[0].identities)
    if len(deck.words) < cells:
        raise SetupError(
            "deck_too_small",
            "the deck has {words} different words, and the grid needs {cells}",
            words=len(deck),
            cells=cells,
        )
    return deck


def check_key(variant: Variant, board: Board) -> None:
    plans = plans_of(variant)
    if not any(fits(board.key, plan) for plan in plans):
        nearest = next((plan for plan in plans if plan.first == board.key.first), plans[0])
        raise SetupError(
            "key_does_not_fit",
            "the key does not fit {variant}, which takes keys like [{expected}], not [{got}]",
            variant=variant.id,
            expected=describe(nearest),
            got=describe(board.key),
        )


def check_words(variant: Variant, words: tuple[str, ...], language: str) -> None:
    if not variant.pictures:
        check_different(words, fold_each(words, language))
