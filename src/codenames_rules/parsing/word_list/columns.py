"""Picking the cards out of the rows."""

import re
from collections import Counter
from collections.abc import Iterable

from ...errors import DecodeError
from .heading import is_number, names_words
from .rows import Row, is_wide, unclear_separator

ALL = "all"

_URL = re.compile(r"(https?://|data:)", re.IGNORECASE)
_MARKER = re.compile(r"(?:\(?\d{1,7}(?:[.)](?=[^\d./]*$)\s*|[.):]\s+|\s+[-–—]\s+)|[-*•–]\s+)(?=\S)")
_COUNTED = re.compile(r"(\d{1,7})\s+(?=\S)")


def pick_cards(
    header: Row, rows: list[Row], column: int | str | None, *, separator_given: bool
) -> list[str]:
    """The cells that are cards: one column of a table, or every cell of a plain list."""
    if column is not None and (column != ALL or ALL in header):
        return _column(header, rows, _find_column(header, rows, column))
    if not header and all(len(row) == 1 for row in rows):
        return [row[0] for row in rows]
    columns = _word_columns(rows, has_header=bool(header))
    if column is None:
        named = [i for i, cell in enumerate(header) if names_words(cell)]
        if header and len(choices := named or columns) == 1:
            return _column(header, rows, choices[0])
        if len(columns) > 1:
            _check_is_list(header, rows, columns, separator_given=separator_given)
    wanted = set(columns)
    return [cell for row in rows for i, cell in enumerate(row) if cell and i in wanted]


def strip_markers(cards: list[str]) -> list[str]:
    """Drop the bullets or numbers of a list that has them. A lone 7 UP stays whole."""
    if len(cards) < 2:
        return cards
    sample = cards[:100]
    if 2 * sum(bool(_MARKER.match(card)) for card in sample) > len(sample):
        stripped = _without(_MARKER, cards)
        # The numbers of 1.jpg and 2.jpg are all that tells them apart.
        return stripped if 2 * len(set(stripped)) > len(set(cards)) + 1 else cards
    counts = [int(match[1]) for match in map(_COUNTED.match, sample) if match]
    if any(counts == list(range(first, first + len(sample))) for first in (0, 1)):
        return _without(_COUNTED, cards)
    return cards


def _without(marker: re.Pattern[str], cards: list[str]) -> list[str]:
    return [card[match.end() :] if (match := marker.match(card)) else card for card in cards]


def no_such_column(column: int | str, names: Iterable[str]) -> DecodeError:
    return DecodeError(
        "no_such_column",
        "the list has no column {column!r}; it has {columns!r}",
        column=column,
        columns=tuple(names),
    )


def several_columns(names: Iterable[str]) -> DecodeError:
    return DecodeError(
        "several_columns",
        "the list has several columns of words ({columns!r}); pass column= with one's name, its"
        " position from 0, or 'all'",
        columns=tuple(names),
    )


def _find_column(header: Row, rows: list[Row], column: int | str) -> int:
    if isinstance(column, int):
        found = [column] if column < max(map(len, rows), default=0) else []
    else:
        found = [i for i, cell in enumerate(header) if cell.casefold() == column.casefold()]
    if not found:
        raise no_such_column(column, header or next(iter(rows), ()))
    if len(found) > 1:
        raise several_columns(header)
    return found[0]


def _column(header: Row, rows: list[Row], position: int) -> list[str]:
    for row in rows:
        # A cell past the header's end was cut off a card, or has shifted the others.
        if header and len(row) > max(len(header), position + 1):
            raise unclear_separator(", ".join(row))
    return [row[position] for row in rows if position < len(row) and row[position]]


def _word_columns(rows: list[Row], *, has_header: bool) -> list[int]:
    """The columns that hold anything but row numbers, counts or dates."""
    with_words: set[int] = set()
    numbers: Counter[int] = Counter()
    for row in rows:
        for i, cell in enumerate(row):
            if not cell or i in with_words:
                continue
            if is_number(cell):
                numbers[i] += 1
            else:
                with_words.add(i)
    # A few numbers in a list of words are cards, such as 007.
    counts_rows = [row[0] for row in rows[:2]] in (["0", "1"], ["1", "2"])
    fewest = 1 if has_header else 2 if counts_rows else max(3, len(rows) // 2)
    return sorted(with_words | {i for i, n in numbers.items() if n < fewest or not with_words})


def _check_is_list(
    header: Row, rows: list[Row], columns: list[int], *, separator_given: bool
) -> None:
    """Refuse rows that may be a table, or single cards cut at their own punctuation."""
    wide = list(filter(is_wide, rows))
    if not separator_given:
        for row in wide:
            if 4 * len(wide) < len(rows) or len({bool(_URL.match(c)) for c in row if c}) > 1:
                raise unclear_separator(", ".join(row))
    if header or _is_table(wide, columns):
        first = header or wide[0]
        raise several_columns(first[i] for i in columns if i < len(first))


def _is_table(rows: list[Row], columns: list[int]) -> bool:
    """A table has two columns, or repeats a category. Other rows are a list that wraps."""
    if len(rows) < 2:
        return False
    if len(columns) == 2:
        return True
    if len(rows) < 4 or len({len(row) for row in rows}) > 1:
        return False
    cells = zip(*rows, strict=True)
    return any(0 < 2 * len(set(c) - {""}) <= len(c) for c in cells)
