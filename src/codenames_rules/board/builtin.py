"""The decks of the languages' folders, and the names by which saves know them.

A seed picks words by their place, so the cards of a released deck never change. An application's
deck may change or go missing, so its name holds a digest of its words, as in ``eo/1#0a1b2c3d4e5f``.
"""

import re
import sys
from collections.abc import Mapping
from functools import lru_cache
from hashlib import blake2s
from typing import Final

from ..base.limits import MAX_NAME_CHARS
from ..base.spelling import base_language
from ..errors import expect_choice
from ..languages.folders import files_of, languages_with
from .deck import Deck

DEFAULT_DECK: Final = "en/1"


def builtin_deck(id: str = DEFAULT_DECK) -> Deck:
    """Get the deck of a :doc:`language <languages>`. Games use the English one by default.

    :param id: A tag such as ``"de"`` or ``"pt-BR"``. ``"de"`` is the same as ``"de/1"``. The words
        of a deck that ships with the library never change.
    :returns: The deck.
    :raises SetupError: ``bad_choice`` for an unknown id; ``bad_language_file``.
    """
    if not (isinstance(id, str) and id == DEFAULT_DECK):
        ids = builtin_ids()
        if isinstance(id, str) and (first := f"{base_language(id[:MAX_NAME_CHARS])}/1") in ids:
            id = first
        expect_choice(id, ids, "id")
    return [*_decks(id.removesuffix("/1")).values()][-1]


def builtin_ids() -> tuple[str, ...]:
    return tuple(f"{language}/1" for language in languages_with("deck.txt"))


def builtin_id(deck: object) -> str | None:
    """The name of the deck, if it is that of a language's folder."""
    if isinstance(deck, Deck):
        for id, known in _decks(deck.language).items():
            if deck is known or deck == known:
                return id
    return None


def saved_deck(id: str) -> Deck | None:
    """The very deck that had this name, if it is still there."""
    return _decks(id.partition("/")[0]).get(id)


def is_deck_id(id: str) -> bool:
    return bool(re.fullmatch("[a-z]{2,3}/1(#[0-9a-f]{12})?", id))


def _decks(language: str) -> Mapping[str, Deck]:
    """A language's decks by name. The last outranks the others."""
    return _read_decks(language, *sys.path)


@lru_cache(maxsize=64)
def _read_decks(language: str, *search_path: str) -> Mapping[str, Deck]:
    from ..languages.cards import DECK, read_cards

    decks = {}
    for file in files_of(language, DECK):
        deck = Deck([card.spellings[0] for card in read_cards(file, language).values()], language)
        digest = blake2s("\n".join(deck).encode(), digest_size=6).hexdigest()
        decks[f"{language}/1" if file.is_built_in else f"{language}/1#{digest}"] = deck
    return decks
