"""Variants and clue rules must be frozen values with versioned ids of their own."""

import attrs
import numpy
import pytest

import codenames_rules as cr
from tests.helpers import setup_error


def variant(decorate=attrs.frozen, **body):
    return decorate(type("Mine", (cr.Classic,), body))()


def rule(decorate=attrs.frozen, **body):
    return decorate(type("Mine", (cr.ClueRule,), {"check": lambda self, clue: (), **body}))()


def admit(value):
    if isinstance(value, cr.Variant):
        return cr.new_game(value).variant
    return cr.HouseRules(extra=[value]).extra[0]


@pytest.mark.parametrize("make", [variant, rule])
class TestEitherKind:
    @pytest.mark.parametrize("id", ["a/0", "org.my_twist-2/123456", "x" * 64 + "/1"])
    def test_an_id_is_a_lower_case_name_and_a_version(self, make, id):
        assert admit(make(id=id)).id == id

    @pytest.mark.parametrize(
        "id",
        ["a", "a/", "/1", "A/1", "-a/1", "a b/1", "a/v1", "a/1\n", "a/1234567", "x" * 65 + "/1", 1],
    )
    def test_any_other_id_is_refused(self, make, id):
        assert setup_error(admit, make(id=id)) == ("missing_id", {"name": "Mine"})

    def test_an_id_that_is_inherited_or_left_out_is_refused(self, make):
        assert setup_error(admit, make()) == ("missing_id", {"name": "Mine"})

    def test_a_class_without_the_decorator_is_refused(self, make):
        plain = make(decorate=lambda cls: cls, id="mine/1")
        assert setup_error(admit, plain) == ("not_frozen", {"name": "Mine"})

    def test_a_value_that_holds_a_list_is_refused(self, make):
        listing = make(id="mine/1", words=attrs.field(factory=list))
        assert setup_error(admit, listing) == ("not_frozen", {"name": "Mine"})


@pytest.mark.parametrize(
    "decorate", [attrs.define, attrs.define(eq=False), attrs.define(unsafe_hash=True)]
)
def test_a_rule_that_can_change_is_refused(decorate):
    assert setup_error(admit, rule(decorate, id="mine/1")) == ("not_frozen", {"name": "Mine"})


def test_a_variant_whose_hash_was_never_set_up_is_refused():
    listing = variant(attrs.define(eq=False), id="mine/1", words=attrs.field(factory=list))
    assert setup_error(admit, listing) == ("not_frozen", {"name": "Mine"})


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("held", [{"cat": 1}, numpy.zeros(3), []], ids=type)
def test_a_frozen_rule_without_equality_may_hold_anything(held):
    holder = rule(attrs.frozen(eq=False), id="mine/1", table=attrs.field(default=held))
    game = cr.new_game(house_rules=cr.HouseRules(extra=[holder])).play(cr.Clue("quixotic", 1))
    assert game.house_rules.extra[0].table is held
