"""Pairing regional and variant spellings with the usual American one."""

import re
from collections.abc import Iterator
from difflib import SequenceMatcher

from .vocabulary import Vocabulary
from .wordnet import WordNet

_TO_AMERICAN = (
    ("our", "or"),
    ("(?<=[iy])s(?=[eai])", "z"),
    ("(?<=[bght])re(?=s?$)", "er"),
    ("ll", "l"),
    ("l(?=$|ment|ful)", "ll"),
    ("[ao]e(?=..)", "e"),
    ("ence", "ense"),
    ("ogue", "og"),
    ("e(?=ment|able|ing)", ""),
)
_SIMILAR = 0.7


def respellings(word: str) -> list[str]:
    """What each regular difference between British and American spelling makes of the word."""
    return [re.sub(old, new, word) for old, new in _TO_AMERICAN]


def usual_spellings(word: str, vocabulary: Vocabulary, wordnet: WordNet) -> Iterator[str]:
    """The spellings that a regional one may stand for, the likeliest first."""
    if word not in vocabulary.regional:
        return
    synonyms = {name.lower() for synset in wordnet.senses.get(word, ()) for name in synset.words}
    ranked = sorted((-SequenceMatcher(None, word, name).ratio(), name) for name in synonyms)
    similar = [name for unlikeness, name in ranked if -unlikeness >= _SIMILAR]
    for spelling in respellings(word) + similar:
        if (
            spelling.isalpha()
            and vocabulary.knows(spelling)
            and spelling not in vocabulary.regional
        ):
            yield spelling
