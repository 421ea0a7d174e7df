"""Finding each word's parents: the sources state some, and the affix rules propose the rest."""

from collections.abc import Iterator
from typing import NamedTuple

from codenames_rules.base.spelling import without_marks
from codenames_rules.clues.english import affixes
from codenames_rules.clues.english.affixes import Suffix, halves, strip_prefixes, strip_suffixes
from codenames_rules.clues.english.lexicon import Link, Tie

from .evidence import POSSIBLE, SURE, Evidence
from .sounds import Sounds
from .spellings import respellings, usual_spellings
from .vocabulary import COMMON, Vocabulary
from .wordnet import WordNet

_SUFFIXES = affixes.LIVE_SUFFIXES + affixes.LEARNED_SUFFIXES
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
        self._evidence = Evidence(vocabulary, wordnet, sounds)

    def of(self, word: str) -> list[Link]:
        """The word's links: those that a source states, and those of its best analysis."""
        if (plain := without_marks(word)) != word:
            return [Link(Tie.FORM, plain)]
        links = {link.word: link for link in self._stated(word)}
        if usual := next(usual_spellings(word, self._vocabulary, self._wordnet), None):
            links[usual] = Link(Tie.FORM, usual)
            if usual in respellings(word):
                return [links[usual]]  # so organise has just the relatives of organize
        if links and word not in self._wordnet.senses:
            return sorted(links.values())  # "dormice" is an irregular form, and holds no ice
        best = self._best_analysis(word)
        if best and best.points >= (SURE if links else POSSIBLE):
            tie = best.tie if best.points >= SURE else Tie.LOOSE
            links |= {parent: Link(tie, parent) for parent in best.parents}
        return sorted(links.values())

    def _stated(self, word: str) -> Iterator[Link]:
        wordnet = self._wordnet
        for relative in sorted(wordnet.relatives.get(word, ())):
            # WordNet's links have no direction, so the shorter word counts as the parent.
            if (len(relative), relative) < (len(word), word) and self._resembles(word, relative):
                yield Link(Tie.DERIVED, relative)
        for base in sorted(wordnet.irregular.get(word, ())):
            if base.isalpha() and self._vocabulary.is_plain(base):
                independent = wordnet.classes(word) & {"n", "v"} and not word.startswith(base[:-1])
                yield Link(Tie.HOMOGRAPH if independent else Tie.FORM, base)
        for part in self._vocabulary.capitalized_parts.get(word, ()):
            if len(part) > 2 and self._vocabulary.words.get(part, COMMON + 1) <= COMMON:
                yield Link(Tie.PART, part)

    def _resembles(self, word: str, relative: str) -> bool:
        """WordNet also links words such as *lunar* and *moon*, which no player would."""
        stem = relative[: max(3, len(relative) - 4, (len(relative) + 1) // 2)]
        return relative.isalpha() and self._vocabulary.knows(relative) and word.startswith(stem)

    def _best_analysis(self, word: str) -> Analysis | None:
        analyses = list(self._inflections(word))
        if not analyses or word in self._wordnet.senses:
            analyses += [*self._derivations(word), *self._compounds(word)]
        if all(analysis.points < POSSIBLE for analysis in analyses):
            analyses += self._echoes(word)
        return max(analyses, key=self._rank, default=None)

    def _rank(self, analysis: Analysis) -> tuple[int, int]:
        return analysis.points, -max(map(self._vocabulary.rarity, analysis.parents))

    def _inflections(self, word: str) -> Iterator[Analysis]:
        for stem, suffix in strip_suffixes(word, affixes.INFLECTIONS):
            if self._can_inflect(stem, suffix, word):
                yield Analysis(self._evidence.for_inflection(word, stem, suffix), Tie.FORM, (stem,))

    def _can_inflect(self, stem: str, suffix: Suffix, word: str) -> bool:
        vocabulary = self._vocabulary
        if vocabulary.is_plain(word):
            # WordNet lacks some words, and some uses of words as nouns and verbs.
            unlisted = (stem not in self._wordnet.senses or suffix.joins != "a") and len(stem) > 2
            return vocabulary.is_plain(stem) and (self._evidence.joins(stem, suffix) or unlisted)
        if "n" not in suffix.joins:  # names and abbreviations have only plurals
            return False
        if word in vocabulary.abbreviations:
            return stem in vocabulary.abbreviations
        return stem in vocabulary.names and len(stem) > 3

    def _derivations(self, word: str) -> Iterator[Analysis]:
        for stem, suffix in strip_suffixes(word, _SUFFIXES):
            if len(stem) > 2 and stem != word and self._vocabulary.knows(stem):
                yield Analysis(self._evidence.for_suffix(word, stem, suffix), Tie.DERIVED, (stem,))
        for stem, prefix in strip_prefixes(word, _PREFIXES):
            if self._vocabulary.knows(stem):
                yield Analysis(self._evidence.for_prefix(word, stem, prefix), Tie.DERIVED, (stem,))

    def _compounds(self, word: str) -> Iterator[Analysis]:
        for parts in halves(word):
            if all(map(self._vocabulary.is_plain, parts)):
                yield Analysis(self._evidence.for_compound(word, *parts), Tie.PART, parts)

    def _echoes(self, word: str) -> Iterator[Analysis]:
        """A telling word at either end, though no rule explains the rest."""
        for cut in range(2, len(word) - 1):
            for piece in (word[:cut], word[cut:]):
                if self._evidence.is_echo(word, piece):
                    yield Analysis(POSSIBLE, Tie.LOOSE, (piece,))
