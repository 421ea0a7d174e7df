"""Finding the legal clues among many words, without judging each of them.

A built-in check can refuse a clue only for its kind, or for a key that it shares with a card or a
listed word. So the words are indexed by both, and each is judged only beside the cards with
which it shares a key.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence, Set
from functools import cached_property
from itertools import compress

from attrs import evolve, field, frozen

from ..base.limits import MAX_CELLS
from ..base.spelling import base_language, check_language, split_words, squash, tidy, to_texts
from ..board.deck import Deck
from ..languages.grammar import grammar_of
from . import families
from .check import judge
from .english.kinship import closest_kinship
from .english.reading import read, read_card, read_clue
from .house_rules import HouseRules
from .other_languages import word_count
from .ready_made import BannedWords, NoRepeatedClue, phrases_in
from .repeats import MAX_CHARS_FOLDED
from .rule import ClueContext
from .well_formed import text_finding
from .word_forms import WordForms, dictionary_keys
from .word_kinds import Kind, kind_finding


@frozen(init=False, repr=False)
class Vocabulary:
    """Words that a bot may give as clues, studied once for :meth:`View.legal_clues`.

    ``len`` and iteration work too.

    :param words: The words, which are kept as they are. A set is sorted.
    :param language: The language tag of the boards that they are for. A :class:`Deck`'s own takes
        its place. A board in another language has the words studied again.
    :raises SetupError: ``wrong_type``, ``too_many_words`` or ``bad_language``.
    """

    words: tuple[str, ...]
    language: str
    _studies: dict[str, "_Study"] = field(init=False, eq=False, factory=dict)

    def __init__(self, words: Iterable[str], language: str = "en") -> None:
        language = words.language if isinstance(words, Deck) else check_language(language)
        self.__attrs_init__(to_texts(words, "words"), language)
        _study(self, language)

    def __repr__(self) -> str:
        return f"<Vocabulary of {len(self)} words, language={self.language!r}>"

    def __len__(self) -> int:
        return len(self.words)

    def __iter__(self) -> Iterator[str]:
        return iter(self.words)

    def __reduce__(self) -> tuple[object, ...]:
        return Vocabulary, (self.words, self.language)  # another release may study them otherwise


def legal_words(
    vocabulary: Vocabulary, around: ClueContext, house_rules: HouseRules
) -> tuple[str, ...]:
    """The words whose verdict would not be invalid, each in the place of the word of ``around``."""
    cards, language, earlier_clues = around.cards, around.language, around.earlier_clues
    study = _study(vocabulary, language)
    is_legal = study.allowed_by_kind(house_rules)
    suspects = study.suspects(cards, earlier_clues, house_rules)
    # Any other rule may replace the lexicon, or make every word a suspect beside every card.
    is_usual = all(type(rule) in (NoRepeatedClue, BannedWords) for rule in house_rules.extra)
    knows_kin = is_usual and base_language(language) == "en"
    for place, near in suspects.items():
        word = vocabulary.words[place]
        if knows_kin and _is_surely_kin(word, near):  # as most are, which saves their findings
            is_legal[place] = False
        else:
            verdict = judge(evolve(around, word=word, cards=near), house_rules, MAX_CELLS)
            is_legal[place] = verdict.status != "invalid"
    return tuple(compress(vocabulary.words, is_legal))


def _is_surely_kin(word: str, cards: tuple[str, ...]) -> bool:
    kinships = (closest_kinship(read_clue(word), read_card(card)) for card in cards)
    return any(kinship and kinship.is_sure for kinship in kinships)


def _study(vocabulary: Vocabulary, language: str) -> "_Study":
    language = base_language(language)
    if language not in vocabulary._studies:
        vocabulary._studies[language] = _Study(vocabulary.words, language)
    return vocabulary._studies[language]


class _Study:
    """The places of a vocabulary's well-formed words, by kind and by key, for one language."""

    def __init__(self, words: Sequence[str], language: str) -> None:
        self._language = language
        self._is_well_formed = bytes(text_finding(word) is None for word in words)
        self._words = {
            place: tidy(word) for place, word in compress(enumerate(words), self._is_well_formed)
        }
        self._by_kind: dict[tuple[int, str], list[int]] = defaultdict(list)
        self._by_key: dict[str, list[int]] = defaultdict(list)
        for place, word in self._words.items():
            count, kinds, keys = _read(word, language)
            self._by_kind[count, kinds].append(place)
            for key in {*keys, *phrases_in(word, language)}:
                self._by_key[key].append(place)

    @cached_property
    def _by_dictionary_key(self) -> Mapping[str, list[int]]:
        index = defaultdict(list)
        for place, word in self._words.items():
            for key in dictionary_keys(word, self._language):
                index[key].append(place)
        return index

    def allowed_by_kind(self, house_rules: HouseRules) -> bytearray:
        """For each place, whether the house rules allow that kind of word."""
        is_allowed = bytearray(self._is_well_formed)
        for (count, kinds), places in self._by_kind.items():
            finding = kind_finding("", count, kinds, house_rules)
            if finding and finding.status == "invalid":
                for place in places:
                    is_allowed[place] = False
        return is_allowed

    def suspects(
        self, cards: tuple[str, ...], earlier_clues: tuple[str, ...], house_rules: HouseRules
    ) -> dict[int, tuple[str, ...]]:
        """The places of the words whose kind may not decide, each with the cards that matter."""
        listed = [*house_rules.known_words, *house_rules.known_names]
        has_dictionary = False
        for rule in house_rules.extra:  # by exact type, as a subclass may do anything
            if type(rule) is NoRepeatedClue:
                listed += earlier_clues
            elif type(rule) is BannedWords:
                listed += rule.words
            elif type(rule) is WordForms:
                has_dictionary |= rule.speaks(self._language)
            else:
                return dict.fromkeys(self._words, cards)
        keys = (key for text in listed for key in _spellings(text, self._language))
        near: dict[int, tuple[str, ...]] = dict.fromkeys(_look_up(keys, self._by_key), ())
        for card in cards:
            for place in self._near(card, has_dictionary):
                near[place] = (*near.get(place, ()), card)
        return near

    def _near(self, card: str, has_dictionary: bool) -> set[int]:
        language = self._language
        keys = read_card(card).keys if language == "en" else families.keys_of(card, language)
        places = _look_up([*keys, *_spellings(card, language)], self._by_key)
        if has_dictionary:
            places |= _look_up(dictionary_keys(card, language), self._by_dictionary_key)
        return places


def _read(word: str, language: str) -> tuple[int, str, Set[str]]:
    """How many words it has, its kinds, and the keys by which it may be a card's relative."""
    if language == "en":
        reading = read(word)
        return reading.word_count, Kind.WORD if reading.is_letter else reading.kinds, reading.keys
    count = word_count(word, language)  # a guess at its kind could only be a doubt
    return count, Kind.WORD if count == 1 else "", families.keys_of(word, language)


def _spellings(text: str, language: str) -> list[str]:
    """One of these is among the phrases of any clue that is the text, or holds it."""
    folded = grammar_of(language).plain(text[:MAX_CHARS_FOLDED])
    return [squash(folded), "".join(map(squash, split_words(folded)))]


def _look_up(keys: Iterable[str], index: Mapping[str, list[int]]) -> set[int]:
    return {place for key in keys for place in index.get(key, ())}
