"""What a language's ``grammar.toml`` says. Each key may be left out."""

from collections.abc import Mapping
from functools import lru_cache
from typing import NamedTuple

from ..languages import read_table


class Grammar(NamedTuple):
    function_words: frozenset[str]
    consonants: frozenset[str]
    abbreviations: frozenset[str]
    nouns_have_capitals: bool
    elides: bool
    infinitives: tuple[str, ...]
    stands_for: Mapping[str, str]
    initial_stands_for: Mapping[str, str]
    participles: tuple[tuple[str, str, str], ...]
    """Each ending of a participle, with that of its infinitive and of the form that proves it."""

    def content(self, word: str) -> str:
        """A lower-case word without its article, as eau for l'eau. Empty for a function word."""
        if self.elides:
            word = word.rpartition("'")[2]
        return "" if len(word) < 2 or word in self.function_words else word


@lru_cache(maxsize=64)
def grammar_of(language: str) -> Grammar:
    table = read_table(language, "grammar.toml")
    return Grammar(
        function_words=frozenset(table.get("function_words", "").split()),
        consonants=frozenset(table.get("consonants", "").split()),
        abbreviations=frozenset(table.get("abbreviations", "").split()),
        nouns_have_capitals=table.get("nouns_have_capitals", False),
        elides=table.get("elides", False),
        infinitives=tuple(table.get("infinitives", "").split()),
        stands_for=table.get("stands_for", {}),
        initial_stands_for=table.get("initial_stands_for", {}),
        participles=tuple(
            (ending, verb["infinitive"], verb["proof"])
            for verb in table.get("participles", ())
            for ending in verb["endings"].split()
        ),
    )
