"""A game with a random key that gives a seat the very view that it has."""

from ..base.limits import MAX_SEED_CHARS
from ..board.board import Board
from ..board.key import Key, cards_of
from ..board.shuffle import to_seed
from ..engine.events import CardCovered, CardGuessed, PositionSet, set_up_events
from ..engine.game import Game, start_at
from ..engine.seat import Seat
from ..engine.setup import Setup
from ..engine.variant import T, plans_of
from ..engine.view import View, words_before
from ..errors import SetupError, expect
from .keys import Card, keys_within
from .moves import reenact

_MAX_EVENTS_REPLAYED = 200_000  # over all the keys that are tried


def sample_game(view: View[T], *, seed: int | str | None = None) -> Game[T]:
    """Make up a game that gives this very view, so that a bot can search without cheating.

    The moves are worked out from the view's events. So each move must be a built-in action that
    begins with its usual event, as a guess does with :class:`CardGuessed`. A proposal that the
    seat did not hear gets made-up text.

    :param view: What a seat knows.
    :param seed: The same seed gives the same game.
    :returns: A game whose key is drawn evenly from all the keys that would give the view.
    :raises SetupError: ``cannot_sample`` if some move left no such event, if the view shows too
        many secret draws to match by chance, or if it was altered; ``bad_seed``.

    >>> view = cr.new_game(seed=1).view(cr.Seat("red", "operative"))
    >>> cr.sample_game(view).view(view.seat) == view
    True
    """
    expect(view, View, "view", "a View")
    variant, seed, words = view.variant, to_seed(seed), words_before(view)
    plan = next(plan for plan in plans_of(variant) if plan.first == view.first)
    allowed = variant.possible_cards(view, _usual_cards(view, plan))
    attempts = _MAX_EVENTS_REPLAYED // (len(view.events) + len(view.words))
    covered = [event.card for event in set_up_events(view.events) if isinstance(event, CardCovered)]
    position = view.latest(PositionSet)
    # Some facts, such as that nobody has won yet, are tested only by replaying.
    for attempt, key in enumerate(keys_within(plan, allowed, seed, attempts)):
        board = Board(words, view.revealed or key, view.language)
        secret = f"{attempt} {seed}"[:MAX_SEED_CHARS] if variant.uses_chance else None
        setup = Setup(variant, board, view.house_rules, None, secret=secret)
        try:
            game = reenact(start_at(setup, covered, position.team if position else None), view)
        except SetupError:
            continue  # the position cannot be on this key
        if game and game.view(view.seat, reveal=bool(view.revealed and game.outcome)) == view:
            return game
    raise SetupError(
        "cannot_sample",
        "no game was found that gives this view; sampling needs every move to be a built-in "
        "action that shows this seat its usual event, and a view that was not altered",
    )


def _usual_cards(view: View, plan: Key) -> list[set[Card]]:
    """For each cell, the cards that what the seat has seen leaves possible."""
    allowed = [set(cards_of(plan))] * len(view.words)

    def keep(cell: int, side: int, identity: str) -> None:
        allowed[cell] = {card for card in allowed[cell] if card[side] == identity}

    def side_of(seat: Seat) -> int:
        return int(view.variant.side(plan, seat) not in (None, plan.identities))

    for cell, identity in enumerate(view.key or ()):
        keep(cell, side_of(view.seat) if view.seat else 0, identity)
    for event in set_up_events(view.events):
        if isinstance(event, CardCovered):  # by nobody's guess, so on either side
            allowed[event.card] = {card for card in allowed[event.card] if event.identity in card}
    uncovered = set(range(len(view.words)))
    for event in view.events:
        match event:
            case CardCovered(cell, identity) if cell in uncovered:
                uncovered.remove(cell)
                if plan.back is None:
                    keep(cell, 0, identity)
            case CardGuessed(seat, cell, identity) if plan.back and cell in uncovered:
                keep(cell, 1 - side_of(seat), identity)  # the side that the guesser cannot see
    return allowed
