"""Whether a clue is well formed, whatever it means."""

import pytest

import codenames_rules as cr


def findings(word="ocean", number=None, **house_rules):
    verdict = cr.check_clue(
        word, number=number, house_rules=cr.HouseRules(**house_rules), language="xx"
    )
    return [(finding.code, finding.status, finding.params) for finding in verdict.findings]


@pytest.mark.parametrize("word", ["a", "x" * 60, "é" * 60, "7", "🐙", "o'clock", "\tocean\n"])
def test_any_short_printable_text_is_well_formed(word):
    assert findings(word) == []


@pytest.mark.parametrize(
    ("word", "code", "params"),
    [
        (b"ocean", "clue_not_text", {"got": "bytes"}),
        ("x" * 61, "clue_too_long", {"length": 61, "limit": 60}),
        ("x".ljust(241), "clue_too_long", {"length": 241, "limit": 60}),
        ("ß" * 31, "clue_too_long", {"length": 62, "limit": 60}),
        *[(word, "clue_unprintable", {}) for word in ("\0", "a\x1b[2J", "a\x7f", "a\ud800")],
        *[(word, "clue_empty", {}) for word in ("", " \t\n", "\u200b", "\xad\u3164", "\u3164")],
    ],
    ids=ascii,
)
def test_a_malformed_word_has_one_finding(word, code, params):
    assert findings(word) == [(code, "invalid", params)]


@pytest.mark.parametrize("number", [None, 0, 1, 400, cr.UNLIMITED, "unlimited"])
def test_without_a_board_the_number_may_be_as_large_as_the_largest_grid(number):
    assert findings(number=number) == []


@pytest.mark.parametrize(
    ("number", "code", "params"),
    [
        (-1, "number_negative", {}),
        (401, "number_too_large", {"limit": 400}),
        (True, "number_boolean", {}),
        (False, "number_boolean", {}),
        (2.0, "number_not_whole", {"got": "float"}),
        ("Unlimited", "number_not_whole", {"got": "str"}),
    ],
)
def test_a_malformed_number_has_one_finding(number, code, params):
    assert findings(number=number) == [(code, "invalid", params)]


@pytest.mark.parametrize(
    ("option", "refused", "code", "allowed"),
    [
        ("zero_clues", 0, "zero_clue", cr.UNLIMITED),
        ("unlimited_clues", cr.UNLIMITED, "unlimited_clue", 0),
    ],
)
def test_each_house_rule_about_numbers_bars_its_own_kind_only(option, refused, code, allowed):
    assert findings(number=refused, **{option: False}) == [(code, "invalid", {})]
    assert (
        findings(number=allowed, **{option: False}) == findings(number=1, **{option: False}) == []
    )


def test_unlimited_equals_its_wire_string_and_prints_as_its_name():
    assert (cr.UNLIMITED, repr(cr.UNLIMITED)) == ("unlimited", "UNLIMITED")
    assert cr.Clue("ocean", "unlimited").number is cr.UNLIMITED


def test_a_character_that_some_pythons_do_not_know_counts_once():
    assert findings("㋿" * 60) == []  # it folds to two, since Unicode 12.1


def test_padding_is_forgiven_up_to_four_times_the_limit():
    assert findings("ocean".ljust(240)) == []
