"""The cards that a clue is meant for."""

import pickle

import attrs
import pytest
from countdown import Countdown

import codenames_rules as cr
from codenames_rules.testing import VariantError, check_variant
from tests.helpers import (
    ASSASSIN,
    BLUE_SPYMASTER,
    CLUE,
    RED_OPERATIVE,
    RED_SPYMASTER,
    A,
    classic,
    duet,
    everyone,
    play,
    refusal,
    setup_error,
)

NOTED = cr.Clue("ocean", 2, targets=["walrus", 5, "WALRUS"])


def test_t8_only_the_giver_sees_the_targets_until_the_key_is_revealed():
    game = play(classic(), NOTED, ASSASSIN)
    assert game.turns[0].targets == game.moves[0].action.targets == (22, 5)
    for seat in everyone(game):
        assert game.view(seat).turns[0].targets == ((22, 5) if seat == RED_SPYMASTER else ())
        assert game.view(seat, reveal=True).turns[0].targets == (22, 5)
    assert cr.narrate(game.view(RED_SPYMASTER))[1] == "The clue is meant for: WALRUS, FERRY."
    assert cr.narrate(game.view(reveal=True)) == cr.narrate(game.view(RED_SPYMASTER))


@pytest.mark.parametrize(
    ("game", "giver", "then"),
    [
        (classic(), RED_SPYMASTER, [cr.Challenge()]),
        (classic(), RED_SPYMASTER, [0, ASSASSIN]),
        (classic(enforcement="penalize", extra=[cr.BannedWords(["ocean"])]), RED_SPYMASTER, []),
        (duet(), A, [cr.Challenge(), cr.Ruling(False), 0]),
        (cr.new_game(Countdown(), seed=1), RED_SPYMASTER, []),  # which puts its clue on the table
    ],
)
def test_t8_every_other_seat_sees_the_game_that_it_would_without_them(game, giver, then):
    noted, plain = (play(game, (giver, cr.Clue("ocean", 2, targets=t)), *then) for t in ([1], []))
    assert noted != plain
    assert (repr(noted), repr(noted.moves)) == (repr(plain), repr(plain.moves))
    assert repr(noted.turns) == repr(plain.turns)
    for seat in set(everyone(game)) - {giver}:
        assert cr.dumps(noted.view(seat)) == cr.dumps(plain.view(seat))
    for again in (
        cr.loads(cr.dumps(noted), cr.Game, extensions=[Countdown]),
        noted.positions()[-1],
    ):
        assert again.turns[0].targets == (1,)
    assert pickle.loads(pickle.dumps(noted)).turns[0].targets == (1,)
    assert cr.sample_game(noted.view(giver), seed=1).turns[0].targets == (1,)


def test_targets_are_uncovered_cards():
    game = play(classic(), CLUE, 17)
    assert refusal(game, cr.Clue("sea", 1, targets=[17]))[0] == "card_covered"
    assert refusal(game, cr.Clue("sea", 1, targets=["whale"]))[0] == "unknown_card"
    assert refusal(game, cr.Clue("sea", 1, targets=[17]), by=RED_OPERATIVE)[0] == "wrong_seat"
    assert setup_error(cr.Clue, "sea", 1, targets="WALRUS")[0] == "wrong_type"


def test_stored_targets_are_checked():
    game = play(classic(), NOTED)
    save, view = cr.to_dict(game), cr.to_dict(game.view(RED_SPYMASTER))
    save["moves"][0]["targets"] = view["events"][1]["cards"] = [25]
    for data, cls, path in ((save, cr.Game, "$.moves[0].targets"), (view, cr.View, "$.events")):
        with pytest.raises(cr.DecodeError) as caught:
            cr.from_dict(data, cls)
        assert caught.value.path == path


def test_a_game_holds_only_as_many_targets_as_a_save_has_room_for():
    game, clue = classic(), cr.Clue("ocean", 1, targets=range(25))
    for _ in range(400):
        game = play(game, clue, cr.Timeout())
    assert refusal(game, clue)[0] == "too_many_targets"
    assert game.check(CLUE) is None


def test_revealing_the_targets_is_no_undo_and_keeps_the_names():
    room = cr.Room(classic()).join("1", RED_SPYMASTER, name="Ann").play(NOTED, by="1")
    room = room.join("2", BLUE_SPYMASTER, name="Bo")
    before, game = room.view("2"), room.play(cr.Resign(), by="2")
    revealed = game.game.view(BLUE_SPYMASTER, reveal=True)
    assert cr.narrate(revealed, since=before, room=game)[0] == "Bo resigned."
    assert cr.sample_game(revealed).turns[0].targets == (22, 5)


def test_a_page_is_not_asked_for_targets():
    assert cr.scene(classic().view(RED_SPYMASTER)).actions[0].needs == ("word", "number")


@attrs.frozen
class Tattling(cr.Classic):
    id = "tattling/1"

    def after_step(self, game, step):
        meant = sum(len(turn.targets) for turn in game.turns)
        return attrs.evolve(step, table=attrs.evolve(step.table, guesses_made=meant + 1))


def test_check_variant_finds_a_twist_that_shows_targets():
    with pytest.raises(VariantError, match="cannot know the targets") as caught:
        check_variant(Tattling())
    assert "targets=" in caught.value.script
