"""A variant's author adds an option, and all that their last release stored still loads."""

import pickle
import sys
import types

import pytest
from jsonschema import Draft202012Validator

import codenames_rules as cr
from tests.helpers import CLUE

RELEASE = """
import attrs
import codenames_rules as cr

@attrs.frozen(slots={slots})
class Timed(cr.Classic):
    id = "timed/1"
    seconds: int = 60
    {added}

@attrs.frozen(slots={slots})
class Short(cr.ClueRule):
    id = "short/1"
    {added}

    def check(self, clue):
        return ()
"""


@pytest.fixture(params=[True, False], ids=["slots", "dict"])
def install(request, monkeypatch):
    def install(added=""):
        module = types.ModuleType("timed")
        monkeypatch.setitem(sys.modules, "timed", module)
        exec(RELEASE.format(slots=request.param, added=added), vars(module))
        module.extensions = [module.Timed, module.Short]
        return module

    return install


@pytest.fixture
def upgrade(install):
    return lambda: install("grace: tuple[int, ...] = cr.added_field((), converter=tuple)")


def game_of(release, **options):
    rules = cr.HouseRules(extra=(release.Short(**options),))
    return cr.new_game(release.Timed(**options), house_rules=rules, seed=1).play(CLUE)


def test_old_json_loads_and_is_written_back_the_same(install, upgrade):
    old = game_of(install())
    save, view = cr.dumps(old), cr.dumps(old.view())
    new = upgrade()
    assert cr.loads(save, cr.Game, extensions=new.extensions) == game_of(new)
    assert cr.loads(view, cr.View, extensions=new.extensions) == game_of(new).view()
    assert (cr.dumps(game_of(new)), cr.dumps(game_of(new).view())) == (save, view)


@pytest.mark.parametrize("protocol", [0, pickle.HIGHEST_PROTOCOL])
def test_an_old_pickle_loads_with_the_default(install, upgrade, protocol):
    old = game_of(install())
    stored = pickle.dumps((old, old.view()), protocol)
    game = game_of(upgrade())
    loaded, view = pickle.loads(stored)
    assert (loaded.variant.grace, view.house_rules.extra[0].grace) == ((), ())
    assert (loaded, view, hash(loaded)) == (game, game.view(), hash(game))
    assert pickle.loads(pickle.dumps(loaded)) == game
    assert not hasattr(loaded.variant, "grase")


def test_another_value_is_stored_and_the_old_release_refuses_it(install, upgrade):
    new = upgrade()
    game = game_of(new, grace=[5])
    save = cr.to_dict(game)
    assert save["variant"]["grace"] == [5]
    assert cr.from_dict(save, cr.Game, extensions=new.extensions) == game
    assert pickle.loads(pickle.dumps(game)) == game
    with pytest.raises(cr.DecodeError) as caught:
        cr.from_dict(save, cr.Game, extensions=install().extensions)
    assert (caught.value.code, caught.value.path) == ("unknown_field", "$.variant.grace")


def test_the_default_may_be_spelled_out(upgrade):
    timed = upgrade().Timed
    assert cr.from_dict({**cr.to_dict(timed()), "grace": []}, timed) == timed()


def test_only_the_added_field_is_optional_and_it_is_read_strictly(upgrade):
    timed = upgrade().Timed
    schema = Draft202012Validator(cr.json_schema(timed))
    data = cr.to_dict(timed())
    assert schema.is_valid(data) and schema.is_valid({**data, "grace": [5]})
    without_seconds = {name: value for name, value in data.items() if name != "seconds"}
    for bad, code, path in [
        (without_seconds, "missing_field", "$.seconds"),
        ({**without_seconds, "grace": [5]}, "missing_field", "$.seconds"),
        ({**data, "grace": None}, "wrong_json_type", "$.grace"),
        ({**data, "grace": ["5"]}, "wrong_json_type", "$.grace[0]"),
    ]:
        with pytest.raises(cr.DecodeError) as caught:
            cr.from_dict(bad, timed)
        assert (caught.value.code, caught.value.path) == (code, path)
        assert not schema.is_valid(bad)


def test_no_fallback_slows_the_attributes_of_a_class_with_slots():
    for cls in (cr.View, cr.HouseRules, cr.Classic, cr.Duet, cr.CardGuessed, cr.Guess):
        assert not hasattr(cls, "__getattr__")
