"""Cards written alike, so that their spelling does not show which had their identity fixed."""

from collections import Counter
from collections.abc import Callable, Iterable
from unicodedata import normalize

from ..base.spelling import base_language, is_language
from ..errors import SetupError
from .cards import check_cards
from .deck import Deck

_Case = Callable[[str, str], str]


def written_like(models: Iterable[str], words: tuple[str, ...], language: str) -> tuple[str, ...]:
    """The words in the letter case that most of the models have, unless most have it already."""
    case = _usual_case(models)
    if case is None or case is _usual_case(words):
        return words
    words = tuple(case(word, language) for word in words)
    check_cards(words)  # again, since capitals can lengthen a card
    return words


def check_marks(models: Iterable[str], deck: Deck, dealt: int) -> None:
    """Refuse a few words with marks that the deck leaves out, as Greek capitals do its accents."""
    from ..languages.grammar import grammar_of  # on first use, like the file that it reads

    grammar = grammar_of(base_language(deck.language))
    marks = {word: _signs(grammar.spelled(word)) - _signs(grammar.plain(word)) for word in models}
    used = _signs("".join(deck)) if any(marks.values()) else set()
    if 0 < len(marked := [word for word in marks if marks[word] - used]) < dealt:
        raise SetupError(
            "word_stands_out",
            "players would see that {word!r} was put in, since no card of the deck has such marks; "
            "write it without them",
            word=marked[0],
        )


def _signs(text: str) -> set[str]:
    return set(normalize("NFD", text))


def _usual_case(words: Iterable[str]) -> _Case | None:
    cases = Counter(
        _capitals if word.isupper() else _capitalized if word[0].isupper() else _small
        for word in words
        if word.lower() != word.upper()
    )
    return max(cases, key=cases.__getitem__, default=None)


def _capitals(word: str, language: str) -> str:
    return (word.replace("i", "İ") if is_language("dotless_i", language) else word).upper()


def _small(word: str, language: str) -> str:
    if is_language("dotless_i", language):
        word = word.replace("I", "ı").replace("İ", "i")
    return word.lower()


def _capitalized(word: str, language: str) -> str:
    parts = _small(word, language).split(" ")
    return " ".join(_capitals(part[0], language) + part[1:] for part in parts)
