"""The built-in checks on the word of a clue: by the English lexicon, or by spelling alone."""

from collections.abc import Callable
from functools import cache

from ..spelling import base_language, fold
from .counting import count_words, looks_like_one_word
from .house_rules import HouseRules
from .kinds import Kind, kind_finding, listed_kinds
from .language import has_language_rule
from .lookalikes import look_alike_finding, looks_related
from .repeats import repeat_finding
from .rule import ClueContext
from .verdict import Finding


@cache
def _english() -> Callable[[ClueContext, HouseRules], list[Finding]]:
    from .english.checks import english_findings  # on first use, like the lexicon that it reads

    return english_findings


def word_findings(clue: ClueContext, house_rules: HouseRules) -> list[Finding]:
    if base_language(clue.language) == "en":
        return _english()(clue, house_rules)
    count = count_words(fold(clue.word, clue.language), looks_like_one_word)
    kinds = listed_kinds(clue, house_rules) or (Kind.WORD if count == 1 else "")
    findings = [kind_finding(clue.word, count, kinds, house_rules)]
    by_spelling = not has_language_rule(clue, house_rules)
    for card in clue.cards:
        if repeat := repeat_finding(clue, card):
            findings.append(repeat)
        elif by_spelling and looks_related(clue.word, card, clue.language):
            findings.append(look_alike_finding(clue.word, card))
    return list(filter(None, findings))
