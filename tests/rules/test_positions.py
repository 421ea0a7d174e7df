"""Games that begin in the middle."""

import pickle

import attrs
import pytest
from assassin_last import AssassinLast
from countdown import Countdown

import codenames_rules as cr
from codenames_rules.testing import VariantError, check_variant
from tests import random_games
from tests.helpers import (
    ASSASSIN,
    BLUE,
    BLUE_OPERATIVE,
    BLUE_SPYMASTER,
    CLASSIC_KEY,
    CLUE,
    DUET_KEY,
    RED,
    RED_SPYMASTER,
    WORDS,
    A,
    B,
    everyone,
    play,
    refusal,
    setup_error,
)
from tests.variants.house_variants import CountingDuet, GentleAssassin

CLASSIC, DUET = cr.Classic(), cr.Duet()
SIDE_A = range(9)


def at(covered, team=None, variant=CLASSIC, **rules):
    board = cr.Board(WORDS, DUET_KEY if isinstance(variant, cr.Duet) else CLASSIC_KEY)
    rules, deck = cr.HouseRules(**rules), cr.builtin_deck()
    return cr.new_game(
        variant, board=board, deck=deck, covered=covered, team=team, house_rules=rules
    )


def test_s5_a_game_begins_with_cards_covered_and_any_team_to_play():
    game = at(["anvil", 9, 17, 0], "blue")
    assert [game.covered[cell] for cell in (0, 1, 9, 17)] == ["red", None, "blue", "bystander"]
    assert (game.to_act, game.table.agents_left) == ((BLUE_SPYMASTER,), {"red": 8, "blue": 7})
    assert (game.moves, game.turns, game.revision) == ((), (), 0)
    assert game.view().check_clue("anvil").status == "valid"
    assert game == at({17, 9, "ANVIL"}, "blue") != at([0, 9], "blue")


def test_s5_no_undo_lifts_the_covers_and_a_rematch_has_none():
    game = at([0], "blue")
    with pytest.raises(cr.IllegalActionError, match="no move"):
        game.undo()
    later = play(game, CLUE, 9)
    assert later.undo().undo().covered == game.covered
    assert later.positions()[0] == game
    assert not any(later.rematch().covered)


def test_s6_the_dealer_fixes_identities_for_a_position():
    board = cr.generate_board(include={"QUASAR": "assassin", "LAMB": "red"})
    game = cr.new_game(board=board, covered=["LAMB"], team="blue")
    assert game.view(BLUE_SPYMASTER).uncovered("assassin") == ("QUASAR",)
    assert game.covered[game.words.index("LAMB")] == "red"


@pytest.mark.parametrize(
    ("variant", "covered", "team", "code"),
    [
        (CLASSIC, [ASSASSIN], None, "position_decided"),
        (CLASSIC, RED, "blue", "position_decided"),
        (cr.TwoPlayer(), BLUE, None, "position_decided"),
        (CLASSIC, ["nothing"], None, "unknown_card"),
        (CLASSIC, [25], None, "unknown_card"),
        (CLASSIC, [True], None, "unknown_card"),
        (CLASSIC, "ANVIL", None, "wrong_type"),
        (CLASSIC, {"ANVIL": "blue"}, None, "wrong_type"),
        (CLASSIC, None, None, "wrong_type"),
        (CLASSIC, range(10**9), None, "out_of_range"),
        (CLASSIC, [], "green", "bad_choice"),
        (CLASSIC, [], BLUE_SPYMASTER, "wrong_type"),
        (DUET, [15], None, "not_an_agent"),
        (DUET, range(15), None, "position_decided"),
        (DUET, SIDE_A, "a", "side_finished"),
        (DUET, [], "red", "bad_choice"),
    ],
)
def test_a_position_that_cannot_be_is_refused_with_the_cause(variant, covered, team, code):
    assert setup_error(at, covered, team, variant)[0] == code


def test_a_twist_decides_by_its_own_hooks_what_has_won_or_lost():
    assert play(at(RED, "red", AssassinLast()), CLUE, ASSASSIN).outcome.winners == ("red",)
    assert at([ASSASSIN], None, GentleAssassin()).covered[ASSASSIN] == "assassin"
    assert play(at([0], "b", CountingDuet()), CLUE).table.clues_given == 1
    assert setup_error(cr.new_game, Countdown(), covered=[0])[0] == "no_positions"


def test_the_rivals_turn_begins_with_its_covers():
    assert at([9], "blue", cr.TwoPlayer()).view(RED_SPYMASTER).prompt["cover"] == tuple(BLUE[1:])
    assert at([], "blue", cr.TwoPlayer(rival_covers=0)).table == at([], None, cr.TwoPlayer()).table


def test_duet_counts_the_agents_found_and_announces_a_finished_side():
    game = at([3, 14], None, cr.Duet(tokens=4))
    assert (game.to_act, game.table.agents_left, game.table.tokens_left) == ((A, B), 13, 4)
    assert game.covered[3] == game.covered[14] == "agent"
    game = at(SIDE_A, None, DUET)
    assert (game.to_act, game.table.finished) == ((B,), ("a",))


POSITIONS = [
    play(at([0, 9, 17], "blue", enforcement="penalize"), cr.Clue("break", 1), cr.Cover(1), CLUE),
    play(at([9], "blue", cr.TwoPlayer()), cr.Cover(10), CLUE, 0),
    play(at([3, 14], "b", DUET), CLUE, 9),
    play(at(SIDE_A, None, DUET), CLUE, 9),
    play(at(range(1, 9), "a", DUET), CLUE),
    at([], "blue"),
]


