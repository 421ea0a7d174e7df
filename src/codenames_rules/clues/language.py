"""The base for a language of your own."""

from abc import abstractmethod
from collections.abc import Iterator

from ..errors import expect_choice
from ..limits import MAX_CARD_CHARS
from ..spelling import base_language, check_language, fold, split_words, squash
from .house_rules import HouseRules
from .rule import ClueContext, ClueRule
from .verdict import Finding, Status, doubtful, invalid


class Language(ClueRule):
    """What you know of one language's word forms: an ``id``, a ``tag`` and a ``compare``.

    Put one in ``HouseRules(extra=...)``. On boards in its language it replaces the built-in
    checks for forms and parts, and on other boards it does nothing.
    """

    __slots__ = ()

    tag: str
    """The language's tag, such as ``"de"``. Write it as a class attribute or a field."""

    @abstractmethod
    def compare(self, word: str, card_word: str) -> Status:
        """Judge one word of a clue beside one word of a card. Both are case-folded and composed.

        Return ``"invalid"`` if they are surely related, ``"doubtful"`` if they may be, and
        ``"valid"`` if not.
        """

    def speaks(self, language: str) -> bool:
        """Whether this judges boards with that tag. Regions are ignored: de speaks de-AT."""
        return base_language(check_language(self.tag)) == base_language(language)

    def check(self, clue: ClueContext) -> Iterator[Finding]:
        """Compare each word of the clue with each word of each card, and report the cards."""
        if not self.speaks(clue.language):
            return
        folded = fold(clue.word, clue.language)
        for card in clue.cards:
            folded_card = fold(card[:MAX_CARD_CHARS], clue.language)
            if squash(folded_card) == squash(folded):
                continue  # the built-in check reports the very same word
            statuses = [
                self.compare(word, card_word)
                for word in split_words(folded)
                for card_word in split_words(folded_card)
            ]
            for status in statuses:
                expect_choice(status, ("valid", "doubtful", "invalid"), "the result of compare")
            if "invalid" in statuses:
                yield invalid(
                    "related_word",
                    "{word!r} is a form or a part of {card}; give an unrelated word",
                    word=clue.word,
                    card=card,
                )
            elif "doubtful" in statuses:
                yield may_be_related(clue.word, card)


def has_plug_in(clue: ClueContext, house_rules: HouseRules) -> bool:
    """Whether a language of the table's own judges forms and parts, with the extra rules."""
    return any(
        isinstance(rule, Language) and rule.speaks(clue.language) for rule in house_rules.extra
    )


def may_be_related(word: str, card: str) -> Finding:
    return doubtful(
        "look_alike", "{word!r} may be a form or a part of {card}", word=word, card=card
    )
