"""The upgrade step for a twist of 1.0 whose own field has the name of a later option."""

import base64
import json
import pickle
import sys
import types
from pathlib import Path

import attrs

import codenames_rules as cr

# Under 1.0, `Timed(max_turns=1)` after a time-out, a time-out and a clue.
STORED = json.loads(Path(__file__).with_name("own_max_turns_1_0.json").read_text(encoding="utf-8"))


@attrs.frozen
class Timed(cr.Classic):
    id = "timed/1"
    max_turns: int = 10

    def after_step(self, game, step):
        return step


def test_its_games_open_unchanged_once_it_leaves_out_the_built_in_limit(monkeypatch):
    monkeypatch.setitem(sys.modules, "timed", types.SimpleNamespace(Timed=Timed))
    game = cr.loads(STORED["json"], cr.Game, extensions=[Timed])
    assert (game.variant.max_turns, len(game.moves), game.outcome) == (1, 3, None)
    assert pickle.loads(base64.b64decode(STORED["pickle"])) == game
