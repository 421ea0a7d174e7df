"""Which spellings the lexicon holds, and whether each is a word, a name or an abbreviation."""

import re
from collections.abc import Iterator
from pathlib import Path

from codenames_rules.base.spelling import fold, split_words, without_marks
from codenames_rules.clues.word_kinds import Kind

from .corrections import Corrections
from .sounds import Sounds
from .wordnet import WordNet

# SCOWL's levels of commonness run from 10, the thousand commonest words, to 95.
VERY_COMMON = 20
EVERYDAY = 35
_HOUSEHOLD = 40
COMMON = 50
_FAMILIAR = 60
_RARE = 70
_OBSCURE = 80  # taken only where CMUdict lists the word too
_UNKNOWN = 100

_LETTER_PREFIX = re.compile("^[A-Z]-")  # T-shirt is no name
_LIST_NAME = re.compile(
    r"(english|american|british|british_z|canadian|variant_[12]|british_variant_1|special)"
    r"-([a-z-]+)\.(\d+)"
)
_ABBREVIATION = re.compile(r"[A-Z][A-Z\d&]+s?|(\w{1,2}\.)+\w{0,2}")
_CAMEL_CASE = re.compile("([a-z]|[A-Z][a-z]+)([A-Z][a-z]{2,})")
_CLIPPING = re.compile("[A-Za-z][a-z]{2,}")
# Numbers are read at run time, and nobody gives the Latin name of a genus as a clue.
_LEFT_OUT = re.compile(
    r"\d+(s|st|nd|rd|th)?|(genus|family|order|class|phylum|division|(sub|super)[a-z]+) [A-Z]\w+"
)


