"""Telling a title and a header from the cards below them."""

import re
from collections import Counter
from collections.abc import Sequence

from ...errors import DecodeError
from .rows import Row, is_wide

_MOST_HEADING_ROWS = 10
_SAMPLE_ROWS = 200

_WORD_HEADER = re.compile(
    r"(word|code ?name|code ?word|key ?word)s?( ?list)?|wort|wörter|begriffe?|palabras?|mots?"
    r"|parola|palavras?|woord(en)?|słow[oa]|kelime(ler)?|слов[оа]|単語|单词|词语|단어|کلمه"
)
_OTHER_HEADER = re.compile(
    r"(card|name|term|text|title|item|noun|value|label|id|url)s?|entry|entries"
)
_SIDE_HEADER = re.compile(
    r"#|no|nr|num|number|index|row|category|type|theme|difficulty|notes?|comments?|remarks?|definition"
    r"|hint|clue|pos|tags?|level|meaning|translation|language|lang|front|back|side [ab]"
    r"|english|german|deutsch|french|français|spanish|español|italian|italiano|dutch|portuguese"
    r"|polish|russian|turkish|japanese|chinese|en|de|fr|es|it|nl|pt|pl|ru|tr|ja|zh"
)
_TITLE_WORD = re.compile(r"\b(words|codenames|word ?list|deck)\b", re.IGNORECASE)
_TITLE = re.compile(r"code ?names|.*list", re.IGNORECASE)
_NUMBER = re.compile(r"[-+#(]?\d[\d.,:/ -]*+[%)]?")
_FIRST_AND_SECOND = re.compile(r"1([.)] ?| )\D.*\n2\1\D")


def names_words(cell: str) -> bool:
    """Whether a header cell says that its column holds the words."""
    return bool(_WORD_HEADER.fullmatch(_name(cell)))


def is_number(cell: str) -> bool:
    return not cell[:1].isalpha() and bool(_NUMBER.fullmatch(cell))


def split_heading(
    rows: list[Row], header: bool | None, column_name: str | None
) -> tuple[Row, list[Row]]:
    """The header, or ``()``, and the rows of cards. Titles and blank rows are dropped."""
    filled = list(filter(None, rows))
    if header is False or not filled:
        return (), filled
    if len(filled) == 1:
        only_a_header = header or (_has_only_names(filled[0]) and any(map(names_words, filled[0])))
        return (), [] if only_a_header else filled
    sample = filled[:_SAMPLE_ROWS]
    if column_name is not None:
        for at, row in enumerate(sample[:_MOST_HEADING_ROWS]):
            if column_name.casefold() in map(str.casefold, row):
                return row, filled[at + 1 :]
    wide = list(filter(is_wide, sample))
    at = sample.index(wide[0]) if len(wide) > 1 else _MOST_HEADING_ROWS
    if at < _MOST_HEADING_ROWS and 2 * len(wide) > len(sample) - at:
        if _heads_a_table(wide[0], wide[1:], sure=bool(header)) and not _is_lone_header(sample, at):
            return wide[0], filled[at + 1 :]
        if wide[0][0] in ("0", "1") and all(is_number(row[0]) for row in wide):
            return (), filled[at:]
    set_apart = _is_set_apart(rows, filled)
    return (), filled[_rows_above_a_list(sample, set_apart, sure=bool(header)) :]


def _name(cell: str) -> str:
    return cell.casefold().replace("_", " ").strip(":.* ")


def _is_lone_header(sample: list[Row], first_wide: int) -> bool:
    """Whether ``word`` stands by itself above lines of several cards."""
    above = sample[first_wide - 1][-1] if first_wide else ""
    return names_words(above) and not any(map(names_words, sample[first_wide]))


def _heads_a_table(row: Row, below: Sequence[Row], *, sure: bool) -> bool:
    if not sure and [cells[0] for cells in (row, *below[:2])] == ["1", "2", "3"]:
        return False
    if sure or _has_only_names(row) or _labels_numbers(row, below):
        return True
    if _has_only_names(_unnumbered(row)):  # "word1, word2", unless the cards go on like that
        return not any(map(_has_only_names, map(_unnumbered, below)))
    if not any(map(names_words, row)):
        return False
    known = list(filter(_names_a_column, row))
    same_width = 2 * sum(len(other) == len(row) for other in below) >= len(below)
    if len(known) == 1 and same_width:
        raise _unclear_header(row)
    return len(known) > 1


