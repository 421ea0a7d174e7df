"""Points for and against the claim that one word is built on another.

Only the sum matters. A link gains when the sources tie the two words in meaning, when the parent
keeps its sound and stress, and when the affix is in free use. It loses when the parent is short or
rare, or the word is a name.
"""

from codenames_rules.clues.english import affixes
from codenames_rules.clues.english.affixes import Suffix

from .meanings import Meanings
from .sounds import Sounds
from .vocabulary import COMMON, EVERYDAY, VERY_COMMON, Vocabulary
from .wordnet import WordNet

SURE = 4
"""The points that make a link certain."""
POSSIBLE = 3
"""The points that make a link worth a doubt."""

_LINKED = 5  # WordNet says that one is derived from the other
_MENTIONED = 3  # one helps to define the other
_MAX_FOR_OVERLAP = 2
_SLIGHT_SUFFIXES = ("s", "y", "er", "est")  # many words end so by chance


class Evidence:
    def __init__(self, vocabulary: Vocabulary, wordnet: WordNet, sounds: Sounds) -> None:
        self._vocabulary = vocabulary
        self._wordnet = wordnet
        self._sounds = sounds
        self._meanings = Meanings(wordnet)

    def joins(self, stem: str, suffix: Suffix) -> bool:
        """Whether the stem is the class of word that takes the suffix."""
        return not self._wordnet.classes(stem).isdisjoint(suffix.joins)

    def for_inflection(self, word: str, stem: str, suffix: Suffix) -> int:
        if word in self._wordnet.senses:  # it may only look inflected: news, wicked, liver
            is_comparison = suffix.joins == "a"
            return self.for_suffix(word, stem, suffix) + (not is_comparison)
        # It is surely an inflection, and the points only choose the stem. A word is about as
        # common as its forms, so "crosses" is not of "crosse".
        rarity = self._vocabulary.rarity
        as_common = rarity(stem) <= max(rarity(word), EVERYDAY)
        return SURE + 2 * self.joins(stem, suffix) + 2 * as_common + (suffix.text == "s")

    def for_suffix(self, word: str, stem: str, suffix: Suffix) -> int:
        live = suffix not in affixes.LEARNED_SUFFIXES
        points = self._for_stem(word, stem, live) + self.joins(stem, suffix)
        if live and suffix.text not in _SLIGHT_SUFFIXES:
            points += 1
        if self._sounds.knows(word, stem):
            if self._sounds.starts_with(word, stem):
                points += 1
            elif live:  # a learned suffix moves the stress, so a change of sound is no sign
                points -= 1
        return points

    def for_prefix(self, word: str, stem: str, prefix: str) -> int:
        points = self._for_stem(word, stem, live=prefix in affixes.LIVE_PREFIXES)
        if prefix in ("un", "non"):
            points += 2
        elif len(prefix) > 3:
            points += 1
        if stem in self._wordnet.opposites.get(word, ()):
            points += 3
        if self._sounds.knows(word, stem):
            points += 1 if self._sounds.ends_with(word, stem) else -1
        return points

    def _for_stem(self, word: str, stem: str, live: bool) -> int:
        """The evidence that holds for any affix."""
        vocabulary = self._vocabulary
        meaning = self._for_meaning(word, stem)
        if not vocabulary.is_plain(word) or not vocabulary.is_plain(stem):
            # Names end in all sorts of ways, so only a definition can vouch for one.
            return meaning + (len(stem) > 4) if meaning >= _MENTIONED else -SURE
        # Dictionaries leave out the words that explain themselves.
        unlisted = word not in self._wordnet.senses or not self._sounds.knows(word)
        length = -1 if len(stem) < 4 else (len(stem) > 4) + (len(stem) > 6)
        rarer = vocabulary.rarity(stem) > max(vocabulary.rarity(word), COMMON)
        return meaning + live + unlisted + length - 2 * rarer

    def _for_meaning(self, word: str, parent: str) -> int:
        if parent in self._wordnet.relatives.get(word, ()):
            return _LINKED
        if self._meanings.mentions(word, parent) or self._meanings.mentions(parent, word):
            return _MENTIONED
        return min(_MAX_FOR_OVERLAP, self._meanings.overlap(word, parent))

    def for_compound(self, word: str, first: str, last: str) -> int:
        also_written_apart = self._vocabulary.is_plain(f"{first} {last}")
        points = SURE if also_written_apart else 1
        points += self._for_part(word, first) + self._for_part(word, last)
        points += self._for_sound_of_parts(word, first, last)
        if self._vocabulary.is_plain(word):
            return points
        # The parts of most names are dead, and those of England and its like surely so.
        if last == "land" or not all(part in self._wordnet.senses for part in (first, last)):
            return 0
        return min(points - 1, POSSIBLE)

    def _for_part(self, word: str, part: str) -> int:
        rarity = self._vocabulary.rarity(part)
        points = (not _is_short(part) or rarity <= VERY_COMMON) - 2 * (rarity > COMMON)
        if part not in affixes.PARTICLES:  # which stand in any definition
            points += min(_MAX_FOR_OVERLAP, self._for_meaning(word, part))
        return points

    def _for_sound_of_parts(self, word: str, first: str, last: str) -> int:
        """A compound keeps the stress on both parts, as *catnap* does and *carpet* does not."""
        sounds = self._sounds
        if not sounds.knows(word, first, last):
            return 1 if word in self._wordnet.senses else 2
        if sounds.starts_with(word, first) and (sounds.ends_with(word, last) or last == "man"):
            return 3
        return -2 if _is_short(first) or _is_short(last) else -1

    def is_echo(self, word: str, piece: str) -> bool:
        """Whether a piece of the word is a common word that also helps to define it."""
        is_common = self._vocabulary.rarity(piece) <= COMMON
        return len(piece) > 3 and is_common and self._meanings.mentions(word, piece)


def _is_short(part: str) -> bool:
    return len(part) < 4 and part not in affixes.PARTICLES
