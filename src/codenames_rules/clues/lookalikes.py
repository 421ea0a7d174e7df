"""Likely forms and parts, told from spelling alone, for languages without a lexicon."""

import re
import unicodedata
from collections.abc import Iterator
from functools import lru_cache

from attrs import frozen

from ..limits import MAX_CARD_CHARS
from ..text import base_language, fold, split_words, squash
from .language import may_be_related
from .rule import ClueContext
from .verdict import Finding

# Every syllable is a word and none inflects, so a shared beginning means nothing.
_UNINFLECTED_LANGUAGES = frozenset({"vi"})
# These write compounds as one word. Their affixes tell a shared part from shared grammar.
_GERMANIC_LANGUAGES = frozenset({"af", "da", "de", "gsw", "is", "lb", "nb", "nl", "nn", "no", "sv"})
_GERMANIC_PREFIX = re.compile("^(un[dt]er|[uo][bv]er|durch|inter|ver|[fv]oo?r|ent|aus|auf|[bg]e)?")
_GERMANIC_SUFFIXES = re.compile(
    "(s(ch|k)a(ft|p|b)|[hk]eit|heid|het|lich|lijk|isch|isk|ismus|[iu]ng|[at]*ion|ier|chen|lein"
    "|ist|[ae]nt|itat|ig|in|e[lnrst]?){0,3}$"
)

# Accents, Hebrew and Arabic vowel points, and joiners, which all come and go between forms.
_MARKS = re.compile("[\u0300-\u036f\u0591-\u05c7\u0640\u064b-\u065f\u0670\u200c\u200d]")
_CONSONANT_MARKS = re.compile("[b-df-hj-np-tv-xz][\u0300-\u036f]")
_LETTER_VARIANTS = str.maketrans("ıłøךםןףץيىكة", "iloכמנפצییکه")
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
    text = _read(clue.word, clue.language)
    for card in clue.cards:
        other = _read(card, clue.language)
        if text.whole != other.whole and _resemble(text, other, language):
            yield may_be_related(clue.word, card)


def _read(text: str, language: str) -> _Text:
    return _take_apart(fold(text, language)[:MAX_CARD_CHARS])


@lru_cache(maxsize=1024)
def _take_apart(folded: str) -> _Text:
    whole = _word(squash(folded))
    parts = frozenset(split_words(folded.replace("'", " ")))
    words = {word for word in map(_word, parts) if word.size >= 3}
    signs = frozenset(_SIGN.findall(folded)) - _EMPTY_SIGNS
    return _Text(whole, parts, frozenset({whole, *words}), signs)


def _word(spelling: str) -> _Word:
    unmarked = _MARKS.sub("", unicodedata.normalize("NFD", spelling))
    bare = unicodedata.normalize("NFC", unmarked).translate(_LETTER_VARIANTS)
    weight = next((n for script, n in _LETTERS_PER_CHARACTER if script.match(bare)), 1.0)
    return _Word(spelling, bare, weight)


def _resemble(a: _Text, b: _Text, language: str) -> bool:
    if _share_a_part(a, b):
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
    stem = _shared_length(short.bare, long.bare) * short.weight
    ending = short.size - stem
    return stem >= 6 or (stem >= 3 and ending <= stem - 2)


def _differ_in_a_vowel(short: _Word, long: _Word) -> bool:
    """A stem whose vowel changes: trinken and Trank, probar and pruebas."""
    if short.bare[0] != long.bare[0]:
        return False
    first, second = (_VOWELS.sub("a", word.bare, count=1) for word in (short, long))
    stem = _shared_length(first, second)
    return stem >= 4 and len(first) - stem <= 2 and len(second) - stem <= 2


def _are_compounds_on_one_part(short: str, long: str) -> bool:
    """Hand-schuh and Hand-tuch, or Fuß-ball and Schnee-ball, but not Frei-heit and Krank-heit."""
    head = short[: _shared_length(short, long)]
    tail = short[len(short) - _shared_length(short[::-1], long[::-1]) :]
    return any(
        len(shared) >= 4
        and len(short) - len(shared) >= 3
        and len(affix.sub("", shared).replace("sch", "š")) >= 4
        for shared, affix in ((head, _GERMANIC_PREFIX), (tail, _GERMANIC_SUFFIXES))
    )


def _shared_length(short: str, long: str) -> int:
    differences = (i for i, (a, b) in enumerate(zip(short, long, strict=False)) if a != b)
    return next(differences, min(len(short), len(long)))
