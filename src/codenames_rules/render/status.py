"""The state of play in a view, and how a game ended, in words."""

from collections.abc import Mapping
from typing import Any

from ..engine.events import CardGuessed, GameEnded, Outcome, Resigned
from ..engine.variant import seats_of
from ..engine.view import View, words_before
from ..variants.duet import Duet
from ..variants.two_player import TwoPlayer
from .lettering import quote
from .phrasebook import Phrasebook, attributes_of, spaced
from .table import PHASES, read_table

# Special cases of "ending.other".
_OTHER_ENDINGS = ("ending.bystander", "ending.other.identity")


def banner_of(view: View, phrasebook: Phrasebook) -> str:
    """The sentences that say what matters now."""
    if view.outcome:
        return say_outcome(view.outcome, view, phrasebook)
    table = read_table(view).usual
    team = table.get("team")
    lines = [phrasebook.sentence("status.out", str(name)) for name in table.get("eliminated", ())]
    key = f"status.{_situation(view, table, phrasebook)}"
    lines.append(phrasebook.sentence(key, team, seat=phrasebook.either(view.to_act), team=""))
    if team and table.get("phase") == "clue" and table.get("covers_left"):
        lines.append(phrasebook.sentence("status.penalty_cover", team))
    return phrasebook.paragraph(lines)


def _situation(view: View, table: Mapping[str, Any], phrasebook: Phrasebook) -> object:
    if not view.to_act:
        return "stuck"
    phase, teams = table.get("phase"), table.get("agents_left")
    if phase == "guess" and isinstance(teams, Mapping) and view.to_act[0].team not in teams:
        return "guess_for" if table.get("team") else phase
    key = f"status.{phase}"
    return phase if (phase in PHASES and phrasebook.has(key)) or phrasebook.is_own(key) else "other"


def say_outcome(outcome: Outcome, view: View | None, phrasebook: Phrasebook) -> str:
    """Who won and why. The view tells who plays and, if it ends so, who ended the game."""
    winners = outcome.winners
    general = "result." + ("several" if len(winners) > 1 else "one" if winners else "none")
    names = phrasebook.listed([phrasebook.team(team) for team in winners], "term.and")
    result = phrasebook.say(
        general, winners[0] if len(winners) == 1 else None, team=names, teams=names
    )
    ending = _say_ending(outcome, view, phrasebook)
    if view and isinstance(view.variant, Duet) and not winners:
        if phrasebook.may_replace("result.both_lose", general):
            result = phrasebook.say("result.both_lose")
    elif (team := _lone_loser(outcome, view)) and phrasebook.may_replace("result.lost", general):
        # The usual ending speaks of the winners' agents, so it must change with the result.
        if outcome.reason != "all_agents" or not winners:
            result = phrasebook.say("result.lost", team)
        elif phrasebook.may_replace("ending.all_agents.rival", "ending.all_agents"):
            result = phrasebook.say("result.lost", team)
            ending = phrasebook.say("ending.all_agents.rival")
    key = "outcome.plain" if outcome.score is None else "outcome.scored"
    return phrasebook.sentence(key, result=result, ending=ending, score=outcome.score)


def _lone_loser(outcome: Outcome, view: View | None) -> str | None:
    """The only team that people play, if it has lost."""
    if view is None or (outcome.winners and not isinstance(view.variant, TwoPlayer)):
        return None
    teams = {seat.team for seat in seats_of(view.variant)}
    return teams.pop() if len(teams) == 1 and teams.isdisjoint(outcome.winners) else None


def _say_ending(outcome: Outcome, view: View | None, phrasebook: Phrasebook) -> str:
    key = f"ending.{outcome.reason}"
    values = {"seat": phrasebook.say("seat.unknown"), "reason": quote(spaced(outcome.reason))}
    if view and (place := _last_deed(outcome, view)) is not None:
        deed = view.events[place]
        values |= phrasebook.placeholders(attributes_of(deed), words_before(view, place))
        values["seat"] = phrasebook.people.behind_events(view)[place] or values["seat"]
        # A variant's hooks may end the game on any card, whose identity is then the reason.
        is_identity = isinstance(deed, CardGuessed) and deed.identity == outcome.reason
        if is_identity and not phrasebook.has(key):
            key = "ending.other.identity"
    if key in _OTHER_ENDINGS and not phrasebook.may_replace(key, "ending.other"):
        key = "ending.other"
    return phrasebook.say(key if phrasebook.has(key) else "ending.other", **values)


def _last_deed(outcome: Outcome, view: View) -> int | None:
    """The place of the last guess or resignation, if the view's events end in this outcome."""
    if view.events[-1:] != (GameEnded(outcome),):
        return None
    places = reversed(range(len(view.events)))
    return next((n for n in places if isinstance(view.events[n], CardGuessed | Resigned)), None)
