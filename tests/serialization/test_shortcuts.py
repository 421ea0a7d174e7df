"""What is recalled or read directly passes the same checks as all else."""

import attrs
import pytest

import codenames_rules as cr
from codenames_rules.serialization import reading
from tests.helpers import CLUE, classic, play
from tests.room.rooms import code_of

GAME = play(classic(), CLUE, 0, cr.Stop())
SAVE = cr.dumps(GAME)


def test_saves_share_their_variant_and_house_rules():
    first, second = (cr.loads(SAVE, cr.Game) for _ in range(2))
    assert first.variant is second.variant
    assert first.house_rules is second.house_rules


@pytest.mark.parametrize(
    ("good", "bad", "code"),
    [
        ('"assassins":1', '"assassins":true', "wrong_json_type"),
        ('"assassins":1', '"assassins":1.0', "wrong_json_type"),
        ('"assassins":1', '"assassins":1,"assassins":1', "repeated_field"),
        ('"rows":5', '"rows":5,"rows":5', "repeated_field"),
        ('"disputes":true', '"disputes":1', "wrong_json_type"),
        ('"card":0', '"card":false', "wrong_json_type"),
        ('"card":0', '"card":0,"card":0', "repeated_field"),
        ('"card":0', '"card":-1', "unknown_card"),
        ('"card":0', '"card":0,"word":"x"', "unknown_field"),
        ('"number":2', '"number":2.0', "wrong_json_type"),
        ('"number":2', '"count":2', "unknown_field"),
        ('"type":"stop"', '"type":"stop","card":0', "unknown_field"),
    ],
)
def test_data_that_only_equals_what_was_read_before_is_refused(good, bad, code):
    assert cr.loads(SAVE, cr.Game) == GAME
    assert code_of(cr.loads, SAVE.replace(good, bad), cr.Game) == code


def test_only_so_much_is_recalled():
    reads = []
    read = reading.recalling(lambda data: reads.append(data) or [data])
    large = "x" * reading.MAX_RECALLED_BYTES
    for data in (0, 0, large, large, *range(1, reading.MAX_RECALLED + 1), 0):
        assert read(data) == [data]
    assert (reads.count(0), reads.count(large)) == (2, 2)


def test_a_usual_move_is_written_as_its_action_is():
    moves = cr.to_dict(GAME)["moves"]
    assert moves == [cr.to_dict(move.action) for move in GAME.moves]
    assert [field.name for field in attrs.fields(cr.Clue)] == ["word", "number", "targets"]


def test_long_json_with_few_brackets_loads():
    assert cr.loads(SAVE + " " * 200_000, cr.Game) == GAME
