"""Finding the title or the total that was read as a card."""

import re
from collections.abc import Callable, Iterator

from ...errors import DecodeError
from .names import Names

_FEWEST_TO_COMPARE = 3
_TRAITS: tuple[Callable[[str], object], ...] = (
    str.islower,
    str.isupper,
    lambda card: card.lower() != card != card.upper(),
    re.compile(r"\d").search,
    re.compile(r"[_:=*/|#()\[\]<>@]|\.\w\w").search,
    re.compile(r"[A-Za-z]").search,  # in a list in another script
    re.compile(r" \S+ ").search,  # three words
)


def odd_ends(cards: list[str], names: Names) -> Iterator[str]:
    """The first and the last card, if it differs in one way from all those between."""
    between = cards[1:-1]
    if len(between) < _FEWEST_TO_COMPARE:
        return
    if _is_unlike(cards[0], between):
        yield cards[0]
    if _is_unlike(cards[-1], between) or names.is_total(cards[-1]):
        yield cards[-1]


def _is_unlike(card: str, others: list[str]) -> bool:
    return any(bool(trait(card)) not in map(bool, map(trait, others)) for trait in _TRAITS)


def odd_entry(entry: str, *, may_be_header: bool) -> DecodeError:
    if may_be_header:
        return DecodeError(
            "odd_entry",
            "{entry!r} is unlike the other cards; if it is not one, delete it, or pass header=True",
            entry=entry,
        )
    return DecodeError(
        "odd_entry",
        "{entry!r} is unlike the other cards; if it is not one, delete it, or use"
        " deck.without([{entry!r}])",
        entry=entry,
    )
