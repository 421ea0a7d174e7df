"""Judging a clue: its form, then its word, then any extra rules."""

from collections.abc import Iterable
from typing import Literal

from attrs import evolve

from ..base.limits import MAX_CELLS
from ..base.spelling import check_language, tidy, to_texts
from ..errors import expect, expect_between
from .builtin_checks import full_check
from .house_rules import DEFAULT_HOUSE_RULES, HouseRules
from .number import Unlimited, to_number
from .rule import ClueContext
from .verdict import VALID, Verdict, to_findings
from .well_formed import number_finding, text_finding


def check_clue(
    word: str,
    cards: Iterable[str] = (),
    *,
    number: int | Unlimited | Literal["unlimited"] | None = None,
    house_rules: HouseRules = DEFAULT_HOUSE_RULES,
    language: str = "en",
    earlier_clues: Iterable[str] = (),
    agents_left: int | None = None,
) -> Verdict:
    """Judge a clue against the text of the uncovered ``cards``, without a game.

    >>> cr.check_clue("mice", ["MOUSE", "TREE"]).findings[0].code
    'word_form'

    :param word: The clue as it was typed.
    :param cards: The text of each uncovered card.
    :param number: The clue's number, or ``None`` to judge the word alone.
    :param house_rules: Which clues are allowed.
    :param language: The cards' language tag.
    :param earlier_clues: The words of the clues so far, for rules such as :class:`NoRepeatedClue`.
    :param agents_left: How many agents the giver has left, for ``high_numbers=False``.
    :returns: The verdict. A bad word or number gives an invalid verdict, never an error.
    :raises SetupError: ``wrong_type``, ``out_of_range``, ``too_many_words`` or ``bad_language`` for
        an argument other than the word and the number; ``missing_extra`` from
        :class:`WordForms`.
    """
    expect(house_rules, HouseRules, "house_rules", "a HouseRules")
    clue = ClueContext(
        word,
        None if number is None else to_number(number),
        to_texts(cards, "cards"),
        check_language(language),
        to_texts(earlier_clues, "earlier_clues"),
        None if agents_left is None else expect_between(agents_left, 0, MAX_CELLS, "agents_left"),
    )
    return judge(clue, house_rules, MAX_CELLS)


def judge(clue: ClueContext, house_rules: HouseRules, cells: int) -> Verdict:
    """The whole verdict on a clue, for a board of so many cells."""
    number, left = clue.number, clue.agents_left
    bad_number = None if number is None else number_finding(number, cells, house_rules, left)
    if findings := list(filter(None, (text_finding(clue.word), bad_number))):
        return Verdict(findings)
    word = tidy(clue.word)
    return judge_word(clue if word == clue.word else evolve(clue, word=word), house_rules)


def judge_word(clue: ClueContext, house_rules: HouseRules) -> Verdict:
    """The verdict on a clue that is known to be well formed."""
    findings = full_check(clue.language)(clue, house_rules)
    for rule in house_rules.extra:
        findings += to_findings(rule.check(clue), f"what {rule.id} found")
    return Verdict(findings) if findings else VALID
