"""Word lists in plain text, CSV, TSV or Markdown: the steps from rows to cards."""

import re
from contextlib import suppress

from ...base.limits import MAX_DECK_WORDS
from ...errors import DecodeError
from .header import find_header, has_title, without_repeats
from .layout import Layout
from .looks import SAMPLE
from .markers import strip_emphasis, strip_markers
from .markup import check_markup
from .options import ALL, Options
from .refusals import check_entries, check_size, odd_entry, unclear_header
from .rows import SAMPLE_CHARS, SEPARATORS, Entries, Row, read_rows
from .strays import find_strays
from .table import pick_entries
from .terms import ListTerms

_IN_QUOTES = re.compile(r'^"+([^"]+)"+$')  # a spreadsheet quotes again what was typed in quotes


def text_cards(text: str, options: Options, terms: ListTerms) -> list[str]:
    rows, quoted = read_rows(text, options.separator)
    if not rows:
        return []
    top, entries = _top_and_entries(rows, quoted, options, terms)
    texts, ids = check_entries(entries.texts), options.case_sensitive
    # Quotes say that an entry is a card, unless all have them or a title needs them for its comma.
    is_all_quoted = quoted.issuperset(texts)
    sure = set() if is_all_quoted else quoted - {x for x in texts[:1] if re.search("[,;]", x)}
    sure.update(texts[:1] if options.header is False else ())
    # ``Animals:`` heads a section of cards. ``authors:`` does not, and stays to be refused.
    ends = {text for text in texts if text[-1] in ":：" and text[0].isalnum()} - sure
    if headings := {text for text in ends if text not in terms.notes}:
        # What stands alone above the first heading is in no section.
        is_above = texts[0] not in headings | sure and not headings.isdisjoint(texts[1:2])
        if is_above and options.header is None and rows[0].filled == (texts[0],):
            raise unclear_header(texts[0], rows[0].line)
        entries = entries.at([at for at, text in enumerate(texts) if text not in headings])
    entries, doubts = strip_markers(entries, sure, needs_space=ids or is_all_quoted)
    if not entries.texts:
        return []
    entries = entries if ids else Entries(strip_emphasis(entries.texts), entries.rows)
    layout, is_by_line = Layout(entries, top, terms), options.separator == "\n"
    unquoted = {x: found[1] for x in layout.texts if '"' in x and (found := _IN_QUOTES.match(x))}
    sure.update(unquoted)
    if not doubts.texts:
        strays = find_strays(layout, only_title=is_by_line)
        doubts = entries.at([at for at in strays if layout.texts[at] not in sure])
    is_title = doubts.rows == rows[:1] and options.header is None
    if is_title and _may_drop_first(doubts.texts[0], rows, entries):
        raise unclear_header(doubts.texts[0], rows[0].line)
    if not is_by_line:
        check_markup(layout, quoted | sure, ids)
    if doubts.texts:
        raise odd_entry(doubts.texts[0], *(row.line for row in doubts.rows))
    return [unquoted.get(text, text) for text in layout.texts] if unquoted else layout.texts


def _may_drop_first(entry: str, rows: list[Row], entries: Entries) -> bool:
    """Whether header=True drops only this entry. Below a title, it may mean a table's row."""
    is_alone = entry in rows[0].filled and entries.rows[1:2] != rows[:1]
    return is_alone and (len(rows[0].filled) > 1 or not any(x.filled[1:] for x in rows[2:SAMPLE]))


def _top_and_entries(
    rows: list[Row], quoted: set[str], options: Options, terms: ListTerms
) -> tuple[list[Row], Entries]:
    """The rows of the title and the header, and the entries below them."""
    if (at := find_header(rows, options, terms)) is None:
        start = has_title(rows, quoted, options.header, terms)
        return rows[:start], pick_entries(None, rows[start:], options, terms)
    header, body = rows[at], without_repeats(rows[: at + 1], rows[at + 1 :], terms)
    names_columns = header.cells[1:] or options.column not in (None, ALL)
    return rows[: at + 1], pick_entries(header if names_columns else None, body, options, terms)


def check_huge(text: str, options: Options, terms: ListTerms) -> None:
    """Splitting a huge list is slow, so read its first lines and only count the rest."""
    cut = text.rfind("\n", 0, SAMPLE_CHARS) + 1 or SAMPLE_CHARS
    count = lines = text.count("\n", 0, cut) + 1
    marks = re.escape(options.separator or SEPARATORS)
    with suppress(DecodeError):
        count = len(text_cards(text[:cut], options, terms))
    ends = marks if count > lines else ""  # is a card a cell, or a line?
    card = rf'(?:[\s{marks}]++|#.*+)*+(?>"[^"]*+"|.)[^{ends}\n]*+'
    if re.compile(rf"(?:{card}){{{MAX_DECK_WORDS - count + 1}}}+").match(text, cut):
        check_size(MAX_DECK_WORDS + 1)
