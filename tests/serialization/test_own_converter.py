"""A user's cattrs converter, with the library's values inside their own classes."""

import json
from datetime import date

import attrs
import cattrs
import pytest
from cattrs.preconf.json import make_converter
from countdown import Countdown, CountdownTable
from peek import Peek, Peeking

import codenames_rules as cr
from tests.helpers import CLUE, classic, duet, setup_error


@attrs.define
class Room:
    size: int
    game: cr.Game
    view: cr.View[cr.DuetTable] | None
    queue: list[cr.Action]
    last: cr.AnyAction | None
    seats: dict[str, cr.Seat]
    variant: cr.Variant
    table: CountdownTable
    number: int | cr.Unlimited
    cap: cr.Unlimited


ROOM = Room(
    size=4,
    game=cr.new_game(Peeking(), seed=1).play(CLUE).play(Peek(3)),
    view=duet().view(),
    queue=[CLUE, Peek(1)],
    last=cr.Guess("3"),
    seats={"ann": cr.HOST},
    variant=cr.Duet(),
    table=CountdownTable(4, 3),
    number=cr.UNLIMITED,
    cap=cr.UNLIMITED,
)
MAKERS = [
    cattrs.Converter,
    cattrs.BaseConverter,
    make_converter,
    lambda: cattrs.Converter(omit_if_default=True, forbid_extra_keys=True),
    lambda: cattrs.Converter(detailed_validation=False, prefer_attrib_converters=True),
]


def configured(make=cattrs.Converter):
    converter = make()
    cr.configure_converter(converter, extensions=iter([Peeking, Countdown]))
    return converter


@pytest.mark.parametrize("make", MAKERS)
def test_our_values_are_spelled_as_on_the_wire_and_come_back(make):
    converter = configured(make)
    data = json.loads(json.dumps(converter.unstructure(ROOM)))
    for name in ("game", "view", "last", "variant", "table"):
        assert data[name] == cr.to_dict(getattr(ROOM, name))
    assert data["queue"] == list(map(cr.to_dict, ROOM.queue))
    assert converter.structure(data, Room) == ROOM


@pytest.mark.parametrize(
    ("name", "bad", "code", "path"),
    [
        ("last", {"type": "clue", "word": "sea", "number": "1"}, "wrong_json_type", "$.number"),
        ("view", cr.to_dict(classic().view()), "wrong_variant", "$.variant"),
        ("table", {"agents_left": 4, "clues_left": 3}, "missing_field", "$.clue"),
        ("number", "3", "wrong_json_type", "$"),
    ],
)
def test_our_values_are_read_strictly(name, bad, code, path):
    converter = configured(make_converter)
    with pytest.raises(cattrs.ClassValidationError) as caught:
        converter.structure({**converter.unstructure(ROOM), name: bad}, Room)
    (error,) = caught.value.exceptions
    assert (error.code, error.path) == (code, path)


def test_their_own_types_are_handled_as_before():
    @attrs.define
    class Booking:
        day: date
        size: int
        note: str | None = None

    converter = configured(make_converter)
    booking = converter.structure({"day": "2020-01-02", "size": "3", "other": 1}, Booking)
    assert booking == Booking(date(2020, 1, 2), 3)
    assert converter.unstructure(booking) == {"day": "2020-01-02", "size": 3, "note": None}
    assert converter.structure({"a": "1"}, cr.FrozenDict[str, int]) == {"a": 1}


def test_a_converter_that_was_already_used_can_be_configured():
    converter = cattrs.Converter()
    assert converter.unstructure([cr.Stop()], list[cr.Action]) == [{}]
    cr.configure_converter(converter)
    assert converter.unstructure([cr.Stop()], list[cr.Action]) == [{"type": "stop"}]


def test_it_needs_a_converter():
    assert setup_error(cr.configure_converter, cattrs.Converter)[0] == "wrong_type"
