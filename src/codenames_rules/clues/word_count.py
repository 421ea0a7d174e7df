"""How many words a clue has."""

import re
import string
import unicodedata

from ..base.spelling import split_words

# What is left of a contraction without its word. With a closing quote, 's' is a letter.
_LOOSE_ENDING = re.compile(r"\W*'(?:s|d|m|t|ll|re|ve)[^\w']*")


def count_words(folded: str) -> int:
    """The number of words, which is 0 for punctuation. A hyphen parts two."""
    if all(map(_is_punctuation, folded)) or _LOOSE_ENDING.fullmatch(folded):
        return 0
    return len(split_words(folded))


def _is_punctuation(char: str) -> bool:
    return char in string.punctuation or unicodedata.category(char)[0] in "PZM"
