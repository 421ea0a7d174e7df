"""The values that every move of a built-in variant makes, built with ``quick``.

Each of these gives what the class, or ``attrs.evolve``, would.
"""

from functools import lru_cache, partial

from ..base.quick import quick, quick_evolve
from ..clues.number import UNLIMITED
from ..engine.events import CardCovered, CardGuessed, ClueGiven, TurnEnded
from ..engine.seat import Seat
from ..engine.variant import Step
from .tables import NO_CLUE, ClassicTable

new_step = quick(Step)
clue_given = quick(ClueGiven)

# There are few of these events, and games can share them.
turn_ended = lru_cache(maxsize=256)(TurnEnded)


@lru_cache(maxsize=1024, typed=True)
def guess_events(seat: Seat, cell: int, identity: str) -> tuple[CardGuessed, CardCovered]:
    return CardGuessed(seat, cell, identity), CardCovered(cell, identity)


_change = partial(quick_evolve, ClassicTable, covers_left=0)
at_clue = _change("team", phase="clue", guesses_left=0, **NO_CLUE)
at_spoken_clue = _change("team", phase="guess", guesses_left=UNLIMITED, **NO_CLUE)
with_clue = _change("clue", "guesses_left", "may_challenge", phase="guess", guesses_made=0)
with_guess = _change("agents_left", "guesses_made", "guesses_left", may_challenge=False)
at_the_end = _change(**ClassicTable._WHEN_OVER)
with_eliminated = quick_evolve(ClassicTable, "eliminated")
