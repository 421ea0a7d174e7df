import pickle
from types import MappingProxyType

import attrs
import pytest

import codenames_rules as cr
from tests.helpers import setup_error

GRAVEST_FIRST = (
    cr.Finding("z", "z", card="ANVIL"),
    cr.Finding("a", "z", card="BREAK"),
    cr.Finding("b", "a", card="BREAK"),
    cr.Finding("b", "b", card="BREAK"),
    cr.Finding("a", "a"),
    cr.Finding("a", "a", card="ANVIL", status="doubtful"),
    cr.Finding("a", "a", status="doubtful"),
)


def test_a_finding_is_certain_and_about_no_card_unless_it_says_so():
    finding = cr.Finding("code", "message")
    assert (finding.status, finding.card, finding.params) == ("invalid", None, {})


def test_a_findings_params_become_plain_frozen_data():
    finding = cr.Finding("code", "message", params=MappingProxyType({"cards": ["A", "B"]}))
    assert (finding.params, type(finding.params)) == ({"cards": ("A", "B")}, cr.FrozenDict)


def test_a_finding_cannot_be_valid():
    assert setup_error(cr.Finding, "code", "message", status="valid") == (
        "bad_choice",
        {"name": "status", "choices": ("doubtful", "invalid"), "value": "valid"},
    )


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("code", "a string"),
        ("message", "a string"),
        ("card", "a card's text"),
        ("params", "a mapping"),
    ],
)
def test_a_finding_with_a_field_of_the_wrong_type_is_refused(name, expected):
    assert setup_error(cr.Finding, **{"code": "code", "message": "message", name: 1}) == (
        "wrong_type",
        {"name": name, "expected": expected, "got": "int"},
    )


@pytest.mark.parametrize(("start", "status"), [(0, "invalid"), (5, "doubtful"), (7, "valid")])
def test_a_verdict_has_the_status_of_its_gravest_finding(start, status):
    assert cr.Verdict(GRAVEST_FIRST[start:]).status == status


def test_findings_are_put_in_one_order_without_repeats():
    assert cr.Verdict(reversed(GRAVEST_FIRST * 2)).findings == GRAVEST_FIRST


def test_a_blank_card_comes_before_any_other():
    blank = cr.Finding("z", "z", card="")
    assert cr.Verdict([*GRAVEST_FIRST, blank]).findings[0] == blank


def test_a_verdict_holds_only_findings():
    assert setup_error(cr.Verdict, ["no"]) == (
        "wrong_type",
        {"name": "each of findings", "expected": "a Finding", "got": "str"},
    )


def test_a_verdict_is_a_value():
    verdict = cr.Verdict(GRAVEST_FIRST)
    assert len({verdict, pickle.loads(pickle.dumps(verdict))}) == 1


def test_a_built_in_finding_names_its_card_in_full_and_fills_in_its_message():
    card = "TREE" + "!" * 100
    [finding] = cr.check_clue("tree", [card]).findings
    assert (finding.status, finding.card) == ("invalid", card)
    assert finding.params == {"word": "tree", "card": card[:80] + "…"}
    assert finding.message == f"'tree' is the card {card[:80]}…"


def test_a_built_in_finding_may_be_doubtful_or_about_no_card():
    assert [(f.status, f.card) for f in cr.check_clue("knight", ["NIGHT"]).findings] == [
        ("doubtful", "NIGHT")
    ]
    assert cr.check_clue("").findings[0].card is None


def test_only_the_code_and_message_of_a_finding_are_positional():
    assert [f.name for f in attrs.fields(cr.Finding) if not f.kw_only] == ["code", "message"]


@pytest.mark.parametrize("word", ["mice", "cheddar"])
def test_a_verdict_has_no_truth_value(word):
    with pytest.raises(TypeError, match="status"):
        bool(cr.check_clue(word, ["MOUSE"]))
