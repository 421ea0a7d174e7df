"""Errors and findings, in words for players."""

from collections.abc import Mapping
from itertools import chain

from ..clues.verdict import Finding, Verdict
from ..engine.seat import Seat
from ..errors import CodenamesError, DecodeError, Param, SetupError
from .lettering import plain, quote
from .speaker import Speaker

_ACTION_PARAMS = ("action", "actions", "awaited", "offered")
_SEAT_TWINS = {"seat": ("team", "role"), "seats": ("seat_teams", "seat_roles")}
_CHOICES = {"ruling": ("ruling.true", "ruling.false")}


def say_problem(problem: CodenamesError | Finding, speaker: Speaker) -> str:
    key, params = f"error.{problem.code}", dict(problem.params)
    if isinstance(problem, Finding) and problem.card:
        params.setdefault("card", problem.card)
    if speaker.can_say(key, params):
        values = {name: _say_param(name, params, speaker) for name in params}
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


def _say_param(name: str, params: Mapping[str, Param], speaker: Speaker) -> str:
    items = _items(params[name])
    if name in _SEAT_TWINS:
        teams, roles = _SEAT_TWINS[name]
        if teams in params and roles in params:
            return speaker.either(map(Seat, _items(params[teams]), _items(params[roles])))
        return speaker.either(map(_to_seat, items))
    if name == "suggestions":
        return speaker.listed([quote(item) for item in items], "term.or") if items else ""
    if name == "offered":  # as the player would type them
        items = tuple(chain.from_iterable(_CHOICES.get(item, (item,)) for item in items))
    return ", ".join(map(speaker.action if name in _ACTION_PARAMS else quote, items))


def _items(value: Param) -> tuple[str, ...]:
    return value if isinstance(value, tuple) else (str(value),)


def _to_seat(name: str) -> Seat:
    """Undo ``str(seat)``, for an error that lacks the twin params, such as a variant's own."""
    team, _, role = name.rpartition(" ")
    return Seat(team or role, role)
