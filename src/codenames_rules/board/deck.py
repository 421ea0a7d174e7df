"""The words that boards are drawn from."""

from collections.abc import Iterable, Iterator
from functools import cached_property

from attrs import field, frozen

from ..base.spelling import base_language, check_language, fold, tidy, to_texts
from ..errors import SetupError, expect, expect_between
from .cards import check_cards
from .shuffle import draw, to_seed


@frozen(init=False, repr=False)
class Deck:
    """Different words, in the order given. Padding, blanks and repeats are dropped.

    ``a + b`` combines two decks without repeats. ``len``, ``in`` and iteration work too.

    :param words: The cards. A set is sorted, so that a seed deals alike in every process.
    :param language: A tag such as ``"tr"``. Its rules of letter case decide what is a repeat.
    :param case_sensitive: For picture ids and URLs: keep cards as they are, and drop only exact
        repeats.
    :raises SetupError: ``bad_language``, ``bad_text``, ``card_too_long`` or ``too_many_words``.

    >>> deck = cr.Deck(["Otter", " otter ", "Ice  cream"])
    >>> deck.words, "OTTER" in deck
    (('Otter', 'Ice cream'), True)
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
        check_cards(self.words)  # again, since tidying can lengthen a card
        object.__setattr__(self, "repeats", tuple(repeats))

    def __repr__(self) -> str:
        return f"<Deck of {len(self)} words, language={self.language!r}>"

    def __len__(self) -> int:
        return len(self.words)

    def __iter__(self) -> Iterator[str]:
        return iter(self.words)

    def __contains__(self, word: object) -> bool:
        return isinstance(word, str) and spelling_in(self, word) in self._places

    def __add__(self, other: "Deck") -> "Deck":
        expect(other, Deck, "what is added to a deck", "a Deck")
        check_same_language(self, other)
        case_sensitive = self.case_sensitive or other.case_sensitive
        return Deck(self.words + other.words, self.language, case_sensitive=case_sensitive)

    def without(self, words: Iterable[str]) -> "Deck":
        """Leave words out.

        :param words: The words, however they are typed. The deck need not hold them.
        :returns: A deck of the other words, in the same order.
        :raises SetupError: ``wrong_type`` for one string in place of a list.
        """
        unwanted = {spelling_in(self, word) for word in to_texts(words, "words")}
        return _like(self, [word for word in self.words if spelling_in(self, word) not in unwanted])

    def sample(self, count: int, *, seed: int | str | None = None) -> "Deck":
        """Draw words at random, as for the ``include`` of :func:`generate_board`.

        :param count: How many words.
        :param seed: The same seed gives the same words. Without one, they cannot be foreseen.
        :returns: A deck of those words.
        :raises SetupError: ``out_of_range`` if the deck has fewer words; ``bad_seed``.

        >>> len(cr.builtin_deck().sample(5, seed=1))
        5
        """
        count = expect_between(count, 0, len(self), "count")
        order = draw(to_seed(seed), "sample", len(self), count)
        return _like(self, [self.words[place] for place in order])

    @cached_property
    def _places(self) -> dict[str, int]:
        return {spelling_in(self, word): place for place, word in enumerate(self.words)}

    @cached_property
    def _other_case(self) -> "Deck":
        if self.case_sensitive:
            return Deck(self.words, self.language)
        return Deck(self.words + self.repeats, self.language, case_sensitive=True)


def spelling_in(deck: Deck, word: str) -> str:
    """What the deck compares, to tell whether two words are one card."""
    return word.strip() if deck.case_sensitive else fold(word, deck.language)


def places_in(deck: Deck, words: Iterable[str]) -> list[int]:
    """Where the deck has these words, lowest first."""
    places = {deck._places.get(spelling_in(deck, word)) for word in words}
    return sorted(place for place in places if place is not None)


def _like(deck: Deck, words: Iterable[str]) -> Deck:
    """A deck of other words, which compares them as this one does."""
    return Deck(words, deck.language, case_sensitive=deck.case_sensitive)


def as_dealt(deck: Deck, pictures: bool) -> Deck:
    """The deck with cards that differ only by case kept apart for pictures, or merged for words."""
    if deck.case_sensitive == pictures or (pictures and not deck.repeats):
        return deck
    return deck._other_case


def check_same_language(one: Deck, other: Deck) -> None:
    if base_language(one.language) != base_language(other.language):
        raise SetupError(
            "mixed_languages",
            "the decks are in {languages}; to mix them, use Deck([*a, *b], language=...)",
            languages=(one.language, other.language),
        )
