"""What stays the same throughout a game, and how it is dealt and checked."""

from types import NoneType

from attrs import field, frozen

from ..base.growth import Growable, added_field
from ..base.spelling import base_language, fold, fold_each, is_old_unicode
from ..board.board import Board, deck_of
from ..board.builtin import DEFAULT_DECK, builtin_deck, builtin_id, saved_deck
from ..board.cards import check_different
from ..board.dealer import Dealer
from ..board.deck import Deck, as_dealt
from ..board.key import fits, make_up
from ..board.shuffle import Seed, to_seed
from ..clues.house_rules import HouseRules
from ..errors import SetupError, expect
from .variant import Variant, expect_variant, plans_of


@frozen
class Setup(Growable):
    variant: Variant
    board: Board
    house_rules: HouseRules
    deck_id: str | None
    """The built-in deck that a rematch draws from, or None if that is the caller's to supply."""
    deck: Deck | None = field(default=None, eq=False)
    """The deck that the caller chose. It is pickled, but never written to JSON."""
    secret: str | None = added_field(None, repr=False)
    """The seed of the variant's secret draws, if it makes any."""
    dealt: str = added_field("", repr=False)
    """The fingerprints of earlier games' words, for a rematch without repeats."""
    covered: tuple[int, ...] = added_field(())
    """The cells that are covered at the start."""
    team: str | None = added_field(None)
    """The team whose turn comes first, if it was chosen."""


def set_up(
    variant: Variant, house_rules: HouseRules, deck: Deck | None, seed: Seed, board: Board | None
) -> Setup:
    """Check the given board, or deal one."""
    check_rules(variant, house_rules)
    if board is None:
        pool = deck_for(variant, deck)
        board = Dealer(plans_of(variant), to_seed(seed)).first_board(pool)
    else:
        check_board(variant, board, deck, seed)
    return complete(variant, board, house_rules, deck, seed)


def complete(
    variant: Variant, board: Board, house_rules: HouseRules, deck: Deck | None, seed: Seed
) -> Setup:
    """The set-up for a checked board: where its rematch gets words, and its secret."""
    secret = to_seed(seed) if variant.uses_chance else None
    source = deck_of(board) if deck is None else deck
    deck_id = builtin_id(source)
    if source is None and not variant.pictures and base_language(board.language) == "en":
        # A save of such a board names the default deck, wherever its words tell against that.
        deck_id = None if looks_built_in(board) else DEFAULT_DECK
    if deck_id:
        # Beside a board from elsewhere, the built-in deck was the caller's choice.
        chosen = None if deck_of(board) is source else deck
        return Setup(variant, board, house_rules, deck_id, chosen, secret=secret)
    own = source if isinstance(source, Deck) else None
    return Setup(variant, board, house_rules, None, own, secret=secret)


def looks_built_in(board: Board) -> bool:
    """Whether the default deck has all of a board's words, but for a few that were included."""
    deck = saved_deck(DEFAULT_DECK) or ()
    return 5 * sum(word in deck for word in board.words) >= 4 * len(board.words)


def check_rules(variant: Variant, house_rules: HouseRules) -> None:
    expect_variant(variant)
    expect(house_rules, HouseRules, "house_rules", "a HouseRules")


def check_board(variant: Variant, board: Board, deck: Deck | None, seed: Seed) -> None:
    """Check a board that the caller gave, and the arguments beside it."""
    if seed is not None and not variant.uses_chance:
        raise SetupError("seed_with_board", "a seed deals a board; pass seed or board, not both")
    expect(board, Board, "board", "a Board")
    expect(deck, (Deck, NoneType), "deck", "a Deck")
    check_key(variant, board)
    check_words(variant, board.words, board.language)


def deck_for(variant: Variant, deck: Deck | None) -> Deck:
    """The deck as this variant deals it."""
    if deck is None:
        deck = builtin_deck()
    expect(deck, Deck, "deck", "a Deck, from Deck(words) or read_deck(path)")
    return as_dealt(deck, variant.pictures)


def check_key(variant: Variant, board: Board) -> None:
    plans = plans_of(variant)
    if not any(fits(board.key, plan) for plan in plans):
        nearest = next((plan for plan in plans if plan.first == board.key.first), plans[0])
        raise SetupError(
            "key_does_not_fit",
            "the key does not fit {variant}, which takes keys like [{expected}], not [{got}]",
            variant=variant.id,
            expected=make_up(nearest),
            got=make_up(board.key),
        )


def check_words(variant: Variant, words: tuple[str, ...], language: str) -> None:
    if not variant.pictures:
        check_different(words, fold_each(words, language))


def check_saved_words(variant: Variant, words: tuple[str, ...], language: str) -> None:
    """Like ``check_words``, but with the same result on every Python."""
    if variant.pictures or is_old_unicode("".join(words)):
        check_words(variant, words, language)
    else:
        spellings = [fold(word, language) if is_old_unicode(word) else word for word in words]
        check_different(words, spellings)


def check_secret(variant: Variant, secret: str | None) -> None:
    if variant.uses_chance != (secret is not None):
        raise SetupError(
            "bad_secret",
            "a game has a secret exactly when {name}.uses_chance is true",
            name=type(variant).__name__,
        )
    to_seed(secret or "")
