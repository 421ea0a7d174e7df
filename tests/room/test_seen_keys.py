"""Nobody guesses on a key that they have seen, however it comes back (R2)."""

import pickle

import pytest

import codenames_rules as cr
from codenames_rules.room import checks, seen_keys
from tests.helpers import BLUE_SPYMASTER, RED_OPERATIVE, RED_SPYMASTER, A, B, classic, duet
from tests.room.rooms import code_of, full_room, seating, with_people

BOARD = cr.generate_board(seed=5)
SWAP = {"red": "blue", "blue": "red"}


def on(key):
    return cr.Board(BOARD.words, key)


def mirrored(key):
    cells = (key.identities[cell - cell % 5 + 4 - cell % 5] for cell in range(25))
    return cr.Key(cells, key.first)


def recoloured(key):
    return cr.Key([SWAP.get(name, name) for name in key.identities], SWAP[key.first])


def later(room, games):
    for _ in range(games):
        room = room.rematch()
    return room


def stored(room):
    return pickle.loads(pickle.dumps(cr.loads(cr.dumps(room), cr.Room)))


@pytest.mark.parametrize("seats", ["rotate", "keep", "shuffle"])
@pytest.mark.parametrize(
    "key", [*map(BOARD.key.rotated, range(4)), mirrored(BOARD.key), recoloured(BOARD.key)]
)
def test_an_earlier_key_brings_back_its_spymasters(key, seats):
    room = stored(later(with_people(cr.Room(cr.new_game(board=BOARD)), "abcdefgh"), 3))
    assert room.seat_of("a").role == room.seat_of("b").role == "operative"
    again = stored(room.rematch(board=on(key), seats=seats))
    assert again.seat_of("a").role == again.seat_of("b").role == "spymaster"
    assert code_of(again.leave("a").join, "a", RED_OPERATIVE) == "key_seen"
    if seats != "keep":
        assert len(again.people(RED_SPYMASTER) + again.people(BLUE_SPYMASTER)) == 2


@pytest.mark.parametrize("variant", [cr.Classic(), cr.Pictures(), cr.Duet()], ids=str)
@pytest.mark.parametrize("seats", ["rotate", "shuffle"])
def test_one_seed_over_and_over_shows_nobody_a_key_twice_from_different_seats(variant, seats):
    room = with_people(cr.Room(cr.new_game(variant, deck=cr.builtin_deck(), seed=7)), "abcdef")
    seen = {}
    for _ in range(12):
        for person in room.people():
            side = room.view(person).key
            assert seen.get((room.game.board.key, person), side) in (side, None)
            seen[room.game.board.key, person] = side
        room = room.rematch(seed=7, seats=seats)
    assert len({key for key, _ in seen}) < 6


def test_someone_who_has_changed_teams_leads_the_new_one():
    room = full_room(cr.new_game(board=BOARD)).rematch()
    room = room.join("red spymaster", cr.Seat("blue", "operative")).join("blue spymaster", cr.HOST)
    again = room.rematch(board=BOARD)
    assert again.people(BLUE_SPYMASTER) == ("red spymaster",)
    assert again.people(None) == ("blue spymaster",)


def test_someone_who_was_away_comes_back_to_the_same_rule():
    room = full_room(cr.new_game(board=BOARD)).leave("red spymaster").rematch().rematch(board=BOARD)
    assert code_of(room.join, "red spymaster", RED_OPERATIVE) == "key_seen"


def test_a_duet_player_who_has_seen_both_sides_of_a_key_rules_it_out():
    def crossed(side, first, second):
        """The key with two cards exchanged that look alike on the other side."""
        sides = [list(key.identities), list(key.back)]
        sides[side][first], sides[side][second] = sides[side][second], sides[side][first]
        return on(cr.Key(sides[0], back=sides[1]))

    key = cr.generate_key(cr.Duet(), seed=1)
    cards = list(zip(key.identities, key.back, strict=True))
    agent, *others = map(
        cards.index, [("agent",) * 2, ("agent", "bystander"), ("bystander", "agent")]
    )
    room = cr.Room(cr.new_game(cr.Duet(), board=crossed(1, agent, others[0]))).join("ann", A)
    room = room.leave("ann").rematch(board=crossed(0, agent, others[1])).join("ann", B)
    assert code_of(room.rematch, board=on(key)) == "key_revealed"


def test_a_revealed_key_never_comes_back():
    room = full_room(cr.new_game(board=BOARD)).play(cr.Resign(), by="red spymaster").reveal()
    assert code_of(stored(later(room, 3)).rematch, board=on(BOARD.key.rotated())) == "key_revealed"


def test_nor_does_one_seen_by_someone_whom_a_full_room_has_forgotten(monkeypatch):
    monkeypatch.setattr("codenames_rules.room.room.MAX_PEOPLE", 4)
    room = full_room(cr.new_game(board=BOARD)).leave("red spymaster").rematch().join("new")
    assert code_of(room.rematch, board=BOARD) == "key_revealed"


def test_after_fifty_keys_a_room_forgets_who_saw_one_and_refuses_it():
    room = later(full_room(cr.new_game(board=BOARD)), 49)
    assert room.rematch(board=BOARD).seat_of("red spymaster") == RED_SPYMASTER
    room = stored(later(room, 1))
    assert code_of(room.rematch, board=BOARD) == "key_revealed"
    assert room.rematch(board=cr.generate_board(seed=6)).empty_seats == ()


def test_a_room_that_can_remember_no_more_deals_only_at_random(monkeypatch):
    for module in seen_keys, checks:
        monkeypatch.setattr(module, "MAX_REPLAYABLE_KEYS", 2)
        monkeypatch.setattr(module, "MAX_SPENT_KEYS", 3)
    full = stored(later(full_room(duet()), 4))
    assert code_of(full.rematch, seed="new") == "key_revealed"
    assert len(cr.dumps(later(full, 9)._seen_keys)) == len(cr.dumps(full._seen_keys))
    for name, times in ("recent", 2), ("spent", 2):
        save = cr.to_dict(full)
        save["seen_keys"][name] *= times
        assert code_of(cr.from_dict, save, cr.Room) == "inconsistent"


def test_one_board_over_and_over_is_remembered_once():
    room = full_room()
    for _ in range(60):
        room = room.rematch(board=room.game.board)
    assert seating(room) == seating(full_room())
    assert len(cr.to_dict(room)["seen_keys"]["recent"]) == 1


def test_a_room_in_which_nobody_has_seen_an_earlier_key_is_written_as_before():
    for room in full_room(), cr.Room(classic()).join("ann", RED_OPERATIVE).rematch():
        assert cr.to_dict(room).keys() == {"format", "game", "people", "version", "revealed"}
