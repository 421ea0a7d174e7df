"""What a room remembers of one person."""

from collections.abc import Sequence
from itertools import count

from attrs import field, frozen

from ..base.growth import Growable
from ..base.limits import MAX_PERSON_CHARS
from ..base.spelling import fold, is_writable, tidy
from ..engine.seat import Seat
from ..errors import SetupError, expect


@frozen
class Person(Growable):
    """Someone who is in a room, or has left it."""

    id: str
    name: str
    present: bool = True
    seat: Seat | None = None
    saw_from: Seat | None = None
    """Since the deal, the last seat in which they may have seen a side of the key."""
    moves: tuple[int, ...] = field(default=(), repr=False)
    """The places in ``game.moves`` of the moves that they made."""
    candidates: tuple[int, ...] = ()
    won: bool = False
    """Whether they were on a winning team when this game ended."""
    earlier_wins: int = 0
    times_spymaster: int = 0
    """In earlier games."""


def is_name(text: str) -> bool:
    return len(text) <= MAX_PERSON_CHARS and is_writable(text) and bool(fold(text, "en"))


def check_name(text: str, argument: str) -> str:
    """Return an id or a name as a plain string, if it is fit to keep."""
    expect(text, str, argument, "a string")
    if not (is_name(text) and is_name(tidy(text))):  # composing can lengthen it
        raise SetupError(
            "bad_person",
            "a person's id and name must each be plain text of 1 to {limit} characters",
            limit=MAX_PERSON_CHARS,
        )
    return str.__str__(text)


def to_name(text: str) -> str:
    """The name as it is shown: one line, without invisible clutter."""
    return tidy(check_name(text, "name"))


def neutral_name(others: Sequence[Person]) -> str:
    """A name for a newcomer that tells nothing of their id, which may be a secret."""
    taken = {person.name for person in others}
    return next(name for n in count(len(others) + 1) if (name := f"Player {n}") not in taken)
