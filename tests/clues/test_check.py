"""The order in which a clue is judged, and how extra rules take part."""

import attrs
import pytest

import codenames_rules as cr
from tests.helpers import setup_error


@attrs.frozen
class Echo(cr.ClueRule):
    id = "echo/1"
    code: str = "echo"

    def check(self, clue):
        return [cr.Finding(self.code, "", status="doubtful", params=attrs.asdict(clue))]


@attrs.frozen
class Answer(cr.ClueRule):
    id = "answer/1"
    answer: object

    def check(self, clue):
        return self.answer


def check(word, cards=(), *, extra=None, **options):
    return cr.check_clue(word, cards, house_rules=cr.HouseRules(extra=extra or [Echo()]), **options)


def test_a_clue_with_no_fault_is_valid():
    assert cr.check_clue("ocean") == cr.check_clue("ocean", ["TREE"], number=2) == cr.Verdict()


def test_a_rule_sees_the_tidied_clue_and_what_it_was_given_with():
    verdict = check(
        " Meer \n", iter(["BAUM"]), number="unlimited", language="de", earlier_clues=["Wald"]
    )
    assert verdict.findings[0].params == {
        "word": "Meer",
        "number": "unlimited",
        "cards": ("BAUM",),
        "language": "de",
        "earlier_clues": ("Wald",),
        "agents_left": None,
    }


def test_by_default_a_clue_is_english_and_has_no_number():
    assert check("new  york").findings[-1].params == {
        "word": "new york",
        "number": None,
        "cards": (),
        "language": "en",
        "earlier_clues": (),
        "agents_left": None,
    }


def test_every_extra_rule_applies_beside_the_built_in_ones():
    verdict = check("tree", ["TREE"], extra=[Echo("one"), Echo("two")])
    assert [finding.code for finding in verdict.findings] == ["same_word", "one", "two"]


@pytest.mark.parametrize(
    ("word", "number", "codes"),
    [
        ("", 1, ["clue_empty"]),
        ("tree", -1, ["number_negative"]),
        (1, "", ["clue_not_text", "number_not_whole"]),
    ],
)
def test_a_malformed_clue_is_judged_no_further(word, number, codes):
    assert [finding.code for finding in check(word, ["TREE"], number=number).findings] == codes


@pytest.mark.parametrize(
    ("arguments", "name", "expected", "got"),
    [
        ({"cards": "TREE"}, "cards", "a list of strings", "str"),
        ({"earlier_clues": "tree"}, "earlier_clues", "a list of strings", "str"),
        ({"house_rules": {}}, "house_rules", "a HouseRules", "dict"),
        ({"language": None}, "language", "a language tag", "NoneType"),
    ],
)
def test_any_other_bad_argument_is_an_error(arguments, name, expected, got):
    assert setup_error(cr.check_clue, "ocean", **arguments) == (
        "wrong_type",
        {"name": name, "expected": expected, "got": got},
    )


@pytest.mark.parametrize(
    ("answer", "name", "expected", "got"),
    [
        (None, "what answer/1 found", "a list of findings", "NoneType"),
        (cr.Finding("code", "message"), "what answer/1 found", "a list of findings", "Finding"),
        (("too long",), "each of what answer/1 found", "a Finding", "str"),
    ],
)
def test_a_rule_that_gives_anything_but_findings_is_named(answer, name, expected, got):
    assert setup_error(check, "ocean", extra=[Answer(answer)]) == (
        "wrong_type",
        {"name": name, "expected": expected, "got": got},
    )
