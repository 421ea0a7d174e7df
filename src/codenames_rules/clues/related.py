"""Finding the cards of a word list that get in each other's way."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import combinations, product
from math import comb

from ..base.spelling import base_language, split_words, squash, without_marks
from ..board.deck import Deck
from ..errors import SetupError
from .english.kinship import closest_kinship
from .english.reading import read
from .families import is_sure, keys_among, relative_of
from .listed_cards import listed_cards
from .lookalikes import looks_related
from .other_languages import spelling_finding
from .repeats import fold_start, is_repeat

MAX_PAIRS = 1_000_000

Pair = tuple[int, int]


def related_cards(words: Iterable[str], language: str | None = None) -> tuple[tuple[str, str], ...]:
    """Find the cards that would bar each other's clues, so that a word list can be cleaned.

    Two cards are a pair when one would be an invalid clue beside the other. Outside English, two
    cards that the language does not list are also a pair when one, or a word of it, begins or ends
    with the other. That may be chance, so look those pairs over.

    >>> cr.related_cards(["SNOW", "FARM", "ARM", "SNOWMAN"])
    (('SNOW', 'SNOWMAN'),)

    :param words: The cards, or a :class:`Deck`. Repeats are dropped, as a deck drops them.
    :param language: As for a :class:`Deck`. A deck's own language takes its place.
    :returns: Each pair once. The pairs, and the cards in each, are in the order of ``words``.
    :raises SetupError: ``too_many_pairs`` if over a million pairs have something in common, and
        whatever :class:`Deck` raises for the words and the tag.
    """
    deck = words if isinstance(words, Deck) else Deck(words, language)
    if base_language(deck.language) == "en":
        pairs = _english_pairs(deck.words)
    else:
        pairs = _other_pairs(deck.words, base_language(deck.language))
    return tuple((deck.words[a], deck.words[b]) for a, b in sorted(set(pairs)))


def _english_pairs(cards: Sequence[str]) -> Iterator[Pair]:
    readings = [read(card) for card in cards]

    def is_barred(clue: int, card: int) -> bool:
        kinship = closest_kinship(readings[clue], readings[card])
        return bool(kinship and kinship.is_sure) or is_repeat(cards[clue], cards[card], "en")

    return _barred_pairs((reading.keys for reading in readings), is_barred)


def _other_pairs(cards: Sequence[str], language: str) -> Iterator[Pair]:
    def is_barred(clue: int, card: int) -> bool:
        pair = cards[clue], cards[card], language
        return is_repeat(*pair) or is_sure(relative_of(*pair)) or bool(spelling_finding(*pair))

    yield from _barred_pairs(keys_among(cards, language), is_barred)
    find = listed_cards(language).find
    for a, b in _pairs_by_spelling(cards, language):
        if is_barred(a, b) or is_barred(b, a) or not (find(cards[a]) or find(cards[b])):
            yield a, b


def _barred_pairs(
    keys_of_cards: Iterable[Iterable[str]], is_barred: Callable[[int, int], bool]
) -> Iterator[Pair]:
    sharing = [group for group in _index(keys_of_cards).values() if len(group) > 1]
    _check_count(sum(comb(len(group), 2) for group in sharing))
    for a, b in {pair for group in sharing for pair in combinations(group, 2)}:
        if is_barred(a, b) or is_barred(b, a):
            yield a, b


def _pairs_by_spelling(cards: Sequence[str], language: str) -> Iterator[Pair]:
    plain = [without_marks(fold_start(card, language)) for card in cards]
    wholes = _index({squash(text)} for text in plain)
    ends = _index(set(_ends(text)) & wholes.keys() for text in plain)
    _check_count(sum(len(wholes[end]) * len(group) for end, group in ends.items()))
    found = (pair for end, group in ends.items() for pair in product(wholes[end], group))
    for a, b in {(min(pair), max(pair)) for pair in found}:
        if a != b and looks_related(cards[a], cards[b], language):
            yield a, b


def _ends(text: str) -> Iterator[str]:
    """Each beginning and ending of the text, and of each of its words."""
    for word in {squash(text), *split_words(text)}:
        for cut in range(len(word)):
            yield from (word[: cut + 1], word[cut:])


def _index(keys_of_cards: Iterable[Iterable[str]]) -> dict[str, list[int]]:
    """For each key, the places of the cards that have it."""
    index = defaultdict(list)
    for place, keys in enumerate(keys_of_cards):
        for key in keys:
            index[key].append(place)
    return index


def _check_count(pairs: int) -> None:
    if pairs > MAX_PAIRS:
        raise SetupError(
            "too_many_pairs",
            "more than {limit} pairs of these cards have something in common; try fewer cards",
            limit=MAX_PAIRS,
        )
