"""Rooms in SQLite. Nothing else holds state, so a server may be killed, or run twice over."""

import secrets
import sqlite3
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass
from pathlib import Path

import codenames_rules as cr

from .rooms import TimedRoom
from .upgrade import upgrade

SCHEMA = """
CREATE TABLE IF NOT EXISTS rooms (
    id INTEGER PRIMARY KEY,
    revision INTEGER NOT NULL,  -- the version of the Room
    deadline REAL,
    game TEXT NOT NULL,  -- the saved Room
    deck TEXT NOT NULL,  -- a save holds no deck, and a rematch needs one
    paused REAL,
    notice TEXT
);
CREATE INDEX IF NOT EXISTS running_timers ON rooms (deadline);
CREATE TABLE IF NOT EXISTS links (
    token TEXT PRIMARY KEY,
    room INTEGER NOT NULL REFERENCES rooms,
    seat TEXT,  -- where a newcomer is put; only earlier releases made a link for each seat
    role TEXT NOT NULL  -- host, player or spectator
);
CREATE INDEX IF NOT EXISTS links_of_room ON links (room);
"""
SELECT_ROOM = "SELECT game, deadline, paused, notice FROM rooms WHERE id = ?"


@dataclass(frozen=True)
class Visitor:
    """One browser in one room."""

    person: str  # the browser's secret, which is its id in the Room
    room: int
    role: str
    first_seat: cr.Seat | None


class Store:
    def __init__(self, path: Path) -> None:
        self._path = path
        # The file holds every key and link, so only its owner may read it.
        path.touch(0o600)
        path.chmod(0o600)
        with self._connect() as db:
            db.executescript(SCHEMA)
            upgrade(db)

    def open_room(self, game: cr.Game, deck: cr.Deck, host: str) -> str:
        """Store a new game, and return the players' link. It makes only this browser the host."""
        link = secrets.token_urlsafe(16)
        roles = {link: "player", f"{link}.{host}": "host", secrets.token_urlsafe(16): "spectator"}
        with self._connect() as db:
            db.execute(
                "INSERT INTO rooms (revision, game, deck) VALUES (?, ?, ?)",
                (0, cr.dumps(cr.Room(game)), cr.dumps(deck)),
            )
            [(room,)] = db.execute("SELECT last_insert_rowid()")
            db.executemany(
                "INSERT INTO links (token, room, role) VALUES (?, ?, ?)",
                [(token, room, role) for token, role in roles.items()],
            )
        return link

    @contextmanager
    def change(self, room_id: int) -> Iterator[TimedRoom]:
        """Load a room and store it again, unless an error is raised. Other changes wait."""
        with self._connect() as db:
            db.execute("BEGIN IMMEDIATE")
            timed = _to_room(db.execute(SELECT_ROOM, (room_id,)).fetchone())
            yield timed
            room = timed.room
            db.execute(
                "UPDATE rooms SET game = ?, revision = ?, deadline = ?, paused = ?, notice = ?"
                " WHERE id = ?",
                (cr.dumps(room), room.version, timed.deadline, timed.paused, timed.notice, room_id),
            )

    def room(self, room_id: int) -> TimedRoom:
        return _to_room(self._select(SELECT_ROOM, room_id)[0])

    def deck(self, room_id: int) -> cr.Deck:
        [(deck,)] = self._select("SELECT deck FROM rooms WHERE id = ?", room_id)
        return cr.loads(deck, cr.Deck)

    def visitor(self, token: str) -> Visitor | None:
        """A token is a link, a dot, and the browser's secret."""
        link, _, person = token.partition(".")
        query = "SELECT room, role, seat FROM links WHERE token = ?"
        for room, role, seat in self._select(query, token) or self._select(query, link):
            return Visitor(person, room, role, seat and cr.loads(seat, cr.Seat))
        return None

    def links(self, room_id: int) -> dict[str, str]:
        """The latest link for players, and that for spectators."""
        query = "SELECT role, token FROM links WHERE room = ? AND role != 'host' ORDER BY rowid"
        return {row["role"]: row["token"] for row in self._select(query, room_id)}

    def forget_first_seats(self, room_id: int) -> None:
        with self._connect() as db:
            db.execute("UPDATE links SET seat = NULL WHERE room = ?", (room_id,))

    def version(self, room_id: int) -> sqlite3.Row:
        """A cheap way to tell that anything has changed."""
        return self._select("SELECT revision, deadline, paused FROM rooms WHERE id = ?", room_id)[0]

    def overdue(self) -> list[int]:
        """The rooms whose sand has run out."""
        rows = self._select("SELECT id FROM rooms WHERE deadline <= ?", time.time())
        return [room_id for (room_id,) in rows]

    def _select(self, query: str, value: object) -> list[sqlite3.Row]:
        with self._connect() as db:
            return db.execute(query, (value,)).fetchall()

    @contextmanager
    def _connect(self) -> Iterator[sqlite3.Connection]:
        with closing(sqlite3.connect(self._path, timeout=30)) as db, db:
            db.row_factory = sqlite3.Row
            yield db


def _to_room(row: sqlite3.Row) -> TimedRoom:
    save, deadline, paused, notice = row
    return TimedRoom(cr.loads(save, cr.Room), deadline, paused, notice)
