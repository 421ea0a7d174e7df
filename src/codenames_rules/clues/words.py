"""The built-in checks on the word of a clue: by the English lexicon, or by spelling alone."""

from collections.abc import Callable
from functools import cache
from typing import NamedTuple

from ..spelling import base_language, fold
from .counting import count_words, looks_like_one_word
from .house_rules import HouseRules
from .kinds import Kind, kind_finding, listed_kinds
from .language import has_language_rule
from .lookalikes import look_alike_finding, looks_related
from .repeats import repeat_finding
from .rule import ClueContext
from .verdict import Finding


class _English(NamedTuple):
    is_clear_of: Callable[[str, tuple[str, ...]], bool]
    findings: Callable[[ClueContext, HouseRules], list[Finding]]


@cache
def _english() -> _English:
    """Imported on first use. An import statement in each call would slow a move by a quarter."""
    from .english import checks

    return _English(checks.is_clear_of, checks.english_findings)


def is_surely_valid(word: str, cards: tuple[str, ...], language: str) -> bool:
    """Whether no built-in check could find anything, with these cards or with some of them."""
    return base_language(language) == "en" and _english().is_clear_of(word, cards)


def word_findings(clue: ClueContext, house_rules: HouseRules) -> list[Finding]:
    if base_language(clue.language) == "en":
        return _english().findings(clue, house_rules)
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
