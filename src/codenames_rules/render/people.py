"""What a room adds to a view: the names of people."""

from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property

from ..engine.actions import Guess, Propose, Ruling
from ..engine.events import ClueGiven, Event, seen_by
from ..engine.game import events_by_move
from ..engine.seat import HOST, Seat
from ..engine.variant import seats_of
from ..engine.view import View
from ..errors import expect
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
        if room is None or seat not in (*seats_of(room.game.variant), HOST):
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


def names_by_event(room: Room, view: View) -> tuple[str | None, ...]:
    """For each of the view's events, the name of whoever made the move behind it.

    There is none for an event that a twist played for another seat, nor from the point at which
    an older view differs from the room's game.
    """
    seat, revealed = view.seat, view.revealed is not None
    visible = (pair for pair in _named_events(room) if seen_by(pair[:1], seat, revealed))
    names: list[str | None] = [None] * len(view.events)
    for place, (shown, (event, name)) in enumerate(zip(view.events, visible, strict=False)):
        if shown != event:
            break
        names[place] = name
    return tuple(names)


def _named_events(room: Room) -> Iterator[tuple[Event, str | None]]:
    game, people, *_ = parts_of(room)
    makers = {number: person.name for person in people for number in person.moves}
    moves, proposal = game.moves, 0
    set_up, *played = events_by_move(game)
    yield from ((event, None) for event in set_up)
    for number, events in enumerate(played):
        action = moves[number].action
        if isinstance(action, Propose):
            proposal = number
        for event in events:
            # An allowed clue is given by whoever proposed it.
            is_allowed = (
                isinstance(action, Ruling)
                and isinstance(event, ClueGiven)
                and moves[proposal].action == Propose(event.word, event.number)
            )
            cause = proposal if is_allowed else number
            is_own = getattr(event, "seat", moves[cause].seat) == moves[cause].seat
            yield event, makers.get(cause) if is_own else None
