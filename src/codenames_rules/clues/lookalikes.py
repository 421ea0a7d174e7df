"""Likely forms and parts, told from spelling alone, for languages without a lexicon."""

import re
import unicodedata
from collections.abc import Iterator
from functools import lru_cache

from attrs import frozen

from ..limits import MAX_CARD_CHARS
from ..spelling import base_language, fold, split_words, squash
from .language import may_be_related
from .rule import ClueContext
from .verdict import Finding

# Each part of a clue meets each part of every card, so this bounds the work.
_MOST_PARTS = 8

# Every syllable is a word and none inflects, so a shared beginning means nothing.
_UNINFLECTED_LANGUAGES = frozenset({"vi"})
# These write compounds as one word. Their affixes tell a shared part from shared grammar.
_GERMANIC_LANGUAGES = frozenset({"af", "da", "de", "gsw", "is", "lb", "nb", "nl", "nn", "no", "sv"})
_GERMANIC_PREFIX = re.compile("^(un[dt]er|[uo][bv]er|durch|inter|ver|[fv]oo?r|ent|aus|auf|[bg]e)?")
_GERMANIC_SUFFIXES = re.compile(
    "(s(ch|k)a(ft|p|b)|[hk]eit|heid|het|lich|lijk|isch|isk|ismus|[iu]ng|[at]*ion|ier|chen|lein"
    "|haft|ist|[ae]nt|itat|ig|in|e[lnrst]?){0,3}$"
)

# Accents, Hebrew and Arabic vowel points, and joiners, which all come and go between forms.
_MARKS = re.compile("[\u0300-\u036f\u0591-\u05c7\u0640\u064b-\u065f\u0670\u200c\u200d]")
_CONSONANT_MARKS = re.compile("[b-df-hj-np-tv-xz][\u0300-\u036f]")
_LETTER_VARIANTS = str.maketrans("ıłøךםןףץيىكة", "iloכמנפצییکه")
# Cyrillic and Greek letters that pass for Latin ones, and marks that can be slipped into a word.
_DISGUISES = str.maketrans("аеорсухіјѕαειορυνκ", "aeopcyxijsaeiopuvk", "'&·")
_VOWELS = re.compile("[aeiouyæœаеиоуыэюя]+")

# A Chinese character or an emoji has a meaning by itself. A flag is a pair of code points.
_SIGN = re.compile(
    "[\U0001f1e6-\U0001f1ff]{2}|\U0001f3f4[\U000e0020-\U000e007f]+"
    "|[\u2300-\u2bff\u3400-\u9fff\U0001f000-\U0001faff\U00020000-\U0003ffff]"
)
# Chinese noun endings, and emoji's genders and skin tones.
_EMPTY_SIGNS = frozenset("子儿兒的们們♀♂🏻🏼🏽🏾🏿")

