"""The phrases and number words that the language files list under ``[typed]``."""

from collections.abc import Iterable, Mapping
from functools import cache
from itertools import product
from typing import Generic, Literal, TypeVar

from ..base.spelling import base_language, fold, loose_forms, without_marks
from ..clues.number import UNLIMITED, Unlimited, to_number
from ..errors import expect
from ..languages import read_table
from .tokens import Token, Tokens, spell, tokenize, whole_kinds

T = TypeVar("T")

MAX_DIGITS = 20
_HEDGES = ("hedge", "think")
# The list whose phrases may follow those of each kind.
_OBJECTS = {"stop": "turn", "challenge": "the_clue", "allow": "the_clue", "reject": "the_clue"}
_OBJECTS |= {"yes": "thanks", "no": "thanks", "number": "counted"}
_UMLAUTS = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue"})


class Trie(Generic[T]):
    """Finds which of many texts start at a token, in a time that their number does not change."""

    def __init__(self) -> None:
        self._next: dict[str, Trie[T]] = {}
        self._values: list[T] = []

    def add(self, keys: Iterable[str], value: T) -> None:
        node = self
        for word in " ".join(keys).split():
            node = node._next.setdefault(word, Trie())
        node._values.append(value)

    def matches(self, tokens: Tokens, start: int) -> list[tuple[T, int]]:
        """The value of each text that starts here, and its length in tokens, shortest first."""
        found: list[tuple[T, int]] = []
        node = self
        for at in range(start, len(tokens)):
            for word in tokens[at].key.split(" "):
                if word not in node._next:
                    return found
                node = node._next[word]
            found += [(value, at + 1 - start) for value in node._values]
        return found


class Phrases:
    """The phrases of English and of some other languages, of which the first is the board's."""

    def __init__(self, languages: Iterable[str], *, strict: bool = False) -> None:
        self.language, *others = languages
        self.strict = strict
        spoken = [base_language(tag) for tag in (*others, self.language)]
        self._tries = [_phrases_of(base) for base in dict.fromkeys(("en", *spoken))]
        self._numbers = [_numbers_of(base) for base in spoken]

    def add_phrases(self, phrases: Iterable[tuple[str, str]]) -> None:
        """Know some more texts, each with its kind. They outrank those of the language files."""
        self._tries.insert(0, _trie_of(phrases))

    def add_numbers(self, numbers: Mapping[str, int | Unlimited | Literal["unlimited"]]) -> None:
        expect(numbers, Mapping, "numbers", "a mapping from words to numbers")
        own = {}
        for word, given in numbers.items():
            expect(word, str, "each key of numbers", "a string")
            own[fold(word, self.language)] = number = to_number(given)
            expect(number, (int, Unlimited), "each value of numbers", "an int or UNLIMITED")
        self._numbers.insert(0, own)

    def tokenize(self, text: str) -> list[Token]:
        """The tokens of a text, each with the phrases that start at it."""
        tokens = tokenize(text)
        for at, token in enumerate(tokens):
            for trie in self._tries:
                token.phrases.extend(trie.matches(tokens, at))
            if self.strict:
                token.phrases[:] = _sure(token.phrases)
        return tokens

    def kinds(self, text: str) -> set[str]:
        return whole_kinds(self.tokenize(text))

    def number(self, tokens: Tokens) -> int | Unlimited | None:
        """The number that all of the tokens spell, in digits or in words."""
        text = fold(spell(tokens), self.language)
        digits = text[1:] if text.startswith(("-", "x")) else text
        if len(tokens) == 1 and digits.isdecimal() and len(digits) <= MAX_DIGITS:
            is_name = len(str(int(digits))) < len(digits)  # "agent 007" lacks its number
            return None if is_name else int(text.removeprefix("x"))
        return next((numbers[text] for numbers in self._numbers if text in numbers), None)


def _sure(phrases: list[tuple[str, int]]) -> list[tuple[str, int]]:
    """The phrases at a token that strict reading knows."""
    shortest = 2 if ("false_friend", 1) in phrases else 1
    return [(kind, size) for kind, size in phrases if size >= shortest and kind not in _HEDGES]


@cache
def _phrases_of(language: str) -> Trie[str]:
    lists = read_table(language, "moves.toml")
    return _trie_of(
        (f"{phrase} {after}".strip(), kind)
        for kind in sorted(lists.keys() - {"numbers", "unlimited", *_OBJECTS.values()})
        for phrase, after in product(lists[kind], ["", *lists.get(_OBJECTS.get(kind), ())])
    )


def _trie_of(phrases: Iterable[tuple[str, str]]) -> Trie[str]:
    trie = Trie[str]()
    for phrase, kind in phrases:
        # An apostrophe belongs to its word only before another, as in l'indice.
        tokens = tokenize(f"{phrase}x")[:-1] if phrase.endswith("'") else tokenize(phrase)
        for keys in product(*(_spellings(token.key, kind) for token in tokens)):
            trie.add(keys, kind)
    return trie


def _spellings(key: str, kind: str) -> set[str]:
    """Accents may be left out, but not added: "passé" ends no turn. Nor is "fur" the word "für"."""
    return {key} if kind == "for" else {key, without_marks(key), key.translate(_UMLAUTS)}


@cache
def _numbers_of(language: str) -> Mapping[str, int | Unlimited]:
    lists = read_table(language, "moves.toml")
    numbers: dict[str, int | Unlimited] = {}
    for number, words in enumerate(lists.get("numbers", ())):
        numbers |= dict.fromkeys(words.split(), number)
    numbers |= dict.fromkeys(("∞", "♾", "unlimited", *lists.get("unlimited", ())), UNLIMITED)
    loose = {form: n for word, n in numbers.items() for form in loose_forms(word, language)}
    return loose | {fold(word, language): number for word, number in numbers.items()}
