"""A game as a value: its history, undo, equality, copies and limits."""

import copy
import inspect
import pickle

import attrs
import pytest

import codenames_rules as cr
from tests.helpers import (
    ASSASSIN,
    BLUE_SPYMASTER,
    CLUE,
    RED_OPERATIVE,
    RED_SPYMASTER,
    classic,
    duet,
    play,
    refusal,
)


@pytest.fixture(scope="module")
def longest_game():
    return play(classic(), *[cr.Timeout()] * 10_000)


def position(game):
    return game.table, game.covered, game.outcome, game.moves, game.events, game.to_act


def test_moves_and_events_are_kept_oldest_first():
    game = play(classic(), CLUE, cr.Guess("anvil"), cr.Stop())
    assert game.moves == (
        cr.Move(RED_SPYMASTER, CLUE, penalized=False),
        cr.Move(RED_OPERATIVE, cr.Guess(0)),
        cr.Move(RED_OPERATIVE, cr.Stop()),
    )
    types = [event.type for event in game.events]
    assert types == ["clue_given", "card_guessed", "card_covered", "turn_ended"]


def test_only_a_move_that_picked_a_cell_has_a_card():
    clue, guess = play(classic(), CLUE, 3).moves
    assert guess.card == 3
    assert not hasattr(cr.Move(RED_OPERATIVE, cr.Guess("anvil")), "card")
    with pytest.raises(AttributeError, match=r"^a clue picks no card$"):
        _ = clue.card


def test_latest_finds_the_newest_event_of_a_kind():
    game = play(classic(), CLUE, 0, 17)
    for holder in (game, game.view()):
        assert holder.latest(cr.CardCovered) == cr.CardCovered(17, "bystander")
        assert holder.latest(cr.Event) == cr.TurnEnded("red", "bystander")
        assert holder.latest(cr.GameEnded) is None


def test_two_games_from_one_parent_do_not_touch_it_or_each_other():
    parent = play(classic(), CLUE)
    left, right = play(parent, 0), play(parent, 17)
    assert position(parent) == position(play(classic(), CLUE))
    assert (left.moves[1].card, right.moves[1].card) == (0, 17)


def test_a_game_and_its_parts_are_frozen_values_of_the_public_classes():
    game = play(classic(), CLUE)
    parts = [(game, cr.Game), (game.table, cr.ClassicTable), (game.moves[0], cr.Move)]
    for value, cls in [*parts, (game.view(), cr.View)]:
        assert type(value) is cls
        with pytest.raises(attrs.exceptions.FrozenInstanceError):
            setattr(value, attrs.fields(cls)[1].name, None)
    with pytest.raises(TypeError, match="read-only"):
        game.table.agents_left["red"] = 0


def test_undo_gives_the_earlier_position_at_a_higher_revision():
    before = play(classic(), CLUE, 0)
    undone = play(before, ASSASSIN).undo(revision=3)
    assert (position(undone), undone.revision) == (position(before), 4)
    assert refusal(undone, cr.Stop(), revision=before.revision)[0] == "stale_revision"
    assert (position(undone.undo().undo()), undone.undo().undo().revision) == (
        position(classic()),
        6,
    )


@pytest.mark.parametrize(
    ("game", "options", "code"),
    [
        (classic(), {}, "nothing_to_undo"),
        (play(classic(), CLUE).rematch(), {}, "nothing_to_undo"),
        (play(classic(), CLUE), {"revision": 0}, "stale_revision"),
        (play(classic(), CLUE), {"revision": None}, "bad_revision"),
    ],
)
def test_an_undo_that_cannot_be_done_is_refused(game, options, code):
    with pytest.raises(cr.IllegalActionError) as caught:
        game.undo(**options)
    assert caught.value.code == code


def test_games_are_equal_when_their_set_up_moves_and_revision_are():
    game = play(classic(), CLUE, 0)
    same = play(classic(), (RED_SPYMASTER, cr.Clue(" ocean ", 2)), cr.Guess("Anvil"))
    assert (game, hash(game)) == (same, hash(same))
    others = [
        play(classic(), CLUE, 1),
        play(classic(disputes=False), CLUE, 0),
        play(classic(cr.ThreePlayer()), CLUE, 0),
        play(game, 1).undo(),
        game.view(),
        None,
    ]
    assert [other for other in others if other == game or hash(other) == hash(game)] == []


def test_the_repr_of_a_game_says_where_it_stands_and_hides_the_key():
    assert repr(duet()) == "<Game duet/1, revision 0, waiting for a player, b player>"
    assert repr(play(classic(), CLUE, ASSASSIN)) == (
        "<Game classic/1, revision 2, Outcome(winners=('blue',), reason='assassin', score=None)>"
    )
    assert "bystander" not in repr(classic().board)


def test_the_help_for_play_shows_that_by_may_be_left_out():
    assert repr(inspect.signature(cr.Game.play).parameters["by"].default) == "..."


@pytest.mark.parametrize("clone", [copy.deepcopy, lambda game: pickle.loads(pickle.dumps(game))])
def test_the_longest_game_can_be_copied_compared_and_hashed(longest_game, clone):
    twin = clone(longest_game)
    assert (twin, hash(twin)) == (longest_game, hash(longest_game))
    assert position(twin) == position(longest_game)
    assert clone(longest_game.view()) == twin.view()


def test_a_game_takes_ten_thousand_moves_and_no_more(longest_game):
    assert refusal(longest_game, CLUE) == ("too_many_moves", {"limit": 10_000})
    assert str(longest_game.check(CLUE)) == "a game may have at most 10000 moves"
    assert (longest_game.outcome, longest_game.to_act) == (None, ())
    assert longest_game.view(RED_SPYMASTER).prompt == {}
    assert repr(longest_game) == "<Game classic/1, revision 10000, waiting for nobody>"


def test_the_limit_counts_moves_and_not_revisions(longest_game):
    undone = longest_game.undo()
    assert undone.to_act == (BLUE_SPYMASTER,)
    assert refusal(play(undone, CLUE), cr.Guess(0))[0] == "too_many_moves"
    assert longest_game.rematch().check(cr.Timeout()) is None
