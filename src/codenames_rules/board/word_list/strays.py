"""The entries that may be no cards. Each rule yields their places in the list."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from itertools import pairwise

from .layout import Layout
from .looks import SAMPLE, has_digit, is_caption, is_number, may_be_name, style
from .terms import words_of

MAX_BLOCK_LINES = 3
_first_word = re.compile(r"\w+\.? |第").match  # in Chinese and Japanese, that begins an ordinal
_is_roman = re.compile("[IVX]{1,4}|[ivx]{1,4}").fullmatch
_initial = re.compile(r"(\w)(?: ?[-–] ?\w)?").fullmatch  # A, or A-F
# A number alone, in dashes or brackets, or beside a few words: 2, - 2 -, 2 of 5, Round 2.
_counter = re.compile(r"(\W*|\D+ )([1-9]\d{0,2})(?: ?/ ?\d+| of \d+|\W*|( \D+))").fullmatch


def find_strays(layout: Layout, *, only_title: bool) -> list[int]:
    """The likeliest come first, and then what is written like them or heads the other groups."""
    if only_title:
        return [0] if any(0 in rule(layout) for rule in (_title, _underlined, _set_apart)) else []
    headings = _title, _headings, _underlined, _set_apart, _standing_out, _levels, _index
    pages = _counters, _numerals, _page_edges
    rules = *headings, _echoes, _short_edges, *pages, _last_block, _footers
    strays = sorted({at for rule in rules for at in rule(layout)})
    styles = {style(layout.texts[at]) for at in {*strays} & {*layout.odd} - {0}}
    alike = [at for at in layout.odd if style(layout.texts[at]) in styles and layout.is_bare(at)]
    heads = [at for at in layout.few_heads if at - 1 not in layout.heads]  # else it has a heading
    others = () if {*strays}.isdisjoint(layout.few_heads) else heads
    return list(dict.fromkeys((*strays, *alike, *others)))


def _title(layout: Layout) -> Iterable[int]:
    """The first entry is like a title, or a few phrases stand above the first blank line."""
    first, *others = layout.texts[:3]
    block, top = range(min(layout.gaps - {0})), layout.top
    is_block = 1 < len(block) + len(top) <= MAX_BLOCK_LINES and not (top and layout.rows[0].above)
    if is_block and len(block) <= layout.last and layout.are_phrases(block):
        return block
    is_title = layout.looks.is_title(first) or first in layout.terms.possible_headers
    is_title = is_title or (first.isalpha() and layout.terms.any_headers.found_in(first))
    row, *below = layout.rows[:2]
    may_be_header = row.filled[1:] and row not in below and not any(map(is_number, row.filled))
    return [0] if others and is_title and (layout.is_bare(0) or may_be_header) else []


def _last_block(layout: Layout) -> Iterable[int]:
    """A few phrases below the last blank line may sign the list off."""
    block = range(max(layout.gaps - {layout.last + 1}), layout.last + 1)
    is_block = len(block) <= min(MAX_BLOCK_LINES, layout.last / 3) and layout.are_phrases(block)
    return block if is_block and not layout.are_phrases(range(block[0] - 2, block[0])) else ()


def _echoes(layout: Layout) -> Iterator[int]:
    """Headings and footers begin alike, as From Sam and From Jo do, and one is first or last."""
    texts = layout.texts
    for at in (at for at in {0, layout.last} if layout.is_bare(at)):
        if start := _first_word(texts[at]):
            alike = [i for i, text in enumerate(texts) if text.startswith(start[0])]
            are_spread = alike[1:] and all(b - a > 3 for a, b in pairwise(alike))
            yield from alike if are_spread and 2 * len(alike) > sum(" " in x for x in texts) else ()


def _headings(layout: Layout) -> Iterator[int]:
    """Groups have headings if most begin alike, or one of a few begins with a subject or phrase."""
    texts, heads, looks = layout.texts, layout.heads, layout.looks
    capitalised = [at for at in heads if not texts[at].islower()]
    yield from (at for at in capitalised if looks.is_title(texts[at]))
    known = [at for at in heads[:SAMPLE] if layout.terms.every.found_in(texts[at])]
    odd = [at for at in capitalised if looks.is_uniform and looks.stands_out(texts[at])]
    for alike, among in (odd, heads), (known, heads[:SAMPLE]):
        yield from alike + heads[1:] if 2 * len(alike) > max(len(among), 2) else ()
    for at in layout.few_heads:
        is_phrase = " " in texts[at] and (texts[at].isupper() or not may_be_name(texts[at]))
        yield from [at] if is_phrase or looks.ends_in_term(texts[at]) else ()


def _underlined(layout: Layout) -> Iterable[int]:
    """A rule may also end a group. It underlines the head of one, or what it fits."""
    gaps = {at - 1: layout.rows[at].above for at in layout.gaps if 0 < at <= layout.last}
    rules = {at: rule for at, rule in gaps.items() if rule[1:] and layout.is_bare(at)}
    fit = [rule for at, rule in rules.items() if len(rule) == len(layout.texts[at]) > 3]
    do_fit = len(fit) == len(rules) and (fit[1:] or "=" in "".join(fit))
    is_rare = 2 * len(rules) <= layout.last
    return rules if is_rare and (do_fit or not rules.keys().isdisjoint(layout.heads)) else ()


def _set_apart(layout: Layout) -> set[int]:
    # Beside one other column, an empty cell is more often a missing note than a missing count.
    has_counts = any(cell.isdigit() for row in layout.rows[:3] for cell in row.filled[:2])
    is_outline = len(layout.rows[0].cells) != 2 or layout.apart <= layout.gaps or has_counts
    apart = layout.apart - {layout.last}
    leads = layout.title or (0 in apart and (len(apart) > 1 or not layout.top))
    in_table = {at for at in apart & layout.gaps if at and layout.rows[at - 1].filled[1:]}
    return apart if is_outline and leads else apart & {*layout.odd, *in_table}


def _standing_out(layout: Layout) -> Iterator[int]:
    """A known heading or one in capitals, anywhere, and what is written like the first line."""
    texts, looks, terms = layout.texts, layout.looks, layout.terms
    for named in terms.titles, terms.headers, terms.totals:
        yield from (at for at in layout.odd if 0 < at < layout.last and texts[at] in named)
    first = layout.title or texts[0]
    if first in terms.labels or first in terms.titles:  # Food, and later Animals
        later = (at for at, text in enumerate(texts[1:100], 1) if text in terms.titles)
        yield from (at for at in later if texts[at] not in terms.labels)
    if layout.title and not first[0].isalnum():
        yield from (at for at, text in enumerate(texts) if text[0] == first[0])
    odd = [at for at in layout.odd if looks.is_uniform and layout.is_bare(at)]
    loud = [at for at in odd if texts[at].isupper()]
    yield from (
        at for at in loud if layout.title.isupper() or (texts[at][3:] and looks.is_title(texts[at]))
    )
    alike = [at for at in odd if style(texts[at]) == style(first)]
    if alike != [0] and 2 * sum(looks.is_title(texts[at]) for at in alike) >= len(alike):
        yield from alike


def _levels(layout: Layout) -> list[int]:
    """Easy at the top and Hard further down, however the cards are written."""
    texts, levels = layout.texts, layout.terms.levels
    if (layout.title or texts[0]) not in levels:
        return []
    places = [at for at, text in enumerate(texts) if text in levels]
    return places if places and places[-1] > 1 else []


def _short_edges(layout: Layout) -> Iterator[int]:
    """Beside far longer rows, a title or a sign-off may have a comma: ``Friday, 3 May``."""
    texts = layout.texts
    for at, step in (0, 1), (layout.last, -1):
        row = layout.rows[at]
        places = range(at, at + step * len(row.filled), step)
        is_line = len(places) == 2 or (len(places) == 3 and is_caption(" ".join(row.filled)))
        is_edge = 0 <= places.stop <= layout.last and (step > 0 or row.above)
        if is_line and is_edge and 3 * len(places) <= len(layout.rows[places.stop].filled):
            yield from (i for i in places if " " in texts[i] or texts[i] in layout.terms.totals)


def _counters(layout: Layout) -> Iterator[int]:
    """What counts pages, parts or cards."""
    texts, series = layout.texts, defaultdict[str, dict[int, int]](dict)
    numbered = {at for at, text in enumerate(texts) if not text.isalpha() and has_digit(text)}
    yield from (at for at in sorted(numbered) if layout.looks.counts_something(texts[at]))
    for at in sorted(numbered) if texts[3:] else ():
        if numbered.isdisjoint((at - 1, at + 1)) and (counter := _counter(texts[at])):
            series[(counter[1] + (counter[3] or "")).strip("-–—([|· ")][int(counter[2])] = at
    for name, places in series.items():
        if any(n + 1 in places for n in places):
            yield from places.values()
        yield from (places[n] for n in (1, 2, layout.last) if n in places and not name)


def _index(layout: Layout) -> list[int]:
    """The letters above the words that begin with them. Han and Hangul make words of one."""
    texts = layout.texts
    short = {at for at, x in enumerate(texts) if len(x) < 6 and x < "\u3400" and _initial(x)}
    pairs = ((at, texts[at], texts[at + 1]) for at in short - {layout.last} if at + 1 not in short)
    letters = [at for at, span, card in pairs if span[0] <= card[0].upper() <= span[-1]]
    return letters if letters[1:] else []


def _numerals(layout: Layout) -> list[int]:
    """Roman numerals, if II is one of them and no other is its neighbour, as in a dictionary."""
    texts = layout.texts
    places = [at for at, x in enumerate(texts) if _is_roman(x)] if {"II", "ii"} & {*texts} else []
    return places if places[1:] and all(b - a > 1 for a, b in pairwise(places)) else []


def _page_edges(layout: Layout) -> Iterator[int]:
    """The title or header again, or what begins or ends more than one page."""
    texts, top = layout.texts, {row.filled[0] for row in layout.top if not row.filled[1:]}
    for at in (at for at, text in enumerate(texts) if text in top):
        # In a sorted list, the card WORD has neighbours with its first letter.
        yield from [at] if len({text[0] for text in texts[at - 1 : at + 2]}) != 1 else ()
    edges = sorted({0, layout.last, *layout.pages, *(at - 1 for at in layout.pages)})
    shapes = {at: re.sub(r"\d+|\b[ivx]+$", "0", texts[at]) for at in edges if layout.pages}
    counts = Counter(shapes.values())
    yield from (at for at, shape in shapes.items() if counts[shape] > 1)
    # Without page breaks, the last line may have ended every page. A card may be there twice.
    if not texts[-1].isalpha() and layout.is_bare(-1):
        again = [at for at, text in enumerate(texts) if text == texts[-1]]
        is_footer = again[2:] or (again[1:] and layout.looks.is_title(texts[-1]))
        yield from again if is_footer and 3 * len({*texts}) > 2 * len(texts) else ()


def _footers(layout: Layout) -> Iterator[int]:
    """A total, or a last entry that is a caption."""
    yield from (at for at, row in enumerate(layout.rows) if row.is_doubtful)
    last, text, row = layout.last, layout.texts[-1], layout.rows[-1]
    labels = [] if text.isalpha() and text.islower() else [text]
    labels += [*row.filled[:2], *words_of(text)[:1]] if any(map(has_digit, row.filled)) else []
    is_title = (text.count(" ") > 1 or is_caption(text)) and layout.looks.is_title(text)
    if last and (is_title or any(label in layout.terms.totals for label in labels)):
        yield last
