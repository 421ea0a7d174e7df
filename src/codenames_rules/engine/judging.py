"""Judging clues in a game, the same way for ``Game.play`` and ``View.check_clue``."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import compress
from operator import not_
from typing import TYPE_CHECKING

from ..clues.check import judge
from ..clues.rule import ClueContext
from ..clues.verdict import VALID, Verdict
from ..errors import Filled, IllegalActionError, expect, expect_choice
from .actions import Clue
from .card_events import apply_events
from .events import CardReplaced, ClueGiven, CluePenalized, ClueProposed, Event

if TYPE_CHECKING:
    from .view import View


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


def words_before(view: "View", index: int = 0) -> list[str]:
    """The words as they lay before the event at ``index``, and by default as they were dealt."""
    words = list(view.words)
    for event in reversed(view.events[index:]):
        if isinstance(event, CardReplaced):
            words[event.card] = event.old_word
    return words


def judge_penalties(view: "View") -> Iterator[Verdict]:
    """For each penalty, the verdict on its clue against the cards of that time."""
    words = tuple(words_before(view))
    covered: tuple[str | None, ...] = (None,) * len(words)
    given, clues = None, []
    for event in view.events:
        words, covered, _ = apply_events(words, covered, (event,))
        if isinstance(event, ClueGiven):
            given = event
            clues.append(event.word)
        elif isinstance(event, CluePenalized) and given is None:
            yield VALID
        elif isinstance(event, CluePenalized) and given:
            cards = cards_in_play(view.variant.pictures, words, covered)
            earlier = tuple(clues[:-1]) if view.house_rules.extra else ()
            clue = ClueContext(given.word, given.number, cards, view.language, earlier)
            yield judge(clue, view.house_rules, len(words))
