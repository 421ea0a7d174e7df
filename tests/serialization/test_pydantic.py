import importlib
import inspect
import json
import sys
from typing import Annotated, Any

import pytest
from fastapi import Body, Depends, FastAPI
from fastapi.testclient import TestClient
from jsonschema import Draft202012Validator
from openapi_spec_validator import validate
from peek import Peek, Peeking
from pydantic import BaseModel, Field, TypeAdapter, ValidationError
from typing_extensions import TypeAliasType

import codenames_rules as cr
from codenames_rules.pydantic import Wire
from tests.helpers import CLUE, classic, duet
from tests.serialization.test_extensions import Everything

Action = Annotated[cr.Action, Wire()]
View = Annotated[cr.View, Wire()]
Error = Annotated[cr.CodenamesError, Wire()]
EXTENSIONS = [Peeking, Everything]
PEEKING = cr.new_game(Peeking(), seed=1, house_rules=cr.HouseRules(extra=(Everything(),)))


class Seat(BaseModel):
    """Shares its name with one of the library's classes."""

    chair: int


class Room(BaseModel):
    seat: Seat
    game: Annotated[cr.Game, Field(alias="save"), Wire()]
    queue: list[Action] = []
    last: Action | None = None
    owner: Annotated[cr.Seat | None, Wire()] = None


app = FastAPI()


@app.post("/play", responses={409: {"model": Error}})
def play(action: Action) -> View:
    return classic().play(action).view()


@app.post("/peek")
def peek(
    action: Annotated[cr.Action, Wire(EXTENSIONS)],
) -> Annotated[cr.View[cr.ClassicTable], Wire(EXTENSIONS)]:
    return PEEKING.play(CLUE).play(action).view()


@app.post("/embedded")
def embedded(action: Annotated[Action, Body(embed=True)]) -> Annotated[cr.AnyAction, Wire()]:
    return action


@app.post("/room")
def room(room: Room) -> Room:
    return room


client = TestClient(app)
ROOM = {
    "seat": {"chair": 1},
    "save": cr.to_dict(duet()),
    "queue": [{"type": "stop"}],
    "last": {"type": "guess", "card": "3"},
    "owner": None,
}
EXCHANGES = [
    ("/play", cr.to_dict(CLUE), cr.to_dict(classic().play(CLUE).view())),
    ("/peek", cr.to_dict(Peek(3)), cr.to_dict(PEEKING.play(CLUE).play(Peek(3)).view())),
    ("/embedded", {"action": {"type": "stop"}}, {"type": "stop"}),
    ("/room", ROOM, ROOM),
]


@pytest.mark.parametrize(("route", "body", "reply"), EXCHANGES)
def test_a_route_takes_and_returns_our_values(route, body, reply):
    assert client.post(route, json=body).json() == reply


@pytest.mark.parametrize(
    ("body", "code", "path"),
    [
        ('{"type": "clue", "word": "sea", "number": "1"}', "wrong_json_type", "$.number"),
        ('{"type": "guess", "card": 1.0}', "wrong_json_type", "$.card"),
        ('{"type": "guess", "card": true}', "wrong_json_type", "$.card"),
        ('{"type": "guess", "card": NaN}', "wrong_json_type", "$.card"),
        ('{"type": "peek", "card": 1}', "unknown_type", "$.type"),
        ('{"type": "stop", "\\ud800": 1}', "unknown_field", '$["\\ud800"]'),
        ("[]", "wrong_json_type", "$"),
    ],
)
def test_a_bad_body_is_a_422_with_our_code_and_path(body, code, path):
    reply = client.post("/play", content=body, headers={"content-type": "application/json"})
    (error,) = reply.json()["detail"]
    assert (reply.status_code, error["type"], error["ctx"]["path"]) == (422, code, path)


def test_an_error_keeps_its_place_and_params_and_shows_text_as_text():
    with pytest.raises(ValidationError) as caught:
        Room.model_validate({**ROOM, "queue": [{"type": "{path}"}]})
    (error,) = caught.value.errors()
    assert (error["loc"], error["ctx"]["params"]["type"]) == (("queue", 0), "{path}")
    assert "'{path}'" in error["msg"]


def test_a_model_takes_values_of_the_right_class_as_they_are():
    game = classic()
    room = Room(seat=Seat(chair=1), save=game, owner=cr.HOST)
    assert room.game is game
    assert Room.model_validate_json(room.model_dump_json(by_alias=True)) == room
    with pytest.raises(ValidationError, match="wrong_json_type"):
        Room(seat=Seat(chair=1), save=game.view())


def test_the_openapi_document_is_valid_and_describes_each_body():
    document = json.loads(client.get("/openapi.json").text)
    validate(document)

    def fits(data, part):
        schema = part["content"]["application/json"]["schema"]
        return Draft202012Validator({**schema, "components": document["components"]}).is_valid(data)

    operations = {route: item["post"] for route, item in document["paths"].items()}
    for route, body, reply in EXCHANGES:
        request, response = operations[route]["requestBody"], operations[route]["responses"]["200"]
        assert fits(body, request) and fits(reply, response)
        assert not fits({}, request) and not fits({}, response)
    _, peek, peeked = EXCHANGES[1]
    assert not fits(peek, operations["/play"]["requestBody"])
    assert not fits(peeked, operations["/play"]["responses"]["200"])
    assert fits(cr.to_dict(classic().check(cr.Stop())), operations["/play"]["responses"]["409"])
    assert [name for name in document["components"]["schemas"] if "Grid" in name] == ["Grid"]


