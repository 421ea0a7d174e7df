"""How a list's entries stand and are written, and which of them are its title and header."""

import re
from bisect import bisect
from functools import cached_property
from itertools import pairwise
from statistics import mode

from .refusals import odd_entry, unclear_header
from .rows import Row
from .terms import ListTerms, words_of

MAX_HEADING_ROWS = 10
MAX_FEW_GROUPS = 4
SAMPLE = 200  # entries, rows or cells: enough to show what is usual
has_digit = re.compile(r"\d").search
is_caption = re.compile(  # it has a date or a year, or is a sentence
    r"\d[-./]\d\d?[-./]\d|\S\W{1,3}20[0-3]\d\b| [a-zß-ÿа-я]\S*[.!?]$|( [a-zß-ÿа-я]\S*){5}"
).search


def style(text: str) -> str:
    if text.islower():
        return "lower"
    return "upper" if text.replace("ß", "").isupper() else "mixed" if text != text.lower() else ""


def may_be_name(text: str) -> bool:
    """NASA, Paris and Rio de Janeiro may. KITCHENWARE, Gadgets, Road trip and by Sam do not."""
    if text.isupper():
        return len(text) < 7
    first, *others = text.split()
    if others:
        return not (first.islower() or others[-1][0].islower())
    return not re.search("[^aisu'’]s$", text)


def _is_indented(row: Row) -> bool:
    """Before several cells, a tab is only an empty one."""
    return " " in row.lead or ("\t" in row.lead and len(row.filled) == 1)


