"""Finding the cards that a text names."""

import re
from collections import defaultdict
from difflib import get_close_matches
from functools import lru_cache
from itertools import islice, takewhile
from typing import Any
from unicodedata import category

from ..base.limits import MAX_CARD_CHARS
from ..base.spelling import base_language, check_language, fold, loose_forms, split_words
from ..board.grid import Grid
from ..clues.listed_cards import cards_spelled, listed_cards
from ..engine.view import View
from ..errors import DecodeError
from ..languages.grammar import grammar_of
from .lead_ins import MARKS
from .phrases import TOKEN, Own, Phrases, Scan, phrases_of

MAX_SUGGESTIONS = 3
MAX_LOOSE_TOKENS = 8  # in a list, a longer card must be spelled as it is
MAX_LOOSE_CHARS = 80  # and so must a longer one anywhere
MAX_START_CHARS = 12
MAX_SEARCHED_CHARS = 500
MAX_COMPARED_CHARS = 40  # at the end of a card, where one picture's URL differs from the next

_MARKS = frozenset(MARKS + "!;")
_JOINTS = "-_ .'&·\"׳״"
_LEFT_OUT = re.compile("[-_ '&]")
_ASCII_SIGN = re.compile(r"[ -/:-@[-`{-~]")
_TYPED_AS = str.maketrans({"'": "'‘’`", "-": "-–—", " ": "_"})
_LABEL = re.compile(r"[^\W\d]\d\d?")
_LABEL_AND_NAME = re.compile(rf"(?P<label>{_LABEL.pattern})[-–— :,=(\[]+(?P<name>.+)")
_NAME_AND_LABEL = re.compile(rf"(?P<name>.*[^-–— :,=(\[])[-–— :,=(\[]+(?P<label>{_LABEL.pattern})")
# The Cyrillic and Greek letters that look like those of the columns.
_LOOK_ALIKES = str.maketrans("авсеніјкмортѕαβεηικμνορτ", "abcehijkmoptsabehikmnopt")


class _Spellings:
    """The ways to type one card. A picture's id has only its own."""

    def __init__(self, word: str, language: str, is_id: bool) -> None:
        self.folded = fold(word, language)
        self.loose = () if is_id else loose_forms(word, language)
        self.listed = () if is_id else _listed_spellings(word, base_language(language))
        every = {word.lower(), self.folded, *self.loose, *self.listed}
        letters = {_ASCII_SIGN.sub("", text)[:MAX_START_CHARS] for text in every}
        self.starts = tuple({text[:end] for text in letters for end in range(len(text) + 1)})
        self.marks = _MARKS.intersection("".join(every).translate(_TYPED_AS))


def _listed_spellings(word: str, language: str) -> tuple[str, ...]:
    others = found[0].spellings if (found := listed_cards(language).find(word)) else ()
    return tuple(map(grammar_of(language).plain, (word, *others)))


_spellings = lru_cache(maxsize=2048)(_Spellings)  # the boards of one deck share their cards


