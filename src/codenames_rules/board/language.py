"""The language of words that come without one. The manual gives the rule."""

import re
import sys
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from functools import cache, lru_cache
from unicodedata import normalize

from ..base.spelling import without_marks
from ..errors import SetupError
from ..languages.folders import DataFile, built_in, files_of, languages_with

UNDETERMINED = "und"

_MIN_WORDS = 10
_SAMPLE_WORDS = 200


def guess_language(words: Sequence[str]) -> str | None:
    """The words' language, ``UNDETERMINED`` if it is plainly not English, or None if in doubt."""
    sample = words[:: len(words) // _SAMPLE_WORDS | 1]  # an even step could miss one of two columns
    plain = _plain(sample)
    if len(plain) < _MIN_WORDS:
        return None
    english = len(plain & _english_cards())
    if english >= 2 + len(plain) / 4:
        return "en"  # with no need to read the other decks
    many = 3 + len(plain) / 10  # more words than loans and names would explain
    decks = _cards_by_language(*sys.path)
    matches = sorted((len(plain & cards), language) for language, cards in decks.items())
    (second, _), (most, language) = matches[-2:]
    if most - english < many:
        is_ascii = "".join(sample).isascii()
        return None if is_ascii or sum(map(_has_other_letter, sample)) < many else UNDETERMINED
    # Related languages share many words, so the deck must stand out, and have the same alphabet.
    stands_out = most >= len(plain) / 5 and most - second >= len(plain) / 10
    lacking = set("".join(plain)) - set("".join(decks[language]))
    letters = {char for char in lacking if char.islower() and not char.isascii()}
    has_alphabet = sum(not letters.isdisjoint(word) for word in plain) < many
    return language if stands_out and has_alphabet else UNDETERMINED


def may_be_english(words: Sequence[str]) -> bool:
    """Whether no fewer of the words are English cards than point to another language."""
    plain = _plain(words)
    others = (len(plain & cards) for cards in _cards_by_language(*sys.path).values())
    return len(plain & _english_cards()) >= max(sum(map(_has_other_letter, words)), *others)


def _has_other_letter(word: str) -> bool:
    """Whether the word has a letter that English lacks."""
    return any(char.isalpha() and not char.isascii() for char in normalize("NFKC", word))


def _plain(words: Iterable[str]) -> set[str]:
    """The words without case or accents, at one stroke."""
    return set(map(str.strip, without_marks("\n".join(words).casefold()).split("\n"))) - {""}


def _cards(file: DataFile) -> set[str]:
    """A deck's cards alone. Their forms and checks would take far longer."""
    return _plain(re.findall(r"(?m)^[^#:=\n]+", file.text()))


@cache
def _english_cards() -> set[str]:
    return _cards(built_in("en", "deck.txt"))


@lru_cache(maxsize=1)
def _cards_by_language(*search_path: str) -> Mapping[str, set[str]]:
    decks = {}
    for language in languages_with("deck.txt"):
        with suppress(SetupError):  # a broken folder is refused when its own language is used
            decks[language] = set[str]().union(*map(_cards, files_of(language, "deck.txt")))
    return decks
