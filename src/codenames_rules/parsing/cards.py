"""Finding the cards that a text names."""

import unicodedata
from collections import defaultdict
from collections.abc import Iterator
from difflib import get_close_matches
from functools import cached_property, lru_cache
from typing import Any

from ..base.spelling import fold, loose_forms, split_words, without_marks
from ..board.grid import Grid
from ..engine.view import View
from .phrases import Phrases, Trie
from .tokens import Token, Tokens, spell, tokenize

MAX_SUGGESTIONS = 3
MAX_COMPARED_WORDS = 4
MAX_LOOSE_TOKENS = 16  # a longer card must be spelled as it is
MAX_COMPARED_CHARS = 40  # at the end of a card, where one picture's URL differs from the next

_JOINTS = "-_ .'&·"
_NO_JOINTS = str.maketrans("", "", _JOINTS)
_BESIDE_A_LABEL = " :,()[=-"


class _Index:
    """A board's cards, by each way to write them."""

    def __init__(self, words: tuple[str, ...], grid: Grid, language: str, pictures: bool) -> None:
        self.words = words
        self.labels = {grid.label(cell).lower(): cell for cell in range(grid.cells)}
        self.spelled: defaultdict[str, list[int]] = defaultdict(list)
        self.loose: defaultdict[str, list[int]] = defaultdict(list)
        for cell, word in enumerate(words):
            self.spelled[fold(word, language)].append(cell)
            for form in () if pictures else loose_forms(word, language):  # an id has one spelling
                self.loose[form].append(cell)
        self.characters = frozenset("".join(self.spelled))
        # To rule most texts out before their loose forms are worked out.
        self.letters = {form.translate(_NO_JOINTS) for form in self.loose} | self.labels.keys()

    @cached_property
    def trie(self) -> Trie[int]:
        trie = Trie[int]()
        for cell, word in enumerate(self.words):
            trie.add((token.key for token in tokenize(word)), cell)
        return trie


_index = lru_cache(maxsize=16)(_Index)  # a board is asked about at every move


class CardFinder:
    """Looks cards up on a view's board. Covered cards count, so that none passes for another."""

    def __init__(self, view: View[Any], phrases: Phrases) -> None:
        self._view = view
        self._phrases = phrases
        self._index = _index(view.words, view.grid, view.language, view.variant.pictures)

    def exactly(self, text: str) -> list[int]:
        """The cards with this very text, or else with this text in another letter case."""
        if text in self._view.words:
            return [self._view.words.index(text)]
        return self._index.spelled.get(self._fold(text), [])

    def may_touch(self, token: Token) -> bool:
        """Whether a card's name may start or end with this token."""
        return not token.is_sign or token.key[0] in self._index.characters

    def named(self, tokens: Tokens) -> list[int]:
        """The cards that all of the tokens may name: by their text, their label, or both."""
        is_long = len(tokens) > MAX_LOOSE_TOKENS
        if is_long and len(tokens) not in dict(self._index.trie.matches(tokens, 0)).values():
            return []
        text = spell(tokens)
        if "\n" in text:
            return []
        if cells := self.exactly(text):
            return cells
        # Beside a sign, an underscore may be a space as well as Markdown.
        has_underscore = any(token.key == "_" for token in tokens)
        if has_underscore and (cells := self.exactly(text.replace("_", " "))):
            return cells
        folded = self._fold(text)
        label = [self._index.labels[folded]] if folded in self._index.labels else []
        return self._loosely_spelled(folded) + label or list(self._labelled(text))

    def starting(self, tokens: Tokens, at: int) -> dict[int, list[int]]:
        """The cards that the tokens from here on may name, by where their names end."""
        spelled = self._index.trie.matches(tokens, at)[-MAX_COMPARED_WORDS:]
        ends = [at + length for _, length in spelled]
        letters = ""
        for end, token in enumerate(tokens[at : at + MAX_COMPARED_WORDS], at + 1):
            letters += without_marks(token.key).translate(_NO_JOINTS)
            if letters in self._index.letters:
                ends.append(end)
        return {end: cells for end in ends if (cells := self.named(tokens[at:end]))}

    def mentioned(self, prose: Tokens) -> list[int]:
        """The cards that are named anywhere in the text, in its order."""
        cells, at = [], 0
        while at < len(prose):
            found = self.starting(prose[at : at + MAX_LOOSE_TOKENS], 0)
            cells += found[max(found)] if found else []
            at += max(found, default=1)
        return list(dict.fromkeys(cells))

    def similar(self, text: str, cells: tuple[int, ...]) -> list[int]:
        """Those of the cells whose cards the text may be a misspelling of."""
        words = self._view.words
        spellings = {self._fold(words[cell])[-MAX_COMPARED_CHARS:]: cell for cell in cells}
        folded = self._fold(text)[-MAX_COMPARED_CHARS:]
        close = (
            spelling
            for typed in (folded, *split_words(folded)[::-1][:MAX_COMPARED_WORDS])
            for spelling in get_close_matches(typed, spellings, MAX_SUGGESTIONS)
        )
        return [spellings[spelling] for spelling in dict.fromkeys(close)][:MAX_SUGGESTIONS]

    def _loosely_spelled(self, folded: str) -> list[int]:
        if folded.isascii() and folded.translate(_NO_JOINTS) not in self._index.letters:
            return []
        # Other marks may change the meaning, as in "~~whale~~".
        signs = (char for char in folded if unicodedata.category(char)[0] in "PSZ")
        if folded != folded.strip(_JOINTS) or any(sign not in _JOINTS for sign in signs):
            return []
        forms = loose_forms(folded, self._view.language)
        cells = sorted({cell for form in forms for cell in self._index.loose.get(form, ())})
        # "not ice" is not NOTICE, and "car pet" may be two guesses.
        apart = folded.split() if cells and " " in folded else []
        if any(self.exactly(word) or "negation" in self._phrases.kinds(word) for word in apart):
            return [cell for cell in cells if len(split_words(self._view.words[cell])) > 1]
        return cells

    def _labelled(self, text: str) -> Iterator[int]:
        """The card that a label and a text agree on, as in ``A1: whale`` or ``WHALE at A1``."""
        for size in (2, 3):
            for label, rest in (text[:size], text[size:]), (text[-size:], text[:-size]):
                if (cell := self._index.labels.get(label.lower())) is None:
                    continue
                name = rest.strip(_BESIDE_A_LABEL + "–—")
                first, _, last = name.rpartition(" ")
                for each in (name, first) if "at" in self._phrases.kinds(last) else (name,):
                    cells = self.exactly(each) or self._loosely_spelled(self._fold(each))
                    if name != rest and cell in cells:
                        yield cell

    def _fold(self, text: str) -> str:
        return fold(text, self._view.language)
