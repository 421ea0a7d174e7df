"""Starting the web room as a user does, and driving it by HTTP and through its page."""

import socket
import sqlite3
import subprocess
import sys
import time
from contextlib import closing
from pathlib import Path

import httpx
from playwright.sync_api import expect

import codenames_rules as cr

ROOT = Path(__file__).parents[2]
PATIENCE = 30  # seconds; only a failing test waits this long
SECRET = "regular"  # of each browser whose person has a seat already
INSECURE_HOST = "room.test"  # loopback, under a name that the browser does not trust

CLUE = cr.Clue("xyzzy", 2)  # no card of any deck here is akin to it
GERMAN_WORDS = """
Maus Krankenhaus Schmetterling Geschwindigkeit Streichholzschachtel Weihnachtsbaum Feuerwehr Brücke
Hubschrauber Wolkenkratzer Schlüssel Kühlschrank Mond Gabel Straßenbahn Eichhörnchen Zahnbürste
Insel Briefmarke Löwe Schornsteinfeger Apfel Waschmaschine Burg Regenschirm
""".upper().replace(" ", "\n")


def wait_until(condition):
    give_up = time.monotonic() + PATIENCE
    while not condition():
        assert time.monotonic() < give_up, "it never happened"
        time.sleep(0.05)


class Server:
    def __init__(self, database, env=None):
        with socket.create_server(("127.0.0.1", 0)) as probe:
            self.port = probe.getsockname()[1]
        self.url = f"http://127.0.0.1:{self.port}"
        self.database = database
        self.env = env
        self.log = database.with_name(f"{self.port}.log")
        self.log.touch()

    def start(self):
        command = [sys.executable, "-m", "docs.examples.web_room"]
        options = ["--port", str(self.port), "--database", str(self.database)]
        ready = f"Uvicorn running on {self.url}"
        starts = self.log.read_text().count(ready)
        with self.log.open("a") as log:
            self.process = subprocess.Popen(
                command + options, cwd=ROOT, env=self.env, stdout=log, stderr=log
            )

        def is_ready():
            assert self.process.poll() is None, self.log.read_text()
            return self.log.read_text().count(ready) > starts

        try:
            wait_until(is_ready)
        except BaseException:
            self.kill()
            raise

    def kill(self):
        self.process.kill()
        self.process.wait()

    def __enter__(self):
        self.start()
        self.http = httpx.Client(
            base_url=self.url,
            timeout=PATIENCE,
            trust_env=False,
            limits=httpx.Limits(max_keepalive_connections=0),
        )
        return self

    def __exit__(self, *_):
        self.http.close()
        self.kill()
        assert "Traceback" not in self.log.read_text(), self.log.read_text()

    def post(self, path, token="none", **body):
        headers = {"Authorization": f"Bearer {token}"}
        return self.http.post(f"/api/{path}", json=body, headers=headers)

    def snapshot(self, token):
        headers = {"Authorization": f"Bearer {token}"}
        return self.http.get("/api/room", headers=headers).raise_for_status().json()


class Room:
    """Seats go by name, such as "red spymaster", "host" and "spectator".

    One person sits in each, named after it.
    """

    def __init__(self, server, host_token):
        self.server = server
        self.tokens = {"host": host_token}
        seats = [*self.game.variant.seats(), "spectator"]
        for seat, link in zip(seats, server.snapshot(host_token)["invitations"], strict=True):
            self.tokens[str(seat)] = link["token"]
            if seat != "spectator":
                self.post("join", seat, name=link["name"].capitalize()).raise_for_status()

    @classmethod
    def open(cls, server, **options):
        return cls(server, server.post("rooms", **options).raise_for_status().json()["token"])

    @property
    def stored(self):
        """What is on disk, key and all."""
        query = "SELECT game FROM rooms JOIN links ON room = id WHERE token = ?"
        with closing(sqlite3.connect(self.server.database, timeout=PATIENCE)) as db:
            [(save,)] = db.execute(query, [self.tokens["host"]])
        return cr.loads(save, cr.Room)

    @property
    def game(self):
        return self.stored.game

    @property
    def teams(self):
        """The team that starts, and the other."""
        return ("red", "blue") if self.game.board.key.first == "red" else ("blue", "red")

    def cells(self, identity):
        game = self.game
        cards = enumerate(game.board.key.identities)
        return [cell for cell, card in cards if card == identity and not game.covered[cell]]

    def url(self, seat, language="en"):
        return f"{self.server.url}/?language={language}#{self.tokens[str(seat)]}"

    def post(self, path, seat, **body):
        return self.server.post(path, f"{self.tokens[str(seat)]}.{SECRET}", **body)

    def change(self, path, seat="host", **body):
        self.post(path, seat, revision=self.game.revision, **body).raise_for_status()

    def play(self, action):
        """Take the action from the seat that the game waits for."""
        self.change("play", self.game.to_act[0], action=cr.to_dict(action))

    def seconds_left(self):
        return self.server.snapshot(self.tokens["spectator"])["seconds_left"]


def caught_up(page, revision):
    expect(page.locator("#room")).to_have_attribute("data-revision", str(revision))
    return page


def settled(page):
    """Skip the wait after a change. test_taps.py tests that wait."""
    page.locator("#room[data-revision]").wait_for()
    page.locator("body:not(.busy)").evaluate("body => body.classList.remove('held')")
    return page


def stop_clock(page):
    """Let no timer in the page fire. It must have been opened with ``fake_clock``."""
    settled(page).clock.pause_at(page.evaluate("Date.now()") / 1000 + 2)
    return page


def button(page, name):
    return page.locator("button:not(.card)", has_text=name)


def press(page, name):
    """Press a button that changes the game, and wait to see the change."""
    revision = int(settled(page).locator("#room").get_attribute("data-revision"))
    button(page, name).click()
    caught_up(page, revision + 1)


def sit_down(page, name):
    settled(page).get_by_label("Your name").fill(name)
    button(page, "Take the seat").click()
    expect(page.locator("#name-form")).to_be_hidden()
    return settled(page)


def hold_back(page, path):
    """Keep the page's requests to a route waiting, and return the list that gathers them."""
    waiting = []
    page.route(f"**/api/{path}?*", lambda route: waiting.append(route))
    return waiting


def give_clue(page, text, name="Give a clue"):
    page.locator("#clue").fill(text)
    press(page, name)


def pick(page, cell, name="Guess"):
    settled(page).locator(".card").nth(cell).tap()
    press(page, name)


def controls(page):
    return page.locator("#play .buttons button:visible")
