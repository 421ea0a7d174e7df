"""R1 to R6. tests/room has the cases that take a custom variant, and the state machine."""

import pytest

import codenames_rules as cr
from tests.helpers import (
    ASSASSIN,
    BLUE_OPERATIVE,
    BLUE_SPYMASTER,
    BYSTANDERS,
    CLUE,
    OPEN_CLUE,
    RED,
    RED_OPERATIVE,
    RED_SPYMASTER,
    A,
    B,
    classic,
    duet,
    three_teams,
)
from tests.room.rooms import code_of, full_room, played, seating, with_people


@pytest.mark.parametrize(
    ("game", "seats"),
    [
        (classic(), "red spymaster, blue spymaster" + ", red operative, blue operative" * 2),
        (duet(), "a player, b player, a player, b player"),
        (classic(cr.TwoPlayer()), "red spymaster, red operative, red operative"),
        (
            classic(cr.ThreePlayer()),
            "red spymaster, shared operative, blue spymaster, shared operative",
        ),
    ],
)
def test_r1_people_fill_the_empty_seats_and_then_guess_for_the_smallest_team(game, seats):
    seats = seats.split(", ")
    room = with_people(cr.Room(game), "abcdef"[: len(seats)])
    assert list(seating(room).values()) == seats
    assert room.empty_seats == ()


def test_r1_a_seat_that_is_asked_for_may_be_shared_and_a_person_has_only_one():
    room = cr.Room(classic()).join("ann", RED_OPERATIVE).join("bob", RED_SPYMASTER)
    room = room.join("ann", RED_SPYMASTER).join("cy", None).join("di", cr.HOST)
    assert (room.people(RED_SPYMASTER), room.people(None)) == (("ann", "bob"), ("cy",))
    assert room.empty_seats == (RED_OPERATIVE, BLUE_SPYMASTER, BLUE_OPERATIVE)
    assert room.join("ann") is room
    assert room.join("cy").seat_of("cy") == BLUE_SPYMASTER


@pytest.mark.parametrize("detour", ["stays", "watches", "leaves"])
def test_r2_a_spymaster_sits_only_where_the_key_is_seen(detour):
    room = cr.Room(classic()).join("ann", RED_SPYMASTER)
    room = {"stays": room, "watches": room.join("ann", None), "leaves": room.leave("ann")}[detour]
    for seat in RED_OPERATIVE, BLUE_OPERATIVE, cr.HOST:
        assert code_of(room.join, "ann", seat) == "key_seen"
    assert room.join("ann", BLUE_SPYMASTER).view("ann").key == room.game.board.key.identities
    assert room.join("ann").seat_of("ann") == RED_SPYMASTER
    assert room.leave("ann").rematch().join("ann", RED_OPERATIVE).view("ann").key is None


def test_r2_a_spymaster_who_comes_back_to_full_seats_watches():
    room = full_room().leave("red spymaster").join("new").join("red spymaster")
    assert (room.seat_of("new"), room.people(None)) == (RED_SPYMASTER, ("red spymaster",))


def test_r2_a_duet_player_keeps_to_one_side():
    room = full_room(duet()).join("cy", A).leave("cy")
    assert code_of(room.join, "cy", B) == "key_seen"
    assert room.join("di", A).join("cy").seat_of("cy") == A  # though B is the smaller team


def test_r2_a_game_whose_key_was_revealed_cannot_go_on():
    over = played(full_room(), CLUE, ASSASSIN)
    assert over.view("red operative").revealed is None
    assert over.undo().game.to_act == (RED_OPERATIVE,)
    shown = over.reveal()
    assert shown.view("red operative").revealed == shown.view().revealed == over.game.board.key
    assert shown.reveal() is shown
    assert code_of(shown.undo) == code_of(shown.rematch, board=over.game.board) == "key_revealed"
    assert code_of(shown.rematch().reveal) == "game_not_over"
    assert shown.rematch().view().revealed is None


def test_r2_the_same_board_again_is_no_new_deal():
    room = full_room()
    again = room.rematch(board=room.game.board)
    assert seating(again) == seating(room)
    assert code_of(again.join, "red spymaster", RED_OPERATIVE) == "key_seen"
    shared = room.rematch(board=room.game.board, variant=cr.ThreePlayer(), seats="shuffle")
    assert shared.people(cr.Seat("shared", "operative")) == ("red operative", "blue operative")
    assert code_of(room.rematch, board=room.game.board, variant=cr.TwoPlayer()) == "key_revealed"


def test_r2_nor_is_a_board_with_other_words_or_a_key_turned_over():
    room = full_room()
    board = room.game.board
    again = room.rematch(board=cr.Board(("OTHER", *board.words[1:]), board.key))
    assert seating(again) == seating(room)
    assert code_of(again.join, "red spymaster", RED_OPERATIVE) == "key_seen"
    assert room.rematch(board=cr.generate_board(seed=1)).seat_of("red spymaster") == RED_OPERATIVE
    pair = full_room(duet())
    key = pair.game.board.key
    turned = cr.Board(pair.game.words, cr.Key(key.back, back=key.identities))
    assert code_of(pair.rematch, board=turned) == "key_revealed"


