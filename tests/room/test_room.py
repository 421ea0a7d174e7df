"""Names, limits, fresh teams, and variants that the rules for people do not know."""

from enum import StrEnum

import attrs
import pytest
from consensus import Consensus
from traitor import Traitor

import codenames_rules as cr
from codenames_rules import twists
from codenames_rules.render.people import names_by_event
from tests.helpers import (
    BLUE_OPERATIVE,
    BLUE_SPYMASTER,
    CLUE,
    OPEN_CLUE,
    RED_OPERATIVE,
    RED_SPYMASTER,
    THREE_TEAMS,
    classic,
    duet,
    setup_error,
    three_teams,
)
from tests.room.rooms import Blindfold, code_of, full_room, played, seating, with_people


def test_a_name_is_one_tidy_line_and_outlasts_leaving():
    room = cr.Room(classic()).join("u1", name=" Zoe\u0308\n<b>\u202e ").join("u2")
    assert room.leave("u1").name_of("u1") == room.leave("u1").join("u1").name_of("u1") == "Zoë <b>"
    assert (room.name_of("u2"), room.name_of("u3")) == ("Player 2", "Someone")
    assert room.join("u2", name="Bob").name_of("u2") == "Bob"


@pytest.mark.parametrize(
    "text", ["", " \u200b", "a\x1b[2J", "\ud800", "x" * 131, "\u0958" * 130], ids=ascii
)
def test_an_id_or_a_name_must_be_short_plain_text(text):
    room = cr.Room(classic())
    assert code_of(room.join, text) == code_of(room.join, "u1", name=text) == "bad_person"


def test_arguments_of_the_wrong_kind_are_refused():
    room = full_room()
    assert code_of(cr.Room, room.view()) == code_of(room.join, "u1", name=1) == "wrong_type"
    assert code_of(room.join, None) == code_of(room.join, 42) == "wrong_type"
    assert code_of(room.leave, 42) == code_of(room.name_of, 42) == "wrong_type"
    assert code_of(room.join, "u1", "red") == code_of(room.people, "red") == "unknown_seat"
    assert code_of(room.rematch, seats=True) == "bad_choice"
    assert code_of(room.undo, revision=None) == "bad_revision"


def test_an_id_is_kept_as_a_plain_string():
    (person,) = cr.Room(classic()).join(StrEnum("User", "ann").ann).people()
    assert (person, type(person)) == ("ann", str)


def test_a_full_room_forgets_only_someone_with_no_part_in_the_game():
    room = played(full_room(), CLUE, 0).leave("red spymaster").leave("red operative")
    for number in range(996):
        room = room.join(str(number), None)
    with pytest.raises(cr.IllegalActionError) as caught:
        room.join("new")
    assert (caught.value.code, caught.value.params) == ("room_full", {"limit": 1000})
    room = room.join("7", None, name="Seven").leave("7").join("new")
    assert (room.name_of("7"), room.seat_of("new")) == ("Someone", RED_SPYMASTER)
    assert code_of(room.join, "red spymaster", RED_OPERATIVE) == "key_seen"


def test_nothing_that_players_see_holds_an_id():
    room = with_people(cr.Room(classic()), [f"secret-{number}" for number in range(4)])
    room = played(room, CLUE, 0).toggle_candidate(1, by=room.people(RED_OPERATIVE)[0])
    view = room.view("secret-0")
    drawn = [draw(view, room=room) for draw in (cr.scene, cr.to_text, cr.to_svg, cr.narrate)]
    with pytest.raises(cr.IllegalActionError) as caught:
        room.play(CLUE, by="secret-9")
    shown = [room, view, cr.dumps(drawn[0]), *drawn, cr.dumps(caught.value)]
    assert "Player 1 gave a clue" in drawn[1]
    assert "secret" not in str([*shown, room.name_of("secret-0"), room.name_of("secret-9")])


def test_a_neutral_name_is_nobody_elses():
    room = cr.Room(classic()).join("a", name="Player 2").join("b").join("c")
    assert list(map(room.name_of, "abc")) == ["Player 2", "Player 3", "Player 4"]


def test_a_room_cannot_be_evolved():
    assert setup_error(attrs.evolve, full_room(), game=duet())[0] == "made_by_hand"


