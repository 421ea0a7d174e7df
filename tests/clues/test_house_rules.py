import attrs
import pytest

import codenames_rules as cr
from tests.helpers import setup_error

SWITCHES = {
    "high_numbers": True,
    "proper_nouns": True,
    "abbreviations": False,
    "multiword_names": False,
    "open_compounds": False,
    "sound_alikes": False,
    "zero_clues": True,
    "unlimited_clues": True,
    "disputes": True,
}
TOO_LARGE = ("house_rules_too_large", {"limit": 100_000})


@attrs.frozen
class Note(cr.ClueRule):
    id = "note/1"
    text: str = ""

    def check(self, clue):
        return ()


def wrong_type(name, expected, got):
    return "wrong_type", {"name": name, "expected": expected, "got": got}


def test_the_defaults():
    others = {"enforcement": "refuse", "known_words": (), "known_names": (), "extra": ()}
    assert attrs.asdict(cr.HouseRules(), recurse=False) == SWITCHES | others | {"max_words": 1}


@pytest.mark.parametrize("name", SWITCHES)
def test_a_switch_is_true_or_false_and_nothing_else(name):
    assert getattr(cr.HouseRules(**{name: not SWITCHES[name]}), name) is not SWITCHES[name]
    assert setup_error(cr.HouseRules, **{name: 1}) == wrong_type(name, "True or False", "int")


@pytest.mark.parametrize("value", ["Refuse", None, False])
def test_enforcement_is_one_of_three(value):
    assert setup_error(cr.HouseRules, enforcement=value) == (
        "bad_choice",
        {"name": "enforcement", "choices": ("refuse", "penalize", "off"), "value": value},
    )


@pytest.mark.parametrize("name", ["known_words", "known_names"])
class TestATablesOwnWords:
    def test_are_tidied_and_sorted_without_blanks_or_repeats(self, name):
        rules = cr.HouseRules(**{name: ["zorb", " pack  rat ", "", "\u200b", "zorb"]})
        assert getattr(rules, name) == ("pack rat", "zorb")

    def test_are_a_list_of_printable_text(self, name):
        assert setup_error(cr.HouseRules, **{name: ["a\0"]}) == ("bad_text", {"text": "a\0"})
        assert setup_error(cr.HouseRules, **{name: "zorb"}) == (
            wrong_type("a word list", "a list of strings", "str")
        )

    def test_are_measured_before_they_are_tidied(self, name):
        assert cr.HouseRules(**{name: [" " * 50_000] * 2}) == cr.HouseRules()
        assert setup_error(cr.HouseRules, **{name: [" " * 50_000, " " * 50_001]}) == TOO_LARGE


def test_words_names_and_rules_share_one_limit_on_size():
    text = "x" * 34_000
    parts = {"known_words": [text], "known_names": [text], "extra": [Note(text)]}
    assert setup_error(cr.HouseRules, **parts) == TOO_LARGE
    for name in parts:
        assert getattr(cr.HouseRules(**parts | {name: ()}), name) == ()


@pytest.mark.parametrize("char", ["x", "🩷", "\U000f0000"])
def test_a_character_counts_once_whether_or_not_this_python_knows_it(char):
    assert cr.HouseRules(known_words=[char * 99_000], extra=[Note(char * 900)])
    assert setup_error(cr.HouseRules, extra=[Note(char * 100_000)]) == TOO_LARGE


@pytest.mark.parametrize(
    ("value", "code"), [(0, "out_of_range"), (61, "out_of_range"), (True, "wrong_type")]
)
def test_max_words_is_a_small_whole_number(value, code):
    assert setup_error(cr.HouseRules, max_words=value)[0] == code


def test_max_words_is_saved_only_when_it_is_used():
    rules = cr.HouseRules(max_words=2)
    assert cr.loads(cr.dumps(rules), cr.HouseRules) == rules
    assert "max_words" not in cr.dumps(cr.HouseRules())


def test_extra_rules_keep_their_order_and_leave_the_house_rules_a_value():
    rules = cr.HouseRules(extra=[Note("b"), Note("a")])
    assert rules.extra == (Note("b"), Note("a"))
    assert len({rules, cr.HouseRules(extra=rules.extra)}) == 1


@pytest.mark.parametrize(
    ("extra", "error"),
    [
        (Note(), wrong_type("extra", "a tuple of clue rules", "Note")),
        ([len], wrong_type("each of extra", "a ClueRule value", "builtin_function_or_method")),
        ([Note], wrong_type("each of extra", "a ClueRule value", "the class Note")),
    ],
)
def test_extra_takes_only_a_list_of_rule_values(extra, error):
    assert setup_error(cr.HouseRules, extra=extra) == error
