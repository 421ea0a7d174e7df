"""How many words a clue has. A hyphen may join two words, or be the spelling of one."""

import re
import string
import unicodedata
from collections.abc import Callable

from ..spelling import split_words

_HYPHENATED = re.compile(r"\w[\w']*(?:-[\w']+)+")
# What is left of a contraction without its word. With a closing quote, 's' is a letter.
_LOOSE_ENDING = re.compile(r"\W*'(?:s|d|m|t|ll|re|ve)[^\w']*")


def count_words(folded: str, is_one_word: Callable[[tuple[str, ...]], bool]) -> int:
    """The number of words, which is 0 for punctuation. ``is_one_word`` gets hyphenated pieces."""
    if all(map(_is_punctuation, folded)) or _LOOSE_ENDING.fullmatch(folded):
        return 0

    def join(match: re.Match[str]) -> str:
        return match[0].replace("-", "") if is_one_word(split_words(match[0])) else match[0]

    return len(split_words(_HYPHENATED.sub(join, folded)))


def _is_punctuation(char: str) -> bool:
    return char in string.punctuation or unicodedata.category(char)[0] in "PZM"


def looks_like_one_word(pieces: tuple[str, ...]) -> bool:
    """Without a lexicon, a repeat or a piece of two letters is no word: Tam-Tam, U-Bahn, Wi-Fi."""
    return sum(len(piece) > 2 or not piece.isascii() for piece in set(pieces)) < 2
