"""Who acts and who looks."""

from typing import Final

from attrs import frozen


@frozen(cache_hash=True)
class Seat:
    """A place at the table, which any number of people may share."""

    team: str
    role: str
    """``"spymaster"``, ``"operative"``, Duet's ``"player"``, or a variant's own role."""

    def __str__(self) -> str:
        return self.role if self.team == self.role else f"{self.team} {self.role}"


HOST: Final = Seat("host", "host")
