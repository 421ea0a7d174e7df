"""From text to rows of cells."""

import re
from collections.abc import Iterator
from itertools import filterfalse
from statistics import mode
from typing import NamedTuple

from attrs import define

from ...errors import DecodeError
from .refusals import unclear_separator

# Where two are equally common, the earlier is the less likely to be inside a card.
SEPARATORS = "\t;|,；，、؛،"
SAMPLE_CHARS = 20_000
# Control characters, which no list holds, stand in for a comment, a table's rule and a quoted cell.
_SKIPPED, UNDER_HEADER, _QUOTED = "\x1c", "\x1d", "\0"

_SEP_LINE = re.compile(r'"?sep=([^\n"])"?[,;\t ]*(?=\n)', re.IGNORECASE)
# Not #1, #ff0000, or the # that heads a column. A sentence that ends in a colon counts as one.
_is_comment = re.compile(
    r"[ \t]*+(?:#++(?: (?! *[,;|] *\w)|$)|#[^\W\d]\w*+(?::| (?!.*[,;\t]\S))"
    r"|(?=.*: *+$).*?\w \w++ \w++ \w)"
).match
_REMARK = re.compile(r'^([^"]*?\S)[ \t]++# .*')
_RULE = re.compile(r"(?m)^ *+(?:([-: ]*+\|[: |]*+-[-:| ]*+)|[-=_*~+─—]{3}[-=_*~+─— ]*+|\.\.\.|…)$")
_QUOTES = ("“”", "„“", "„”", "””", "«»", "‘’", "「」")


@define(eq=False, weakref_slot=False)
class Row:
    line: int
    cells: tuple[str, ...]
    filled: tuple[str, ...]
    """The cells that are not empty."""
    lead: str
    """The characters of the blank lines, page break and indent before it."""
    doubts: tuple[str, ...] = ()
    """The cells that may label a total."""


class Entries(NamedTuple):
    """The cells that are cards, unless they prove to be headings or the like, and their rows."""

    texts: list[str]
    rows: list[Row]


def read_rows(text: str, separator: str | None) -> tuple[list[Row], set[str]]:
    """The rows that hold anything, and the cells that were in quotes."""
    if named := _SEP_LINE.match(text):
        text, separator = text[named.end() :], separator or named[1]
    text = _RULE.sub(lambda rule: UNDER_HEADER if rule[1] else "", text)
    marks, is_table = _separators(text, separator)
    mark = _pattern(marks)
    text, quoted = _unquote(_without_comments(text, mark if is_table else None).rstrip(), mark)
    rows = _split(text, re.compile(mark), filterfalse(str.isalnum, quoted))
    return list(rows), set(map(str.strip, quoted))


def _separators(text: str, given: str | None) -> tuple[str, bool]:
    """The separators, and whether they make a table. That has one, and a list may mix several."""
    sample = _without_comments(text[:SAMPLE_CHARS], None)
    if not (marks := [mark for mark in given or SEPARATORS if mark in sample]):
        return given or SEPARATORS, False
    # A tab that indents a line or pads another separator does not count.
    lines = re.findall(r"\S.*", re.sub('"[^"]*"|“[^“”\n]*”|\t(?<=[,;]\t)', "x", sample))
    counts = {mark: [line.count(mark) for line in lines if mark in line] for mark in marks}
    used = sorted(filter(counts.get, counts), key=lambda mark: -len(counts[mark]))
    main = counts[used[0]] if used else []
    if main[1:] and (used[0] == "\t" or 2 * main.count(mode(main)) > len(lines)):
        return given or used[0], True
    if used[1:] and not given:
        rarest, *_, commonest = sorted(used, key=lambda mark: sum(counts[mark]))
        if 4 * sum(counts[rarest]) < sum(counts[commonest]):
            number, line = next(x for x in enumerate(text.split("\n"), 1) if rarest in x[1])
            raise unclear_separator(line.strip(), number, commonest)
    return given or "".join(used) or SEPARATORS, False


def _pattern(marks: str) -> str:
    if marks == " ":
        return "(?<! ) ++"
    is_spaced = len(marks) > 2 and marks[0] == marks[-1] == " "  # " - " leaves x-ray whole
    is_one = is_spaced or (len(marks) == 1 and marks != "\n")
    return re.escape(marks) if is_one else rf"[{re.escape(marks)}](?<!\n)"


def _without_comments(text: str, table_mark: str | None) -> str:
    """A table has no comments among its rows: there, a line with cells is a row."""
    if "#" not in text and ":" not in text:
        return text
    lines, is_in_table = text.split("\n"), False
    for at, line in enumerate(lines):
        if ("#" in line or ":" in line) and _is_comment(line):
            if not (is_in_table and re.search(rf'{table_mark}[\w"]', line)):
                lines[at] = _SKIPPED
        elif table_mark:
            is_in_table = is_in_table or bool(line.strip())
        elif "# " in line:
            lines[at] = _REMARK.sub(r"\1", line)
    return "\n".join(lines)


def _unquote(text: str, mark: str) -> tuple[str, list[str]]:
    """The text without quotes, and what they held. All but a bare word leaves a stand-in."""
    if not re.search("[\"'“„”«‘「]", text):
        return text, []
    quotes = [r'"(?:[^"]++|"")*+"', *(rf"{a}[^{a}{b}\n]*+{b}" for a, b in map(tuple, _QUOTES))]
    if re.match(r"\s*+'[^']*+',?\s*+'", text):  # then they may span a separator: not 'tis, dogs'
        quotes.append(r"'(?:[^'\n]|(?<=\w)'(?=\w))*+'")
    quotes.append(rf"'(?:(?!{mark}).)*'")
    padding = rf"(?:(?!{mark})[^\S\n])*+"
    cell = rf"((?:^|{mark}){padding})({'|'.join(quotes)}){padding}(?={mark}|$)"
    parts = re.split(cell, text, flags=re.MULTILINE)
    quoted = [x[1:-1].replace('""', '"') if x[0] == '"' else x[1:-1] for x in parts[2::3]]
    parts[2::3] = [x if x.isalnum() else _QUOTED for x in quoted]
    return "".join(parts), quoted


def _split(text: str, mark: re.Pattern[str], in_quotes: Iterator[str]) -> Iterator[Row]:
    """What ``csv`` does, but with several separators and padding, and noting the white space."""
    lead, ends_in_quotes = "", 0
    for at, line in enumerate(text.split("\n"), 1):
        number = at + ends_in_quotes
        cells = (line,) if line.isalnum() or not line else tuple(map(str.strip, mark.split(line)))
        if '"' in line:
            _check_closed(cells, number)
        if _QUOTED in line:
            whole = [x.replace(_QUOTED, next(in_quotes)) if _QUOTED in x else x for x in cells]
            ends_in_quotes += "".join(whole).count("\n")
            cells = tuple(map(str.strip, whole))
        if filled := tuple(filter(None, cells)) if "" in cells else cells:
            indent = "".join(set(line[: -len(line.lstrip())])) if line[0].isspace() else ""
            yield Row(number, cells, filled, lead + indent)
            lead = ""
        elif line != _SKIPPED:
            lead = "".join({*lead, *line, "\n"} - {" ", "\t"}) if line or lead else "\n"


def _check_closed(cells: tuple[str, ...], number: int) -> None:
    for cell in cells:
        if cell.startswith('"') and cell.count('"') % 2:  # not "Weird Al" Yankovic
            raise DecodeError(
                "unclosed_quote",
                "close the quote before {text!r} (line {line_number}), or delete it",
                text=cell[1:],
                line_number=number,
            )
