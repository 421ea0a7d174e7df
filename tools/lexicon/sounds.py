"""What CMUdict says of words: which sound alike, and whether one is heard inside another."""

import re
from collections import defaultdict
from collections.abc import Container
from importlib.metadata import distribution
from pathlib import Path

Phones = tuple[str, ...]
"""A pronunciation. Each vowel ends in its stress: 1 is main, 2 is second, 0 is none."""


def installed_cmudict() -> Path:
    """The data file in the cmudict package, whose code is under the GPL and is never imported."""
    return Path(str(distribution("cmudict").locate_file("cmudict/data/cmudict.dict")))


class Sounds:
    def __init__(self, path: Path) -> None:
        self.phones: dict[str, list[Phones]] = {}
        for line in path.read_text("utf-8").splitlines():
            word, *phones = line.partition("#")[0].split()
            self.phones.setdefault(re.sub(r"\(\d\)$", "", word), []).append(tuple(phones))

    def knows(self, *words: str) -> bool:
        return all(word in self.phones for word in words)

    def is_one_syllable(self, word: str) -> bool:
        """Whether the letters can be said as they stand, as *gov* can and *etc* cannot."""
        return any(
            len(phones) <= len(word) and sum(phone[-1].isdigit() for phone in phones) == 1
            for phones in self.phones.get(word, ())
        )

    def starts_with(self, word: str, stem: str) -> bool:
        """Whether the stem is heard at the start of the word, but perhaps for its last sound."""
        return any(
            _outline(whole).startswith(_outline(part if len(part) <= 4 else part[:-1]))
            for whole in self.phones[word]
            for part in self.phones[stem]
        )

    def ends_with(self, word: str, stem: str) -> bool:
        """Whether the stem is heard, with its stress, at the end of the word."""
        return any(
            _outline(whole).endswith(_outline(part))
            for whole in self.phones[word]
            for part in self.phones[stem]
        )

    def alike(self, words: Container[str]) -> dict[str, set[str]]:
        """For each of the words, the others among them that can be spoken the same way."""
        groups = defaultdict(set)
        for word, pronunciations in self.phones.items():
            if word in words:
                for phones in pronunciations:
                    groups[_heard(phones)].add(word)
        alike: dict[str, set[str]] = defaultdict(set)
        for group in groups.values():
            for word in group:
                alike[word] |= group - {word}
        return alike


def _heard(phones: Phones) -> str:
    """The sounds, without the differences that CMUdict does not mark consistently."""
    return f" {' '.join(phones)} ".replace("2", "1").replace("IH0", "AH0")


def _outline(phones: Phones) -> str:
    """The sounds, with all unstressed vowels alike."""
    return re.sub(r"\w+0", "AH0", _heard(phones).replace("ER0", "AH0 R"))
