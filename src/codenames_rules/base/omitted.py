"""The default of an argument for which None, which a failed lookup gives, must not pass."""

from enum import Enum


class Omitted(Enum):
    OMITTED = "omitted"

    def __repr__(self) -> str:
        return "..."


OMITTED = Omitted.OMITTED
