"""The cards that a language's folder lists, whichever deck they are dealt from."""

import unicodedata
from collections.abc import Mapping, Sequence
from functools import cached_property, lru_cache

from ..base.spelling import base_language, fold, fold_each, loose_forms, squash, without_marks
from ..languages.cards import DECK, FAMILIES, Branch, Card, families_in, read_cards
from ..languages.folders import files_of
from ..languages.grammar import grammar_of
from .repeats import MAX_CHARS_FOLDED

UNSURE_KINDS = frozenset({"doubtful", "unrelated"})


class ListedCards:
    def __init__(self, language: str) -> None:
        self._language, self._grammar = language, grammar_of(language)
        self._cards: dict[str, Card] = {}
        self._families: dict[str, list[Branch]] = {}
        for file in files_of(language, DECK):
            self._cards |= read_cards(file, language)
        for file in files_of(language, FAMILIES):
            self._families |= families_in(file, language)
        self._cards = {key: Card((key,), None) for key in self._families} | self._cards

    def find(self, text: str) -> tuple[Card, Sequence[Branch]] | None:
        """The one listed card that the text spells, and its family."""
        text = text[:MAX_CHARS_FOLDED]
        keys = self._by_spelling.get(squash(self._grammar.plain(text)), set())
        if len(keys) > 1:
            keys = keys & {fold(text, self._language)}
        return next(((self._cards[key], self._families.get(key, ())) for key in keys), None)

    @cached_property
    def words(self) -> frozenset[str]:
        """Every card and each of its spellings and forms, in plain spelling."""
        lines = (" ".join(card.spellings + (card.forms or ())) for card in self._cards.values())
        return frozenset(
            squash(word) for line in lines for word in self._grammar.plain(line).split()
        )

    @cached_property
    def _by_spelling(self) -> Mapping[str, set[str]]:
        index: dict[str, set[str]] = {}
        for key, card in self._cards.items():
            # Another deck may write RATON. It is among the forms only if it is no other word.
            typings = () if key == without_marks(key) else loose_forms(key, self._language)
            unmarked = (form for form in card.forms or () if form.lower() in typings)
            for text in (*card.spellings, *unmarked):
                index.setdefault(squash(self._grammar.plain(text)), set()).add(key)
        return index


@lru_cache(maxsize=64)
def listed_cards(language: str) -> ListedCards:
    return ListedCards(language)


def cards_spelled(text: str, cards: Sequence[str], language: str) -> list[int]:
    """The places of the cards that the text is: as it is written, or else in another spelling."""
    folded, language = fold(text, language), base_language(language)
    exact = [place for place, card in enumerate(fold_each(cards, language)) if card == folded]
    return exact or [place for place, card in enumerate(cards) if spells(text, card, language)]


def spells(text: str, card: str, language: str) -> bool:
    """Whether a text is the card, by its base language's rules or by the card's own spellings."""
    written, plain = _spelling(text, language)
    return any(
        (_is_within(written, spelled) or _is_within(spelled, written))
        and not listed_apart(text, card, language)
        for spelled, card_plain in _spellings_of(card, language)
        if plain == card_plain
    )


def listed_apart(text: str, card: str, language: str) -> str | None:
    """``unrelated`` or ``doubtful``, if the card's family says so of the text, marks and all."""
    return _exceptions(card, language).get(_spelling(text, language)[0])


@lru_cache(maxsize=1024)
def _exceptions(card: str, language: str) -> Mapping[str, str]:
    _, family = listed_cards(language).find(card) or (None, ())
    return {
        word: kind
        for kind, _, words in family
        if kind in UNSURE_KINDS
        for word in unicodedata.normalize("NFD", grammar_of(language).spelled(words)).split()
    }


@lru_cache(maxsize=1024)
def _spellings_of(card: str, language: str) -> list[tuple[str, str]]:
    listed, _ = listed_cards(language).find(card) or (Card((), None), ())
    return [_spelling(text, language) for text in (card, *listed.spellings)]


@lru_cache(maxsize=1024)
def _spelling(text: str, language: str) -> tuple[str, str]:
    """The text with its optional marks, and without them."""
    text, grammar = text[:MAX_CHARS_FOLDED], grammar_of(language)
    return unicodedata.normalize("NFD", grammar.spelled(text)), grammar.plain(text)


def _is_within(fewer: str, more: str) -> bool:
    """Marks may be left out, but other marks make another word: πότε is not ποτέ."""
    rest = iter(more)
    return all(char in rest for char in fewer)
