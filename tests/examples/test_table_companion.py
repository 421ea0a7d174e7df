import json

from table_companion import Companion, Touched, new_game

import codenames_rules as cr
from tests.helpers import WORDS, everyone, refusal


def test_no_seat_is_shown_the_stand_in_key_and_the_game_is_saved():
    game = new_game(list(WORDS), "red").play(Touched("anvil", "red")).play(Touched(1, "blue"))
    assert [game.view(seat).key for seat in everyone(game)] == [None] * 6
    assert (game.table.team, dict(game.table.agents_left)) == ("blue", {"red": 8, "blue": 7})
    assert cr.loads(cr.dumps(game), cr.Game, extensions=[Companion]).covered == game.covered


def test_an_identity_of_which_none_is_left_is_refused():
    game = new_game(list(WORDS), "red")
    for cell in range(7):
        game = game.play(Touched(cell, "bystander"))
    assert refusal(game, Touched(7, "bystander"))[0] == "none_left"
    assert refusal(game, Touched(7, "pink"))[0] == "none_left"


def test_every_recorded_game_ends_as_recorded(outside_data):
    for line in (outside_data / "games.jsonl").read_text(encoding="utf-8").splitlines():
        record = json.loads(line)
        key = dict(zip(record["words"], record["key"], strict=True))
        game = new_game(record["words"], record["start"])
        for turn in record["turns"]:
            for word in turn["guesses"]:
                game = game.play(Touched(word, key[word]))
            if not game.outcome and game.table.guesses_made:
                game = game.play(cr.Stop())
        assert game.outcome == cr.Outcome((record["winner"],), record["reason"])
