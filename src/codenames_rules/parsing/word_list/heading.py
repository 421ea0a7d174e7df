"""Telling a title and a header from the cards below them."""

import re
from statistics import mode

from ...errors import DecodeError
from .columns import ALL, describes_words, is_number, is_table, is_wide, names_words
from .rows import Row

MAX_HEADING_ROWS = 10

_MAY_NAME_WORDS = r"(?i)(card|name|term|text|title|item|noun|value|label|id|url)s?|entry|entries"
_names_column = re.compile(
    rf"{_MAY_NAME_WORDS}|#|no|nr|num|number|index|row|definition|hint|clue|meaning|translation"
    r"|front|back|side.[ab]|english|german|deutsch|french|français|spanish|español|italiano?|dutch"
    r"|portuguese|polish|russian|turkish|japanese|chinese|en|de|fr|es|it|nl|pt|pl|ru|tr|ja|zh"
).fullmatch
_TITLE = r"(?i)^[^,]*\b(words|codenames|(word ?)?list|deck)\b[^,]*$|:$"


def split_heading(rows: list[Row], header: bool | None, column: object) -> tuple[Row, list[Row]]:
    """The names of the columns, if there are any, and the rows of cards."""
    filled = list(filter(any, rows))
    top = filled[:200]
    if header is False or not filled:
        return [], filled
    if len(filled) == 1:
        return [], [] if header or (_only_names(top[0]) and any(map(names_words, top[0]))) else top
    name = column.casefold() if isinstance(column, str) and column != ALL else None
    for at, row in enumerate(top[:MAX_HEADING_ROWS]):
        if name is not None and name in map(str.casefold, row):
            return row, filled[at + 1 :]
    if (at := _start_of_columns(top)) >= 0:
        if top[at][0] in ("0", "1") and all(is_number(row[0]) for row in top[at:]) and not header:
            return [], filled[at:]
        if header or _is_header(top[at], top[at + 1 :]):
            return top[at], filled[at + 1 :]
    outline = "".join("x" if any(row) else " " for row in rows[:100]).strip()
    set_apart = bool(re.match("x +(xx|x$)", outline))  # a blank line after only the first line
    lines = [", ".join(filter(None, row)) for row in top]
    return [], filled[_lines_above_cards(lines, set_apart, header) :]


def _start_of_columns(rows: list[Row]) -> int:
    """The first row of several columns, below any title. -1 if this is a plain list."""
    starts = [i for i, row in enumerate(rows[:-1][:MAX_HEADING_ROWS]) if is_wide(row)] or [-1]
    for at in starts[:2]:  # a title may have a comma in it
        if any(map(names_words, rows[at])) and 2 * _count_names(rows[at]) > len(rows[at]):
            return at
    at, below = starts[0], rows[starts[0] + 1 :]
    is_under_word = at > 0 and names_words("".join(rows[at - 1]))
    return -1 if is_under_word or 2 * sum(len(row) > 1 for row in below) < len(below) else at


def _is_header(row: Row, below: list[Row]) -> bool:
    """Whether the row has only the names of columns, stands above numbers, or names ``word``."""
    if _only_names(row):  # "word1, word2" too, unless the cards go on like that
        return not re.search(r"\d", "".join(row)) or not any(map(_only_names, below))
    for i, (name, *cells) in enumerate(zip(row, *filter(is_wide, below), strict=False)):
        if (name or i == 0) and not is_number(name) and cells[1:] and all(map(is_number, cells)):
            return True
    word = next(filter(names_words, row), "")
    if not word or _count_names(row) > 1:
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


def _count_names(row: Row) -> int:
    names = (cell.rstrip("0123456789").strip(":.*_ ") for cell in row)
    return sum(bool(names_words(n) or describes_words(n) or _names_column(n)) for n in names)


def _only_names(row: Row) -> bool:
    return _count_names(row) + row.count("") == len(row)


def _lines_above_cards(lines: list[str], set_apart: bool, header: bool | None) -> int:
    """How many lines are a title and a header. The first may be ``set_apart`` by a blank line."""
    first, style = lines[0], mode(map(_style, lines[1:]))
    stands_out = set_apart or _style(first) != style
    is_title = re.search(_TITLE, first) and (stands_out or "word list" in first.casefold())
    at = next((i for i, line in enumerate(lines[1:-1][:3], 1) if names_words(line)), 0)
    if at and not any(" " not in line and _style(line) == style for line in lines[set_apart:at]):
        if header or ((is_title or set_apart) and all(" " in line for line in lines[1:at])):
            return at + 1
        if not names_words(first) and lines[at][-1] != ":" and (at == 1 or " " in first):
            raise unclear_header(lines[at])
    # Cards are printed in capitals, so WORD and MOT may be cards where word and mot are not.
    is_word = names_words(first) and (not first.isupper() or first.startswith(("WORDS", "CODE")))
    is_name = names_words(first) or re.fullmatch(_MAY_NAME_WORDS, first)
    if header or is_word or (is_name and stands_out) or (is_title and " " in first):
        return 1
    is_odd = set_apart and _style(first) != style and not re.match(r"1[.)]", lines[1])
    if is_name or (is_odd and not re.search(", |:$", first)):
        raise unclear_header(first)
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
