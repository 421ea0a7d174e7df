"""The number of a typed clue, in digits or in words."""

import re
from collections.abc import Mapping
from typing import Literal

from ..clues.number import UNLIMITED, Unlimited, to_number
from ..errors import expect
from ..spelling import base_language, fold

# The numbers from 0 up, then the words for unlimited. A slash separates two words for one number.
_NUMBER_WORDS = {
    "en": (
        "zero one two three four five six seven eight nine ten eleven twelve",
        "infinity/infinite/inf",
    ),
    "de": (
        "null eins/ein/eine zwei/zwo drei vier fünf/fuenf sechs sieben acht neun zehn elf zwölf",
        "unbegrenzt/unendlich",
    ),
    "es": (
        "cero uno/una dos tres cuatro cinco seis siete ocho nueve diez once doce",
        "ilimitado/ilimitada/infinito",
    ),
    "fr": (
        "zéro/zero un/une deux trois quatre cinq six sept huit neuf dix onze douze",
        "illimité/illimite/infini",
    ),
    "it": ("zero uno/una due tre quattro cinque sei sette otto nove dieci", "illimitato/infinito"),
    "nl": ("nul een/één twee drie vier vijf zes zeven acht negen tien", "onbeperkt/oneindig"),
    "pt": (
        "zero um/uma dois/duas três/tres quatro cinco seis sete oito nove dez",
        "ilimitado/infinito",
    ),
}

_DIGITS = re.compile(r"-?\d{1,20}")


def read_number(folded: str, known: Mapping[str, int | Unlimited]) -> int | Unlimited | None:
    # A leading zero makes a name: "agent 007" lacks its number.
    if _DIGITS.fullmatch(folded) and len(str(int(folded))) == len(folded):
        return int(folded)
    return known.get(folded)


def builtin_numbers(language: str) -> dict[str, int | Unlimited]:
    counting, endless = _NUMBER_WORDS.get(base_language(language), ("", "∞"))
    return {
        **{word: n for n, words in enumerate(counting.split()) for word in words.split("/")},
        **dict.fromkeys(("∞", "♾", "unlimited", *endless.split("/")), UNLIMITED),
    }


def own_numbers(
    numbers: Mapping[str, int | Unlimited | Literal["unlimited"]], language: str
) -> dict[str, int | Unlimited]:
    expect(numbers, Mapping, "numbers", "a mapping from words to numbers")
    for word, number in numbers.items():
        expect(word, str, "each key of numbers", "a string")
        expect(to_number(number), (int, Unlimited), "each value of numbers", "an int or UNLIMITED")
    return {fold(word, language): to_number(number) for word, number in numbers.items()}
