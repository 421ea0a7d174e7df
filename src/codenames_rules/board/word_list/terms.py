"""The words that a list may hold beside its cards, from the languages' ``headers.toml``."""

import re
from collections.abc import Iterable
from functools import lru_cache

from ...base.spelling import base_language, fold
from ...languages import languages_with, read_table

_FILE = "headers.toml"
_MAX_TERM_CHARS = 30
_PLAIN = str.maketrans("άέήίόύώ", "αεηιουω", " _-:.*()!")  # Greek capitals carry no accents
words_of = re.compile(r"[^\W\d_]+(?:״\w)?").findall


class Terms:
    """Words and phrases. ``text in terms`` asks whether the whole text is one of them."""

    def __init__(self, languages: Iterable[str], *keys: str) -> None:
        tables = [read_table(language, _FILE) for language in languages]
        self._all = {_spelling(x) for table in tables for key in keys for x in table.get(key, ())}
        self._parts = [term for term in self._all if term[1:] and term >= "\u3040"]

    def __contains__(self, text: str) -> bool:
        return _spelling(text) in self._all

    def found_in(self, text: str) -> bool:
        """Long words end compounds, and Chinese, Japanese and Korean ones stand anywhere."""
        for word in map(_spelling, {text, *words_of(text)}):
            ends = (word[-size:] for size in range(6, min(len(word), _MAX_TERM_CHARS)))
            if word in self._all or not self._all.isdisjoint(ends):
                return True
        return max(text, default="") >= "\u3040" and any(part in text for part in self._parts)


class ListTerms:
    """English's file explains the keys. A list with no language is read with every language's."""

    def __init__(self, language: str | None) -> None:
        own = ("en", base_language(language or "en"))
        tags = own if language else languages_with(_FILE)
        self.headers = Terms(own, "headers")  # another language's may be a card, as "parole" is
        self.any_headers = Terms(tags, "headers")
        self.homographs = Terms(own[1:], "homographs")
        self.possible_headers = Terms(tags, "headers", "possible_headers")
        self.notes, self.labels = Terms(tags, "notes"), Terms(tags, "labels", "levels")
        self.levels = Terms(tags, "levels")
        self.titles, self.totals = Terms(tags, "titles"), Terms(tags, "totals")
        self.conjunctions = Terms(own, "conjunctions")
        self.every = Terms(
            tags, "headers", "possible_headers", "notes", "labels", "levels", "titles", "totals"
        )


terms_of = lru_cache(maxsize=16)(ListTerms)


def _spelling(text: str) -> str:
    return fold(text, "en").translate(_PLAIN)
