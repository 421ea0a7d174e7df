"""The key card."""

from collections import Counter
from collections.abc import Iterable
from functools import lru_cache
from itertools import accumulate
from unicodedata import category

from attrs import frozen

from ..base.limits import MAX_NAME_CHARS
from ..base.quick import quick
from ..base.spelling import is_old_unicode, to_texts
from ..errors import SetupError, expect, to_int
from .grid import Grid, squarest_grid
from .shuffle import pick

AGENT = "agent"
BYSTANDER = "bystander"
ASSASSIN = "assassin"


@frozen(init=False, repr=False)
class Key:
    """The secret identity of each cell, in reading order. Its ``repr`` shows none of them.

    :param identities: For each cell a team's name, ``"agent"`` (in Duet), ``"bystander"``,
        ``"assassin"`` or any lower-case name of a variant's own.
    :param first: The team that starts, if the key names one.
    :param back: The other side of a two-sided key. ``back[i]`` and ``identities[i]`` are one card.
    :param grid: The layout. By default, the squarest one that fits.
    :raises SetupError: ``bad_name``, ``key_size`` or ``no_grid``.
    """

    identities: tuple[str, ...]
    first: str | None
    back: tuple[str, ...] | None
    grid: Grid

    def __init__(
        self,
        identities: Iterable[str],
        first: str | None = None,
        *,
        back: Iterable[str] | None = None,
        grid: Grid | None = None,
    ) -> None:
        front = to_texts(identities, "identities")
        if grid is None:
            grid = squarest_grid(len(front))
        expect(grid, Grid, "grid", "a Grid")
        _check_side(front, grid)
        if back is not None:
            back = to_texts(back, "back")
            _check_side(back, grid)
        if first is not None:
            expect(first, str, "first", "a team's name")
            check_names(frozenset({first}))
        self.__attrs_init__(front, first, back, grid)

    def __repr__(self) -> str:
        return f"<Key {self.grid.columns}x{self.grid.rows}, first={self.first!r}>"

    def rotated(self, times: int = 1) -> "Key":
        """Turn the key clockwise.

        :param times: How many quarter turns, or half turns on a grid that is not square.
        :returns: The turned key.
        """
        times = to_int(times)
        expect(times, int, "times", "a whole number")
        turns = rotations(self)
        return turns[times % len(turns)]


_new_key = quick(Key)


def rearranged(key: Key, order: list[int]) -> Key:
    """The key whose cell ``i`` holds what ``key`` has in cell ``order[i]``."""
    front, back = pick(key.identities, order), key.back and pick(key.back, order)
    # The same identities as a checked key's need no second check.
    return _new_key(front, key.first, back=back, grid=key.grid)


def rotations(key: Key) -> list[Key]:
    """The key in each way that it fits its grid, turning clockwise."""
    side, cells = key.grid.columns, range(key.grid.cells)
    if side != key.grid.rows:
        return [key, rearranged(key, list(reversed(cells)))]
    quarter = [cell for column in range(side) for cell in reversed(cells[column::side])]
    return list(accumulate([quarter] * 3, rearranged, initial=key))


def cards_of(key: Key) -> list[tuple[str, ...]]:
    """For each cell, its identity on each side."""
    return list(zip(*sides_of(key), strict=True))


def sides_of(key: Key) -> tuple[tuple[str, ...], ...]:
    return (key.identities,) if key.back is None else (key.identities, key.back)


def fits(key: Key, plan: Key) -> bool:
    """Whether the key is the plan with its cells in some other order."""
    if key.first != plan.first or key.grid != plan.grid:
        return False
    if key.back is None and plan.back is None:
        return sorted(key.identities) == sorted(plan.identities)
    return sorted(cards_of(key)) == sorted(cards_of(plan))


def make_up(key: Key) -> list[str]:
    """The key's make-up in words, which gives away no cell."""
    counts = Counter(cards_of(key)).most_common()
    return [
        f"{key.grid.columns}x{key.grid.rows}",
        f"first={key.first!r}",
        *(f"{count} {'/'.join(card)}" for card, count in counts),
    ]


def _check_side(side: tuple[str, ...], grid: Grid) -> None:
    if len(side) != grid.cells:
        raise SetupError(
            "key_size",
            "the key has {identities} identities on a side, and its grid has {cells} cells",
            identities=len(side),
            cells=grid.cells,
        )
    check_names(frozenset(side))


@lru_cache(maxsize=256)
def check_names(names: frozenset[str]) -> None:
    """Refuse a name unfit for a team or identity, without showing what may be a hidden card."""
    for name in names:
        if not (
            0 < len(name) <= MAX_NAME_CHARS
            and name == name.strip()
            and all(map(_suits_a_name, name))
        ):
            raise SetupError(
                "bad_name",
                "teams and identities need lower-case names of 1 to {limit} characters, like 'red'",
                limit=MAX_NAME_CHARS,
            )


def _suits_a_name(char: str) -> bool:
    """Whether it is printable and lower case. One that only a later Python knows may be both."""
    if is_old_unicode(char):
        return char.isprintable() and char == char.lower()
    return char.isprintable() or (category(char) == "Cn" and char not in "\ufffe\uffff")
