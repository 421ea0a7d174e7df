"""The values that every move of a built-in variant makes, built with ``quick``.

Each of these gives what the class, or ``attrs.evolve``, would.
"""

from functools import lru_cache, partial

from ..base.quick import quick, quick_evolve
from ..clues.number import UNLIMITED
from ..engine.events import CardCovered, CardGuessed, ClueGiven, Event, TurnEnded
from ..engine.seat import Seat
from ..engine.variant import Step
from .tables import NO_CLUE, ClassicTable

new_step = quick(Step)
card_covered = quick(CardCovered)
card_guessed = quick(CardGuessed)
clue_given = quick(ClueGiven)
# A game may repeat these. Not so an event of a card or a seat, which describe finds by identity.
turn_ended = lru_cache(maxsize=256)(TurnEnded)

_change = partial(quick_evolve, ClassicTable, covers_left=0)
at_clue = _change("team", phase="clue", guesses_left=0, **NO_CLUE)
at_spoken_clue = _change("team", phase="guess", guesses_left=UNLIMITED, **NO_CLUE)
with_clue = _change("clue", "guesses_left", "may_challenge", phase="guess", guesses_made=0)
with_guess = _change("agents_left", "guesses_made", "guesses_left", may_challenge=False)
at_the_end = _change(**ClassicTable._WHEN_OVER)
with_eliminated = quick_evolve(ClassicTable, "eliminated")


@lru_cache(maxsize=4_096)
def shared_guess_events(team: str, role: str, cell: int, identity: str) -> tuple[Event, ...]:
    """For games in which no card is guessed twice. A seat's parts hash faster than the seat."""
    return card_guessed(Seat(team, role), cell, identity), card_covered(cell, identity)
