"""Custom classes in JSON: every kind of field that they may have, and their schemas."""

from collections.abc import Mapping
from enum import Enum, Flag, IntEnum, IntFlag
from pathlib import Path
from typing import Literal, Optional

import pytest
from attrs import field, frozen, validators
from countdown import Countdown, CountdownTable
from jsonschema import Draft202012Validator

import codenames_rules as cr
from tests.helpers import classic, setup_error


class Mood(Enum):
    CALM = "calm"


class Level(IntEnum):
    HIGH = 2


@frozen
class Tree:
    children: tuple["Tree", ...] = ()


@frozen
class Seat:
    """Shares its name with one of the library's classes."""

    number: int = field(default=1, validator=validators.gt(0))


class Quiet(cr.ClueRule):
    def check(self, clue):
        return ()


@frozen
class Everything(Quiet):
    id = "everything/1"

    ratio: float = 0.5
    mood: Mood = Mood.CALM
    level: Level = Level.HIGH
    pick: Literal[Mood.CALM, 1] = 1
    cells: frozenset[int] = frozenset({10, 9, 2})
    tags: frozenset[str] = frozenset({"b", "a"})
    pair: tuple[int, str] = (1, "x")
    nothing: tuple[()] = ()
    counts: cr.FrozenDict[str, int] = cr.FrozenDict(b=1, a=2)  # noqa: RUF009
    tree: Optional[Tree] = Tree((Tree(),))  # noqa: UP045
    seats: tuple[Seat, cr.Seat] = (Seat(), cr.HOST)
    _private: int = 3
    cache: object = field(init=False, eq=False, factory=object)


DATA = {
    "id": "everything/1",
    "ratio": 0.5,
    "mood": "calm",
    "level": 2,
    "pick": 1,
    "cells": [2, 9, 10],
    "tags": ["a", "b"],
    "pair": [1, "x"],
    "nothing": [],
    "counts": {"a": 2, "b": 1},
    "tree": {"children": [{"children": []}]},
    "seats": [{"number": 1}, {"team": "host", "role": "host"}],
    "_private": 3,
}


def test_every_kind_of_field_round_trips_and_fits_its_schema():
    assert cr.to_dict(Everything()) == DATA
    assert cr.from_dict(DATA, Everything) == Everything()
    game = classic(extra=(Everything(),))
    assert cr.loads(cr.dumps(game), cr.Game, extensions=[Everything, Everything]) == game
    schema = cr.json_schema(cr.Game, extensions=[Everything])
    Draft202012Validator.check_schema(schema)
    Draft202012Validator(schema).validate(cr.to_dict(game))
    assert not Draft202012Validator(cr.json_schema(cr.Game)).is_valid(cr.to_dict(game))


def test_a_whole_number_is_a_float_as_javascript_writes_it():
    assert repr(cr.from_dict({**DATA, "ratio": 2}, Everything).ratio) == "2.0"


def test_subclasses_of_str_and_int_are_written_plainly():
    text, number = type("Text", (str,), {})("sea"), type("Number", (int,), {})(3)
    assert [type(cr.to_dict(cr.Guess(card))["card"]) for card in (text, number)] == [str, int]


@pytest.mark.parametrize(
    ("name", "new", "path"),
    [
        ("ratio", True, "$.ratio"),
        ("ratio", 10**400, "$.ratio"),
        ("mood", "CALM", "$.mood"),
        ("pick", True, "$.pick"),
        ("pair", [1], "$.pair"),
        ("pair", "ab", "$.pair"),
        ("pair", [1, 2], "$.pair[1]"),
        ("tree", {"children": [1]}, "$.tree.children[0]"),
        ("tree", {}, "$.tree.children"),
        ("tree", 1, "$.tree"),
    ],
)
def test_the_reader_and_the_schema_refuse_the_same_data(name, new, path):
    with pytest.raises(cr.DecodeError) as caught:
        cr.from_dict({**DATA, name: new}, Everything)
    assert caught.value.path == path
    is_valid = Draft202012Validator(cr.json_schema(Everything)).is_valid({**DATA, name: new})
    assert is_valid == (new == 10**400)


def test_a_validator_of_the_users_gives_a_decode_error():
    with pytest.raises(cr.DecodeError) as caught:
        cr.from_dict({"number": 0}, Seat)
    assert (caught.value.code, caught.value.params) == ("bad_value", {"name": "Seat"})


def test_data_that_holds_itself_is_too_deep():
    tree = {"children": []}
    tree["children"].append(tree)
    with pytest.raises(cr.DecodeError) as caught:
        cr.from_dict(tree, Tree)
    assert caught.value.code == "json_too_deep"


@frozen
class Fork:
    left: "Fork | None"
    right: "Fork | None"


def test_data_that_holds_itself_twice_is_not_read_down_every_branch():
    fork = {}
    fork.update(left=fork, right=fork)
    with pytest.raises(cr.DecodeError) as caught:
        cr.from_dict(fork, Fork)
    assert caught.value.code == "json_too_deep"


class Help(Flag):
    HINT = 1
    UNDO = 4


class Bits(IntFlag):
    LOW = 1


