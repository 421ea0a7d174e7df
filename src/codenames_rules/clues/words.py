"""The built-in checks on the word of a clue: those for any language, then the board's own."""

from collections.abc import Callable, Iterator
from functools import cache

from attrs import evolve

from ..spelling import base_language, fold, split_words
from .house_rules import HouseRules
from .kinds import Kind, phrase_fault, table_kinds, word_kind_fault
from .language import has_plug_in
from .repeats import repeat_fault
from .rule import ClueContext
from .verdict import Finding


def word_findings(clue: ClueContext, house_rules: HouseRules) -> Iterator[Finding]:
    if base_language(clue.language) == "en":
        return _english()(clue, house_rules)
    return _findings_without_a_lexicon(clue, house_rules)


@cache
def _english() -> Callable[[ClueContext, HouseRules], Iterator[Finding]]:
    from .english.checks import english_findings  # on first use, like the lexicon that it reads

    return english_findings


def _findings_without_a_lexicon(clue: ClueContext, house_rules: HouseRules) -> Iterator[Finding]:
    kinds = table_kinds(clue, house_rules)
    if len(split_words(fold(clue.word, clue.language))) > 1:
        fault = phrase_fault(clue.word, kinds, house_rules)
    else:
        fault = word_kind_fault(clue.word, kinds or Kind.WORD, house_rules)
    if fault:
        yield fault
    other_cards = []
    for card in clue.cards:
        if repeat := repeat_fault(clue, card):
            yield repeat
        else:
            other_cards.append(card)
    if not has_plug_in(clue, house_rules):
        from .lookalikes import lookalike_findings  # its patterns are slow to compile

        yield from lookalike_findings(evolve(clue, cards=tuple(other_cards)))
