"""Finding each word's parents: the affix rules propose them, and the sources give points."""

from collections.abc import Iterator
from typing import NamedTuple

from codenames_rules.clues.english import affixes
from codenames_rules.clues.english.affixes import Suffix, halves, strip_prefixes, strip_suffixes
from codenames_rules.clues.english.lexicon import Link, Tie

from .meanings import Meanings
from .sounds import Sounds
from .spellings import usual_spellings
from .vocabulary import COMMON, Vocabulary
from .wordnet import WordNet

SURE = 4
"""The points that make a link certain."""
POSSIBLE = 3
"""The points that make a link worth a doubt."""

_SUFFIXES = affixes.LIVE_SUFFIXES + affixes.LEARNED_SUFFIXES
_SLIGHT_SUFFIXES = ("s", "y", "er", "est")  # many words end so by chance
_PREFIXES = affixes.LIVE_PREFIXES + affixes.LEARNED_PREFIXES


class Analysis(NamedTuple):
    """One way that a word may have been built."""

    points: int
    tie: Tie
    parents: tuple[str, ...]


class Parents:
    def __init__(self, vocabulary: Vocabulary, wordnet: WordNet, sounds: Sounds) -> None:
        self._vocabulary = vocabulary
        self._wordnet = wordnet
        self._sounds = sounds
        self._meanings = Meanings(wordnet)

    def of(self, word: str) -> list[Link]:
        """The word's links: those that a source states, and those of its best analysis."""
        links = {link.word: link for link in self._stated(word)}
        if links and word not in self._wordnet.senses:
            return sorted(links.values())  # "dormice" is an irregular form, and holds no ice
        best = self._best_analysis(word)
        if best and best.points >= (SURE if links else POSSIBLE):
            tie = best.tie if best.points >= SURE else Tie.LOOSE
            links |= {parent: Link(tie, parent) for parent in best.parents}
        return sorted(links.values())

    def _best_analysis(self, word: str) -> Analysis | None:
        inflections = list(self._inflections(word))
        if inflections and word not in self._wordnet.senses:
            return max(inflections, key=self._rank)
        analyses = [*inflections, *self._derivations(word), *self._compounds(word)]
        if all(analysis.points < POSSIBLE for analysis in analyses):
            analyses += self._echoes(word)
        return max(analyses, key=self._rank, default=None)

    def _rank(self, analysis: Analysis) -> tuple[int, int]:
        return analysis.points, -max(map(self._level, analysis.parents))

    def _level(self, word: str) -> int:
        return self._vocabulary.level(word) or 100

    def _is_name(self, word: str) -> bool:
        return word not in self._vocabulary.words

    def _stated(self, word: str) -> Iterator[Link]:
        wordnet = self._wordnet
        for relative in sorted(wordnet.relatives.get(word, ())):
            if (len(relative), relative) < (len(word), word) and self._resembles(word, relative):
                yield Link(Tie.DERIVED, relative)
        for base in sorted(wordnet.irregular.get(word, ())):
            if base.isalpha() and base in self._vocabulary.words:
                independent = wordnet.classes(word) & {"n", "v"} and not word.startswith(base[:-1])
                yield Link(Tie.HOMOGRAPH if independent else Tie.FORM, base)
        if usual := next(usual_spellings(word, self._vocabulary, wordnet), None):
            yield Link(Tie.FORM, usual)

    def _resembles(self, word: str, relative: str) -> bool:
        """WordNet also links words such as *lunar* and *moon*, which no player would."""
        if not relative.isalpha() or not self._vocabulary.level(relative):
            return False
        stem_length = max(3, len(relative) - 4, (len(relative) + 1) // 2)
        return word.startswith(relative[:stem_length])

    def _inflections(self, word: str) -> Iterator[Analysis]:
        for stem, suffix in strip_suffixes(word, affixes.INFLECTIONS):
            if not self._can_inflect(stem, suffix, word):
                continue
            if word in self._wordnet.senses:  # it may only look inflected: news, wicked
                points = self._suffix_points(word, stem, suffix) + (suffix.joins != "a")
            else:
                # A word is about as common as its forms, so "crosses" is not of "crosse".
                as_common = self._level(stem) <= max(self._level(word), 35)
                points = SURE + 2 * (self._joins(stem, suffix) + as_common) + (suffix.text == "s")
            yield Analysis(points, Tie.FORM, (stem,))

    def _can_inflect(self, stem: str, suffix: Suffix, word: str) -> bool:
        if self._is_name(word):
            abbreviated = word in self._vocabulary.abbreviations
            stems = self._vocabulary.abbreviations if abbreviated else self._vocabulary.names
            return "n" in suffix.joins and stem in stems and len(stem) > (1 if abbreviated else 3)
        if self._is_name(stem):
            return False
        # WordNet lacks some words, and some uses of words as nouns and verbs.
        unlisted = stem not in self._wordnet.senses or suffix.joins != "a"
        return self._joins(stem, suffix) or (unlisted and len(stem) > 2)

    def _joins(self, stem: str, suffix: Suffix) -> bool:
        return not self._wordnet.classes(stem).isdisjoint(suffix.joins)

    def _derivations(self, word: str) -> Iterator[Analysis]:
        for stem, suffix in strip_suffixes(word, _SUFFIXES):
            if len(stem) > 2 and stem != word and self._vocabulary.level(stem):
                yield Analysis(self._suffix_points(word, stem, suffix), Tie.DERIVED, (stem,))
        for stem, prefix in strip_prefixes(word, _PREFIXES):
            if self._vocabulary.level(stem):
                yield Analysis(self._prefix_points(word, stem, prefix), Tie.DERIVED, (stem,))

    def _suffix_points(self, word: str, stem: str, suffix: Suffix) -> int:
        live = suffix not in affixes.LEARNED_SUFFIXES
        points = self._stem_points(word, stem, live) + self._joins(stem, suffix)
        points += live and suffix.text not in _SLIGHT_SUFFIXES
        if self._sounds.knows(word, stem):
            # Learned suffixes move the stress, so a change of sound says nothing against them.
            points += 1 if self._sounds.starts_with(word, stem) else -live
        return points

    def _prefix_points(self, word: str, stem: str, prefix: str) -> int:
        points = self._stem_points(word, stem, prefix in affixes.LIVE_PREFIXES)
        points += 2 if prefix in ("un", "non") else len(prefix) > 3
        points += 3 * (stem in self._wordnet.opposites.get(word, ()))
        if self._sounds.knows(word, stem):
            points += 1 if self._sounds.ends_with(word, stem) else -1
        return points

    def _stem_points(self, word: str, stem: str, live: bool) -> int:
        """The evidence that holds for any affix."""
        meaning = self._meaning_points(word, stem)
        if self._is_name(word) or self._is_name(stem):
            return meaning + (len(stem) > 4) if meaning >= 3 else -SURE
        # Dictionaries leave out the words that explain themselves, and so do their readers.
        regular = word not in self._wordnet.senses or not self._sounds.knows(word)
        length = -1 if len(stem) < 4 else (len(stem) > 4) + (len(stem) > 6)
        rarer = self._level(stem) > max(self._level(word), COMMON)
        return meaning + live + regular + length - 2 * rarer

    def _meaning_points(self, word: str, parent: str) -> int:
        if parent in self._wordnet.relatives.get(word, ()):
            return 5
        if self._meanings.mentions(word, parent) or self._meanings.mentions(parent, word):
            return 3
        return min(2, self._meanings.overlap(word, parent))

    def _compounds(self, word: str) -> Iterator[Analysis]:
        for first, last in halves(word):
            if not self._is_name(first) and not self._is_name(last):
                yield Analysis(self._compound_points(word, first, last), Tie.PART, (first, last))

    def _compound_points(self, word: str, first: str, last: str) -> int:
        points = 4 if f"{first} {last}" in self._vocabulary.words else 1
        for part in (first, last):
            if part not in affixes.PARTICLES:  # which stand in any definition
                points += min(2, self._meaning_points(word, part))
            points += not _is_short(part) or self._level(part) <= 20
            points -= 2 * (self._level(part) > COMMON)
        if self._sounds.knows(word, first, last):
            heard = self._sounds.starts_with(word, first) and (
                self._sounds.ends_with(word, last) or last == "man"
            )
            points += 3 if heard else -1 - any(map(_is_short, (first, last)))
        else:
            points += 1 + (word not in self._wordnet.senses)
        if self._is_name(word):  # the parts of most names are dead, and those of England surely
            alive = (
                last != "land" and first in self._wordnet.senses and last in self._wordnet.senses
            )
            return min(points - 1, POSSIBLE) if alive else 0
        return points

    def _echoes(self, word: str) -> Iterator[Analysis]:
        """A word at either end that also helps to define it, though no rule explains the rest."""
        for cut in range(2, len(word) - 1):
            for end in (word[:cut], word[cut:]):
                if (
                    len(end) > 3
                    and self._level(end) <= COMMON
                    and self._meanings.mentions(word, end)
                ):
                    yield Analysis(POSSIBLE, Tie.LOOSE, (end,))


def _is_short(part: str) -> bool:
    return len(part) < 4 and part not in affixes.PARTICLES
