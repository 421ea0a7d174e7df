"""Picking the entries out of the rows: one column of a table, or each cell of a plain list."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from itertools import filterfalse
from math import nan
from statistics import mode

from ...errors import DecodeError
from .headings import MAX_HEADING_ROWS, SAMPLE, has_digit, style
from .options import Options
from .refusals import odd_entry, unclear_header, unclear_separator
from .rows import UNDER_HEADER, Entries, Row
from .terms import ListTerms

ALL = "all"
_is_number = re.compile(r"[-+#(\[$€£]?\d[\d.,:/ eET+-]*+[%)\]]?|[a-z][.)]|#[\da-fA-F]{6}").fullmatch
_is_missing = re.compile(r"#[A-Z/0]+[!?]?|N/?A|n/a|NaN|nan|NULL|null|-?[iI]nf(inity)?|-").fullmatch
_is_amount = re.compile(r"[-+]?(?:\d*+[.,])?\d++(?: ?%)?").fullmatch


def find_header(rows: list[Row], options: Options, words: ListTerms) -> int | None:
    """Which row names the columns. Whatever stands above it is a title."""
    header, column = options.header, options.column
    top = rows[: 0 if header is False else MAX_HEADING_ROWS]
    name = column.casefold() if isinstance(column, str) and column != ALL else None
    for at, row in enumerate(top):
        is_underlined = any(UNDER_HEADER in below.lead for below in rows[at + 1 : at + 2])
        if is_underlined or any(cell.casefold() == name for cell in row.cells):
            return at
    wide = [at for at, row in enumerate(top) if row.filled[1:] or row.cells[:-1] == ("",)]
    for at in wide:
        cells = rows[at].filled[:SAMPLE]
        known = sum(cell in words.every for cell in cells)
        is_named = any(x in words.headers for x in cells) and not _is_like_data(rows[at : at + 2])
        if is_named and known >= len(cells) / min(len(rows), 2):
            is_title = header or "\n" in rows[at].lead or len(rows[at - 1].filled) < len(cells)
            if at and not is_title:
                raise unclear_header(", ".join(rows[0].filled), rows[0].line)
            return at
    if not (wide and _is_table(rows)) or (wide[0] and rows[wide[0] - 1].filled[0] in words.headers):
        return None
    width = mode(len(row.cells) for row in rows[wide[0] :][:SAMPLE])
    at = next((at for at in wide if len(rows[at].cells) == width), wide[0])
    return at if _drops_first_row(rows, at, header, words) else None


def _drops_first_row(rows: list[Row], at: int, header: bool | None, words: ListTerms) -> bool:
    """Whether a table's first row, with no known name for the cards' column, is its header."""
    row, has_title = rows[at], at > 0
    below = [each for each in rows[at + 1 :][:SAMPLE] if each.cells[1:]]  # no section's heading
    is_header = _is_header(row, below, words)
    # header= cannot settle both a title and this row, so where both need it the title must go.
    title = rows[0].filled[0], rows[0].line
    if is_header is None and not header:
        raise odd_entry(*title) if has_title else unclear_header(", ".join(row.filled), row.line)
    if is_header is False and header and has_title:
        if any(map(_is_number, row.filled)):
            return False
        raise odd_entry(*title)
    return bool(header or is_header)


def _is_header(row: Row, below: list[Row], words: ListTerms) -> bool | None:
    """Whether a table's first row stands above numbers or has the names of columns, if clear."""
    columns, names = _columns(below), list(enumerate(row.cells[:SAMPLE]))
    if not below or (row.cells[0] in ("0", "1") and _is_numeric(columns[0])):
        return False
    for i, name in names:
        is_name = not (_is_number(name) or _is_missing(name)) if name else not i
        if is_name and columns[i][1:] and _is_numeric(columns[i]):
            return bool(name) or columns[0][0] in ("0", "1")  # pandas leaves its index unnamed
    # A category is no name of a column: it comes again below.
    known = [name for i, name in names if words.every.found_in(name) and name not in columns[i]]
    if len(known) == len(row.filled):
        return not all(map(words.every.found_in, below[0].filled[:SAMPLE]))
    # WORD is a good card too, so a grid of cards may have it in its first row.
    is_named = any(name in words.possible_headers for name in known)
    stands_out = _stands_out(row.filled, below[0])
    holds_data = _has_categories(below) or any(all(map(has_digit, x)) for x in columns.values())
    leads = row.cells[0] in words.headers and not row.cells[0].isupper()
    is_plain = stands_out or holds_data or leads or 2 * len(known) > len(names)
    if is_named and is_plain and not _is_like_data([row, below[0]]):
        return True
    return None if is_named or stands_out or known[1:] else False


