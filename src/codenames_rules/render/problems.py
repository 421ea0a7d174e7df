"""Errors and findings, in words for players."""

from itertools import chain

from ..clues.verdict import Finding, Verdict
from ..engine.seat import Seat
from ..errors import CodenamesError, DecodeError, Param, SetupError
from .lettering import plain, quote
from .speaker import Speaker

_ACTION_PARAMS = ("action", "actions", "awaited", "offered")
_CHOICES = {"ruling": ("ruling.true", "ruling.false")}


def say_problem(problem: CodenamesError | Finding, speaker: Speaker) -> str:
    key, params = f"error.{problem.code}", dict(problem.params)
    if isinstance(problem, Finding) and problem.card:
        params.setdefault("card", problem.card)
    if speaker.can_say(key, params):
        values = {name: _say_param(name, value, speaker) for name, value in params.items()}
        line = speaker.sentence(key, **values)
        if params.get("suggestions"):
            line += " " + speaker.say("term.suggestions", **values)
        return line
    if isinstance(problem, SetupError | DecodeError):
        return speaker.sentence("error.other", code=quote(problem.code))
    # All of our own findings and refusals have a line. This one's author wrote it for players.
    return plain(problem.message)


def say_verdict(verdict: Verdict, speaker: Speaker) -> str:
    lines = dict.fromkeys(say_problem(finding, speaker) for finding in verdict.findings)
    return " ".join(lines) or speaker.say("term.valid_clue")


def _say_param(name: str, value: Param, speaker: Speaker) -> str:
    items = value if isinstance(value, tuple) else (str(value),)
    if name in ("seat", "seats"):
        return speaker.either(map(_to_seat, items))
    if name == "suggestions":
        return speaker.listed([quote(item) for item in items], "term.or") if items else ""
    if name == "offered":  # as the player would type them
        items = tuple(chain.from_iterable(_CHOICES.get(item, (item,)) for item in items))
    return ", ".join(map(speaker.action if name in _ACTION_PARAMS else quote, items))


def _to_seat(name: str) -> Seat:
    """Undo ``str(seat)``, which is how params name a seat."""
    team, _, role = name.rpartition(" ")
    return Seat(team or role, role)
