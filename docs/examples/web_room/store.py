"""Rooms in SQLite. Nothing else holds state, so a server may be killed, or run twice over."""

import secrets
import sqlite3
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass, replace
from pathlib import Path

import codenames_rules as cr

from .rooms import TimedRoom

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
    seat TEXT  -- NULL for spectators
);
CREATE INDEX IF NOT EXISTS links_of_room ON links (room);
"""
SELECT_ROOM = "SELECT game, deadline, paused, notice FROM rooms WHERE id = ?"


@dataclass(frozen=True)
class Link:
    """Whoever knows the token may sit in this seat of this room."""

    token: str
    room: int
    seat: cr.Seat | None

    @property
    def by(self) -> str | cr.Seat:
        """Who acts: the application for the host's link, and otherwise a person."""
        return cr.HOST if self.seat == cr.HOST else self.token


class Store:
    def __init__(self, path: Path) -> None:
        self._path = path
        # The file holds every key and link, so only its owner may read it.
        path.touch(0o600)
        path.chmod(0o600)
        with self._connect() as db:
            db.executescript(SCHEMA)
            _upgrade(db)

    def open_room(self, game: cr.Game, deck: cr.Deck) -> Link:
        """Store a new game, make a link for each seat and for spectators, and return the host's."""
        tokens = {
            seat: secrets.token_urlsafe(16) for seat in (*game.variant.seats(), None, cr.HOST)
        }
        with self._connect() as db:
            db.execute(
                "INSERT INTO rooms (revision, game, deck) VALUES (?, ?, ?)",
                (0, cr.dumps(cr.Room(game)), cr.dumps(deck)),
            )
            [(room,)] = db.execute("SELECT last_insert_rowid()")
            db.executemany(
                "INSERT INTO links VALUES (?, ?, ?)",
                [(token, room, seat and cr.dumps(seat)) for seat, token in tokens.items()],
            )
        return Link(tokens[cr.HOST], room, cr.HOST)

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

    def link(self, token: str) -> Link | None:
        """Teammates share a link, so each browser adds a dot and a secret of its own to it."""
        rows = self._select("SELECT * FROM links WHERE token = ?", token.partition(".")[0])
        return replace(_to_link(rows[0]), token=token) if rows else None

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


def _upgrade(db: sqlite3.Connection) -> None:
    """Bring a file from an earlier release up to date."""
    db.execute("BEGIN IMMEDIATE")
    if "paused" not in [column["name"] for column in db.execute("PRAGMA table_info(rooms)")]:
        db.execute("ALTER TABLE rooms ADD paused REAL")
        db.execute("ALTER TABLE rooms ADD notice TEXT")
    if not db.execute("PRAGMA user_version").fetchone()[0]:  # it holds games without people
        for room_id, save in db.execute("SELECT id, game FROM rooms").fetchall():
            room = cr.Room(cr.loads(save, cr.Game))
            room = room.reveal() if room.game.outcome else room  # as the page then did at once
            row = cr.dumps(room), room.version, room_id
            db.execute("UPDATE rooms SET game = ?, revision = ? WHERE id = ?", row)
        db.execute("PRAGMA user_version = 1")


def _to_room(row: sqlite3.Row) -> TimedRoom:
    save, deadline, paused, notice = row
    return TimedRoom(cr.loads(save, cr.Room), deadline, paused, notice)


def _to_link(row: sqlite3.Row) -> Link:
    token, room, seat = row
    return Link(token, room, seat and cr.loads(seat, cr.Seat))
