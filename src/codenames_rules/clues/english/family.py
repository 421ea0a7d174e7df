"""Words' ancestors. Two words are related when they have one in common."""

from typing import NamedTuple, TypeAlias

from .affixes import PARTICLES
from .lexicon import Lexicon, Link, Tie
from .unknown import guess_entry

Trail: TypeAlias = tuple[Link, ...]
"""The links from a word up to one of its ancestors."""
Family: TypeAlias = dict[str, Trail]
"""The best trail to each ancestor of a word, itself included."""

_SPARE_GUESSES = 3  # a guessed parent may be unknown too, and so on without end


def trace(starts: Family, lexicon: Lexicon) -> Family:
    """Follow the links up from some words, nearest ancestors first."""
    family = dict(starts)
    queue = list(starts)
    guesses_left = len(starts) + _SPARE_GUESSES
    for word in queue:
        entry = lexicon.get(word)
        if entry is None and guesses_left:
            entry = guess_entry(word, lexicon)
            guesses_left -= 1
        trail = family[word]
        for link in entry.links if entry else ():
            if _leads_on(link, trail):
                longer = (*trail, link)
                known = family.get(link.word)
                if known is None or (_is_loose(known) and not _is_loose(longer)):
                    family[link.word] = longer
                    queue.append(link.word)
    return family


def _leads_on(link: Link, trail: Trail) -> bool:
    if link.tie == Tie.HOMOGRAPH:
        return not trail  # "bore" is a form of "bear", but not the "bore" in "boredom"
    return link.tie != Tie.SOUND


def _is_loose(trail: Trail) -> bool:
    return has_tie(trail, Tie.LOOSE)


def has_tie(trail: Trail, *ties: Tie) -> bool:
    return any(link.tie in ties for link in trail)


class Kinship(NamedTuple):
    """An ancestor that a clue and a card share, and the way to it from each."""

    root: str
    from_clue: Trail
    from_card: Trail

    @property
    def is_sure(self) -> bool:
        """The weakest link decides, and two kinds of link count fully only at close range."""
        return not any(
            _is_loose(trail)
            # "Ground" is a form of "grind", but hardly of "grindstone".
            or (has_tie(trail, Tie.HOMOGRAPH) and has_tie(other, Tie.DERIVED, Tie.PART))
            # "Up" is a part of "setup", but does little to join it to "makeup".
            or (self.root in PARTICLES and has_tie(trail, Tie.PART) and has_tie(other, Tie.PART))
            for trail, other in ((self.from_clue, self.from_card), (self.from_card, self.from_clue))
        )

    @property
    def path(self) -> tuple[str, ...]:
        """The words that lie between the clue and the card, in that order."""
        up = [link.word for link in self.from_clue]
        down = [link.word for link in reversed(self.from_card)]
        return (*up[:-1], self.root, *down[1:])


def closest_kinship(clue: Family, card: Family) -> Kinship | None:
    """The surest tie between two families and, among equals, the shortest."""
    return min(
        (Kinship(root, clue[root], card[root]) for root in clue.keys() & card.keys()),
        key=lambda k: (not k.is_sure, len(k.from_clue) + len(k.from_card), k.root),
        default=None,
    )
