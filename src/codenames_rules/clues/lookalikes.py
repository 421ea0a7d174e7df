"""Likely forms and parts, told from spelling alone, for languages without a lexicon."""

from collections.abc import Iterator

from ..text import fold, squash
from .language import may_be_related
from .rule import ClueContext
from .verdict import Finding


def lookalike_findings(clue: ClueContext) -> Iterator[Finding]:
    """A doubtful finding for each card that the clue resembles without being the same word."""
    word = squash(fold(clue.word, clue.language))
    for card in clue.cards:
        other = squash(fold(card, clue.language))
        if other != word and min(len(word), len(other)) > 3 and (word in other or other in word):
            yield may_be_related(clue.word, card)
