"""The chat bot's database: one room for each chat."""

import json
import sqlite3

import codenames_rules as cr


def load(db: sqlite3.Connection, chat: str) -> cr.Room | None:
    saves = {}
    for table in "chats", "rooms":
        db.execute(f"CREATE TABLE IF NOT EXISTS {table} (chat TEXT PRIMARY KEY, room TEXT)")
        saves[table] = db.execute(f"SELECT room FROM {table} WHERE chat = ?", [chat]).fetchone()
    room = cr.loads(saves["chats"][0], cr.Room) if saves["chats"] else None
    # Release 1.1 kept a game and its seats in `rooms`. They count until the chat has played here.
    old = json.loads(saves["rooms"][0]) if saves["rooms"] else {}
    if old.get("game") and not (room and room.version):
        room = cr.Room(cr.from_dict(old["game"], cr.Game))
        for user, seat in old["seats"].items():
            room = room.join(user, cr.from_dict(seat, cr.Seat), name=user)
    return room


def save(db: sqlite3.Connection, chat: str, room: cr.Room) -> None:
    db.execute("REPLACE INTO chats VALUES (?, ?)", [chat, cr.dumps(room)])
