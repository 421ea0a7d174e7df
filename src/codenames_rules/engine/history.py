"""The moves and events so far, shared between a game and the games that follow from it."""

from collections.abc import Iterator

from .actions import Move
from .events import PUBLIC_EVENTS, Event
from .seat import Seat


class History:
    """One move, linked to those before it, so that a move costs the same in a game of any length.

    Nothing may recurse down the links: a game compares, hashes and pickles by its flat moves.
    """

    __slots__ = ("earlier", "events", "length", "move")

    def __init__(self, earlier: "History | None", move: Move, events: tuple[Event, ...]) -> None:
        self.earlier = earlier
        self.move = move
        self.events = events
        self.length: int = earlier.length + 1 if earlier else 1


def newest_first(history: History | None) -> Iterator[History]:
    while history:
        yield history
        history = history.earlier


def oldest_first(history: History | None) -> list[History]:
    links = []
    while history:
        links.append(history)
        history = history.earlier
    return links[::-1]


def seen_by(seat: Seat | None, history: History | None) -> tuple[Event, ...]:
    """The events that the seat may know of, oldest first."""
    seen = [
        event
        for link in oldest_first(history)
        for event in link.events
        if type(event) in PUBLIC_EVENTS or event.visible_to(seat)
    ]
    return tuple(seen)


def last_events(history: History | None) -> tuple[Event, ...]:
    return history.events if history else ()