def test_names_are_found_without_replaying_the_game(monkeypatch):
    room = played(full_room(), CLUE, 0)
    monkeypatch.delattr(cr.Classic, "step")
    assert cr.narrate(room.view(), room=room)[-1].startswith("red operative guessed")


def test_the_version_rises_with_every_change_and_only_then():
    rooms = [played(full_room(), CLUE)]
    for change in (
        lambda room: room.join("ann", None),
        lambda room: room.join("ann", None, name="Ann"),
        lambda room: room.toggle_candidate(0, by="red operative"),
        lambda room: room.leave("ann"),
        lambda room: room.undo(),
        lambda room: room.play(cr.Resign(), by="red spymaster"),
        lambda room: room.reveal(),
        lambda room: room.rematch(),
    ):
        rooms.append(change(rooms[-1]))
    assert [room.version for room in rooms] == list(range(5, 14))
    assert rooms[4].leave("ann") is rooms[4].leave("stranger") is rooms[4]


def test_a_room_is_frozen_and_its_repr_shows_no_key():
    room = full_room()
    assert len({room, full_room(), room.leave("red operative")}) == 2
    with pytest.raises(attrs.exceptions.FrozenInstanceError):
        room.game = duet()
    assert repr(room) == f"<Room of 4, version 4, with {room.game!r}>"


def test_fresh_teams_are_even_follow_the_seed_and_keep_the_key_with_the_spymasters():
    room = with_people(cr.Room(classic()), "abcdefg").join("host", cr.HOST).join("fan", None)
    deals = [room.shuffle_teams(seed=seed) for seed in range(12)]
    for dealt in deals:
        assert {*dealt.people(RED_SPYMASTER), *dealt.people(BLUE_SPYMASTER)} == {"a", "b"}
        assert (len(dealt.people(RED_OPERATIVE)), len(dealt.people(BLUE_OPERATIVE))) == (3, 2)
        assert (dealt.people(cr.HOST), dealt.people(None)) == (("host",), ("fan",))
    assert len({dealt.people(RED_OPERATIVE) for dealt in deals}) > 4
    assert {dealt.people(RED_SPYMASTER) for dealt in deals} == {("a",), ("b",)}
    assert room.shuffle_teams(seed=3) == deals[3]


def test_fresh_teams_leave_a_third_spymaster_where_the_key_is_seen():
    room = full_room().join("third", RED_SPYMASTER).shuffle_teams()
    assert room.seat_of("third").role == "spymaster"
    assert room.empty_seats == ()


def test_only_a_new_deal_can_mix_the_sides_of_duet():
    room = with_people(cr.Room(duet()), "abcd")
    assert room.shuffle_teams(seed=1) is room
    deals = [seating(room.rematch(seats="shuffle", seed=seed)) for seed in (*range(8), 0)]
    assert {deal["a"] == deal["c"] for deal in deals} == {True, False}
    assert deals[0] == deals[-1]


def test_a_rematch_in_another_variant_seats_everyone_who_played():
    room = with_people(cr.Room(classic()), "abcdef").join("host", cr.HOST).join("fan", None)
    for variant in THREE_TEAMS, cr.Duet(), cr.TwoPlayer(), cr.ThreePlayer():
        later = room.rematch(variant=variant)
        assert later.empty_seats == ()
        assert (later.people(cr.HOST), later.people(None)) == (("host",), ("fan",))
    assert seating(room.rematch(variant=THREE_TEAMS, seats="keep")) == seating(room)
    kept = room.rematch(variant=cr.TwoPlayer(), seats="keep")
    assert kept.people(RED_OPERATIVE) == tuple("bcdef")


@pytest.mark.parametrize("variant", [Traitor(), Blindfold()])
def test_who_may_sit_where_does_not_tell_who_secretly_sees_the_key(variant):
    def answer(room, person, seat):
        try:
            return seating(room.join(person, seat))
        except cr.IllegalActionError as error:
            return cr.dumps(error)

    board, seats = classic().board, (*variant.seats(), cr.HOST)
    rooms = [full_room(cr.new_game(variant, board=board, seed=seed)) for seed in range(6)]
    assert len({tuple(room.view(p).key is None for p in room.people()) for room in rooms}) == 2
    told = [
        [answer(room, person, seat) for person in room.people() for seat in seats]
        + [seating(room.shuffle_teams(seed=1)), seating(room.leave("red operative").join("new"))]
        for room in rooms
    ]
    assert told == [told[0]] * 6
    for room in rooms:
        assert code_of(room.join, "red operative", BLUE_OPERATIVE) == "key_seen"
        assert code_of(room.rematch, board=board) == "key_revealed"


