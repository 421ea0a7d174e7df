"""The words that head a list or a column, from the languages' files."""

import re
from functools import lru_cache

from ...languages import read_table

_DECORATION = ":.*_ "


class Names:
    """English's ``word_lists`` table, which every list is read with, and one language's own."""

    def __init__(self, language: str) -> None:
        tables = [read_table(base, "headers.toml") for base in ("en", language)]

        def listed(*keys: str) -> frozenset[str]:
            entries = (entry for table in tables for key in keys for entry in table.get(key, ()))
            return frozenset(map(_spelling, entries))

        self._sure_headers = listed("headers") & listed("titles")
        self._headers = listed("headers")
        self._possible_headers = listed("possible_headers")
        self._topics = listed("notes")
        self._columns = self._headers | listed("possible_headers", "notes", "labels")
        self._json_lists = listed("titles")
        self._titles = {"words", "codenames", "list", "wordlist", "deck"}
        self._sure_titles = {"wordlist"}
        self._totals = listed("totals")
        self._conjunctions = listed("conjunctions")

    def is_header(self, cell: str) -> bool:
        """Whether the cell says that its column holds the cards."""
        return _spelling(cell.lstrip("*_").rstrip(_DECORATION)) in self._headers

    def is_sure_header(self, cell: str) -> bool:
        """Cards are printed in capitals, so WORD may be a card where word and WORDS are not."""
        is_sure = not cell.isupper() or _spelling(cell.strip(_DECORATION)) in self._sure_headers
        return is_sure and self.is_header(cell)

    def may_be_header(self, cell: str) -> bool:
        return self.is_header(cell) or _spelling(cell.strip(".*")) in self._possible_headers

    def is_topic(self, cell: str) -> bool:
        """Whether the cell heads what is said about the cards."""
        return _spelling(cell) in self._topics

    def is_column(self, cell: str) -> bool:
        return _spelling(cell.rstrip("0123456789").strip(_DECORATION)) in self._columns

    def is_json_list(self, name: str) -> bool:
        return self.is_header(name) or _spelling(name) in self._json_lists

    def may_be_title(self, line: str) -> bool:
        words = map(_spelling, re.findall(r"\w+", line))
        return line.endswith(":") or ("," not in line and not self._titles.isdisjoint(words))

    def is_sure_title(self, line: str) -> bool:
        return any(title in _spelling(line) for title in self._sure_titles)

    def is_total(self, cell: str) -> bool:
        return _spelling(cell.strip(_DECORATION)) in self._totals

    def is_conjunction(self, word: str) -> bool:
        return word in self._conjunctions


names_in = lru_cache(maxsize=16)(Names)


def _spelling(text: str) -> str:
    # Turkish writes the capital of i as İ.
    return text.replace("İ", "i").casefold().replace("ı", "i").replace(" ", "").replace("_", "")
