"""How two words are related, and whether that is sure enough to refuse a clue."""

from typing import NamedTuple

from ..word_kinds import Kind
from .affixes import PARTICLES, WORD_PREFIXES
from .family import Trail, has_tie
from .lexicon import SAME_WORD, Tie
from .reading import Reading

MAX_DERIVATIONS = 3  # unbreakable and breaker


class Kinship(NamedTuple):
    """An ancestor that a clue and a card share, and the way to it from each."""

    root: str
    from_clue: Trail
    from_card: Trail
    is_sure: bool

    @property
    def path(self) -> tuple[str, ...]:
        """The words that lie between the clue and the card, in that order."""
        up = [link.word for link in self.from_clue]
        down = [link.word for link in reversed(self.from_card)]
        return (*up[:-1], self.root, *down[1:])


def closest_kinship(clue: Reading, card: Reading) -> Kinship | None:
    """The surest tie between two families and, among equals, the shortest."""
    kinships = (
        Kinship(root, clue.family[root], card.family[root], _is_sure(root, clue, card))
        for root in clue.family.keys() & card.family.keys()
        if not _is_distant(root, clue, card)
    )
    return min(
        kinships,
        key=lambda k: (not k.is_sure, len(k.from_clue) + len(k.from_card), k.root),
        default=None,
    )


def _is_form(trail: Trail) -> bool:
    """Whether the word is the root itself, or an inflection, a clipping or a spelling of it."""
    return all(link.tie in SAME_WORD for link in trail)


def _is_distant(root: str, clue: Reading, card: Reading) -> bool:
    """Whether two words that are both built on the root are too far apart even for a doubt."""
    from_clue, from_card = clue.family[root], card.family[root]
    if _is_form(from_clue) or _is_form(from_card):
        return False
    if root in WORD_PREFIXES or (_has_prefix(clue, root) and _has_prefix(card, root)):
        return True  # undergo and UNDERDOG
    if _one_ends_the_other(clue, card):
        return False
    steps = [link.tie for link in from_clue + from_card if link.tie not in SAME_WORD]
    if Tie.LOOSE in steps:
        return not _shows_loose_root(root, clue, card)
    return Tie.HOMOGRAPH in steps and len(steps) > 2


def _shows_loose_root(root: str, clue: Reading, card: Reading) -> bool:
    """Whether players would see it in both words. The weaker the tie, the plainer it must be."""
    from_clue, from_card = clue.family[root], card.family[root]
    stem = root[: max(4, len(root) - 3)].rstrip("ey")  # what outlasts an ending: circ-le, circ-ular
    spellings = ("".join(clue.words), "".join(card.words))
    both_start = all(text.startswith(stem) for text in spellings)
    if Kind.NAME in card.kinds:  # icy is near ICELAND, but not plywood HOLLYWOOD
        return both_start and not has_tie(from_clue + from_card, Tie.PART)
    if has_tie(from_clue, Tie.LOOSE) and has_tie(from_card, Tie.LOOSE):
        return both_start  # not mistake and UNDERTAKER, nor apelike and WARLIKE
    if root == "man":  # which is all but a suffix: woman and SNOWMAN
        return both_start
    return all(stem in text for text in spellings)  # bonfire and FIREFLY


def _has_prefix(reading: Reading, root: str) -> bool:
    return root in PARTICLES and not "".join(reading.words).removesuffix("s").endswith(root)


def _one_ends_the_other(clue: Reading, card: Reading) -> bool:
    """True of "holder" and HOUSEHOLDER, though the lexicon cuts that after "household"."""
    short, long = sorted(("".join(clue.words), "".join(card.words)), key=len)
    return long.endswith(short)


def _is_sure(root: str, clue: Reading, card: Reading) -> bool:
    """Each link may be right and the chain still wrong, as a meaning drifts at every step."""
    from_clue, from_card = clue.family[root], card.family[root]
    links = from_clue + from_card
    if has_tie(links, Tie.LOOSE):
        return False
    if has_tie(links, Tie.HOMOGRAPH):
        return len(links) == 1  # "rose" is a form of "rise", but hardly of "rising"
    if not has_tie(links, Tie.PART):
        return _derivations(links) <= MAX_DERIVATIONS
    if not (_shows_root(clue, root) and _shows_root(card, root)):
        return False
    if _is_form(from_clue) or _is_form(from_card):
        return _derivations(links) <= 1
    if root in PARTICLES:
        return False  # "up" is a part of "setup", but does little to join it to "makeup"
    if _derivations(links) == 0 or _one_ends_the_other(clue, card):
        return True
    return _is_derived_from_part(root, clue, card)


def _derivations(links: Trail) -> int:
    return sum(link.tie == Tie.DERIVED for link in links)


def _shows_root(reading: Reading, root: str) -> bool:
    """Whether a compound still spells the root: "airborne" holds no bear."""
    return all(
        link.tie != Tie.PART or _spells(link.word, root)
        for link in reading.family[root]
        if link.word not in reading.words  # a word of a phrase, which may be irregular
    )


def _spells(word: str, root: str) -> bool:
    return root.rstrip("ey") in word


def _is_derived_from_part(root: str, clue: Reading, card: Reading) -> bool:
    """True of "unhorsed" beside HORSESHOE, but not of "death" beside DEADLINE.

    The words of a name have lost their meaning, so NEW YORK is only doubtful beside "renew".
    """
    from_clue, from_card = clue.family[root], card.family[root]
    return (
        not has_tie(from_clue, Tie.PART)
        and (_derivations(from_clue), _derivations(from_card)) == (1, 0)
        and _spells("".join(clue.words), root)
        and Kind.NAME not in card.kinds
    )
