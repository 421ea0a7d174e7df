"""The work that a move skips, and the cases in which it may not."""

import random

import attrs
import pytest
from consensus import Consensus, Vote

import codenames_rules as cr
from codenames_rules.engine import referee
from codenames_rules.variants import classic as classic_module
from tests.helpers import BLUE, CLUE, RED, THREE_TEAMS, classic, game_on, play, refusal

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


def test_games_share_a_guess_and_its_events():
    first, second = (play(classic(), cr.Clue(word, 1), RED[0]) for word in ("ocean", "desert"))
    assert first.moves[-1] is second.moves[-1]
    assert first.events[-2] is second.events[-2]
    assert refusal(first, cr.Guess(RED[0]))[0] == "card_covered"
    assert refusal(first, cr.Guess(True))[0] == "unknown_card"


@pytest.mark.parametrize("variant", [cr.Classic(), cr.Classic(spoken_clues=True), THREE_TEAMS])
def test_kept_misses_give_what_a_subclass_works_out_afresh(variant):
    @attrs.frozen
    class Fresh(cr.Classic):
        id = "fresh/1"

    fresh, rng = Fresh(**attrs.asdict(variant, recurse=False)), random.Random(1)
    for seed in range(30):
        game, twin = cr.new_game(variant, seed=seed), cr.new_game(fresh, seed=seed)
        while not game.outcome:
            actions = game.view(game.to_act[0]).legal_actions()
            guesses = [action for action in actions if isinstance(action, cr.Guess)]
            action = rng.choice(guesses or [cr.Clue("quixotic", rng.randint(0, 3))])
            game, twin = game.play(action), twin.play(action)
            assert (game.table, game.events) == (twin.table, twin.events)


def test_a_variant_keeps_only_so_many_misses(monkeypatch):
    monkeypatch.setattr(classic_module, "_MAX_KEPT_MISSES", 1)
    variant = cr.Classic(extra_guesses=17)
    game = play(classic(variant), CLUE, BLUE[0], CLUE, RED[0])
    assert game.table.agents_left == {"red": 8, "blue": 7}
    assert len(variant._kept_misses) == 1


@pytest.mark.parametrize("rules", [None, cr.Classic()], ids=["inherited", "borrowed"])
def test_a_twist_that_lets_a_card_be_guessed_twice_gets_new_events(rules):
    @attrs.frozen
    class NoCovers(cr.Classic):
        id = "no-covers/1"

        def step(self, game, move):
            step = cr.Classic.step(rules or self, game, move)
            return attrs.evolve(step, events=step.events[:1])

    *_, first, second = play(classic(NoCovers()), CLUE, RED[0], RED[0]).events
    assert first == second
    assert first is not second