@pytest.mark.parametrize("mode", ["validation", "serialization"])
def test_a_models_own_schema_is_whole(mode):
    validator = Draft202012Validator(Room.model_json_schema(mode=mode))
    assert validator.is_valid(ROOM)
    assert not validator.is_valid({**ROOM, "last": {"type": "guess"}})


def imported_without(monkeypatch, module):
    monkeypatch.setitem(sys.modules, module, None)
    monkeypatch.delitem(sys.modules, "codenames_rules.pydantic")
    monkeypatch.delattr(cr, "pydantic")
    return importlib.import_module("codenames_rules.pydantic")


def test_fastapi_is_not_needed(monkeypatch):
    wire = imported_without(monkeypatch, "fastapi").Wire()
    assert TypeAdapter(Annotated[cr.Action, wire]).validate_python({"type": "stop"}) == cr.Stop()


def test_without_pydantic_the_import_says_what_to_install(monkeypatch):
    with pytest.raises(ImportError, match="pip install --upgrade pydantic"):
        imported_without(monkeypatch, "pydantic")


def test_a_game_that_is_given_as_a_value_must_have_the_table_that_is_asked_for():
    adapter, duet = TypeAdapter(Annotated[cr.Game[cr.DuetTable], Wire()]), cr.new_game(cr.Duet())
    assert adapter.validate_python(duet) is duet
    with pytest.raises(ValueError, match="wrong_variant"):
        adapter.validate_python(cr.new_game())


class Defaults(BaseModel):
    rules: Annotated[cr.HouseRules, Wire()] = cr.HouseRules(max_words=2)
    variant: Annotated[cr.Variant, Wire()] = cr.Duet()
    seat: Annotated[cr.Seat | None, Wire()] = cr.HOST
    actions: list[Annotated[cr.Action, Wire()]] = [cr.Stop()]
    grids: Annotated[tuple[cr.Grid, ...], Wire()] = (cr.Grid(2, 1),)
    game: Annotated[cr.Game, Wire()] | None = None
    plain: int = 3


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("mode", ["validation", "serialization"])
def test_the_schema_holds_each_default(mode):
    properties = Defaults.model_json_schema(mode=mode)["properties"]
    defaults = {name: schema["default"] for name, schema in properties.items()}
    assert defaults == Defaults().model_dump(mode="json")
    assert defaults["variant"] == cr.to_dict(cr.Duet())


def test_serializing_as_any_changes_nothing():
    model = Defaults(game=cr.new_game())
    assert model.model_dump_json(serialize_as_any=True) == model.model_dump_json()
    assert model.model_dump(serialize_as_any=True)["game"] == cr.to_dict(model.game)


def test_a_field_without_wire_keeps_its_value_in_a_dump():
    assert TypeAdapter(list).dump_python([cr.HOST]) == [cr.HOST]


def served(annotation, default):
    """A client of a route that sends back its one parameter."""

    def echo(action: annotation = default):
        return action and cr.to_dict(action)

    app = FastAPI()
    app.post("/")(echo)
    return TestClient(app)


STOP = {"type": "stop"}


@pytest.mark.parametrize(
    ("annotation", "default", "body"),
    [
        (Action | None, None, STOP),
        (Annotated[cr.Action | None, Wire()], None, STOP),
        (Annotated[Action | None, Field(description="A move")], None, STOP),
        (TypeAliasType("Move", Action), ..., STOP),
        (Annotated[cr.Action, Body(embed=True), Wire()], ..., {"action": STOP}),
        (Annotated[cr.Action, Wire(), Body(embed=True)], ..., {"action": STOP}),
        (Annotated[Action | None, Body(embed=True, alias="move")], None, {"move": STOP}),
        (Action, Body(embed=True), {"action": STOP}),
        (Annotated[cr.Action, Depends(lambda: cr.Stop()), Wire()], ..., None),
    ],
)
def test_a_posted_body_arrives_however_the_parameter_is_spelled(annotation, default, body):
    if default is ...:
        default = inspect.Parameter.empty
    assert served(annotation, default).post("/", json=body).json() == STOP


def test_an_optional_body_may_be_left_out_but_not_be_wrong():
    client = served(Action | None, None)
    assert client.post("/").json() is None
    assert client.post("/", json={"type": "halt"}).status_code == 422
    assert "requestBody" in client.get("/openapi.json").json()["paths"]["/"]["post"]


class Held(BaseModel):
    game: Annotated[cr.Game, Wire()]
    games: list[Annotated[cr.Game, Wire()] | None]
    anything: Any


@pytest.mark.parametrize("as_any", [False, True])
def test_exclude_and_include_reach_into_a_value(as_any):
    game, save = classic(), cr.to_dict(classic())
    del save["board"]["key"]
    held, keyless = Held(game=game, games=[game], anything=game), {"board": {"key"}}
    exclude = {"game": keyless, "games": {"__all__": keyless}, "anything": keyless}
    dumped = held.model_dump_json(exclude=exclude, serialize_as_any=as_any)
    assert json.loads(dumped) == {"game": save, "games": [save], "anything": save}
    dumped = held.model_dump(include={"game": {"revision"}}, serialize_as_any=as_any)
    assert dumped == {"game": {"revision": 0}}


def test_a_route_sends_only_the_fields_that_it_allows():
    app = FastAPI()

    @app.get("/without", response_model_exclude={"board"})
    @app.get("/only", response_model_include={"revision"})
    def game() -> Annotated[cr.Game, Wire()]:
        return classic()

    without, only = (TestClient(app).get(route).json() for route in ("/without", "/only"))
    assert set(cr.to_dict(classic())) - set(without) == {"board"}
    assert only == {"revision": 0}


def test_a_body_is_not_dropped_where_wire_was_forgotten():
    assert served(cr.Action | None, None).post("/", json=STOP).status_code == 422