def _stands_out(cells: tuple[str, ...], neighbour: Row) -> bool:
    return set(map(style, cells)).isdisjoint(map(style, neighbour.filled))


def _is_like_data(rows: list[Row]) -> bool:
    """Whether a row has a number and is written like the next, as ``word,2`` above ``cat,5``."""
    first, *others = (list(map(style, row.filled[:SAMPLE])) for row in rows)
    return first in others and any(map(_is_number, rows[0].filled[:SAMPLE]))


def _is_table(rows: list[Row]) -> bool:
    """Rows of uneven length, or that break off after a separator, are a list that wraps."""
    split = [row for row in rows[:SAMPLE] if row.cells[1:]]
    if 2 * len(split) < len(rows[:SAMPLE]) or not split[1:]:
        return False
    width, count = Counter(len(row.cells) for row in split).most_common(1)[0]
    is_even = count == len(split) and len(rows[-1].cells) == width
    if not is_even and not any(row.cells[-1] for row in split[:-1]):
        return False
    return 4 * count >= 3 * len(split) or width == 2 < len(split) or _has_categories(split)


def _has_categories(rows: list[Row]) -> bool:
    cells = [cell for row in rows for cell in row.filled]
    return 5 * len(set(cells)) < 4 * len(cells)


def _columns(rows: list[Row]) -> dict[int, list[str]]:
    columns = defaultdict[int, list[str]](list)
    for row in rows:
        for i, cell in enumerate(row.cells):
            if cell:
                columns[i].append(cell)
    return columns


def _is_numeric(cells: list[str]) -> bool:
    sample = cells[:SAMPLE]
    numbers = len(list(filter(_is_number, sample)))
    return numbers > 0 and 4 * numbers >= 3 * len(list(filterfalse(_is_missing, sample)))


def _is_margin(cells: list[str]) -> bool:
    """Whether the column has only numbers, or one bullet. A few numbers, such as 007, are cards."""
    is_bullet = bool(cells[1:]) and len(set(cells)) == 1 == len(cells[0])
    return is_bullet or (_is_numeric(cells) and (len(cells) > 2 or cells[0] in ("0", "1", "1.")))


def pick_entries(
    rows: list[Row], at: int | None, quoted: set[str], options: Options, words: ListTerms
) -> Entries:
    """The entries below the header in row ``at``, or those of a list that has none."""
    column = options.column
    if at is not None:
        labels, rows = dict(enumerate(rows[at].cells)), list(_body(rows[at], rows[at + 1 :]))
        columns = _columns(rows)
        numeric = {i for i in labels if not columns[i] or _is_numeric(columns[i])}
        texts = {i: x for i, x in labels.items() if i not in numeric or x in words.headers}
    elif column not in (None, ALL) or (options.separator != " " and _is_table(rows)):
        wide = [at for at, row in enumerate(rows) if len(row.filled) > 1]
        columns = _columns(rows[wide[0] :] if 2 * len(wide) > len(rows) else rows)
        labels = {i: cells[0] for i, cells in sorted(columns.items())}
        texts = {i: x for i, x in labels.items() if not _is_margin(columns[i])} or labels
    else:
        return _all_cells(rows, options)
    choices = texts if column in (None, ALL) else labels
    picked = choose(choices, column, None if at is None else words)
    return _cells_of(set(picked), rows, set(_totals(rows, words)), quoted)


