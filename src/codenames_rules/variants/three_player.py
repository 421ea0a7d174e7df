"""Rival spymasters who share one operative."""

from attrs import frozen

from ..engine.seat import Seat
from .classic import Classic


@frozen(kw_only=True)
class ThreePlayer(Classic):
    """The classic game, in which ``Seat("shared", "operative")`` guesses for every team.

    The options are those of :class:`Classic`.
    """

    id = "three-player/1"

    def seat_of(self, team: str, role: str) -> Seat:
        return Seat("shared" if role == "operative" else team, role)
