"""Errors and findings, in words for players."""

from collections.abc import Mapping
from itertools import chain

from ..clues.verdict import Finding, Verdict
from ..engine.seat import Seat
from ..errors import CodenamesError, DecodeError, Param, SetupError
from .lettering import plain, quote
from .phrasebook import Phrasebook

_ACTION_PARAMS = ("action", "actions", "awaited", "offered")
_SEAT_TWINS = {"seat": ("team", "role"), "seats": ("seat_teams", "seat_roles")}
_CHOICES = {"ruling": ("ruling.true", "ruling.false")}


def say_problem(problem: CodenamesError | Finding, phrasebook: Phrasebook) -> str:
    key, params = f"error.{problem.code}", dict(problem.params)
    if isinstance(problem, Finding) and problem.card:
        params.setdefault("card", problem.card)
    if phrasebook.can_say(key, params):
        values = {name: _say_param(name, params, phrasebook) for name in params}
        line = phrasebook.sentence(key, **values)
        if params.get("suggestions"):
            return phrasebook.paragraph([line, phrasebook.say("term.suggestions", **values)])
        return line
    if isinstance(problem, SetupError | DecodeError):
        return phrasebook.sentence("error.other", code=quote(problem.code))
    # All of our own findings and refusals have a line. This one's author wrote it for players.
    return plain(problem.message)


def say_verdict(verdict: Verdict, phrasebook: Phrasebook) -> str:
    lines = dict.fromkeys(say_problem(finding, phrasebook) for finding in verdict.findings)
    return phrasebook.paragraph(lines) or phrasebook.say("term.valid_clue")


def _say_param(name: str, params: Mapping[str, Param], phrasebook: Phrasebook) -> str:
    items = _items(params[name])
    if name in _SEAT_TWINS:
        teams, roles = _SEAT_TWINS[name]
        if teams in params and roles in params:
            return phrasebook.either(map(Seat, _items(params[teams]), _items(params[roles])))
        return phrasebook.either(map(_to_seat, items))
    if name == "suggestions":
        return phrasebook.listed([quote(item) for item in items], "term.or") if items else ""
    if name == "offered":  # as the player would type them
        items = tuple(chain.from_iterable(_CHOICES.get(item, (item,)) for item in items))
    return phrasebook.join(map(phrasebook.action if name in _ACTION_PARAMS else quote, items))


def _items(value: Param) -> tuple[str, ...]:
    return value if isinstance(value, tuple) else (str(value),)


def _to_seat(name: str) -> Seat:
    """Undo ``str(seat)``, for an error that lacks the twin params, such as a variant's own."""
    team, _, role = name.rpartition(" ")
    return Seat(team or role, role)
