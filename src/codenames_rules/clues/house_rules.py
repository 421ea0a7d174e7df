"""What each group of players decides for itself."""

import re
from collections.abc import Iterable
from typing import Literal

from attrs import field, fields, frozen

from ..base.extension import check_extension
from ..base.growth import Growable, added_field
from ..base.limits import MAX_CLUE_CHARS, MAX_HOUSE_RULES_CHARS
from ..base.spelling import is_writable, tidy, to_texts
from ..errors import SetupError, expect, expect_between, expect_choice
from .rule import ClueRule

_ESCAPE = re.compile(r"\\(?:x..|u.{4}|U.{8}|.)")


def to_word_list(words: Iterable[str]) -> tuple[str, ...]:
    """A list of words, tidied and sorted so that equal lists are equal values."""
    texts = to_texts(words, "a word list")
    _check_size(sum(map(len, texts)))
    for text in texts:
        if not is_writable(text):
            raise SetupError("bad_text", "{text!r} holds a control character", text=text)
    return tuple(sorted(set(map(tidy, texts)) - {""}))


def _to_rules(rules: Iterable[ClueRule]) -> tuple[ClueRule, ...]:
    expect(rules, (tuple, list), "extra", "a tuple of clue rules")
    for rule in rules:
        expect(rule, ClueRule, "each of extra", "a ClueRule value")
        check_extension(rule)
    return tuple(rules)


def _to_max_words(count: int) -> int:
    return expect_between(count, 1, MAX_CLUE_CHARS, "max_words")


def _size(value: object) -> int:
    """The length of a repr, with an escape as one character: what is escaped varies by Python."""
    return len(_ESCAPE.sub("?", ascii(value)))


def _check_size(characters: int) -> None:
    if characters > MAX_HOUSE_RULES_CHARS:
        raise SetupError(
            "house_rules_too_large",
            "the words and extra rules of a table may take at most {limit} characters",
            limit=MAX_HOUSE_RULES_CHARS,
        )


@frozen(kw_only=True)
class HouseRules(Growable):
    """Which clues a group allows, and what happens to the others.

    Each attribute below is a keyword argument.

    >>> cr.check_clue("lunar squid", house_rules=cr.HouseRules(max_words=2)).status
    'valid'

    :raises SetupError: ``wrong_type``, ``bad_choice`` or ``out_of_range`` for a bad option;
        ``bad_text`` for a control character in a word; ``missing_id`` or ``not_frozen`` for a
        rule that cannot be saved; ``house_rules_too_large`` past 100,000 characters in all.
    """

    proper_nouns: bool = True
    """Allow one-word names, such as *Paris*."""
    abbreviations: bool = False
    """Allow abbreviations and acronyms, such as *CIA*."""
    multiword_names: bool = False
    """Allow real names and titles of several words, such as *New York*."""
    open_compounds: bool = False
    """Allow real compounds with a space or hyphen, such as *pack rat*."""
    sound_alikes: bool = False
    """Allow a clue that sounds like an uncovered word, such as *knight* beside NIGHT."""
    zero_clues: bool = True
    """Allow the number 0."""
    unlimited_clues: bool = True
    """Allow the number :data:`UNLIMITED`."""
    enforcement: Literal["refuse", "penalize", "off"] = "refuse"
    """What ``play`` does with an invalid clue: raise, apply the penalty, or let it stand."""
    disputes: bool = True
    """Offer :class:`Propose` and :class:`Challenge`."""
    known_words: tuple[str, ...] = field(default=(), converter=to_word_list)
    """Words and compounds to count as real and plain. To allow one abbreviation, list it here."""
    known_names: tuple[str, ...] = field(default=(), converter=to_word_list)
    """Names to count as real."""
    extra: tuple[ClueRule, ...] = field(default=(), converter=_to_rules)
    """Further rules, which apply beside the built-in ones."""
    max_words: int = added_field(1, converter=_to_max_words)
    """Allow any phrase of up to this many words, real or invented."""
    high_numbers: bool = added_field(True)
    """Allow a number above the agents that the clue's giver has left."""

    def __attrs_post_init__(self) -> None:
        for option in fields(HouseRules):
            if option.type is bool:
                expect(getattr(self, option.name), bool, option.name, "True or False")
        expect_choice(self.enforcement, ("refuse", "penalize", "off"), "enforcement")
        _check_size(_size((self.known_words, self.known_names, self.extra)))


DEFAULT_HOUSE_RULES = HouseRules()
