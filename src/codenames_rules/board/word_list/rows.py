"""From text to rows of cells."""

import csv
import re

from ...base.limits import MAX_CARD_CHARS
from ...errors import DecodeError

Row = list[str]

# Where two are equally common, the earlier is the less likely to be inside a card.
SEPARATORS = "\t;|,；，、؛،"
SAMPLE_CHARS = 20_000

_SEP_LINE = re.compile(r'"?sep=([^\n"])"?[,;\t ]*\n', re.IGNORECASE)
# A lone # before a separator heads a column of row numbers. C# and Area #51 are cards.
_COMMENT = r"(?<![^\n])[ \t]*+#(?![,;\t|]\S)[^\n]*+\n"
_RULE = r"[-=_:*~.]{3,}+|(?<=\|) ?:?-++:? ?(?=\|)"
_IN_QUOTES = re.compile(r'"[^"]*"|“[^“”\n]*”')
_DELIMITER = "\x1f"  # a control character, so no list holds it


def find_separators(text: str, separator: str | None) -> tuple[str, str]:
    """The text without any ``sep=`` line, and the characters that separate its cells.

    A CSV file has one separator, which is on the most lines. A typed list may mix several.
    """
    if named := _SEP_LINE.match(text):
        text, separator = text[named.end() :], separator or named[1]
    if separator:
        return text, separator
    sample = _IN_QUOTES.sub("x", re.sub(_COMMENT, "", text[:SAMPLE_CHARS] + "\n"))
    # A tab that only pads a line or another separator does not count.
    lines = [re.sub(r"([,;])\s+", r"\1", line.strip()) for line in sample.split("\n")]
    widths = {mark: [line.count(mark) for line in lines if mark in line] for mark in SEPARATORS}
    used = sorted(filter(widths.get, SEPARATORS), key=lambda mark: -len(widths[mark]))
    if len(used) < 2:
        return text, "".join(used) or SEPARATORS
    main = widths[used[0]]
    if len(set(main)) == 1 and 2 * len(main) > max(2, sum(map(bool, lines))):
        return text, used[0]
    rarest, *_, commonest = sorted(used, key=lambda mark: sum(widths[mark]))
    if 4 * sum(widths[rarest]) < sum(widths[commonest]):
        raise unclear_separator(next(line for line in lines if rarest in line))
    return text, "".join(used)


def read_rows(text: str, separators: str) -> tuple[list[Row], set[str]]:
    """The rows, without comments or padding, and the cells that were in quotes."""
    long_line = rf"\n[^#\s][^{re.escape(separators)}\n]{{{MAX_CARD_CHARS},}}+\n"
    if long := re.search(long_line, f"\n{text}\n"):
        raise bad_entry(long[0].strip())  # before the work of splitting a huge list
    quoted: set[str] = set()

    def as_csv(match: re.Match[str]) -> str:
        double, other, partly, separator = match.groups()
        if not (double or other or partly):
            return _DELIMITER if separator else ""
        if partly and partly.count('"') % 2:  # an even number is as in: "Weird Al" Yankovic
            raise DecodeError("unclosed_quote", "close the quote before {text!r}", text=partly[1:])
        cell = double.replace('""', '"') if double else partly or other[1:-1]
        quoted.add("" if partly else cell.strip())
        return '"' + cell.replace('"', '""') + '"'

    lines = _syntax(text, separators).sub(as_csv, text + "\n").splitlines(keepends=True)
    try:
        rows = [[cell.strip() for cell in row] for row in csv.reader(lines, delimiter=_DELIMITER)]
    except csv.Error:
        raise bad_entry(max(lines, key=len)) from None
    if separators == " " and len({len(row) for row in rows if row}) > 1:  # aligned with spaces
        rows = [list(filter(None, row)) for row in rows]
    return rows, quoted


def _syntax(text: str, separators: str) -> re.Pattern[str]:
    """What ``csv`` does not know: comments, rules, other quotes and several separators."""
    ends = re.escape(separators) + r"\n"
    padding = rf"[^\S{ends}]*+"
    pairs = [rf"{pair[0]}[^{pair}\n]*+{pair[1]}" for pair in ("“”", "„“", "«»", "‘’")]
    # Single quotes span a separator only if most lines begin with one: 'tis, dogs'.
    starts = re.findall(r"(?m)^ *(\S)", text[:SAMPLE_CHARS])
    if 2 * starts.count("'") > len(starts):
        pairs.append(r"'(?:[^'\n]|(?<=\w)'(?=\w))*+'")
    pairs.append(f"'[^{ends}]*'")
    cell = rf'"((?:[^"]++|"")*+)"|({"|".join(pairs)})|{_RULE}'
    return re.compile(
        rf'{_COMMENT}|(?<![^{ends}]){padding}(?:{cell}|("[^{ends}]*+)){padding}'
        rf"(?=[{ends}])|(?<=\s)#(?=\s){padding}[^{ends}]++|((?!\n)[{ends}])"
    )


def unclear_separator(line: str) -> DecodeError:
    return DecodeError(
        "unclear_separator",
        "it is unclear where one card ends in {line!r}; put each card on its own line, in double"
        " quotes if it is long or has punctuation, or pass separator= with what stands between"
        " cards, such as ',' or ' ', or '\\n' for one card a line",
        line=line,
    )


def bad_entry(entry: str) -> DecodeError:
    return DecodeError(
        "bad_entry",
        "{entry!r} cannot be a card; make it one line of plain text of at most {limit} characters",
        entry=entry,
        limit=MAX_CARD_CHARS,
    )
