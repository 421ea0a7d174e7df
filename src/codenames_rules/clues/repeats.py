"""How much of a text the built-in checks read, and whether a clue simply repeats a card."""

from collections.abc import Sequence
from functools import lru_cache

from ..base.limits import MAX_CLUE_CHARS
from ..base.spelling import base_language, split_words, squash
from ..languages.grammar import grammar_of
from .rule import ClueContext
from .verdict import Finding, invalid

# More than any clue. A longer card is a picture's address, or the like.
MAX_CHARS_READ = 200
MAX_CHARS_FOLDED = 2 * MAX_CHARS_READ  # folding can shorten a text, as well as lengthen it
MAX_WORDS_STUDIED = 8


def fold_start(text: str, language: str) -> str:
    """The text as it is spelled, cut short enough that no card makes a check run long."""
    return grammar_of(base_language(language)).spelled(text[:MAX_CHARS_FOLDED])[:MAX_CHARS_READ]


def studied(words: Sequence[str]) -> Sequence[str]:
    """The words whose forms are looked for: all of a clue's, and the first few of a long card's."""
    return words if len(" ".join(words)) <= MAX_CLUE_CHARS else words[:MAX_WORDS_STUDIED]


def is_repeat(word: str, card: str, language: str) -> bool:
    """Whether the clue is the card, however either is typed, or holds all of it."""
    clue_whole, clue_words = _spell(word[:MAX_CHARS_FOLDED], language)
    card_whole, card_words = _spell(card[:MAX_CHARS_FOLDED], language)
    return clue_whole == card_whole or card_words in clue_words


def repeat_finding(clue: ClueContext, card: str) -> Finding | None:
    if not is_repeat(clue.word, card, clue.language):
        return None
    if squash(fold_start(clue.word, clue.language)) == squash(fold_start(card, clue.language)):
        return same_word_finding(clue.word, card)
    return holds_card_finding(clue.word, card)


def same_word_finding(word: str, card: str) -> Finding:
    return invalid("same_word", "{word!r} is the card {card}", word=word, card=card)


def holds_card_finding(word: str, card: str) -> Finding:
    return invalid("holds_card", "{word!r} holds the card {card}", word=word, card=card)


@lru_cache(maxsize=1024)
def _spell(text: str, language: str) -> tuple[str, str]:
    """The words run together, and the words with a space on both sides of each."""
    folded = fold_start(text, language)
    return squash(folded), f" {' '.join(split_words(folded))} "
