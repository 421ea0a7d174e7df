"""A clue as people type it."""

import re
from collections.abc import Mapping
from functools import lru_cache
from typing import Literal

from ..clues.number import UNLIMITED, Unlimited, to_number
from ..engine.actions import Clue
from ..errors import DecodeError, expect
from ..spelling import base_language, check_language, fold

_MOST_CHARS = 200

# The numbers from 0 up, then the words for unlimited. A slash parts two words for one number.
_NUMBER_WORDS = {
    "en": (
        "zero one two three four five six seven eight nine ten eleven twelve",
        "infinity/infinite/inf",
    ),
    "de": (
        "null eins/ein/eine zwei drei vier fünf/fuenf sechs sieben acht neun zehn",
        "unbegrenzt/unendlich",
    ),
    "es": (
        "cero uno/una dos tres cuatro cinco seis siete ocho nueve diez",
        "ilimitado/ilimitada/infinito",
    ),
    "fr": (
        "zéro/zero un/une deux trois quatre cinq six sept huit neuf dix",
        "illimité/illimite/infini",
    ),
    "it": ("zero uno/una due tre quattro cinque sei sette otto nove dieci", "illimitato/infinito"),
    "nl": ("nul een/één twee drie vier vijf zes zeven acht negen tien", "onbeperkt/oneindig"),
    "pt": (
        "zero um/uma dois/duas três/tres quatro cinco seis sete oito nove dez",
        "ilimitado/infinito",
    ),
}

_SEPARATORS = " ,:;=([-–—，、：；（،؛"
_CLOSERS = " .!)]。！）"
_QUOTES = ('""', "''", "“”", "‘’", "„“", "«»", "「」", "**")
_DIGITS = re.compile(r"-?\d{1,20}")
# Without a space, a number can follow only a script that has none: R2D2 is no clue for two.
_UNSPACED = re.compile(r"(.*[\u0e00-\u0eff\u3040-\u30ff\u3400-\u9fff\uac00-\ud7a3])(\d+)|(.+)(∞)")


def parse_clue(
    text: str,
    *,
    language: str = "en",
    numbers: Mapping[str, int | Unlimited | Literal["unlimited"]] | None = None,
) -> Clue:
    """Read ``tree 2``, ``Tree: two``, ``tree (0)`` or ``tree ∞`` as a :class:`Clue`.

    The number comes last, and all before it is the word, for ``play`` to judge. Digits of any
    script, ``∞`` and ``unlimited`` always count as numbers, and so do the number words of
    ``language``, if it is de, en, es, fr, it, nl or pt. ``numbers`` adds your own, such as
    ``{"iki": 2, "sınırsız": UNLIMITED}``.
    """
    expect(text, str, "text", "a string")
    known = _builtin_numbers(base_language(check_language(language)))
    if numbers is not None:
        known = {**known, **_own_numbers(numbers, language)}
    if len(text) > _MOST_CHARS:
        raise DecodeError(
            "typed_clue_too_long",
            "a typed clue may have at most {limit} characters; give one word and a number",
            limit=_MOST_CHARS,
        )
    line = " ".join(text.split())
    for before, ending in _cuts(_unquote(line).rstrip(_CLOSERS)):
        number = _read_number(fold(ending, language), known)
        if number is None:
            continue
        word = _unquote(before.rstrip(_SEPARATORS))
        if not fold(word, language):
            raise DecodeError(
                "missing_word",
                "{text!r} is a number with no word before it; write it like 'tree 2'",
                text=line,
            )
        return Clue(word, number)
    if not fold(line, language):
        raise DecodeError("missing_clue", "give a word and then a number, such as 'tree 2'")
    raise DecodeError(
        "missing_number",
        "{text!r} does not end in a whole number or 'unlimited'; write it like 'tree 2'",
        text=line,
    )


def _cuts(line: str) -> list[tuple[str, str]]:
    """Each way to part a word from its number, the longest number first: ``no limit``, ``-1``."""
    starts = [0, *(i + 1 for i, char in enumerate(line) if char in _SEPARATORS)]
    cuts = [(line[:i], line[i:]) for i in starts if not _is_inside_a_word(line, i)]
    if glued := _UNSPACED.fullmatch(line):
        cuts.append((glued[1] or glued[3], glued[2] or glued[4]))
    return cuts


def _is_inside_a_word(line: str, start: int) -> bool:
    """As after the comma of ``2,5``, or the hyphen of ``catch-22`` and ``twenty-one``."""
    around = line[max(0, start - 2) : start + 1]
    return bool(re.fullmatch(r"\d[,–]\d|\w-\w", around))


def _read_number(folded: str, known: Mapping[str, int | Unlimited]) -> int | Unlimited | None:
    # A leading zero makes a name: "agent 007" lacks its number.
    if _DIGITS.fullmatch(folded) and len(str(int(folded))) == len(folded):
        return int(folded)
    return known.get(folded)


def _unquote(text: str) -> str:
    while len(text) > 1 and text[0] + text[-1] in _QUOTES:
        text = text[1:-1].strip()
    return text


@lru_cache(maxsize=16)
def _builtin_numbers(language: str) -> Mapping[str, int | Unlimited]:
    counting, endless = _NUMBER_WORDS.get(language, ("", "∞"))
    return {
        **{word: n for n, words in enumerate(counting.split()) for word in words.split("/")},
        **dict.fromkeys(("∞", "♾", "unlimited", *endless.split("/")), UNLIMITED),
    }


def _own_numbers(
    numbers: Mapping[str, int | Unlimited | Literal["unlimited"]], language: str
) -> dict[str, int | Unlimited]:
    expect(numbers, Mapping, "numbers", "a mapping from words to numbers")
    for word, number in numbers.items():
        expect(word, str, "each key of numbers", "a string")
        expect(to_number(number), (int, Unlimited), "each value of numbers", "an int or UNLIMITED")
    return {fold(word, language): to_number(number) for word, number in numbers.items()}
