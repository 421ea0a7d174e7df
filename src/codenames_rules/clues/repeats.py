"""How much of a text the built-in checks read, and whether a clue simply repeats a card."""

from functools import lru_cache

from ..spelling import fold, split_words, squash
from .rule import ClueContext
from .verdict import Finding, invalid

# More than any clue. A longer card is a picture's address, or the like.
_MOST_CHARS_READ = 200
_MOST_CHARS_FOLDED = 2 * _MOST_CHARS_READ  # folding can shorten a text, as well as lengthen it


def fold_start(text: str, language: str) -> str:
    """The folded text, cut short enough that no card makes a check run long."""
    return fold(text[:_MOST_CHARS_FOLDED], language)[:_MOST_CHARS_READ]


def repeat_fault(clue: ClueContext, card: str) -> Finding | None:
    """The fault if the clue is the card, however either is typed, or holds all of it."""
    clue_whole, clue_words = _spell(clue.word, clue.language)
    card_whole, card_words = _spell(card[:_MOST_CHARS_FOLDED], clue.language)
    if clue_whole == card_whole:
        return invalid("same_word", "{word!r} is the card {card}", word=clue.word, card=card)
    if card_words in clue_words:
        return invalid("holds_card", "{word!r} holds the card {card}", word=clue.word, card=card)
    return None


@lru_cache(maxsize=1024)
def _spell(text: str, language: str) -> tuple[str, str]:
    """The words run together, and the words with a space on both sides of each."""
    folded = fold_start(text, language)
    return squash(folded), f" {' '.join(split_words(folded))} "
