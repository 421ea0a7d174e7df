"""The entries below a list's title that may be no cards. Each rule yields their places."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from itertools import pairwise

from .headings import Layout, has_digit, is_caption, style
from .terms import words_of

# A number alone, in dashes or brackets, or after a few words: 2, - 2 -, 2 of 5, Round 2.
_counter = re.compile(r"(\W*|\D+ )([1-9]\d{0,2})(?: ?/ ?\d+| of \d+|\W*)").fullmatch


def find_strays(layout: Layout) -> list[int]:
    rules = (_named, _section_heads, _like_the_title, _counters, _page_edges, _index, _footer)
    return sorted({at for rule in rules for at in rule(layout)} - layout.dropped)


def _named(layout: Layout) -> Iterator[int]:
    """A title or a header that is written unlike the cards, or follows another subject."""
    texts, words = layout.texts[:-1], layout.words
    odd = [at for at, text in enumerate(texts) if style(text) not in ("lower", layout.usual)]
    is_subject = len(texts) < 100 and layout.texts[0] in words.labels  # Food, and later Animals
    named = range(len(texts)) if is_subject else odd
    yield from (at for at in named if at and texts[at] in words.titles)
    yield from (at for at in odd if at and texts[at] in words.headers)


def _section_heads(layout: Layout) -> Iterator[int]:
    """What follows a blank line or is set apart, if it is like a title or like the other heads."""
    texts, apart, last = layout.texts, layout.apart, len(layout.texts) - 1
    heads = sorted(at for at in apart | layout.gaps if at < last)
    heads = heads if 2 * len(heads) <= last else []  # a blank line after every card
    capitalised = [at for at in heads if not texts[at].islower()]
    yield from (at for at in capitalised if at and layout.is_title(texts[at]))
    # Where there is one heading there are more, and they are alike.
    marked = [at for at in capitalised if layout.is_uniform and layout.stands_out(texts[at])]
    for alike in marked, [at for at in heads if layout.words.every.found_in(texts[at])]:
        yield from alike if 2 * len(alike) > max(len(heads), 2) else ()
    is_outline = 0 in apart and len(apart) > 1 and len(layout.rows[0].cells) != 2
    yield from apart if is_outline else apart.intersection(marked)


def _like_the_title(layout: Layout) -> Iterator[int]:
    """A second title, or what is written like the dropped one and may head a later part."""
    texts, title, gaps = layout.texts, layout.title, layout.gaps
    if not title:
        return
    start = len(texts) - len(layout.cards)
    is_marked = layout.stands_out(title) and title not in layout.words.headers
    for at, text in enumerate(texts):
        if text == title:  # in a sorted list, the card WORD has neighbours with its first letter
            yield from [at] if len({x[0] for x in texts[at - 1 : at + 2]}) > 1 else ()
        elif at == start:
            is_subtitle = " " in text and at + 1 in gaps and at not in gaps
            yield from [at] if is_subtitle or text in layout.words.headers else ()
        elif text[0] == title[0] and not title[0].isalnum():
            yield at
        elif is_marked and style(text) == style(title):
            yield from [at] if title.isupper() or layout.is_title(text) else ()


def _counters(layout: Layout) -> Iterator[int]:
    """What counts pages, parts or cards."""
    texts, series = layout.texts, defaultdict[str, dict[int, int]](dict)
    numbered = {at for at, text in enumerate(texts) if not text.isalpha() and has_digit(text)}
    yield from (at for at in numbered if layout.counts_something(texts[at]))
    for at in numbered if texts[3:] else ():
        if numbered.isdisjoint((at - 1, at + 1)) and (counter := _counter(texts[at])):
            series[counter[1].strip("-–—([ ")][int(counter[2])] = at
    for name, places in series.items():
        if {1, 2} <= places.keys() or (not name and any(n + 1 in places for n in places)):
            yield from places.values()
        yield from (places[n] for n in (1, 2, len(layout.cards) - 1) if n in places and not name)


def _page_edges(layout: Layout) -> Iterator[int]:
    """What begins or ends more than one page."""
    breaks = layout.after("\f")
    edges = {0, len(layout.texts) - 1, *breaks, *(at - 1 for at in breaks)} if breaks else ()
    shapes = {at: re.sub(r"\d+", "0", layout.texts[at]) for at in edges}
    repeats = Counter(shapes.values())
    return (at for at, shape in shapes.items() if repeats[shape] > 1)


def _index(layout: Layout) -> list[int]:
    """The letters above the words that begin with them. Han and Hangul make words of one."""
    pairs = enumerate(pairwise(layout.texts))
    letters = [at for at, (a, b) in pairs if len(a) == 1 < len(b) and "\u3400" > a == b[0].upper()]
    return letters if letters[1:] else []


def _footer(layout: Layout) -> list[int]:
    """A last entry that is a total, a caption, or a phrase below a blank line."""
    last, text, row = len(layout.texts) - 1, layout.texts[-1], layout.rows[-1]
    labels = [] if text.isalpha() and text.islower() else [text]
    labels += [*row.filled[:2], *words_of(text)[:1]] if any(map(has_digit, row.filled)) else []
    is_total = any(label in layout.words.totals for label in labels)
    is_apart = " " in text and last in layout.apart and last in layout.gaps
    is_title = (text.count(" ") > 1 or is_caption(text)) and layout.is_title(text)
    return [last] if last and (is_total or is_apart or is_title) else []
