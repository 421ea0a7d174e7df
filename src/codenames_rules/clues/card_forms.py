"""The forms that the built-in decks list for their cards, whichever deck a card came from."""

from collections.abc import Mapping
from functools import lru_cache

from ..base.spelling import fold, loose_forms, split_words, squash
from ..board.builtin import cards_with_forms, deck_languages
from .grammar import grammar_of
from .repeats import fold_start


def listed_forms(card: str, language: str) -> Mapping[str, str]:
    """A built-in card and its forms, by their folded spelling. Nothing for any other card."""
    return _forms_by_card(language).get(squash(fold_start(card, language)), {})


def holds_listed_form(clue: str, card: str, language: str) -> bool:
    """Whether the clue, or a word of it, is among the card's ``listed_forms``."""
    forms = listed_forms(card, language)
    found = [forms[spelling] for spelling in spellings_in(clue, language) if spelling in forms]
    # Folding makes ss of ß, but nobody types Buße for Busse.
    return any("ß" in form or "ß" not in clue or form in clue for form in found)


@lru_cache(maxsize=64)
def spellings_in(clue: str, language: str) -> frozenset[str]:
    """The clue as a whole, and each of its content words."""
    folded = fold(clue, language)
    words = map(grammar_of(language).content, split_words(folded))
    return frozenset({squash(folded), *words}) - {""}


@lru_cache(maxsize=64)
def all_listed_forms(language: str) -> frozenset[str]:
    return frozenset().union(*_forms_by_card(language).values())


@lru_cache(maxsize=64)
def _forms_by_card(language: str) -> Mapping[str, Mapping[str, str]]:
    if language not in deck_languages():
        return {}
    as_written = {}
    without_accents: dict[str, Mapping[str, str]] = {}
    for card, others in cards_with_forms(language).items():
        forms = {squash(fold(form, language)): form for form in (card, *others)}
        as_written[squash(fold(card, language))] = forms
        # Another deck may write RATON. It is listed only if it is no other word.
        without_accents |= dict.fromkeys(loose_forms(card, language) & forms.keys(), forms)
    return without_accents | as_written
