"""Two and three players (P)."""

import pytest

import codenames_rules as cr
from tests.helpers import (
    ASSASSIN,
    BAD_CLUE,
    BLUE,
    BLUE_SPYMASTER,
    BYSTANDERS,
    CLUE,
    OPEN_CLUE,
    RED,
    RED_OPERATIVE,
    RED_SPYMASTER,
    classic,
    events_of,
    play,
    prompts,
    refusal,
)

SHARED = cr.Seat("shared", "operative")


def two_player(**house_rules):
    return classic(cr.TwoPlayer(), **house_rules)


def after_rival_turns(count, **house_rules):
    game = two_player(**house_rules)
    for cell in BLUE[:count]:
        game = play(game, cr.Timeout(), cr.Cover(cell))
    return game


def test_p1_the_players_start_with_nine_agents_against_a_rival_with_eight():
    for seed in range(10):
        table = cr.new_game(cr.TwoPlayer(), seed=seed).table
        assert table == cr.ClassicTable("red", "clue", {"red": 9, "blue": 8})


@pytest.mark.parametrize(
    "turn", [(CLUE, RED[0], cr.Stop()), (CLUE, BYSTANDERS[0]), (CLUE, *RED[:3]), (cr.Timeout(),)]
)
def test_p2_on_each_rival_turn_the_spymaster_must_cover_a_rival_agent(turn):
    game = play(two_player(), *turn)
    assert (game.table.team, game.table.phase, game.table.covers_left) == ("blue", "cover", 1)
    assert game.to_act == (RED_SPYMASTER,)
    assert game.view(RED_SPYMASTER).prompt == {"cover": tuple(BLUE), "resign": ()}


def test_p2_the_cover_is_of_the_spymasters_choice_and_ends_the_rivals_turn():
    game = play(two_player(), cr.Timeout(), cr.Cover(BLUE[5]))
    assert game.events[1:] == (cr.CardCovered(BLUE[5], "blue"), cr.TurnEnded("blue", "covered"))
    assert game.table == cr.ClassicTable("red", "clue", {"red": 9, "blue": 7})
    assert refusal(game.undo(), cr.Cover(RED[0]))[0] == "card_not_allowed"


def test_t7_a_time_out_never_skips_a_compulsory_cover():
    assert refusal(play(two_player(), cr.Timeout()), cr.Timeout())[0] == "action_not_allowed"


@pytest.mark.parametrize(
    ("moves", "reason"),
    [
        ((CLUE, ASSASSIN), "assassin"),
        ((CLUE, BLUE[-1]), "all_agents"),
        ((cr.Timeout(), cr.Cover(BLUE[-1])), "all_agents"),
        ((cr.Resign(),), "resigned"),
        ((cr.Timeout(), cr.Resign()), "resigned"),
    ],
)
def test_p3_a_loss_has_the_rival_as_winner_and_no_score(moves, reason):
    assert play(after_rival_turns(7), *moves).outcome == cr.Outcome(("blue",), reason, None)


@pytest.mark.parametrize("rival_turns", range(8))
def test_p3_a_win_scores_the_rival_agents_left(rival_turns):
    game = play(after_rival_turns(rival_turns), OPEN_CLUE, *RED)
    assert game.outcome == cr.Outcome(("red",), "all_agents", 8 - rival_turns)
    assert game.events[-1] == cr.GameEnded(game.outcome)


def test_p4_the_players_are_red():
    assert cr.TwoPlayer().seats() == (RED_SPYMASTER, RED_OPERATIVE)
    assert refusal(two_player(), cr.Resign(), by=BLUE_SPYMASTER)[0] == "unknown_seat"


def test_p4_the_host_stands_in_for_the_opposing_spymaster_but_sees_no_key():
    assert prompts(play(two_player(), cr.Propose("ocean", 2)))[cr.HOST] == {"ruling", "timeout"}
    assert prompts(play(two_player(), CLUE))[cr.HOST] == {"challenge", "timeout"}
    assert two_player().view(cr.HOST).key is None


@pytest.mark.parametrize("penalty", [(BAD_CLUE,), (CLUE, cr.Challenge(), cr.Ruling(False))])
def test_p4_a_penalty_gives_the_rival_one_extra_compulsory_cover(penalty):
    game = play(two_player(enforcement="penalize"), *penalty)
    assert game.table == cr.ClassicTable("blue", "cover", {"red": 9, "blue": 8}, covers_left=2)
    assert events_of(game, cr.Cover(BLUE[0])) == (cr.CardCovered(BLUE[0], "blue"),)
    game = play(game, cr.Cover(BLUE[0]))
    assert prompts(game) == {RED_SPYMASTER: {"cover", "resign"}}
    game = play(game, cr.Cover(BLUE[1]))
    assert game.table == cr.ClassicTable("red", "clue", {"red": 9, "blue": 6})


def test_p4_the_first_of_two_covers_can_lose_the_game():
    game = play(after_rival_turns(7, enforcement="penalize"), BAD_CLUE, cr.Cover(BLUE[-1]))
    assert game.outcome == cr.Outcome(("blue",), "all_agents")


def test_p5_two_rival_spymasters_share_one_operative_who_sees_no_key():
    game = classic(cr.ThreePlayer())
    assert game.variant.seats() == (RED_SPYMASTER, SHARED, BLUE_SPYMASTER)
    assert game.view(SHARED).key is None


def test_p5_the_shared_operative_guesses_for_the_team_on_turn():
    game = play(classic(cr.ThreePlayer()), CLUE, (SHARED, RED[0]), (SHARED, cr.Stop()), CLUE)
    assert events_of(game, (SHARED, RED[1])) == (
        cr.CardGuessed(SHARED, RED[1], "red"),
        cr.CardCovered(RED[1], "red"),
        cr.TurnEnded("blue", "opposing_agent"),
    )
    assert play(game, (SHARED, ASSASSIN)).outcome == cr.Outcome(("red",), "assassin")
