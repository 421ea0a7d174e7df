"""Taking list markers off the cards, and refusing cards that show a list was not understood."""

import re
from collections import Counter
from itertools import filterfalse, pairwise
from statistics import mode
from typing import Literal

from ...errors import DecodeError
from .columns import URL
from .heading import Warn, unclear_header
from .names import Names
from .odd_entries import odd_entry
from .rows import unclear_separator

MAX_WORDS_IN_A_CARD = 9
_FEWEST_TO_OUTWEIGH_CODE = 5

Layout = Literal["lines", "column", "rows"]
"""One card a line, one card in each row of a table, or several cards a line."""

# Perhaps a number or a letter, then signs. Without a space they must lead to a word: not 3.14.
_MARKER = re.compile(
    r"(?:[^\w\s]{0,3}\d{1,7}|[a-z](?=[.)] ))?"
    r"(?:(?:\[[xX]\]|\W){0,8}\s(?=\S)|[^\w\s'\"“‘„«¿¡$(\[<`\\]{1,3}(?=[^\W\d]))"
)
_WRAPPED = re.compile(r"^(\*\*?|__|[`'\"“])([^*`\"“”]+)(?:\1|”)$")
# Each pattern is one way to be odd. One card may be odd in that way, but two are a format.
_CODE = (
    # Unpaired brackets
    re.compile(r"[`{}]|^[][()]+$|(?:\w ?[(\[]|^\(['\"])[^])]{0,99}$|^[^(\[]*[\w\"'][])]"),
    # HTML and Markdown
    re.compile(r"</?[a-zA-Z!?]|&#?\w+;|\*\*\w|\]\(|^[-=+*•>~#]+ \w|~~"),
    # Comments, keys and credits
    re.compile(r"^//|/\*|^export default| \\$|: [|>\"]|^\w+:$| https?://|©"),
    # Strings and escapes
    re.compile(r"^\(?[\"'].*[\"')] ?[\"'+)]|\w\([\"']|' '|^\\[a-z]|\\u[\da-f]{4}"),
)
_FULL_STOP = re.compile(r"^[a-z]{4,}\.$")
_LIKE_CODE = (
    re.compile(r"\s=|=[>\s\"'(\[]"),
    re.compile(r"^\[.*\]$"),
    re.compile(r"^[-=+*•>~][^\W\d]"),
    _FULL_STOP,
)
_ASSIGNMENT = re.compile(r"\w{3,} ?=\s")
_OPENING = re.compile(r"\w ?= ?[\"'`(\[{]")
_ALIGNED = re.compile(r"(?=.*\s\s)\w\S*+(?<!:)(?:\s++\w\S*+)++")
_LABEL = re.compile(r"([\w ]+)(?:: |：)(.?)")
_SECTION = re.compile(r"\w+ \d+ ?(?:[:：]|[-–—] )")  # Unit 2: Food
_PAIR = re.compile(  # a word and a note, or what may be a marker or an initial
    r"\w(?:[:：=（\t]| [-–—] | ?(?:→|->)|\s\s| \(| \d+$)|^(?:[A-Z]|[ivxIVX]+)[.)] |^[①-⑳]"
)


def strip_markers(
    cards: list[str],
    quoted: set[str],
    header: bool | None,
    layout: Layout,
    warn: Warn,
    *,
    ids: bool,
    strict: bool,
) -> list[str]:
    """Drop the marker that most cards begin with, and a title above the first marker."""
    if not ids and sum(bool(_WRAPPED.match(card)) for card in cards[:2]) == 2:
        cards = [card if card in quoted else _WRAPPED.sub(r"\2", card) for card in cards]
    marker = _shared_marker(cards[:100], needs_space=ids or quoted.issuperset(cards))
    if marker is None:
        return cards
    # The last section may have a marker of its own. Among the cards, one would mark headings.
    last_section = cards[max(i for i, card in enumerate(cards) if marker.match(card)) + 1 :]
    if second := _shared_marker(last_section[:100], needs_space=True):
        marker = re.compile(f"{marker.pattern}|{second.pattern}")
    first = next(i for i, card in enumerate(cards) if marker.match(card))
    titles = [card for card in cards[:first] if ": " not in card]
    if titles and header is None:
        if not re.match(r"\W*0*1\D", cards[first]) or sum(" " not in t for t in titles) > 3:
            raise unclear_header(titles[0])
        if not all(" " in title for title in titles[1:]):
            warn(unclear_header(titles[0]))
    for card in filterfalse(marker.match, cards[first:] if strict else ()):
        # A card may lack its marker, but so may a heading.
        if titles or not card[0].isalnum() or card[-1] in ".!":
            raise _not_a_word_list(card, layout)
        warn(odd_entry(card, may_be_header=False))
    kept = cards if header is False else cards[first:]
    rest = [_WRAPPED.sub(r"\2", marker.sub("", card)) for card in kept]
    # The numbers of 1.jpg and 2.jpg are all that tells them apart.
    return rest if 2 * len(set(rest)) > len(set(kept)) + 1 else cards


