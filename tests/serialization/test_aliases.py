"""A field's type may be named indirectly."""

from collections.abc import Mapping
from typing import Annotated, Final, NewType, TypeVar

import attrs
import pytest
from jsonschema import Draft202012Validator
from typing_extensions import TypeAliasType

import codenames_rules as cr

K, V = TypeVar("K"), TypeVar("V")
Seconds = NewType("Seconds", int)
Team = NewType("Team", str)
Clocks = TypeAliasType("Clocks", Mapping[Team, Annotated[Seconds, "left"]])
Swapped = TypeAliasType("Swapped", tuple[V, K], type_params=(K, V))
Same = TypeAliasType("Same", V, type_params=(V,))
Reply = TypeAliasType("Reply", cr.Guess | cr.Stop)


@attrs.frozen
class Clocked(cr.Classic):
    id = "clocked/1"

    seconds: Seconds = 60
    grace: Final[Seconds | None] = None
    label: Final = "fast"
    clocks: Clocks = attrs.field(default=cr.FrozenDict(red=5))
    laps: tuple[Seconds, ...] = (1, 2)
    pair: Swapped[int, str] = ("a", 1)
    same: Same[int] = 0
    reply: Reply | None = attrs.field(default=cr.Stop())


def test_it_is_saved_and_described_as_the_type_that_it_stands_for():
    game = cr.new_game(Clocked())
    assert cr.loads(cr.dumps(game), cr.Game, extensions=[Clocked]) == game
    Draft202012Validator(cr.json_schema(cr.Game, extensions=[Clocked])).validate(cr.to_dict(game))


@pytest.mark.parametrize(
    "change",
    [
        {"seconds": "60"},
        {"grace": 1.5},
        {"label": 1},
        {"clocks": {"red": "5"}},
        {"laps": [None]},
        {"pair": [1, "a"]},
        {"same": "0"},
        {"reply": {"type": "resign"}},
    ],
    ids=lambda change: next(iter(change)),
)
def test_it_is_read_as_strictly(change):
    data = cr.to_dict(Clocked()) | change
    with pytest.raises(cr.DecodeError):
        cr.from_dict(data, Clocked)
    assert not Draft202012Validator(cr.json_schema(Clocked)).is_valid(data)


def test_an_alias_may_be_the_class_to_read():
    assert cr.loads('{"type": "stop"}', Reply) == cr.Stop()
