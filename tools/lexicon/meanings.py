"""Whether WordNet's definitions suggest that two words are related in meaning."""

import re
from collections import Counter
from collections.abc import Iterable

from codenames_rules.clues.english.affixes import INFLECTIONS, LIVE_SUFFIXES, strip_suffixes

from .wordnet import WordNet

_TELLING = 250  # a term in more definitions than this says little about any of them


class Meanings:
    def __init__(self, wordnet: WordNet) -> None:
        self._wordnet = wordnet
        self._bases: dict[str, set[str]] = {}
        self._terms: dict[str, set[str]] = {}
        self._uses = Counter(
            term for synset in wordnet.synsets.values() for term in self._read([synset.definition])
        )

    def mentions(self, word: str, other: str) -> bool:
        """Whether the other word, in some form, helps to define the word."""
        return other in self._terms_of(word)

    def overlap(self, word: str, other: str) -> int:
        """How many telling terms help to define both words."""
        shared = self._terms_of(word) & self._terms_of(other)
        return sum(self._uses[term] <= _TELLING for term in shared - {word, other})

    def _terms_of(self, word: str) -> set[str]:
        """The words in the word's definitions, its synonyms, and the names of what it is."""
        if word not in self._terms:
            texts = []
            for synset in self._wordnet.senses.get(word, ()):
                texts += [synset.definition, *synset.words]
                texts += [name for kind in self._wordnet.broader(synset) for name in kind.words]
            self._terms[word] = self._read(texts, without=word)
        return self._terms[word]

    def _read(self, texts: Iterable[str], without: str = "") -> set[str]:
        # A word must not vouch for its own stem, nor may its inflections.
        terms = map(self._bases_of, set(re.findall("[a-z]+", " ".join(texts).lower())))
        return {base for bases in terms if without not in bases for base in bases}

    def _bases_of(self, term: str) -> set[str]:
        if term not in self._bases:
            wordnet = self._wordnet
            stems = {
                stem
                for stem, suffix in strip_suffixes(term, INFLECTIONS + LIVE_SUFFIXES)
                if wordnet.classes(stem) & set(suffix.joins)
                and (term not in wordnet.senses or suffix.text in ("s", "ed", "ing"))
            }
            relatives = {word for word in wordnet.relatives.get(term, ()) if len(word) < len(term)}
            self._bases[term] = {term} | stems | relatives | wordnet.irregular.get(term, set())
        return self._bases[term]
