"""Reading ``deck.txt`` and ``families.txt``: the cards, and the words that belong to each."""

import re
from functools import lru_cache
from typing import NamedTuple

from ..base.limits import MAX_CARD_CHARS
from ..base.spelling import fold, is_writable, tidy
from .folders import DataFile

DECK, FAMILIES = "deck.txt", "families.txt"

# A listed word may hold hyphens and apostrophes. Other punctuation is a slip.
_WORDS = r"[^\x00-\x08\x0b-\x1f!#$%()*+,/:;<=>?@\[\\\]^_{|}~、，：；＝]*"
_DECK_LINE = re.compile(f"({_WORDS})(?:=({_WORDS}))?(?::({_WORDS}))?")
_FAMILY_LINE = re.compile(
    rf"\s+(?:(derived|compounds|doubtful|unrelated)|part\s+([^\s:,]+))\s*:({_WORDS})"
)


class Card(NamedTuple):
    spellings: tuple[str, ...]
    """The card, and then its other spellings."""
    forms: tuple[str, ...] | None
    """All its other forms, or None if it takes the regular endings."""


class Branch(NamedTuple):
    """One line of a card's family."""

    kind: str
    part: str | None
    words: str


def cards_in(file: DataFile, language: str) -> dict[str, Card]:
    """The cards in order, by their folded spelling."""
    cards: dict[str, Card] = {}
    for number, line in file.lines():
        if not (match := _DECK_LINE.fullmatch(line)):
            raise file.error(number, "write 'CARD', 'CARD: forms' or 'CARD = spellings: forms'")
        card, spellings, forms = match.groups()
        key = _key(card, file, number, language)
        if key in cards:
            raise file.error(number, f"the card {tidy(card)!r} is there twice")
        listed = None if forms is None else tuple(forms.split())
        cards[key] = Card((tidy(card), *(spellings or "").split()), listed)
    return cards


read_cards = lru_cache(maxsize=64)(cards_in)  # the deck and the clue checks both need them


def families_in(file: DataFile, language: str) -> dict[str, list[Branch]]:
    """Each card's lines, by its folded spelling. Their words are split only when needed."""
    families: dict[str, list[Branch]] = {}
    family = None
    for number, line in file.lines():
        if not line[0].isspace() and re.fullmatch(_WORDS, line):
            key = _key(line, file, number, language)
            if key in families:
                raise file.error(number, f"the card {tidy(line)!r} is there twice")
            family = families[key] = []
        elif family is not None and (match := _FAMILY_LINE.fullmatch(line)):
            family.append(Branch(match[1] or "part", match[2], match[3]))
        else:
            raise file.error(number, "write a card, or under it a line like '  derived: word word'")
    return families


def _key(card: str, file: DataFile, number: int, language: str) -> str:
    if len(card) <= MAX_CARD_CHARS and is_writable(card) and (key := fold(card, language)):
        return key
    raise file.error(number, f"a card is plain text of 1 to {MAX_CARD_CHARS} characters")
