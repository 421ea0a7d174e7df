"""Databases that the web room of each earlier release wrote."""

import sqlite3
import stat
from contextlib import closing
from pathlib import Path

import pytest
from playwright.sync_api import expect
from web_room.store import Store

import codenames_rules as cr
from tests.helpers import BLUE_OPERATIVE, RED_OPERATIVE, RED_SPYMASTER
from tests.web_room.harness import Room, Server, join


class Old:
    """A release's two rooms: number 1 is in play, and number 2 is over."""

    def __init__(self, path, release):
        dump = Path(__file__).with_name(f"release_{release}.sql")
        with closing(sqlite3.connect(path)) as db:
            db.executescript(dump.read_text(encoding="utf-8"))
            self.saves = dict(db.execute("SELECT id, game FROM rooms"))
            self.links = {
                (room, seat and cr.loads(seat, cr.Seat)): token
                for token, room, seat in db.execute("SELECT * FROM links")
            }
        path.chmod(0o644)
        Store(path)  # a second start must not convert it again
        self.server = Server(path)

    def room(self, number, seat):
        return Room(self.server, self.links[number, seat], seated=False)


@pytest.fixture
def old(tmp_path, release):
    old = Old(tmp_path / "rooms.sqlite3", release)
    with old.server:
        yield old


def sees_key(snapshot):
    return any(card["sides"] for card in snapshot["scene"]["cards"])


@pytest.mark.parametrize("release", ["1_0", "1_1", "1_2"])
def test_its_games_open_and_no_key_is_revealed(old, release):
    assert stat.S_IMODE(old.server.database.stat().st_mode) == 0o600
    for number, seat in old.links:
        room, save = old.room(number, seat), old.saves[number]
        game = cr.loads(save, cr.Room).game if release == "1_2" else cr.loads(save, cr.Game)
        assert room.game == game
        assert (game.outcome is None) == (number == 1)
        assert not sees_key(room.snapshot("stranger"))
    assert old.room(1, None).post("join", "stranger", name="Eva").status_code == 403

    host = old.room(2, cr.HOST)
    host.change("undo")  # which a revealed key would rule out
    host.change("rematch")
    assert set(host.game.words) < {f"Karte{n}" for n in range(50)}
    newcomers = Room(old.server, host.snapshot("host")["hosting"]["links"]["player"], seated=False)
    for room, name in (newcomers, "Eva"), (old.room(2, RED_SPYMASTER), "Finn"):
        room.post("join", name, name=name).raise_for_status()
        assert not sees_key(room.snapshot(name))


@pytest.mark.parametrize("release", ["1_0", "1_1"])
def test_a_seats_link_leads_back_to_that_seat(old, release, visit):
    page = join(visit(old.room(1, RED_SPYMASTER).url("ann")), "Ann")
    expect(page.locator("#seat")).to_have_text("Red spymaster")
    answer = old.room(1, RED_OPERATIVE).post("sit", "ann", seat=cr.to_dict(RED_OPERATIVE))
    assert answer.json()["code"] == "key_seen"

    host = old.room(1, cr.HOST)
    if release == "1_1":
        assert host.seconds_left() > 0  # paused by a challenge
        host.play(cr.Ruling(True))
    room = old.room(1, host.game.to_act[0])
    room.post("join", room.game.to_act[0], name="Bob").raise_for_status()
    room.play(cr.Guess(0))
    expect(page.locator("#log")).to_contain_text("Bob guessed")


@pytest.mark.parametrize("release", ["1_2"])
def test_people_keep_their_seats_and_wins_and_a_browser_is_one_of_them(old, visit):
    page = visit(old.room(1, RED_SPYMASTER).url("ann"))
    expect(page.locator("#seat")).to_have_text("Red spymaster")
    expect(page.locator("#people bdi")).to_have_text(["Ann", "Bob", "bob 2", "Eva"])
    expect(page.locator("#wins li")).to_have_text(["Ann: 1", "Bob: 1", "Eva: 1"])
    assert old.room(2, RED_SPYMASTER).snapshot("ann")["wins"] == [["Ann", 1]]

    room = old.room(1, BLUE_OPERATIVE)
    assert room.stored.seat_of("dev") == BLUE_OPERATIVE
    room.post("join", "cleo", name="Cleo").raise_for_status()
    assert room.stored.seat_of("cleo") is None  # she has seen the key
    room.join("cleo", cr.Seat("blue", "spymaster"), name="Cleo")
    expect(page.locator("#people bdi")).to_have_text(["Ann", "Bob", "Cleo", "bob 2", "Eva"])
