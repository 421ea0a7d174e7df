"""The web room under races, crashes and bad requests."""

import os
import re
import sqlite3
import stat
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress

import httpx
import pytest
from openapi_spec_validator import validate
from web_room.app import call_time
from web_room.store import Store
from web_room.wording import LABELS, LANGUAGES

import codenames_rules as cr
from tests.web_room.harness import CLUE, GERMAN_CARDS, PATIENCE, ROOT, Room, Server, wait_until

REFUSAL = {"code", "params", "message", "text"}


def test_of_50_simultaneous_copies_of_a_guess_exactly_one_counts(room):
    first, _ = room.teams
    room.play(CLUE)
    guess, token = cr.Guess(room.cells(first)[0]), room.token(f"{first} operative")
    together = threading.Barrier(50)

    def send(server):
        together.wait(PATIENCE)
        return server.post("play", token, action=cr.to_dict(guess), revision=1)

    # Two servers share the database, so no lock in memory could be what settles it.
    with Server(room.server.database) as twin, ThreadPoolExecutor(50) as pool:
        twin.snapshot(token)  # its first load is slow
        with closing(sqlite3.connect(room.server.database)) as db:
            # Hold up writers, so that the copies all arrive before any is stored.
            db.execute("BEGIN IMMEDIATE")
            pending = pool.map(send, [room.server, twin] * 25)
            time.sleep(1)
        answers = list(pending)
    assert sorted(answer.status_code for answer in answers) == [204] + [409] * 49
    assert {answer.json()["code"] for answer in answers if answer.is_error} == {"stale_revision"}
    assert [move.action for move in room.game.moves] == [CLUE, guess]


@pytest.mark.parametrize("seconds", [None, 60])
def test_time_is_not_called_on_a_timer_that_was_just_stopped_or_turned(
    tmp_path, monkeypatch, seconds
):
    store = Store(tmp_path / "rooms.sqlite3")
    room_id = store.visitor(store.open_room(cr.new_game(seed=1), cr.builtin_deck(), "host")).room
    with store.change(room_id) as room:
        room.turn_timer(0, revision=0)
    overdue = store.overdue()
    assert overdue == [room_id]
    with store.change(room_id) as room:
        room.turn_timer(seconds, revision=0)
    monkeypatch.setattr(store, "overdue", lambda: overdue)
    call_time(store)
    assert store.room(room_id) == room


def test_only_its_owner_can_read_the_database(server):
    assert stat.S_IMODE(server.database.stat().st_mode) == 0o600


def test_a_server_killed_in_mid_play_has_lost_no_accepted_move(own_server):
    room, accepted = Room.open(own_server), []

    def keep_playing():
        with suppress(httpx.TransportError):
            while True:
                for action in cr.Propose("xyzzy", len(accepted) % 9), cr.Ruling(False):
                    room.play(action)
                    accepted.append(action)

    with ThreadPoolExecutor(1) as pool:
        playing = pool.submit(keep_playing)
        try:
            wait_until(lambda: len(accepted) >= 20 or playing.done())
        finally:
            own_server.kill()
        playing.result()
    own_server.start()
    moves = [move.action for move in room.game.moves]
    assert moves[: len(accepted)] == accepted
    assert len(moves) - len(accepted) in (0, 1)  # the last may be stored and not yet answered
    scene = room.snapshot("host")["scene"]
    assert cr.from_dict(scene, cr.Scene) == cr.scene(room.game.view(), room=room.stored)


def test_sand_timers_survive_a_restart(own_server):
    slow, quick = Room.open(own_server), Room.open(own_server)
    slow.change("timer", seconds=3600)
    before = slow.seconds_left()
    quick.change("timer", seconds=1)
    own_server.kill()
    own_server.start()
    wait_until(lambda: quick.game.moves)
    assert quick.game.moves == (cr.Move(cr.HOST, cr.Timeout()),)
    assert quick.seconds_left() is None
    assert 0 < slow.seconds_left() < before


@pytest.mark.parametrize("ending", ["bystander", "assassin", "rematch"])
def test_the_timer_runs_for_one_turn(room, ending):
    room.change("timer", seconds=3600)
    room.play(CLUE)
    room.play(cr.Guess(room.cells(room.teams[0])[0]))
    room.change("undo")
    assert room.seconds_left() > 0
    if ending == "rematch":
        room.change(ending)
    else:
        room.play(cr.Guess(room.cells(ending)[0]))
    assert room.seconds_left() is None


@pytest.mark.parametrize("dispute", ["proposal", "challenge"])
def test_the_timer_waits_for_a_dispute(room, dispute):
    room.change("timer", seconds=3600)
    if dispute == "proposal":
        room.play(cr.Propose("xyzzy", 2))
    else:
        room.play(CLUE)
        room.change("play", f"{room.teams[1]} spymaster", action={"type": "challenge"})
    held = room.seconds_left()
    assert 3500 < held == room.seconds_left()
    room.play(cr.Ruling(True))
    assert 3500 < room.seconds_left() < held