class CardFinder:
    """Looks cards up on a board. Covered cards count, so that none passes for another."""

    def __init__(
        self, words: tuple[str, ...], language: str, grid: Grid, pictures: bool, phrases: Phrases
    ) -> None:
        self.words, self.language, self.grid, self.phrases = words, language, grid, phrases
        self._plain = grammar_of(base_language(language)).plain
        self._folded: dict[str, list[int]] = defaultdict(list)
        self._loose: dict[str, list[int]] = defaultdict(list)
        cards = [_spellings(word, language, pictures) for word in words]
        for cell, card in enumerate(cards):
            self._folded[card.folded].append(cell)
            for form in card.loose:
                self._loose[form].append(cell)
        # These two rule most texts out before any search.
        self._spelled = {text for card in cards for text in card.listed}
        self._starts = {text for card in cards for text in card.starts}
        self.marks = _MARKS.difference(*(card.marks for card in cards))
        """Those that no card has, so that no name starts or ends with one."""

    def exactly(self, text: str) -> list[int]:
        """The cards with this very text, or else with this text in another letter case."""
        if text in self.words:
            return [self.words.index(text)]
        return [] if "\n" in text else self._folded.get(fold(text, self.language), [])

    def named(self, text: str) -> list[int]:
        """The cards that all of the text may name: by their text, their label, or both."""
        is_short = len(text) <= 2 * MAX_CARD_CHARS
        cells = self._by_name(text) if is_short and self._may_start(text) else []
        if cells or len(text) > MAX_LOOSE_CHARS or not _LABEL.search(text):
            return cells
        pair = _LABEL_AND_NAME.fullmatch(text) or _NAME_AND_LABEL.fullmatch(text)
        if not pair or self.exactly(pair["label"]):
            return []
        named = self._by_name(Scan(pair["name"], self.phrases).cut(pair["name"], "at").strip())
        return [cell for cell in self._at_label(pair["label"]) if cell in named]

    def starting(self, text: str, at: int) -> dict[int, list[int]]:
        """The cards whose texts or labels start here, by where those end."""
        if text[at : at + 1] in self.marks:
            return {}
        names = (text[at : t.end()] for t in islice(TOKEN.finditer(text, at), MAX_LOOSE_TOKENS))
        if not (ends := {at + len(name) for name in takewhile(self._may_start, names)}):
            return {}
        spelled = (at + len(word) for word in self.words if text.startswith(word, at))
        ends |= {end for end in spelled if not text[end : end + 1].isalnum()}
        ends = {end for end in ends if text[end - 1] not in self.marks}
        return {end: cells for end in ends if (cells := self._by_name(text[at:end]))}

    def mentioned(self, text: str) -> list[int]:
        """The cards that are named near the start of the text, in its order."""
        cells, end = [], 0
        for token in TOKEN.finditer(text, 0, MAX_SEARCHED_CHARS):
            if token.start() >= end and (found := self.starting(text, token.start())):
                cells += found[end := max(found)]
        return list(dict.fromkeys(cells))

    def error(self, text: str, name: str, offered: tuple[int, ...]) -> DecodeError:
        """Why the text is no card. ``name`` is what is left of it without harmless words."""
        words = {cell: self.words[cell] for cell in offered}
        if digits := re.fullmatch(r"#?(\d{1,3})", name):
            cells = int(digits[1]) - 1, int(digits[1])  # people count from 1, and programs from 0
            return DecodeError(
                "card_by_number",
                "{text!r} is a number, which may mean two cards; give a card's text or its label",
                text=text,
                suggestions=[words[cell] for cell in cells if cell in words],
            )
        if _LABEL.fullmatch(name) and not self.named(name):
            self.grid.cell(name)  # raises unknown_label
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

    def _may_start(self, text: str) -> bool:
        """False for plain letters with which no name starts. That spares most searches."""
        start = _ASCII_SIGN.sub("", text)[:MAX_START_CHARS]
        is_unsure = start.lower() in self._starts or not start.isascii() or _LABEL.fullmatch(start)
        return bool(is_unsure) or self._plain(start) in self._starts

    def _by_name(self, text: str) -> list[int]:
        # Beside a sign, an underscore may be a space as well as Markdown.
        cells = self.exactly(text) or (self.exactly(text.replace("_", " ")) if "_" in text else [])
        if cells or len(text) > MAX_LOOSE_CHARS or "\n" in text:
            return cells
        return self._loosely(text) + self._at_label(text)

    def _loosely(self, text: str) -> list[int]:
        if self._plain(text) in self._spelled:
            return cards_spelled(text, self.words, self.language)
        letters = _LEFT_OUT.sub("", folded := fold(text, self.language))
        # Other signs may change the meaning, as in "~~whale~~".
        signs = () if letters.isalnum() else {c for c in letters if category(c)[0] in "PSZ"}
        if folded != folded.strip(_JOINTS) or not set(signs).issubset(_JOINTS):
            return []
        forms = loose_forms(letters, self.language)
        cells = sorted({cell for form in forms for cell in self._loose.get(form, ())})
        # "not ice" is not NOTICE, and "car pet" may be two guesses.
        apart = folded.split() if cells and " " in folded else []
        if apart and (any(map(self.exactly, apart)) or self.phrases.is_first_word(apart[0])):
            return [cell for cell in cells if len(split_words(self.words[cell])) > 1]
        return cells

    def _at_label(self, text: str) -> list[int]:
        label = _LABEL.fullmatch(text) and text.lower().translate(_LOOK_ALIKES)
        try:
            return [self.grid.cell(label)] if label else []
        except DecodeError:
            return []


_finder = lru_cache(maxsize=32)(CardFinder)  # a board is asked about at every move


def card_finder(view: View[Any], language: str | None, names: Own = ()) -> CardFinder:
    languages = view.language, view.language if language is None else check_language(language)
    phrases = phrases_of(languages, names)
    return _finder(view.words, view.language, view.grid, view.variant.pictures, phrases)


def several_cards(text: str, suggestions: list[str]) -> DecodeError:
    return DecodeError(
        "several_cards",
        "{text!r} may mean more than one card; give one at a time, by its exact text or its label",
        text=text,
        suggestions=suggestions,
    )
