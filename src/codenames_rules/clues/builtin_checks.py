"""The built-in checks on the word of a clue: for English, or for any other language.

They are imported on first use. An import statement in each call would slow a move by a quarter.
"""

from collections.abc import Callable
from functools import lru_cache

from ..base.spelling import base_language
from .house_rules import HouseRules
from .rule import ClueContext
from .verdict import Finding


@lru_cache(maxsize=64)
def quick_check(language: str) -> Callable[[str, tuple[str, ...]], bool]:
    """A test of a word that passes only if no built-in check could find anything.

    That holds with the cards that it is given, and with any of them.
    """
    if base_language(language) != "en":
        return lambda word, cards: False
    from .english.checks import is_clear_of

    return is_clear_of


@lru_cache(maxsize=64)
def full_check(language: str) -> Callable[[ClueContext, HouseRules], list[Finding]]:
    if base_language(language) == "en":
        from .english.checks import findings
    else:
        from .other_languages import findings
    return findings
