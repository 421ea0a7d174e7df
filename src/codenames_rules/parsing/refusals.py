"""Why a typed text is refused. Only the view is read, so no error can give a card away."""

from collections.abc import Iterable
from typing import Any

from ..engine.actions import Action, CardAction, Clue, Stop
from ..engine.seat import seat_params
from ..engine.view import View
from ..errors import DecodeError
from .cards import CardFinder
from .tokens import Tokens, spell
from .unwrap import MAX_REPLY_CHARS


def check_length(text: str) -> None:
    if len(text) > MAX_REPLY_CHARS:
        raise DecodeError(
            "reply_too_long", "a reply may have at most {limit} characters", limit=MAX_REPLY_CHARS
        )


def check_offered(action: Action, view: View[Any]) -> None:
    """Refuse what the prompt, which holds the referee's offers, does not list."""
    if action.type not in view.prompt:
        unguessed = (turn for turn in view.turns[-1:] if not turn.guesses and not turn.reason)
        if action == Stop() and "guess" in view.prompt and any(unguessed):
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
        "not_your_turn", "the game is waiting for: {seats}", **seat_params(view.to_act)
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
    if all(isinstance(action, Clue) for action in actions):
        return several_clues(text)
    picks = [action for action in actions if isinstance(action, CardAction)]
    if len(picks) < len(actions) or len({pick.type for pick in picks}) > 1:
        return DecodeError(
            "several_actions",
            "{text!r} may mean more than one action ({actions}); give one, and name a card by its"
            " label if it reads like a command",
            text=text,
            actions=list(dict.fromkeys(action.type for action in actions)),
        )
    cells = dict.fromkeys(int(pick.card) for pick in picks)
    return several_cards(text, _words(cells, view, view.prompt.get(picks[0].type, ())))


def no_card(
    text: str,
    tokens: Tokens,
    core: Tokens,
    cards: CardFinder,
    view: View[Any],
    offered: tuple[int, ...],
) -> DecodeError:
    """Why the text is no card. ``core`` is what is left of its tokens without harmless words."""
    text, name = _one_line(text), spell(core)
    digits = name.removeprefix("#")
    if digits.isdecimal() and len(digits) <= 3:
        number = int(digits)  # people count from 1, and programs from 0
        return DecodeError(
            "card_by_number",
            "{text!r} is a number, which may mean more than one card; give its text or its label",
            text=text,
            suggestions=_words((number - 1, number), view, offered),
        )
    is_label = name.isascii() and name[:1].isalpha() and name[1:].isdecimal() and len(name) <= 4
    if is_label and not cards.named(core):
        view.grid.cell(name)  # raises unknown_label
    named = _words(cards.mentioned(tokens), view, offered)
    if len(named) > 1:
        return several_cards(text, named)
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
        suggestions=_words(cards.similar(name, offered), view, offered),
    )


def several_cards(text: str, suggestions: list[str]) -> DecodeError:
    return DecodeError(
        "several_cards",
        "{text!r} may mean more than one card; give one at a time, by its exact text or its label",
        text=text,
        suggestions=suggestions,
    )


def _words(cells: Iterable[int], view: View[Any], offered: tuple[int, ...]) -> list[str]:
    return [view.words[cell] for cell in cells if cell in offered]


def missing_number(text: str) -> DecodeError:
    return DecodeError(
        "missing_number",
        "{text!r} does not end in a whole number or 'unlimited'; write it like 'tree 2'",
        text=_one_line(text),
    )


def number_in_words(text: str) -> DecodeError:
    return DecodeError(
        "missing_number",
        "{text!r} may be only talk; give a clue's number in digits, like 'tree 2'",
        text=_one_line(text),
    )


def missing_word(text: str) -> DecodeError:
    return DecodeError(
        "missing_word",
        "{text!r} is a number with no word before it; write it like 'tree 2'",
        text=_one_line(text),
    )


def unpaired_bracket(text: str) -> DecodeError:
    return DecodeError(
        "unpaired_bracket",
        "{text!r} has a bracket or a quote without its partner; write it like 'tree 2'",
        text=_one_line(text),
    )


def several_clues(text: str) -> DecodeError:
    return DecodeError(
        "several_clues",
        "{text!r} holds more than one clue; give one, in quotes if it has a number in it",
        text=_one_line(text),
    )


def unclear_clue(text: str) -> DecodeError:
    return DecodeError(
        "unclear_clue",
        "it is unclear what the clue is in {text!r}; give only the word and its number, with"
        " quotes around a clue of several words",
        text=_one_line(text),
    )


def clue_too_long(limit: int) -> DecodeError:
    return DecodeError(
        "typed_clue_too_long",
        "a typed clue may have at most {limit} characters; give one word and a number",
        limit=limit,
    )


def _one_line(text: str) -> str:
    return " ".join(text.split())
