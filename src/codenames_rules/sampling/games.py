"""A game with a random key that gives a seat the very view that it has."""

from ..board.board import Board
from ..board.key import AGENT, Key, cards_of
from ..board.shuffle import to_seed
from ..engine.events import CardCovered, CardGuessed
from ..engine.game import Game, start
from ..engine.seat import Seat
from ..engine.setup import Setup
from ..engine.variant import T, plans_of
from ..engine.view import View
from ..errors import SetupError, expect
from ..variants.duet import SideFinished
from .keys import Card, keys_within
from .moves import reenact

# How many events to replay, over all the keys tried, before giving up.
_PATIENCE = 200_000


def sample_game(view: View[T], *, seed: int | str | None = None) -> Game[T]:
    """A game that gives this very view, its key drawn evenly from all the keys that would.

    A bot can search or play out such games without cheating. It works for every variant whose
    moves are the built-in actions. A proposal that the seat did not hear gets made-up text.
    """
    expect(view, View, "view", "a View")
    plan = next(plan for plan in plans_of(view.variant) if plan.first == view.first)
    attempts = _PATIENCE // (len(view.events) + len(view.words))
    # Some facts, such as that a side is not yet finished, are tested only by replaying.
    for key in keys_within(plan, _allowed_cards(view, plan), to_seed(seed), attempts):
        setup = Setup(view.variant, Board(view.words, key, view.language), view.house_rules, None)
        game = reenact(start(setup), view)
        if game and game.view(view.seat) == view:
            return game
    raise SetupError(
        "cannot_sample",
        "no game was found that gives this view; it was altered, or the variant's own actions "
        "were played",
    )


def _allowed_cards(view: View, plan: Key) -> list[set[Card]]:
    """For each cell, the cards that what the seat has seen leaves possible."""
    allowed = [set(cards_of(plan))] * len(view.words)

    def keep(cell: int, side: int, identity: str, *, matching: bool = True) -> None:
        allowed[cell] = {card for card in allowed[cell] if (card[side] == identity) == matching}

    def side_of(seat: Seat) -> int:
        return int(view.variant.side(plan, seat) not in (None, plan.identities))

    for cell, identity in enumerate(view.key or ()):
        keep(cell, side_of(view.seat) if view.seat else 0, identity)
    uncovered = set(range(len(view.words)))
    for event in view.events:
        match event:
            case CardCovered(cell, identity) if cell in uncovered:
                uncovered.remove(cell)
                if plan.back is None:
                    keep(cell, 0, identity)
            case CardGuessed(seat, cell, identity) if plan.back and cell in uncovered:
                keep(cell, 1 - side_of(seat), identity)  # the partner's side decides a guess
            case SideFinished(team):
                for cell in uncovered:
                    keep(cell, side_of(Seat(team, "player")), AGENT, matching=False)
    return allowed
