"""The entries below a list's title that may be no cards. Each rule yields their places."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator

from .headings import SAMPLE, Layout, has_digit, is_caption, may_be_name, style
from .terms import words_of

# A number alone, in dashes or brackets, or after a few words: 2, - 2 -, 2 of 5, Round 2.
_counter = re.compile(r"(\W*|\D+ )([1-9]\d{0,2})(?: ?/ ?\d+| of \d+|\W*)").fullmatch


def find_strays(layout: Layout) -> list[int]:
    """The likeliest come first. Where one of a few groups has a heading, so may the others."""
    headings = (_named, _unlike_names, _section_heads, _second_title, _like_the_top, _index)
    rules = (*headings, _counters, _page_edges, _totals, _footer)
    strays = {at for rule in rules for at in rule(layout)} - layout.dropped
    heads = layout.bare_heads
    return sorted(strays) + ([] if strays.isdisjoint(heads) else sorted({*heads} - strays))


def _named(layout: Layout) -> Iterator[int]:
    """A known title, header or total that is written unlike the cards, or follows a subject."""
    texts, words = layout.texts[:-1], layout.words
    for terms in words.titles, words.headers, words.totals:
        yield from (at for at in layout.standing_out if 0 < at < len(texts) and texts[at] in terms)
    is_subject = layout.texts[0] in words.labels
    is_subject |= layout.has_title and layout.top in words.titles
    if is_subject and len(texts) < 100:  # Food, and later Animals
        yield from (at for at, text in enumerate(texts) if at and text in words.titles)


def _unlike_names(layout: Layout) -> list[int]:
    """What stands out is names, unless it leads the list, and half of it is like titles."""
    first = 0 if layout.has_title else layout.start
    odd = [at for at in layout.standing_out if at >= first and layout.is_bare(at)]
    if not (layout.is_uniform and odd[1:] and odd[0] <= layout.start):
        return []
    below = [layout.texts[at] for at in odd if at >= layout.start]
    return odd if 2 * sum(map(layout.is_title, below)) >= len(below) else []


def _section_heads(layout: Layout) -> Iterator[int]:
    """The head of a group, if it is like a title or most such are."""
    texts, apart, heads = layout.texts, layout.apart, layout.heads
    capitalised = [at for at in heads if not texts[at].islower()]
    yield from (at for at in capitalised if at > layout.start and layout.is_title(texts[at]))
    for at in layout.bare_heads:  # one of so few is hardly a subject or a phrase by chance
        is_phrase = " " in texts[at] and (texts[at].isupper() or not may_be_name(texts[at]))
        yield from [at] if is_phrase or layout.ends_in_term(texts[at]) else ()
    marked = [at for at in capitalised if layout.is_uniform and layout.stands_out(texts[at])]
    known = [at for at in heads[:SAMPLE] if layout.words.every.found_in(texts[at])]
    for alike, among in (marked, heads), (known, heads[:SAMPLE]):
        if 2 * len(alike) > max(len(among), 2):
            yield from alike + heads[1:]
    # Beside one other column, an empty cell is more often a missing note than a missing count.
    has_counts = any(row.cells[-1].isdigit() for row in layout.rows[:3])
    is_outline = len(layout.rows[0].cells) != 2 or apart <= layout.gaps or has_counts
    is_first = not apart.isdisjoint((0, layout.start))
    yield from apart if is_outline and is_first and len(apart) > 1 else apart.intersection(marked)


def _second_title(layout: Layout) -> Iterator[int]:
    """A header or a subtitle just below what was dropped."""
    at, words = layout.start, layout.words
    for text in layout.texts[at : at + 1] if at else ():
        is_subtitle = " " in text and at + 1 in layout.gaps and at not in layout.gaps
        is_subtitle |= bool(is_caption(text)) or (layout.stands_out(text) and text in words.every)
        if is_subtitle or text in (words.any_headers if layout.has_title else words.headers):
            yield at


def _like_the_top(layout: Layout) -> Iterator[int]:
    """What is written like the dropped title, and so may head a later part."""
    texts, top = layout.texts, layout.top
    is_marked = layout.has_title and layout.stands_out(top)
    for at, text in enumerate(texts if top else ()):
        if text == top:  # in a sorted list, the card WORD has neighbours with its first letter
            yield from [at] if len({x[0] for x in texts[at - 1 : at + 2]}) > 1 else ()
        elif text[0] == top[0] and not top[0].isalnum():
            yield at
        elif is_marked and at > layout.start and style(text) == style(top):
            yield from [at] if top.isupper() or layout.is_title(text) else ()


def _counters(layout: Layout) -> Iterator[int]:
    """What counts pages, parts or cards."""
    texts, series = layout.texts, defaultdict[str, dict[int, int]](dict)
    numbered = {at for at in layout.signed if has_digit(texts[at])}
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
    texts = layout.texts
    short = [at for at, text in enumerate(texts[:-1]) if len(text) == 1 and text < "\u3400"]
    letters = [at for at in short if texts[at + 1][1:] and texts[at + 1][0].upper() == texts[at]]
    return letters if letters[1:] else []


def _totals(layout: Layout) -> list[int]:
    return [at for at, x in enumerate(layout.rows) if x.doubts and layout.texts[at] in x.doubts]


def _footer(layout: Layout) -> list[int]:
    """A last entry that is a total, a caption, or a phrase below a blank line."""
    last, text, row = len(layout.texts) - 1, layout.texts[-1], layout.rows[-1]
    labels = [] if text.isalpha() and text.islower() else [text]
    labels += [*row.filled[:2], *words_of(text)[:1]] if any(map(has_digit, row.filled)) else []
    is_total = any(label in layout.words.totals for label in labels)
    is_apart = " " in text and last in layout.apart and last in layout.gaps
    is_title = (text.count(" ") > 1 or is_caption(text)) and layout.is_title(text)
    return [last] if last and (is_total or is_apart or is_title) else []
