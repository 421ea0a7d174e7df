"""How long a candidate lasts."""

from collections.abc import Set
from itertools import pairwise

from ..engine.actions import Guess
from ..engine.events import CardCovered, CardReplaced, GameEnded, TurnEnded
from ..engine.game import Game, last_events
from ..engine.seat import Seat


def lapsed_in(game: Game) -> set[int]:
    """The cells whose candidates lapse with the game's last move."""
    events = last_events(game)
    if any(isinstance(event, TurnEnded | GameEnded) for event in events):
        return set(range(len(game.words)))
    return {event.card for event in events if isinstance(event, CardCovered | CardReplaced)}


def could_be_marked(game: Game, seat: Seat, cells: Set[int]) -> bool:
    """Whether the seat was offered each of these cells, and none has lapsed since."""
    if not (cells := cells - _offered(game, seat)):
        return True
    # A candidate outlasts its offer, as during a challenge.
    for after, before in pairwise(reversed(game.positions())):
        if cells & lapsed_in(after):
            break
        if not (cells := cells - _offered(before, seat)):
            return True
    return False


def _offered(game: Game, seat: Seat) -> set[int]:
    return set(game.view(seat).prompt.get(Guess.type, ()))