def test_an_operative_who_may_be_the_traitor_can_still_take_over_as_spymaster():
    room = full_room(cr.new_game(Traitor(), seed=1)).join("red operative", RED_SPYMASTER)
    assert code_of(room.join, "red operative", RED_OPERATIVE) == "key_seen"


@attrs.frozen
class Ship(cr.Classic):
    id = "ship/1"

    def seat_of(self, team, role):
        return cr.Seat(team, {"spymaster": "captain", "operative": "crew"}[role])

    def side(self, key, seat):
        return key.identities if seat.role == "captain" else None


def test_with_roles_of_its_own_a_variants_guessers_are_those_who_see_no_key():
    room = with_people(cr.Room(classic(Ship())), "abcde")
    assert str(room.seat_of("e")) == "red crew"
    assert code_of(room.join, "a", room.seat_of("e")) == "key_seen"


def test_a_candidate_lapses_when_its_word_is_replaced():
    @attrs.frozen
    class Swap(cr.Classic):
        id = "swap/1"

        def step(self, game, move):
            step = super().step(game, move)
            return attrs.evolve(
                step, events=(*step.events, cr.CardReplaced(5, f"N{game.revision}"))
            )

    room = played(full_room(classic(Swap())), OPEN_CLUE)
    room = room.toggle_candidate(5, by="red operative").toggle_candidate(6, by="red operative")
    assert played(room, 0).candidates.keys() == {6}


def named(room, view):
    pairs = zip(view.events, names_by_event(room, view), strict=True)
    return [(event.type, name) for event, name in pairs if hasattr(event, "seat")]


def test_each_move_remembers_its_maker_also_after_they_have_left():
    room = full_room(classic().play(CLUE)).join("u1", RED_OPERATIVE, name="Ann")
    room = played(room.play(cr.Guess(0), by="u1").leave("u1"), 1)
    guesses = [("card_guessed", "Ann"), ("card_guessed", "red operative")]
    assert named(room, room.view()) == [("clue_given", None), *guesses]
    other = played(room.undo().undo(), 2)
    assert named(other, other.view())[1:] == guesses[1:]
    assert named(other, room.view())[1:] == [("card_guessed", None)] * 2
    assert set(names_by_event(room.rematch(), room.view())) == {None}


def test_an_allowed_clue_is_its_proposers():
    room = played(full_room(), cr.Propose("ocean", 2), cr.Ruling(True))
    assert named(room, room.view()) == [
        ("dispute_opened", "red spymaster"),
        ("dispute_settled", "blue spymaster"),
        ("clue_given", "red spymaster"),
    ]
    assert ("clue_proposed", "red spymaster") in named(room, room.view("blue spymaster"))


def test_a_move_that_a_twist_plays_for_another_seat_is_nobodys():
    @attrs.frozen
    class Eager(cr.Classic):
        id = "eager/1"

        def step(self, game, move):
            step = super().step(game, move)
            return (
                twists.play(game, RED_OPERATIVE, cr.Guess(0), after=step)
                if move.action == CLUE
                else step
            )

    room = played(full_room(classic(Eager())), CLUE)
    assert named(room, room.view()) == [("clue_given", "red spymaster"), ("card_guessed", None)]


def test_a_refusal_gives_the_facts_behind_it():
    room, seats = full_room(duet()), ("a player", "b player")
    with pytest.raises(cr.IllegalActionError) as caught:
        room.play(CLUE, by="stranger")
    twins = {"seat_teams": ("a", "b"), "seat_roles": ("player", "player")}
    assert caught.value.params == {"seats": seats, **twins}
    assert setup_error(room.join, "") == ("bad_person", {"limit": 130})
    assert setup_error(room.rematch, seats="swap")[1]["name"] == "seats"


