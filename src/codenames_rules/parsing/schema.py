"""A JSON Schema for the replies of language models, and the reader of what it admits."""

import json
from collections.abc import Callable, Iterator
from typing import Any

from attrs import fields_dict

from ..base.limits import MAX_JSON_BYTES
from ..clues.number import UNLIMITED, Unlimited
from ..clues.well_formed import number_finding
from ..engine.actions import Action, Clue, Propose, Ruling
from ..engine.view import View, agents_left_in
from ..errors import SetupError, expect
from . import refusals
from .offered import action_classes, takes_a_card, takes_nothing

_RULINGS = {"allow": True, "reject": False}


def reply_schema(view: View[Any]) -> dict[str, Any]:
    """Make a JSON Schema of the moves on offer, for a language model's structured output.

    :func:`parse_action` reads every reply that the schema admits. Cards are listed by their text.
    Actions that interrupt are left out, as are a variant's own that need more than a card or a
    clue. A clue's number is one that the house rules allow. Its word is free and no extra rule
    is asked, so ``play`` may still refuse it.

    >>> game = cr.new_game(seed=1).play(cr.Clue("ocean", 2))
    >>> view = game.view(game.to_act[0])
    >>> cr.reply_schema(view)["required"]
    ['reasoning', 'action']
    >>> cr.parse_action('{"reasoning": "Wool?", "action": {"guess": "LAMB"}}', view)
    Guess(card=1)

    :param view: The view of the seat that the model plays.
    :returns: A new schema, in the part of JSON Schema that model providers enforce.
    :raises DecodeError: ``game_over`` or ``not_your_turn`` if the game does not wait for the seat.
    :raises SetupError: ``wrong_type``, or ``unsupported_type`` if every move is left out.
    """
    expect(view, View, "view", "a View, from game.view(seat)")
    if view.seat not in view.to_act:
        raise refusals.nothing_to_do(view)
    kinds = _kinds(view)
    choices = [_object(fields) for kind in kinds.values() for fields in _fields(kind, view)]
    if commands := [name for name, kind in kinds.items() if takes_nothing(kind)]:
        choices.append(_one_of(commands))
    if not choices:
        raise SetupError(
            "unsupported_type",
            "a reply cannot express {name}; describe it in a schema of your own",
            name=", ".join(view.prompt),
        )
    return _object({"reasoning": {"type": "string"}, "action": _any_of(choices)})


def _kinds(view: View[Any]) -> dict[str, type[Action]]:
    classes = action_classes(view)
    return {
        name: classes[name]
        for name in view.prompt
        if name in classes and not classes[name].interrupts
    }


def _fields(kind: type[Action], view: View[Any]) -> Iterator[dict[str, Any]]:
    """The fields of such an action's object, if it has one. The first is named for its type."""
    if takes_a_card(kind):
        yield {kind.type: _one_of([view.words[cell] for cell in view.prompt[kind.type]])}
    elif _takes_a_clue(kind):
        numbers = _numbers(view)
        whole = {"type": "integer", "enum": [n for n in numbers if n is not UNLIMITED]}
        choices = [whole, _one_of([UNLIMITED.value])] if UNLIMITED in numbers else [whole]
        yield {kind.type: {"type": "string"}, "number": _any_of(choices)}
    elif kind is Ruling:
        yield {kind.type: _one_of(list(_RULINGS))}


def _takes_a_clue(kind: type[Action]) -> bool:
    return issubclass(kind, Clue | Propose) and fields_dict(kind).keys() <= fields_dict(Clue).keys()


def _numbers(view: View[Any]) -> list[int | Unlimited]:
    cells = len(view.words)
    numbers: list[int | Unlimited] = [*range(cells + 1), UNLIMITED]
    left = agents_left_in(view)
    return [n for n in numbers if not number_finding(n, cells, view.house_rules, left)]


def _object(fields: dict[str, Any]) -> dict[str, Any]:
    return {
        "type": "object",
        "properties": fields,
        "required": list(fields),
        "additionalProperties": False,
    }


def _one_of(texts: list[str]) -> dict[str, Any]:
    return {"type": "string", "enum": texts}


def _any_of(schemas: list[dict[str, Any]]) -> dict[str, Any]:
    return schemas[0] if len(schemas) == 1 else {"anyOf": schemas}


def read_schema_reply(text: str, view: View[Any]) -> Action | None:
    """The action of a reply that the schema admits. Its strings are taken just as they are."""
    if len(text) > MAX_JSON_BYTES or not text.lstrip().startswith("{"):
        return None
    try:
        reply = json.loads(text, object_pairs_hook=_without_repeats)
    except (ValueError, RecursionError):
        return None
    if reply.keys() != {"reasoning", "action"}:
        return None
    actions = (_read(kind, reply["action"], view) for kind in _kinds(view).values())
    return next((action for action in actions if action is not None), None)


def _without_repeats(fields: list[tuple[str, Any]]) -> dict[str, Any]:
    return found if len(found := dict(fields)) == len(fields) else {}


def _read(kind: type[Action], action: object, view: View[Any]) -> Action | None:
    make: Callable[..., Action] = kind
    if action == kind.type and takes_nothing(kind):
        return make()
    if not isinstance(action, dict) or not isinstance(value := action.get(kind.type), str):
        return None
    if len(action) == 1 and takes_a_card(kind) and value in view.words:
        return make(view.words.index(value))
    if len(action) == 1 and kind is Ruling and value in _RULINGS:
        return Ruling(_RULINGS[value])
    if len(action) == 2 and _takes_a_clue(kind) and type(action.get("number")) is not bool:
        return next((make(value, n) for n in _numbers(view) if n == action.get("number")), None)
    return None
