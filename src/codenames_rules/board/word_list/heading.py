"""Telling a title and a header from the cards below them."""

import re
from collections import Counter
from collections.abc import Sequence

from ...errors import DecodeError
from .rows import Row

_MOST_HEADING_ROWS = 10
_SAMPLE_ROWS = 200

_WORD_HEADER = re.compile(
    r"(word|code ?name|code ?word|key ?word)s?( ?list)?|wort|wörter|begriffe?|palabras?|mots?"
    r"|parol[ae]|palavras?|woord(en)?|słow[oa]|kelime(ler)?|слов[оа]|単語|单词|词语|단어|کلمه"
)
_OTHER_HEADER = re.compile(r"(card|name|term|text|title|item|noun|value|label)s?|entry|entries")
_SIDE_HEADER = re.compile(
    r"#|id|no|nr|num|number|index|row|category|type|theme|difficulty|notes?|comment|definition"
    r"|meaning|translation|language|lang|front|back|side [ab]|url|image"
    r"|english|german|deutsch|french|français|spanish|español|italian|italiano|dutch|portuguese"
    r"|polish|russian|turkish|japanese|chinese|en|de|fr|es|it|nl|pt|pl|ru|tr|ja|zh"
)
_TITLE_WORD = re.compile(r"\b(words|codenames|word ?list|deck)\b", re.IGNORECASE)
_NUMBER = re.compile(r"[-+#(]?\d[\d.,:/ -]*+[%)]?")
_NUMBERED = re.compile(r"[01][.)]\s*[^\d\s]")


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
    if header is False or len(filled) < 2:
        return (), filled[1:] if header else filled
    sample = filled[:_SAMPLE_ROWS]
    if column_name is not None:
        for at, row in enumerate(sample[:_MOST_HEADING_ROWS]):
            if column_name.casefold() in map(str.casefold, row):
                return row, filled[at + 1 :]
    wide = [row for row in sample if _is_wide(row)]
    if len(wide) > 1 and 2 * len(wide) > len(sample[sample.index(wide[0]) :]):
        at = sample.index(wide[0])
        if _heads_a_table(wide[0], wide[1:], sure=bool(header)) and not _is_lone_header(sample, at):
            return wide[0], filled[at + 1 :]
        if wide[0][0] in ("0", "1") and all(is_number(row[0]) for row in wide):
            return (), filled[at:]
    set_apart = _is_set_apart(rows, filled)
    return (), filled[_rows_above_a_list(sample, set_apart, sure=bool(header)) :]


def _name(cell: str) -> str:
    return cell.casefold().replace("_", " ").strip(":.* 0123456789")


def _is_wide(row: Row) -> bool:
    return len(row) - row.count("") > 1


def _is_lone_header(sample: list[Row], first_wide: int) -> bool:
    """Whether ``word`` stands by itself above lines of several cards."""
    above = sample[first_wide - 1][-1] if first_wide else ""
    return names_words(above) and not any(map(names_words, sample[first_wide]))


def _heads_a_table(row: Row, below: Sequence[Row], *, sure: bool) -> bool:
    names = [_name(cell) for cell in row if cell]
    known = [name for name in names if _is_header_name(name) or _SIDE_HEADER.fullmatch(name)]
    if sure or len(known) == len(names) or _labels_numbers(row, below):
        return True
    same_width = 2 * sum(len(other) == len(row) for other in below) >= len(below)
    if any(map(names_words, names)) and (len(known) > 1 or len(names) <= 3):
        return True
    if same_width and any(map(names_words, names)):
        raise _unclear_header(row)
    return False


def _labels_numbers(row: Row, below: Sequence[Row]) -> bool:
    """Whether a cell that is no number stands above a column of numbers."""
    return len(below) > 1 and any(
        not is_number(cell) and (cell or i == 0) and all(map(is_number, numbers))
        for i, (cell, *numbers) in enumerate(zip(row, *below, strict=False))
    )


def _is_header_name(name: str) -> bool:
    return bool(_WORD_HEADER.fullmatch(name) or _OTHER_HEADER.fullmatch(name))


def _is_set_apart(rows: list[Row], filled: list[Row]) -> bool:
    """Whether a blank line follows the first row, and not the rows after it."""
    first = rows.index(filled[0])
    following = rows[first + 1 : first + _MOST_HEADING_ROWS]
    return not following[0] and all(filter(None, following)) and following.count(()) <= 3


def _rows_above_a_list(sample: list[Row], set_apart: bool, *, sure: bool) -> int:
    """How many rows are a title or a header, in a list that is not a table."""
    lines = [", ".join(filter(None, row)) for row in sample]
    for at, line in enumerate(lines[: min(_MOST_HEADING_ROWS, len(lines) - 1)]):
        if at and _NUMBERED.match(line) and not any(text[0].isdigit() for text in lines[:at]):
            return at
        if not (names_words(line) or (at == 0 and _is_header_name(_name(line)))):
            continue
        style = _usual_style(sample[at + 1 :])
        if sure or _is_header(line, lines[:at], style, set_apart):
            # A title such as "Codenames" may pass for the header that follows it.
            return at + 1 + (at == 0 and names_words(lines[1]) and lines[1] != "WORD")
    return int(sure or _is_title(lines[0], _usual_style(sample[1:]), set_apart))


def _is_header(line: str, above: list[str], style: str, set_apart: bool) -> bool:
    """WORD and NAME are good cards too, so they count only where they stand out."""
    like_cards = [text for text in above if _style(text) == style and not text.endswith(":")]
    if set_apart and len(above) == 1:
        like_cards = []
    if any(" " not in text for text in like_cards):
        return False
    stands_out = _style(line) != style or line.endswith(":") or set_apart
    if like_cards or not (stands_out or (names_words(line) and line != "WORD")):
        raise _unclear_header((line,))
    return True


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
