"""A JSON Schema for the replies of language models, and the reader of what it admits."""

import json
from collections.abc import Iterator, Sequence
from typing import Any

from attrs import fields_dict

from ..base.limits import MAX_JSON_BYTES
from ..clues.house_rules import HouseRules
from ..clues.number import UNLIMITED, Unlimited
from ..clues.well_formed import number_finding
from ..engine.actions import Action, Clue, Propose, Ruling
from ..engine.variant import actions_of
from ..engine.view import View, agents_left_in
from ..errors import SetupError, expect
from .offers import nothing_to_do, takes_a_card, takes_nothing

RULINGS = {"allow": True, "reject": False}
_MAX_COUNTED_WORDS = 5  # providers refuse a long {n,m}
# Python lacks \p{L}, so this lists what is no part of a word: controls, spaces and punctuation.
_LETTERS = (
    r"[^\x00-\x2f\x3a-\x40\x5b-\x60\x7b-\xb6\xb8-\xbf"
    "×÷،؛؟\u1680\u2000-\u200b\u200e-\u206f\u2800\u3000-\u3004\u3008-\u3020\u3164\ufeff"
    "\uff01-\uff0f\uff1a-\uff20]+"
)
_WORD = f"{_LETTERS}(['’-]{_LETTERS}){{0,2}}'?"


def reply_schema(view: View[Any], *, targets: bool = False) -> dict[str, Any]:
    """Make a JSON Schema of the moves on offer, for a language model's structured output.

    :func:`parse_action` reads every reply that the schema admits. Cards are listed by their text,
    or by their label if that has a double quote. Actions that interrupt are left out, as are a
    variant's own that need more than a card or a clue. A clue is one word, or a phrase if the
    house rules allow any, with a number that they allow. ``play`` may still refuse the word.

    >>> game = cr.new_game(seed=1).play(cr.Clue("ocean", 2))
    >>> view = game.view(game.to_act[0])
    >>> cr.reply_schema(view)["required"]
    ['explanation', 'action']
    >>> cr.parse_action('{"explanation": "Wool?", "action": {"guess": "LAMB"}}', view)
    Guess(card=1)

    :param view: The view of the seat that the model plays.
    :param targets: Ask also for the uncovered cards that a clue is meant for.
    :returns: A new schema, in the part of JSON Schema that model providers enforce.
    :raises DecodeError: ``game_over`` or ``not_your_turn`` if the game does not wait for the seat.
    :raises SetupError: ``wrong_type``, or ``unsupported_type`` if every move is left out.
    """
    expect(view, View, "view", "a View, from game.view(seat)")
    expect(targets, bool, "targets", "True or False")
    if view.seat not in view.to_act:
        raise nothing_to_do(view)
    kinds = _kinds(view)
    choices = [_object(fields) for kind in kinds for fields in _fields(kind, view, targets)]
    if commands := [kind.type for kind in kinds if takes_nothing(kind)]:
        choices.append(_one_of(commands))
    if not choices:
        raise SetupError(
            "unsupported_type",
            "a reply cannot express {name}; describe it in a schema of your own",
            name=", ".join(view.prompt),
        )
    return _object({"explanation": {"type": "string"}, "action": _any_of(choices)})


def _kinds(view: View[Any]) -> list[type[Action]]:
    kinds = map(actions_of(type(view.variant)).get, view.prompt)
    return [kind for kind in kinds if kind and not kind.interrupts]


def _fields(kind: type[Action], view: View[Any], targets: bool) -> Iterator[dict[str, Any]]:
    """The fields of such an action's object, if it has one. The first is named for its type."""
    names = _names(view)
    if takes_a_card(kind):
        yield {kind.type: _one_of([names[cell] for cell in view.prompt[kind.type]])}
    elif _takes_a_clue(kind):
        numbers = _numbers(view)
        whole = {"type": "integer", "enum": [n for n in numbers if n is not UNLIMITED]}
        choices = [whole, _one_of([UNLIMITED.value])] if UNLIMITED in numbers else [whole]
        word = {"type": "string", "pattern": _pattern(view.house_rules)}
        fields = {kind.type: word, "number": _any_of(choices)}
        if targets and issubclass(kind, Clue):
            uncovered = [name for name, by in zip(names, view.covered, strict=True) if not by]
            fields["targets"] = {"type": "array", "items": _one_of(uncovered)}
        yield fields
    elif kind is Ruling:
        yield {kind.type: _one_of(list(RULINGS))}


def _names(view: View[Any]) -> Sequence[str]:
    """Each card's name in a reply. One provider rejects a double quote in an ``enum``."""
    if '"' not in "".join(view.words):
        return view.words
    return [_label(cell, view) if '"' in word else word for cell, word in enumerate(view.words)]


def _label(cell: int, view: View[Any]) -> str:
    name = view.grid.label(cell)
    while name in view.words:
        name = f"({name})"
    return name


def _pattern(rules: HouseRules) -> str:
    has_no_count = rules.multiword_names or rules.open_compounds
    if has_no_count or rules.max_words > _MAX_COUNTED_WORDS:
        return rf"^{_WORD}(\.? {_WORD})*$"
    more = rules.max_words - 1
    return rf"^{_WORD}(\.? {_WORD}){{0,{more}}}$" if more else f"^{_WORD}$"


def _takes_a_clue(kind: type[Action]) -> bool:
    fields = fields_dict(kind).keys() - {"targets"}
    return issubclass(kind, Clue | Propose) and fields == {"word", "number"}


def _numbers(view: View[Any]) -> list[int | Unlimited]:
    cells, rules = len(view.words), view.house_rules
    left = None if rules.high_numbers else agents_left_in(view)
    zero, unlimited = ([n] if not number_finding(n, cells, rules) else [] for n in (0, UNLIMITED))
    return [*zero, *range(1, (cells if left is None else left) + 1), *unlimited]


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
    if reply.keys() != {"explanation", "action"}:
        return None
    return next(filter(None, (_read(kind, reply["action"], view) for kind in _kinds(view))), None)


def _without_repeats(fields: list[tuple[str, Any]]) -> dict[str, Any]:
    return found if len(found := dict(fields)) == len(fields) else {}


def _read(kind: Any, action: object, view: View[Any]) -> Any:
    if action == kind.type and takes_nothing(kind):
        return kind()
    if not isinstance(action, dict) or not isinstance(value := action.get(kind.type), str):
        return None
    cards, number, names = _names(view), action.get("number"), action.get("targets", [])
    if len(action) == 1 and takes_a_card(kind) and value in cards:
        return kind(cards.index(value))
    if len(action) == 1 and kind is Ruling and value in RULINGS:
        return Ruling(RULINGS[value])
    is_clue = _takes_a_clue(kind) and action.keys() <= {kind.type, *fields_dict(kind)} - {"word"}
    has_cards = isinstance(names, list) and {*map(type, names)} <= {str} and {*names} <= {*cards}
    if not (is_clue and has_cards and type(number) is not bool and number in _numbers(view)):
        return None
    targets = {"targets": [*map(cards.index, dict.fromkeys(names))]} if names else {}
    return kind(value, int(number) if isinstance(number, float) else number, **targets)
