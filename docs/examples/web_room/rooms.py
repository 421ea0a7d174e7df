"""What can be done in a room. The library knows the rules, so this module need not.

Each change loads the game, asks the library, and stores the result if the revision is unchanged.
If another request got there first it goes round again, and the library refuses it as stale.
"""

import time
from contextlib import suppress
from typing import Any

import codenames_rules as cr

from .store import Link, Store


def play(store: Store, room: int, action: cr.Action, seat: cr.Seat, revision: int) -> None:
    while True:
        old = store.game(room)
        new = old.play(action, by=seat, revision=revision)
        news = new.events[len(old.events) :]
        turn_is_over = any(isinstance(event, cr.TurnEnded | cr.GameEnded) for event in news)
        if store.replace(room, old, new, keep_timer=not turn_is_over):
            return


def undo(store: Store, room: int, revision: int) -> None:
    while True:
        old = store.game(room)
        if store.replace(room, old, old.undo(revision=revision), keep_timer=False):
            return


def rematch(store: Store, room: int, revision: int) -> None:
    while True:
        old = store.game(room)
        new = old.rematch(deck=store.deck(room), revision=revision)
        if store.replace(room, old, new, keep_timer=False):
            return


def set_timer(store: Store, room: int, seconds: int | None, revision: int) -> None:
    """Turn the sand timer over for the rest of this turn, or stop it."""
    while True:
        game = store.game(room)
        if error := game.check(cr.Timeout(), by=cr.HOST, revision=revision):
            raise error
        if store.set_deadline(room, game, None if seconds is None else time.time() + seconds):
            return


def call_time(store: Store) -> None:
    """End every turn whose sand has run out."""
    for room, revision in store.overdue():
        with suppress(cr.IllegalActionError):  # a move came first
            play(store, room, cr.Timeout(), cr.HOST, revision)


def snapshot(store: Store, link: Link) -> dict[str, Any]:
    """All that a browser is ever told about a game: its own seat's view."""
    _, deadline = store.status(link.room)
    others = store.links(link.room) if link.seat == cr.HOST else []
    return {
        "view": cr.to_dict(store.game(link.room).view(link.seat)),
        # Not the deadline itself, since a phone's clock may be wrong.
        "seconds_left": None if deadline is None else deadline - time.time(),
        "links": [
            {"seat": str(other.seat or "spectator"), "token": other.token}
            for other in others
            if other != link
        ],
    }
