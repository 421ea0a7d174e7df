"""Words' ancestors. Two words are related when they have one in common."""

from collections.abc import Mapping
from typing import TypeAlias

from .lexicon import Entry, Lexicon, Link, Tie
from .unknown import guess_entry

Trail: TypeAlias = tuple[Link, ...]
"""The links from a word up to one of its ancestors."""
Family: TypeAlias = dict[str, Trail]
"""The best trail to each ancestor of a word, itself included."""

_SPARE_GUESSES = 3  # a guessed parent may be unknown too, and so on without end


def trace(starts: Family, lexicon: Lexicon, at_hand: Mapping[str, Entry] = {}) -> Family:
    """Follow the links up from some words, nearest ancestors first.

    ``at_hand`` has the entries of those that the caller has looked up already.
    """
    family = dict(starts)
    queue = list(starts)
    guesses_left = len(starts) - len(at_hand) + _SPARE_GUESSES
    for word in queue:
        entry = at_hand.get(word) or lexicon.get(word)
        if entry is None and guesses_left:
            entry = guess_entry(word, lexicon)
            guesses_left -= 1
        trail = family[word]
        for link in entry.links if entry else ():
            # "bore" is a form of "bear", but not the "bore" in "boredom".
            if link.tie == Tie.SOUND or (link.tie == Tie.HOMOGRAPH and trail):
                continue
            if link.tie != Tie.FORM and has_tie(trail, Tie.CLIPPING):
                link = Link(Tie.LOOSE, link.word)  # "bike" is "bicycle", but has lost its "cycle"
            known, longer = family.get(link.word), (*trail, link)
            if known is None or (has_tie(known, Tie.LOOSE) and not has_tie(longer, Tie.LOOSE)):
                family[link.word] = longer
                queue.append(link.word)
    return family


def has_tie(trail: Trail, *ties: Tie) -> bool:
    return any(link.tie in ties for link in trail)
