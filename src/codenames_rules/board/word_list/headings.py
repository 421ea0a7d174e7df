"""Telling titles, headers, headings, totals and page numbers from the cards around them."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from itertools import pairwise
from statistics import mode

from .refusals import odd_entry, unclear_header
from .rows import Entry
from .terms import ListTerms, words_of

MAX_HEADING_ROWS = 10
has_digit = re.compile(r"\d").search
_is_caption = re.compile(  # it has a date or a year, or is a sentence
    r"\d[-./]\d\d?[-./]\d|\S\W{1,3}20[0-3]\d\b| [a-zß-ÿа-я]\S*[.!?]$|( [a-zß-ÿа-я]\S*){5}"
).search
# A number alone, in dashes or brackets, or after a few words: 2, - 2 -, 2 of 5, Round 2.
_counter = re.compile(r"(\W*|\D+ )([1-9]\d{0,2})(?: ?/ ?\d+| of \d+|\W*)").fullmatch


def style(text: str) -> str:
    if text.islower():
        return "lower"
    return "upper" if text.replace("ß", "").isupper() else "mixed" if text != text.lower() else ""


def _may_be_name(text: str) -> bool:
    """NASA, Paris and Rio de Janeiro may. KITCHENWARE, Gadgets and Road trip are like titles."""
    if text.isupper():
        return len(text) < 7
    return not (text.split()[-1][0].islower() if " " in text else re.search("[^aisu'’]s$", text))


class Headings:
    """Drops what plainly heads a list, and finds what else may be no card."""

    def __init__(self, entries: list[Entry], header: bool | None, words: ListTerms) -> None:
        self._entries, self._texts, self._words = entries, [text for text, _ in entries], words
        sample, rows = self._texts[1:200] or [""], [row for _, row in entries]
        styles = list(map(style, sample))
        self._usual = mode(styles)
        self._is_uniform = bool(self._usual) and 5 * styles.count(self._usual) > 4 * len(styles) > 4
        self._is_numbered = 2 * sum(bool(has_digit(text)) for text in sample) > len(sample)
        self._gaps = [True, *(a is not b and "\n" in b.lead for a, b in pairwise(rows)), True]
        # A few entries may be set apart by blank lines, by an empty row, or by the others' indent.
        ways = (
            [at for at, gaps in enumerate(pairwise(self._gaps)) if all(gaps)],
            [at for at, row in enumerate(rows) if len(row.filled) == 1],
            [at for at, row in enumerate(rows) if " " not in row.lead and "\t" not in row.lead],
        )
        self._apart = {at for places in ways if 3 * len(places) <= len(rows) for at in places}
        # No title shares its row with other cards, or with a count.
        is_in_row = rows[1:] and (rows[1] is rows[0] or any(map(str.isdigit, rows[0].filled)))
        start = 0 if header is False or (is_in_row and not header) else self._start(header)
        self._top = top = self._texts[start - 1] if start else ""
        self._dropped = {
            at for at, row in enumerate(rows) if start and row.line <= rows[start - 1].line
        }
        if top and self._is_header(top):  # it may come again, where two lists were joined
            again = (at for at, text in enumerate(self._texts) if text == top)
            self._dropped |= {at for at in again if self._stands_out(top) or self._gaps[at]}
        self.cards = [entry for at, entry in enumerate(entries) if at not in self._dropped]

    def _start(self, header: bool | None) -> int:
        """How many entries are a title and a header."""
        texts, words, (first, row) = self._texts[:MAX_HEADING_ROWS], self._words, self._entries[0]
        is_title = 0 in self._apart or self._is_title(first) or first in words.possible_headers
        is_title |= self._gaps[1:-1][:2] == [False, True] and all(" " in text for text in texts[:2])
        # A header settles that what stands above it is a title, if that looks like one at all.
        at = next((at for at, text in enumerate(texts) if text in words.headers), 0)
        if at and all(" " in text for text in texts[1:at]):
            if header or (is_title and self._is_header(texts[at])):
                return at + 1
            is_title = is_title or " " in first or style(first) == "mixed"
        if header or self._is_header(first):
            return 1
        if is_title and texts[1:]:
            # Above a table, header=True would drop the table's first row too.
            is_above_table = self._entries[1].row.filled[1:] and not row.filled[1:]
            raise (odd_entry if is_above_table else unclear_header)(first, row.line)
        return 0

    def _is_header(self, text: str) -> bool:
        """Cards are printed in capitals, so WORD may be one where Word and WORDS are not."""
        words, parts = self._words, words_of(text)
        if text in words.possible_headers and self._stands_out(text):
            return True
        long = (x for x in (*parts, *map("".join, pairwise(parts))) if len(x) > 7)  # My word list
        is_title = any(name in words.headers and name in words.titles for name in (text, *long))
        return is_title or (text in words.headers and not text.isupper())

    def _stands_out(self, text: str) -> bool:
        return style(text) != self._usual

    def _is_title(self, text: str) -> bool:
        words, parts = self._words, words_of(text) or [text]
        if has_digit(text) and self._is_numbered:
            return False
        if _is_caption(text) or (words.titles.found_in(text) and text not in words.labels):
            return True
        if has_digit(text) or not self._stands_out(text) or style(text) in ("lower", ""):
            return self._counts_something(text) or (self._stands_out(text) and text in words.every)
        is_odd = self._usual == "upper" or not _may_be_name(text)
        return parts[-1] in words.every or (self._is_uniform and is_odd)

    def _counts_something(self, text: str) -> bool:
        """Whether it is like Unit 4, Page 2 of 5 or 25 words."""
        parts = words_of(text) if has_digit(text) and not self._is_numbered else []
        return any(part in self._words.every for part in parts[:1] + parts[-1:])

    def strays(self) -> list[Entry]:
        """The entries that may be headings, totals or page numbers."""
        places = {*self._sections(), *self._like_the_top(), *self._page_marks(), *self._footer()}
        return [self._entries[at] for at in sorted(places - self._dropped)]

    def _sections(self) -> Iterator[int]:
        texts, words, apart = self._texts[:-1], self._words, self._apart
        odd = {at for at, text in enumerate(texts) if not text.islower() and self._stands_out(text)}
        is_subject = len(texts) < 100 and self._texts[0] in words.labels  # Food, and later Animals
        named = range(len(texts)) if is_subject else odd
        yield from (at for at in named if at and texts[at] in words.titles)
        yield from (at for at in odd - {0} if texts[at] in words.headers)
        heads = [at for at in range(len(texts)) if at in apart or self._gaps[at]]
        heads = heads if 2 * len(heads) <= len(texts) else []  # a blank line after every card
        yield from (at for at in heads[1:] if not texts[at].islower() and self._is_title(texts[at]))
        # Where there is one heading there are more, and they are alike.
        marked = [at for at in heads if at in odd and self._is_uniform]
        for alike in marked, [at for at in heads if words.every.found_in(texts[at])]:
            yield from alike if 2 * len(alike) > max(len(heads), 2) else ()
        is_outline = 0 in apart and len(apart) > 1 and len(self._entries[0].row.cells) != 2
        yield from apart if is_outline else apart.intersection(marked)

    def _like_the_top(self) -> Iterator[int]:
        """A second title, or what is written like the dropped one and may head a later part."""
        texts, top, start = self._texts, self._top, len(self._texts) - len(self.cards)
        is_marked = self._stands_out(top) and top not in self._words.headers
        for at, text in enumerate(texts if top else ()):
            if text == top:  # in a sorted list, the card WORD has neighbours with its first letter
                yield from [at] if len({x[0] for x in texts[at - 1 : at + 2]}) > 1 else ()
            elif at == start:
                is_subtitle = " " in text and self._gaps[at + 1] and not self._gaps[at]
                yield from [at] if is_subtitle or text in self._words.headers else ()
            elif text[0] == top[0] and not top[0].isalnum():
                yield at
            elif is_marked and style(text) == style(top):
                yield from [at] if top.isupper() or self._is_title(text) else ()

    def _page_marks(self) -> Iterator[int]:
        """What counts pages, parts or cards, is repeated at page breaks, or heads an index."""
        texts, last = self._texts, len(self._texts) - 1
        numbered = {at for at, text in enumerate(texts) if has_digit(text)}
        yield from (at for at in numbered if self._counts_something(texts[at]))
        series = defaultdict[str, dict[int, int]](dict)
        for at in numbered if last > 2 else ():
            if numbered.isdisjoint((at - 1, at + 1)) and (counter := _counter(texts[at])):
                series[counter[1].strip("-–—([ ")][int(counter[2])] = at
        for name, places in series.items():
            if {1, 2} <= places.keys() or (not name and any(n + 1 in places for n in places)):
                yield from places.values()
            yield from (places[n] for n in (1, 2, len(self.cards) - 1) if n in places and not name)
        breaks = [at for at, (_, row) in enumerate(self._entries) if at and "\f" in row.lead]
        edges = {0, last, *breaks, *(at - 1 for at in breaks)} if breaks else set()
        repeats = Counter(shapes := [re.sub(r"\d+", "0", texts[at]) for at in edges])
        yield from (at for at, shape in zip(edges, shapes, strict=True) if repeats[shape] > 1)
        letters = [at for at, (a, b) in enumerate(pairwise(texts)) if b[1:] and a == b[0].upper()]
        letters = [at for at in letters if texts[at] < "\u3400"]  # Han and Hangul make words of one
        yield from letters if letters[1:] else ()

    def _footer(self) -> list[int]:
        last, (text, row) = len(self._entries) - 1, self._entries[-1]
        labels = [] if text.isalpha() and text.islower() else [text]
        labels += [*row.filled[:2], *words_of(text)[:1]] if any(map(has_digit, row.filled)) else []
        is_apart = " " in text and last in self._apart and self._gaps[last]
        is_caption = (text.count(" ") > 1 or _is_caption(text)) and self._is_title(text)
        is_total = any(label in self._words.totals for label in labels)
        return [last] if last and (is_total or is_apart or is_caption) else []
