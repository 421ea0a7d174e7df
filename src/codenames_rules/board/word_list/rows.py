"""From text to rows of cells."""

import re
from statistics import mode
from typing import NamedTuple

from attrs import define

from ...errors import DecodeError
from .refusals import unclear_separator

# Where two are equally common, the earlier is the less likely to be inside a card.
SEPARATORS = "\t;|,；，、؛،"
SAMPLE_CHARS = 20_000

_SEP_LINE = re.compile(r'"?sep=([^\n"])"?[,;\t ]*(?=\n)', re.IGNORECASE)
# Not #1, #ff0000, or the # that heads a column. A sentence that ends in a colon counts as one.
_COMMENT = re.compile(
    r"(?m)^[ \t]*+(?:#++(?: (?! *[,;|] *\w)|$)|#[^\W\d]\w*+(?::| (?!.*[,;\t]\S))"
    r"|(?=.*: *+$).*?\w \w++ \w++ \w).*"
)
_REMARK = re.compile(r'^([^"]*?\S)[ \t]++# .*')
_RULE = re.compile(r"[-: ]*+\|[: |]*+-[-:| ]*+| *+(?:[-=_*~+─—]{3}[-=_*~+─— ]*+|\.\.\.|…)")
_QUOTED = r'"(?:[^"]++|"")*+"'
_has_quote = re.compile("[\"“„”«'‘「]").search


@define(eq=False, weakref_slot=False)
class Row:
    line: int
    cells: tuple[str, ...]
    filled: tuple[str, ...]  # the cells that are not empty
    above: str  # the first blank line, rule or comment above it, or a page break
    is_indented: bool
    is_doubtful: bool = False  # it may be a total or a note


class Entries(NamedTuple):
    """The cells that are cards, unless they prove to be headings or the like, and their rows."""

    texts: list[str]
    rows: list[Row]

    def at(self, places: list[int]) -> "Entries":
        return Entries([self.texts[at] for at in places], [self.rows[at] for at in places])


def read_rows(text: str, separator: str | None) -> tuple[list[Row], set[str]]:
    """The rows that hold anything, and the cells that were in quotes.

    Unlike ``csv``, this takes several separators, padding and comments.
    """
    if named := _SEP_LINE.match(text):
        text, separator = text[named.end() :], separator or named[1]
    marks, is_table = _separators(text, separator)
    splitter = _Splitter(marks, text)
    rows, number, above = list[Row](), 1, ""
    for line in splitter.lines(text):
        if line.isalnum():
            rows.append(Row(number, (line,), (line,), above, False))
            above = ""
        elif not line or _RULE.fullmatch(line):
            above = above or line.strip() or "\n"
        # A table has no comments among its rows: there, a line with cells is a row.
        elif _is_comment(line) and not (is_table and rows and splitter.has_cells(line)):
            above = above if rows else "#"
        else:
            has_remark = "# " in line and not is_table
            cells = splitter.cells(_REMARK.sub(r"\1", line) if has_remark else line, number)
            if filled := cells if all(cells) else tuple(filter(None, cells)):
                is_indented = line[0] == " " or (line[0] == "\t" and len(filled) == 1)
                above = "\f" if "\f" in line else above
                rows.append(Row(number, cells, filled, above, is_indented))
            above = "" if filled else "\f" if "\f" in above + line else "\n"
        number += 1 + line.count("\n")
    return rows, splitter.quoted


def _is_comment(line: str) -> bool:
    return ("#" in line or ":" in line) and bool(_COMMENT.fullmatch(line))


def _separators(text: str, given: str | None) -> tuple[str, bool]:
    """The separators, and whether they make a table. That has one, and a list may mix several."""
    # A tab that indents a line or pads another separator does not count.
    sample = re.sub('"[^"]*"|“[^“”\n]*”|\t(?<=[,;]\t)', "x", _COMMENT.sub("", text[:SAMPLE_CHARS]))
    lines, marks = re.findall(r"\S.*", sample), [x for x in given or SEPARATORS if x in sample]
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


class _Splitter:
    def __init__(self, marks: str, text: str) -> None:
        is_one = len(marks) > 2 and marks[0] == marks[-1] == " "  # " - " leaves x-ray whole
        mark = re.escape(marks) if is_one else rf"[{re.escape(marks)}](?<!\n)"
        mark = "(?<! ) ++" if marks == " " else mark
        padding, bare = rf"(?:(?!{mark})[^\S\n])*+", rf"(?:(?!{mark}).)*"
        quoted = rf"{_QUOTED}|[“„”«][^“„”«»]*+[“”»]|['‘「]{bare}['’」]"
        # Where the first cells have them, single quotes may span a separator: not 'tis, dogs'.
        if re.match(r"\s*+'[^']*+',?\s*+'", text):
            quoted += r"|'(?:[^']|(?<=\w)'(?=\w))*+'"
        self._line = rf"(?m)^(?: *#.*|(?:(?:^|{mark}){padding}{_QUOTED}|.)*+)"
        self._cell = re.compile(
            rf"(?:^|{mark})(?:{padding}({quoted}){padding}(?={mark}|$)|({bare}))"
        )
        self._split, self.has_cells = re.compile(mark).split, re.compile(rf'{mark}[\w"]').search
        self.quoted = set[str]()

    def lines(self, text: str) -> list[str]:
        """The lines, but joined where a quoted cell goes on."""
        lines = text.split("\n")
        is_open = '"' in text and any(line.count('"') % 2 for line in lines)
        return re.findall(self._line, text) if is_open else lines

    def cells(self, line: str, number: int) -> tuple[str, ...]:
        if not _has_quote(line):
            return tuple(map(str.strip, self._split(line)))
        cells = []
        for quoted, bare in self._cell.findall(line):
            cells.append(cell := (quoted[1:-1].replace('""', '"') or bare).strip())
            if quoted:
                self.quoted.add(cell)
            elif cell.startswith('"') and cell.count('"') % 2:  # not "Weird Al" Yankovic
                raise DecodeError(
                    "unclosed_quote",
                    "close the quote before {text!r} (line {line_number}), or delete it",
                    text=cell[1:],
                    line_number=number,
                )
        return tuple(cells)
