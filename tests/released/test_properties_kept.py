"""What could be done with a value under 1.0 still can."""

import gc
import pickle
import subprocess
import sys
import weakref

import attrs
import pytest

import codenames_rules as cr
from tests.helpers import CLUE, classic, play


@pytest.mark.parametrize(
    ("module", "name"),
    [
        ("defaults", "new_game"),
        ("formats.wire", "loads"),
        ("formats.text", "to_text"),
        ("engine.typed_clue", "parse_clue"),
        ("board.word_list.reader", "read_deck"),
    ],
)
def test_a_pickled_function_is_found_at_its_old_path(module, name):
    assert pickle.loads(f"ccodenames_rules.{module}\n{name}\n.".encode()) is getattr(cr, name)


def test_a_pickled_picture_opens_before_anything_is_imported():
    stored = b"ccodenames_rules.formats.svg\nSvg\n(V<svg/>\ntR."
    code = f"import pickle; print(pickle.loads({stored!r})._repr_svg_())"
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "<svg/>\n"
    assert type(pickle.loads(stored)) is type(cr.to_svg(cr.generate_key()))


def test_an_old_path_has_no_other_names():
    assert not hasattr(sys.modules["codenames_rules.formats"], "duck")


def test_values_can_be_weakly_referenced():
    game = play(classic(), CLUE, 0, cr.Stop())
    actions = (move.action for move in game.moves)
    for value in (game.board, game.board.key, game.table, *game.moves, *actions, *game.events):
        assert weakref.ref(value)() is value


@attrs.frozen
class Lasting(cr.Classic):
    id = "lasting/1"


def use_new_classes():
    @attrs.frozen
    class Noted(cr.Event):
        pass

    @attrs.frozen
    class Passing(cr.Classic):
        id = "passing/1"
        types = (Noted,)

    @attrs.frozen
    class Silent(cr.ClueRule):
        id = "silent/1"

        def check(self, clue):
            return ()

    game = cr.new_game(Passing(), house_rules=cr.HouseRules(extra=[Silent()])).play(CLUE)
    for value in (game, game.view(game.to_act[0]), game.variant, Noted()):
        extensions = [Passing, Lasting, Silent] if isinstance(value, cr.Game | cr.View) else []
        assert cr.loads(cr.dumps(value), type(value), extensions=extensions) == value
    return [weakref.ref(cls) for cls in (Noted, Passing, Silent)]


def test_classes_made_at_run_time_are_freed():
    cr.new_game(Lasting())
    classes = use_new_classes()
    gc.collect()
    assert [cls() for cls in classes] == [None] * 3


def test_a_class_that_was_used_is_copied_without_its_caches():
    cr.new_game(Lasting())
    assert pickle.loads(pickle.dumps(Lasting.__codenames_caches__)) == {}