class Layout:
    """A list's entries, each known by its place. ``cards`` lacks the title and the header.

    ``signed`` are those that hold more than letters, ``gaps`` those below a blank line (with both
    ends of the list), and ``top`` is the title or header that stands above the place ``start``.
    """

    def __init__(
        self, texts: list[str], rows: list[Row], header: bool | None, words: ListTerms
    ) -> None:
        self.texts, self.rows, self.words = texts, rows, words
        self.gaps = {0, *self.after("\n"), len(texts)}
        sample = [x for at, x in enumerate(texts[:SAMPLE]) if at not in self.gaps]
        sample = sample if 2 * len(sample) > len(texts[:SAMPLE]) else texts[1:SAMPLE] or [""]
        styles = list(map(style, sample))
        self.usual = mode(styles)
        self.is_uniform = bool(self.usual) and 5 * styles.count(self.usual) > 4 * len(styles) > 4
        self.is_numbered = 2 * len(list(filter(has_digit, sample))) > len(sample)
        self.signed = [at for at, text in enumerate(texts) if not text.isalpha()]
        capitalised = (at for at, text in enumerate(texts) if not text.islower())
        self.standing_out = [at for at in capitalised if style(texts[at]) != self.usual]
        self.apart = self._set_apart()
        count = self._count_heading(header)
        self.top = texts[count - 1] if count else ""
        self.start = count and bisect(rows, rows[count - 1].line, key=lambda row: row.line)
        self.has_title = bool(self.top) and self.top not in words.headers
        self.dropped = {*range(self.start), *self._repeats()}
        self.cards = [text for at, text in enumerate(texts) if at not in self.dropped]

    @cached_property
    def heads(self) -> list[int]:
        """What begins the cards or a group of them, unless nearly every card does."""
        last = len(self.texts) - 1
        heads = {self.start, *self.apart, *self.gaps} - self.dropped - {last, last + 1}
        return sorted(heads) if 2 * len(heads) <= last else []

    @property
    def bare_heads(self) -> list[int]:
        """Those of a few groups that stand as headings do."""
        are_few = 1 < len(self.heads) <= MAX_FEW_GROUPS
        return list(filter(self.is_bare, self.heads)) if are_few else []

    def after(self, space: str) -> list[int]:
        """The places just below a blank line or a page break."""
        rows = self.rows
        return [at for at, x in enumerate(rows) if space in x.lead and at and x is not rows[at - 1]]

    def stands_out(self, text: str) -> bool:
        return style(text) != self.usual

    def is_bare(self, at: int) -> bool:
        """Whether it stands as a heading does: alone on its line, unmarked, and with a capital."""
        return self.rows[at].filled == (self.texts[at],) and not self.texts[at].islower()

    def is_title(self, text: str) -> bool:
        words, case = self.words, style(text)
        if self.is_numbered and has_digit(text):
            return False
        if is_caption(text) or (words.titles.found_in(text) and text not in words.labels):
            return True
        if case in (self.usual, "lower", "") or has_digit(text):
            return self.counts_something(text) or (case != self.usual and text in words.every)
        is_odd = self.usual == "upper" or not may_be_name(text)
        return self.ends_in_term(text) or (self.is_uniform and is_odd)

    def ends_in_term(self, text: str) -> bool:
        """As Sea food and Set A do."""
        return (words_of(re.sub(" [A-Z]$", "", text)) or [text])[-1] in self.words.every

    def is_header(self, text: str) -> bool:
        """Cards are printed in capitals, so WORD may be one where Word and WORDS are not."""
        words, parts = self.words, words_of(text)
        if text in words.possible_headers and self.stands_out(text):
            return True
        long = (x for x in (*parts, *map("".join, pairwise(parts))) if len(x) > 7)  # My word list
        is_title = any(name in words.headers and name in words.titles for name in (text, *long))
        return is_title or (text in words.headers and not text.isupper())

    def counts_something(self, text: str) -> bool:
        """Whether it is like Unit 4, Page 2 of 5 or 25 words."""
        parts = words_of(text) if not self.is_numbered and has_digit(text) else []
        return any(part in self.words.every for part in parts[:1] + parts[-1:])

    def _set_apart(self) -> set[int]:
        """A few entries may be set apart by blank lines, by empty cells, or by others' indent."""
        ways = (
            [at for at in self.gaps if at + 1 in self.gaps],
            [at for at, row in enumerate(self.rows) if len(row.filled) == 1],
            [at for at, row in enumerate(self.rows) if not (row.lead and _is_indented(row))],
        )
        return {at for places in ways if 3 * len(places) <= len(self.rows) for at in places}

    def _count_heading(self, header: bool | None) -> int:
        """How many entries are a title and a header."""
        texts, words = self.texts[:MAX_HEADING_ROWS], self.words
        first, row = texts[0], self.rows[0]
        # No title shares its row with other cards, or with a count.
        is_in_row = texts[1:] and (self.rows[1] is row or any(map(str.isdigit, row.filled)))
        if header is False or (is_in_row and not header):
            return 0
        is_title = 0 in self.apart or self.is_title(first) or first in words.possible_headers
        has_subtitle = texts[2:] and self.gaps & {1, 2} == {2} and " " in first and " " in texts[1]
        # A header settles that what stands above it is a title, if that looks like one at all.
        at = next((at for at, text in enumerate(texts) if text in words.headers), 0)
        if at and all(" " in text for text in texts[1:at]):
            if header or ((is_title or has_subtitle) and self.is_header(texts[at])):
                return at + 1
            is_title = is_title or " " in first or style(first) == "mixed"
        if header or self.is_header(first):
            return 1
        if texts[1:] and (is_title or has_subtitle):
            # Above a table, header=True would drop the table's first row too.
            is_above_table = any(x.filled[1:] for x in self.rows[1:SAMPLE]) and not row.filled[1:]
            raise (odd_entry if is_above_table else unclear_header)(first, row.line)
        return 0

    def _repeats(self) -> set[int]:
        """The header may come again, where two lists were joined."""
        if not (self.top and self.is_header(self.top)):
            return set()
        again = {at for at, text in enumerate(self.texts) if text == self.top}
        return again if self.stands_out(self.top) else again & self.gaps
