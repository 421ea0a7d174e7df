"""The contract for a clue rule."""

from abc import ABC, abstractmethod
from collections.abc import Iterable

from attrs import frozen

from ..base.extension import Extension
from .number import Unlimited
from .verdict import Finding


@frozen
class ClueContext:
    """A clue and the public facts around it. A rule never sees the key.

    Its arguments are the attributes below.
    """

    word: str
    """The clue as it was typed, without padding."""
    number: int | Unlimited | None
    """The clue's number, or ``None`` if the word is being checked alone."""
    cards: tuple[str, ...]
    """The text of each uncovered card. Empty when the cards are pictures."""
    language: str
    """The board's language tag."""
    earlier_clues: tuple[str, ...] = ()
    """The words of the clues given so far in this game, by any team."""
    agents_left: int | None = None
    """How many agents the giver has left, or ``None`` if whoever asks cannot know."""


class ClueRule(Extension, ABC):
    """A rule of your own for clues: a frozen attrs class with an ``id`` and a ``check``.

    Put one in ``HouseRules(extra=...)``, and pass its class to :func:`loads` in ``extensions``.
    """

    __slots__ = ()

    @abstractmethod
    def check(self, clue: ClueContext) -> Iterable[Finding]:
        """Judge a well-formed clue.

        :param clue: The clue and the public facts around it.
        :returns: A finding for each thing that is wrong with the clue, and none if it is fine.
        """