class Size(Enum):
    SMALL = (3, 3)


@frozen
class Options:
    help: Help
    bits: Bits = Bits.LOW | 8
    size: Size = Size.SMALL


@pytest.mark.parametrize("flags", [Help(0), Help.UNDO, Help.HINT | Help.UNDO])
def test_any_flags_or_member_of_an_enum_round_trip(flags):
    data = cr.to_dict(Options(flags))
    assert data == {"help": flags.value, "bits": 9, "size": [3, 3]}
    assert cr.from_dict(data, Options) == Options(flags)
    Draft202012Validator(cr.json_schema(Options)).validate(data)


@pytest.mark.parametrize("bad", [2, 7, -1, True, 1.0, "HINT"])
def test_flags_are_not_coerced(bad):
    with pytest.raises(cr.DecodeError) as caught:
        cr.from_dict({"help": bad, "bits": 1, "size": [3, 3]}, Options)
    assert (caught.value.code, caught.value.path) == ("wrong_json_type", "$.help")


def test_a_bug_in_a_users_constructor_is_not_hidden():
    @frozen
    class Share:
        among: int = field(converter=lambda among: 1 // among)

    with pytest.raises(ZeroDivisionError):
        cr.from_dict({"among": 0}, Share)


@pytest.mark.parametrize("value", [b"sea", Path("sea"), ["sea"], {"sea"}])
def test_a_value_with_no_json_form_is_not_written(value):
    assert setup_error(cr.to_dict, cr.Guess(value))[0] == "unsupported_type"


def test_a_recursive_root_keeps_its_definition():
    validator = Draft202012Validator(cr.json_schema(Tree))
    assert validator.is_valid({"children": [{"children": []}]})
    assert not validator.is_valid({"children": [{}]})


@pytest.mark.parametrize("annotation", [list[int], Mapping[int, int], "Unknown", bytes, None])
def test_a_field_with_no_json_form_is_named(annotation):
    @frozen
    class Odd:
        value = field(type=annotation) if annotation != "Unknown" else field()
        __annotations__ = {"value": annotation} if annotation == "Unknown" else {}

    assert setup_error(cr.from_dict, {"value": []}, Odd)[0] == "unsupported_type"
    assert setup_error(cr.json_schema, Odd)[0] == "unsupported_type"


def test_a_rule_that_is_no_attrs_class_has_no_json_form():
    class Plain(cr.ClueRule):
        id = "plain/1"

    assert setup_error(cr.from_dict, {"id": "plain/1"}, Plain)[0] == "unsupported_type"
    assert setup_error(cr.json_schema, Plain)[0] == "unsupported_type"


def test_only_its_size_limits_what_a_custom_class_holds():
    tree = Tree((Tree(),) * 25_000)
    assert cr.loads(cr.dumps(tree), Tree) == tree


def test_two_classes_with_one_id_are_refused():
    @frozen
    class Impostor(cr.Classic):
        id = "classic/1"

    error = setup_error(cr.loads, cr.dumps(classic()), cr.Game, extensions=[Impostor])
    assert error == ("duplicate_id", {"name": "classic/1"})
    assert setup_error(cr.dumps, Impostor()) == error


def test_a_subclass_with_its_parents_id_is_not_written():
    @frozen
    class Heir(cr.Classic):
        pass

    assert setup_error(cr.dumps, Heir()) == ("missing_id", {"name": "Heir"})


def test_a_variant_must_name_its_table():
    @frozen
    class Vague(cr.Variant):
        id = "vague/1"

    error = setup_error(cr.json_schema, cr.View, extensions=[Vague])
    assert error == ("missing_table_type", {"name": "Vague"})


def test_a_schema_is_a_closed_tagged_union():
    schema = cr.json_schema(cr.Action)
    assert schema["$schema"] == "https://json-schema.org/draft/2020-12/schema"
    assert len(schema["anyOf"]) == len(schema["$defs"]) == 9
    assert schema["$defs"]["Guess"] == {
        "title": "Guess",
        "description": "Touch a card.",
        "type": "object",
        "properties": {
            "type": {"const": "guess"},
            "card": {"anyOf": [{"type": "integer"}, {"type": "string"}]},
        },
        "required": ["type", "card"],
        "additionalProperties": False,
    }
    assert cr.json_schema(cr.UNLIMITED.__class__)["enum"] == ["unlimited"]


def test_a_table_type_narrows_the_schema():
    tables = {"ClassicTable", "DuetTable"}
    assert tables <= set(cr.json_schema(cr.View)["$defs"])
    assert tables & set(cr.json_schema(cr.View[cr.DuetTable])["$defs"]) == {"DuetTable"}


@frozen
class Moods:
    each: tuple[Mood | str, ...]


def test_an_enum_before_a_string_in_a_union_takes_its_own_values():
    moods = Moods((Mood.CALM, "other"))
    assert cr.loads(cr.dumps(moods), Moods) == moods


def test_the_schema_of_a_variant_without_state_admits_none():
    schema = cr.json_schema(cr.View[CountdownTable], extensions=[Countdown])
    assert schema["$defs"]["State"]["not"] == {}
