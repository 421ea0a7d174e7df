"""Checking a view that came from JSON, so that its methods can trust it."""

from ..board.board import check_layout
from ..board.key import check_names
from ..engine.events import CardCovered, CardGuessed
from ..engine.referee import check_seat
from ..engine.variant import plans_of
from ..engine.view import View
from ..limits import MAX_REVISION
from ..spelling import check_language
from .paths import check_at, inconsistent


def check_view(view: View) -> View:
    cells = range(view.grid.cells)
    plans = plans_of(view.variant)
    card_events = (event for event in view.events if isinstance(event, CardGuessed | CardCovered))
    agreement = {
        "grid": view.grid == plans[0].grid,
        "first": any(view.first == plan.first for plan in plans),
        "covered": len(view.covered) == len(cells) and "" not in view.covered,
        "key": view.key is None or len(view.key) == len(cells),
        "prompt": all(cell in cells for cards in view.prompt.values() for cell in cards),
        "events": all(event.card in cells for event in card_events),
        "revision": 0 <= view.revision <= MAX_REVISION,
        "table": len(getattr(view.table, "marks", cells)) == len(cells),
    }
    for name, agrees in agreement.items():
        if not agrees:
            raise inconsistent(name)
    check_at(("words",), check_layout, view.words, view.grid)
    check_at(("language",), check_language, view.language)
    check_at(("key",), check_names, frozenset(view.key or ()))
    check_at(("covered",), check_names, frozenset(filter(None, view.covered)))
    if view.seat is not None:
        check_at(("seat",), check_seat, view.variant, view.seat)
    return view
