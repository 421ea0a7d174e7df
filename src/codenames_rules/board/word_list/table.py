"""Picking the entries out of the rows: one column of a table, or each cell of a plain list."""

from collections import Counter, defaultdict

from ...errors import DecodeError
from .looks import SAMPLE, is_number
from .options import ALL, Options
from .refusals import unclear_separator
from .rows import Entries, Row
from .terms import ListTerms
from .totals import without_totals


def is_numeric(cells: list[str]) -> bool:
    return 4 * len(list(filter(is_number, cells[:SAMPLE]))) >= 3 * len(cells[:SAMPLE])


def is_table(rows: list[Row]) -> bool:
    """Rows of uneven length, or that break off after a separator, are a list that wraps."""
    split = [row for row in rows[:SAMPLE] if row.cells[1:]]
    if 2 * len(split) < len(rows[:SAMPLE]) or not split[1:]:
        return False
    width, count = Counter(len(row.cells) for row in split).most_common(1)[0]
    is_even = count == len(split) and len(rows[-1].cells) == width
    if not is_even and not any(row.cells[-1] for row in split[:-1]):
        return False
    cells = [cell for row in split for cell in row.filled]
    if split[2:] and 2 * max(len(row.filled) for row in split) > len(cells) + width:
        return False  # one line of cards, between others that have a comma
    has_categories = 5 * len(set(cells)) < 4 * len(cells)
    return 4 * count >= 3 * len(split) or width == 2 < len(split) or has_categories


def columns_of(rows: list[Row]) -> dict[int, list[str]]:
    columns = defaultdict[int, list[str]](list)
    for row in rows:
        for i, cell in enumerate(row.cells):
            if cell:
                columns[i].append(cell)
    return columns


def pick_entries(
    header: Row | None, rows: list[Row], options: Options, terms: ListTerms
) -> Entries:
    column, wide = options.column, [row for row in rows if row.filled[1:]]
    if header:
        labels, columns = dict(enumerate(header.cells)), columns_of(rows)
        texts = {
            i: x for i, x in labels.items() if x in terms.headers or not is_numeric(columns[i])
        }
        if cut := next((row for row in rows if any(row.cells[len(labels) :])), None):
            raise unclear_separator(", ".join(cut.filled), cut.line)
    elif column not in (None, ALL) or (options.separator != " " and is_table(rows)):
        columns = columns_of(wide if 2 * len(wide) > len(rows) else rows)
        labels = {i: cells[0] for i, cells in sorted(columns.items())}
        texts = {i: x for i, x in labels.items() if not _is_margin(columns[i])} or labels
    else:
        # A separator that only a few lines have may be part of a card.
        is_rare = 2 * len(wide) < len(rows) and sum(len(x.filled) for x in wide) < 2 * len(rows)
        if wide and is_rare and not (options.separator or column):
            raise unclear_separator(", ".join(wide[0].filled), wide[0].line)
        cells = [cell for row in rows for cell in row.filled]
        return Entries(cells, [row for row in rows for _ in row.filled] if wide else rows)
    choices = texts if column in (None, ALL) else labels
    picked = set(choose(choices, column, terms if header else None))
    if 0 not in picked:
        for row in rows[1:]:  # a word added by hand is in no column
            row.is_doubtful = not row.cells[1:]
    entries = Entries([], [])
    for row in without_totals(rows, terms):
        for i, cell in enumerate(row.cells):
            if cell and (i in picked or (row.is_doubtful and not row.cells[1:])):
                entries.texts.append(cell)
                entries.rows.append(row)
    return entries


def _is_margin(cells: list[str]) -> bool:
    """Whether the column has only numbers, or one bullet. A few numbers, such as 007, are cards."""
    is_bullet = bool(cells[1:]) and len(set(cells)) == 1 == len(cells[0])
    return is_bullet or (is_numeric(cells) and (len(cells) > 2 or cells[0] in ("0", "1", "1.")))


def choose(labels: dict[int, str], column: int | str | None, terms: ListTerms | None) -> list[int]:
    """The positions of the columns, or JSON fields, that ``column`` or else their names pick."""
    found = list(labels)
    if isinstance(column, int):
        found = [column] if column in labels else []
    elif column is not None:
        same = [i for i in found if labels[i].casefold() == column.casefold()]
        if same or column != ALL:  # any step of a path such as packs.animals counts
            found = same or [i for i in found if f".{column}." in f".{labels[i]}."]
        column = None if same[1:] else column
    elif terms and found:
        others = [i for i in found if labels[i] not in terms.notes]
        is_plain = not others[1:] and all(labels[i] in terms.possible_headers for i in others)
        found = [i for i in found if labels[i] in terms.headers] or (others if is_plain else found)
        column = None if found else "word"
    if column is None and found[1:]:
        raise DecodeError(
            "several_columns",
            "the list has several columns of words, which begin {columns!r}; delete all but one, or"
            " pass column= with its header, its position ({positions}) or 'all', or separator='\\n'"
            " for one card a line",
            columns=[labels[i] for i in found],
            positions=found,
        )
    if column is not None and not found:
        raise DecodeError(
            "no_such_column",
            "the list has {columns!r}, but no {column!r}; rename a column, or pass another column=",
            column=column,
            columns=list(labels.values()),
        )
    return found
