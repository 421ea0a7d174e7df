"""The base for a language of your own."""

from abc import abstractmethod
from collections.abc import Callable, Iterator
from functools import lru_cache
from typing import ClassVar

from ..base.limits import MAX_CARD_CHARS
from ..base.spelling import base_language, check_language, fold, split_words, squash, tidy
from ..errors import expect_choice
from .house_rules import HouseRules
from .rule import ClueContext, ClueRule
from .verdict import Finding, Status, invalid


class Language(ClueRule):
    """What you know of one language's word forms: an ``id``, a ``tag`` and a ``compare``.

    Put one in ``HouseRules(extra=...)``. On boards in its language it replaces the built-in
    checks for forms and parts, and on other boards it does nothing.
    """

    __slots__ = ()

    tag: str
    """The language's tag, such as ``"de"``. Write it as a class attribute or a field."""
    compares_as_typed: ClassVar[bool] = False
    """Set it to give ``compare`` the words with their own capitals and ß, not case-folded."""
    falls_back_on_spelling: ClassVar[bool] = False
    """Set it to run the built-in spelling checks on each card that ``compare`` finds valid."""

    @abstractmethod
    def compare(self, word: str, card_word: str) -> Status:
        """Judge one word of a clue beside one word of a card.

        :param word: A word of the clue: composed, and case-folded unless ``compares_as_typed``.
        :param card_word: A word of the card, in the same form.
        :returns: ``"invalid"`` if they are surely related, ``"doubtful"`` if they may be, and
            ``"valid"`` if not.
        """

    def speaks(self, language: str) -> bool:
        """Whether this judges boards with that tag. Regions are ignored: de speaks de-AT.

        :param language: A board's language tag.
        :returns: ``True`` if it names the same language as ``tag``.
        :raises SetupError: ``bad_language`` if ``tag`` is no language tag.
        """
        return base_language(check_language(self.tag)) == base_language(language)

    def check(self, clue: ClueContext) -> Iterator[Finding]:
        """Compare each word of the clue with each word of each card.

        :param clue: The clue and the uncovered cards.
        :returns: At most one finding for each card: ``related_word`` or ``look_alike``.
        :raises SetupError: ``bad_choice`` if ``compare`` returns no status.
        """
        from .lookalikes import looks_related

        return compare_cards(self, clue, looks_related)


def compare_cards(
    rule: Language, clue: ClueContext, by_spelling: Callable[[str, str, str], bool]
) -> Iterator[Finding]:
    """A language's findings. ``by_spelling`` is the check that it may fall back on."""
    from .listed_cards import spells  # on first use, like the files that it reads
    from .lookalikes import look_alike_finding, typed_alike

    if not rule.speaks(clue.language):
        return
    resembles = by_spelling if rule.falls_back_on_spelling else typed_alike
    spelling, language = squash(fold(clue.word, clue.language)), base_language(clue.language)
    for card in clue.cards:
        text = card[:MAX_CARD_CHARS]
        if squash(fold(text, language)) == spelling or spells(clue.word, text, language):
            continue  # the built-in check reports the very same word
        statuses = _compare_words(rule, clue, text)
        if "invalid" in statuses:
            yield invalid(
                "related_word",
                "{word!r} is a form or a part of {card}; give an unrelated word",
                word=clue.word,
                card=card,
            )
        elif "doubtful" in statuses or resembles(clue.word, text, clue.language):
            yield look_alike_finding(clue.word, card)


def _compare_words(rule: Language, clue: ClueContext, card: str) -> list[Status]:
    words, card_words = (
        words_as_typed(text) if rule.compares_as_typed else split_words(fold(text, clue.language))
        for text in (clue.word, card)
    )
    statuses = [rule.compare(word, card_word) for word in words for card_word in card_words]
    for status in statuses:
        expect_choice(status, ("valid", "doubtful", "invalid"), "the result of compare")
    return statuses


@lru_cache(maxsize=1024)
def words_as_typed(text: str) -> tuple[str, ...]:
    return split_words(tidy(text).replace("’", "'"))


def has_language_rule(clue: ClueContext, house_rules: HouseRules) -> bool:
    """Whether one of the extra rules judges forms and parts, in place of the built-in checks."""
    return any(
        isinstance(rule, Language) and rule.speaks(clue.language) for rule in house_rules.extra
    )
