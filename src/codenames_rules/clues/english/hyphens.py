"""Which hyphenated spellings are one word: x-ray and yo-yo are, and mother-in-law is three."""

from ..kinds import Kind
from .affixes import FREE_PREFIXES
from .lexicon import Lexicon, Tie

_PREFIXES = frozenset({*FREE_PREFIXES, "co", "de", "ex", "mid"})


def is_one_word(pieces: tuple[str, ...], lexicon: Lexicon) -> bool:
    """Whether some piece is no word of its own, or the whole is also written solid."""
    words = set(own_words(pieces, lexicon))
    if len(words) < 2:
        return True
    solid = lexicon.get("".join(pieces))
    if lexicon.get(" ".join(pieces)):
        return solid is not None or not words.issuperset(pieces)
    # A carpet is no car-pet.
    return solid is not None and not words.isdisjoint(solid.linked(Tie.PART, Tie.DERIVED))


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
