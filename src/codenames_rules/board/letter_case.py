"""Cards written alike, so that letter case does not show which had their identity fixed."""

from collections import Counter
from collections.abc import Callable, Iterable

from ..base.spelling import is_language
from .cards import check_cards

_Case = Callable[[str, str], str]


def written_like(models: Iterable[str], words: tuple[str, ...], language: str) -> tuple[str, ...]:
    """The words in the letter case that most of the models have, unless most have it already."""
    case = _usual_case(models)
    if case is None or case is _usual_case(words):
        return words
    words = tuple(case(word, language) for word in words)
    check_cards(words)  # again, since capitals can lengthen a card
    return words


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
