"""A subclass written for 1.0 may have a name that 1.1 took. It is told so, with a way out."""

import base64
import json
import pickle
import sys
import types
from pathlib import Path

import attrs
import pytest

import codenames_rules as cr
from tests.helpers import CLUE, classic, play, setup_error

pytestmark = pytest.mark.filterwarnings("error")

# Under 1.0, `Timed(max_turns=1)` of the module below after a time-out, a time-out and a clue.
STORED = json.loads(Path(__file__).with_name("own_max_turns_1_0.json").read_text(encoding="utf-8"))
TIMED = """
import attrs
import codenames_rules as cr

@attrs.frozen
class Timed(cr.Classic):
    id = "timed/1"
    max_turns: int = {}
"""


def timed(monkeypatch, declaration):
    module = types.ModuleType("timed")
    monkeypatch.setitem(sys.modules, "timed", module)
    exec(TIMED.format(declaration), vars(module))
    return module.Timed


def twist(base=cr.Classic, slots=True, **body):
    bases = base if isinstance(base, tuple) else (base,)
    return attrs.frozen(slots=slots)(type("Mine", bases, {"id": "mine/1", **body}))()


def test_an_old_save_and_pickle_with_an_own_option_warn(monkeypatch):
    cls = timed(monkeypatch, "20")
    warning = "Timed.max_turns sets the built-in option.*to keep it as your own"
    with pytest.warns(UserWarning, match=warning), pytest.raises(cr.DecodeError):
        cr.loads(STORED["json"], cr.Game, extensions=[cls])
    with pytest.warns(UserWarning, match=warning):
        pickle.loads(base64.b64decode(STORED["pickle"]))


def test_the_way_out_opens_them_whole(monkeypatch):
    cls = timed(monkeypatch, 'attrs.field(default=20, metadata={"codenames_rules": "own"})')
    game = cr.loads(STORED["json"], cr.Game, extensions=[cls])
    assert game == pickle.loads(base64.b64decode(STORED["pickle"]))
    assert (game.outcome, game.variant.max_turns, len(game.moves)) == (None, 1, 3)
    assert cr.dumps(game) == STORED["json"]


@pytest.mark.parametrize(
    ("methods", "effect", "guesses"),
    [({}, "sets", 2), ({"helper": lambda self: None}, "does not set", 3)],
)
def test_a_plain_field_says_whether_it_sets_the_option(methods, effect, guesses):
    variant = twist(extra_guesses=attrs.field(default=0), **methods)
    with pytest.warns(UserWarning, match=f"Mine.extra_guesses {effect} .*cr.added_field"):
        assert classic(variant).play(CLUE).table.guesses_left == guesses


def test_an_added_field_sets_the_option_with_or_without_methods():
    variant = twist(extra_guesses=cr.added_field(0), helper=lambda self: None)
    assert classic(variant).play(CLUE).table.guesses_left == 2


@pytest.mark.parametrize("slots", [True, False])
@pytest.mark.parametrize("value", [20, lambda self: 20], ids=["constant", "method"])
@pytest.mark.parametrize(("base", "name"), [(cr.Classic, "max_turns"), (cr.Duet, "clues_in_a_row")])
def test_what_an_option_hides_is_named(base, name, value, slots):
    with pytest.warns(UserWarning, match=f"Mine.{name} is hidden .*rename it"):
        cr.new_game(twist(base, slots, **{name: value}))


def test_a_mixin_is_named_too():
    class Limits:
        max_turns = 20

    with pytest.warns(UserWarning, match="Limits.max_turns is hidden"):
        cr.new_game(twist((Limits, cr.Classic)))


def test_a_name_that_only_another_base_has_is_free():
    cr.new_game(twist(cr.Duet, max_turns=20, counts_as=3, compares_as_typed=lambda self: 0))


@pytest.mark.parametrize(
    "body",
    [
        {"after_step": lambda self: None},
        {"counts_as": "bystander"},
        {"counts_as": attrs.field(default="bystander")},
        {"next_turn_after": staticmethod(lambda a, b, c: None)},
    ],
)
def test_what_is_no_hook_warns_and_then_fails_by_name(body):
    [hook] = body
    with pytest.warns(UserWarning, match=f"Mine.{hook} is not the built-in hook.*rename it"):
        game = classic(twist(**body))
    assert setup_error(play, game, CLUE, 17) == ("name_clash", {"name": "Mine", "hook": hook})


def test_an_after_step_that_returns_no_step_fails_by_name():
    game = classic(twist(after_step=lambda self, game, move: None))
    assert setup_error(play, game, CLUE) == ("name_clash", {"name": "Mine", "hook": "after_step"})


def test_any_other_type_error_is_left_as_it_is():
    with pytest.raises(TypeError, match="len"):
        classic(twist(after_step=lambda self, game, step: len(step))).play(CLUE)


def test_a_method_with_the_name_of_a_flag_is_named():
    with pytest.warns(UserWarning, match="Mine.uses_chance has the name of a built-in flag"):
        cr.new_game(twist(uses_chance=lambda self: False))


def test_a_metaclass_extends_that_of_variants():
    class Registering(type(cr.Variant)):
        pass

    @attrs.frozen
    class Mine(cr.Classic, metaclass=Registering):
        id = "mine/1"

    assert isinstance(cr.new_game(Mine()).variant.__class__, Registering)


@pytest.mark.parametrize(("base", "name"), [(cr.Classic, "max_turns"), (cr.Duet, "clues_in_a_row")])
def test_an_own_field_that_is_refused_as_an_option_is_named(base, name):
    with pytest.warns(UserWarning, match=f"Mine.{name} sets"), pytest.raises(cr.SetupError):
        twist(base, **{name: attrs.field(default=0)})


def test_a_save_from_before_an_own_constant_became_a_flag_says_so():
    save = cr.dumps(cr.new_game(twist()))
    with pytest.raises(cr.DecodeError, match=r"Mine\.uses_chance .*rename it"):
        cr.loads(save, cr.Game, extensions=[type(twist(uses_chance=True))])
