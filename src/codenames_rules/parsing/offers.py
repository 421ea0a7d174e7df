"""What a view offers. Only the view is read, so no error can give a card away."""

from typing import Any

from attrs import fields

from ..engine.actions import Action, CardAction, Clue, Stop
from ..engine.seat import seat_params
from ..engine.view import View
from ..errors import DecodeError


def takes_a_card(kind: type[Action] | None) -> bool:
    """Whether a card is all that such an action needs."""
    return kind is not None and issubclass(kind, CardAction) and len(fields(kind)) == 1


def takes_nothing(kind: type[Action]) -> bool:
    return not fields(kind)


def check_offered(action: Action, view: View[Any]) -> None:
    """Refuse what the prompt, which holds the referee's offers, does not list."""
    if action.type not in view.prompt:
        unguessed = (turn for turn in view.turns[-1:] if not turn.guesses and not turn.reason)
        if action == Stop() and "guess" in view.prompt and any(unguessed):
            raise DecodeError("stop_before_guess", "make at least one guess before ending the turn")
        if view.seat not in view.to_act:
            raise nothing_to_do(view)
        raise DecodeError(
            "action_not_offered",
            "this seat may not play {action!r} now; it may play: {offered}",
            action=action.type,
            offered=tuple(view.prompt),
        )
    offered = view.prompt[action.type]
    refused = [action.card] if isinstance(action, CardAction) and action.card not in offered else []
    for cell in map(int, action.targets if isinstance(action, Clue) else refused):
        if view.covered[cell] is not None:
            raise DecodeError(
                "card_covered",
                "{word} is already covered; pick another card",
                card=cell,
                word=view.words[cell],
            )
    if refused:
        raise DecodeError(
            "card_not_allowed",
            "that card is not on offer for {action!r}; pick one that the prompt lists",
            card=refused[0],
            action=action.type,
        )


def nothing_to_do(view: View[Any]) -> DecodeError:
    if view.outcome:
        return DecodeError("game_over", "the game is over; undo, or start a rematch")
    return DecodeError(
        "not_your_turn", "the game is waiting for: {seats}", **seat_params(view.to_act)
    )
