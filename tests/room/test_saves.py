"""Rooms as JSON and pickles, in schemas, and in other libraries' models."""

import pickle
from typing import Annotated

import attrs
import cattrs
import jsonschema
import pydantic
import pytest
from traitor import Traitor

import codenames_rules as cr
from codenames_rules.pydantic import Wire
from tests.helpers import ASSASSIN, CLUE, OPEN_CLUE, RED_OPERATIVE, A, B, classic, duet
from tests.room.rooms import code_of, full_room, played

RED_SPYMASTER, RED_GUESSER, BLUE_SPYMASTER, BLUE_GUESSER, ANN = range(5)  # places in "people"
PLAYING = played(full_room().join("u1", RED_OPERATIVE, name="Zoë"), OPEN_CLUE, 0)
PLAYING = PLAYING.toggle_candidate(1, by="u1")
OVER = played(PLAYING, ASSASSIN)
RIVALS = full_room(classic(cr.ThreePlayer())).play(cr.Resign(), by="red spymaster")
CHALLENGED = played(
    played(full_room(), CLUE).toggle_candidate(1, by="red operative"), cr.Challenge()
)
ROOMS = [
    *(cr.Room(classic()), PLAYING, OVER.reveal(), OVER.leave("u1").rematch(), CHALLENGED, RIVALS),
    played(full_room(duet().play(CLUE, by=A)), cr.Timeout()),
]


@pytest.mark.parametrize("room", ROOMS)
def test_a_room_comes_back_from_json_and_from_a_pickle(room):
    assert cr.loads(cr.dumps(room), cr.Room) == pickle.loads(pickle.dumps(room)) == room
    assert cr.to_dict(room)["game"] == cr.to_dict(room.game)
    jsonschema.validate(cr.to_dict(room), cr.json_schema(cr.Room))


def test_a_room_can_name_its_table_and_its_extensions():
    save = cr.dumps(PLAYING)
    assert cr.loads(save, cr.Room[cr.ClassicTable]) == PLAYING
    assert code_of(cr.loads, save, cr.Room[cr.DuetTable]) == "wrong_variant"
    assert "Classic" not in cr.json_schema(cr.Room[cr.DuetTable])["$defs"]
    room = full_room(cr.new_game(Traitor(), seed=1))
    assert cr.loads(cr.dumps(room), cr.Room, extensions=[Traitor]) == room
    assert code_of(cr.loads, cr.dumps(room), cr.Room) == "unknown_extension"
    assert code_of(cr.from_dict, cr.to_dict(room) | {"format": 2}, cr.Room) == "unknown_format"


def seat(value):
    return cr.to_dict(value)


@pytest.mark.parametrize(
    ("room", "person", "changes", "path"),
    [
        (PLAYING, ANN, {"id": "red operative"}, "people"),
        (PLAYING, ANN, {"id": ""}, "people[4].id"),
        (PLAYING, ANN, {"name": "x" * 131}, "people[4].name"),
        (PLAYING, ANN, {"name": "two\nlines"}, "people[4].name"),
        (PLAYING, ANN, {"seat": seat(A)}, "people[4].seat"),
        (PLAYING, ANN, {"present": False}, "people[4].seat"),
        (PLAYING, ANN, {"saw_from": seat(A)}, "people[4].saw_from"),
        (PLAYING, ANN, {"saw_from": seat(RED_OPERATIVE)}, "people[4].saw_from"),
        (PLAYING, RED_SPYMASTER, {"seat": seat(RED_OPERATIVE)}, "people[0].saw_from"),
        (PLAYING, RED_SPYMASTER, {"seat": None, "saw_from": None}, "people[0].saw_from"),
        (PLAYING, BLUE_SPYMASTER, {"saw_from": None}, "people[2].saw_from"),
        (full_room(duet()), 0, {"seat": seat(B)}, "people[0].saw_from"),
        (PLAYING, ANN, {"moves": [2]}, "people[4].moves"),
        (PLAYING, ANN, {"moves": [1]}, "people"),
        (PLAYING, RED_GUESSER, {"moves": []}, "people"),
        (PLAYING, RED_GUESSER, {"moves": [0, 1]}, "people[1].saw_from"),
        (PLAYING, ANN, {"candidates": [25]}, "people[4].candidates"),
        (PLAYING, ANN, {"candidates": [1, 1]}, "people[4].candidates"),
        (PLAYING, ANN, {"seat": None}, "people[4].candidates"),
        (PLAYING, ANN, {"seat": None, "candidates": [0]}, "people[4].candidates"),
        (PLAYING, ANN, {"candidates": [0]}, "people"),
        (PLAYING, BLUE_GUESSER, {"candidates": [1]}, "people"),
        (OVER, ANN, {"candidates": [1]}, "people"),
        (PLAYING, ANN, {"won": True}, "people[4].won"),
        (OVER, RED_GUESSER, {"won": True}, "people[1].won"),
        (RIVALS, RED_GUESSER, {"won": True}, "people[1].won"),
        (PLAYING, ANN, {"earlier_wins": 1}, "people[4].earlier_wins"),
        (OVER.rematch(), ANN, {"times_spymaster": -1}, "people[4].times_spymaster"),
        (PLAYING, None, {"revealed": True}, "revealed"),
        (PLAYING, None, {"version": PLAYING.version - 1}, "version"),
        (OVER.rematch(), None, {"version": 5}, "version"),
        (full_room().play(cr.Resign(), by="red spymaster"), 0, {"won": True}, "people[0].won"),
        (PLAYING, None, {"version": 2**53}, "version"),
    ],
)
def test_a_room_that_the_rules_could_not_have_made_does_not_load(room, person, changes, path):
    save = cr.to_dict(room)
    (save if person is None else save["people"][person]).update(changes)
    with pytest.raises(cr.DecodeError) as caught:
        cr.from_dict(save, cr.Room)
    assert (caught.value.code, caught.value.path) == ("inconsistent", f"$.{path}")
    assert caught.value.params == {"field": path.split(".")[-1]}


