"""The words that boards are drawn from."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property

from attrs import field, frozen

from ..base.growth import Growable, added_field
from ..base.spelling import base_language, check_language, fold, fold_each, tidy, to_texts
from ..errors import SetupError, expect, expect_between
from .cards import check_cards
from .language import UNDETERMINED, guess_language
from .shuffle import draw, pick, to_seed


@frozen(init=False, repr=False)
class Deck(Growable):
    """Different words, in the order given. Padding, blanks and repeats are dropped.

    ``a + b`` combines two decks without repeats. ``len``, ``in`` and iteration work too. A variant
    with pictures deals the entries as they were given, whatever their letter case and spacing.

    :param words: The cards. A set is sorted, so that a seed deals alike in every process.
    :param language: A tag such as ``"tr"``. Its rules of letter case decide what is a repeat. By
        default it is English, unless the words :ref:`plainly are not <deck-language>`.
    :param case_sensitive: For picture ids and URLs: tell them apart exactly in ``words``, ``in``
        and :meth:`without` too.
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
    _ids: tuple[str, ...] = added_field((), eq=False, init=False)  # empty if they are the words
    _language_is_guessed: bool = added_field(False, eq=False, init=False)

    def __init__(
        self, words: Iterable[str], language: str | None = None, *, case_sensitive: bool = False
    ) -> None:
        expect(case_sensitive, bool, "case_sensitive", "True or False")
        entries = picture_ids(words) if isinstance(words, Deck) else to_texts(words, "words")
        check_cards(entries)
        is_guessed = language is None
        language = language_of(words, entries) if language is None else check_language(language)
        ids = tuple(map(str.strip, entries))
        cards = ids if case_sensitive else tuple(map(tidy, ids))
        spellings = cards if case_sensitive else fold_each(cards, language)
        repeats: tuple[str, ...] = ()
        if len({*spellings, ""}) <= len(spellings):  # there are repeats or blanks
            kept, later = _first_and_later(spellings)
            cards, repeats = pick(cards, kept), pick(cards, later)
            ids = tuple(dict.fromkeys(pick(ids, kept + later)))
        self.__attrs_init__(cards, language, case_sensitive)
        object.__setattr__(self, "repeats", repeats)
        object.__setattr__(self, "_language_is_guessed", is_guessed)
        if ids != cards:
            check_cards(cards)  # again, since tidying can lengthen a card
            object.__setattr__(self, "_ids", ids)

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
        entries = picture_ids(self) + picture_ids(other)
        case_sensitive = self.case_sensitive or other.case_sensitive
        if self._language_is_guessed and other._language_is_guessed:
            language = guess_language(entries) or max(self, other, key=len).language
            return _guessed(Deck(entries, language, case_sensitive=case_sensitive))
        leader = other if self._language_is_guessed and not _agree(self, other) else self
        return Deck(entries, leader.language, case_sensitive=case_sensitive)

    def without(self, words: Iterable[str]) -> "Deck":
        """Leave words out.

        :param words: The words, however they are typed. The deck need not hold them.
        :returns: A deck of the other words, in the same order.
        :raises SetupError: ``wrong_type`` for one string in place of a list.
        """
        unwanted = {spelling_in(self, word) for word in to_texts(words, "words")}
        kept = (id for id in picture_ids(self) if spelling_in(self, id) not in unwanted)
        return _like(self, kept)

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
        return _like(self, pick(picture_ids(self), order))

    @cached_property
    def _places(self) -> dict[str, int]:
        return {spelling_in(self, word): place for place, word in enumerate(self.words)}

    @cached_property
    def _other_case(self) -> "Deck":
        if self.case_sensitive:
            return Deck(self.words, self.language)
        return Deck(picture_ids(self), self.language, case_sensitive=True)


def _first_and_later(spellings: Sequence[str]) -> tuple[list[int], list[int]]:
    """The places where a spelling first stands, and where one returns. Blanks are in neither."""
    first: dict[str, int] = {}
    later = [at for at, text in enumerate(spellings) if text and first.setdefault(text, at) < at]
    return list(first.values()), later


def spelling_in(deck: Deck, word: str) -> str:
    """What the deck compares, to tell whether two words are one card."""
    return word.strip() if deck.case_sensitive else fold(word, deck.language)


def places_in(deck: Deck, words: Iterable[str]) -> list[int]:
    """Where the deck has these words, lowest first."""
    places = {deck._places.get(spelling_in(deck, word)) for word in words}
    return sorted(place for place in places if place is not None)


def language_of(words: Iterable[str], texts: tuple[str, ...]) -> str:
    """The language of words that were given none, and have been read into ``texts``."""
    return words.language if isinstance(words, Deck) else guess_language(texts) or "en"


def _like(deck: Deck, words: Iterable[str]) -> Deck:
    """A deck of other words, which compares them as this one does."""
    other = Deck(words, deck.language, case_sensitive=deck.case_sensitive)
    return _guessed(other) if deck._language_is_guessed else other


def _guessed(deck: Deck) -> Deck:
    object.__setattr__(deck, "_language_is_guessed", True)
    return deck


def picture_ids(deck: Deck) -> tuple[str, ...]:
    """Each word as it was given, and then the repeats that are written in another way."""
    if deck._ids or not deck.repeats:
        return deck._ids or deck.words
    return tuple(dict.fromkeys(deck.words + deck.repeats))  # an old pickle has only these


def as_dealt(deck: Deck, pictures: bool) -> Deck:
    """The deck with its entries kept exact for pictures, or tidied and merged for words."""
    if deck.case_sensitive == pictures or (pictures and not (deck._ids or deck.repeats)):
        return deck
    return deck._other_case


def check_same_language(one: Deck, other: Deck) -> None:
    if not (_agree(one, other) or _may_join(one, other) or _may_join(other, one)):
        raise SetupError(
            "mixed_languages",
            "the decks are in {languages}; to mix them, use Deck([*a, *b], language=...)",
            languages=(one.language, other.language),
        )


def _agree(one: Deck, other: Deck) -> bool:
    return base_language(one.language) == base_language(other.language)


def _may_join(deck: Deck, other: Deck) -> bool:
    """Words that were given no language join the default one, and any other if theirs is unsure."""
    return deck._language_is_guessed and (
        other._language_is_guessed
        or base_language(other.language) == "en"
        or guess_language(deck.words) in (None, UNDETERMINED)
    )
