"""What a view's table says, in any variant.

A field has the meaning that it has in the built-in tables if it has the same name and the same
type of value. Every other field is the variant's own, and nothing is assumed about it.
"""

from collections.abc import Mapping
from types import UnionType
from typing import Any, NamedTuple

from ..clues.number import UNLIMITED, Unlimited
from ..engine.actions import Clue
from ..engine.view import View
from .phrasebook import attributes_of

PHASES = ("clue", "proposal", "guess", "challenge", "cover", "sudden_death", "over")

_USUAL: dict[str, type | UnionType] = {
    "phase": str, "clue": Clue | None, "guesses_made": int, "guesses_left": int | Unlimited,
    "may_challenge": bool, "covers_left": int, "agents_left": Mapping | int, "eliminated": tuple,
}  # fmt: skip
# These are common words, so they count only beside the field that gives them their meaning.
_USUAL_WITH_PHASE = {"team": str | None}
_USUAL_WITH_MARKS = {"marks": tuple, "finished": tuple, "stops": int}
_ONLY_IN_PLAY = ("team", "phase", "clue", "guesses_left", "covers_left", "finished")


class Table(NamedTuple):
    usual: dict[str, Any]
    own: dict[str, object]


def read_table(view: View) -> Table:
    fields = attributes_of(view.table) or {"table": view.table}
    types = dict(_USUAL)
    if "phase" in fields:
        types |= _USUAL_WITH_PHASE
    if _are_marks(fields.get("marks"), view.grid.cells):
        types |= _USUAL_WITH_MARKS
        fields.setdefault("guesses_left", UNLIMITED if fields.get("clue") else None)
    usual = {
        name: value for name, value in fields.items() if isinstance(value, types.get(name, ()))
    }
    own = {name: value for name, value in fields.items() if name not in usual}
    if view.outcome:  # a variant may end the game and leave its table as it was
        usual = {name: v for name, v in usual.items() if name not in _ONLY_IN_PLAY}
        own = {name: v for name, v in own.items() if name not in ("team", "guesses_left")}
        usual["phase"] = "over"
    return Table(usual, own)


def _are_marks(marks: object, cells: int) -> bool:
    if not (isinstance(marks, tuple) and len(marks) == cells):
        return False
    return all(isinstance(cell, tuple) and all(isinstance(m, str) for m in cell) for cell in marks)
