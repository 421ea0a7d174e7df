"""What a move's events do to the cards."""

from typing import TypeAlias

from attrs import evolve

from .events import EVENTS, CardCovered, CardReplaced, Event

_Words: TypeAlias = tuple[str, ...]
_Covers: TypeAlias = tuple[str | None, ...]

_OTHER_EVENTS = frozenset(EVENTS) - {CardCovered, CardReplaced}


def apply_events(
    words: _Words, covered: _Covers, events: tuple[Event, ...]
) -> tuple[_Words, _Covers, tuple[Event, ...]]:
    """The words and covers after the events, and the events with each old word filled in."""
    for event in events:
        if type(event) in _OTHER_EVENTS:  # cheaper than an isinstance that fails
            continue
        if isinstance(event, CardCovered):
            covers = [*covered]
            covers[event.card] = event.identity
            covered = tuple(covers)
        elif isinstance(event, CardReplaced):
            filled = evolve(event, old_word=words[event.card])
            events = tuple([filled if other is event else other for other in events])
            texts, covers = list(words), list(covered)
            texts[event.card], covers[event.card] = event.word, None
            words, covered = tuple(texts), tuple(covers)
    return words, covered, events
