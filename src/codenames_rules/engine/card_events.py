"""What a move's events do to the cards."""

from typing import TypeAlias, TypeVar

from attrs import evolve

from .events import CardCovered, CardReplaced, Event

V = TypeVar("V")
_Words: TypeAlias = tuple[str, ...]
_Covers: TypeAlias = tuple[str | None, ...]

_CARD_EVENTS = (CardCovered, CardReplaced)


def apply_events(
    words: _Words, covered: _Covers, events: tuple[Event, ...]
) -> tuple[_Words, _Covers, tuple[Event, ...]]:
    """The words and covers after the events, and the events with each old word filled in."""
    for event in events:
        if not issubclass(type(event), _CARD_EVENTS):  # cheaper than an isinstance that fails
            continue
        if isinstance(event, CardCovered):
            covered = _with(covered, event.card, event.identity)
        else:
            assert isinstance(event, CardReplaced)
            filled = evolve(event, old_word=words[event.card])
            events = tuple([filled if other is event else other for other in events])
            words, covered = _with(words, event.card, event.word), _with(covered, event.card, None)
    return words, covered, events


def _with(cells: tuple[V, ...], cell: int, value: V) -> tuple[V, ...]:
    changed = list(cells)
    changed[cell] = value
    return tuple(changed)
