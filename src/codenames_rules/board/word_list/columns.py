"""Picking the cards out of the rows."""

import re
from collections import defaultdict
from collections.abc import Collection, Sequence

from ...errors import DecodeError
from .names import Names
from .rows import Row, unclear_separator

ALL = "all"
URL = re.compile(r"https?://|data:", re.IGNORECASE)
is_number = re.compile(r"[-+#(]?\d[\d.,:/ -]*+[%)]?").fullmatch


def is_wide(row: Row) -> bool:
    return len(row) - row.count("") > 1


def is_table(rows: list[Row], columns: Collection[int]) -> bool:
    """Whether rows have two columns, or repeat a category. Other rows are a list that wraps."""
    even = len(rows) > 3 and len(set(map(len, rows))) == 1
    values = ({row[i] for row in rows if i < len(row)} - {""} for i in columns)
    return len(columns) == 2 or (even and any(0 < 2 * len(v) <= len(rows) for v in values))


def choose(columns: Sequence[str], column: int | str | None, names: Names) -> list[int]:
    """The positions that ``column`` picks. Any step of a path such as ``packs.animals`` counts."""
    found = list(range(len(columns)))
    if isinstance(column, int):
        found = found[column : column + 1]
    elif column is not None:
        same = [i for i in found if columns[i].casefold() == column.casefold()]
        if same or column != ALL:
            found = same or [i for i in found if f".{column}." in f".{columns[i]}."]
        column = None if len(same) > 1 else column
    if column is None and len(found) > 1:
        raise DecodeError(
            "several_columns",
            "the list has several columns of words ({columns!r}); delete all but one, or pass"
            " column= with its name, its position from 0, or 'all'",
            columns=columns,
        )
    if any(map(names.is_topic, columns)) if column is None else not found:
        raise DecodeError(
            "no_such_column",
            "the list has {columns!r}, but no {column!r}; rename a column, or pass another column=",
            column="word" if column is None else column,
            columns=columns,
        )
    return found


def pick_cards(
    header: Row, rows: list[Row], column: int | str | None, guessed: bool, names: Names
) -> list[str]:
    """One column of a CSV file, or each cell of a plain list. The separator may be ``guessed``."""
    wide = list(filter(is_wide, rows))
    if not (header or wide) and column is None:
        return [cell for row in rows for cell in row if cell]
    labels = header or max(rows[:100], key=len, default=[])
    columns = _word_columns(rows, has_header=bool(header))
    if column is not None and (column != ALL or ALL in header):
        columns = set(choose(labels, column, names)[:1])
    elif column is None:
        columns = {i for i, name in enumerate(header) if names.is_header(name)} or columns
        for row in wide if guessed and len(columns) > 1 else ():  # it may be a card with a comma
            if 4 * len(wide) < len(rows) or len({bool(URL.match(c)) for c in row if c}) > 1:
                raise unclear_separator(", ".join(row))
        if header or (len(wide) > 1 and is_table(wide, columns)):
            choose([label for i, label in enumerate(labels) if i in columns], None, names)
    width = max((i + 1 for i, name in enumerate(header) if name or i in columns), default=0)
    for row in rows if header and column != ALL else ():
        if any(row[width:]) or any(row[len(header) :]):  # cut off a card, or the cells have shifted
            raise unclear_separator(", ".join(row))
    return [cell for row in rows for i, cell in enumerate(row) if cell and i in columns]


def _word_columns(rows: list[Row], *, has_header: bool) -> set[int]:
    """The columns that hold anything but row numbers, counts, dates or one bullet."""
    columns = defaultdict(list)
    for i, cell in (pair for row in rows for pair in enumerate(row) if pair[1]):
        columns[i].append(cell)
    # A few numbers in a list of words are cards, such as 007.
    counts_rows = [row[0] for row in rows[:2]] in (["0", "1"], ["1", "2"])
    fewest = 1 if has_header else 2 if counts_rows else max(3, len(rows) // 2)
    numbers = {i for i, c in columns.items() if len(c) >= fewest and all(map(is_number, c))}
    first = columns.get(0, [])
    is_bullet = len(first) == len(rows) > 1 and len(set(first)) == 1 and not first[0][-1].isalnum()
    return columns.keys() - numbers - ({0} if is_bullet else set()) or set(columns)
