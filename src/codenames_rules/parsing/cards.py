"""Finding the cards that a text names."""

import re
import unicodedata
from collections import defaultdict
from difflib import get_close_matches
from functools import lru_cache
from itertools import islice
from typing import Any

from ..base.limits import MAX_CARD_CHARS
from ..base.spelling import base_language, fold, loose_forms, split_words
from ..clues.listed_cards import cards_spelled, listed_cards
from ..engine.view import View
from ..errors import DecodeError
from ..languages.grammar import grammar_of
from .lead_ins import MARKS
from .phrases import TOKEN, Phrases

MAX_SUGGESTIONS = 3
MAX_LOOSE_TOKENS = 8  # in a list, a longer card must be spelled as it is
MAX_LOOSE_CHARS = 80  # and so must a longer one anywhere
MAX_SEARCHED_CHARS = 500
MAX_COMPARED_CHARS = 40  # at the end of a card, where one picture's URL differs from the next

_JOINTS = "-_ .'&·\"׳״"
_LABEL = r"[^\W\d]\d\d?"
_LABEL_AND_NAME = re.compile(rf"(?P<label>{_LABEL})[-–— :,=()\[]+(?P<name>.+)")
_NAME_AND_LABEL = re.compile(rf"(?P<name>.*[^-–— :,=(\[])[-–— :,=(\[]+(?P<label>{_LABEL})")
# The Cyrillic and Greek letters that look like those of the columns.
_LOOK_ALIKES = str.maketrans("авсеніјкмортѕαβεηικμνορτ", "abcehijkmoptsabehikmnopt")


class _Index:
    """A board's cells, by each way to write their cards."""

    def __init__(self, words: tuple[str, ...], language: str, pictures: bool) -> None:
        self.grammar = grammar_of(base_language(language))
        listed = listed_cards(base_language(language))
        self.folded: dict[str, list[int]] = defaultdict(list)
        self.loose: dict[str, list[int]] = defaultdict(list)
        self.plain: set[str] = set()  # to rule most texts out before `cards_spelled` is asked
        for cell, word in enumerate(words):
            self.folded[fold(word, language)].append(cell)
            if not pictures:  # an id has one spelling
                others = [*found[0].spellings] if (found := listed.find(word)) else []
                self.plain.update(map(self.grammar.plain, [word, *others]))
                for form in loose_forms(word, language):
                    self.loose[form].append(cell)
        self.characters = set("".join((*words, *self.folded)))


_index = lru_cache(maxsize=16)(_Index)  # a board is asked about at every move


