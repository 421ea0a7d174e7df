"""Set-up (S), turns (T) and the end (E) of the classic game."""

from collections import Counter

import pytest
from attrs import evolve

import codenames_rules as cr
from tests.helpers import (
    ASSASSIN,
    BLUE,
    BLUE_OPERATIVE,
    BLUE_SPYMASTER,
    BYSTANDERS,
    CLASSIC_KEY,
    CLUE,
    OPEN_CLUE,
    RED,
    RED_OPERATIVE,
    RED_SPYMASTER,
    classic,
    events_of,
    everyone,
    game_on,
    play,
    prompts,
    refusal,
)

EVERY_ACTION = (
    CLUE, cr.Guess(20), cr.Stop(), cr.Propose("ocean", 2), cr.Challenge(), cr.Ruling(True),
    cr.Cover(10), cr.Timeout(), cr.Resign(),
)  # fmt: skip


def touched(cell, identity, seat=RED_OPERATIVE):
    return cr.CardGuessed(seat, cell, identity), cr.CardCovered(cell, identity)


def test_s1_two_teams_each_have_a_spymaster_and_an_operative():
    assert cr.Classic().seats() == (RED_SPYMASTER, RED_OPERATIVE, BLUE_SPYMASTER, BLUE_OPERATIVE)


def test_s2_twenty_five_different_words_lie_in_a_five_by_five_grid():
    board = cr.new_game(seed=1).board
    assert board.grid == cr.Grid(5, 5)
    assert len(set(board.words)) == 25
    assert set(board.words) <= set(cr.builtin_deck().words)


def test_s2_a_word_may_hold_a_space():
    assert play(classic(), CLUE, cr.Guess("ice cream")).covered[8] == "red"


@pytest.mark.parametrize(("first", "second"), [("red", "blue"), ("blue", "red")])
def test_s3_the_key_names_the_starting_team_and_gives_it_the_ninth_agent(first, second):
    game = cr.new_game(board=cr.generate_board(seed=1, first=first))
    assert Counter(game.board.key.identities) == {
        first: 9,
        second: 8,
        "bystander": 7,
        "assassin": 1,
    }
    assert game.table == cr.ClassicTable(first, "clue", {first: 9, second: 8})
    assert game.to_act == (cr.Seat(first, "spymaster"),)


@pytest.mark.parametrize("moves", [(), (CLUE, ASSASSIN)], ids=["at the start", "after the end"])
def test_s3_only_spymasters_see_the_key(moves):
    game = play(classic(), *moves)
    assert {seat: game.view(seat).key for seat in everyone(game)} == {
        RED_SPYMASTER: CLASSIC_KEY.identities,
        BLUE_SPYMASTER: CLASSIC_KEY.identities,
        RED_OPERATIVE: None,
        BLUE_OPERATIVE: None,
        cr.HOST: None,
        None: None,
    }


@pytest.mark.parametrize(("times", "corner"), [(0, 24), (1, 20), (2, 0), (3, 4)])
def test_s4_a_key_may_be_used_in_any_of_four_rotations(times, corner):
    game = game_on(cr.Classic(), CLASSIC_KEY.rotated(times))
    assert play(game, CLUE, corner).outcome.reason == "assassin"


def test_s4_a_box_holds_forty_keys_and_each_team_starts_twenty():
    assert Counter(key.first for key in cr.generate_keys(seed=1)) == {"red": 20, "blue": 20}


def test_t1_teams_alternate():
    game, waiting = classic(), []
    for move in (CLUE, BYSTANDERS[0], CLUE, BYSTANDERS[1], CLUE):
        game = play(game, move)
        waiting += game.to_act
    assert waiting == [RED_OPERATIVE, BLUE_SPYMASTER, BLUE_OPERATIVE, RED_SPYMASTER, RED_OPERATIVE]


def test_t1_the_spymaster_gives_one_word_and_one_number_and_says_nothing_more():
    game = play(classic(), CLUE)
    assert game.events == (cr.ClueGiven(RED_SPYMASTER, "ocean", 2),)
    assert game.table == cr.ClassicTable(
        "red", "guess", {"red": 9, "blue": 8}, clue=CLUE, guesses_left=3, may_challenge=True
    )
    assert refusal(game, CLUE, by=RED_SPYMASTER)[0] == "action_not_allowed"


def test_t2_an_own_agent_is_covered_at_once_and_guessing_may_go_on():
    game = play(classic(), CLUE, RED[3])
    assert game.events[1:] == touched(RED[3], "red")
    assert game.covered == (None,) * 3 + ("red",) + (None,) * 21
    assert game.table == cr.ClassicTable(
        "red", "guess", {"red": 8, "blue": 8}, clue=CLUE, guesses_made=1, guesses_left=2
    )


def test_t2_a_bystander_ends_the_turn():
    game = play(classic(), CLUE, BYSTANDERS[0])
    assert game.events[1:] == (*touched(17, "bystander"), cr.TurnEnded("red", "bystander"))
    assert game.table == cr.ClassicTable("blue", "clue", {"red": 9, "blue": 8})


def test_t2_an_opposing_agent_counts_for_the_opponents_and_ends_the_turn():
    game = play(classic(), CLUE, BLUE[0])
    assert game.events[1:] == (*touched(9, "blue"), cr.TurnEnded("red", "opposing_agent"))
    assert game.table == cr.ClassicTable("blue", "clue", {"red": 9, "blue": 7})


def test_t2_only_an_uncovered_card_may_be_touched():
    assert refusal(play(classic(), CLUE, 0), cr.Guess(0))[0] == "card_covered"


