"""What release 1.0 wrote. Never edit these files: every later release must open them, whole."""

import json
from pathlib import Path

import pytest

import codenames_rules as cr
from tests.helpers import RED_SPYMASTER
from tests.random_games import VARIANTS

FOLDER = Path(__file__).parent / "format_1"


def read(name):
    return (FOLDER / name).read_text(encoding="utf-8").rstrip("\n")


@pytest.mark.parametrize("name", VARIANTS)
def test_a_save_replays_to_the_view_that_was_recorded(name):
    game = cr.loads(read(f"{name}.game.json"), cr.Game)
    view = cr.loads(read(f"{name}.view.json"), cr.View)
    assert game.variant == VARIANTS[name]
    assert game.view(view.seat) == view
    assert game.outcome is not None
    assert {"propose", "challenge", "ruling", "timeout"} <= {m.action.type for m in game.moves}
    assert any(move.penalized for move in game.moves)


@pytest.mark.parametrize("name", VARIANTS)
@pytest.mark.parametrize(("kind", "cls"), [("game", cr.Game), ("view", cr.View)])
def test_the_same_text_is_written_again(name, kind, cls):
    text = read(f"{name}.{kind}.json")
    assert cr.dumps(cr.loads(text, cls)) == text


KEY = cr.Key(["red", "blue"], "red")
KEY_JSON = '{"back":null,"first":"red","grid":{"columns":2,"rows":1},"identities":["red","blue"]}'
SEAT_JSON = '{"role":"spymaster","team":"red"}'
FINDING = cr.Finding("odd", "it is odd", status="doubtful", card="É", params={"n": 1, "w": ("a",)})


@pytest.mark.parametrize(
    ("value", "text"),
    [
        (RED_SPYMASTER, SEAT_JSON),
        (KEY, KEY_JSON),
        (
            cr.Board(["A", "É"], KEY, "fr"),
            f'{{"key":{KEY_JSON},"language":"fr","words":["A","É"]}}',
        ),
        (cr.Deck(["b", "a"], "de"), '{"case_sensitive":false,"language":"de","words":["b","a"]}'),
        (cr.Clue("sea", cr.UNLIMITED), '{"number":"unlimited","type":"clue","word":"sea"}'),
        (cr.Clue("sea", 0), '{"number":0,"type":"clue","word":"sea"}'),
        (cr.Guess("Apple"), '{"card":"Apple","type":"guess"}'),
        (cr.Move(RED_SPYMASTER, cr.Resign()), f'{{"by":{SEAT_JSON},"type":"resign"}}'),
        (cr.Resigned(RED_SPYMASTER), f'{{"seat":{SEAT_JSON},"type":"resigned"}}'),
        (cr.Duet(tokens=10), '{"id":"duet/1","mistakes":null,"tokens":10}'),
        (
            cr.Verdict([FINDING]),
            '{"findings":[{"card":"É","code":"odd","message":"it is odd",'
            '"params":{"n":1,"w":["a"]},"status":"doubtful"}],"status":"doubtful"}',
        ),
    ],
)
def test_each_value_keeps_its_spelling(value, text):
    assert cr.dumps(value) == text
    assert cr.to_dict(value) == json.loads(text)
    assert cr.loads(text, type(value)) == value
