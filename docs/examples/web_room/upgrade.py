"""Bringing a database from an earlier release up to date."""

import secrets
import sqlite3
from itertools import count
from typing import Any

import codenames_rules as cr


def upgrade(db: sqlite3.Connection) -> None:
    db.execute("BEGIN IMMEDIATE")
    [(version,)] = db.execute("PRAGMA user_version")
    if version >= 2:
        return
    if "paused" not in [column["name"] for column in db.execute("PRAGMA table_info(rooms)")]:
        db.execute("ALTER TABLE rooms ADD paused REAL")
        db.execute("ALTER TABLE rooms ADD notice TEXT")
    if "role" not in [column["name"] for column in db.execute("PRAGMA table_info(links)")]:
        db.execute("ALTER TABLE links ADD role TEXT NOT NULL DEFAULT 'player'")
    db.execute("UPDATE links SET role = 'spectator' WHERE seat IS NULL")
    db.execute("UPDATE links SET role = 'host', seat = NULL WHERE seat LIKE '%\"host\"%'")
    for room_id, save in db.execute("SELECT id, game FROM rooms").fetchall():
        # Releases 1.0 and 1.1 stored games without people.
        room = _by_browser(cr.loads(save, cr.Room)) if version else cr.Room(cr.loads(save, cr.Game))
        row = cr.dumps(room), room.version, room_id
        db.execute("UPDATE rooms SET game = ?, revision = ? WHERE id = ?", row)
        link = secrets.token_urlsafe(16), room_id
        db.execute("INSERT INTO links (token, room, role) VALUES (?, ?, 'player')", link)
    db.execute("PRAGMA user_version = 2")


def _by_browser(room: cr.Room) -> cr.Room:
    """In release 1.2 an id was a link, a dot and a browser's secret, and names could repeat.

    A browser that was several people goes on as one: if any has seen the key, as that one.
    """
    saved: Any = cr.to_dict(room)
    browsers, names = dict[str, Any](), list[str]()
    games = room.game.revision - len(room.game.moves)  # at most
    for person in sorted(saved["people"], key=lambda p: (not p["saw_from"], not p["seat"])):
        browser = person["id"].partition(".")[2] or person["id"]
        if (kept := browsers.setdefault(browser, person)) is person:
            person["id"] = browser
        else:
            # Someone who was listed in two seats at once may have had a win counted twice.
            wins = kept["earlier_wins"], person["earlier_wins"]
            is_twice = kept["present"] and person["present"]
            kept["earlier_wins"] = max(wins) if is_twice else min(sum(wins), games)
            person.update(present=False, seat=None, candidates=[], earlier_wins=0)
        stem, numbers = person["name"][:120], count(2)
        while person["name"] in cr.Deck(names, "und"):
            person["name"] = f"{stem} {next(numbers)}"
        names.append(person["name"])
    return cr.from_dict(saved, cr.Room)
