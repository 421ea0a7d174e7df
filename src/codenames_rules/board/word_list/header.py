"""Finding the header, which names the cards or the columns, and the title."""

import re
from itertools import pairwise
from statistics import mode

from ..language import may_be_english
from .looks import SAMPLE, Looks, has_digit, is_number, style
from .markers import MAX_TITLE_LINES, share_marker
from .options import ALL, Options
from .refusals import odd_entry, unclear_header
from .rows import Row
from .table import columns_of, is_numeric, is_table
from .terms import ListTerms, words_of

_is_period = re.compile(r"(19|20)\d\d([-/.]\d+)*|\d\d?[-/.]\d\d?[-/.]\d+").fullmatch


def find_header(rows: list[Row], options: Options, terms: ListTerms) -> int | None:
    """Which row is the header. Whatever stands above it is a title."""
    header, column, first = options.header, options.column, rows[0]
    top = rows[: 0 if header is False else MAX_TITLE_LINES]
    name = column.casefold() if isinstance(column, str) and column != ALL else None
    for at, row in enumerate(top):
        is_underlined = any("|" in below.above for below in rows[at + 1 : at + 2])  # in Markdown
        if is_underlined or (name is not None and name in map(str.casefold, row.cells)):
            return at
    for at, row in enumerate(top):
        if any(cell in terms.possible_headers for cell in row.filled[:SAMPLE]):
            looks = Looks([x for below in rows[at + 1 : at + 30] for x in below.filled[:9]], terms)
            if _is_known(row, rows[at + 1 : at + 2], looks) or _heads_groups(row, rows, terms):
                is_apart = row.above and not any(below.above for below in rows[at + 1 : at + 2])
                is_apart = is_apart or len(rows[at - 1].filled) < len(row.filled)
                if not at or header or is_apart or looks.is_title(first.filled[0]):
                    return at
                if row.filled[1:] or " " in first.filled[0] or style(first.filled[0]) == "mixed":
                    raise unclear_header(", ".join(first.filled), first.line)
        if at and not (row.cells[1:] or " " in row.cells[0]):  # one word is no subtitle
            break
    wide = [at for at, row in enumerate(top) if row.filled[1:] or row.cells[:-1] == ("",)]
    if not (wide and is_table(rows)):
        return None
    width = mode(len(row.cells) for row in rows[wide[0] :][:SAMPLE])
    at = next((at for at in wide if len(rows[at].cells) == width), wide[0])
    is_header = _is_header(rows[at], [x for x in rows[at + 1 :][:SAMPLE] if x.cells[1:]], terms)
    if is_header or (header and (is_header is None or not at)):
        return at
    # header= cannot settle both a title and this row.
    if at and (is_header is None or (header and not any(map(is_number, rows[at].filled)))):
        raise odd_entry(first.filled[0], first.line)
    if is_header is None:
        raise unclear_header(", ".join(first.filled), first.line)
    return None


def has_title(rows: list[Row], quoted: set[str], header: bool | None, terms: ListTerms) -> bool:
    """Whether the first row of a list with no header goes, as ``My word list`` does unasked."""
    first, text = rows[0], rows[0].filled[0]
    if header is None and not first.filled[1:]:
        parts = words_of(text)
        names = (text, *(x for x in (*parts, *map("".join, pairwise(parts))) if len(x) > 7))
        return any(name in terms.headers and name in terms.titles for name in names)
    if not header or share_marker([row.filled[0] for row in rows[:2]]):
        return False
    below = [row.filled[0] for row in rows[1:SAMPLE]]
    # The comment may be the title that the caller means.
    if first.above != "#" or Looks(below, terms).stands_out(text) or terms.every.found_in(text):
        return True
    if text in quoted:
        return False
    raise odd_entry(text, first.line)


def without_repeats(top: list[Row], rows: list[Row], terms: ListTerms) -> list[Row]:
    """The header may come again, below its title or another. One word may be a card as well."""
    *titles, header = top
    names = list(map(str.casefold, header.filled))
    again = [x for x in rows if x.filled[0].casefold() == names[0]]
    if not (again := [x for x in again if list(map(str.casefold, x.filled)) == names]):
        return rows
    looks = Looks([row.filled[0] for row in rows[:SAMPLE]], terms)
    is_sure = names[1:] or (again[1:] and all(x.filled == header.filled for x in again))
    repeats = {x for x in again if is_sure or x.above or looks.stands_out(x.filled[0])}
    for row, below in pairwise(rows) if titles else ():
        is_apart = row.above and not below.above and len(row.filled) < len(names)
        if below in repeats and (is_apart or row.filled == titles[-1].filled):
            repeats.add(row)
    return [row for row in rows if row not in repeats]


def _is_known(row: Row, below: list[Row], looks: Looks) -> bool:
    """Cards are printed in capitals, so WORD may be one where Word and WORDS are not."""
    terms, (text, *others) = looks.terms, (cells := row.filled[:SAMPLE])
    if not others:
        is_sure = text in terms.headers and (text in terms.titles or not text.isupper())
        is_sure = is_sure and not (text in terms.homographs and may_be_english(looks.cards))
        return is_sure or (bool(below) and looks.stands_out(text))
    is_known = sum(cell in terms.every for cell in cells) >= len(cells) / (2 if below else 1)
    return is_known and any(x in terms.headers for x in cells) and not _is_like_data(row, below)


def _heads_groups(row: Row, rows: list[Row], terms: ListTerms) -> bool:
    """Even WORD is a header if it begins every group."""
    heads = [x for x in rows[1:] if x.above] if row.filled[0] in terms.headers else []
    return 0 < 2 * len(heads) < len(rows) and all(x.filled == row.filled for x in heads)


def _is_header(row: Row, below: list[Row], terms: ListTerms) -> bool | None:
    """Whether a table's first row stands above numbers or has the names of columns, if clear."""
    columns, names = columns_of(below), list(enumerate(row.cells[:SAMPLE]))
    if not below or (row.cells[0] in ("0", "1") and is_numeric(columns[0])):
        return False
    for i, name in names:  # pandas leaves its index unnamed
        is_name = not is_number(name) if name else not i and columns[0][:1] in (["0"], ["1"])
        if is_name and columns[i][1:] and is_numeric(columns[i]):
            return True
    # A category is no name of a column: it comes again below.
    known = [name for i, name in names if terms.every.found_in(name) and name not in columns[i]]
    if len(known) == len(row.filled):
        return not all(map(terms.every.found_in, below[0].filled[:SAMPLE]))
    # WORD is a good card too, so a grid of cards may have it in its first row.
    is_named = any(name in terms.possible_headers for name in known)
    stands_out = set(map(style, row.filled)).isdisjoint(map(style, below[0].filled))
    has_data = any(
        2 * len(set(x)) <= len(x) or all(map(has_digit, x)) for x in columns.values() if x
    )
    leads = row.cells[0] in terms.headers and not row.cells[0].isupper()
    if is_named and (stands_out or has_data or leads) and not _is_like_data(row, below):
        return True
    # A year or a date may head a column of counts.
    is_dated = any(_is_period(x) and not any(map(_is_period, columns[i])) for i, x in names)
    return None if is_named or stands_out or known[1:] or is_dated else False


def _is_like_data(row: Row, below: list[Row]) -> bool:
    """Whether a row has a number and is written like the next, as ``word,2`` above ``cat,5``."""
    first, *others = (list(map(style, each.filled[:SAMPLE])) for each in (row, *below[:1]))
    return first in others and any(map(is_number, row.filled[:SAMPLE]))
