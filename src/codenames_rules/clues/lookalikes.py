"""Likely forms and parts, told from spelling alone, for languages without a lexicon."""

import re
from collections.abc import Container
from functools import lru_cache
from itertools import product

from attrs import frozen

from ..base.spelling import base_language, loose_forms, split_words, squash, without_marks
from ..languages.grammar import grammar_of
from .repeats import MAX_CHARS_FOLDED, fold_start, studied
from .verdict import Finding, doubtful

# Germanic languages write compounds as one word. These tell a shared part from shared grammar.
_GERMANIC_PREFIX = re.compile("^(un[dt]er|[uo][bv]er|durch|inter|ver|[fv]oo?r|ent|aus|auf|[bg]e)?")
_GERMANIC_SUFFIXES = re.compile(
    "(s(ch|k)a(ft|p|b)|[hk]eit|heid|het|lich|lijk|isch|isk|ismus|[iu]ng|[at]*ion|ier|chen|lein"
    "|haft|ist|[ae]nt|itat|ig|in|e[lnrst]?){0,3}$"
)

_VOWELS = re.compile("[aeiouyаеиоуыэюя]+")

# A Chinese character or an emoji has a meaning by itself. A flag is a pair of code points.
# This and the patterns for scripts are slow to compile, so they wait as text until they are used.
_SIGN = (
    "[\U0001f1e6-\U0001f1ff]{2}|\U0001f3f4[\U000e0020-\U000e007f]+"
    "|[\u2300-\u2bff\u3400-\u9fff\U0001f000-\U0001faff\U00020000-\U0003ffff]"
)
_GENDERS_AND_SKIN_TONES = frozenset("♀♂🏻🏼🏽🏾🏿")

# How many letters of an alphabet one character stands for.
_LETTERS_PER_CHARACTER = (
    ("[\uac00-\ud7a3\u3400-\u9fff]", 3.0),  # Korean, Chinese
    ("[\u1200-\u137f\u3040-\u30ff]", 2.0),  # Ethiopic, kana
    ("[\u0590-\u06ff\u0e00-\u0eff]", 1.5),  # Hebrew, Arabic, Thai, Lao
)


@frozen
class _Word:
    spelling: str
    bare: str
    """Without marks."""
    weight: float
    """Letters per character."""

    @property
    def size(self) -> float:
        return len(self.bare) * self.weight


@frozen
class _Text:
    """A clue or a card, taken apart once."""

    words: frozenset[_Word]
    """The whole, and each part that is long enough not to be an article or a preposition."""
    signs: frozenset[str]
    typings: frozenset[str]
    """The ways in which the whole may be typed."""
    part_typings: frozenset[str]
    """Those, and the ways in which each of its words may be typed."""


def look_alike_finding(word: str, card: str) -> Finding:
    return doubtful(
        "look_alike", "{word!r} may be a form or a part of {card}", word=word, card=card
    )


def typed_alike(word: str, card: str, language: str) -> bool:
    """Whether the clue, or a word of it, may be the card typed another way: Baer and BÄR."""
    a, b = _take_apart(word, language), _take_apart(card[:MAX_CHARS_FOLDED], language)
    return not a.part_typings.isdisjoint(b.typings)


def looks_related(word: str, card: str, language: str, known: Container[str] | None = None) -> bool:
    """Whether one text may be the other, a form of it or a part of it.

    ``known`` is the words of a dictionary, for a caller that finds inflected forms in it.
    """
    language = base_language(language)
    a, b = _take_apart(word, language), _take_apart(card[:MAX_CHARS_FOLDED], language)
    if _share_a_part(a, b):
        return True
    if grammar_of(language).is_uninflected:  # a shared beginning means nothing
        return False
    return any(_look_alike(*pair, language, known) for pair in product(a.words, b.words))


def meaningful_characters(text: str, language: str) -> frozenset[str]:
    """The Chinese characters and emoji of a text, but for an ending that means nothing, as 子."""
    if len(text) > 1 and text.endswith(grammar_of(language).empty_endings):
        text = text[:-1]
    return frozenset(re.findall(_SIGN, text)) - _GENDERS_AND_SKIN_TONES


@lru_cache(maxsize=1024)
def _take_apart(text: str, language: str) -> _Text:
    folded = fold_start(text, language)
    parts = studied(split_words(folded.replace("'", " ")))
    words = {_word(squash(folded)), *(word for word in map(_word, parts) if word.size >= 3)}
    typings = loose_forms(folded, language)
    if grammar_of(base_language(language)).is_germanic:
        words.update(map(_word, typings))  # Baeren is a form of Baer, and so of Bär
    signs = meaningful_characters(folded, base_language(language))
    part_typings = typings.union(*(loose_forms(part, language) for part in parts))
    return _Text(frozenset(words), signs, typings, part_typings)


