"""What the checks of a position share."""

from collections.abc import Callable, Iterable
from random import Random
from typing import TypeAlias

from attrs import frozen

from ..board.board import Board
from ..board.key import Key
from ..clues.house_rules import HouseRules
from ..engine.actions import Move
from ..engine.game import Game
from ..engine.seat import Seat
from ..generators import new_game
from .options import Actions, moves_in

Knows: TypeAlias = Callable[[Game, Seat | None], Iterable[int]]


@frozen
class Probe:
    actions: Actions | None
    knows: Knows | None
    house_rules: tuple[HouseRules, ...]
    tries: int = 1
    """How often to try what depends on luck. It is raised once there is a fault to pin down."""

    def moves(self, game: Game, per_card: int = 9) -> list[Move]:
        # Seeded by the position, so that a check finds again what it found before.
        return list(moves_in(game, Random(game.revision), self.actions, per_card))


Check: TypeAlias = Callable[[Game, Probe], None]
"""Raises a VariantError if the position shows a fault."""


def restarted(game: Game, key: Key | None = None) -> Game:
    """The game before its first move, with another key if one is given."""
    board = Board(game.board.words, key) if key else game.board
    return new_game(game.variant, board=board, house_rules=game.house_rules)
