"""Rooms in SQLite. Nothing else holds state, so a server may be killed, or run twice over."""

import secrets
import sqlite3
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass
from pathlib import Path

import codenames_rules as cr

SCHEMA = """
CREATE TABLE IF NOT EXISTS rooms (
    id INTEGER PRIMARY KEY,
    revision INTEGER NOT NULL,
    deadline REAL,  -- when the sand timer runs out, if it is running
    game TEXT NOT NULL,
    deck TEXT NOT NULL  -- a save holds no deck, and a rematch needs one
);
CREATE INDEX IF NOT EXISTS running_timers ON rooms (deadline);
CREATE TABLE IF NOT EXISTS links (
    token TEXT PRIMARY KEY,
    room INTEGER NOT NULL REFERENCES rooms,
    seat TEXT  -- NULL for spectators
);
CREATE INDEX IF NOT EXISTS links_of_room ON links (room);
"""


@dataclass(frozen=True)
class Link:
    """Whoever knows the token sits in this seat of this room."""

    token: str
    room: int
    seat: cr.Seat | None


class Store:
    def __init__(self, path: Path) -> None:
        self._path = path
        with self._transaction() as db:
            db.executescript(SCHEMA)

    def open_room(self, game: cr.Game, deck: cr.Deck) -> Link:
        """Store a new game, make a link for each seat and for spectators, and return the host's."""
        tokens = {
            seat: secrets.token_urlsafe(16) for seat in (*game.variant.seats(), None, cr.HOST)
        }
        with self._transaction() as db:
            [(room,)] = db.execute(
                "INSERT INTO rooms (revision, game, deck) VALUES (?, ?, ?) RETURNING id",
                (game.revision, cr.dumps(game), cr.dumps(deck)),
            )
            db.executemany(
                "INSERT INTO links VALUES (?, ?, ?)",
                [(token, room, seat and cr.dumps(seat)) for seat, token in tokens.items()],
            )
        return Link(tokens[cr.HOST], room, cr.HOST)

    def link(self, token: str) -> Link | None:
        rows = self._select("SELECT * FROM links WHERE token = ?", token)
        return _to_link(rows[0]) if rows else None

    def links(self, room: int) -> list[Link]:
        rows = self._select("SELECT * FROM links WHERE room = ? ORDER BY rowid", room)
        return [_to_link(row) for row in rows]

    def game(self, room: int) -> cr.Game:
        [(save,)] = self._select("SELECT game FROM rooms WHERE id = ?", room)
        return cr.loads(save, cr.Game)

    def deck(self, room: int) -> cr.Deck:
        [(deck,)] = self._select("SELECT deck FROM rooms WHERE id = ?", room)
        return cr.loads(deck, cr.Deck)

    def status(self, room: int) -> tuple[int, float | None]:
        """The revision and the deadline: a cheap way to tell that anything has changed."""
        [(revision, deadline)] = self._select(
            "SELECT revision, deadline FROM rooms WHERE id = ?", room
        )
        return revision, deadline

    def overdue(self) -> list[tuple[int, int]]:
        """Each room whose sand has run out, with its revision."""
        rows = self._select("SELECT id, revision FROM rooms WHERE deadline <= ?", time.time())
        return [(room, revision) for room, revision in rows]

    def replace(self, room: int, old: cr.Game, new: cr.Game, *, keep_timer: bool) -> bool:
        """Store ``new``, unless another request has replaced ``old`` since it was loaded."""
        with self._transaction() as db:
            update = db.execute(
                "UPDATE rooms SET game = ?, revision = ?, deadline = iif(?, deadline, NULL)"
                " WHERE id = ? AND revision = ?",
                (cr.dumps(new), new.revision, keep_timer, room, old.revision),
            )
            return update.rowcount == 1

    def set_deadline(self, room: int, game: cr.Game, deadline: float | None) -> bool:
        """Start or stop the timer, unless ``game`` has been replaced since it was loaded."""
        with self._transaction() as db:
            update = db.execute(
                "UPDATE rooms SET deadline = ? WHERE id = ? AND revision = ?",
                (deadline, room, game.revision),
            )
            return update.rowcount == 1

    def _select(self, query: str, value: object) -> list[sqlite3.Row]:
        with self._transaction() as db:
            return db.execute(query, (value,)).fetchall()

    @contextmanager
    def _transaction(self) -> Iterator[sqlite3.Connection]:
        with closing(sqlite3.connect(self._path, timeout=30)) as db, db:
            db.row_factory = sqlite3.Row
            yield db


def _to_link(row: sqlite3.Row) -> Link:
    token, room, seat = row
    return Link(token, room, seat and cr.loads(seat, cr.Seat))