@pytest.mark.parametrize("game", POSITIONS)
def test_such_a_game_is_stored_and_sampled_like_any_other(game):
    for again in (cr.loads(cr.dumps(game), cr.Game), pickle.loads(pickle.dumps(game))):
        assert (again, again.events, again.table) == (game, game.events, game.table)
    for view in map(game.view, everyone(game)):
        assert cr.loads(cr.dumps(view), cr.View) == view
        assert cr.sample_game(view, seed=1).view(view.seat) == view


@pytest.mark.parametrize(
    ("change", "path"),
    [({"covered": [24]}, "$.covered"), ({"covered": [99]}, "$.covered"), ({"team": "x"}, "$.team")],
)
def test_a_save_of_a_position_that_cannot_be_does_not_load(change, path):
    with pytest.raises(cr.DecodeError) as caught:
        cr.from_dict(cr.to_dict(at([0])) | change, cr.Game)
    assert caught.value.path == path


def test_the_log_tells_the_set_up_and_then_names_people():
    room = cr.Room(at([0], "blue")).join("1", BLUE_SPYMASTER, name="Ann")
    room = room.join("2", BLUE_OPERATIVE, name="Bo").play(CLUE, by="1").play(cr.Guess(9), by="2")
    assert cr.narrate(room.view("2"), room=cr.loads(cr.dumps(room), cr.Room)) == [
        "ANVIL was covered (red).",
        "Play begins from this position.",
        'Ann gave a clue: "ocean" 2.',
        "Bo guessed JUNGLE (blue).",
    ]
    rematch = room.game.rematch(board=room.game.board)
    assert cr.narrate(rematch.view(), since=at([0]).view()) == ["A new game has begun."]


@pytest.mark.parametrize("name", ["classic", "two_player", "three_player", "pictures", "family"])
@pytest.mark.parametrize("seed", range(8))
def test_from_the_start_of_any_turn_a_position_goes_on_as_the_game_did(name, seed):
    line = list(random_games.positions(random_games.VARIANTS[name], seed))
    for number, game in enumerate(line):
        table = game.table
        is_start = number == 0 or isinstance(game.events[-1], cr.TurnEnded)
        if not is_start or table.covers_left != (table.phase == "cover"):
            continue  # a penalty's cover is no part of a position
        covered = [cell for cell, identity in enumerate(game.covered) if identity]
        same = cr.new_game(
            game.variant,
            board=game.board,
            house_rules=game.house_rules,
            covered=covered,
            team=table.team,
        )
        for original in line[number:]:
            if original is not game:
                same = same.play(original.moves[-1].action, by=original.moves[-1].seat)
            for seat in everyone(game):
                views = (each.view(seat) for each in (same, original))
                one, other = (attrs.evolve(view, events=(), revision=0) for view in views)
                assert one == other


def test_uncovered_lists_the_words_in_play_as_far_as_the_seat_sees_them():
    game = at([0, 9])
    assert game.view().uncovered() == WORDS[1:9] + WORDS[10:]
    assert game.view(BLUE_SPYMASTER).uncovered("red") == WORDS[1:9]
    assert setup_error(game.view(BLUE_OPERATIVE).uncovered, "red")[0] == "no_side"
    assert setup_error(game.view(BLUE_SPYMASTER).uncovered, "Red")[0] == "bad_choice"
    over = play(game, CLUE, ASSASSIN)
    assert over.view(reveal=True).uncovered("blue") == WORDS[10:17]
    duet = at([0], None, DUET)
    assert duet.view(B).uncovered("agent") == WORDS[1:3] + WORDS[9:15]
    assert setup_error(play(duet, (A, cr.Resign())).view(reveal=True).uncovered, "agent")


def test_a_game_cannot_be_changed_by_hand():
    game = at([0])
    for change in ({"covered": (None,) * 25}, {"revision": 3}, {}):
        assert setup_error(attrs.evolve, game, **change)[0] == "made_by_hand"


def test_a_game_at_the_highest_revision_never_gives_a_save_that_does_not_load():
    save = cr.to_dict(play(at([]), CLUE)) | {"revision": 2**53 - 2}
    game = play(cr.from_dict(save, cr.Game), 0)
    assert cr.loads(cr.dumps(game), cr.Game) == game
    assert (refusal(game, cr.Guess(1))[0], game.to_act) == ("last_revision", ())
    for change in (game.undo, game.rematch):
        with pytest.raises(cr.IllegalActionError, match="highest revision"):
            change()


def test_sampling_passes_over_the_keys_on_which_the_position_cannot_be():
    view = at([cell for cell in range(15) if cell not in (3, 9)], "a", DUET).view()
    assert all(cr.sample_game(view, seed=seed).view() == view for seed in range(30))


@attrs.frozen
class FromTheTop(cr.Classic):
    id = "from-the-top/1"

    def step(self, game, move):
        assert game.moves or not any(game.covered)
        return super().step(game, move)


def test_check_variant_finds_a_fault_that_only_a_position_shows():
    with pytest.raises(VariantError) as caught:
        check_variant(FromTheTop(), games=5)
    scope = {"cr": cr, "FromTheTop": FromTheTop}
    with pytest.raises(AssertionError):
        exec(caught.value.script, scope)
    assert scope["game"] == caught.value.game
