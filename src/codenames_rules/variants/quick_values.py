"""The values that every move of a built-in variant makes, built with ``quick``.

Each of these gives what the class, or ``attrs.evolve``, would.
"""

from functools import lru_cache

from ..base.quick import quick, quick_evolve
from ..engine.events import CardCovered, CardGuessed, ClueGiven, TurnEnded
from ..engine.variant import Step
from .tables import ClassicTable

new_step = quick(Step)
card_covered = quick(CardCovered)
card_guessed = quick(CardGuessed)
clue_given = quick(ClueGiven)
turn_ended = lru_cache(maxsize=256)(TurnEnded)  # there are few, and games can share them

_TURN = "guesses_made", "guesses_left", "may_challenge", "covers_left"
in_phase = quick_evolve(ClassicTable, "team", "phase", "clue", *_TURN)
with_counts = quick_evolve(ClassicTable, "agents_left", *_TURN)
