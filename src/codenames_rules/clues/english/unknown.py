"""Making an entry for a spelling that the lexicon lacks, from its shape."""

import re
from collections.abc import Iterator

from ...base.spelling import without_marks
from ..word_kinds import Kind
from . import affixes
from .affixes import halves, strip_prefixes, strip_suffixes
from .lexicon import Entry, Lexicon, Link, Tie

_NUMBER = re.compile(r"(\d+(?:[.,:]\d+)*)('?s|st|nd|rd|th)?")
_INITIALS = re.compile(r"[a-z]{1,2}(?:[.&][a-z]{1,2})+")
_LETTERS = re.compile(r"[^\W\d]{3,}")
MAX_WORD_CHARS = 30
# Shorter words turn up inside others by chance.
_SAFE_LENGTH = 4
_BRAND_LETTERS = ("i", "x")  # iWatch


def guess_entry(word: str, lexicon: Lexicon) -> Entry:
    if number := _NUMBER.fullmatch(word):
        return Entry(Kind.WORD, (Link(Tie.FORM, number[1]),) if number[2] else ())
    if _INITIALS.fullmatch(word):
        return Entry(Kind.ABBREVIATION, ())
    if word.endswith("'s"):
        return Entry(lexicon.kinds(word[:-2]), (Link(Tie.FORM, word[:-2]),))
    if len(word) > MAX_WORD_CHARS:
        return Entry("", ())
    if kinds := lexicon.kinds(plain := without_marks(word)):  # naïve, but also the German Bär
        return Entry(kinds, (Link(Tie.LOOSE, plain),))
    if not word.isalpha():  # cat2, big.dog
        pieces = [piece for piece in _LETTERS.findall(word) if piece != word]
        return Entry("", tuple(Link(Tie.PART, piece) for piece in pieces))
    links = (*_inflections(word), *_stems(word, lexicon), *_parts(word, lexicon))
    return Entry(_kinds(word, lexicon), links)


def _kinds(word: str, lexicon: Lexicon) -> str:
    """An inflection of a known word is known, and so is a common word with a free affix."""
    is_plural = word.endswith("s") and len(word) > _SAFE_LENGTH
    if is_plural and (kinds := lexicon.kinds(word[:-1])):
        return kinds
    stems = [link.word for link in _inflections(word) if link.tie == Tie.FORM]
    if any(len(stem) >= _SAFE_LENGTH and Kind.WORD in lexicon.kinds(stem) for stem in stems):
        return Kind.WORD
    is_coined = any(_is_safe(stem, lexicon) for s in (word, *stems) for stem in _coined_on(s))
    return Kind.WORD if is_coined else ""


def _coined_on(word: str) -> Iterator[str]:
    yield from (stem for stem, _ in strip_prefixes(word, affixes.FREE_PREFIXES))
    for stem, suffix in strip_suffixes(word, affixes.LIVE_SUFFIXES):
        if suffix.text in affixes.FREE_SUFFIXES:
            yield stem


def _inflections(word: str) -> Iterator[Link]:
    """Even of unknown stems, so that a card from outside the lexicon bars its own forms."""
    for stem, suffix in strip_suffixes(word, affixes.INFLECTIONS):
        if len(stem) > 2:
            sure = suffix.text == "s" or (len(stem) >= _SAFE_LENGTH and suffix.joins != "a")
            yield Link(Tie.FORM if sure else Tie.LOOSE, stem)


def _stems(word: str, lexicon: Lexicon) -> Iterator[Link]:
    for stem, _ in (
        *strip_suffixes(word, affixes.LIVE_SUFFIXES),
        *strip_prefixes(word, affixes.FREE_PREFIXES),
    ):
        if _is_safe(stem, lexicon):
            yield Link(Tie.DERIVED, stem)
        elif len(stem) >= _SAFE_LENGTH or Kind.COMMON in lexicon.kinds(stem):
            yield Link(Tie.LOOSE, stem)
    for stem, _ in (
        *strip_suffixes(word, affixes.LEARNED_SUFFIXES),
        *strip_prefixes(word, (*affixes.LEARNED_PREFIXES, *_BRAND_LETTERS)),
    ):
        if _is_safe(stem, lexicon):
            yield Link(Tie.LOOSE, stem)


def _parts(word: str, lexicon: Lexicon) -> Iterator[Link]:
    for suffix in affixes.WORD_SUFFIXES:
        if word.endswith(suffix) and _is_safe(word.removesuffix(suffix), lexicon):
            yield Link(Tie.LOOSE, suffix)
    for first, last in halves(word):
        common = [half for half in (first, last) if Kind.COMMON in lexicon.kinds(half)]
        if lexicon.get(f"{first} {last}") or (len(common) == 2 and len(word) > 6):
            yield from (Link(Tie.PART, first), Link(Tie.PART, last))
        else:
            yield from (Link(Tie.LOOSE, h) for h in common if len(common) == 2 or len(h) > 4)


def _is_safe(stem: str, lexicon: Lexicon) -> bool:
    return len(stem) >= _SAFE_LENGTH and Kind.COMMON in lexicon.kinds(stem)