def test_a_room_may_be_made_in_the_middle_of_a_game_and_have_the_highest_version():
    save = cr.to_dict(played(full_room(classic().play(OPEN_CLUE)), 0)) | {"version": 2**53 - 1}
    assert cr.to_dict(cr.from_dict(save, cr.Room)) == save


def test_nor_does_such_a_pickle():
    restore, (game, people, *rest) = PLAYING.__reduce__()
    turncoat = attrs.evolve(people[RED_SPYMASTER], seat=RED_OPERATIVE)
    assert code_of(restore, game, (turncoat, *people[1:]), *rest) == "inconsistent"


def test_the_fullest_room_loads_and_one_more_person_does_not():
    save = cr.to_dict(played(full_room(), CLUE)) | {"version": 10**6}
    guesser = save["people"][RED_GUESSER] | {"candidates": list(range(25)), "name": "😀" * 130}
    save["people"] += [guesser | {"id": f"{number:😀>130}"} for number in range(996)]
    room = cr.from_dict(save, cr.Room)
    assert cr.loads(cr.dumps(room), cr.Room) == room
    save["people"].append(save["people"][-1] | {"id": "one more"})
    assert code_of(cr.from_dict, save, cr.Room) == "inconsistent"


@attrs.frozen
class Person:
    email: str


@attrs.frozen
class Room:
    table: cr.Room
    owner: Person


def test_a_users_own_room_and_person_stand_beside_ours():
    mine, converter = Room(PLAYING, Person("ann@example.org")), cattrs.Converter()
    cr.configure_converter(converter)
    assert converter.structure(converter.unstructure(mine), Room) == mine
    assert cr.loads(cr.dumps(mine), Room) == mine
    jsonschema.validate(cr.to_dict(mine), cr.json_schema(Room))


def test_so_does_a_users_own_model():
    class Room(pydantic.BaseModel):
        table: Annotated[cr.Room, Wire()]

    class Lobby(pydantic.BaseModel):
        rooms: list[Room]
        duet: Annotated[cr.Room[cr.DuetTable], Wire()]

    lobby = Lobby(rooms=[Room(table=PLAYING)], duet=ROOMS[-1])
    assert Lobby.model_validate_json(lobby.model_dump_json()) == lobby
    jsonschema.validate(lobby.model_dump(), Lobby.model_json_schema())
    with pytest.raises(pydantic.ValidationError, match="wrong_variant"):
        pydantic.TypeAdapter(Annotated[cr.Room[cr.DuetTable], Wire()]).validate_python(PLAYING)


def test_a_room_at_the_highest_version_never_gives_a_save_that_does_not_load():
    save = cr.to_dict(cr.Room(cr.new_game())) | {"version": 2**53 - 2}
    room = cr.from_dict(save, cr.Room).join("u1")
    assert cr.loads(cr.dumps(room), cr.Room) == room
    with pytest.raises(cr.IllegalActionError, match="highest revision"):
        room.join("u2")
