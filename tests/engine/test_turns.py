"""Each clue and guess goes to the right turn, however a variant orders them."""

import codenames_rules as cr
from codenames_rules.engine.turns import turns_in
from tests.helpers import BLUE_OPERATIVE, BLUE_SPYMASTER, RED_OPERATIVE, RED_SPYMASTER, A, B

RED_CLUE, BLUE_CLUE = cr.ClueGiven(RED_SPYMASTER, "fire", 1), cr.ClueGiven(BLUE_SPYMASTER, "sea", 1)
RED_GUESS, BLUE_GUESS = (
    cr.CardGuessed(RED_OPERATIVE, 0, "red"),
    cr.CardGuessed(BLUE_OPERATIVE, 9, "blue"),
)
RED_ENDS = cr.TurnEnded("red", "stopped")


def turns(*events):
    return [
        (
            turn.team,
            turn.clue and turn.clue.word,
            [guess.card for guess in turn.guesses],
            turn.reason,
        )
        for turn in turns_in(events, cr.Classic(), None)
    ]


def test_teams_that_play_at_once_keep_their_own_clues_and_guesses():
    assert turns(RED_CLUE, BLUE_CLUE, RED_GUESS, BLUE_GUESS, RED_ENDS) == [
        ("red", "fire", [0], "stopped"),
        ("blue", "sea", [9], None),
    ]


def test_a_team_with_no_clue_does_not_take_anothers():
    assert turns(BLUE_CLUE, RED_ENDS, BLUE_GUESS) == [
        ("blue", "sea", [9], None),
        ("red", None, [], "stopped"),
    ]


def test_a_penalty_goes_to_its_team():
    found = turns_in([RED_CLUE, BLUE_CLUE, cr.CluePenalized("red")], cr.Classic(), None)
    assert [turn.penalized for turn in found] == [True, False]


def test_the_end_of_the_game_ends_every_turn():
    found = turns(RED_CLUE, BLUE_CLUE, cr.GameEnded(cr.Outcome((), "bored")))
    assert [reason for *_, reason in found] == ["bored", "bored"]


def test_a_team_may_play_a_clue_that_another_gave():
    shared = cr.ClueGiven(cr.Seat("shared", "spymaster"), "sky", 1)
    assert turns(BLUE_CLUE, RED_GUESS, RED_ENDS, shared, RED_ENDS) == [
        ("red", "sea", [0], "stopped"),
        ("red", "sky", [], "stopped"),
    ]


def test_nobody_guesses_on_their_own_clue_while_a_partners_is_open():
    events = cr.ClueGiven(A, "sky", 1), cr.ClueGiven(B, "sea", 1), cr.CardGuessed(A, 3, "agent")
    assert turns(*events) == [("a", "sky", [], None), ("b", "sea", [3], None)]


def test_guesses_without_a_clue_make_a_turn_until_one_is_given():
    assert turns(RED_GUESS, RED_GUESS, BLUE_CLUE, BLUE_GUESS) == [
        (None, None, [0, 0], None),
        ("blue", "sea", [9], None),
    ]
    assert turns(RED_GUESS, RED_ENDS) == [("red", None, [0], "stopped")]
