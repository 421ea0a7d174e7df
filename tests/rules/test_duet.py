"""Duet (U). Side A's agents are cells 0 to 8, and side B's are 0 to 2 and 9 to 14."""

from collections import Counter

import pytest
from attrs import evolve

import codenames_rules as cr
from tests.helpers import (
    BAD_CLUE,
    CLUE,
    DUET_CELLS,
    DUET_KEY,
    A,
    B,
    duet,
    events_of,
    everyone,
    play,
    prompts,
    refusal,
)

SHARED, ONLY_A, ONLY_B, BYSTANDERS = range(3), range(3, 9), range(9, 15), range(15, 22)
A_CLUE, B_CLUE, STOP, TIMEOUT = (A, CLUE), (B, CLUE), cr.Stop(), cr.Timeout()
UPHELD = (cr.Challenge(), cr.Ruling(False))
OPENING = cr.DuetTable(None, "clue", 15, 9, None, ((),) * 25)


def marks(**by_player):
    return tuple(tuple(p for p in "ab" if cell in by_player.get(p, ())) for cell in range(25))


def found(seat, cell):
    return cr.CardGuessed(seat, cell, "agent"), cr.CardCovered(cell, "agent")


def bank(game):
    return game.table.tokens_left, game.table.mistakes_left


def sudden_death():
    return play(duet(tokens=1), A_CLUE, 0, STOP)


def test_u1_each_side_shows_nine_agents_and_fifteen_cards_are_agents():
    game = cr.new_game(cr.Duet(), seed=1)
    key = game.board.key
    for side in (key.identities, key.back):
        assert Counter(side) == {"agent": 9, "bystander": 13, "assassin": 3}
    assert (key.grid, key.first, game.table) == (cr.Grid(5, 5), None, OPENING)


def test_u1_each_player_sees_one_side():
    game = duet()
    sides = {seat: game.view(seat).key for seat in everyone(game)}
    assert sides == {A: DUET_KEY.identities, B: DUET_KEY.back, cr.HOST: None, None: None}


@pytest.mark.parametrize("tokens", [10, 11])
def test_u1_an_easier_game_has_more_tokens(tokens):
    assert duet(tokens).table == evolve(OPENING, tokens_left=tokens)


def test_u2_the_sides_always_overlap_in_the_same_way():
    overlap = {card: len(cells) for card, cells in DUET_CELLS.items()}
    assert list(overlap.values()) == [3, 5, 1, 5, 1, 7, 1, 1, 1]
    for key in cr.generate_keys(cr.Duet(), count=20, seed=1):
        assert Counter(zip(key.identities, key.back, strict=True)) == overlap


@pytest.mark.parametrize(("first", "second"), [(A, B), (B, A)])
def test_u3_either_player_gives_the_first_clue_and_then_they_alternate(first, second):
    assert duet().to_act == (A, B)
    game = play(duet(), (first, CLUE))
    assert game.events == (cr.ClueGiven(first, "ocean", 2),)
    assert game.table == evolve(
        OPENING, team=first.team, phase="guess", clue=CLUE, may_challenge=True
    )
    game = play(game, (second, 0), STOP)
    assert game.to_act == (second,)
    assert play(game, CLUE, (first, 1), STOP).to_act == (first,)


def test_u3_finding_the_givers_last_agent_ends_the_turn_as_a_stop():
    game = play(duet(), A_CLUE, *SHARED, *ONLY_A)
    assert game.events[-5:] == (
        *found(B, 8),
        cr.TokensSpent(1),
        cr.TurnEnded("a", "side_finished"),
        cr.SideFinished("a"),
    )
    assert game.table == evolve(
        OPENING, team="b", agents_left=6, tokens_left=8, finished=("a",), stops=1
    )


def test_u3_once_a_side_is_finished_the_other_player_gives_every_clue():
    game = play(duet(), A_CLUE, *SHARED, *ONLY_A, B_CLUE, 9, STOP, B_CLUE, 15, TIMEOUT)
    assert game.to_act == (B,)
    assert game.events.count(cr.SideFinished("a")) == 1


@pytest.mark.parametrize("ending", [STOP, BYSTANDERS[0], TIMEOUT])
def test_u3_the_guessers_finished_side_is_announced_only_when_the_turn_ends(ending):
    game = play(duet(), A_CLUE, *ONLY_A, STOP, B_CLUE, *SHARED)
    assert (game.table.finished, game.latest(cr.SideFinished)) == ((), None)
    game = play(game, ending)
    assert (game.table.finished, game.events[-1]) == (("a",), cr.SideFinished("a"))
    assert game.to_act == (B,)


