"""The layout of the cards."""

import re
import unicodedata
from math import isqrt

from attrs import field, frozen

from ..base.limits import MAX_GRID_SIDE, MAX_NAME_CHARS
from ..errors import DecodeError, SetupError, expect, expect_between, to_count

_LABEL = r"([A-Z])([1-9][0-9]?)"


@frozen
class Grid:
    """Columns by rows, each from 1 to 20. Cells are numbered from 0, in reading order.

    >>> grid = cr.Grid(5, 5)
    >>> grid.label(7), grid.cell("c2")
    ('C2', 7)
    """

    columns: int = field(converter=to_count)
    rows: int = field(converter=to_count)

    def __attrs_post_init__(self) -> None:
        expect_between(self.columns, 1, MAX_GRID_SIDE, "columns")
        expect_between(self.rows, 1, MAX_GRID_SIDE, "rows")

    @property
    def cells(self) -> int:
        """How many cards the grid holds."""
        return self.columns * self.rows

    def label(self, cell: int) -> str:
        """Name a cell as people do.

        :param cell: The cell's number.
        :returns: The letter of its column and the number of its row, such as ``"C2"``.
        :raises SetupError: ``out_of_range`` if the grid has no such cell.
        """
        row, column = divmod(expect_between(cell, 0, self.cells - 1, "cell"), self.columns)
        return f"{chr(ord('A') + column)}{row + 1}"

    def cell(self, label: str) -> int:
        """Find the cell that a label names.

        :param label: A label such as ``"C2"``, in either letter case.
        :returns: The cell's number.
        :raises DecodeError: ``unknown_label`` if the text is not a label on this grid.
        """
        expect(label, str, "label", "a string")
        text = unicodedata.normalize("NFKC", label.strip()[:MAX_NAME_CHARS])
        if match := re.fullmatch(_LABEL, text.upper()):
            column, row = ord(match[1]) - ord("A"), int(match[2]) - 1
            if column < self.columns and row < self.rows:
                return row * self.columns + column
        raise DecodeError(
            "unknown_label",
            "{label!r} is not on the grid, whose labels run from A1 to {last}",
            label=label,
            last=self.label(self.cells - 1),
        )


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
