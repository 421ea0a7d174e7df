"""Judging clues in a game, the same way for ``Game.play`` and ``View.check_clue``."""

from collections.abc import Iterable, Sequence
from itertools import compress
from operator import not_

from ..clues.verdict import Verdict
from ..errors import Filled, IllegalActionError, expect, expect_choice
from .actions import Clue
from .events import ClueGiven, ClueProposed, Event
from .variant import Variant


class InvalidClueError(IllegalActionError):
    """The clue is malformed, or was judged invalid. Its code is that of the gravest finding."""

    verdict: Verdict
    """Every finding about the clue."""

    def __init__(self, verdict: Verdict) -> None:
        expect(verdict, Verdict, "verdict", "a Verdict")
        expect_choice(verdict.status, ("doubtful", "invalid"), "the verdict's status")
        gravest = verdict.findings[0]
        super().__init__(gravest.code, Filled(gravest.message), **gravest.params)
        self.verdict = verdict


def cards_in_play(
    variant: Variant, words: tuple[str, ...], covered: tuple[str | None, ...]
) -> tuple[str, ...]:
    """The words that a clue must keep clear of."""
    return () if variant.pictures else tuple(compress(words, map(not_, covered)))


def last_clue_heard(events: Sequence[Event]) -> Clue | None:
    heard = (event for event in reversed(events) if isinstance(event, ClueGiven | ClueProposed))
    return next((Clue(event.word, event.number) for event in heard), None)


def clues_in(events: Iterable[Event]) -> tuple[str, ...]:
    return tuple(event.word for event in events if isinstance(event, ClueGiven))
