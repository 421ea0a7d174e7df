"""Values can be weakly referenced, and classes made at run time are freed."""

import gc
import pickle
import weakref

import attrs

import codenames_rules as cr
from tests.helpers import CLUE, classic, play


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
