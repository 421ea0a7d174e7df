"""From text to rows of cells."""

import re
from collections.abc import Iterator
from statistics import mode
from typing import NamedTuple

from ...errors import DecodeError
from .refusals import unclear_separator

# Where two are equally common, the earlier is the less likely to be inside a card.
SEPARATORS = "\t;|,；，、؛،"
SAMPLE_CHARS = 20_000
# These stand in for lines that hold no cells. They count as white space, and no list holds them.
_SKIPPED, UNDER_HEADER = "\x1c", "\x1d"

_SEP_LINE = re.compile(r'"?sep=([^\n"])"?[,;\t ]*(?=\n)', re.IGNORECASE)
# Not #1, #ff0000, or the # that heads a column. A sentence that ends in a colon counts as one.
_COMMENT = (
    r"[ \t]*+(?:#++(?: (?! *[,;|] *\w)|$)|#[^\W\d]\w*+(?::| (?!.*[,;\t]\S))"
    r"|(?=.*: *+$).*?\w \w++ \w++ \w).*+"
)
_REMARK = re.compile(r'(?m)^([^"\n]*?\S)[ \t]++# .*')
_RULE = re.compile(r"(?m)^ *+(?:([-: ]*+\|[: |]*+-[-:| ]*+)|[-=_*~+─—]{3}[-=_*~+─— ]*+|\.\.\.|…)$")
_QUOTES = ("“”", "„“", "„”", "””", "«»", "‘’", "「」")


class Row(NamedTuple):
    line: int
    cells: list[str]
    filled: list[str]
    """The cells that are not empty."""
    quoted: frozenset[str]
    """The cells that were in quotes."""
    lead: str
    """The characters of the blank lines, page break and indent before it, each once."""


class Entry(NamedTuple):
    """A cell that is a card, unless it proves to be a heading or the like."""

    text: str
    row: Row


def read_rows(text: str, separator: str | None) -> list[Row]:
    """The rows that hold anything. A table has one separator, and a typed list may mix several."""
    if named := _SEP_LINE.match(text):
        text, separator = text[named.end() :], separator or named[1]
    text = _RULE.sub(lambda rule: UNDER_HEADER if rule[1] else "", text)
    sample = _REMARK.sub(r"\1", re.sub(f"(?m)^{_COMMENT}", "", text[:SAMPLE_CHARS]))
    # A tab that indents a line or pads another separator does not count.
    lines = re.findall(r"\S.*", re.sub('"[^"]*"|“[^“”\n]*”|(?<=[,;])\t', "x", sample))
    counts = {mark: [x.count(mark) for x in lines if mark in x] for mark in separator or SEPARATORS}
    used = sorted(filter(counts.get, counts), key=lambda mark: -len(counts[mark]))
    main = counts[used[0]] if used else []
    is_table = len(main) > 1 and (used[0] == "\t" or 2 * main.count(mode(main)) > len(lines))
    if used[1:] and not (is_table or separator):
        rarest, *_, commonest = sorted(used, key=lambda mark: sum(counts[mark]))
        if 4 * sum(counts[rarest]) < sum(counts[commonest]):
            number, line = next(x for x in enumerate(text.split("\n"), 1) if rarest in x[1])
            raise unclear_separator(line.strip(), number, commonest)
    marks = separator or "".join(used[: 1 if is_table else None]) or SEPARATORS
    is_spaced = len(marks) > 2 and marks[0] == marks[-1] == " "  # " - " leaves x-ray whole
    mark = (
        re.escape(marks) if is_spaced else " +" if marks == " " else rf"(?!\n)[{re.escape(marks)}]"
    )
    # A table has no comments among its rows: there, a line with cells is a row.
    top = re.sub(rf"(?ms)^(?!(?-s:{_COMMENT})|\s*?$).*", "", text, count=1) if is_table else text
    rest = re.sub(rf"(?m)^(?!.*{mark}[\w\"]){_COMMENT}", _SKIPPED, text[len(top) :])
    top = _REMARK.sub(r"\1", re.sub(f"(?m)^{_COMMENT}", _SKIPPED, top))
    return list(_split(f"{top}{rest}".rstrip() + "\n", mark))


def _split(text: str, mark: str) -> Iterator[Row]:
    """What ``csv`` does, but with several separators, padding and other quotes."""
    pairs = [rf"{pair[0]}[^{pair}\n]*+{pair[1]}" for pair in _QUOTES]
    if re.match(r"\s*+'[^']*+',?\s*+'", text):  # then they may span a separator: not 'tis, dogs'
        pairs.append(r"'(?:[^'\n]|(?<=\w)'(?=\w))*+'")
    padding, char = rf"(?:(?!{mark})[^\S\n])*+", rf"(?:(?!{mark}).)"
    in_quotes = rf"""(?:"((?:[^"]++|"")*+)"|({"|".join(pairs)}|'{char}*')){padding}"""
    before = r"(?:^((?:[^\S\n]*+\n)*+)(?=([^\S\n]*+)))?"  # blank lines, and a look at the indent
    cell = rf"{before}{padding}(?:{in_quotes}|({char}*+))(?:{mark}|(\n))"
    cells, quoted, lead, line, start = list[str](), set[str](), set[str](), 1, 0
    for match in re.finditer(cell, text, re.MULTILINE):
        blank, indent, double, other, bare, is_last = match.groups()
        if blank is not None:
            line, start = line + text.count("\n", start, match.end(1)), match.end(1)
            lead.update(
                blank.replace(_SKIPPED + "\n", "").replace(" ", "").replace("\t", ""), indent
            )
        if bare is None:
            quoted.add(bare := (other[1:-1] if other else double.replace('""', '"')).strip())
        elif bare.startswith('"') and bare.count('"') % 2:  # not "Weird Al" Yankovic
            raise DecodeError(
                "unclosed_quote",
                "close the quote before {text!r} (line {line_number}), or delete it",
                text=bare[1:],
                line_number=line,
            )
        cells.append(bare.strip())
        if is_last:
            if filled := list(filter(None, cells)):
                yield Row(line, cells, filled, frozenset(quoted), "".join(lead))
            cells, quoted, lead = [], set(), set() if filled else {"\n"}
