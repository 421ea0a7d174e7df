"""Clue rules that many groups want, for ``HouseRules(extra=...)``."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import accumulate, repeat

from attrs import field, frozen

from ..base.limits import MAX_MOVES
from ..base.spelling import base_language, split_words, squash
from ..languages.grammar import grammar_of
from .house_rules import to_word_list
from .rule import ClueContext, ClueRule
from .verdict import Finding, invalid
from .word_forms import WordForms

_BATCH = 64


@frozen
class NoRepeatedClue(ClueRule):
    """No word may be a clue twice in one game, whichever team gave it and however it is typed."""

    id = "no-repeated-clue/1"

    def check(self, clue: ClueContext) -> Iterator[Finding]:
        """Compare the clue with the earlier ones.

        :param clue: The clue, with its ``earlier_clues``.
        :returns: The finding ``repeated_clue``, or none.
        """
        word = _spelling(clue.word, clue.language)
        # The whole batches are the same from one clue to the next, so their set is made once.
        cut = len(clue.earlier_clues) // _BATCH * _BATCH
        older, recent = tuple(clue.earlier_clues[:cut]), clue.earlier_clues[cut:]
        spellings = map(_spelling, recent, repeat(clue.language))
        if word in _spellings(older, clue.language) or word in spellings:
            yield invalid(
                "repeated_clue",
                "{word!r} has been a clue in this game already; give a new word",
                word=clue.word,
            )


@frozen
class BannedWords(ClueRule):
    """No clue may be one of these words, or hold one among its words, however it is typed.

    Only whole words count: banning *rat* leaves *pirate* alone, and *rats* too.

    :param words: The words and phrases to ban.
    :raises SetupError: ``wrong_type``, ``bad_text`` or ``house_rules_too_large`` for a bad list.
    """

    id = "banned-words/1"

    words: tuple[str, ...] = field(converter=to_word_list)
    """The banned words and phrases."""

    def check(self, clue: ClueContext) -> Iterator[Finding]:
        """Look for a banned word in the clue.

        :param clue: The clue.
        :returns: The finding ``banned_word``, or none.
        """
        banned = _spellings(self.words, clue.language)
        if not banned.isdisjoint(phrases_in(clue.word, clue.language)):
            yield invalid(
                "banned_word", "this table has banned {word!r}; give another word", word=clue.word
            )


@lru_cache(maxsize=MAX_MOVES)
def _spelling(text: str, language: str) -> str:
    return squash(grammar_of(base_language(language)).plain(text))


@lru_cache(maxsize=16)  # or each clue would cost as much as the list is long
def _spellings(words: tuple[str, ...], language: str) -> frozenset[str]:
    return frozenset(map(_spelling, words, repeat(language)))


def phrases_in(clue: str, language: str) -> Iterator[str]:
    """Each run of neighbouring words in the clue, and the whole."""
    folded = grammar_of(base_language(language)).plain(clue)
    yield squash(folded)
    if folded.isalnum():
        return
    words = [squash(word) for word in split_words(folded)]
    for start in range(len(words)):
        yield from accumulate(words[start:])


# The rules that a save may name without ``extensions``.
READY_MADE: tuple[type[ClueRule], ...] = (NoRepeatedClue, BannedWords, WordForms)
