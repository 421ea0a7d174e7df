"""The work that a move skips, and the cases in which it may not."""

import attrs
from consensus import Consensus, Vote

import codenames_rules as cr
from codenames_rules.engine import referee
from codenames_rules.variants import classic as classic_module
from tests.helpers import CLUE, classic, game_on, play, refusal

PICTURES = cr.Pictures().key_plans()[0]


def calls_of(monkeypatch, module, name):
    calls, function = [], getattr(module, name)
    monkeypatch.setattr(module, name, lambda *args: calls.append(args) or function(*args))
    return calls


def test_a_plain_english_word_that_shares_nothing_with_a_card_is_not_judged(monkeypatch):
    judged = calls_of(monkeypatch, referee, "judge_word")
    play(classic(), CLUE, cr.Timeout(), cr.Clue("ox", 1), cr.Timeout(), cr.Clue("knight", 1))
    game_on(cr.Pictures(), PICTURES).play(cr.Clue("anvil", 1))
    assert [clue.word for clue, _ in judged] == ["knight"]


def test_a_plain_english_word_may_be_a_form_in_the_boards_language():
    board = cr.generate_board(deck=cr.builtin_deck("it"), include=["CASA"], seed=1)
    assert refusal(cr.new_game(board=board), cr.Clue("case", 1))[0] == "word_form"


def test_a_picture_is_not_compared_with_a_clue_that_is_judged():
    game = game_on(cr.Pictures(), PICTURES, extra=[cr.NoRepeatedClue()])
    assert game.check(cr.Clue("anvil", 1)) is None


def test_offers_are_asked_for_once_a_position_and_worked_out_once_a_variant(monkeypatch):
    @attrs.frozen
    class Fresh(cr.Classic):
        id = "fresh/1"

    asked = calls_of(monkeypatch, Fresh, "offers")
    worked_out = calls_of(monkeypatch, classic_module, "_work_out_offers")
    games = classic(Fresh()), classic(Fresh())
    assert games[0].view().to_act is games[0].to_act is games[1].to_act
    assert (len(asked), len(worked_out)) == (2, 1)


def test_a_card_that_two_seats_may_pick_needs_to_be_told_whose_move_it_is():
    assert refusal(classic(Consensus()).play(CLUE), Vote(0))[0] == "ambiguous_seat"
