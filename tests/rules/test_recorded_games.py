import json

import codenames_rules as cr


def replay(record):
    board = cr.Board(record["words"], cr.Key(record["key"], first=record["start"]))
    game = cr.new_game(board=board, house_rules=cr.HouseRules(enforcement="off"))
    for turn in record["turns"]:
        spymaster, operative = (cr.Seat(turn["team"], role) for role in ("spymaster", "operative"))
        game = game.play(cr.Clue(turn["clue"], turn["number"]), by=spymaster)
        for word in turn["guesses"]:
            game = game.play(cr.Guess(word), by=operative)
        if turn["stopped"]:
            game = game.play(cr.Stop(), by=operative)
    return game


def test_every_recorded_game_replays_to_its_recorded_end(outside_data):
    lines = (outside_data / "games.jsonl").read_text(encoding="utf-8").splitlines()
    assert len(lines) == 320
    for record in map(json.loads, lines):
        game = replay(record)
        assert game.outcome == cr.Outcome((record["winner"],), record["reason"])
        assert cr.loads(cr.dumps(game), cr.Game) == game
