"""The state of play in a view, in words."""

from collections.abc import Iterator, Mapping, Set
from typing import TypeAlias

import attrs

from ..engine.actions import Clue
from ..engine.events import ClueGiven, ClueProposed, Outcome
from ..engine.seat import Seat
from ..engine.view import View
from ..variants.tables import ClassicTable, DuetTable
from .lettering import plain

Fact: TypeAlias = tuple[str, object]


def status(view: View) -> list[tuple[str, str]]:
    """Labels and their values, safe to show. Facts that are None or empty are left out."""
    said = [(plain(label), plain(_say(value))) for label, value in _facts(view)]
    return [(label, value) for label, value in said if value]


def _facts(view: View) -> Iterator[Fact]:
    table = view.table
    if view.outcome:
        yield "Outcome", _ending(view.outcome)
    if isinstance(table, ClassicTable):
        yield from _turn_facts(view, table)
        yield "Guesses left", table.guesses_left if table.clue else None
        yield "Covers left", table.covers_left or None
        yield "Agents left", table.agents_left
        yield "Out of the game", table.eliminated
        yield from _own_facts(table, ClassicTable)
    elif isinstance(table, DuetTable):
        yield from _turn_facts(view, table)
        yield "Guesses left", "unlimited" if table.clue else None
        yield "Agents left", table.agents_left
        yield "Tokens left", table.tokens_left
        yield "Mistakes left", table.mistakes_left
        yield "Sides finished", None if view.outcome else table.finished
        yield from _own_facts(table, DuetTable)
    else:
        yield from _own_facts(table)
    for state in view.states:
        yield from _own_facts(state)
    yield "Waiting for", view.to_act


def _turn_facts(view: View, table: ClassicTable | DuetTable) -> Iterator[Fact]:
    if table.phase == "sudden_death":
        yield "Sudden death", "no more clues, and any miss loses"
    elif table.phase != "over":
        yield "Turn", table.team
    if table.phase == "proposal":
        yield "Proposed clue", view.latest(ClueProposed) or "not heard"
    yield "Challenged clue" if table.phase == "challenge" else "Clue", table.clue


def _own_facts(value: object, parent: type | None = None) -> Iterator[Fact]:
    """The fields of a variant's own table or state, but for those that it has from ``parent``."""
    if not attrs.has(kind := type(value)):
        yield "Table", value
        return
    inherited = attrs.fields_dict(parent) if parent and attrs.has(parent) else {}
    for name in attrs.fields_dict(kind):
        if name not in inherited:
            yield name.replace("_", " ").strip().capitalize(), getattr(value, name)


def _ending(outcome: Outcome) -> str:
    winners = " and ".join(outcome.winners) or "nobody"
    score = "" if outcome.score is None else f", score {outcome.score}"
    return f"{winners} won ({outcome.reason.replace('_', ' ')}){score}"


def say_clue(clue: Clue | ClueGiven | ClueProposed) -> str:
    return f'"{clue.word}" {clue.number}'


def _say(value: object) -> str:
    if value is None:
        return ""
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, Clue | ClueProposed):
        return say_clue(value)
    if isinstance(value, Mapping):
        return ", ".join(f"{_say(name)} {_say_part(item)}" for name, item in value.items())
    if isinstance(value, Set):
        return ", ".join(sorted(map(_say_part, value)))
    if isinstance(value, tuple | list):
        return ", ".join(map(_say_part, value))
    if attrs.has(kind := type(value)) and not isinstance(value, Seat):
        return _say({name: getattr(value, name) for name in attrs.fields_dict(kind)})
    return str(value)


def _say_part(value: object) -> str:
    """An item of a collection keeps its place when it is empty, and brackets when it has parts."""
    text = _say(value) or "none"
    return f"({text})" if ", " in text else text
