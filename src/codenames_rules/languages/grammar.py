"""What a language's ``grammar.toml`` says: how a word is spelled, and what is added to it."""

import re
import unicodedata
from collections.abc import Iterator, Mapping
from functools import lru_cache
from typing import Any

from ..base.spelling import fold, is_language
from .folders import DataFile, files_of

FILE = "grammar.toml"
_MIN_STEM = 2  # letters before an ending
_fold = lru_cache(maxsize=1024)(fold)  # the checks ask about one clue and a few cards many times

# Each key may be left out. These values show the shape that it takes.
_KEYS: Mapping[str, Any] = {
    **dict.fromkeys(("function_words", "abbreviations", "consonants", "infinitives"), "a b"),
    **dict.fromkeys(("optional_marks", "empty_endings"), "ab"),
    **dict.fromkeys(("same_letters", "stem_changes"), "a=b c=d"),
    **{key: ["a b", "c d"] for key in ("prefixes", "suffixes", "vowel_harmony")},
    **{key: {} for key in ("endings", "stands_for", "initial_stands_for")},
    **dict.fromkeys(("nouns_have_capitals", "elides", "germanic", "uninflected"), True),
    "characters_are_parts": True,
    "longest_word": 4,
    "participles": [{"endings": "a b", "infinitive": "c", "proof": "d"}],
}


class Grammar:
    """The keys of the file, which the manual explains. Words here are in ``plain`` spelling."""

    def __init__(self, language: str, table: Mapping[str, Any]) -> None:
        self.language = language
        self._same_letters = dict(_pairs(fold(table.get("same_letters", ""), language)))
        self._other_letter = re.compile("|".join(map(re.escape, self._same_letters)))
        self._optional_marks = dict.fromkeys(
            map(ord, "".join(table.get("optional_marks", "").split()))
        )

        self._prefixes = [self._listed(slot) for slot in table.get("prefixes", ())]
        self._suffixes = [self._listed(slot) for slot in table.get("suffixes", ())]
        self._stem_changes = _pairs(self.plain(table.get("stem_changes", "")))
        self._harmony = [self._listed(" ".join(each)) for each in table.get("vowel_harmony", ())]
        self._vowels = frozenset().union(*self._harmony)
        self._lemma_endings: dict[str, list[str]] = {}
        for lemma, endings in table.get("endings", {}).items():
            lemma = self.plain(lemma).strip("-")
            for ending in self._listed(endings):
                self._lemma_endings.setdefault(ending.strip("-"), []).append(lemma)

        self.function_words = self._listed(table.get("function_words", ""))
        self.elides: bool = table.get("elides", False)
        self.characters_are_parts: bool = table.get("characters_are_parts", False)
        self.empty_endings = tuple("".join(table.get("empty_endings", "").split()))
        self.longest_word: int = table.get("longest_word", 0)
        self.is_germanic: bool = table.get("germanic", is_language("germanic", language))
        self.is_uninflected: bool = table.get("uninflected", is_language("uninflected", language))

        self.consonants = frozenset(table.get("consonants", "").split())
        self.abbreviations = frozenset(table.get("abbreviations", "").split())
        self.nouns_have_capitals: bool = table.get("nouns_have_capitals", False)

        self.infinitives = tuple(table.get("infinitives", "").split())
        self.stands_for: Mapping[str, str] = table.get("stands_for", {})
        self.initial_stands_for: Mapping[str, str] = table.get("initial_stands_for", {})
        self.participles: list[tuple[str, str, str]] = [
            (ending, verb.get("infinitive", ""), verb.get("proof", ""))
            for verb in table.get("participles", ())
            for ending in verb.get("endings", "").split()
        ]

    def spelled(self, text: str) -> str:
        """The folded text, with one letter for all that are the same, as the two kana are."""
        text = _fold(text, self.language)
        if not self._same_letters:
            return text
        return self._other_letter.sub(lambda match: self._same_letters[match[0]], text)

    def plain(self, text: str) -> str:
        """The text as it is ``spelled``, without the marks that writers may leave out."""
        text = self.spelled(text)
        if not self._optional_marks:
            return text
        unmarked = unicodedata.normalize("NFD", text).translate(self._optional_marks)
        return unicodedata.normalize("NFC", unmarked) or text

    def content(self, word: str) -> str:
        """A lower-case word without its article, as eau for l'eau. Empty for a function word."""
        if self.elides:
            word = word.rpartition("'")[2]
        is_letter = len(word) == 1 and unicodedata.category(word) != "Lo"
        return "" if is_letter or word in self.function_words else word

    def stems(self, word: str) -> set[str]:
        """The word, and what may be left of it without its prefixes and suffixes."""
        stems = {word}
        for slot in self._prefixes:
            stems |= {s[cut:] for s in stems for cut in range(1, len(s)) if s[:cut] in slot}
        for slot in reversed(self._suffixes):
            stems |= {stem for longer in stems for stem in self._without_suffix(longer, slot)}
        return stems

    def lemmas(self, word: str) -> Iterator[str]:
        """The words of which this would be a regular form."""
        for cut in range(_MIN_STEM, len(word) + 1):
            for ending in self._lemma_endings.get(word[cut:], ()):
                yield word[:cut] + ending

    def _without_suffix(self, word: str, slot: frozenset[str]) -> Iterator[str]:
        for cut in range(1, len(word)):
            if word[cut:] in slot and self._harmonizes(stem := word[:cut], word[cut:]):
                yield stem
                for alone, changed in self._stem_changes:
                    if stem.endswith(changed):
                        yield stem.removesuffix(changed) + alone

    def _harmonizes(self, stem: str, suffix: str) -> bool:
        before, after = ([char for char in text if char in self._vowels] for text in (stem, suffix))
        return not (before and after) or any({before[-1], after[0]} <= v for v in self._harmony)

    def _listed(self, words: str) -> frozenset[str]:
        return frozenset(self.plain(words).split())


def _pairs(text: str) -> list[tuple[str, str]]:
    return [(left, right) for left, _, right in (pair.partition("=") for pair in text.split())]


def grammar_in(file: DataFile) -> Mapping[str, Any]:
    table = file.table(like=_KEYS)
    for key in ("same_letters", "stem_changes"):
        if not all(re.fullmatch("[^=]+=[^=]*", pair) for pair in table.get(key, "").split()):
            raise file.error_at(key, f"{key!r} must look like {_KEYS[key]!r}")
    return table


@lru_cache(maxsize=64)
def grammar_of(language: str) -> Grammar:
    """The grammar of a base language."""
    tables = map(grammar_in, files_of(language, FILE))
    return Grammar(language, {key: value for table in tables for key, value in table.items()})
