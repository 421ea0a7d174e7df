"""JSON names a class by its tag, so no two may share one."""

import attrs
import pytest
from jsonschema import Draft202012Validator

import codenames_rules as cr
from codenames_rules.serialization.catalog import BUILT_IN, tag_of
from tests.helpers import classic, setup_error


@attrs.frozen
class TurnsLeft(cr.State):
    left: int = 5

    def visible_to(self, seat):
        return True


@attrs.frozen
class Limited(cr.Classic):
    id = "limited/1"
    types = (TurnsLeft,)

    def step(self, game, move):
        return attrs.evolve(super().step(game, move), states=(TurnsLeft(4),))


@pytest.mark.parametrize(("limit", "built_in"), [(None, ()), (9, (cr.TurnsPlayed(1),))])
def test_a_view_may_hold_either_or_both(limit, built_in):
    view = classic(Limited(max_turns=limit)).play(cr.Timeout()).view()
    assert view.states == (*built_in, TurnsLeft(4))
    assert cr.loads(cr.dumps(view), cr.View, extensions=[Limited]) == view
    Draft202012Validator(cr.json_schema(cr.View, extensions=[Limited])).validate(cr.to_dict(view))


BUILT_IN_KINDS = BUILT_IN.family(cr.Action | cr.Event | cr.State)


@pytest.mark.parametrize("kind", BUILT_IN_KINDS, ids=tag_of)
def test_the_name_of_a_built_in_class_is_refused(kind):
    base = next(base for base in (cr.Action, cr.Event, cr.State) if issubclass(kind, base))
    own = attrs.frozen(type("Own", (base,), {"type": kind.type}))
    variant = attrs.frozen(type("Mine", (cr.Classic,), {"id": "mine/1", "types": (own,)}))
    arguments = {"type": kind.type}, base
    error = setup_error(cr.from_dict, *arguments, extensions=[variant])
    assert error == ("duplicate_id", {"name": kind.type})


@pytest.mark.parametrize(
    ("variant", "path", "field"),
    [
        (cr.Classic(max_turns=9), ("states", 0), "turns_played"),
        (Limited(max_turns=9), ("states", 0), "turns_played"),
        (cr.Classic(), ("table",), "guesses_made"),
        (cr.Classic(), ("table", "agents_left"), "red"),
        (cr.Duet(), ("table",), "tokens_left"),
        (cr.Duet(), ("events", 0), "count"),
    ],
)
def test_a_view_with_a_count_below_zero_is_refused(variant, path, field):
    data = part = cr.to_dict(cr.new_game(variant).play(cr.Timeout()).view())
    for step in path:
        part = part[step]
    part[field] = -1
    with pytest.raises(cr.DecodeError) as caught:
        cr.from_dict(data, cr.View, extensions=[Limited])
    assert (caught.value.code, caught.value.path) == ("inconsistent", f"$.{path[0]}")
