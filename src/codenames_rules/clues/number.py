"""The number of a clue."""

from enum import StrEnum
from numbers import Integral, Real
from typing import Final, Literal, cast


class Unlimited(StrEnum):
    """The type of :data:`UNLIMITED`, for annotations such as ``int | Unlimited``.

    It compares above every number.
    """

    UNLIMITED = "unlimited"

    def __repr__(self) -> str:
        return "UNLIMITED"

    def __gt__(self, other: float | str) -> bool:
        return super().__gt__(other) if isinstance(other, str) else _if_number(other, True)

    def __ge__(self, other: float | str) -> bool:
        return super().__ge__(other) if isinstance(other, str) else _if_number(other, True)

    def __lt__(self, other: float | str) -> bool:
        return super().__lt__(other) if isinstance(other, str) else _if_number(other, False)

    def __le__(self, other: float | str) -> bool:
        return super().__le__(other) if isinstance(other, str) else _if_number(other, False)


def _if_number(other: object, answer: bool) -> bool:
    return answer if isinstance(other, Real) else cast("bool", NotImplemented)


UNLIMITED: Final = Unlimited.UNLIMITED


def to_number(number: int | Unlimited | Literal["unlimited"]) -> int | Unlimited:
    """Take the wire string for UNLIMITED, and NumPy's ints. The rest is judged with the word."""
    if type(number) is int:
        return number
    if isinstance(number, str):
        return UNLIMITED if number == "unlimited" else number
    return int(number) if isinstance(number, Integral) and type(number) is not bool else number
