"""What a move's events do to the cards."""

from typing import TypeAlias

from attrs import evolve

from ..board.board import check_layout
from .events import CardCovered, CardReplaced, Event
from .setup import Setup, check_saved_words

_Words: TypeAlias = tuple[str, ...]
_Covers: TypeAlias = tuple[str | None, ...]


def apply_events(
    setup: Setup, words: _Words, covered: _Covers, events: tuple[Event, ...]
) -> tuple[_Words, _Covers, tuple[Event, ...]]:
    """The words and covers after the events, and the events with each old word filled in."""
    for event in events:
        if not event._changes_a_card:  # which costs far less than a failed isinstance
            continue
        covers = list(covered)
        if isinstance(event, CardCovered):
            covers[event.card] = event.identity
        else:
            assert isinstance(event, CardReplaced)
            filled = evolve(event, old_word=words[event.card])
            events = tuple([filled if other is event else other for other in events])
            words, covers[event.card] = _replaced(setup, words, event), None
        covered = tuple(covers)
    return words, covered, events


def _replaced(setup: Setup, words: _Words, event: CardReplaced) -> _Words:
    cells = list(words)
    cells[event.card] = event.word
    words = tuple(cells)
    check_layout(words, setup.board.grid)
    check_saved_words(setup.variant, words, setup.board.language)
    return words
