"""The decks of other languages than English, one data file each.

A line is a card, a colon and the card's other forms, such as ``MAUS: Mäuse Mäusen``. A seed picks
words by their place, so the cards of a released file never change. Their forms may be corrected.
"""

from collections.abc import Mapping
from functools import cache
from typing import Final

from ..base.limits import MAX_NAME_CHARS
from ..base.spelling import base_language
from ..errors import expect_choice
from ..languages import languages_with, read_text
from .deck import Deck

DEFAULT_DECK: Final = "en/1"


def deck_languages() -> tuple[str, ...]:
    return languages_with("deck.txt")


@cache
def cards_with_forms(language: str) -> Mapping[str, tuple[str, ...]]:
    """Each card of one of the ``deck_languages``, in order, with its other forms."""
    lines = read_text(language, "deck.txt").splitlines()
    entries = (line.partition(":") for line in lines if line and not line.startswith("#"))
    return {card: tuple(forms.split()) for card, _, forms in entries}


def builtin_deck(id: str = DEFAULT_DECK) -> Deck:
    """Get a deck that ships with the library. Games use the English one by default.

    :param id: ``"en"``, ``"de"``, ``"es"``, ``"fr"``, ``"it"``, ``"pt"``, ``"nl"``, ``"pl"``,
        ``"cs"`` or ``"ru"``, or a tag such as ``"pt-BR"``. ``"de"`` is the same as ``"de/1"``,
        whose words never change.
    :returns: The deck.
    :raises SetupError: ``bad_choice`` for an unknown id.
    """
    if not (isinstance(id, str) and id == DEFAULT_DECK):
        ids = builtin_ids()
        if isinstance(id, str) and (first := f"{base_language(id[:MAX_NAME_CHARS])}/1") in ids:
            id = first
        expect_choice(id, ids, "id")
    return _read_deck(id)


def builtin_ids() -> tuple[str, ...]:
    return (DEFAULT_DECK, *(f"{language}/1" for language in deck_languages()))


def builtin_id(deck: object) -> str | None:
    """The id of the deck, if it is a built-in one."""
    if not isinstance(deck, Deck):
        return None
    id = f"{deck.language}/1"
    return id if (id == DEFAULT_DECK or id in builtin_ids()) and deck == _read_deck(id) else None


@cache
def _read_deck(id: str) -> Deck:
    if id == DEFAULT_DECK:
        from .english_words import WORDS

        return Deck(WORDS)
    language = id.removesuffix("/1")
    return Deck(tuple(cards_with_forms(language)), language)