@pytest.mark.parametrize(("card", "cells"), DUET_CELLS.items())
def test_u4_the_clue_givers_side_decides_a_guess(card, cells):
    for clue, guesser, identity in [(A_CLUE, B, card[0]), (B_CLUE, A, card[1])]:
        game = play(duet(), clue, cells[0])
        assert game.events[1] == cr.CardGuessed(guesser, cells[0], identity)


def test_u4_an_agent_is_covered_for_both_and_guessing_may_go_on():
    game = play(duet(), A_CLUE, 3)
    assert game.events[1:] == found(B, 3)
    assert game.table == evolve(
        OPENING, team="a", phase="guess", agents_left=14, clue=CLUE, guesses_made=1
    )
    assert refusal(play(game, STOP, B_CLUE), cr.Guess(3))[0] == "card_covered"


def test_u4_a_bystander_is_marked_for_one_direction_and_ends_the_turn():
    game = play(duet(), A_CLUE, 9)
    assert game.events[1:] == (
        cr.CardGuessed(B, 9, "bystander"),
        cr.TokensSpent(1),
        cr.TurnEnded("a", "bystander"),
    )
    assert game.covered == (None,) * 25
    assert game.table == evolve(OPENING, team="b", tokens_left=8, marks=marks(b=[9]))


def test_u4_an_assassin_loses_for_both():
    game = play(duet(), A_CLUE, 0, 14)
    assert game.events[3:] == (
        cr.CardGuessed(B, 14, "assassin"),
        cr.CardCovered(14, "assassin"),
        cr.GameEnded(cr.Outcome((), "assassin", None)),
    )
    assert game.table == evolve(OPENING, team="a", phase="over", agents_left=14)


@pytest.mark.parametrize("number", [0, 1, cr.UNLIMITED])
def test_u5_one_guess_is_compulsory_and_there_is_no_cap(number):
    game = play(duet(), (A, cr.Clue("ocean", number)))
    assert refusal(game, STOP)[0] == "action_not_allowed"
    game = play(game, *range(8))
    assert game.table.guesses_made == 8
    assert prompts(game) == {A: {"resign"}, B: {"guess", "stop", "resign"}, cr.HOST: {"timeout"}}


@pytest.mark.parametrize(
    ("ending", "reason", "stops"),
    [(STOP, "stopped", 1), (BYSTANDERS[0], "bystander", 0), (TIMEOUT, "timeout", 0)],
)
def test_u6_every_turn_costs_one_token(ending, reason, stops):
    game = play(duet(), A_CLUE, 0, ending)
    assert game.events[-2:] == (cr.TokensSpent(1), cr.TurnEnded("a", reason))
    assert (bank(game), game.table.stops, game.to_act) == ((8, None), stops, (B,))


@pytest.mark.parametrize("before", [(), ((A, cr.Propose("ocean", 2)),)])
def test_u6_a_time_out_before_the_first_clue_leaves_either_player_free_to_start(before):
    game = play(duet(), *before, TIMEOUT)
    assert game.events[-2:] == (cr.TokensSpent(1), cr.TurnEnded(None, "timeout"))
    assert (game.table, game.to_act) == (evolve(OPENING, tokens_left=8), (A, B))


def test_u6_a_time_out_in_sudden_death_loses():
    assert events_of(sudden_death(), TIMEOUT) == (cr.GameEnded(cr.Outcome((), "timeout")),)


@pytest.mark.parametrize("seat", [A, B])
def test_u6_either_player_may_resign(seat):
    game = play(duet(), A_CLUE, (seat, cr.Resign()))
    assert game.events[1:] == (cr.Resigned(seat), cr.GameEnded(cr.Outcome((), "resigned")))
    assert game.table == evolve(OPENING, team="a", phase="over")


def test_u7_a_card_marked_from_one_direction_still_restricts_clues():
    assert refusal(play(duet(), A_CLUE, 15), cr.Clue("pebble", 1))[0] == "same_word"


def test_u7_the_other_player_may_still_guess_a_marked_card():
    assert events_of(play(duet(), A_CLUE, 9, B_CLUE), 9) == found(A, 9)


def test_u7_a_card_marked_from_both_directions_is_covered():
    game = play(duet(), A_CLUE, 15, B_CLUE, 15)
    assert game.events[-4:-2] == (
        cr.CardGuessed(A, 15, "bystander"),
        cr.CardCovered(15, "bystander"),
    )
    assert game.table.marks == marks(a=[15], b=[15])
    assert game.check(cr.Clue("pebble", 1)) is None


