"""Telling a title and a header from the cards below them."""

import re
from collections.abc import Callable
from statistics import mode

from ...errors import DecodeError
from .columns import ALL, is_number, is_table, is_wide
from .names import Names
from .rows import Row

MAX_HEADING_ROWS = 10
_SAMPLE = 200  # rows, or cells of a row

Warn = Callable[[DecodeError], object]


def split_heading(
    rows: list[Row], header: bool | None, column: object, names: Names, warn: Warn
) -> tuple[Row, list[Row]]:
    """The names of the columns, if there are any, and the rows of cards."""
    filled = list(filter(any, rows))
    top = filled[:_SAMPLE]
    if header is False or not filled:
        return [], filled
    if len(filled) == 1:
        is_header = _only_names(top[0], names) and any(map(names.is_header, top[0]))
        return [], [] if header or is_header else top
    name = column.casefold() if isinstance(column, str) and column != ALL else None
    for at, row in enumerate(top[:MAX_HEADING_ROWS]):
        if name is not None and name in map(str.casefold, row):
            return row, filled[at + 1 :]
    if (at := _start_of_columns(top, names)) >= 0:
        if top[at][0] in ("0", "1") and all(is_number(row[0]) for row in top[at:]) and not header:
            return [], filled[at:]
        if header or _is_header(top[at], top[at + 1 :], names):
            return top[at], filled[at + 1 :]
    outline = "".join("x" if any(row) else " " for row in rows[:100]).strip()
    set_apart = bool(re.match("x +(xx|x$)", outline))  # a blank line after only the first line
    lines = [", ".join(filter(None, row)) for row in top]
    return [], filled[_lines_above_cards(lines, set_apart, header, names, warn) :]


def _start_of_columns(rows: list[Row], names: Names) -> int:
    """The first row of several columns, below any title. -1 if this is a plain list."""
    starts = [i for i, row in enumerate(rows[:-1][:MAX_HEADING_ROWS]) if is_wide(row)] or [-1]
    for at in starts[:2]:  # a title may have a comma in it
        row = rows[at][:_SAMPLE]
        if any(map(names.is_header, row)) and 2 * _count_names(row, names) > len(row):
            return at
    at, below = starts[0], rows[starts[0] + 1 :]
    is_under_word = at > 0 and names.is_header("".join(rows[at - 1]))
    return -1 if is_under_word or 2 * sum(len(row) > 1 for row in below) < len(below) else at


def _is_header(row: Row, below: list[Row], names: Names) -> bool:
    """Whether the row has only the names of columns, stands above numbers, or names ``word``."""
    if _only_names(row, names):  # "word1, word2" too, unless the cards go on like that
        return not re.search(r"\d", "".join(row)) or not any(_only_names(r, names) for r in below)
    for i, (name, *cells) in enumerate(zip(row, *filter(is_wide, below), strict=False)):
        if (name or i == 0) and not is_number(name) and cells[1:] and all(map(is_number, cells)):
            return True
    word = next(filter(names.is_header, row), "")
    if not word or _count_names(row, names) > 1:
        return bool(word)
    if any(map(is_number, row)) or 2 * sum(len(other) == len(row) for other in below) < len(below):
        return False
    # WORD is a good card too, so a list that wraps may have it in its first line.
    stands_out = _style(word) != mode(_style(cell) for cells in below for cell in cells if cell)
    leads = row[0] == word and not word.isupper() and len(below[-1]) == len(row)
    holds_data = below[1:] and any(not any(map(str.isalpha, c)) for c in zip(*below, strict=False))
    if stands_out or leads or holds_data or "_" in "".join(row) or is_table(below, range(len(row))):
        return True
    raise unclear_header(", ".join(row))


def _count_names(row: Row, names: Names) -> int:
    return sum(map(names.is_column, row))


def _only_names(row: Row, names: Names) -> bool:
    return all(map(names.is_column, filter(None, row)))


def _lines_above_cards(
    lines: list[str], set_apart: bool, header: bool | None, names: Names, warn: Warn
) -> int:
    """How many lines are a title and a header. The first may be ``set_apart`` by a blank line."""
    first, style = lines[0], mode(map(_style, lines[1:]))
    stands_out = set_apart or _style(first) != style
    is_title = names.may_be_title(first) and (stands_out or names.is_sure_title(first))
    at = _header_below_titles(lines, style, names)
    if at == 1 and names.is_header(first) and _style(lines[1]) == "lower" != style:
        return 2  # a title such as Codenames, since a card WORD would be in the cards' style
    like_cards = [line for line in lines[set_apart:at] if _style(line) == style]
    if at and all(" " in line for line in like_cards):
        if header or ((is_title or set_apart) and all(" " in line for line in lines[1:at])):
            return at + 1
        if not names.is_header(first) and (at == 1 or " " in first):
            if not like_cards and (style != "upper" or names.is_sure_header(lines[at])):
                warn(unclear_header(first))
                return at + 1
            if lines[at][-1] != ":":
                raise unclear_header(lines[at])
    is_name = names.may_be_header(first)
    is_header = names.is_sure_header(first) or (is_name and stands_out)
    if header or is_header:
        return 1
    if is_title and " " in first:
        if not (first.endswith(":") or names.is_sure_title(first)):  # "Schindler's List"
            warn(unclear_header(first))
        return 1
    is_odd = set_apart and _style(first) != style and not re.search(", |:$", first)
    if (is_name or is_odd) and not re.match(r"1[.)]", lines[1]):
        raise unclear_header(first)
    return 0


def _header_below_titles(lines: list[str], style: str, names: Names) -> int:
    """Where a header follows a few lines, or more that are all titles. 0 if none does."""
    for at, line in enumerate(lines[1:-1][:MAX_HEADING_ROWS], 1):
        if names.is_header(line):
            return at if at <= 3 or all(" " in x and _style(x) != style for x in lines[:at]) else 0
    return 0


def _style(text: str) -> str:
    return "upper" if text.isupper() else "lower" if text.islower() else "mixed"


def unclear_header(line: str) -> DecodeError:
    return DecodeError(
        "unclear_header",
        "{line!r} may be a heading or a card; delete any headings, move a card like this to the"
        " end, or pass header=True to drop it or header=False to keep it",
        line=line,
    )
