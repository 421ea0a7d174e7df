"""Who acts and who looks."""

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
