"""The number of a clue."""

from enum import StrEnum
from typing import Final, Literal


class Unlimited(StrEnum):
    """The type of :data:`UNLIMITED`, for annotations such as ``int | Unlimited``."""

    UNLIMITED = "unlimited"

    def __repr__(self) -> str:
        return "UNLIMITED"


UNLIMITED: Final = Unlimited.UNLIMITED


def to_number(number: int | Unlimited | Literal["unlimited"]) -> int | Unlimited:
    """Take the wire string for UNLIMITED. Anything else is judged later, with the word."""
    return UNLIMITED if isinstance(number, str) and number == "unlimited" else number
