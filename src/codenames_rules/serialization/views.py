"""Checking a view that came from JSON, so that its methods can trust it."""

from collections.abc import Iterator, Mapping
from typing import Any

import attrs

from ..base.extension import is_built_in
from ..base.limits import MAX_REVISION
from ..base.spelling import check_language
from ..board.board import check_layout
from ..board.key import Key, check_names, fits
from ..engine.events import CardCovered, CardGuessed, CardReplaced, TargetsNoted
from ..engine.referee import check_seat
from ..engine.variant import Variant, plans_of
from ..engine.view import View
from ..errors import inconsistent
from .annotations import fields_of
from .paths import check_at

_CARD_EVENTS = (CardGuessed, CardCovered, CardReplaced)


def check_view(view: View) -> View:
    cells = range(view.grid.cells)
    plans = plans_of(view.variant)
    named = [event.card for event in view.events if isinstance(event, _CARD_EVENTS)]
    named += (c for event in view.events if isinstance(event, TargetsNoted) for c in event.cards)
    agreement = {
        "grid": view.grid == plans[0].grid,
        "first": any(view.first == plan.first for plan in plans),
        "covered": len(view.covered) == len(cells) and "" not in view.covered,
        "key": view.key is None or len(view.key) == len(cells),
        "prompt": all(cell in cells for cards in view.prompt.values() for cell in cards),
        "events": all(cell in cells for cell in named),
        "revision": 0 <= view.revision <= MAX_REVISION,
        "table": _marks_fit(view.table, len(cells)),
    }
    counted: dict[str, tuple[object, ...]] = {"states": view.states}
    if is_built_in(view.variant):  # a twist may count as it likes in the tables that it makes
        counted |= {"table": (view.table,), "events": view.events}
    for name, values in counted.items():
        if any(count < 0 for value in filter(is_built_in, values) for count in _counts(value)):
            raise inconsistent(name)
    for name, agrees in agreement.items():
        if not agrees:
            raise inconsistent(name)
    check_at(("words",), check_layout, view.words, view.grid)
    check_at(("language",), check_language, view.language)
    check_at(("key",), check_names, frozenset(view.key or ()))
    check_at(("covered",), check_names, frozenset(filter(None, view.covered)))
    if view.seat is not None:
        check_at(("seat",), check_seat, view.variant, view.seat)
    if view.revealed is not None and not _revealed_key_fits(view, view.revealed):
        raise inconsistent("revealed")
    return view


def _counts(value: Any) -> Iterator[int]:
    for field in attrs.astuple(value, recurse=False):
        items = field.values() if isinstance(field, Mapping) else (field,)
        yield from (item for item in items if isinstance(item, int))


def _marks_fit(table: Any, cells: int) -> bool:
    """Whether marks like Duet's have an entry for each cell. A variant may have other marks."""
    marks = getattr(table, "marks", None)
    if not isinstance(marks, tuple) or len(marks) == cells:
        return True
    types = {field.name: field.type for field in fields_of(type(table))}
    return types.get("marks") != tuple[tuple[str, ...], ...]


def _revealed_key_fits(view: View, key: Key) -> bool:
    # A side that depends on the game, as a traitor's does, cannot be worked out from a view.
    side_is_fixed = type(view.variant).side_in_game is Variant.side_in_game
    return (
        view.outcome is not None
        and key.first == view.first
        and any(fits(key, plan) for plan in plans_of(view.variant))
        and (not side_is_fixed or view.key == (view.seat and view.variant.side(key, view.seat)))
    )
