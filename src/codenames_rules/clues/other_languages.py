"""The findings for a language other than English."""

import re

from ..base.spelling import base_language, fold, split_words
from ..languages.grammar import grammar_of
from .families import relative_finding, relative_of
from .house_rules import HouseRules
from .language import has_language_rule
from .listed_cards import listed_cards, spells
from .lookalikes import look_alike_finding, looks_related
from .names import likely_kinds
from .repeats import fold_start, holds_card_finding, repeat_finding, same_word_finding, studied
from .rule import ClueContext
from .verdict import Finding
from .word_kinds import count_words, kind_finding, listed_kinds, unknown_phrase_finding

_INNER_HYPHEN = re.compile(r"(?<=[^\s-])-(?=[^\s-])")
# A run of katakana or of Latin letters is one word, however long, so it counts as one character.
_CHARACTER = re.compile(r"[ァ-ヿ]+|[a-z0-9]+|\w")


def findings(clue: ClueContext, house_rules: HouseRules) -> list[Finding]:
    language = base_language(clue.language)
    found = [_own_finding(clue, language, house_rules)]
    judges_forms = not has_language_rule(clue, house_rules)
    for card in clue.cards:
        if repeat := repeat_finding(clue, card) or spelling_finding(clue.word, card, language):
            found.append(repeat)
        elif judges_forms:
            found.append(_form_finding(clue.word, card, language))
    return list(filter(None, found))


def spelling_finding(word: str, card: str, language: str) -> Finding | None:
    """Whether the clue is the card in another spelling, or holds it."""
    if spells(word, card, language):
        return same_word_finding(word, card)
    words = () if word.isalnum() else studied(split_words(fold_start(word, language)))
    if any(spells(each, card, language) for each in words):
        return (same_word_finding if len(words) == 1 else holds_card_finding)(word, card)
    return None


def word_count(word: str, language: str) -> int:
    """Without a lexicon, grand-mère cannot be told from two words with a hyphen, so it is one."""
    return count_words(_INNER_HYPHEN.sub("", grammar_of(language).spelled(word)))


def _own_finding(clue: ClueContext, language: str, house_rules: HouseRules) -> Finding | None:
    """What is wrong with the kind of word that the clue is, if anything."""
    count, kinds = word_count(clue.word, language), listed_kinds(clue, house_rules)
    if count == 1 and not kinds:
        if _may_be_a_sentence(clue.word, language, house_rules.max_words):
            return unknown_phrase_finding(clue.word)
        kinds = likely_kinds(clue.word, language, house_rules)
    return kind_finding(clue.word, count, kinds, house_rules)


def _may_be_a_sentence(word: str, language: str, max_words: int) -> bool:
    """In a text without spaces, length is the only sign of several words."""
    limit = grammar_of(language).longest_word * max_words
    is_long = 0 < limit < len(_CHARACTER.findall(fold(word, language)))
    return is_long and not listed_cards(language).find(word)


def _form_finding(word: str, card: str, language: str) -> Finding | None:
    if relative := relative_of(word, card, language):
        return relative_finding(word, card, relative)
    return look_alike_finding(word, card) if looks_related(word, card, language) else None
