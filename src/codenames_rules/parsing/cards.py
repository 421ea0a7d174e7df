"""Finding the cards that a text names."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress
from difflib import get_close_matches
from typing import Any

from ..engine.view import View
from ..errors import DecodeError
from ..spelling import fold, loose_forms, split_words
from .phrases import Phrases

MAX_SUGGESTIONS = 3
MAX_WORDS_IN_A_MENTION = 4

_JOINTS = re.compile(r"(?<=[^\W_])(?:[-_ .'&·]|\. )(?=[^\W_])")
_LABEL = r"([A-Za-z]\d\d?)"
_LABEL_AND_TEXT = re.compile(rf"{_LABEL}[ :,()=–—-]+(.+)|(.+?)(?: at)?[ :,(\[=–—-]+{_LABEL}")


class CardFinder:
    """Looks cards up on a view's board. Covered cards count, so that none passes for another."""

    def __init__(self, view: View[Any], phrases: Phrases) -> None:
        self._view = view
        self._phrases = phrases
        self._longest = max(map(len, view.words))
        self._spelled: defaultdict[str, list[int]] = defaultdict(list)
        self._loose: defaultdict[str, list[int]] = defaultdict(list)
        for cell, word in enumerate(view.words):
            self._spelled[self._fold(word)].append(cell)
            for form in self._loose_forms(word):
                self._loose[form].append(cell)

    def exactly(self, text: str) -> list[int]:
        """The cards with this very text, or else with this text in another letter case."""
        if text in self._view.words:
            return [self._view.words.index(text)]
        return self._spelled.get(self._fold(text), [])

    def named(self, text: str) -> list[int]:
        """The cards that all of the text may name: by their text, or else by their label."""
        if len(text) > 2 * self._longest + 20:
            return []
        if cells := self.exactly(text) or self._loosely_spelled(text) + self._by_label(text):
            return cells
        if both := _LABEL_AND_TEXT.fullmatch(text):
            cells = self.exactly(both[2] or both[3]) or self._loosely_spelled(both[2] or both[3])
            return [cell for cell in self._by_label(both[1] or both[4]) if cell in cells]
        return []

    def mentioned(self, prose: str) -> list[int]:
        """The cards that are named anywhere in the text, in its order."""
        words = split_words(self._fold(prose))
        return list(dict.fromkeys(self._mentions(words)))

    def similar(self, text: str, cells: tuple[int, ...]) -> list[int]:
        """Those of the cells whose cards the text may be a misspelling of."""
        spellings = {self._fold(self._view.words[cell])[-100:]: cell for cell in cells}
        folded = self._fold(text)[-100:]
        close = (
            spelling
            for typed in (folded, *split_words(folded)[::-1][:MAX_WORDS_IN_A_MENTION])
            for spelling in get_close_matches(typed, spellings, MAX_SUGGESTIONS)
        )
        return [spellings[spelling] for spelling in dict.fromkeys(close)][:MAX_SUGGESTIONS]

    def _mentions(self, words: tuple[str, ...]) -> Iterator[int]:
        start = 0
        most = min(MAX_WORDS_IN_A_MENTION, max(1, *map(len, map(split_words, self._spelled))))
        while start < len(words):
            for end in range(min(len(words), start + most), start, -1):
                if cells := self.named(" ".join(words[start:end])):
                    yield from cells
                    break
            start = end

    def _loosely_spelled(self, text: str) -> list[int]:
        letters = _JOINTS.sub("", self._fold(text))
        if any(unicodedata.category(char)[0] in "PSZ" for char in letters):
            return []  # other marks may change the meaning, as in "~~whale~~"
        forms = self._loose_forms(text)
        cells = sorted({cell for form in forms for cell in self._loose.get(form, ())})
        # "not ice" is not NOTICE, and "car pet" may be two guesses.
        apart = [word for word in text.split() if cells and " " in text]
        if any(self.exactly(word) or self._phrases["<negation>"].fullmatch(word) for word in apart):
            return [cell for cell in cells if len(split_words(self._view.words[cell])) > 1]
        return cells

    def _by_label(self, text: str) -> list[int]:
        with suppress(DecodeError):
            return [self._view.grid.cell(text)] if len(text) <= 3 else []
        return []

    def _loose_forms(self, text: str) -> frozenset[str]:
        if self._view.variant.pictures:  # an id has only one spelling
            return frozenset()
        return loose_forms(text, self._view.language)

    def _fold(self, text: str) -> str:
        return fold(text, self._view.language)
