"""Other grids, counts and numbers of teams (O)."""

from collections import Counter

import pytest
from attrs import evolve

import codenames_rules as cr
from tests.helpers import (
    BLUE_SPYMASTER,
    CLUE,
    FAMILY,
    GREEN_SPYMASTER,
    OPEN_CLUE,
    RED_SPYMASTER,
    THREE_TEAMS,
    events_of,
    game_on,
    play,
    prompts,
    refusal,
    three_teams,
)

RED, BLUE, GREEN, ASSASSINS = range(7), range(7, 13), range(13, 18), (23, 24)
AGENTS = {"red": 7, "blue": 6, "green": 5}
PROPOSAL = cr.Propose("ocean", 2)


def test_o1_the_easy_game_is_four_by_four_with_no_assassin():
    key = cr.generate_key(FAMILY, seed=1, first="red")
    assert key.grid == cr.Grid(4, 4)
    assert Counter(key.identities) == {"red": 6, "blue": 5, "bystander": 5}
    game = game_on(FAMILY, FAMILY.key_plans()[0])
    assert refusal(game, cr.Clue("ocean", 17)) == ("number_too_large", {"limit": 16})
    assert play(game, OPEN_CLUE, *range(6)).outcome == cr.Outcome(("red",), "all_agents")


def test_o1_the_key_lies_on_the_grid_that_was_asked_for_and_not_the_squarest():
    tall = cr.Classic(agents=(6, 5), bystanders=5, assassins=0, grid=cr.Grid(2, 8))
    assert cr.generate_key(tall, seed=1).grid == cr.Grid(2, 8)


def test_o2_turns_and_counts_of_agents_run_in_order_from_the_starting_team():
    game = cr.new_game(THREE_TEAMS, board=cr.generate_board(THREE_TEAMS, seed=1, first="blue"))
    assert game.table.agents_left == {"blue": 7, "green": 6, "red": 5}
    turns = events_of(game, *[cr.Timeout()] * 4)
    assert [turn.team for turn in turns] == ["blue", "green", "red", "blue"]


def test_o2_a_team_that_touches_an_assassin_is_out_and_the_others_play_on():
    game = play(three_teams(), CLUE, ASSASSINS[0])
    assert game.events[3:] == (
        cr.TeamEliminated("red", "assassin"),
        cr.TurnEnded("red", "assassin"),
    )
    assert game.table == cr.ClassicTable("blue", "clue", AGENTS, eliminated=("red",))
    assert RED_SPYMASTER not in prompts(game)
    turns = events_of(game, *[cr.Timeout()] * 3)
    assert [turn.team for turn in turns] == ["blue", "green", "blue"]


def test_o2_a_team_that_resigns_on_its_turn_ends_the_turn():
    assert events_of(three_teams(), (RED_SPYMASTER, cr.Resign())) == (
        cr.Resigned(RED_SPYMASTER),
        cr.TeamEliminated("red", "resigned"),
        cr.TurnEnded("red", "resigned"),
    )


def test_o2_a_team_that_resigns_out_of_turn_does_not_end_the_turn():
    before = play(three_teams(), CLUE, RED[0])
    game = play(before, (BLUE_SPYMASTER, cr.Resign()))
    assert game.events[3:] == (cr.Resigned(BLUE_SPYMASTER), cr.TeamEliminated("blue", "resigned"))
    assert game.table == evolve(before.table, eliminated=("blue",))


def test_o2_the_agents_of_a_team_that_is_out_act_as_bystanders():
    game = play(three_teams(), OPEN_CLUE, *RED[:-1], ASSASSINS[0], CLUE, RED[-1])
    assert game.events[-2:] == (cr.CardCovered(RED[-1], "red"), cr.TurnEnded("blue", "bystander"))
    assert (game.outcome, game.table.agents_left["red"]) == (None, 0)


