"""The number of a clue."""

from enum import StrEnum
from numbers import Integral
from typing import Final, Literal


class Unlimited(StrEnum):
    """The type of :data:`UNLIMITED`, for annotations such as ``int | Unlimited``."""

    UNLIMITED = "unlimited"

    def __repr__(self) -> str:
        return "UNLIMITED"


UNLIMITED: Final = Unlimited.UNLIMITED


def to_number(number: int | Unlimited | Literal["unlimited"]) -> int | Unlimited:
    """Take the wire string for UNLIMITED, and NumPy's ints. The rest is judged with the word."""
    if type(number) is int:
        return number
    if isinstance(number, str):
        return UNLIMITED if number == "unlimited" else number
    return int(number) if isinstance(number, Integral) and type(number) is not bool else number
