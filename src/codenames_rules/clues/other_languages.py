"""The findings for a language other than English."""

import re

from ..base.spelling import base_language, fold
from .card_forms import holds_listed_form
from .house_rules import HouseRules
from .language import has_language_rule
from .lookalikes import look_alike_finding, looks_related
from .names import likely_kinds
from .repeats import repeat_finding
from .rule import ClueContext
from .verdict import Finding, invalid
from .word_count import count_words
from .word_kinds import kind_finding, listed_kinds

_INNER_HYPHEN = re.compile(r"(?<=[^\s-])-(?=[^\s-])")


def findings(clue: ClueContext, house_rules: HouseRules) -> list[Finding]:
    language = base_language(clue.language)
    count = word_count(clue.word, language)
    kinds = listed_kinds(clue, house_rules)
    if count == 1 and not kinds:
        kinds = likely_kinds(clue.word, language, house_rules)
    found = [kind_finding(clue.word, count, kinds, house_rules)]
    judges_forms = not has_language_rule(clue, house_rules)
    for card in clue.cards:
        if repeat := repeat_finding(clue, card):
            found.append(repeat)
        elif judges_forms:
            found.append(_form_finding(clue.word, card, language))
    return list(filter(None, found))


def word_count(word: str, language: str) -> int:
    """Without a lexicon, grand-mère cannot be told from two words with a hyphen, so it is one."""
    return count_words(_INNER_HYPHEN.sub("", fold(word, language)))


def _form_finding(word: str, card: str, language: str) -> Finding | None:
    if holds_listed_form(word, card, language):
        root = fold(card, language)
        return invalid(
            "word_form",
            "{word!r} is a form of {card}",
            word=word,
            card=card,
            root=root,
            path=[root],
        )
    return look_alike_finding(word, card) if looks_related(word, card, language) else None