# How many letters of an alphabet one character stands for.
_LETTERS_PER_CHARACTER = (
    (re.compile("[\uac00-\ud7a3\u3400-\u9fff]"), 3.0),  # Korean, Chinese
    (re.compile("[\u1200-\u137f\u3040-\u30ff]"), 2.0),  # Ethiopic, kana
    (re.compile("[\u0590-\u06ff\u0e00-\u0eff]"), 1.5),  # Hebrew, Arabic, Thai, Lao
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

    whole: _Word
    parts: frozenset[str]
    words: frozenset[_Word]
    """The whole, and each part that is long enough not to be an article or a preposition."""
    signs: frozenset[str]


def lookalike_findings(clue: ClueContext) -> Iterator[Finding]:
    """A doubtful finding for each card that the clue resembles without being the same word."""
    language = base_language(clue.language)
    text = _take_apart(clue.word, language)
    for card in clue.cards:
        other = _take_apart(card[:MAX_CARD_CHARS], language)
        if text.whole != other.whole and _resemble(text, other, language):
            yield may_be_related(clue.word, card)


@lru_cache(maxsize=1024)
def _take_apart(text: str, language: str) -> _Text:
    folded = fold(text, language)
    whole = _word(squash(folded))
    parts = frozenset(split_words(folded.replace("'", " "))[:_MOST_PARTS])
    words = {word for word in map(_word, parts) if word.size >= 3}
    signs = frozenset(_SIGN.findall(folded)) - _EMPTY_SIGNS
    return _Text(whole, parts, frozenset({whole, *words}), signs)


def _word(spelling: str) -> _Word:
    unmarked = _MARKS.sub("", unicodedata.normalize("NFD", spelling))
    bare = unicodedata.normalize("NFC", unmarked).translate(_LETTER_VARIANTS)
    weight = next((n for script, n in _LETTERS_PER_CHARACTER if script.match(bare)), 1.0)
    return _Word(spelling, bare, weight)


def _undisguised(word: _Word) -> str:
    return word.spelling.translate(_DISGUISES)


def _resemble(a: _Text, b: _Text, language: str) -> bool:
    if _share_a_part(a, b) or _undisguised(a.whole) == _undisguised(b.whole):
        return True
    if language in _UNINFLECTED_LANGUAGES:
        return False
    return any(_look_alike(word, other, language) for word in a.words for other in b.words)


def _share_a_part(a: _Text, b: _Text) -> bool:
    return (
        a.whole.spelling in b.parts
        or b.whole.spelling in a.parts
        or not a.words.isdisjoint(b.words)
        or not a.signs.isdisjoint(b.signs)
    )


def _look_alike(a: _Word, b: _Word, language: str) -> bool:
    short, long = (a, b) if (len(a.bare), a.bare) < (len(b.bare), b.bare) else (b, a)
    if not short.bare[:1].isalpha():
        return False  # 1984 is no form of 1985
    if short.bare == long.bare:
        return not _differ_in_a_consonant(short.spelling, long.spelling)
    return (
        _is_inside(short, long)
        or _begin_alike(short, long)
        or _differ_in_a_vowel(short, long)
        or (language in _GERMANIC_LANGUAGES and _are_compounds_on_one_part(short.bare, long.bare))
    )


def _differ_in_a_consonant(a: str, b: str) -> bool:
    """A mark on a vowel may make a form (Äpfel) or be lost in capitals. Ş or ñ makes a new word."""
    first, second = (_CONSONANT_MARKS.findall(unicodedata.normalize("NFD", t)) for t in (a, b))
    return first != second


def _is_inside(short: _Word, long: _Word) -> bool:
    """The shorter a word, the likelier it is to turn up by chance, so the less room it gets."""
    if long.bare.startswith(short.bare):
        return short.size >= 3 or (len(short.bare) == 2 and long.size >= 4)
    if long.bare.endswith(short.bare):
        return short.size >= 3 and long.size - short.size >= 2
    # Between a prefix and a new ending: ge-spiel-t, from spiel-en.
    stem = short.bare[: max(5, len(short.bare) - 2)]
    return short.size >= 4 and stem in long.bare


def _begin_alike(short: _Word, long: _Word) -> bool:
    """One stem with two endings. A longer stem can bear a longer ending."""
    shared = _shared_start(short.bare, long.bare)
    stem = _letters(shared) * short.weight
    ending = short.size - len(shared) * short.weight
    return stem >= 6 or (stem >= 3 and ending <= stem - 2)


def _differ_in_a_vowel(short: _Word, long: _Word) -> bool:
    """A stem whose vowel changes: trinken and Trank, probar and pruebas."""
    if short.bare[0] != long.bare[0]:
        return False
    first, second = (_VOWELS.sub("a", word.bare, count=1) for word in (short, long))
    stem = _shared_start(first, second)
    return _letters(stem) >= 4 and max(len(first), len(second)) - len(stem) <= 2


def _are_compounds_on_one_part(short: str, long: str) -> bool:
    """Hand-schuh and Hand-tuch, or Fuß-ball and Schnee-ball, but not Frei-heit and Krank-heit."""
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
