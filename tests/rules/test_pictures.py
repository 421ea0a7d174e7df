"""Pictures (I)."""

from collections import Counter

import pytest

import codenames_rules as cr
from tests.helpers import CLUE, OPEN_CLUE, RED_SPYMASTER, game_on, play, refusal, setup_error

KEY = cr.Key(["red"] * 8 + ["blue"] * 7 + ["bystander"] * 4 + ["assassin"], "red")
IDS = ["aB", "Ab", *(f"pictures/{number}.png" for number in range(18))]


def test_i1_twenty_pictures_lie_in_five_columns_and_four_rows():
    key = cr.generate_key(cr.Pictures(), seed=1, first="blue")
    assert key.grid == cr.Grid(columns=5, rows=4)
    assert Counter(key.identities) == {"blue": 8, "red": 7, "bystander": 4, "assassin": 1}


def test_i1_the_key_has_two_orientations():
    assert [KEY.rotated(times).identities.index("assassin") for times in range(4)] == [19, 0, 19, 0]
    assert play(game_on(cr.Pictures(), KEY.rotated()), CLUE, 0).outcome.reason == "assassin"


def test_i1_play_is_as_in_the_classic_game():
    game = play(game_on(cr.Pictures(), KEY), CLUE, 0, 1, 2, OPEN_CLUE, *range(8, 15))
    assert game.outcome == cr.Outcome(("blue",), "all_agents")


@pytest.mark.parametrize("word", ["break", "broken", "horse"])
def test_i2_a_clue_may_name_what_a_picture_shows(word):
    game = game_on(cr.Pictures(), KEY)
    assert game.view(RED_SPYMASTER).check_clue(word).status == "valid"
    assert play(game, cr.Clue(word, 1)).table.phase == "guess"


def test_i2_a_clue_is_still_one_word():
    game = game_on(cr.Pictures(), KEY)
    assert isinstance(game.check(cr.Clue("lunar squid", 1)), cr.InvalidClueError)


def test_picture_ids_are_matched_exactly():
    game = play(cr.new_game(cr.Pictures(), board=cr.Board(IDS, KEY)), CLUE)
    assert play(game, cr.Guess("Ab")).moves[-1].card == 1
    assert refusal(game, cr.Guess("ab"))[0] == "unknown_card"


@pytest.mark.parametrize("case_sensitive", [True, False])
def test_ids_that_differ_by_case_are_two_pictures_but_one_word(case_sensitive):
    deck = cr.Deck(IDS, case_sensitive=case_sensitive)
    assert sorted(cr.new_game(cr.Pictures(), deck=deck).board.words) == sorted(IDS)
    words = cr.Classic(agents=(8, 7), bystanders=4, grid=cr.Grid(5, 4))
    assert setup_error(cr.new_game, words, deck=deck) == (
        "deck_too_small",
        {"words": 19, "cells": 20},
    )


@pytest.mark.parametrize(("variant", "case_sensitive"), [(cr.Pictures(), False), (cr.Duet(), True)])
def test_a_deck_keeps_its_language_when_a_variant_changes_how_case_counts(variant, case_sensitive):
    deck = cr.Deck([*IDS, *"vwxyzü"], language="de", case_sensitive=case_sensitive)
    assert cr.new_game(variant, deck=deck, seed=1).board.language == "de"
