"""Judging clues in a game, the same way for ``Game.play`` and ``View.check_clue``."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import compress
from operator import not_

from ..board.key import AGENT
from ..clues.verdict import Verdict
from ..errors import Filled, IllegalActionError, expect, expect_choice
from .actions import Clue
from .events import ClueGiven, ClueProposed, Event
from .seat import Seat


class InvalidClueError(IllegalActionError):
    """The clue is malformed, or was judged invalid. Its code is that of the gravest finding.

    :param verdict: Every finding about the clue.
    :raises SetupError: ``bad_choice`` if the verdict has no findings.
    """

    verdict: Verdict
    """Every finding about the clue."""

    def __init__(self, verdict: Verdict) -> None:
        expect(verdict, Verdict, "verdict", "a Verdict")
        expect_choice(verdict.status, ("doubtful", "invalid"), "the verdict's status")
        gravest = verdict.findings[0]
        super().__init__(gravest.code, Filled(gravest.message), **gravest.params)
        self.verdict = verdict


def cards_in_play(
    pictures: bool, words: Sequence[str], covered: Sequence[str | None]
) -> tuple[str, ...]:
    """The words that a clue must keep clear of."""
    return () if pictures else tuple(compress(words, map(not_, covered)))


def last_clue_heard(events: Sequence[Event]) -> Clue | None:
    heard = (event for event in reversed(events) if isinstance(event, ClueGiven | ClueProposed))
    return next((Clue(event.word, event.number) for event in heard), None)


def clues_in(events: Iterable[Event]) -> tuple[str, ...]:
    return tuple([event.word for event in events if isinstance(event, ClueGiven)])


def agents_left(
    table: object, giver: Seat | None, side: Sequence[str] | None, covered: Sequence[str | None]
) -> int | None:
    """The agents that a clue's giver has left, by the table's counts or else by the giver's side.

    With no giver, the clue is that of the team to play.
    """
    counts = getattr(table, "agents_left", None)
    if isinstance(counts, Mapping):
        team = giver.team if giver and giver.team in counts else getattr(table, "team", None)
        return counts.get(team)
    agents = {AGENT, giver.team}.intersection(side) if giver and side else None
    if not (side and agents):
        return None
    return sum(identity in agents for identity in compress(side, map(not_, covered)))
