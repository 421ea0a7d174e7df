"""Which kinds of word the house rules allow: names, abbreviations, phrases and unknown words."""

import re
import string
import unicodedata
from enum import StrEnum
from functools import lru_cache

from ..base.spelling import fold, split_words
from .house_rules import HouseRules
from .rule import ClueContext
from .verdict import Finding, doubtful, invalid

# What is left of a contraction without its word. With a closing quote, 's' is a letter.
_LOOSE_ENDING = re.compile(r"\W*'(?:s|d|m|t|ll|re|ve)[^\w']*")


class Kind(StrEnum):
    """A way to read a spelling. One spelling's kinds are a string of these letters."""

    WORD = "w"  # a plain word, or a compound of several words
    COMMON = "c"  # a plain word that is familiar enough to look for inside an unknown one
    MARGINAL = "m"  # a name or abbreviation with some claim to be a plain word: Texas, Italian
    NAME = "n"
    ABBREVIATION = "a"
    FAMOUS = "f"  # a name or acronym that other languages are likely to share: Berlin, NASA
    OPAQUE = "o"  # a name too new for any source to say how it is built: Pikachu


def listed_kinds(clue: ClueContext, house_rules: HouseRules) -> str:
    """What ``known_words`` and ``known_names`` say that the clue is."""
    lists = ((Kind.WORD, house_rules.known_words), (Kind.NAME, house_rules.known_names))
    return "".join(
        kind
        for kind, texts in lists
        if texts and _words(clue.word, clue.language) in _listed(texts, clue.language)
    )


def _words(text: str, language: str) -> tuple[str, ...]:
    return split_words(fold(text, language))


@lru_cache(maxsize=32)
def _listed(texts: tuple[str, ...], language: str) -> frozenset[tuple[str, ...]]:
    return frozenset(_words(text, language) for text in texts)


def kind_finding(word: str, count: int, kinds: str, house_rules: HouseRules) -> Finding | None:
    """What is wrong with a clue of ``count`` words, unless some way of reading it is allowed."""
    if count > 1:
        return _phrase_finding(word, count, kinds, house_rules)
    if count == 0 and not kinds:
        return invalid("not_a_word", "{word!r} is not a word; give one", word=word)
    return _word_finding(word, kinds, house_rules)


def _word_finding(word: str, kinds: str, house_rules: HouseRules) -> Finding | None:
    if (
        Kind.WORD in kinds
        or (Kind.NAME in kinds and house_rules.proper_nouns)
        or (Kind.ABBREVIATION in kinds and house_rules.abbreviations)
    ):
        return None
    if not kinds:
        return doubtful(
            "unknown_word", "{word!r} is not a word that the English lexicon knows", word=word
        )
    if Kind.MARGINAL in kinds and Kind.NAME in kinds:
        return doubtful(
            "likely_proper_noun", "{word!r} is mostly a name, and this table allows none", word=word
        )
    if Kind.MARGINAL in kinds:
        return doubtful(
            "likely_abbreviation",
            "{word!r} is mostly an abbreviation, and this table allows none",
            word=word,
        )
    if Kind.NAME in kinds:
        return invalid(
            "proper_noun", "{word!r} is a name, and this table allows only plain words", word=word
        )
    return invalid(
        "abbreviation", "{word!r} is an abbreviation; this table wants a whole word", word=word
    )


def unknown_phrase_finding(word: str) -> Finding:
    return doubtful(
        "unknown_phrase",
        "{word!r} is not a known name or compound, and an invented one is not allowed",
        word=word,
    )


def _phrase_finding(word: str, count: int, kinds: str, house_rules: HouseRules) -> Finding | None:
    if (
        count <= house_rules.max_words
        or (Kind.WORD in kinds and house_rules.open_compounds)
        or (Kind.NAME in kinds and house_rules.multiword_names)
    ):
        return None
    if not kinds and (house_rules.open_compounds or house_rules.multiword_names):
        return unknown_phrase_finding(word)
    if house_rules.max_words > 1:
        return invalid(
            "phrase_too_long",
            "{word!r} has too many words; give at most {limit}",
            word=word,
            limit=house_rules.max_words,
        )
    return invalid("several_words", "{word!r} is several words; give one", word=word)


def count_words(folded: str) -> int:
    """The number of words, which is 0 for punctuation. A hyphen parts two."""
    if all(map(_is_punctuation, folded)) or _LOOSE_ENDING.fullmatch(folded):
        return 0
    return len(split_words(folded))


def _is_punctuation(char: str) -> bool:
    return char in string.punctuation or unicodedata.category(char)[0] in "PZM"
