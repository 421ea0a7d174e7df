"""The built-in checks on the word of a clue."""

from collections.abc import Iterator

from ..text import fold, split_words, squash
from .house_rules import HouseRules
from .rule import ClueContext
from .verdict import Finding, invalid


def word_findings(clue: ClueContext, house_rules: HouseRules) -> Iterator[Finding]:
    folded = fold(clue.word, clue.language)
    if len(split_words(folded)) > 1:
        yield invalid("several_words", "{word!r} is several words; give one", word=clue.word)
    for card in clue.cards:
        if squash(fold(card, clue.language)) == squash(folded):
            yield invalid("same_word", "{word!r} is the card {card}", word=clue.word, card=card)