@pytest.mark.parametrize("nobody", ["stranger", "watcher", "gone", None, RED_SPYMASTER, [], ""])
def test_r3_nobody_acts_without_a_seat(nobody):
    room = full_room().join("watcher", None).join("gone", RED_SPYMASTER).leave("gone")
    assert code_of(room.play, CLUE, by=nobody) == "unknown_seat"
    assert code_of(played(room, CLUE).toggle_candidate, 0, by=nobody) == "unknown_seat"
    assert (room.seat_of(nobody), room.view(nobody)) == (None, room.game.view())


def test_r3_a_person_acts_for_their_own_seat_and_the_application_for_the_host():
    room = full_room()
    assert code_of(room.play, CLUE, by="blue spymaster") == "wrong_seat"
    assert code_of(room.play, CLUE, by=cr.HOST) == "wrong_seat"
    assert code_of(room.play, CLUE, by="red spymaster", revision=1) == "stale_revision"
    assert room.play(CLUE, by="red spymaster", revision=0).game == room.game.play(CLUE)
    assert room.play(cr.Timeout(), by=cr.HOST).game.table.team == "blue"
    assert room.view(cr.HOST) == room.game.view(cr.HOST)


@pytest.fixture
def marked():
    room = played(full_room().join("ann", RED_OPERATIVE), OPEN_CLUE)
    room = room.toggle_candidate(1, by="red operative").toggle_candidate("camel", by="ann")
    return room.toggle_candidate(1, by="ann")


def test_r4_whoever_may_guess_marks_and_unmarks_without_a_move(marked):
    assert marked.candidates == {1: ("red operative", "ann"), 2: ("ann",)}
    assert marked.game == classic().play(OPEN_CLUE)
    assert marked.toggle_candidate(2, by="ann", revision=1).candidates.keys() == {1}
    assert code_of(marked.toggle_candidate, 2, by="ann", revision=0) == "stale_revision"
    assert code_of(marked.toggle_candidate, 2, by="blue operative") == "wrong_seat"
    assert code_of(marked.toggle_candidate, 25, by="ann") == "unknown_card"
    assert code_of(played(marked, 0).toggle_candidate, 0, by="ann") == "card_covered"
    assert code_of(full_room().toggle_candidate, 0, by="red operative") == "action_not_allowed"


def test_r4_a_candidate_lapses_with_its_card_or_its_owners_seat(marked):
    assert played(marked, 1).candidates == {2: ("ann",)}
    for room in marked.leave("ann").join("ann", RED_OPERATIVE), marked.join("ann", BLUE_OPERATIVE):
        assert room.candidates == {1: ("red operative",)}
    assert marked.join("ann", RED_OPERATIVE, name="Ann").candidates == marked.candidates
    assert played(marked, cr.Challenge(), cr.Ruling(True)).candidates == marked.candidates


def test_r4_all_lapse_with_the_turn_an_undo_or_a_rematch(marked):
    ended = [played(marked, move) for move in (BYSTANDERS[0], ASSASSIN, cr.Timeout())]
    for room in (*ended, played(marked, 0).undo(), marked.rematch(seats="keep")):
        assert room.candidates == {}


def test_r5_a_win_counts_for_those_on_the_team_at_the_end_until_it_is_undone():
    room = full_room().join("gone", RED_OPERATIVE).leave("gone").join("host", cr.HOST)
    won = played(room, OPEN_CLUE, *RED)
    assert won.wins == {"red spymaster": 1, "red operative": 1}
    assert won.join("late", RED_OPERATIVE).leave("red operative").wins == won.wins
    assert won.undo().wins == room.rematch().wins == {}
    second = won.rematch(seats="keep").join("red operative", BLUE_OPERATIVE)
    second = second.play(cr.Resign(), by="red spymaster")
    assert list(second.wins.items()) == [
        ("red operative", 2), ("red spymaster", 1), ("blue spymaster", 1), ("blue operative", 1),
    ]  # fmt: skip
    assert second.undo().wins == won.wins


def test_r5_both_players_win_duet():
    room = full_room(duet()).play(OPEN_CLUE, by="a player")
    assert played(room, *range(9), OPEN_CLUE, *range(9, 15)).wins == {"a player": 1, "b player": 1}


def test_r6_everyone_takes_a_turn_as_spymaster():
    room, turns = with_people(cr.Room(classic()), "abcde"), []
    for _ in range(7):
        turns.append(room.people(RED_SPYMASTER) + room.people(BLUE_SPYMASTER))
        assert room.empty_seats == ()
        room = room.rematch()
    assert list(map("".join, turns)) == ["ab", "cd", "eb", "ad", "cb", "ed", "ab"]
    assert seating(room.rematch(seats="keep")) == seating(room)


@pytest.mark.parametrize(
    ("game", "team"), [(three_teams(), "red"), (classic(cr.ThreePlayer()), "shared")]
)
def test_r6_a_shared_spymasters_seat_goes_to_one_person(game, team):
    room = cr.Room(game).join("ann", RED_SPYMASTER).join("bob", RED_SPYMASTER)
    assert seating(room.rematch()) == {"ann": "red spymaster", "bob": f"{team} operative"}
