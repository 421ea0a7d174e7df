"""The manual's page of rules agrees with the code and with these tests."""

import re
from pathlib import Path

import pytest

import codenames_rules as cr

HERE = Path(__file__).parent
PAGE = (HERE.parent.parent / "docs" / "rules.md").read_text(encoding="utf-8")


def rows(heading):
    """The quoted names in the first two columns of the table under a heading."""
    section = PAGE.split(f"\n## {heading}\n")[1].split("\n## ")[0]
    cells = re.findall(r"^\| `(\w+)` \|(.*?)\|", section, re.MULTILINE)
    return {name: re.findall(r"`(\w+)`", second) for name, second in cells}


def public_kinds(base):
    values = {name: getattr(cr, name) for name in cr.__all__ if name not in ("CardAction", base)}
    family = getattr(cr, base)
    return {name: v for name, v in values.items() if isinstance(v, type) and issubclass(v, family)}


@pytest.mark.parametrize(
    ("letter", "count"),
    {"S": 6, "T": 8, "E": 3, "D": 5, "P": 5, "I": 2, "U": 12, "O": 3, "H": 8, "R": 6}.items(),
)
def test_every_numbered_rule_is_on_the_page_and_has_a_test(letter, count):
    numbers = set(map(str, range(1, count + 1)))
    tests = "".join(path.read_text(encoding="utf-8") for path in HERE.glob("test_*.py"))
    assert set(re.findall(rf"^\| {letter}(\d+) \|", PAGE, re.MULTILINE)) == numbers
    assert set(re.findall(rf"^def test_{letter.lower()}(\d+)_", tests, re.MULTILINE)) == numbers


def test_the_page_lists_every_action():
    assert set(rows("Actions")) == set(public_kinds("Action"))
