"""Which person each event is about."""

from collections.abc import Iterator

from ..engine.actions import Propose, Ruling
from ..engine.events import ClueGiven, Event, seen_by
from ..engine.game import events_by_move
from ..engine.view import View
from .room import Room, parts_of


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
