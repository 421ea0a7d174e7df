"""Why a typed action is refused. Only the view is read, so no error can give a card away."""

import re
from collections.abc import Iterable
from typing import Any

from ..engine.actions import Action, CardAction, Stop
from ..engine.view import View
from ..errors import DecodeError
from .cards import CardFinder


def check_offered(action: Action, view: View[Any]) -> None:
    if action.type not in view.prompt:
        is_turn = "guess" in view.prompt and getattr(view.table, "phase", None) == "guess"
        if action == Stop() and is_turn and getattr(view.table, "guesses_made", None) == 0:
            raise DecodeError("stop_before_guess", "make at least one guess before ending the turn")
        raise not_offered(action.type, view)
    if not isinstance(action, CardAction) or action.card in view.prompt[action.type]:
        return
    cell = int(action.card)
    if view.covered[cell] is not None:
        raise DecodeError(
            "card_covered",
            "{word} is already covered; pick another card",
            card=cell,
            word=view.words[cell],
        )
    raise DecodeError(
        "card_not_allowed",
        "that card is not on offer for {action!r}; pick one that the prompt lists",
        card=cell,
        action=action.type,
    )


def nothing_to_do(view: View[Any]) -> DecodeError:
    if view.outcome:
        return DecodeError("game_over", "the game is over; undo, or start a rematch")
    return DecodeError(
        "not_your_turn", "the game is waiting for: {seats}", seats=list(map(str, view.to_act))
    )


def not_offered(kind: str, view: View[Any]) -> DecodeError:
    if view.seat not in view.to_act:
        return nothing_to_do(view)
    return DecodeError(
        "action_not_offered",
        "this seat may not play {action!r} now; it may play: {offered}",
        action=kind,
        offered=tuple(view.prompt),
    )


def missing_action(view: View[Any]) -> DecodeError:
    return DecodeError(
        "missing_action", "the reply is empty; give one of: {offered}", offered=tuple(view.prompt)
    )


def unclear_action(text: str, view: View[Any]) -> DecodeError:
    return DecodeError(
        "unclear_action",
        "{text!r} cannot be read as an action; this seat may play: {offered}",
        text=text,
        offered=tuple(view.prompt),
    )


def several(text: str, actions: list[Action], view: View[Any]) -> DecodeError:
    picks = [action for action in actions if isinstance(action, CardAction)]
    if len(picks) < len(actions):
        return DecodeError(
            "several_actions",
            "{text!r} may mean more than one action ({actions}); give one, and name a card by its"
            " label if it reads like a command",
            text=text,
            actions=list(dict.fromkeys(action.type for action in actions)),
        )
    cells = dict.fromkeys(int(pick.card) for pick in picks)
    return _several_cards(text, _words(cells, view, view.prompt.get(picks[0].type, ())))


def no_card(
    text: str, core: str, cards: CardFinder, view: View[Any], offered: tuple[int, ...]
) -> DecodeError:
    """Why the text is no card. ``core`` is what is left of it without the harmless phrases."""
    if re.fullmatch(r"#?\d{1,3}", core):
        number = int(core.lstrip("#"))  # people count from 1, and programs from 0
        return DecodeError(
            "card_by_number",
            "{text!r} is a number, which may mean more than one card; give its text or its label",
            text=text,
            suggestions=_words((number - 1, number), view, offered),
        )
    if re.fullmatch(r"[A-Za-z]\d{1,3}", core) and not cards.named(core):
        view.grid.cell(core)  # raises unknown_label
    named = _words(cards.mentioned(text), view, offered)
    if len(named) > 1:
        return _several_cards(text, named)
    if named:
        return DecodeError(
            "unclear_card",
            "it is unclear whether {text!r} picks {suggestions}; give only the card",
            text=text,
            suggestions=named,
        )
    return DecodeError(
        "no_such_card",
        "{text!r} is not a card in play; give a card's text or its label",
        text=text,
        suggestions=_words(cards.similar(core, offered), view, offered),
    )


def _several_cards(text: str, suggestions: list[str]) -> DecodeError:
    return DecodeError(
        "several_cards",
        "{text!r} may mean more than one card; give one at a time, by its exact text or its label",
        text=text,
        suggestions=suggestions,
    )


def _words(cells: Iterable[int], view: View[Any], offered: tuple[int, ...]) -> list[str]:
    return [view.words[cell] for cell in cells if cell in offered]
