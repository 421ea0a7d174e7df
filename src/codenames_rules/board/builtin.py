"""The decks of other languages than English, one data file each.

A line is a card, a colon and the card's other forms, such as ``MAUS: Mäuse Mäusen``. A seed picks
words by their place, so the cards of a released file never change. Their forms may be corrected.
"""

from collections.abc import Mapping
from functools import cache

from ..languages import languages_with, read_text


def deck_languages() -> tuple[str, ...]:
    return languages_with("deck.txt")


@cache
def cards_with_forms(language: str) -> Mapping[str, tuple[str, ...]]:
    """Each card of one of the ``deck_languages``, in order, with its other forms."""
    lines = read_text(language, "deck.txt").splitlines()
    entries = (line.partition(":") for line in lines if line and not line.startswith("#"))
    return {card: tuple(forms.split()) for card, _, forms in entries}
