"""From text to rows of cells."""

import re
from typing import TypeAlias

from ...errors import DecodeError

Row: TypeAlias = tuple[str, ...]
"""Cells without padding or quotes, and without the blank ones at the end."""

# Where two are equally common, the earlier is the less likely to be part of a card.
SEPARATORS = "\t;|,；，、؛،"
_SAMPLE_CHARS = 20_000
_SEP_LINE = re.compile(r'"?sep=([^\n"])"?[,;\t ]*\n', re.IGNORECASE)
# A lone # before a separator heads a column of row numbers. C# and Area #51 are cards.
_COMMENT = r"(?<![^\n])[ \t]*+#(?![,;\t|]\S)[^\n]*"
_REMARK = re.compile(r"\s#\s.*")
_QUOTED = re.compile(r'"[^"]*"|“[^“”\n]*”')
_QUOTE_PAIRS = (("“", "”"), ("„", "“"), ("«", "»"), ("‘", "’"), ("'", "'"))
_RULE = re.compile(r"[-=_:]{3,}")


def read_rows(text: str, separator: str | None) -> list[Row]:
    """Split the text at ``separator``, or at the one that it names or seems to use."""
    if named := _SEP_LINE.match(text):
        text, separator = text[named.end() :], separator or named[1]
    sample = re.sub(_COMMENT, "", text)[:_SAMPLE_CHARS]
    if separator:
        return _split(text, separator, sample)
    return _split(text, _separators_in(sample) or SEPARATORS, sample)


def is_wide(row: Row) -> bool:
    """Whether several of its cells hold something."""
    return len(row) - row.count("") > 1


def _separators_in(sample: str) -> str:
    """A table has one separator, which is on the most lines. A typed list may mix several."""
    unquoted = _QUOTED.sub("x", sample)
    # A tab that only pads a line or another separator does not count.
    lines = [re.sub(r"([,;])\s+", r"\1", line.strip()) for line in unquoted.split("\n")]
    lines_with = {mark: sum(mark in line for line in lines) for mark in SEPARATORS}
    used = sorted(filter(lines_with.get, SEPARATORS), key=lambda mark: -lines_with[mark])
    if len(used) < 2:
        return "".join(used)
    main = used[0]
    widths = [line.count(main) for line in lines if main in line]
    if len(widths) > 1 and len(set(widths)) == 1 and 2 * len(widths) > sum(map(bool, lines)):
        return main
    counts = {mark: "".join(lines).count(mark) for mark in used}
    if 4 * min(counts.values()) < max(counts.values()):
        rarest = min(used, key=counts.__getitem__)
        raise unclear_separator(next(line for line in lines if rarest in line))
    return "".join(used)


def unclear_separator(line: str) -> DecodeError:
    return DecodeError(
        "unclear_separator",
        "it is unclear where the cards part in {line!r}; put quotes around a card that holds"
        " punctuation, or pass separator='\\n' for one card a line, or the characters that part"
        " cards, such as separator=',;' or ' '",
        line=line,
    )


def _split(text: str, separators: str, sample: str) -> list[Row]:
    rows: list[Row] = []
    cells: list[str] = []
    for match in _cell_pattern(separators, sample).finditer(text + "\n"):
        quoted, wrapped, plain, end = match.groups()
        if plain is not None:
            cells.append(_plain_cell(plain))
        elif quoted is not None:
            cells.append(quoted.replace('""', '"').strip())
        elif wrapped is not None:
            cells.append(wrapped[1:-1].strip())
        else:
            continue  # a comment
        if end == "\n":
            while cells and not cells[-1]:
                cells.pop()
            rows.append(tuple(cells))
            cells.clear()
    return rows


def _cell_pattern(separators: str, sample: str) -> re.Pattern[str]:
    """Match a comment line, or one cell and what ends it. No part scans a character twice."""
    ends = re.escape(separators) + r"\n"
    padding = rf"[^\S{ends}]*+"
    pairs = [f"{left}[^{left}{right}\\n]*+{right}" for left, right in _QUOTE_PAIRS[:-1]]
    # Only where they are the list's habit may single quotes span a separator: 'tis, dogs'.
    if 2 * len(re.findall("(?m)^ *'", sample)) > len(re.findall(r"(?m)^ *\S", sample)):
        pairs.append(r"'(?:[^'\n]|(?<=\w)'(?=\w))*+'")
    pairs.append(f"'[^{ends}]*'")
    cell = rf'"((?:[^"]++|"")*+)"|({"|".join(pairs)})|([^{ends}]*+)'
    return re.compile(rf"{_COMMENT}\n|{padding}(?:{cell}){padding}([{ends}])")


def _plain_cell(text: str) -> str:
    if text.isalnum():
        return text
    if text.startswith('"') and text.count('"') % 2:
        raise DecodeError(
            "unclosed_quote",
            "the quote before {text!r} is not closed at the end of its card; close or remove it",
            text=text[1:],
        )
    text = _REMARK.sub("", text).strip()
    return "" if _RULE.fullmatch(text) else text