class CardFinder:
    """Looks cards up on a view's board. Covered cards count, so that none passes for another."""

    def __init__(self, view: View[Any], phrases: Phrases) -> None:
        self.view = view
        self.phrases = phrases
        self._index = _index(view.words, view.language, view.variant.pictures)

    def may_touch(self, char: str) -> bool:
        """Whether the name of a card or a command may start or end with this character."""
        is_mark = char in MARKS and self._index.characters.isdisjoint((char, fold(char, "en")))
        return not (is_mark or char.isspace()) or (char == "_" and " " in self._index.characters)

    def exactly(self, text: str) -> list[int]:
        """The cards with this very text, or else with this text in another letter case."""
        if text in self.view.words:
            return [self.view.words.index(text)]
        return [] if "\n" in text else self._index.folded.get(fold(text, self.view.language), [])

    def named(self, text: str) -> list[int]:
        """The cards that all of the text may name: by their text, their label, or both."""
        if len(text) > 2 * MAX_CARD_CHARS:
            return []
        # Beside a sign, an underscore may be a space as well as Markdown.
        cells = self.exactly(text) or self.exactly(text.replace("_", " ") if "_" in text else "")
        if cells or len(text) > MAX_LOOSE_CHARS or "\n" in text:
            return cells
        cells = self._loosely(text) + self._at_label(text)
        pair = _LABEL_AND_NAME.fullmatch(text) or _NAME_AND_LABEL.fullmatch(text)
        if pair and not self.exactly(pair["label"]):
            name = self.phrases.cut(pair["name"], "at").strip()
            named = self.exactly(name) or self._loosely(name)
            cells += (cell for cell in self._at_label(pair["label"]) if cell in named)
        return cells

    def starting(self, text: str, at: int) -> dict[int, list[int]]:
        """The cards whose names start here, by where those end."""
        if at >= len(text) or not self.may_touch(text[at]):
            return {}
        ends = {token.end() for token in islice(TOKEN.finditer(text, at), MAX_LOOSE_TOKENS)}
        spelled = (at + len(word) for word in self.view.words if text.startswith(word, at))
        ends |= {end for end in spelled if not text[end : end + 1].isalnum()}
        ends = {end for end in ends if self.may_touch(text[end - 1])}
        return {end: cells for end in ends if (cells := self.named(text[at:end]))}

    def mentioned(self, text: str) -> list[int]:
        """The cards that are named near the start of the text, in its order."""
        cells, end = [], 0
        for token in TOKEN.finditer(text, 0, MAX_SEARCHED_CHARS):
            if token.start() >= end and (found := self.starting(text, token.start())):
                cells += found[end := max(found)]
        return list(dict.fromkeys(cells))

    def error(self, text: str, name: str, offered: tuple[int, ...]) -> DecodeError:
        """Why the text is no card. ``name`` is what is left of it without harmless words."""
        words = {cell: self.view.words[cell] for cell in offered}
        if digits := re.fullmatch(r"#?(\d{1,3})", name):
            cells = int(digits[1]) - 1, int(digits[1])  # people count from 1, and programs from 0
            return DecodeError(
                "card_by_number",
                "{text!r} is a number, which may mean two cards; give a card's text or its label",
                text=text,
                suggestions=[words[cell] for cell in cells if cell in words],
            )
        if re.fullmatch(_LABEL, name) and not self.named(name):
            self.view.grid.cell(name)  # raises unknown_label
        named = [words[cell] for cell in self.mentioned(text) if cell in words]
        if len(named) > 1:
            return several_cards(text, named)
        if named:
            return DecodeError(
                "unclear_card",
                "it is unclear whether {text!r} picks {suggestions}; give only the card",
                text=text,
                suggestions=named,
            )
        ends = {word.casefold()[-MAX_COMPARED_CHARS:]: word for word in words.values()}
        typed = name.casefold()[-MAX_COMPARED_CHARS:]
        close = (get_close_matches(each, ends) for each in (typed, *split_words(typed)[::-1]))
        return DecodeError(
            "no_such_card",
            "{text!r} is not a card in play; give a card's text or its label",
            text=text,
            suggestions=[ends[end] for end in next(filter(None, close), [])[:MAX_SUGGESTIONS]],
        )

    def _loosely(self, text: str) -> list[int]:
        if self._index.grammar.plain(text) in self._index.plain:
            return cards_spelled(text, self.view.words, self.view.language)
        folded = fold(text, self.view.language)
        # Other marks may change the meaning, as in "~~whale~~".
        signs = {char for char in folded if unicodedata.category(char)[0] in "PSZ"}
        if folded != folded.strip(_JOINTS) or not signs.issubset(_JOINTS):
            return []
        forms = loose_forms(folded, self.view.language)
        cells = sorted({cell for form in forms for cell in self._index.loose.get(form, ())})
        # "not ice" is not NOTICE, and "car pet" may be two guesses.
        apart = folded.split() if cells and " " in folded else []
        if any(map(self.exactly, apart)) or any(map(self.phrases.is_prefix, apart[:1])):
            return [cell for cell in cells if len(split_words(self.view.words[cell])) > 1]
        return cells

    def _at_label(self, text: str) -> list[int]:
        try:
            is_label = re.fullmatch(_LABEL, text)
            return [self.view.grid.cell(text.lower().translate(_LOOK_ALIKES))] if is_label else []
        except DecodeError:
            return []


def several_cards(text: str, suggestions: list[str]) -> DecodeError:
    return DecodeError(
        "several_cards",
        "{text!r} may mean more than one card; give one at a time, by its exact text or its label",
        text=text,
        suggestions=suggestions,
    )