def _all_cells(rows: list[Row], options: Options) -> Entries:
    """A separator that only a few lines have may be part of a card."""
    wide = [row for row in rows if len(row.filled) > 1]
    is_rare = 2 * len(wide) < len(rows) and sum(len(row.filled) for row in wide) < 2 * len(rows)
    if wide and is_rare and not (options.separator or options.column):
        raise unclear_separator(", ".join(wide[0].filled), wide[0].line)
    cells = [cell for row in rows for cell in row.filled]
    return Entries(cells, [row for row in rows for _ in row.filled] if wide else rows)


def _body(header: Row, below: list[Row]) -> Iterator[Row]:
    """The rows below a header, less its repeats."""
    names, width = list(map(str.casefold, header.filled)), len(header.cells)
    for row in below:
        may_repeat = len(names) > 1 and row.filled[0].casefold() == names[0]
        if may_repeat and list(map(str.casefold, row.filled)) == names:
            continue
        if len(row.cells) > width and any(row.cells[width:]):  # a card is cut in two
            raise unclear_separator(", ".join(row.filled), row.line)
        yield row


def _cells_of(picked: set[int], rows: list[Row], totals: set[int], quoted: set[str]) -> Entries:
    texts, kept = entries = Entries([], [])
    for at, row in enumerate(rows):
        # A word that was added by hand is in no column.
        is_loose = len(row.cells) == 1 and at and 0 not in picked and len(rows[at - 1].cells) > 1
        if is_loose and not (row.cells[0] in quoted or row.cells[0].endswith(":")):
            raise odd_entry(row.cells[0], row.line)
        for i, cell in enumerate(row.cells):
            if (i in picked or is_loose) and cell and at not in totals:
                texts.append(cell)
                kept.append(row)
    return entries


def _totals(rows: list[Row], words: ListTerms) -> Iterator[int]:
    """The rows that sum up a column since the last such row. Only a large number can."""
    sums, latest, start = defaultdict[int, float](float), defaultdict[int, float](float), 0
    for at, row in enumerate(rows):
        is_large = is_sum = False
        for i, cell in enumerate(row.cells):
            if cell.isdecimal() or (not cell.isalpha() and _is_amount(cell)):
                amount = float(cell.replace(",", ".").rstrip(" %"))
                # Neither 5, 0, 5 nor the running numbers 1, 2, 3 end in a total.
                if 2 * amount > sums[i] and amount - latest[i] not in (0, 1):
                    is_large, is_sum = True, is_sum or abs(amount - sums[i]) < 0.01
                sums[i], latest[i] = sums[i] + amount, amount or latest[i]
            elif cell:
                sums[i] = nan  # a column with text has no sum
        if is_large:
            # A number may be the sum of a few rows by chance, and a total may be out of date.
            texts = tuple(filterfalse(_is_amount, row.filled))
            labels = [cell for cell in row.filled[:2] if cell in words.totals]
            is_last = len(rows) == at + 1 > start + 5
            stands_out = _stands_out(texts, rows[at - 1])
            if is_sum and (at > start + 2 if labels else is_last and stands_out):
                yield at
                sums, start = defaultdict(float), at + 1
            elif is_sum:
                row.doubts = texts if is_last else tuple(filter(words.totals.found_in, texts))
            else:
                row.doubts = tuple(filterfalse(str.islower, labels))


def choose(labels: dict[int, str], column: int | str | None, words: ListTerms | None) -> list[int]:
    """The positions of the columns, or JSON fields, that ``column`` or else their names pick."""
    found = list(labels)
    if isinstance(column, int):
        found = [column] if column in labels else []
    elif column is not None:
        same = [i for i in found if labels[i].casefold() == column.casefold()]
        if same or column != ALL:  # any step of a path such as packs.animals counts
            found = same or [i for i in found if f".{column}." in f".{labels[i]}."]
        column = None if same[1:] else column
    elif words and found:
        others = [i for i in found if labels[i] not in words.notes]
        is_plain = not others[1:] and all(labels[i] in words.possible_headers for i in others)
        found = [i for i in found if labels[i] in words.headers] or (others if is_plain else found)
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