def test_a_timer_that_is_started_in_a_dispute_waits_too(room):
    room.play(cr.Propose("xyzzy", 2))
    room.change("timer", seconds=1)
    assert room.seconds_left() == 1


@pytest.mark.parametrize("variant", ["duet", "two_players"])
@pytest.mark.parametrize("neutral_host", [False, True])
def test_a_game_for_two_has_disputes_only_with_a_third_person_as_host(
    server, variant, neutral_host
):
    game = Room.open(server, variant=variant, neutral_host=neutral_host).game
    assert ("propose" in game.view(game.to_act[0]).prompt) == neutral_host


def test_rematches_repeat_no_word_of_a_pasted_list(server):
    words = [f"CARD{n}" for n in range(100)]
    room = Room.open(server, cards=words)
    dealt = list(room.game.words)
    for _ in range(3):
        room.change("rematch")
        dealt += room.game.words
    assert sorted(dealt) == sorted(words)


def test_the_timer_starts_only_when_time_could_be_called(server):
    room = Room.open(server, variant="two_players")
    room.play(cr.Timeout())  # now a cover is compulsory
    assert room.post("timer", "host", seconds=9, revision=1).json()["code"] == "action_not_allowed"


def test_a_refusal_has_the_librarys_code_and_params(room):
    first, second = room.teams
    answer = room.post("play", f"{second} spymaster", action=cr.to_dict(CLUE), revision=0)
    assert (answer.status_code, answer.json()["code"]) == (409, "wrong_seat")
    assert answer.json()["params"]["seats"] == [f"{first} spymaster"]


@pytest.mark.parametrize("path", ["undo", "rematch", "timer", "referee"])
def test_the_hosts_controls_are_the_hosts_and_go_stale(room, path):
    room.play(CLUE)
    body = {"timer": {"seconds": 9}, "referee": {"action": {"type": "timeout"}}}.get(path, {})
    assert room.post(path, "red spymaster", revision=1, **body).status_code == 403
    assert room.post(path, "host", revision=0, **body).json()["code"] == "stale_revision"
    assert (room.game.revision, room.seconds_left()) == (1, None)


def test_a_request_without_a_rooms_link_is_told_how_to_authenticate(server):
    for answer in server.http.post("/api/leave"), server.post("leave", "mistyped.secret"):
        assert (answer.status_code, answer.headers["WWW-Authenticate"]) == (401, "Bearer")
        assert answer.json().keys() == REFUSAL


def test_strangers_and_spectators_cannot_play(room):
    body, seat = {"action": cr.to_dict(CLUE), "revision": 0}, cr.to_dict(room.game.to_act[0])
    assert room.post("play", "stranger", **body).json()["code"] == "unknown_seat"
    assert room.post("sit", "stranger", seat=seat).json()["code"] == "unknown_seat"
    assert room.post("sit", "red operative", seat=cr.to_dict(cr.HOST)).status_code == 409
    watching = room.snapshot("host")["hosting"]["links"]["spectator"]
    assert room.server.post("join", f"{watching}.ann", name="Ann").status_code == 403
    assert room.game.moves == ()


def test_a_host_who_plays_hears_a_proposal_only_to_rule_on_it(server):
    for variant, hears in ("classic", False), ("two_players", True):
        room = Room.open(server, variant=variant, neutral_host=True)
        room.join("host", cr.Seat("red", "operative"))
        room.play(cr.Propose("xyzzy", 1))
        assert ("xyzzy" in str(room.snapshot("host"))) == hears


def test_tokens_stay_out_of_the_log(room):
    room.play(CLUE)
    assert room.link not in room.server.log.read_text()


def test_a_room_can_penalize_invalid_clues(server):
    room = Room.open(server, enforcement="penalize")
    room.play(cr.Clue(room.game.board.words[0], 1))
    assert room.game.moves[0].penalized


def test_a_pasted_list_brings_its_language(server):
    room = Room.open(server, cards=GERMAN_CARDS, language="de")
    answer = room.post("check", "red spymaster", text="Baum, zwei")
    assert answer.json()["clue"] == {"type": "clue", "word": "Baum", "number": 2}