def test_o2_the_last_team_left_wins():
    game = play(three_teams(), (GREEN_SPYMASTER, cr.Resign()), CLUE, ASSASSINS[1])
    assert game.outcome == cr.Outcome(("blue",), "assassin")
    assert game.table == cr.ClassicTable("red", "over", AGENTS, eliminated=("green", "red"))


def test_o2_any_teams_last_agent_wins_for_it():
    game = play(three_teams(), cr.Timeout(), cr.Timeout(), OPEN_CLUE, *GREEN[:-1], cr.Stop())
    assert play(game, CLUE, GREEN[-1]).outcome == cr.Outcome(("green",), "all_agents")


@pytest.mark.parametrize(
    ("before", "opponent", "agents"),
    [((), BLUE_SPYMASTER, BLUE), (((BLUE_SPYMASTER, cr.Resign()),), GREEN_SPYMASTER, GREEN)],
)
def test_o2_the_next_team_still_in_is_the_opposing_one_in_disputes(before, opponent, agents):
    game = play(three_teams(), *before)
    assert play(game, PROPOSAL).to_act == (opponent,)
    game = play(game, CLUE, cr.Challenge(), cr.Ruling(False))
    assert game.moves[-2].seat == opponent
    assert game.view(opponent).prompt["cover"] == tuple(agents)


def test_o2_an_open_proposal_passes_on_if_its_judge_resigns():
    game = play(three_teams(), PROPOSAL, (BLUE_SPYMASTER, cr.Resign()))
    assert play(game, (GREEN_SPYMASTER, cr.Ruling(True))).table.clue == CLUE


def test_the_smallest_game_has_one_agent_for_each_team():
    tiny = cr.Classic(agents=(1, 1), bystanders=0, assassins=0, grid=cr.Grid(2, 1))
    game = game_on(tiny, cr.Key(["red", "blue"], "red"))
    assert play(game, CLUE, 1).outcome == cr.Outcome(("blue",), "all_agents")


def test_the_largest_game_has_twenty_teams_on_four_hundred_cards():
    teams = [f"team {number}" for number in range(20)]
    huge = cr.Classic(
        teams=teams, agents=[19] * 20, bystanders=1, assassins=19, grid=cr.Grid(20, 20)
    )
    game = cr.new_game(huge, seed=1, house_rules=cr.HouseRules(enforcement="off"))
    key = game.board.key
    for cell in (cell for cell, identity in enumerate(key.identities) if identity == "assassin"):
        game = play(game, cr.Clue("ocean", 400), cell)
    assert game.outcome == cr.Outcome((teams[teams.index(key.first) - 1],), "assassin")


def alone(enforcement="refuse", **options):
    variant = cr.Classic(teams=("red",), agents=(9,), bystanders=15, **options)
    return game_on(variant, variant.key_plans()[0], enforcement=enforcement)


def test_o3_a_team_alone_goes_on_after_a_miss_and_wins_with_its_last_agent():
    game = play(alone(), CLUE, 9)
    assert (game.table.team, game.table.phase, game.turns[0].reason) == ("red", "clue", "bystander")
    assert play(game, OPEN_CLUE, *range(9)).outcome == cr.Outcome(("red",), "all_agents")


def test_o3_the_assassin_resigning_and_the_turn_limit_leave_no_winner():
    assert play(alone(), CLUE, 24).outcome == cr.Outcome((), "assassin")
    assert play(alone(), cr.Resign()).outcome == cr.Outcome((), "resigned")
    assert play(alone(max_turns=1), CLUE, 9).outcome == cr.Outcome((), "turn_limit")


def test_o3_the_host_stands_in_for_the_opponent_and_a_penalty_covers_nothing():
    assert play(alone(), cr.Propose("ocean", 1)).to_act == (cr.HOST,)
    game = play(alone(), CLUE, (cr.HOST, cr.Challenge()), cr.Ruling(False))
    assert (game.table.covers_left, game.turns[0].reason) == (0, "invalid_clue")
