"""Proposals, challenges and penalties (D) in the classic game."""

import pytest
from attrs import evolve

import codenames_rules as cr
from tests.helpers import (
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
    everyone,
    play,
    prompts,
    refusal,
)

PROPOSAL = cr.Propose("zipper", 2)
PENALTY = (CLUE, cr.Challenge(), cr.Ruling(False))


@pytest.mark.parametrize("enforcement", ["refuse", "penalize", "off"])
def test_d1_a_clue_that_the_opposing_spymaster_allows_is_valid_whatever_its_word(enforcement):
    game = play(classic(enforcement=enforcement), PROPOSAL, (BLUE_SPYMASTER, cr.Ruling(True)))
    assert game.events == (
        cr.DisputeOpened(RED_SPYMASTER, "proposal"),
        cr.ClueProposed(RED_SPYMASTER, "zipper", 2),
        cr.DisputeSettled(BLUE_SPYMASTER, "proposal", True),
        cr.ClueGiven(RED_SPYMASTER, "zipper", 2),
    )
    assert game.table == cr.ClassicTable(
        "red", "guess", {"red": 9, "blue": 8}, clue=BAD_CLUE, guesses_left=3
    )
    assert not any(move.penalized for move in game.moves)


def test_d1_a_proposal_waits_for_the_opposing_spymaster():
    game = play(classic(), PROPOSAL)
    assert game.table == evolve(classic().table, phase="proposal")
    assert game.to_act == (BLUE_SPYMASTER,)
    assert prompts(game) == {
        RED_SPYMASTER: {"resign"},
        BLUE_SPYMASTER: {"ruling", "resign"},
        cr.HOST: {"timeout"},
    }


@pytest.mark.parametrize("ending", [(), (cr.Ruling(False),), (cr.Timeout(),)])
def test_d1_a_proposal_is_out_of_the_operatives_hearing(ending):
    game = play(classic(), cr.Propose("secretive", 2), *ending)
    told = {seat for seat in everyone(game) if "secretive" in cr.dumps(game.view(seat))}
    assert told == {RED_SPYMASTER, BLUE_SPYMASTER, cr.HOST}


def test_d1_a_refused_proposal_costs_nothing():
    game = play(classic(), PROPOSAL, cr.Ruling(False))
    assert game.events[2:] == (cr.DisputeSettled(BLUE_SPYMASTER, "proposal", False),)
    assert game.table == classic().table


def test_d1_a_ruling_is_about_the_latest_proposal():
    game = play(classic(), PROPOSAL, cr.Ruling(False), cr.Propose(" ocean ", 0), cr.Ruling(True))
    assert game.table.clue == cr.Clue("ocean", 0)


def test_d1_an_allowed_proposal_cannot_be_challenged():
    game = play(classic(), PROPOSAL, cr.Ruling(True))
    assert refusal(game, cr.Challenge())[0] == "action_not_allowed"


def test_d2_an_invalid_clue_ends_the_turn_with_no_guesses():
    game = play(classic(), *PENALTY)
    assert game.events[1:] == (
        cr.DisputeOpened(BLUE_SPYMASTER, "challenge"),
        cr.DisputeSettled(cr.HOST, "challenge", False),
        cr.CluePenalized("red"),
        cr.TurnEnded("red", "invalid_clue"),
    )
    assert game.table == cr.ClassicTable("blue", "clue", {"red": 9, "blue": 8}, covers_left=1)


def test_d2_the_opposing_spymaster_may_then_cover_one_agent_of_their_choice():
    game = play(classic(), CLUE, BLUE[0], cr.Timeout(), *PENALTY)
    assert game.to_act == (BLUE_SPYMASTER,)
    assert game.view(BLUE_SPYMASTER).prompt["cover"] == tuple(BLUE[1:])
    assert events_of(game, cr.Cover(BLUE[4])) == (cr.CardCovered(BLUE[4], "blue"),)
    game = play(game, cr.Cover(BLUE[4]))
    assert game.table == cr.ClassicTable("blue", "clue", {"red": 9, "blue": 6})
    assert refusal(game, cr.Cover(BLUE[5]))[0] == "action_not_allowed"


@pytest.mark.parametrize("cell", [RED[0], BYSTANDERS[0], 24])
def test_d2_the_cover_is_for_their_own_agents_only(cell):
    assert refusal(play(classic(), *PENALTY), cr.Cover(cell)) == (
        "card_not_allowed",
        {"card": cell, "action": "cover"},
    )


@pytest.mark.parametrize("moves", [(CLUE,), (PROPOSAL, cr.Ruling(True)), (cr.Timeout(),)])
def test_d2_the_cover_is_optional_and_lapses_with_the_next_clue_or_turn(moves):
    game = play(classic(), *PENALTY, *moves)
    assert game.table.covers_left == 0
    assert refusal(game, cr.Cover(BLUE[0]))[0] == "action_not_allowed"


def test_d2_the_cover_waits_while_a_proposal_is_open_and_outlives_its_refusal():
    game = play(classic(), *PENALTY, PROPOSAL)
    assert refusal(game, cr.Cover(BLUE[0]))[0] == "action_not_allowed"
    assert play(game, cr.Ruling(False), cr.Cover(BLUE[0])).covered[BLUE[0]] == "blue"


def test_d2_the_cover_can_win_the_game():
    game = play(classic(), OPEN_CLUE, *RED[:-1], cr.Stop(), *PENALTY)
    assert events_of(game, cr.Cover(RED[-1])) == (
        cr.CardCovered(RED[-1], "red"),
        cr.GameEnded(cr.Outcome(("red",), "all_agents")),
    )


def test_d3_a_clue_stands_if_nobody_objects_before_the_first_guess():
    game = play(classic(enforcement="off"), BAD_CLUE)
    assert game.to_act == (RED_OPERATIVE,)
    assert game.check(cr.Challenge(), by=BLUE_SPYMASTER) is None
    assert refusal(play(game, RED[0]), cr.Challenge())[0] == "action_not_allowed"


def test_d3_a_clue_is_challenged_at_most_once():
    heard = play(classic(), CLUE)
    game = play(heard, cr.Challenge(), cr.Ruling(True))
    assert game.events[-1] == cr.DisputeSettled(cr.HOST, "challenge", True)
    assert game.table == evolve(heard.table, may_challenge=False)
    assert refusal(game, cr.Challenge())[0] == "action_not_allowed"


def test_d3_only_the_opposing_spymaster_objects():
    assert prompts(play(classic(), CLUE)) == {
        RED_SPYMASTER: {"resign"},
        RED_OPERATIVE: {"guess"},
        BLUE_SPYMASTER: {"challenge", "resign"},
        cr.HOST: {"timeout"},
    }


def test_d4_the_host_decides_a_challenge():
    game = play(classic(), CLUE, cr.Challenge())
    assert (game.table.phase, game.table.clue, game.to_act) == ("challenge", CLUE, (cr.HOST,))
    assert prompts(game) == {
        RED_SPYMASTER: {"resign"},
        BLUE_SPYMASTER: {"resign"},
        cr.HOST: {"ruling", "timeout"},
    }


def test_d5_a_clue_refused_on_entry_was_never_heard_and_costs_nothing():
    game = classic()
    assert refusal(game, BAD_CLUE)[0] == "same_word"
    assert play(game, CLUE) == play(classic(), CLUE)
    assert (game.events, game.revision) == ((), 0)