@pytest.mark.parametrize("number", [0, 1, cr.UNLIMITED])
def test_t3_one_guess_is_compulsory_after_any_kind_of_clue(number):
    game = play(classic(), cr.Clue("ocean", number))
    assert refusal(game, cr.Stop())[0] == "action_not_allowed"
    game = play(game, RED[0])
    assert events_of(game, cr.Stop()) == (cr.TurnEnded("red", "stopped"),)
    assert play(game, cr.Stop()).table == cr.ClassicTable("blue", "clue", {"red": 8, "blue": 8})


@pytest.mark.parametrize("number", [1, 2, 7])
def test_t4_a_team_makes_at_most_one_guess_more_than_the_number(number):
    game = play(classic(), cr.Clue("ocean", number), *RED[:number])
    assert (game.table.guesses_made, game.table.guesses_left) == (number, 1)
    assert events_of(game, number) == (
        *touched(number, "red"),
        cr.TurnEnded("red", "out_of_guesses"),
    )


def test_t4_a_miss_on_the_last_guess_is_told_as_a_miss():
    game = play(classic(), CLUE, RED[0], RED[1], BYSTANDERS[0])
    assert game.events[-1] == cr.TurnEnded("red", "bystander")


@pytest.mark.parametrize("number", [0, cr.UNLIMITED])
def test_t5_zero_and_unlimited_clues_lift_the_cap_and_stay_different(number):
    game = play(classic(), cr.Clue("ocean", number), *RED[:8])
    assert game.table.guesses_left is cr.UNLIMITED
    assert game.table.guesses_made == 8
    assert game.table.clue.number is game.latest(cr.ClueGiven).number is number


def test_t6_the_number_runs_from_zero_to_the_count_of_cells():
    game = classic()
    allowed = [n for n in range(-2, 30) if game.check(cr.Clue("ocean", n)) is None]
    assert allowed == list(range(26))


def test_t6_a_clue_may_be_repeated():
    assert play(classic(), CLUE, 17, CLUE, 18, CLUE).table.clue == CLUE


def test_t6_a_spymaster_cannot_skip_a_clue():
    assert prompts(classic()) == {
        RED_SPYMASTER: {"clue", "propose", "resign"},
        BLUE_SPYMASTER: {"resign"},
        cr.HOST: {"timeout"},
    }


@pytest.mark.parametrize(
    "moves",
    [(), (CLUE,), (cr.Propose("ocean", 2),), (CLUE, cr.Challenge())],
    ids=["before the clue", "before a guess", "on a proposal", "on a challenge"],
)
def test_t7_a_time_out_ends_the_turn_without_a_penalty_and_drops_a_dispute(moves):
    game = play(classic(), *moves)
    assert events_of(game, (cr.HOST, cr.Timeout())) == (cr.TurnEnded("red", "timeout"),)
    assert play(game, cr.Timeout()).table == evolve(classic().table, team="blue")


def test_t7_only_the_host_calls_time():
    assert refusal(classic(), cr.Timeout(), by=BLUE_SPYMASTER)[0] == "wrong_seat"


def test_e1_a_team_wins_the_moment_its_last_agent_is_covered():
    game = play(classic(), OPEN_CLUE, *RED)
    assert game.outcome == cr.Outcome(("red",), "all_agents", None)
    assert game.events[-3:] == (*touched(RED[-1], "red"), cr.GameEnded(game.outcome))
    assert game.table == cr.ClassicTable("red", "over", {"red": 0, "blue": 8})


def test_e1_the_guess_beyond_the_number_can_win():
    assert play(classic(), cr.Clue("ocean", 8), *RED).outcome.winners == ("red",)


def test_e1_a_team_also_wins_on_the_other_teams_turn():
    game = play(classic(), OPEN_CLUE, *RED[:-1], cr.Stop(), CLUE, RED[-1])
    assert game.events[-3:] == (
        *touched(RED[-1], "red", BLUE_OPERATIVE),
        cr.GameEnded(cr.Outcome(("red",), "all_agents")),
    )


def test_e2_touching_the_assassin_loses_at_once():
    game = play(classic(), CLUE, ASSASSIN)
    assert game.events[1:] == (
        *touched(ASSASSIN, "assassin"),
        cr.TeamEliminated("red", "assassin"),
        cr.GameEnded(cr.Outcome(("blue",), "assassin")),
    )
    assert game.table == cr.ClassicTable("red", "over", {"red": 9, "blue": 8}, ("red",))


@pytest.mark.parametrize("action", EVERY_ACTION, ids=lambda action: action.type)
def test_e2_there_is_no_move_after_the_end(action):
    game = play(classic(), CLUE, ASSASSIN)
    assert (game.to_act, prompts(game)) == ((), {})
    assert refusal(game, action) == refusal(game, action, by=cr.HOST) == ("game_over", {})


@pytest.mark.parametrize(("seat", "winner"), [(RED_SPYMASTER, "blue"), (BLUE_SPYMASTER, "red")])
def test_e3_a_spymaster_may_resign_on_either_teams_turn(seat, winner):
    assert events_of(classic(), (seat, cr.Resign())) == (
        cr.Resigned(seat),
        cr.TeamEliminated(seat.team, "resigned"),
        cr.GameEnded(cr.Outcome((winner,), "resigned")),
    )


def test_e3_an_operative_may_not_resign():
    assert refusal(play(classic(), CLUE), cr.Resign(), by=RED_OPERATIVE)[0] == "wrong_seat"
