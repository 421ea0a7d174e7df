"""The rows of a table that sum it up, and those that may."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from math import nan

from .looks import SAMPLE, is_number, style
from .rows import Row
from .terms import ListTerms

MAX_FOOTER_ROWS = 3
MIN_SURE_SUM = 100  # a smaller count may be the sum of the others by chance
_AMOUNT = re.compile(  # with thousands or with decimals, and perhaps bold
    r"[*$€£ ]*+(?:([1-9]\d{0,2}(?:[,. ']\d{3})++)|([-+]?(?:\d*+[.,])?\d++(?:[eE][-+]?\d++)?))"
    r"[*$€£% ]*+"
)
_is_decimal = re.compile(r"\d+[.,]\d\d?").fullmatch


def without_totals(rows: list[Row], terms: ListTerms) -> list[Row]:
    """The other rows. Those that may be an average, a footer or a second header are marked."""
    is_on_top = rows and any(cell in terms.totals for cell in rows[0].filled[:2])
    totals = set(_totals(rows[1:] + rows[:1] if is_on_top else rows, terms))
    is_footer = False
    for row in rows[1:][-1 - MAX_FOOTER_ROWS :]:
        row.is_doubtful |= is_footer
        is_footer |= row in totals
    rows = [row for row in rows if row not in totals]
    for row in (rows[0], rows[-1]) if len(rows) > 2 * MAX_FOOTER_ROWS else ():
        row.is_doubtful |= len(row.filled) > 1 and _is_unlike(row, rows[1:-1])
    return rows


def _is_unlike(row: Row, others: list[Row]) -> bool:
    """Whether it has phrases where few do, or text or a fraction where all others have counts."""
    cells, some = list(enumerate(row.cells[:SAMPLE])), others[:SAMPLE]
    spaced = Counter(i for x in some for i, cell in enumerate(x.cells[:SAMPLE]) if " " in cell)
    if sum(" " in cell and 5 * spaced[i] < len(some) for i, cell in cells) > 1:
        return True
    odd = (i for i, cell in cells if _is_decimal(cell) or (cell and not is_number(cell)))
    return any(all(i < len(x.cells) and x.cells[i].isdigit() for x in others) for i in odd)


def _totals(rows: list[Row], terms: ListTerms) -> Iterator[Row]:
    """The rows that sum up a column since the last such row, or else its subtotals."""
    sums, subtotals, latest = (defaultdict[int, float](float) for _ in range(3))
    start = 0
    for at, row in enumerate(rows):
        is_large, total = False, 0.0
        for i, cell in enumerate(row.cells):
            if not cell.isalpha() and (amount := _amount(cell)) is not None:
                # Neither 5, 0, 5 nor the running numbers 1, 2, 3 end in a total.
                if 2 * amount > sums[i] and amount - latest[i] not in (0, 1):
                    is_large = True
                    total = amount if abs(amount - (sums[i] or subtotals[i])) < 0.01 else total
                sums[i], latest[i] = sums[i] + amount, amount or latest[i]
            elif cell:
                sums[i] = nan  # a column with text has no sum
        if is_large:
            labels = [cell for cell in row.filled[:2] if cell in terms.totals]
            is_last = len(rows) == at + 1 > start + 5
            stands_out = style("".join(row.filled)) != style("".join(rows[at - 1].filled))
            is_sure = is_last and (stands_out or _dwarfs(total, rows[start:at]))
            if total and (at - start not in (1, 2) if labels else is_sure):
                yield row
                for i in range(len(row.cells)):
                    subtotals[i] += latest[i]
                sums, start = defaultdict(float), at + 1
            elif total:
                row.is_doubtful |= is_last or any(map(terms.totals.found_in, row.filled))
            else:  # a total may be out of date
                row.is_doubtful |= not all(map(str.islower, labels))


def _dwarfs(total: float, rows: list[Row]) -> bool:
    """Counts that grow fast, as 1, 1, 2, 4 do, may end in the sum of the others."""
    amounts = (_amount(cell) or 0 for row in rows for cell in row.filled)
    return total >= MIN_SURE_SUM and all(3 * amount < total for amount in amounts)


def _amount(cell: str) -> float | None:
    if cell.isdecimal():
        return float(cell)
    if not (found := _AMOUNT.fullmatch(cell)):
        return None
    return float(re.sub(r"\D", "", found[1]) if found[1] else found[2].replace(",", "."))
