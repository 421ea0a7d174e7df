"""The seeded shuffle. The manual specifies it, and what a seed gives may never change."""

from hashlib import shake_256
from operator import itemgetter
from struct import unpack
from typing import TypeAlias

from ..errors import SetupError, expect
from ..limits import MAX_SEED_CHARS
from ..text import is_writable

Seed: TypeAlias = int | str | None

_MAX_SEED_NUMBER = 10 ** (MAX_SEED_CHARS - 1)


def to_seed(seed: Seed) -> str:
    """The seed as text. Without one, 128 secret bits."""
    if seed is None:
        import secrets  # slow to import, and unused by programs that bring their own seeds

        return secrets.token_hex(16)
    expect(seed, (int, str), "seed", "a whole number or a string")
    if isinstance(seed, int) and abs(seed) < _MAX_SEED_NUMBER:
        return f"{seed:d}"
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
    # Only swapped places are stored, so the cost does not grow with the size of a deck.
    swapped: dict[int, int] = {}
    order = []
    for place, number in enumerate(numbers(seed, label, count)):
        other = place + number % (size - place)
        # Quicker than dict.get, in the loop that dealing spends most time in.
        order.append(swapped[other] if other in swapped else other)  # noqa: SIM401
        swapped[other] = swapped[place] if place in swapped else place  # noqa: SIM401
    return order


def pick(items: tuple[str, ...], order: list[int]) -> tuple[str, ...]:
    """The items at these places."""
    return itemgetter(*order)(items) if len(order) > 1 else (items[order[0]],)
