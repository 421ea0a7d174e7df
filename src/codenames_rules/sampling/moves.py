"""Working out the moves of a game from the events that one seat saw."""

from collections.abc import Sequence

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
    TargetsNoted,
    TurnEnded,
    seen_by,
)
from ..engine.game import Game, admit, advance, at_revision, last_events
from ..engine.seat import Seat
from ..engine.variant import T
from ..engine.view import View
from ..errors import IllegalActionError


def reenact(game: Game[T], view: View[T]) -> Game[T] | None:
    """Play the moves that the view's events tell of. None if this game answers them otherwise."""
    events, seat, revealed = view.events, view.seat, view.revealed is not None
    done = len(seen_by(game.events, seat, revealed))
    may_penalize = view.house_rules.enforcement == "penalize"
    while done < len(events):
        action, by = _cause(events, done)
        after = done + 1 + bool(isinstance(action, Clue) and action.targets)
        penalty = any(isinstance(event, CluePenalized) for event in events[after : after + 1])
        penalized = may_penalize and penalty and isinstance(action, Clue)
        try:
            game = advance(game, admit(game, action, by, penalized))
        except IllegalActionError:
            return None
        seen = seen_by(last_events(game), seat, revealed)
        if not seen or seen != events[done : done + len(seen)]:
            return None
        done += len(seen)
    return at_revision(game, view.revision) if game.revision <= view.revision else None


def _cause(events: Sequence[Event], place: int) -> tuple[Action, Seat | None]:
    """The action whose first event is at this place, and its seat if the event names one."""
    match events[place]:
        case ClueGiven(seat, word, number):
            notes = (e.cards for e in events[place + 1 : place + 2] if isinstance(e, TargetsNoted))
            return Clue(word, number, targets=next(notes, ())), seat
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
