"""Who acts and who looks."""

from collections.abc import Sequence
from typing import Final

from attrs import frozen


@frozen(cache_hash=True)
class Seat:
    """A place in the game, which any number of people may share.

    :param team: A team's name, or Duet's ``"a"`` or ``"b"``.
    :param role: ``"spymaster"``, ``"operative"``, Duet's ``"player"``, or a variant's own role.
    """

    team: str
    role: str

    def __str__(self) -> str:
        return self.role if self.team == self.role else f"{self.team} {self.role}"


HOST: Final = Seat("host", "host")


def seat_params(seats: Sequence[Seat]) -> dict[str, list[str]]:
    """The params of an error that lists seats: in English, and in parts that can be translated."""
    return {
        "seats": [str(seat) for seat in seats],
        "seat_teams": [seat.team for seat in seats],
        "seat_roles": [seat.role for seat in seats],
    }
