"""The layout of the cards."""

from math import isqrt

from attrs import frozen

from ..errors import SetupError, expect_between
from ..limits import MAX_GRID_SIDE


@frozen
class Grid:
    """Columns by rows, each from 1 to 20. Cells are numbered from 0, in reading order."""

    columns: int
    rows: int

    def __attrs_post_init__(self) -> None:
        expect_between(self.columns, 1, MAX_GRID_SIDE, "columns")
        expect_between(self.rows, 1, MAX_GRID_SIDE, "rows")

    @property
    def cells(self) -> int:
        """How many cards the grid holds."""
        return self.columns * self.rows


def squarest_grid(cells: int) -> Grid:
    """The grid of so many cells that is nearest to a square, and no taller than wide."""
    for rows in range(isqrt(cells), 0, -1):
        if cells % rows == 0 and cells // rows <= MAX_GRID_SIDE:
            return Grid(cells // rows, rows)
    raise SetupError(
        "no_grid",
        "no grid of up to {limit} by {limit} has {cells} cells",
        cells=cells,
        limit=MAX_GRID_SIDE,
    )
