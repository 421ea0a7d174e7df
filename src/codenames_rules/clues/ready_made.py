"""Clue rules that many tables want, for ``HouseRules(extra=...)``."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import accumulate

from attrs import field, frozen

from ..spelling import fold, split_words, squash
from .house_rules import to_word_list
from .rule import ClueContext, ClueRule
from .verdict import Finding, invalid


@frozen
class NoRepeatedClue(ClueRule):
    """No word may be a clue twice in one game, whichever team gave it and however it is typed."""

    id = "no-repeated-clue/1"

    def check(self, clue: ClueContext) -> Iterator[Finding]:
        word = _spelling(clue.word, clue.language)
        if any(_spelling(earlier, clue.language) == word for earlier in clue.earlier_clues):
            yield invalid(
                "repeated_clue",
                "{word!r} has been a clue in this game already; give a new word",
                word=clue.word,
            )


@frozen
class BannedWords(ClueRule):
    """No clue may be one of these words, or hold one among its words, however it is typed.

    Only whole words count: banning *rat* leaves *pirate* alone, and *rats* too.
    """

    id = "banned-words/1"

    words: tuple[str, ...] = field(converter=to_word_list)
    """The banned words and phrases."""

    def check(self, clue: ClueContext) -> Iterator[Finding]:
        if not _spellings(self.words, clue.language).isdisjoint(_phrases(clue)):
            yield invalid(
                "banned_word", "this table has banned {word!r}; give another word", word=clue.word
            )


def _spelling(text: str, language: str) -> str:
    return squash(fold(text, language))


@lru_cache(maxsize=16)
def _spellings(words: tuple[str, ...], language: str) -> frozenset[str]:
    return frozenset(_spelling(word, language) for word in words)


def _phrases(clue: ClueContext) -> Iterator[str]:
    """Each run of neighbouring words in the clue, and the whole."""
    folded = fold(clue.word, clue.language)
    yield squash(folded)
    words = [squash(word) for word in split_words(folded)]
    for start in range(len(words)):
        yield from accumulate(words[start:])


# The rules that a save may name without ``extensions``.
READY_MADE: tuple[type[ClueRule], ...] = (NoRepeatedClue, BannedWords)