def _unnumbered(row: Row) -> Row:
    return tuple(cell.rstrip("0123456789") for cell in row)


def _labels_numbers(row: Row, below: Sequence[Row]) -> bool:
    """Whether a cell that is no number stands above a column of numbers."""
    return len(below) > 1 and any(
        not is_number(cell) and (cell or i == 0) and all(map(is_number, numbers))
        for i, (cell, *numbers) in enumerate(zip(row, *below, strict=False))
    )


def _may_name_words(cell: str) -> bool:
    return names_words(cell) or bool(_OTHER_HEADER.fullmatch(_name(cell)))


def _names_a_column(cell: str) -> bool:
    return _may_name_words(cell) or bool(_SIDE_HEADER.fullmatch(_name(cell)))


def _has_only_names(row: Row) -> bool:
    return all(map(_names_a_column, filter(None, row)))


def _is_set_apart(rows: list[Row], filled: list[Row]) -> bool:
    """Whether a blank line follows the first row, and not the rows after it."""
    first = rows.index(filled[0])
    following = rows[first + 1 : first + _MOST_HEADING_ROWS]
    return not following[0] and all(filter(None, following)) and following.count(()) <= 3


def _rows_above_a_list(sample: list[Row], set_apart: bool, *, sure: bool) -> int:
    """How many rows are a title or a header, in a list that is not a table."""
    lines = [", ".join(filter(None, row)) for row in sample]
    for at, line in enumerate(lines[: min(_MOST_HEADING_ROWS, len(lines) - 1)]):
        if at and _FIRST_AND_SECOND.match(f"{line}\n{lines[at + 1]}") and lines[0][0] != "0":
            return at
        if not (names_words(line) or (at == 0 and _may_name_words(line))):
            continue
        style = _usual_style(sample[at + 1 :])
        if sure or _is_header(line, lines[:at], style, set_apart):
            # A title such as "Codenames" may pass for the header that follows it.
            return (
                at
                + 1
                + (at == 0 and bool(_TITLE.fullmatch(line)) and _is_always_a_header(lines[1]))
            )
    return int(sure or _is_title(lines[0], _usual_style(sample[1:]), set_apart))


def _is_header(line: str, above: list[str], style: str, set_apart: bool) -> bool:
    """WORD and NAME are good cards too, so they count only where they stand out."""
    like_cards = [text for text in above if _style(text) == style and not text.endswith(":")]
    if set_apart and len(above) == 1:
        like_cards = []
    if any(" " not in text for text in like_cards):
        return False
    stands_out = _style(line) != style or line.endswith(":") or set_apart
    if like_cards or not (stands_out or _is_always_a_header(line)):
        raise _unclear_header((line,))
    return True


def _is_always_a_header(line: str) -> bool:
    """Cards are printed in capitals, so WORD and MOT may be cards where word and mot are not."""
    return names_words(line) and (not line.isupper() or line.startswith(("WORDS", "CODE")))


def _is_title(line: str, style: str, set_apart: bool) -> bool:
    if line.endswith(":"):
        return True
    if " " not in line or ", " in line:
        return False
    hints = (bool(_TITLE_WORD.search(line)), set_apart)
    if all(hints) or (hints[0] and _style(line) != style):
        return True
    if set_apart and _style(line) != style:
        raise _unclear_header((line,))
    return False


def _style(text: str) -> str:
    return "upper" if text.isupper() else "lower" if text.islower() else "mixed"


def _usual_style(rows: Sequence[Row]) -> str:
    return Counter(_style(row[-1]) for row in rows).most_common(1)[0][0]


def _unclear_header(row: Row) -> DecodeError:
    return DecodeError(
        "unclear_header",
        "{line!r} may be a header or a card; pass header=True to drop it,"
        " or header=False to keep it",
        line=", ".join(row),
    )
