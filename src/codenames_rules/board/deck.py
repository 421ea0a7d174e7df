"""The words that boards are drawn from."""

from collections.abc import Iterable, Iterator
from functools import cache
from typing import Final

from attrs import field, frozen

from ..errors import SetupError, expect, expect_choice
from ..spelling import base_language, check_language, fold, tidy, to_texts
from .board import check_cards

DEFAULT_DECK: Final = "en/1"


@frozen(init=False, repr=False)
class Deck:
    """Different words, in the order given. Padding, blanks and repeats are dropped.

    Repeats are found by the language's own casing and Unicode form. For picture ids and URLs,
    pass ``case_sensitive=True``: then cards are kept as they are, and only exact repeats go.
    ``a + b`` combines two decks without repeats. ``len``, ``in`` and iteration work too.
    """

    words: tuple[str, ...]
    language: str
    case_sensitive: bool
    repeats: tuple[str, ...] = field(eq=False, init=False)
    """The entries that were dropped as repeats of earlier ones."""

    def __init__(
        self, words: Iterable[str], language: str = "en", *, case_sensitive: bool = False
    ) -> None:
        check_language(language)
        expect(case_sensitive, bool, "case_sensitive", "True or False")
        entries = to_texts(words, "words")
        check_cards(entries)
        kept: dict[str, str] = {}
        repeats = []
        for word in map(str.strip if case_sensitive else tidy, entries):
            spelling = word if case_sensitive else fold(word, language)
            if spelling in kept:
                repeats.append(word)
            elif spelling:
                kept[spelling] = word
        self.__attrs_init__(tuple(kept.values()), language, case_sensitive)
        object.__setattr__(self, "repeats", tuple(repeats))

    def __repr__(self) -> str:
        return f"<Deck of {len(self)} words, language={self.language!r}>"

    def __len__(self) -> int:
        return len(self.words)

    def __iter__(self) -> Iterator[str]:
        return iter(self.words)

    def __contains__(self, word: object) -> bool:
        return isinstance(word, str) and self._spelling(word) in map(self._spelling, self.words)

    def __add__(self, other: "Deck") -> "Deck":
        expect(other, Deck, "what is added to a deck", "a Deck")
        if base_language(self.language) != base_language(other.language):
            raise SetupError(
                "mixed_languages",
                "the decks are in {languages}; to mix them, use Deck([*a, *b], language=...)",
                languages=(self.language, other.language),
            )
        case_sensitive = self.case_sensitive or other.case_sensitive
        return Deck(self.words + other.words, self.language, case_sensitive=case_sensitive)

    def without(self, words: Iterable[str]) -> "Deck":
        """This deck less the given words, however they are typed."""
        unwanted = set(map(self._spelling, to_texts(words, "words")))
        kept = [word for word in self.words if self._spelling(word) not in unwanted]
        return Deck(kept, self.language, case_sensitive=self.case_sensitive)

    def _spelling(self, word: str) -> str:
        return word.strip() if self.case_sensitive else fold(word, self.language)


def builtin_deck(id: str = DEFAULT_DECK) -> Deck:
    """The English deck that games use by default. The words of an id never change."""
    expect_choice(id, (DEFAULT_DECK,), "id")
    return _english_deck()


@cache
def _english_deck() -> Deck:
    from .english_words import WORDS

    return Deck(WORDS)
