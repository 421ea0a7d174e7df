"""Word lists in plain text, CSV, TSV or Markdown: the steps from rows to cards."""

import re
from contextlib import suppress

from ...base.limits import MAX_DECK_WORDS
from ...errors import DecodeError
from .headings import Headings
from .markers import strip_emphasis, strip_markers
from .markup import check_markup
from .options import Options
from .refusals import check_entries, check_size, odd_entry
from .rows import SAMPLE_CHARS, SEPARATORS, read_rows
from .table import find_header, pick_entries
from .terms import ListTerms

_IN_QUOTES = re.compile(r'^"+([^"]+)"+$')  # a spreadsheet quotes again what was typed in quotes


def text_cards(text: str, options: Options, words: ListTerms) -> list[str]:
    if len(text) > 2 * MAX_DECK_WORDS:
        _check_huge(text, options, words)
    rows = read_rows(text, options.separator)
    at = find_header(rows, options, words)
    entries = pick_entries(rows, at, options, words)
    texts = set(check_entries([entry.text for entry in entries]))
    header, ids = options.header if at is None else False, options.case_sensitive
    # Quotes say that an entry is a card, unless every entry has them. So does header=False.
    quoted = {text for text, row in entries if text in row.quoted}
    sure = set(filter(_IN_QUOTES.match, texts)) | (quoted if quoted != texts else set())
    sure |= {entry.text for entry in entries[:1] if options.header is False}
    # "Animals:" heads a section of cards. "authors:" does not, and stays to be refused.
    heads = {x for x in texts - sure if x[-1] in ":：" and x[0].isalnum() and x not in words.notes}
    if not (entries := [entry for entry in entries if entry.text not in heads]):
        return []
    if marked := strip_markers(entries, header, sure, needs_space=ids or quoted == texts):
        entries, header = marked, False
        sure |= {entry.text for entry in marked if _IN_QUOTES.match(entry.text)}
    elif header is None and entries[0].text in sure and not re.search("[,;]", entries[0].text):
        header = False  # but a spreadsheet quotes any title that has a comma
    headings = Headings(entries if ids else strip_emphasis(entries), header, words)
    if options.separator != "\n":
        plain = [x for x in headings.cards if x.text not in quoted and x.text not in sure]
        check_markup(plain, len(headings.cards), words, ids)
        if strays := [entry for entry in headings.strays() if entry.text not in sure]:
            raise odd_entry(strays[0].text, *(stray.row.line for stray in strays))
    return [_IN_QUOTES.sub(r"\1", card) for card, _ in headings.cards]


def _check_huge(text: str, options: Options, words: ListTerms) -> None:
    """Splitting a huge list is slow, so read its first lines and only count the rest."""
    cut = text.rfind("\n", 0, SAMPLE_CHARS) + 1 or SAMPLE_CHARS
    count = lines = text.count("\n", 0, cut) + 1
    marks = re.escape(options.separator or SEPARATORS)
    check_entries(re.findall(rf'(?m)^[^#"{marks}\n]++$', text[:cut]))
    with suppress(DecodeError):
        count = len(text_cards(text[:cut], options, words))
    ends = marks if count > lines else ""  # is a card a cell, or a line?
    card = rf'(?:[\s{marks}]++|#.*+)*+(?>"[^"]*+"|.)[^{ends}\n]*+'
    if re.compile(rf"(?:{card}){{{MAX_DECK_WORDS - count + 1}}}+").match(text, cut):
        check_size(MAX_DECK_WORDS + 1)
