"""What a view's table says in any variant, and the counters that show it.

A field has the meaning that it has in the built-in tables if it has the same name and the same
type of value. Every other field is the variant's own, and nothing is assumed about it.
"""

from collections.abc import Iterator, Mapping
from types import UnionType
from typing import Any, NamedTuple

from ..clues.number import UNLIMITED, Unlimited
from ..engine.actions import Clue
from ..engine.events import ClueProposed
from ..engine.variant import seats_of
from ..engine.view import View
from .phrasebook import Phrasebook, attributes_of, rank
from .scene import Scene

PHASES = ("clue", "proposal", "guess", "challenge", "cover", "sudden_death", "over")

_USUAL: dict[str, type | UnionType] = {
    "phase": str, "clue": Clue | None, "guesses_made": int, "guesses_left": int | Unlimited,
    "may_challenge": bool, "covers_left": int, "agents_left": Mapping | int, "eliminated": tuple,
}  # fmt: skip
# These are common words, so they count only beside the field that gives them their meaning.
_USUAL_WITH_PHASE = {"team": str | None}
_USUAL_WITH_MARKS = {"marks": tuple, "finished": tuple, "stops": int}
_ONLY_IN_PLAY = ("team", "phase", "clue", "guesses_left", "covers_left", "finished")
CLUES = ("proposed_clue", "challenged_clue", "clue")

_FIRST = ("team", *CLUES, "guesses_left", "covers_left", "agents_left", "eliminated")
# In one of the usual phases, the banner and the log tell these already.
_IMPLIED = ("phase", "guesses_made", "may_challenge", "stops")


class Table(NamedTuple):
    usual: dict[str, Any]
    own: dict[str, object]


def read_table(view: View) -> Table:
    fields = attributes_of(view.table) or {"table": view.table}
    types = dict(_USUAL)
    if "phase" in fields:
        types |= _USUAL_WITH_PHASE
    if _are_marks(fields.get("marks"), view.grid.cells):
        types |= _USUAL_WITH_MARKS
        fields.setdefault("guesses_left", UNLIMITED if fields.get("clue") else None)
    usual = {
        name: value for name, value in fields.items() if isinstance(value, types.get(name, ()))
    }
    own = {name: value for name, value in fields.items() if name not in usual}
    if view.outcome:  # a variant may end the game and leave its table as it was
        usual = {name: v for name, v in usual.items() if name not in _ONLY_IN_PLAY}
        own = {name: v for name, v in own.items() if name not in ("team", "guesses_left")}
        usual["phase"] = "over"
    return Table(usual, own)


def _are_marks(marks: object, cells: int) -> bool:
    if not (isinstance(marks, tuple) and len(marks) == cells):
        return False
    return all(isinstance(cell, tuple) and all(isinstance(m, str) for m in cell) for cell in marks)


def counters_of(view: View, table: Table, phrasebook: Phrasebook) -> tuple[Scene.Counter, ...]:
    """The counters in order. Those that are None or empty are left out."""
    counters = []
    for name, label, value in _facts(view, table, phrasebook):
        shares: list[tuple[str | None, object]] = [(None, value)]
        if name == "agents_left" and isinstance(value, Mapping):
            seated = [seat.team for seat in seats_of(view.variant) if seat.team in value]
            teams = dict.fromkeys([*seated, *sorted(value, key=rank)])  # JSON keeps no order
            shares = [(team, {team: value[team]}) for team in teams]
        for team, share in shares:
            if said := phrasebook.value(name, share, view.words):
                text = phrasebook.labelled(label, said)
                counters.append(Scene.Counter(name, label, said, text, team))
    return tuple(counters)


def _facts(view: View, table: Table, phrasebook: Phrasebook) -> Iterator[tuple[str, str, Any]]:
    usual = _usual_facts(view, table, phrasebook)
    yield from ((name, phrasebook.label(name), usual.pop(name)) for name in _FIRST if name in usual)
    for name, value in table.own.items():
        yield name, phrasebook.capital(phrasebook.field(name)), value
    yield from ((name, phrasebook.label(name), value) for name, value in usual.items())
    for state in view.states:
        for name, value in attributes_of(state).items():
            yield name, phrasebook.capital(phrasebook.field(name)), value
    yield "to_act", phrasebook.label("to_act"), view.to_act


def _usual_facts(view: View, table: Table, phrasebook: Phrasebook) -> dict[str, object]:
    """The usual fields, less those that mean nothing in the table's phase."""
    facts = {name: value for name, value in table.usual.items() if name != "marks"}
    if (phase := facts.get("phase")) not in PHASES:
        return facts
    idle = {
        "team": phase in ("sudden_death", "over"),
        "guesses_left": not (facts.get("clue") or table.own.get("clue")),
        "covers_left": not facts.get("covers_left"),
    }
    shown = {name: v for name, v in facts.items() if not (name in _IMPLIED or idle.get(name))}
    if phase == "proposal":
        heard = view.latest(ClueProposed)
        shown["proposed_clue"] = (
            Clue(heard.word, heard.number) if heard else phrasebook.say("term.not_heard")
        )
    if phase == "challenge":
        shown["challenged_clue"] = shown.pop("clue", None)
    return shown
