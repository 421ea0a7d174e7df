"""Which hyphenated spellings are one word: x-ray and yo-yo are, and mother-in-law is three."""

import re

from ...base.spelling import split_words
from ..word_kinds import Kind
from .affixes import FREE_PREFIXES
from .lexicon import Lexicon, Tie

_HYPHENATED = re.compile(r"\w[\w']*(?:-[\w']+)+")
_PREFIXES = frozenset({*FREE_PREFIXES, "co", "de", "ex", "mid"}) - {"out", "up"}


def join_hyphenated(folded: str, lexicon: Lexicon) -> str:
    """The text without the hyphens that are only the spelling of one word."""

    def join(match: re.Match[str]) -> str:
        is_one = _is_one_word(split_words(match[0]), lexicon)
        return match[0].replace("-", "") if is_one else match[0]

    return _HYPHENATED.sub(join, folded)


def _is_one_word(pieces: tuple[str, ...], lexicon: Lexicon) -> bool:
    """Whether some piece is no word of its own, or the whole is also written solid."""
    if len(set(own_words(pieces, lexicon))) < 2:
        return True
    bases = lexicon.linked(pieces[-1], Tie.FORM)  # flip-flops is one word if flip-flop is
    return any(_is_known_as_one((*pieces[:-1], last), lexicon) for last in (pieces[-1], *bases))


def _is_known_as_one(pieces: tuple[str, ...], lexicon: Lexicon) -> bool:
    solid = "".join(pieces)
    words = set(own_words(pieces, lexicon))
    if kinds := lexicon.kinds(" ".join(pieces)):
        is_jingle = Kind.WORD in kinds and _echo(pieces)
        return is_jingle or bool(lexicon.kinds(solid)) or not words.issuperset(pieces)
    if _echo(pieces):
        return bool(lexicon.kinds(solid))
    # The solid word must be built on these pieces: a carpet is no car-pet.
    return not words.isdisjoint(lexicon.linked(solid, Tie.PART, Tie.DERIVED, Tie.LOOSE))


def _echo(pieces: tuple[str, ...]) -> bool:
    """Whether the pieces differ only in their first sound or their vowels: hurly-burly, zig-zag."""
    return any(
        len({re.sub(differing, "", piece) for piece in pieces}) == 1
        for differing in ("^[^aeiou]+", "[aeiou]")
    )


def own_words(pieces: tuple[str, ...], lexicon: Lexicon) -> list[str]:
    """The pieces that are words by themselves: not a letter, a number, a prefix or sci-fi's fi."""
    if has_prefix(pieces):
        pieces = pieces[1:]
    return [piece for piece in pieces if _stands_alone(piece, lexicon)]


def has_prefix(pieces: tuple[str, ...]) -> bool:
    return pieces[0] in _PREFIXES


def _stands_alone(piece: str, lexicon: Lexicon) -> bool:
    kinds = lexicon.kinds(piece)
    if len(piece) > 2:
        return bool(kinds)
    return len(piece) == 2 and Kind.COMMON in kinds
