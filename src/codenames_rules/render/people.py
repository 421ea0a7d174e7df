"""What a room adds to a view: the names of people."""

from collections.abc import Mapping, Sequence
from functools import cached_property

from ..engine.actions import Guess
from ..engine.seat import HOST, Seat
from ..engine.view import View
from ..errors import expect
from ..room.names import names_by_event
from ..room.room import Room, parts_of
from .lettering import quote


class Name(str):
    """A person's name, which keeps its own case at the start of a sentence."""

    __slots__ = ()


class People:
    """The people in a room. Without a room there are none."""

    def __init__(self, room: Room | None) -> None:
        expect(room, (Room, type(None)), "room", "a Room")
        self._room = room

    @cached_property
    def _names(self) -> dict[str, str]:
        people = parts_of(self._room)[1] if self._room else ()
        return {person.id: quote(person.name) for person in people}

    def at(self, seat: Seat) -> tuple[str, ...]:
        room = self._room
        if room is None or seat not in (*room.game.variant.seats(), HOST):
            return ()
        return tuple(self._names[person] for person in room.people(seat))

    def behind_events(self, view: View) -> Sequence[Name | None]:
        """For each event of the view, the person who acted for its seat."""
        if self._room is None:
            return [None] * len(view.events)
        return [Name(quote(name)) if name else None for name in names_by_event(self._room, view)]

    def candidates(self, view: View) -> Mapping[int, tuple[str, ...]]:
        """Who considers each card. Candidates belong to the room's present position alone."""
        room = self._room
        if room is None or room.game.revision != view.revision:
            return {}
        return {
            cell: tuple(map(self._names.__getitem__, ids)) for cell, ids in room.candidates.items()
        }

    def possible_candidates(self, view: View) -> tuple[int, ...]:
        return view.prompt.get(Guess.type, ()) if self._room else ()
