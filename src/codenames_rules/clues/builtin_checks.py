"""The built-in checks on the word of a clue: for English, or for any other language."""

from collections.abc import Callable
from functools import cache, lru_cache
from typing import NamedTuple

from ..base.spelling import base_language
from .house_rules import HouseRules
from .rule import ClueContext
from .verdict import Finding


class _English(NamedTuple):
    is_clear_of: Callable[[str, tuple[str, ...]], bool]
    findings: Callable[[ClueContext, HouseRules], list[Finding]]


@cache
def _english() -> _English:
    """Imported on first use. An import statement in each call would slow a move by a quarter."""
    from .english import checks

    return _English(checks.is_clear_of, checks.english_findings)


@lru_cache(maxsize=64)
def quick_check(language: str) -> Callable[[str, tuple[str, ...]], bool]:
    """A test of a word that passes only if no built-in check could find anything.

    That holds with the cards that it is given, and with any of them.
    """
    return _english().is_clear_of if base_language(language) == "en" else lambda word, cards: False


def word_findings(clue: ClueContext, house_rules: HouseRules) -> list[Finding]:
    if base_language(clue.language) == "en":
        return _english().findings(clue, house_rules)
    from .other_languages import findings  # on first use, like the data files that it reads

    return findings(clue, house_rules)
