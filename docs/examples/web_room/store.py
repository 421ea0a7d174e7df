"""Rooms in SQLite. Nothing else holds state, so a server may be killed, or run twice over."""

import secrets
import sqlite3
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass
from pathlib import Path

import codenames_rules as cr

from .rooms import Room

SCHEMA = """
CREATE TABLE IF NOT EXISTS rooms (
    id INTEGER PRIMARY KEY,
    revision INTEGER NOT NULL,
    deadline REAL,
    game TEXT NOT NULL,
    deck TEXT NOT NULL,  -- a save holds no deck, and a rematch needs one
    paused REAL,
    notice TEXT
);
CREATE INDEX IF NOT EXISTS running_timers ON rooms (deadline);
CREATE TABLE IF NOT EXISTS links (
    token TEXT PRIMARY KEY,
    room INTEGER NOT NULL REFERENCES rooms,
    seat TEXT  -- NULL for spectators
);
CREATE INDEX IF NOT EXISTS links_of_room ON links (room);
"""
SELECT_ROOM = "SELECT game, deadline, paused, notice FROM rooms WHERE id = ?"


@dataclass(frozen=True)
class Link:
    """Whoever knows the token sits in this seat of this room."""

    token: str
    room: int
    seat: cr.Seat | None


class Store:
    def __init__(self, path: Path) -> None:
        self._path = path
        # The file holds every key and link, so only its owner may read it.
        path.touch(0o600)
        path.chmod(0o600)
        with self._connect() as db:
            db.executescript(SCHEMA)
            if "paused" not in [
                column["name"] for column in db.execute("PRAGMA table_info(rooms)")
            ]:
                db.execute("ALTER TABLE rooms ADD paused REAL")  # a file from release 1.0
                db.execute("ALTER TABLE rooms ADD notice TEXT")

    def open_room(self, game: cr.Game, deck: cr.Deck) -> Link:
        """Store a new game, make a link for each seat and for spectators, and return the host's."""
        tokens = {
            seat: secrets.token_urlsafe(16) for seat in (*game.variant.seats(), None, cr.HOST)
        }
        with self._connect() as db:
            db.execute(
                "INSERT INTO rooms (revision, game, deck) VALUES (?, ?, ?)",
                (game.revision, cr.dumps(game), cr.dumps(deck)),
            )
            [(room,)] = db.execute("SELECT last_insert_rowid()")
            db.executemany(
                "INSERT INTO links VALUES (?, ?, ?)",
                [(token, room, seat and cr.dumps(seat)) for seat, token in tokens.items()],
            )
        return Link(tokens[cr.HOST], room, cr.HOST)

    @contextmanager
    def change(self, room_id: int) -> Iterator[Room]:
        """Load a room and store it again, unless an error is raised. Other changes wait."""
        with self._connect() as db:
            db.execute("BEGIN IMMEDIATE")
            room = _to_room(db.execute(SELECT_ROOM, (room_id,)).fetchone())
            yield room
            game = room.game
            db.execute(
                "UPDATE rooms SET game = ?, revision = ?, deadline = ?, paused = ?, notice = ?"
                " WHERE id = ?",
                (cr.dumps(game), game.revision, room.deadline, room.paused, room.notice, room_id),
            )

    def room(self, room_id: int) -> Room:
        return _to_room(self._select(SELECT_ROOM, room_id)[0])

    def deck(self, room_id: int) -> cr.Deck:
        [(deck,)] = self._select("SELECT deck FROM rooms WHERE id = ?", room_id)
        return cr.loads(deck, cr.Deck)

    def link(self, token: str) -> Link | None:
        rows = self._select("SELECT * FROM links WHERE token = ?", token)
        return _to_link(rows[0]) if rows else None

    def links(self, room_id: int) -> list[Link]:
        rows = self._select("SELECT * FROM links WHERE room = ? ORDER BY rowid", room_id)
        return [_to_link(row) for row in rows]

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


def _to_room(row: sqlite3.Row) -> Room:
    save, deadline, paused, notice = row
    return Room(cr.loads(save, cr.Game), deadline, paused, notice)


def _to_link(row: sqlite3.Row) -> Link:
    token, room, seat = row
    return Link(token, room, seat and cr.loads(seat, cr.Seat))
