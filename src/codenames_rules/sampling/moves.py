"""Working out the moves of a game from the events that one seat saw."""

from collections.abc import Sequence

from attrs import evolve

from ..engine.actions import (
    Action,
    Challenge,
    Clue,
    Cover,
    Guess,
    Propose,
    Resign,
    Ruling,
    Stop,
    Timeout,
)
from ..engine.advancing import admit, advance
from ..engine.events import (
    CardCovered,
    CardGuessed,
    ClueGiven,
    CluePenalized,
    ClueProposed,
    DisputeOpened,
    DisputeSettled,
    Event,
    Resigned,
    TurnEnded,
)
from ..engine.game import Game, events_between
from ..engine.seat import Seat
from ..engine.variant import T
from ..engine.view import View
from ..errors import IllegalActionError


def reenact(game: Game[T], view: View[T]) -> Game[T] | None:
    """Play the moves that the view's events tell of. None if this game answers them otherwise."""
    events, done = view.events, 0
    may_penalize = view.house_rules.enforcement == "penalize"
    while done < len(events):
        action, seat = _cause(events, done)
        penalty = any(isinstance(event, CluePenalized) for event in events[done + 1 : done + 2])
        penalized = may_penalize and penalty and isinstance(action, Clue)
        try:
            before, game = game, advance(game, admit(game, action, seat, penalized))
        except IllegalActionError:
            return None
        seen = tuple(event for event in events_between(before, game) if event.visible_to(view.seat))
        if not seen or seen != events[done : done + len(seen)]:
            return None
        done += len(seen)
    return evolve(game, revision=view.revision) if game.revision <= view.revision else None


def _cause(events: Sequence[Event], place: int) -> tuple[Action, Seat | None]:
    """The action whose first event is at this place, and its seat if the event names one."""
    match events[place]:
        case ClueGiven(seat, word, number):
            return Clue(word, number), seat
        case CardGuessed(seat, card):
            return Guess(card), seat
        case CardCovered(card):
            return Cover(card), None
        case DisputeOpened(seat, "proposal"):
            return _proposal(events, place), seat
        case DisputeOpened(seat):
            return Challenge(), seat
        case DisputeSettled(seat, _, valid):
            return Ruling(valid), seat
        case Resigned(seat):
            return Resign(), seat
    # A variant may say what the turn cost before it says that the turn ended.
    ends = (event for event in events[place : place + 2] if isinstance(event, TurnEnded))
    return Stop() if any(end.reason == "stopped" for end in ends) else Timeout(), None


def _proposal(events: Sequence[Event], place: int) -> Propose:
    """What was proposed: as heard, or as given once it was allowed, or else anything."""
    for later in range(place + 1, len(events)):
        match events[later]:
            case ClueProposed(_, word, number) | ClueGiven(_, word, number):
                return Propose(word, number)
            case DisputeSettled(valid=False) | TurnEnded():
                break
    return Propose("unheard", 1)
