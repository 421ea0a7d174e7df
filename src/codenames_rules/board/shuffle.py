"""The seeded shuffle. The manual specifies it, and what a seed gives may never change."""

from hashlib import shake_256
from operator import itemgetter
from struct import unpack
from typing import TypeAlias

from ..base.limits import MAX_SEED_CHARS
from ..base.spelling import is_writable
from ..errors import SetupError, expect, to_int

Seed: TypeAlias = int | str | None

_MAX_SEED_NUMBER = 10 ** (MAX_SEED_CHARS - 1)


def to_seed(seed: Seed) -> str:
    """The seed as text. Without one, 128 secret bits."""
    if seed is None:
        import secrets  # slow to import, and unused by programs that bring their own seeds

        return secrets.token_hex(16)
    seed = to_int(seed)
    expect(seed, (int, str), "seed", "a whole number or a string")
    if isinstance(seed, int) and abs(seed) < _MAX_SEED_NUMBER:
        return int.__repr__(seed)  # digits, even for a subclass that prints otherwise
    if isinstance(seed, str) and len(seed) <= MAX_SEED_CHARS and is_writable(seed):
        return str.__str__(seed)  # an enum member would be formatted as its name
    raise SetupError(
        "bad_seed", "a seed must be plain text of at most {limit} characters", limit=MAX_SEED_CHARS
    )


def numbers(seed: str, label: str, count: int) -> tuple[int, ...]:
    """The first ``count`` 64-bit numbers of the stream that a seed and a label give."""
    stream = shake_256(f"codenames-rules/1\n{label}\n{seed}".encode())
    return unpack(f">{count}Q", stream.digest(8 * count))


def shuffle(seed: str, label: str, size: int) -> list[int]:
    """``range(size)`` after a forward Fisher-Yates shuffle."""
    order = list(range(size))
    for place, number in enumerate(numbers(seed, label, size)):
        other = place + number % (size - place)
        order[place], order[other] = order[other], order[place]
    return order


def draw(seed: str, label: str, size: int, count: int) -> list[int]:
    """The first ``count`` items of that same shuffle."""
    order = list(range(count))
    # Of the later places only the swapped are stored, so the cost does not grow with a deck.
    later: dict[int, int] = {}
    for place, number in enumerate(numbers(seed, label, count)):
        other = place + number % (size - place)
        if other < count:
            order[place], order[other] = order[other], order[place]
        elif other in later:
            order[place], later[other] = later[other], order[place]
        else:
            order[place], later[other] = other, order[place]
    return order


def pick(items: tuple[str, ...], order: list[int]) -> tuple[str, ...]:
    """The items at these places."""
    return itemgetter(*order)(items) if len(order) > 1 else tuple(items[place] for place in order)
