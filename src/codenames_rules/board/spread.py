"""Limits on how closely one team's agents may lie together."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import compress

from attrs import field, frozen

from ..base.limits import MAX_CELLS
from ..errors import expect_between, to_optional_count
from .grid import Grid
from .key import ASSASSIN, BYSTANDER, Key, sides_of


@frozen
class Spread:
    """The largest orthogonally joined group, and the longest straight line, of a team's agents."""

    max_cluster: int | None = field(default=None, converter=to_optional_count)
    max_run: int | None = field(default=None, converter=to_optional_count)

    def __attrs_post_init__(self) -> None:
        for name, limit in (("max_cluster", self.max_cluster), ("max_run", self.max_run)):
            if limit is not None:
                expect_between(limit, 1, MAX_CELLS, name)

    def is_impossible(self, plan: Key) -> bool:
        """A quick proof, by counting, that no key meets the limits. It may miss some cases."""
        run = min(self.max_cluster or MAX_CELLS, self.max_run or MAX_CELLS)
        return any(len(cells) > _room(plan.grid, run) for cells in _teams(plan))

    def allows(self, plan: Key, order: list[int]) -> bool:
        """Whether the plan meets the limits once its cell ``order[i]`` has moved to cell ``i``."""
        bits, width = _bits(plan.grid), plan.grid.columns + 1
        for cells in _teams(plan):
            agents = sum(compress(bits, map(cells.__contains__, order)))
            if self.max_run and _has_run(agents, width, self.max_run + 1):
                return False
            if self.max_cluster and any(n > self.max_cluster for n in _clusters(agents, width)):
                return False
        return True


def _room(grid: Grid, run: int) -> int:
    """At most this many agents fit, since every ``run + 1`` cells in a line need a gap."""
    by_rows = grid.rows * (grid.columns - grid.columns // (run + 1))
    by_columns = grid.columns * (grid.rows - grid.rows // (run + 1))
    return (grid.cells + 1) // 2 if run == 1 else min(by_rows, by_columns)


@lru_cache(maxsize=64)
def _teams(plan: Key) -> tuple[frozenset[int], ...]:
    """The cells of each team, on each side of the plan."""
    return tuple(
        frozenset(cell for cell, identity in enumerate(side) if identity == team)
        for side in sides_of(plan)
        for team in dict.fromkeys(side)
        if team not in (BYSTANDER, ASSASSIN)
    )


@lru_cache(maxsize=64)
def _bits(grid: Grid) -> tuple[int, ...]:
    """One bit for each cell. A spare bit after each row keeps rows from touching end to end."""
    return tuple(1 << (cell + cell // grid.columns) for cell in range(grid.cells))


def _has_run(agents: int, width: int, length: int) -> bool:
    across = down = agents
    for _ in range(length - 1):
        across &= across >> 1
        down &= down >> width
    return bool(across | down)


def _clusters(agents: int, width: int) -> Iterator[int]:
    """The size of each orthogonally joined group."""
    while agents:
        group, grown = 0, agents & -agents
        while grown != group:
            group = grown
            grown = agents & (group | group << 1 | group >> 1 | group << width | group >> width)
        agents ^= group
        yield group.bit_count()