@pytest.mark.parametrize(
    ("path", "body"),
    [
        ("play", '{"revision": 0, "action": {"type": "guess", "card": 3.0}}'),
        ("play", '{"revision": 0, "action": {"type": "clue", "word": "x", "number": "2"}}'),
        ("play", '{"revision": 0, "action": {"type": "\\ud800"}}'),
        ("play", '{"revision": "0", "action": {"type": "timeout"}}'),
        ("play", '{"revision": null, "action": {"type": "timeout"}}'),
        ("play", '{"revision": NaN, "action": {"type": "timeout"}}'),
        ("play", '{"revision": 0, "\\ud800": 1, "action": {"type": "timeout"}}'),
        ("play", '{"action": {"type": "timeout"}}'),
        ("play", '{"revision": 0, "action"'),
        ("play", "[]"),
        ("join", '{"name": " "}'),
        ("join", '{"name": "\\ud800"}'),
        ("candidate", '{"revision": 0, "card": "3"}'),
        ("timer", '{"revision": 0, "seconds": 0}'),
        ("check", '{"text": "\\ud800"}'),
        ("check", '{"text": "\\ud800 2"}'),
        ("check", '{"text": "tree\\udfff, two"}'),
        ("sit", '{"seat": "red"}'),
        ("rematch", '{"revision": 0, "seats": "swap"}'),
        ("cards", '{"words": "a\\nb", "column": "\\ud800"}'),
        ("rooms", '{"word_forms": true}'),
        ("rooms", '{"seed": 1}'),
        ("rooms", '{"variant": "Chess"}'),
        ("cards", '{"words": "a\\nb", "language": "?"}'),
        ("cards", '{"words": "\\ud800"}'),
        ("rooms", '{"cards": ["\\ud800"]}'),
        ("rooms", '{"cards": []}'),
    ],
)
def test_a_malformed_request_is_refused_with_a_reason(room, path, body):
    headers = {"Authorization": f"Bearer {room.token('host')}", "Content-Type": "application/json"}
    answer = room.server.http.post(f"/api/{path}", content=body, headers=headers)
    assert answer.status_code == 422
    assert answer.json().keys() == REFUSAL
    assert room.game.moves == ()


@pytest.mark.parametrize("in_chunks", [False, True])
def test_a_huge_request_is_refused(server, in_chunks):
    body = b'{"words": "' + b"x" * 256 * 1024 + b'"}'
    answer = server.http.post(
        "/api/cards",
        content=iter([body]) if in_chunks else body,
        headers={"Content-Type": "application/json"},
    )
    assert answer.status_code == 413
    assert answer.json().keys() == REFUSAL


def test_the_room_runs_without_simplemma(tmp_path):
    (tmp_path / "sitecustomize.py").write_text("import sys; sys.modules['simplemma'] = None")
    paths = os.pathsep.join([str(tmp_path), os.environ.get("PYTHONPATH", "")])
    with Server(tmp_path / "rooms.sqlite3", os.environ | {"PYTHONPATH": paths}) as server:
        assert server.http.get("/api/choices").json()["word_form_languages"] == []
        Room.open(server, cards=GERMAN_CARDS, language="de").play(CLUE)
        answer = server.post("rooms", cards=GERMAN_CARDS, language="de", word_forms=True)
        assert answer.json()["code"] == "missing_extra"


def test_every_language_on_offer_can_be_used(server):
    choices = server.http.get("/api/choices").json()
    for language in [*choices["languages"], "und"]:
        assert server.post("rooms", cards=GERMAN_CARDS, language=language).is_success
    assert [cr.WordForms(tag).tag for tag in choices["word_form_languages"]]


def test_the_openapi_document_is_valid_and_describes_the_librarys_values(server):
    document = server.http.get("/openapi.json").json()
    validate(document)
    schemas = document["components"]["schemas"]
    assert set(re.findall(r"#/components/schemas/([^']+)'", str(document))) == schemas.keys()
    assert schemas["Snapshot"]["properties"]["scene"]["$ref"].endswith("/Scene")
    assert schemas["Guess"]["required"] == ["type", "card"]


def test_a_client_can_play_from_the_openapi_document_alone(server):
    schemes = server.http.get("/openapi.json").json()["components"]["securitySchemes"]
    assert schemes["HTTPBearer"]["description"].startswith("`LINK.SECRET`, or `SECRET` to open")
    link = server.post("rooms", "hosts-secret").json()
    token = f"{link}.players-secret"
    assert server.post("join", token, name="Ada").is_success
    game = Store(server.database).room(Store(server.database).visitor(token).room).room.game
    assert server.post("sit", token, seat=cr.to_dict(game.to_act[0])).is_success
    assert server.post("play", token, action=cr.to_dict(CLUE), revision=0).is_success
    # A link alone, as a client of release 1.2 sends it, is nobody's.
    assert server.post("join", link, name="Bo").is_client_error


def test_the_page_has_its_labels_in_twenty_languages_and_none_for_the_game():
    assert LABELS.keys() >= set(LANGUAGES)
    assert len(LABELS) == 20
    for labels in LABELS.values():
        for key, label in labels.items():
            assert re.findall("{.*?}", label) == re.findall("{.*?}", LABELS["en"][key])
    assert all(labels.keys() == LABELS["en"].keys() for labels in LABELS.values())
    assert LABELS["en"].keys().isdisjoint(cr.wording())
    page = "".join(f.read_text() for f in (ROOT / "docs/examples/web_room/static").iterdir())
    used = re.findall(r'(?:data-(?:say|hint)="|wording\["|say\(")([\w.]+)"|wording\.(\w+)', page)
    assert {"".join(key) for key in used} <= LABELS["en"].keys() | cr.wording().keys()