def test_u7_a_player_cannot_guess_their_own_marked_card_again():
    game = play(duet(), A_CLUE, 15, B_CLUE, 0, STOP, A_CLUE)
    assert game.view(B).prompt["guess"] == (*range(1, 15), *range(16, 25))
    assert refusal(game, cr.Guess(15)) == ("card_not_allowed", {"card": 15, "action": "guess"})


def test_u8_finding_all_fifteen_agents_wins():
    game = play(duet(), A_CLUE, *SHARED, *ONLY_A, B_CLUE, *ONLY_B)
    assert game.events[-4:] == (
        *found(A, 14),
        cr.TokensSpent(1),
        cr.GameEnded(cr.Outcome(("a", "b"), "all_agents", 23)),
    )
    assert game.table == cr.DuetTable("b", "over", 0, 7, None, marks(), ("a", "b"), stops=2)


def test_u9_spending_the_last_token_begins_sudden_death_with_no_more_clues():
    game = sudden_death()
    assert game.events[-2:] == (cr.TurnEnded("a", "stopped"), cr.SuddenDeathBegan())
    assert game.table == cr.DuetTable(None, "sudden_death", 14, 0, None, marks(), stops=1)
    assert game.to_act == (A, B)
    assert prompts(game) == {A: {"guess", "resign"}, B: {"guess", "resign"}, cr.HOST: {"timeout"}}


def test_u9_the_players_guess_in_any_order_each_from_the_partners_side():
    before = sudden_death()
    moves = (B, 3), (B, 4), (A, 9), (B, 5)
    assert events_of(before, *moves) == (*found(B, 3), *found(B, 4), *found(A, 9), *found(B, 5))
    assert play(before, *moves).table == evolve(before.table, agents_left=10)


def test_u9_a_card_that_only_one_player_may_guess_needs_no_seat():
    game = play(duet(tokens=2), A_CLUE, 0, STOP, B_CLUE, 3)  # a bystander to A, and B's to find
    guessed = game.play(cr.Guess(game.board.words[3]))
    assert guessed == game.play(cr.Guess(3), by=B) == cr.loads(cr.dumps(guessed), cr.Game)
    codes = [game.check(cr.Guess(cell)).code for cell in (1, 0, 25)]
    assert codes == ["ambiguous_seat", "card_covered", "unknown_card"]


def test_u9_a_player_with_no_agents_to_find_guesses_no_more():
    game = play(sudden_death(), *[(B, cell) for cell in range(1, 9)])
    assert game.events[-3:] == (*found(B, 8), cr.SideFinished("a"))
    assert game.to_act == (A,)
    assert refusal(game, cr.Guess(9), by=B)[0] == "wrong_seat"


@pytest.mark.parametrize(("cell", "reason"), [(3, "sudden_death"), (8, "assassin")])
def test_u9_any_miss_loses(cell, reason):
    game = play(sudden_death(), (A, cell))
    assert game.outcome == cr.Outcome((), reason)
    assert game.events[-2].card == cell


@pytest.mark.parametrize("penalty", [((A, BAD_CLUE),), (A_CLUE, *UPHELD)])
def test_u10_an_invalid_clue_costs_one_token_and_the_turn_goes_on(penalty):
    game = play(duet(enforcement="penalize"), *penalty)
    assert game.events[-2:] == (cr.CluePenalized("a"), cr.TokensSpent(1))
    clue = penalty[0][1]
    assert game.table == evolve(OPENING, team="a", phase="guess", tokens_left=8, clue=clue)
    assert prompts(game)[B] == {"guess", "resign"}


def test_u10_the_guesser_challenges_and_the_host_judges():
    game = play(duet(), A_CLUE, cr.Challenge())
    assert game.events[-1] == cr.DisputeOpened(B, "challenge")
    assert prompts(game) == {A: {"resign"}, B: {"resign"}, cr.HOST: {"ruling", "timeout"}}
    assert bank(play(game, cr.Ruling(True))) == (9, None)


def test_u10_the_host_judges_a_proposal_that_the_partner_does_not_hear():
    game = play(duet(), (B, cr.Propose("zipper", 2)))
    assert [seat for seat in everyone(game) if game.view(seat).latest(cr.ClueProposed)] == [
        B,
        cr.HOST,
    ]
    assert game.to_act == (cr.HOST,)
    assert play(game, cr.Ruling(False)).table == OPENING
    assert play(game, cr.Ruling(True)).table == evolve(
        OPENING, team="b", phase="guess", clue=BAD_CLUE
    )


