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
INSECURE_HOST = "room.test"  # loopback, under a name that the browser does not trust

CLUE = cr.Clue("xyzzy", 2)  # no card of any deck here is akin to it
GERMAN_WORDS = """
Maus Krankenhaus Schmetterling Geschwindigkeit Streichholzschachtel Weihnachtsbaum Feuerwehr Brücke
Hubschrauber Wolkenkratzer Schlüssel Kühlschrank Mond Gabel Straßenbahn Eichhörnchen Zahnbürste
Insel Briefmarke Löwe Schornsteinfeger Apfel Waschmaschine Burg Regenschirm
""".upper().replace(" ", "\n")
GERMAN_CARDS = GERMAN_WORDS.split()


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

    def post(self, path, token=".host", **body):
        headers = {"Authorization": f"Bearer {token}"}
        return self.http.post(f"/api/{path}", json=body, headers=headers)

    def snapshot(self, token):
        headers = {"Authorization": f"Bearer {token}"}
        return self.http.get("/api/room", headers=headers).raise_for_status().json()


def secret_of(who):
    return str(who).replace(" ", "-")


class Room:
    """Browsers go by name, such as "host", "spectator" or "Ann".

    One sits in each seat, and is named after it, such as "red spymaster".
    """

    def __init__(self, server, link, seated=True):
        self.server, self.link = server, link
        for seat in self.game.variant.seats() if seated else ():
            self.join(seat, seat, name=cr.describe(seat).capitalize())

    @classmethod
    def open(cls, server, seated=True, **options):
        return cls(server, server.post("rooms", **options).raise_for_status().json(), seated)

    @property
    def stored(self):
        """What is on disk, key and all."""
        query = "SELECT game FROM rooms JOIN links ON room = id WHERE token = ?"
        with closing(sqlite3.connect(self.server.database, timeout=PATIENCE)) as db:
            [(save,)] = db.execute(query, [self.link])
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

    def url(self, who, language="en"):
        return f"{self.server.url}/?language={language}&as={secret_of(who)}#{self.link}"

    def token(self, who):
        return f"{self.link}.{secret_of(who)}"

    def snapshot(self, who):
        return self.server.snapshot(self.token(who))

    def post(self, path, who, **body):
        return self.server.post(path, self.token(who), **body)

    def join(self, who, seat=None, name=None):
        self.post("join", who, name=name or who).raise_for_status()
        self.post("sit", who, seat=seat and cr.to_dict(seat)).raise_for_status()

    def change(self, path, seat="host", **body):
        self.post(path, seat, revision=self.game.revision, **body).raise_for_status()

    def play(self, action):
        """Take the action from the seat that the game waits for."""
        room = self.stored
        seat = cr.HOST if action == cr.Timeout() else room.game.to_act[0]
        path, who = ("referee", "host") if seat == cr.HOST else ("play", room.people(seat)[0])
        self.change(path, who, action=cr.to_dict(action))

    def seconds_left(self):
        return self.snapshot("spectator")["seconds_left"]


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


def join(page, name):
    settled(page).get_by_label("Your name").fill(name)
    button(page, "Join").click()
    expect(page.locator("#name-form")).to_be_hidden()
    return settled(page)


def place(page, seat):
    return page.locator("#people li", has=page.locator("b", has_text=seat))


def ask_for(page, seat):
    if "operative" not in seat and seat != "spectator":
        page.once("dialog", lambda dialog: dialog.accept())
    place(settled(page), seat).get_by_role("button", name="Sit here").click()


def sit(page, seat):
    ask_for(page, seat)
    expect(page.locator("#seat")).to_have_text(seat, ignore_case=True)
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