def _shared_marker(cards: list[str], *, needs_space: bool) -> re.Pattern[str] | None:
    """What most cards begin with: the same signs, or a running number."""
    found = [match[0] for match in map(_MARKER.match, cards) if match]
    shapes = [re.sub(r"\[[ xX]\]|\w+", "0", " ".join(marker.split())) for marker in found]
    shape = mode(shapes or [""])
    alike = [marker for marker, other in zip(found, shapes, strict=True) if other == shape]
    if 2 * len(alike) <= max(2, len(cards)) or (needs_space and not alike[-1][-1].isspace()):
        return None
    if shape in ("0", "0-"):  # these begin "7 up" and "3-D" too, so the numbers must run
        numbers = [int(re.sub(r"\D", "", marker) or 0) for marker in alike]
        if numbers[0] > 2 or 4 * sum(b != a + 1 for a, b in pairwise(numbers)) > len(numbers):
            return None
    pattern = re.escape(shape).replace("0", r"(?:\d+|[a-z]|\[[ xX]\])").replace(r"\ ", r"\s+")
    return re.compile(rf"^{pattern}\s{'+' if shape[-1] == '0' else '*'}(?=\S)")


def check_understood(cards: list[str], quoted: set[str], layout: Layout, names: Names) -> list[str]:
    """Refuse source code, markup or whole lines of words. Return the lone cards that look so."""
    plain = [card for card in cards if not (card.isalnum() or card in quoted or URL.match(card))]
    odd, ends = [], {cards[0], cards[-1]}
    for pattern in (*_CODE, *_LIKE_CODE):
        found = list(filter(pattern.search, plain))
        if found[1:] or (found and pattern in _CODE and len(cards) < _FEWEST_TO_OUTWEIGH_CODE):
            raise _not_a_word_list(found[0], layout)
        odd += [card for card in found if pattern in _CODE or card in ends]
    # A statement or a sentence around the cards shows in the first or the last.
    first, last = cards[0], cards[-1]
    ends_sentence = _FULL_STOP.match(last) or names.is_conjunction(last.partition(" ")[0])
    for card, is_odd in (first, _ASSIGNMENT.match(first)), (last, ends_sentence):
        if is_odd and card in plain:
            if layout == "rows" or _OPENING.search(card):
                raise _not_a_word_list(card, layout)
            odd.append(card)
    odd += _check_pairs(cards, plain, layout, names)
    odd += filter(_SECTION.match, plain)
    return odd + _check_long_cards(cards, plain)


def _check_pairs(cards: list[str], plain: list[str], layout: Layout, names: Names) -> list[str]:
    """Refuse words with notes, and a label that is no title such as Mission: Impossible."""
    pairs = list(filter(_PAIR.search, plain))
    if 2 * len({re.split(r"[\s:]", card)[0] for card in pairs}) > max(2, len(cards)):
        if layout == "lines" and _ALIGNED.fullmatch(pairs[0]):
            raise _rows_of_words(pairs[0])
        raise _not_a_word_list(pairs[0], layout)
    label = _LABEL.match(cards[0]) if cards[0] in pairs else None
    if not label:
        return []
    labelled = list(filter(_LABEL.match, pairs))
    heads_cards = not label[2].isupper() and (labelled[1:] or layout == "rows")
    if heads_cards or names.is_column(label[1]) or (labelled[1:] and labelled[1] == cards[1]):
        raise _not_a_word_list(cards[0], layout)
    return cards[:1]


def _check_long_cards(cards: list[str], plain: list[str]) -> list[str]:
    long = [card for card in plain if len(card.split()) > 2]
    mostly_longer = 2 * sum(len(card.split()) > 4 for card in long) > len(cards)
    if mostly_longer or len(long) >= max(4, len(cards) - 1):
        uses = Counter(word for card in set(long) for word in set(card.casefold().split()))
        if max(uses.values()) < max(3, len(long) / 5):  # titles share a word such as "the"
            raise _rows_of_words(long[0])
    prose = list(filter(_is_prose, long))
    if prose[1:] or (prose and len(cards) < _FEWEST_TO_OUTWEIGH_CODE):
        raise unclear_separator(prose[0])
    return prose


def _is_prose(card: str) -> bool:
    is_sentence = card[-1] in ".!" and not (card.istitle() or card.isupper())
    return len(card.split()) > (4 if is_sentence else MAX_WORDS_IN_A_CARD)


def _rows_of_words(line: str) -> DecodeError:
    return DecodeError(
        "unclear_separator",
        "{line!r} looks like several cards; put each on its own line, put double quotes around any"
        " that has a space, or pass separator=' ' to make each word a card",
        line=line,
    )


def _not_a_word_list(card: str, layout: Layout) -> DecodeError:
    if layout == "lines":
        return DecodeError(
            "not_a_word_list",
            "{entry!r} looks like code, markup or a heading; keep only the cards, put double quotes"
            " around this if it is one, or pass separator='\\n' to make each line a card",
            entry=card,
        )
    return DecodeError(
        "not_a_word_list",
        "{entry!r} looks like code, markup or a heading; keep only the cards, or put double quotes"
        " around this if it is one",
        entry=card,
    )
