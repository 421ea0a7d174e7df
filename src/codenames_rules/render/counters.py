"""The facts beside a board: whose turn it is, the clue, and what is left."""

from collections.abc import Iterator, Mapping
from typing import Any

from ..engine.actions import Clue
from ..engine.events import ClueProposed
from ..engine.view import View
from .phrasebook import Phrasebook, attributes_of, rank
from .scene import Scene
from .table import PHASES, Table

CLUES = ("proposed_clue", "challenged_clue", "clue")

_FIRST = ("team", *CLUES, "guesses_left", "covers_left", "agents_left", "eliminated")
# In one of the usual phases, the banner and the log tell these already.
_IMPLIED = ("phase", "guesses_made", "may_challenge", "stops")


def counters_of(view: View, table: Table, phrasebook: Phrasebook) -> tuple[Scene.Counter, ...]:
    """The counters in order. Those that are None or empty are left out."""
    counters = []
    for name, label, value in _facts(view, table, phrasebook):
        shares: list[tuple[str | None, object]] = [(None, value)]
        if name == "agents_left" and isinstance(value, Mapping):
            seated = [seat.team for seat in view.variant.seats() if seat.team in value]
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
