"""Variants and clue rules must be frozen values with versioned ids of their own."""

import attrs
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


def test_a_class_that_can_change_is_refused():
    assert setup_error(admit, rule(attrs.define, id="mine/1")) == ("not_frozen", {"name": "Mine"})


def test_a_class_that_can_change_is_refused_even_if_it_can_be_hashed():
    mutable = rule(attrs.define(eq=False), id="mine/1")
    assert setup_error(admit, mutable) == ("not_frozen", {"name": "Mine"})


def test_a_list_is_refused_even_if_the_hash_overlooks_it():
    listing = variant(attrs.define(eq=False), id="mine/1", words=attrs.field(factory=list))
    assert setup_error(admit, listing) == ("not_frozen", {"name": "Mine"})


def test_a_frozen_class_needs_no_equality_of_its_own():
    assert admit(rule(attrs.frozen(eq=False), id="mine/1", limit=attrs.field(default=1))).limit == 1
    listing = rule(attrs.frozen(eq=False), id="mine/1", words=attrs.field(factory=list))
    assert setup_error(admit, listing) == ("not_frozen", {"name": "Mine"})
