"""Each folder of programs was written against one release. Never edit them."""

import pytest

import codenames_rules as cr
from codenames_rules.testing import check_variant
from tests.released.programs_1_0.assassin_last import AssassinLast
from tests.released.programs_1_0.countdown import Countdown
from tests.released.programs_1_0.max_letters import MaxLetters
from tests.released.programs_1_0.peek import Peeking
from tests.released.programs_1_0.same_initial import SameInitial
from tests.released.programs_1_0.snowball_language import Snowball
from tests.released.programs_1_0.three_teams import THREE_TEAMS
from tests.released.programs_1_0.twist import Twist
from tests.released.programs_1_1.fresh_words import FreshWords
from tests.released.programs_1_1.traitor import Traitor
from tests.released.programs_1_2.chess_clock import ChessClock
from tests.released.programs_1_2.consensus import Consensus


@pytest.mark.parametrize(
    "variant",
    [
        *(AssassinLast(), Countdown(), Peeking(), Twist(), THREE_TEAMS),
        *(FreshWords(), Traitor(), ChessClock(), Consensus()),
    ],
    ids=lambda v: v.id,
)
def test_a_variant_is_still_sound(variant):
    check_variant(variant, games=3)


@pytest.mark.parametrize(
    ("word", "codes"),
    [
        ("Katzen", ["related_word"]),
        ("Katzenklo", ["look_alike"]),
        ("Katze", ["same_word"]),
        ("Donaudampfer", ["too_many_letters"]),
        ("Hund", []),
    ],
)
def test_the_clue_rules_find_what_they_found(word, codes):
    rules = cr.HouseRules(extra=(MaxLetters(9), Snowball("de", "german")))
    verdict = cr.check_clue(word, ["KATZE"], house_rules=rules, language="de")
    assert [finding.code for finding in verdict.findings] == codes


def test_a_rule_can_still_doubt_a_clue_and_name_a_card():
    rules = cr.HouseRules(extra=(SameInitial(),))
    verdict = cr.check_clue("money", ["MOON", "TREE"], house_rules=rules)
    assert (verdict.status, verdict.findings[0].card) == ("doubtful", "MOON")
