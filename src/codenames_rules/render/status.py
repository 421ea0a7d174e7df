"""The state of play in a view, in words.

A table is read by the names of its fields, so any variant that uses the usual names gets the
usual lines. Its other fields are shown as they are.
"""

from collections.abc import Iterator, Mapping, Sequence

from ..clues.number import UNLIMITED
from ..engine.actions import Clue
from ..engine.events import CardGuessed, ClueProposed, Event, Outcome, Resigned
from ..engine.view import View
from .lettering import quote
from .speaker import Speaker, attributes_of, spaced

_PHASES = ("clue", "proposal", "guess", "challenge", "cover", "sudden_death", "over")
# The fields that come first, in this order.
_USUAL = (
    "team", "proposed_clue", "challenged_clue", "clue", "guesses_left", "covers_left",
    "agents_left", "eliminated",
)  # fmt: skip
# With one of the usual phases, the state of play and the log tell these already.
_IMPLIED = ("phase", "guesses_made", "may_challenge", "stops")


def state_of_play(view: View, speaker: Speaker) -> list[str]:
    """The sentences that say what matters now."""
    if view.outcome:
        return [say_outcome(view.outcome, view.events, speaker)]
    table = attributes_of(view.table)
    team = speaker.value("team", table.get("team"))
    out = table.get("eliminated")
    lines = [
        speaker.sentence("status.out", team=speaker.value("team", name))
        for name in (out if isinstance(out, tuple) else ())
    ]
    key = f"status.{_situation(view, table, speaker)}"
    lines.append(speaker.sentence(key, seat=speaker.either(view.to_act), team=team))
    if table.get("phase") == "clue" and table.get("covers_left"):
        lines.append(speaker.sentence("status.penalty_cover", team=team))
    return lines


def _situation(view: View, table: Mapping[str, object], speaker: Speaker) -> object:
    if not view.to_act:
        return "stuck"
    phase, teams = table.get("phase"), table.get("agents_left")
    if phase == "guess" and isinstance(teams, Mapping) and view.to_act[0].team not in teams:
        return "guess_for" if table.get("team") else phase
    return phase if speaker.has(f"status.{phase}") else "other"


def say_outcome(outcome: Outcome, events: Sequence[Event], speaker: Speaker) -> str:
    """Who won and why. The events, if they end in this outcome, tell who ended the game."""
    winners = [speaker.team(team) for team in outcome.winners]
    names = speaker.listed(winners, "term.and")
    kind = "several" if len(winners) > 1 else "one" if winners else "none"
    result = speaker.say(f"result.{kind}", team=names, teams=names)
    actors = (event.seat for event in reversed(events) if isinstance(event, CardGuessed | Resigned))
    actor = (
        next(actors, None)
        if events and attributes_of(events[-1]).get("outcome") == outcome
        else None
    )
    key = f"ending.{outcome.reason}"
    ending = speaker.say(
        key if speaker.has(key) else "ending.other",
        seat=speaker.seat(actor) if actor else speaker.say("seat.unknown"),
        reason=quote(spaced(outcome.reason)),
    )
    key = "outcome.plain" if outcome.score is None else "outcome.scored"
    return speaker.sentence(key, result=result, ending=ending, score=outcome.score)


def facts(view: View, speaker: Speaker) -> list[tuple[str, str]]:
    """Labels and their values. Facts that are None or empty are left out."""
    said = ((name, speaker.value(name, value, view.words)) for name, value in _facts(view, speaker))
    return [(speaker.label(name), value) for name, value in said if value]


def _facts(view: View, speaker: Speaker) -> Iterator[tuple[str, object]]:
    table = attributes_of(view.table) or {"table": view.table}
    if marks_of(view):
        del table["marks"]  # they are drawn on the cards
        table.setdefault("guesses_left", UNLIMITED if table.get("clue") else None)
    if table.get("phase") in _PHASES:
        table = _in_phase(table, view, speaker)
    yield from ((name, table.pop(name)) for name in _USUAL if name in table)
    yield from table.items()
    for state in view.states:
        yield from attributes_of(state).items()
    yield "to_act", view.to_act


def _in_phase(table: Mapping[str, object], view: View, speaker: Speaker) -> dict[str, object]:
    """The table's fields, less those that mean nothing in its phase."""
    phase = table["phase"]
    idle = {
        "team": phase in ("sudden_death", "over"),
        "guesses_left": not table.get("clue"),
        "covers_left": not table.get("covers_left"),
        "finished": phase == "over",
    }
    shown = {name: v for name, v in table.items() if not (name in _IMPLIED or idle.get(name))}
    if phase == "proposal":
        heard = view.latest(ClueProposed)
        shown["proposed_clue"] = (
            Clue(heard.word, heard.number) if heard else speaker.say("term.not_heard")
        )
    if phase == "challenge":
        shown["challenged_clue"] = shown.pop("clue", None)
    return shown


def marks_of(view: View) -> tuple[tuple[str, ...], ...] | None:
    """For each cell, the players who marked it, if the table has such a field."""
    marks = attributes_of(view.table).get("marks")
    if not (isinstance(marks, tuple) and len(marks) == view.grid.cells):
        return None
    usual = all(isinstance(cell, tuple) and all(isinstance(m, str) for m in cell) for cell in marks)
    return marks if usual else None
