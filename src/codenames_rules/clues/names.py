"""Guessing whether a word is a name or an abbreviation, in a language without a lexicon."""

import re
from collections.abc import Mapping

from ..base.spelling import fold, without_marks
from ..languages.grammar import grammar_of
from .english.lexicon import load
from .house_rules import HouseRules
from .language import words_as_typed
from .listed_cards import listed_cards
from .word_forms import dictionary_in
from .word_kinds import Kind

_INITIALS = re.compile(r"\w{1,2}(?:[.&]\w{1,2})+")  # z.B
_SHORT = 4  # letters, which is the length of most abbreviations


def likely_kinds(clue: str, language: str, house_rules: HouseRules) -> str:
    """The kinds of a clue of one word. No evidence is sure, so each is at most marginal."""
    if house_rules.proper_nouns and house_rules.abbreviations:
        return Kind.WORD
    grammar = grammar_of(language)
    word = "-".join(words_as_typed(clue))
    word = word.rpartition("'")[2] if grammar.elides else word
    if not (word[:1].isalpha() and grammar.content(plain := grammar.plain(word))):
        return Kind.WORD
    dictionary = dictionary_in(house_rules, language)
    if _is_abbreviation(word, language, dictionary):
        kind = Kind.ABBREVIATION
    elif not house_rules.proper_nouns and _is_name(word, language, dictionary):
        kind = Kind.NAME
    else:
        return Kind.WORD
    return Kind.WORD if plain in listed_cards(language).words else Kind.MARGINAL + kind


def _is_abbreviation(word: str, language: str, dictionary: Mapping[str, str]) -> bool:
    """Capitals alone are no sign, as people also type plain words in them."""
    grammar = grammar_of(language)
    if _INITIALS.fullmatch(word) or word.upper() in grammar.abbreviations:
        return True
    if grammar.consonants.issuperset(word.lower()):
        return len(word) > 2 or not word.islower()
    if len(word) <= _SHORT and word[0].isupper() and word[-1].isupper() and not word.isupper():
        return True  # AfD
    if not word.isupper():
        return False
    if dictionary.get(word.lower(), "").islower():
        return False
    return dictionary.get(word, "").isupper() or _is_famous(word, Kind.ABBREVIATION)


def _is_name(word: str, language: str, dictionary: Mapping[str, str]) -> bool:
    """Any sign will do, but it takes two to outweigh a plain word in the dictionary."""
    is_plain = dictionary.get(word.lower(), "").islower()
    signs = [_is_famous(without_marks(word), Kind.NAME)]
    if not grammar_of(language).nouns_have_capitals:
        signs += [word[0].isupper() and not word.isupper()]
        signs += [not is_plain and word.capitalize() in dictionary]
    return sum(signs) > is_plain


def _is_famous(word: str, kind: Kind) -> bool:
    spelling = fold(word, "en")
    kinds = load().kinds(spelling) if spelling.isascii() else ""
    return Kind.FAMOUS in kinds and kind in kinds