def _word(spelling: str) -> _Word:
    bare = without_marks(spelling)
    weight = next((n for script, n in _LETTERS_PER_CHARACTER if re.match(script, bare)), 1.0)
    return _Word(spelling, bare, weight)


def _share_a_part(a: _Text, b: _Text) -> bool:
    return (
        not a.typings.isdisjoint(b.part_typings)
        or not b.typings.isdisjoint(a.part_typings)
        or not a.words.isdisjoint(b.words)
        or not a.signs.isdisjoint(b.signs)
    )


def _look_alike(a: _Word, b: _Word, language: str, known: Container[str] | None) -> bool:
    short, long = (a, b) if (len(a.bare), a.bare) < (len(b.bare), b.bare) else (b, a)
    if not short.bare[:1].isalpha():
        return False  # 1984 is no form of 1985
    if grammar_of(language).is_germanic and _are_compounds_on_one_part(short.bare, long.bare):
        return True
    share_initial = short.bare[0] == long.bare[0]
    if known is None:
        return _is_inside(short, long) or (
            share_initial and (_begin_alike(short, long) or _differ_in_a_vowel(short, long))
        )
    if _is_inside(short, long) and not _is_there_by_chance(short, long, known):
        return True
    return share_initial and _may_be_derived(short, long)


def _is_inside(short: _Word, long: _Word) -> bool:
    """The shorter a word, the likelier it is to turn up by chance, so the less room it gets."""
    if long.bare.startswith(short.bare):
        return short.size >= 3 or (len(short.bare) == 2 and long.size >= 4)
    if long.bare.endswith(short.bare):
        return short.size >= 3 and long.size - short.size >= 2
    # Between a prefix and a new ending: ge-spiel-t, from spiel-en.
    stem = short.bare[: max(5, len(short.bare) - 2)]
    return short.size >= 4 and stem in long.bare


def _is_there_by_chance(short: _Word, long: _Word, known: Container[str]) -> bool:
    """A very short word is a part only if the rest is a word too: Haus-tür, but not Kr-eis."""
    if len(short.bare) > 3:
        return False
    cut = len(short.spelling)
    rest = long.spelling[cut:] if long.bare.startswith(short.bare) else long.spelling[:-cut]
    return len(rest) < 3 or not (rest in known or rest.capitalize() in known)


def _begin_alike(short: _Word, long: _Word) -> bool:
    """One stem with two endings. A longer stem can bear a longer ending."""
    shared = _shared_start(short.bare, long.bare)
    stem = _letters(shared) * short.weight
    ending = short.size - len(shared) * short.weight
    return stem >= 6 or (stem >= 3 and ending <= stem - 2)


def _may_be_derived(short: _Word, long: _Word) -> bool:
    """Like ``_begin_alike``, but a stem of three letters bears only one sign of chance."""
    stem = _shared_start(short.bare, long.bare)
    ending, long_ending = short.bare[len(stem) :], long.bare[len(stem) :]
    if _letters(stem) != 3 or len(ending) not in (1, 2):
        return _begin_alike(short, long)
    return (len(ending) == 2) + (len(long_ending) > 3) + (not _VOWELS.match(ending)) <= 1


def _differ_in_a_vowel(short: _Word, long: _Word) -> bool:
    """A stem whose vowel changes: trinken and Trank, probar and pruebas."""
    first, second = (_VOWELS.sub("a", word.bare, count=1) for word in (short, long))
    stem = _shared_start(first, second)
    return _letters(stem) >= 4 and max(len(first), len(second)) - len(stem) <= 2


def _are_compounds_on_one_part(short: str, long: str) -> bool:
    """Hand-schuh and Hand-tuch, or Fuß-ball and Schnee-ball, but not Frei-heit and Krank-heit."""
    if short[:4] != long[:4] and short[-4:] != long[-4:]:
        return False
    head = _shared_start(short, long)
    tail = _shared_start(short[::-1], long[::-1])[::-1]
    return any(
        len(shared) >= 4 and len(short) - len(shared) >= 3 and _letters(affix.sub("", shared)) >= 4
        for shared, affix in ((head, _GERMANIC_PREFIX), (tail, _GERMANIC_SUFFIXES))
    )


def _shared_start(a: str, b: str) -> str:
    differences = (i for i, (x, y) in enumerate(zip(a, b, strict=False)) if x != y)
    return a[: next(differences, len(b))]


def _letters(stem: str) -> int:
    """Sch is one sound, and no more evidence than one letter."""
    return len(stem) - 2 * stem.count("sch")