def test_a_seed_deals_the_same_teams_in_every_release():
    room = with_people(cr.Room(classic()), "abcdefghij").shuffle_teams(seed=1)
    assert room.people(RED_OPERATIVE) == ("e", "f", "g", "h")


def test_a_spymaster_who_comes_back_gets_their_own_seat_if_it_is_empty():
    room = full_room().leave("red spymaster").leave("blue spymaster").leave("red operative")
    assert room.join("blue spymaster").seat_of("blue spymaster") == BLUE_SPYMASTER


def test_an_empty_seat_comes_first_and_then_the_smallest_teams_operatives():
    room = cr.Room(classic()).join("a", RED_SPYMASTER).join("b", RED_SPYMASTER)
    room = room.join("c", BLUE_SPYMASTER).join("d", BLUE_OPERATIVE).join("e", RED_SPYMASTER)
    assert room.join("f").seat_of("f") == RED_OPERATIVE
    room = with_people(full_room(classic(Consensus())), "abcd")
    assert [room.seat_of(person).role for person in "abcd"] == ["operative"] * 4


def test_people_who_move_to_another_variant_even_out_with_those_who_stay():
    room = with_people(cr.Room(three_teams()), "abcdefghijkl")
    room = room.join("m", RED_OPERATIVE).join("n", RED_OPERATIVE)
    room = room.rematch(variant=cr.Classic(), seats="keep", deck=cr.builtin_deck())
    assert len(room.people(RED_OPERATIVE)) == len(room.people(BLUE_OPERATIVE)) == 6


def test_the_old_spymaster_takes_the_new_ones_seat():
    deputy = cr.Seat("red", "deputy")
    room = cr.Room(classic(Consensus())).join("a", RED_SPYMASTER).join("b", deputy)
    assert room.rematch().seat_of("a") == deputy


def test_with_no_seat_to_guess_from_a_second_spymaster_stays_one():
    @attrs.frozen
    class Solo(cr.Classic):
        id = "solo/1"

        def seat_of(self, team, role):
            return cr.Seat(team, "spymaster")

    room = cr.Room(classic(Solo())).join("a", RED_SPYMASTER).join("b", RED_SPYMASTER)
    assert room.rematch().people(RED_SPYMASTER) == ("a", "b")


def test_a_player_may_change_to_a_seat_that_shows_the_same_side():
    @attrs.frozen
    class Coached(cr.Duet):
        id = "coached/1"

        def seats(self):
            return (*super().seats(), cr.Seat("a", "coach"))

    room = full_room(cr.new_game(Coached(), seed=1)).join("a player", cr.Seat("a", "coach"))
    assert code_of(room.join, "a player", cr.Seat("b", "player")) == "key_seen"


def test_a_key_is_not_played_again_once_who_sees_it_becomes_a_secret():
    room = full_room()
    assert code_of(room.rematch, board=room.game.board, variant=Blindfold()) == "key_revealed"


def test_an_undo_forgets_only_who_made_the_last_move():
    room = played(full_room(), OPEN_CLUE, 0, 1).undo()
    assert [name for _, name in named(room, room.view())] == ["red spymaster", "red operative"]
    assert cr.loads(cr.dumps(room), cr.Room) == room


def test_a_rematch_keeps_the_score_and_who_has_led_but_nothing_else():
    room = played(full_room(), CLUE).play(cr.Resign(), by="red spymaster").leave("red spymaster")
    room = room.rematch().join("red spymaster", RED_OPERATIVE)
    assert room.wins == {"blue spymaster": 1, "blue operative": 1}
    assert cr.loads(cr.dumps(room), cr.Room) == room
    assert room.rematch().seat_of("red spymaster") == RED_SPYMASTER
    assert [person["times_spymaster"] for person in cr.to_dict(room)["people"]] == [1, 0, 1, 0]


def test_someone_who_leaves_takes_their_candidates_along():
    room = played(full_room(), CLUE).toggle_candidate(1, by="red operative").leave("red operative")
    assert (room.candidates, cr.loads(cr.dumps(room), cr.Room)) == ({}, room)


def test_an_event_without_a_seat_is_its_movers():
    room = played(full_room(), CLUE, 0)
    assert names_by_event(room, room.view())[-1] == "red operative"