@pytest.mark.parametrize(("mistakes", "left"), [(0, 0), (2, 2), (3, 2)])
def test_u10_the_token_is_spent_as_a_stop_would_spend_it(mistakes, left):
    assert bank(play(duet(3, mistakes), A_CLUE, *UPHELD)) == (2, left)


@pytest.mark.parametrize(("ending", "reason"), [(STOP, "stopped"), (15, "bystander")])
def test_u10_if_the_penalty_takes_the_last_token_the_turn_finishes_first(ending, reason):
    game = play(duet(tokens=1), A_CLUE, *UPHELD, 0, 1)
    assert (game.table.phase, bank(game)) == ("guess", (0, None))
    game = play(game, ending)
    assert game.events[-2:] == (cr.TurnEnded("a", reason), cr.SuddenDeathBegan())
    assert [e for e in game.events if isinstance(e, cr.TokensSpent)] == [cr.TokensSpent(1)]


def test_u11_a_stop_spends_one_of_the_other_tokens_first():
    game, banks = duet(4, 2), []
    for cell, clue in enumerate([A_CLUE, B_CLUE, A_CLUE]):
        game = play(game, clue, cell, STOP)
        banks.append(bank(game))
    assert banks == [(3, 2), (2, 2), (1, 1)]


def test_u11_a_time_out_is_paid_like_a_stop():
    assert bank(play(duet(4, 2), TIMEOUT)) == (3, 2)


def test_u11_a_bystander_spends_a_mistake_token_and_with_none_left_two_others():
    game = play(duet(6, 1), A_CLUE, 15)
    assert bank(game) == (5, 0)
    game = play(game, B_CLUE, 16)
    assert (bank(game), game.latest(cr.TokensSpent).count) == ((3, 0), 2)


@pytest.mark.parametrize(("tokens", "mistakes"), [(2, 0), (1, 1)])
def test_u11_a_bystander_that_can_just_be_paid_for_begins_sudden_death(tokens, mistakes):
    game = play(duet(tokens, mistakes), A_CLUE, 15)
    assert (game.table.phase, bank(game)) == ("sudden_death", (0, 0))


@pytest.mark.parametrize("penalty", [(), UPHELD], ids=["one left", "none left"])
def test_u11_owing_two_tokens_with_fewer_left_loses_at_once(penalty):
    assert events_of(play(duet(1, 0), A_CLUE, *penalty), 15) == (
        cr.CardGuessed(B, 15, "bystander"),
        cr.GameEnded(cr.Outcome((), "out_of_tokens")),
    )


def test_u12_a_win_scores_three_for_each_token_left_and_one_for_each_stop():
    game = play(
        duet(), A_CLUE, 0, STOP, B_CLUE, 15, TIMEOUT, B_CLUE, 1, 2, *ONLY_B, A_CLUE, *ONLY_A
    )
    # A stop, a bystander, a time-out, a finished side and the winning turn.
    assert (game.table.tokens_left, game.table.stops, game.outcome.score) == (4, 3, 3 * 4 + 3)


@pytest.mark.parametrize("penalty", [(), UPHELD])
def test_u12_a_win_on_the_last_token_is_not_sudden_death(penalty):
    game = play(duet(tokens=2), A_CLUE, *SHARED, *ONLY_A, B_CLUE, *penalty, *ONLY_B)
    assert (game.table.tokens_left, game.outcome.score) == (0, 2)


def test_u12_a_win_in_sudden_death_loses_a_point_spends_no_token_and_adds_no_stop():
    game = play(duet(tokens=1), A_CLUE, *SHARED, *ONLY_A, *ONLY_B)
    assert game.events[-3:] == (
        *found(A, 14),
        cr.GameEnded(cr.Outcome(("a", "b"), "all_agents", 0)),
    )
    assert game.table == cr.DuetTable(None, "over", 0, 0, None, marks(), ("a", "b"), stops=1)


def test_u12_a_score_can_be_below_zero():
    guesses = [(B, cell) for cell in range(9)] + [(A, cell) for cell in ONLY_B]
    assert play(duet(tokens=1), TIMEOUT, *guesses).outcome.score == -1


@pytest.mark.parametrize(
    ("game", "last", "reason"),
    [
        (play(duet(tokens=1), cr.Timeout()), cr.Timeout(), "timeout"),
        (play(duet(tokens=1), cr.Timeout()), (B, 15), "sudden_death"),
        (play(duet(tokens=1, mistakes=0), (A, CLUE)), 15, "out_of_tokens"),
    ],
)
def test_a_lost_game_keeps_its_table(game, last, reason):
    game = play(game, last)
    assert (game.outcome.reason, game.table.phase, game.table.agents_left) == (reason, "over", 15)
