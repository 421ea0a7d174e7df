"""Word lists in plain text, CSV, TSV or Markdown: the steps from rows to cards."""

import re
from contextlib import suppress
from itertools import compress

from ...base.limits import MAX_DECK_WORDS
from ...errors import DecodeError
from .headings import Layout, style
from .markers import strip_emphasis, strip_markers
from .markup import check_markup
from .options import Options
from .refusals import check_entries, check_size, odd_entry
from .rows import SAMPLE_CHARS, SEPARATORS, Entries, read_rows
from .strays import find_strays
from .table import find_header, pick_entries
from .terms import ListTerms

_IN_QUOTES = re.compile(r'"+([^"]+)"+')  # a spreadsheet quotes again what was typed in quotes


def text_cards(text: str, options: Options, words: ListTerms) -> list[str]:
    rows, quoted = read_rows(text, options.separator)
    at = find_header(rows, options, words)
    entries = pick_entries(rows, at, quoted, options, words)
    check_entries(entries.texts)
    ids = options.case_sensitive
    # Quotes say that an entry is a card, unless every entry has them. So does header=False.
    is_all_quoted = quoted.issuperset(entries.texts)
    sure = {*_quoted_again(entries.texts), *(() if is_all_quoted else quoted)}
    sure.update(entries.texts[:1] if options.header is False else ())
    entries = _without_colon_headings(entries, sure, words)
    if not entries.texts:
        return []
    header = options.header if at is None else False
    if header and entries.rows[0] is not rows[0]:  # a title has gone already, so spare a card
        header = entries.texts[0] in words.every or len(set(map(style, entries.texts[:2]))) > 1
    if marked := strip_markers(entries, header, sure, needs_space=ids or is_all_quoted):
        entries, header = marked, False
        sure.update(_quoted_again(entries.texts))
    elif header is None and entries.texts[0] in sure and not re.search("[,;]", entries.texts[0]):
        header = False  # but a spreadsheet quotes any title that has a comma
    texts = entries.texts if ids else strip_emphasis(entries.texts)
    layout = Layout(texts, entries.rows, header, words)
    if options.separator != "\n":
        check_markup(layout, quoted | sure, ids)
        if strays := [at for at in find_strays(layout) if texts[at] not in sure]:
            raise odd_entry(texts[strays[0]], *(entries.rows[at].line for at in strays))
    unquoted = _quoted_again(layout.cards)
    return [unquoted.get(text, text) for text in layout.cards] if unquoted else layout.cards


def _quoted_again(texts: list[str]) -> dict[str, str]:
    return {x: found[1] for x in texts if '"' in x and (found := _IN_QUOTES.fullmatch(x))}


def _without_colon_headings(entries: Entries, sure: set[str], words: ListTerms) -> Entries:
    """``Animals:`` heads a section of cards. ``authors:`` does not, and stays to be refused."""
    ends = {text for text in entries.texts if text[-1] in ":："} - sure
    if not (headings := {text for text in ends if text[0].isalnum() and text not in words.notes}):
        return entries
    is_kept = [text not in headings for text in entries.texts]
    return Entries(list(compress(entries.texts, is_kept)), list(compress(entries.rows, is_kept)))


def check_huge(text: str, options: Options, words: ListTerms) -> None:
    """Splitting a huge list is slow, so read its first lines and only count the rest."""
    cut = text.rfind("\n", 0, SAMPLE_CHARS) + 1 or SAMPLE_CHARS
    count = lines = text.count("\n", 0, cut) + 1
    marks = re.escape(options.separator or SEPARATORS)
    with suppress(DecodeError):
        count = len(text_cards(text[:cut], options, words))
    ends = marks if count > lines else ""  # is a card a cell, or a line?
    card = rf'(?:[\s{marks}]++|#.*+)*+(?>"[^"]*+"|.)[^{ends}\n]*+'
    if re.compile(rf"(?:{card}){{{MAX_DECK_WORDS - count + 1}}}+").match(text, cut):
        check_size(MAX_DECK_WORDS + 1)
