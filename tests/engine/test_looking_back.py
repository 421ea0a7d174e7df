"""Turns, positions, undo in long games, the reveal, and why a clue was penalized."""

import typing
from itertools import pairwise

import attrs
import pytest

import codenames_rules as cr
from tests.helpers import (
    ASSASSIN,
    BAD_CLUE,
    CLUE,
    OPEN_CLUE,
    RED_OPERATIVE,
    RED_SPYMASTER,
    A,
    B,
    classic,
    duet,
    everyone,
    play,
    setup_error,
)
from tests.random_games import VARIANTS, positions


def red(card, identity):
    return cr.CardGuessed(RED_OPERATIVE, card, identity)


def test_a_turn_holds_its_clue_its_guesses_and_why_it_ended():
    game = play(classic(enforcement="penalize"), CLUE, 0, 17, BAD_CLUE, cr.Cover(1), cr.Timeout())
    assert game.turns == game.view().turns
    assert game.turns == (
        cr.Turn("red", CLUE, (red(0, "red"), red(17, "bystander")), False, "bystander"),
        cr.Turn("blue", BAD_CLUE, (), True, "invalid_clue"),
        cr.Turn("red", None, (), False, "timeout"),
    )


def test_the_current_turn_has_no_reason_until_it_or_the_game_ends():
    assert classic().turns == play(classic(), cr.Propose("ocean", 1)).turns == ()
    game = play(classic(), CLUE, 0)
    assert game.turns == (cr.Turn("red", CLUE, (red(0, "red"),), False, None),)
    assert play(game, ASSASSIN).turns[-1].reason == "assassin"
    assert play(classic(), (RED_SPYMASTER, cr.Resign())).turns == ()


def test_duet_turns_belong_to_the_giver_and_sudden_death_to_nobody():
    game = play(duet(tokens=2, enforcement="penalize"), (A, BAD_CLUE), 15, (A, 0), (B, 16))
    assert [(t.team, t.clue, len(t.guesses), t.penalized, t.reason) for t in game.turns] == [
        ("a", BAD_CLUE, 1, True, "bystander"),
        (None, None, 2, False, "sudden_death"),
    ]


def test_a_second_clue_starts_a_turn_even_if_the_variant_ended_none():
    view = play(classic(), CLUE).view()
    twice = attrs.evolve(view, events=view.events * 2)
    assert twice.turns == view.turns * 2


@pytest.mark.parametrize("name", VARIANTS)
def test_positions_are_the_games_that_were_played_and_undo_walks_back_through_them(name):
    played = tuple(positions(VARIANTS[name], seed=1))
    game = played[-1]
    assert game.positions() == played
    assert [each.table for each in game.positions()] == [each.table for each in played]
    for earlier in reversed(played[:-1]):
        game = game.undo()
        assert game.view() == attrs.evolve(earlier.view(), revision=game.revision)
        assert game.positions()[-1] == game


def test_undo_replays_only_a_few_moves_however_long_the_game():
    steps = []

    @attrs.frozen
    class Counted(cr.Classic):
        id = "counted/1"

        def step(self, game, move):
            steps.append(move)
            return super().step(game, move)

    game = play(classic(Counted()), *[cr.Timeout()] * 200)
    counts = [len(steps)]
    while game.moves:
        game = game.undo()
        counts.append(len(steps))
    assert max(after - before for before, after in pairwise(counts)) < 16


def test_a_long_game_still_finds_its_first_clue():
    game = play(classic(extra=[cr.NoRepeatedClue()]), CLUE, *[cr.Timeout()] * 50)
    assert game.latest(cr.ClueGiven).word == CLUE.word
    assert game.check(CLUE).code == "repeated_clue"


@pytest.mark.parametrize("name", VARIANTS)
def test_the_key_is_revealed_only_on_request_and_only_after_the_end(name):
    *_, game = positions(VARIANTS[name], seed=1)
    for seat in everyone(game):
        view = game.view(seat, reveal=True)
        assert view == attrs.evolve(game.view(seat), revealed=game.board.key)
        assert game.view(seat).revealed is None
        assert cr.loads(cr.dumps(view), cr.View) == view
        with pytest.raises(cr.IllegalActionError) as caught:
            game.undo().view(seat, reveal=True)
        assert caught.value.code == "game_not_over"
    assert cr.sample_game(view).board.key == game.board.key
    assert setup_error(game.view, reveal="no")[0] == "wrong_type"


def test_a_penalty_is_explained_by_the_cards_and_clues_of_its_time():
    game = classic(enforcement="penalize", extra=[cr.NoRepeatedClue()])
    game = play(game, cr.Clue("anvils", 1), cr.Timeout(), OPEN_CLUE, 0, cr.Stop(), CLUE)
    game = play(game, cr.Clue("anvil", 1), cr.Challenge(), cr.Ruling(False))
    codes = [[finding.code for finding in verdict.findings] for verdict in game.view().penalties()]
    assert codes == [["word_form"], ["repeated_clue"], []]


@pytest.mark.parametrize(("union", "base"), [(cr.AnyAction, cr.Action), (cr.AnyEvent, cr.Event)])
def test_the_unions_hold_every_built_in_class(union, base):
    values = [getattr(cr, name) for name in cr.__all__]
    kinds = {value for value in values if isinstance(value, type) and issubclass(value, base)}
    assert set(typing.get_args(union)) == kinds - {base, cr.CardAction}


def test_a_penalty_is_judged_with_its_number_and_never_against_pictures():
    @attrs.frozen
    class Even(cr.ClueRule):
        id = "even/1"

        def check(self, clue):
            return [cr.Finding("odd", "give an even number")] * (clue.number % 2)

    rules = cr.HouseRules(enforcement="penalize", extra=[Even()])
    game = cr.new_game(cr.Pictures(), seed=1, house_rules=rules)
    [verdict] = game.play(cr.Clue(game.words[0], 1)).view().penalties()
    assert [finding.code for finding in verdict.findings] == ["odd"]
