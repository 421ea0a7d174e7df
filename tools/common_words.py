"""A language's commonest words, from wordfreq, and their lemmas, from simplemma."""

from collections.abc import Mapping
from functools import cache

import wordfreq
from simplemma.strategies import DefaultDictionaryFactory


def commonest(language: str, count: int | None = None) -> list[str]:
    """wordfreq has them case-folded, so that ß is ss and a final sigma is σ."""
    return [word for word in wordfreq.iter_wordlist(language) if word[:1].isalpha()][:count]


@cache
def dictionary(language: str) -> Mapping[str, str]:
    """The lemma of each case-folded form, or nothing if simplemma lacks the language."""
    try:
        entries = DefaultDictionaryFactory().get_dictionary(language).items()
    except ValueError:
        return {}
    lemmas: dict[str, str] = {}
    for form, lemma in entries:
        if form.islower() or form.casefold() not in lemmas:
            lemmas[form.casefold()] = lemma
    return lemmas


def lemma_of(word: str, language: str) -> str:
    return dictionary(language).get(word, word)
