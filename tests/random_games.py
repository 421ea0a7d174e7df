"""Seeded games that wander through disputes and penalties, and mostly guess right."""

import random

import codenames_rules as cr
from tests.helpers import FAMILY, THREE_TEAMS

VARIANTS = {
    "classic": cr.Classic(),
    "two_player": cr.TwoPlayer(),
    "three_player": cr.ThreePlayer(),
    "pictures": cr.Pictures(),
    "duet": cr.Duet(),
    "duet_mission": cr.Duet(tokens=6, mistakes=2),
    "three_teams": THREE_TEAMS,
    "family": FAMILY,
}
PENALIZE = cr.HouseRules(enforcement="penalize")


def positions(variant, seed):
    """Each position of one game, from the first to the last."""
    rng = random.Random(seed)
    game = cr.new_game(variant, seed=seed, house_rules=PENALIZE)
    yield game
    while not game.outcome:
        moves = [
            (seat, action)
            for seat in (*variant.seats(), cr.HOST)
            for action in _actions(game.view(seat), rng)
        ]
        seat, action = rng.choices(moves, [_weight(game, *move) for move in moves])[0]
        game = game.play(action, by=seat)
        yield game


def _actions(view, rng):
    yield from view.legal_actions()
    if "clue" in view.prompt:
        number = rng.choice([0, 2, 3, cr.UNLIMITED])
        yield from (cr.Clue("quixotic", number), cr.Clue("café", number))
        yield rng.choice([cr.Clue("lunar squid", 1), cr.Propose("jejune", number)])


def _weight(game, seat, action):
    if isinstance(action, cr.Guess):
        side = game.board.key.back if seat.team == "a" else game.board.key.identities
        return 1 if side[action.card] in ("agent", game.table.team) else 0.03
    return {cr.Resign: 0.01, cr.Timeout: 0.1, cr.Stop: 0.5}.get(type(action), 1)