class Vocabulary:
    def __init__(
        self, scowl: Path, wordnet: WordNet, sounds: Sounds, corrections: Corrections
    ) -> None:
        self.words: dict[str, int] = {}
        """The level of each plain word and open compound."""
        self.names: dict[str, int] = {}
        self.abbreviations: dict[str, int] = {}
        self.regional: set[str] = set()
        """Spellings other than the usual American one."""
        self.capitalized_parts: dict[str, tuple[str, ...]] = {}
        """The pieces of each name that shows them: iPhone, PlayStation."""
        self._nearly_words: set[str] = set()
        """Adjectives such as *Italian*, and abbreviations that people say, such as *gov*."""
        self._famous: set[str] = set()
        self._opaque = (
            set(map(to_spelling, corrections.names))
            - wordnet.senses.keys()
            - corrections.links.keys()
        )
        """Newer names, of which nothing says how they are built."""
        self._add_scowl(scowl, sounds)
        self._add_wordnet(wordnet)
        self._drop_faint_readings(wordnet)
        self._correct(corrections)
        self._add_plain_spellings()

    def _add_scowl(self, folder: Path, sounds: Sounds) -> None:
        american = set()
        for dialect, category, level, text in _read_scowl(folder):
            spelling = to_spelling(text)
            self._note_capitals(text)
            if text.isupper() and level <= (COMMON if len(text) > 4 else _HOUSEHOLD):
                self._famous.add(spelling)
            if level == _OBSCURE and (not sounds.knows(spelling) or len(spelling) < 5):
                continue
            if category == "hacker" or (category == "abbreviations" and level > _FAMILIAR):
                continue
            if category == "abbreviations":
                _note(self.abbreviations, spelling, level)
                if _CLIPPING.fullmatch(text) and sounds.is_one_syllable(spelling):
                    self._nearly_words.add(spelling)
            else:
                _note(self._list_for(text), spelling, level)
                if dialect in ("english", "american"):
                    american.add(spelling)
                else:
                    self.regional.add(spelling)
        self.regional -= american

    def _add_wordnet(self, wordnet: WordNet) -> None:
        # WordNet does not mark abbreviations, and would pass km for a word and Dr for a name.
        listed = set(self.abbreviations)
        for synset in wordnet.synsets.values():
            for text in synset.words:
                spelling = to_spelling(text)
                if spelling not in listed and not _LEFT_OUT.fullmatch(text):
                    _note(self._list_for(text), spelling, _RARE)
                    if synset.word_class == "a" and text.istitle():
                        self._nearly_words.add(spelling)
                    is_familiar = self.names.get(spelling, _UNKNOWN) <= COMMON
                    if synset.is_instance and (is_familiar or len(spelling) > 6):
                        self._famous.add(spelling)
        for form, bases in wordnet.irregular.items():
            if form.isalpha() and form not in listed and bases & self.words.keys():
                _note(self.words, form, _OBSCURE)

    def _drop_faint_readings(self, wordnet: WordNet) -> None:
        """Word lists have "paris" as the plural of "pari", and the symbol "Cd" as a name."""
        for spelling, level in list(self.names.items()):
            defined = any(spelling in synset.words for synset in wordnet.senses.get(spelling, ()))
            if len(spelling) <= 2 and spelling in self.abbreviations:
                del self.names[spelling]
            elif level <= COMMON and self.words.get(spelling, 0) > _FAMILIAR and not defined:
                del self.words[spelling]

    def _list_for(self, text: str) -> dict[str, int]:
        if _ABBREVIATION.fullmatch(text):
            return self.abbreviations
        rest = _LETTER_PREFIX.sub("", text)
        return self.names if rest != rest.lower() else self.words

    def _correct(self, corrections: Corrections) -> None:
        self._famous.update(map(to_spelling, corrections.names + corrections.abbreviations))
        for text in corrections.words:
            _note(self.words, to_spelling(text), _FAMILIAR)
        for text in corrections.names:
            self._note_capitals(text)
            _note(self.names, to_spelling(text), _FAMILIAR)
        for spelling in map(to_spelling, corrections.abbreviations):
            self.words.pop(spelling, None)
            self.names.pop(spelling, None)
            _note(self.abbreviations, spelling, _FAMILIAR)

    def _note_capitals(self, text: str) -> None:
        match = _CAMEL_CASE.fullmatch(text)
        if match and len(match[1]) != 2 and match[1] != "Mac":  # not McCoy, DuPont or MacBride
            self.capitalized_parts[to_spelling(text)] = tuple(map(str.lower, match.groups()))

    def _add_plain_spellings(self) -> None:
        """Each word as it is typed without its accents."""
        for levels in (self.words, self.names):
            for spelling, level in list(levels.items()):
                if not self.knows(plain := without_marks(spelling)):
                    _note(levels, plain, level)

    def spellings(self) -> list[str]:
        return sorted(self.words.keys() | self.names.keys() | self.abbreviations.keys())

    def is_plain(self, spelling: str) -> bool:
        return spelling in self.words

    def knows(self, spelling: str) -> bool:
        """Whether the spelling is a word or a name, and so can be a parent."""
        return spelling in self.words or spelling in self.names

    def rarity(self, spelling: str) -> int:
        """The spelling's level as a word or, failing that, as a name."""
        return self.words.get(spelling) or self.names.get(spelling, _UNKNOWN)

    def kinds(self, spelling: str) -> str:
        """The kinds that can decide a verdict: a familiar word is allowed whatever else it is."""
        level = self.words.get(spelling)
        others = Kind.NAME * (spelling in self.names)
        others += Kind.ABBREVIATION * (spelling in self.abbreviations)
        if " " in spelling:
            return Kind.WORD * (level is not None) + others
        # The shorter a spelling, the likelier it is to be a plain word in some language.
        shortest = 3 if Kind.ABBREVIATION in others else 5
        if others and spelling in self._famous and len(spelling) >= shortest:
            others += Kind.FAMOUS
        if spelling in self._opaque:
            others += Kind.OPAQUE
        if level is None:
            return Kind.MARGINAL * (spelling in self._nearly_words) + others
        if level > _FAMILIAR and others:
            return Kind.MARGINAL + others
        return Kind.WORD + Kind.COMMON * (level <= COMMON)


def to_spelling(text: str) -> str:
    """The text as the library looks it up: folded, with spaces for hyphens and no dots."""
    return " ".join(split_words(fold(text, "en"))).replace(".", "")


def _note(levels: dict[str, int], spelling: str, level: int) -> None:
    levels[spelling] = min(level, levels.get(spelling, level))


def _read_scowl(folder: Path) -> Iterator[tuple[str, str, int, str]]:
    for path in sorted(folder.iterdir()):
        if (name := _LIST_NAME.fullmatch(path.name)) and int(name[3]) <= _OBSCURE:
            for text in path.read_text("utf-8").split():
                if not text.endswith("'s"):  # possessives are read at run time
                    yield name[1], name[2], int(name[3]), text
