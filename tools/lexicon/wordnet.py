"""Reading WordNet's database files."""

import re
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

_FILES = {"n": "noun", "v": "verb", "a": "adj", "r": "adv"}
_DERIVATION_POINTERS = {"+", "\\", "<"}  # derived form, pertains to, participle of
_BROADER_POINTERS = {"@", "@i", "&"}  # kind of, instance of, similar to


class Pointer(NamedTuple):
    symbol: str
    synset: str
    source: int
    """Which word of its own synset it starts from, counting from 1; 0 is all of them."""
    target: int


class Synset(NamedTuple):
    """One sense, with the words that have it."""

    word_class: str
    words: tuple[str, ...]
    definition: str
    pointers: tuple[Pointer, ...]

    @property
    def is_instance(self) -> bool:
        """Whether it is one person, place or thing, and not a kind of them."""
        return any(pointer.symbol == "@i" for pointer in self.pointers)


class WordNet:
    """WordNet's facts, by lower-case spelling."""

    def __init__(self, folder: Path) -> None:
        self.synsets = dict(_read_synsets(folder))
        self.senses: dict[str, list[Synset]] = {}
        for synset in self.synsets.values():
            for word in synset.words:
                self.senses.setdefault(word.lower(), []).append(synset)
        self.relatives = self._linked_words(_DERIVATION_POINTERS)
        self.opposites = self._linked_words({"!"})
        self.irregular: dict[str, set[str]] = defaultdict(set)
        for name in _FILES.values():
            for line in (folder / f"{name}.exc").read_text("ascii").splitlines():
                form, *bases = line.split()
                self.irregular[form].update(set(bases) - {form})

    def _linked_words(self, symbols: set[str]) -> dict[str, set[str]]:
        """The words that these pointers join, in either direction."""
        linked = defaultdict(set)
        for synset in self.synsets.values():
            for pointer in synset.pointers:
                if pointer.symbol in symbols and pointer.source:
                    source = synset.words[pointer.source - 1].lower()
                    target = self.synsets[pointer.synset].words[pointer.target - 1].lower()
                    linked[source].add(target)
                    linked[target].add(source)
        return linked

    def classes(self, word: str) -> set[str]:
        """Whether the word is a n(oun), v(erb), a(djective) or (adve)r(b)."""
        return {synset.word_class for synset in self.senses.get(word, ())}

    def broader(self, synset: Synset) -> list[Synset]:
        return [self.synsets[p.synset] for p in synset.pointers if p.symbol in _BROADER_POINTERS]


def _read_synsets(folder: Path) -> Iterator[tuple[str, Synset]]:
    for word_class, name in _FILES.items():
        for line in (folder / f"data.{name}").read_text("ascii").splitlines():
            if not line.startswith(" "):  # the licence is indented
                yield word_class + line[:8], _read_synset(word_class, line)


def _read_synset(word_class: str, line: str) -> Synset:
    data, _, gloss = line.partition(" | ")
    fields = data.split()
    words_end = 4 + 2 * int(fields[3], 16)
    words = (re.sub(r"\(\w+\)$", "", word).replace("_", " ") for word in fields[4:words_end:2])
    pointers = []
    for start in range(words_end + 1, words_end + 1 + 4 * int(fields[words_end]), 4):
        symbol, offset, target_class, ends = fields[start : start + 4]
        synset = target_class.replace("s", "a") + offset
        pointers.append(Pointer(symbol, synset, int(ends[:2], 16), int(ends[2:], 16)))
    definition, _, _examples = gloss.partition('"')
    return Synset(word_class, tuple(words), definition, tuple(pointers))
