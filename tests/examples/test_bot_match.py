import json
import re
from collections import Counter
from functools import partial
from pathlib import Path

import bot_match
import pytest

import codenames_rules as cr

STRONG = partial(bot_match.bot, cr.Vocabulary(cr.builtin_deck().words[:100]))
FIRST = cr.new_game(seed=1).table.team


def model(*replies):
    """A player whose model gives these replies and then nothing, and the prompts that it got."""
    prompts, script = [], iter(replies)

    def ask(prompt, schema):
        prompts.append(prompt)
        return next(script, "")

    return partial(bot_match.language_model, ask), prompts


def play_starting(player, rival, errors=None):
    return bot_match.play(*((player, rival) if FIRST == "red" else (rival, player)), 1, errors)


def test_a_larger_vocabulary_wins_most_games_as_the_manual_says(capsys):
    bot_match.main()
    printed = capsys.readouterr().out
    assert printed in (Path(bot_match.__file__).parents[1] / "bots.md").read_text("utf-8")
    lines = re.findall(r"(\d+) words beat (\d+) words in ([\d.]+)%", printed)
    assert [line[:2] for line in lines] == [("300", "50"), ("300", "10"), ("50", "10")]
    assert all(float(rate) > 60 for *_, rate in lines)


def test_a_bot_wins_half_its_games_against_itself():
    assert bot_match.win_rate(STRONG, STRONG, boards=3) == 0.5


def test_a_seed_gives_one_game_in_which_the_bots_keep_the_rules():
    game = bot_match.play(STRONG, STRONG, seed=3)
    assert game == bot_match.play(STRONG, STRONG, seed=3)
    assert game.outcome.reason == "all_agents"
    assert not any(move.penalized or move.seat == cr.HOST for move in game.moves)


def test_a_model_is_prompted_with_its_own_view_and_its_replies_are_played():
    start = cr.new_game(seed=1, house_rules=bot_match.RULES)
    cell = start.board.key.identities.index(start.table.team)
    player, prompts = model("Xyzzy: two", start.board.words[cell].lower() + "\n", "End turn")
    game = play_starting(player, STRONG)
    clue = cr.Clue("Xyzzy", 2)
    assert [move.action for move in game.moves[:3]] == [clue, cr.Guess(cell), cr.Stop()]
    assert cr.to_text(start.view(game.moves[0].seat)) in prompts[0]
    assert cr.to_text(start.play(clue).view(game.moves[1].seat)) in prompts[1]
    assert prompts[1].startswith(cr.rules_text(start.view(game.moves[1].seat)))


def test_a_model_that_keeps_to_the_schema_is_never_refused():
    def ask(prompt, schema):
        action = schema["properties"]["action"]
        [(name, first), *number] = action.get("anyOf", [action])[0]["properties"].items()
        move = {name: "xyzzy", "number": 1, "targets": []} if number else {name: first["enum"][0]}
        return json.dumps({"explanation": "", "action": move})

    player, errors = partial(bot_match.language_model, ask), Counter()
    assert bot_match.play(player, player, 1, errors).outcome
    assert not errors


def test_an_invalid_clue_is_penalized_and_the_rival_takes_its_cover():
    player, _ = model(f"{cr.new_game(seed=1).board.words[0]} 1")
    clue, cover, *_ = play_starting(player, STRONG).moves
    assert clue.penalized
    assert isinstance(cover.action, cr.Cover)


def test_bad_formatting_is_not_scored_as_an_invalid_clue():
    player, prompts = model("('xyzzy', 2", "('xyzzy', 2)")
    clue = play_starting(player, STRONG).moves[0]
    assert (clue.action, clue.penalized) == (cr.Clue("xyzzy", 2), False)
    assert "refused" in prompts[1]


@pytest.mark.parametrize(
    ("replies", "code"),
    [(["Let me think"] * 2, "missing_number"), (["xyzzy 99"], "number_too_large")],
)
def test_a_clue_that_cannot_be_played_is_counted_and_costs_the_turn(replies, code):
    errors = Counter()
    game = play_starting(model(*replies)[0], STRONG, errors)
    assert game.moves[0] == cr.Move(cr.HOST, cr.Timeout())
    assert errors[f"{FIRST} {code}"] == 1


def test_ending_the_turn_before_a_guess_is_counted_and_is_no_free_pass():
    errors = Counter()
    game = play_starting(model("xyzzy 1", "END TURN", "END TURN")[0], STRONG, errors)
    assert isinstance(game.moves[1].action, cr.Guess)
    assert errors[f"{FIRST} stop_before_guess"] == 1


def test_two_silent_models_do_not_play_for_ever():
    silent, _ = model()
    assert bot_match.play(silent, silent, seed=1).outcome is None


def test_a_list_of_guesses_is_played_until_the_turn_ends_and_targets_are_scored():
    view = cr.new_game(seed=1).view(cr.Seat(FIRST, "spymaster"))
    one, two, three = view.uncovered(FIRST)[:3]
    miss = view.uncovered("bystander")[0]
    clue = {"clue": "xyzzy", "number": 3, "targets": [one, two, three]}
    spymaster, _ = model(json.dumps({"explanation": "", "action": clue}))
    lists = iter([f"1. {one}\n2. {two}\n3. {miss}\n4. {three}"])
    operative = partial(bot_match.listed_guesses, lambda prompt: next(lists, ""))
    game = play_starting(lambda view: (spymaster if view.key else operative)(view), STRONG)
    assert [game.words[guess.card] for guess in game.turns[0].guesses] == [one, two, miss]
    assert bot_match.targets_found(game, FIRST) == (2, 3)
