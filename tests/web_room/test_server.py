"""The web room under races, crashes and bad requests."""

import sqlite3
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress

import httpx
import pytest
from web_room.store import Store

import codenames_rules as cr
from tests.web_room.harness import PATIENCE, Room, Server, wait_until

CLUE = cr.Clue("xyzzy", 2)


def test_of_50_simultaneous_copies_of_a_guess_exactly_one_counts(room):
    first, _ = room.teams
    room.play(CLUE)
    guess, token = cr.Guess(room.cells(first)[0]), room.tokens[f"{first} operative"]
    together = threading.Barrier(50)

    def send(server):
        together.wait(PATIENCE)
        return server.post("play", token, action=cr.to_dict(guess), revision=1)

    # Two servers share the database, so no lock in memory could be what settles it.
    with Server(room.server.database) as twin, ThreadPoolExecutor(50) as pool:
        twin.snapshot(token)  # its first load is slow
        with closing(sqlite3.connect(room.server.database)) as db:
            # Hold up writers and not readers, so that the copies all load before any stores.
            db.execute("BEGIN IMMEDIATE")
            pending = pool.map(send, [room.server, twin] * 25)
            time.sleep(1)
        answers = list(pending)
    assert sorted(answer.status_code for answer in answers) == [204] + [409] * 49
    assert {answer.json()["code"] for answer in answers if answer.is_error} == {"stale_revision"}
    assert [move.action for move in room.game.moves] == [CLUE, guess]


def test_the_store_takes_a_change_only_while_the_revision_is_unchanged(tmp_path):
    store, game = Store(tmp_path / "rooms.sqlite3"), cr.new_game(seed=1)
    room = store.open_room(game, cr.builtin_deck()).room
    assert store.replace(room, game, game.play(CLUE), keep_timer=True)
    assert not store.replace(room, game, game.play(cr.Timeout()), keep_timer=True)
    assert not store.set_deadline(room, game, 1.0)
    assert (store.game(room), store.status(room)) == (game.play(CLUE), (1, None))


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
    view = own_server.snapshot(room.tokens["host"])["view"]
    assert cr.from_dict(view, cr.View) == room.game.view(cr.HOST)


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


@pytest.mark.parametrize("ending", ["bystander", "assassin", "undo", "rematch"])
def test_the_timer_runs_for_one_turn(room, ending):
    room.change("timer", seconds=3600)
    room.play(CLUE)
    room.play(cr.Guess(room.cells(room.teams[0])[0]))
    assert room.seconds_left() > 0
    if ending in ("undo", "rematch"):
        room.change(ending)
    else:
        room.play(cr.Guess(room.cells(ending)[0]))
    assert room.seconds_left() is None


def test_the_timer_starts_only_when_time_could_be_called(server):
    room = Room.open(server, variant="Two players")
    room.change("play", action={"type": "timeout"})  # now a cover is compulsory
    assert room.post("timer", "host", seconds=9, revision=1).json()["code"] == "action_not_allowed"


def test_a_refusal_has_the_librarys_code_and_params(room):
    first, second = room.teams
    answer = room.post("play", f"{second} spymaster", action=cr.to_dict(CLUE), revision=0)
    assert (answer.status_code, answer.json()["code"]) == (409, "wrong_seat")
    assert answer.json()["params"]["seats"] == [f"{first} spymaster"]


@pytest.mark.parametrize("path", ["undo", "rematch", "timer"])
def test_the_hosts_controls_are_the_hosts_and_go_stale(room, path):
    room.play(CLUE)
    body = {"seconds": 9} if path == "timer" else {}
    assert room.post(path, "red spymaster", revision=1, **body).status_code == 403
    assert room.post(path, "host", revision=0, **body).json()["code"] == "stale_revision"
    assert (room.game.revision, room.seconds_left()) == (1, None)


def test_strangers_and_spectators_cannot_play(room):
    body = {"action": cr.to_dict(CLUE), "revision": 0}
    assert room.server.http.post("/api/play", json=body).status_code == 401
    assert room.server.post("play", "mistyped", **body).status_code == 401
    answer = room.post("play", "spectator", **body)
    assert (answer.status_code, answer.json()) == (403, {"message": "a spectator may only watch"})
    assert room.game.moves == ()


def test_tokens_differ_and_stay_out_of_the_log(room):
    room.play(CLUE)
    assert len(set(room.tokens.values())) == 6
    assert not any(token in room.server.log.read_text() for token in room.tokens.values())


def test_a_room_can_penalize_invalid_clues(server):
    room = Room.open(server, enforcement="penalize")
    room.play(cr.Clue(room.game.board.words[0], 1))
    assert room.game.moves[0].penalized


def test_a_pasted_list_brings_its_language(server):
    room = Room.open(server, words="\n".join(f"Karte{n}" for n in range(25)), language="de")
    answer = room.post("check", "red spymaster", text="Baum zwei")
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
        ("timer", '{"revision": 0, "seconds": 0}'),
        ("check", '{"text": "\\ud800"}'),
        ("rooms", '{"seed": 1}'),
        ("rooms", '{"variant": "Chess"}'),
        ("rooms", '{"words": "a\\nb", "language": "?"}'),
        ("rooms", '{"words": "\\ud800"}'),
    ],
)
def test_a_malformed_request_is_refused_with_a_reason(room, path, body):
    headers = {"Authorization": f"Bearer {room.tokens['host']}", "Content-Type": "application/json"}
    answer = room.server.http.post(f"/api/{path}", content=body, headers=headers)
    assert answer.status_code == 422
    assert isinstance(answer.json()["message"], str)
    assert room.game.moves == ()


@pytest.mark.parametrize("in_chunks", [False, True])
def test_a_huge_request_is_refused(server, in_chunks):
    body = b'{"words": "' + b"x" * 256 * 1024 + b'"}'
    answer = server.http.post(
        "/api/rooms",
        content=iter([body]) if in_chunks else body,
        headers={"Content-Type": "application/json"},
    )
    assert answer.status_code == 413
