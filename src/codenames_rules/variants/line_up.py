"""Checking the teams and counts of a classic game."""

from collections.abc import Sequence

from ..base.limits import MAX_CELLS, MAX_TEAMS
from ..base.spelling import to_texts
from ..board.grid import Grid
from ..board.key import AGENT, ASSASSIN, BYSTANDER, check_names
from ..errors import SetupError, expect, expect_between, to_int

_RESERVED = (AGENT, BYSTANDER, ASSASSIN, "host", "shared")


def to_teams(teams: Sequence[str]) -> tuple[str, ...]:
    return to_texts(teams, "teams")


def to_counts(counts: Sequence[int]) -> tuple[int, ...]:
    expect(counts, (tuple, list), "agents", "a tuple of whole numbers")
    return tuple(map(to_int, counts))


def check_line_up(
    teams: tuple[str, ...], agents: tuple[int, ...], bystanders: int, assassins: int, grid: Grid
) -> None:
    expect_between(len(teams), 1, MAX_TEAMS, "the number of teams")
    check_names(frozenset(teams))
    if len(set(teams).difference(_RESERVED)) < len(teams):
        raise SetupError(
            "bad_teams",
            "teams need different names, and none of {reserved!r}",
            reserved=_RESERVED,
        )
    if len(agents) != len(teams):
        raise SetupError(
            "agents_per_team",
            "agents must have one count for each of the {teams} teams, not {counts}",
            teams=len(teams),
            counts=len(agents),
        )
    for count in agents:
        expect_between(count, 1, MAX_CELLS, "each count of agents")
    expect_between(bystanders, 0, MAX_CELLS, "bystanders")
    expect_between(assassins, 0, MAX_CELLS, "assassins")
    expect(grid, Grid, "grid", "a Grid")
    if (total := sum(agents) + bystanders + assassins) != grid.cells:
        raise SetupError(
            "counts_do_not_fill_grid",
            "agents, bystanders and assassins add up to {total}, and the grid has {cells} cells",
            total=total,
            cells=grid.cells,
        )
