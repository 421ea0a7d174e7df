"""Taking list markers off the cards, and refusing cards that show a list was not understood."""

import re
from itertools import pairwise
from statistics import mode

from ...errors import DecodeError
from .columns import URL
from .heading import unclear_header
from .rows import unclear_separator

MAX_WORDS_IN_A_CARD = 9

# Perhaps a number or a letter, then signs. Without a space they must lead to a word: not 3.14.
_MARKER = re.compile(
    r"(?:[^\w\s]{0,3}\d{1,7}|[a-z](?=[.)] ))?"
    r"(?:(?:\[[xX]\]|\W){0,8}\s(?=\S)|[^\w\s'\"“‘„«¿¡$(\[<`\\]{1,3}(?=[^\W\d]))"
)
_WRAPPED = re.compile(r"^(\*\*?|__|[`'\"“])([^*`\"“”]+)(?:\1|”)$")
_CODE = re.compile(
    r"[`{}]|\s=|=[>\s\"'(\[]|^//|/\*|^export default|^\(?[\"'].*[\"')] ?[\"'+)]| \\$|: [|>\"]"
    r"|^[][()]+$|^\[.*\]$|\w ?[(\[][^])]{0,99}$|^[^(\[]*[\w\"'][])]"  # brackets
    r"|</?[a-zA-Z!?]|&#?\w+;|\*\*\w|\]\(|^[-=+*•>~#]+ \w|~~"  # HTML and Markdown
    r"|\w\([\"']|' '|^\\[a-z]|\\u[\da-f]{4}|^\w+:$| https?://|©"  # calls, escapes, keys, credits
    r"|^and |^[a-z]{4,}\.$"  # the end of a list in a sentence
)
_PAIR = re.compile(  # a word and a note, or what may be a marker or an initial
    r"\w(?:[:：=（\t]| [-–—] | ?(?:→|->)|\s\s| \(| \d+$)|^(?:[A-Z]|[ivxIVX]+)[.)] |^[①-⑳]"
)


def strip_markers(
    cards: list[str], quoted: set[str], header: bool | None, *, ids: bool, strict: bool
) -> list[str]:
    """Drop the marker that most cards begin with, and a title above the first marker."""
    if not ids and sum(bool(_WRAPPED.match(card)) for card in cards[:2]) == 2:
        cards = [card if card in quoted else _WRAPPED.sub(r"\2", card) for card in cards]
    marker = _shared_marker(cards[:100], needs_space=ids or quoted.issuperset(cards))
    if marker is None:
        return cards
    first = next(i for i, card in enumerate(cards) if marker.match(card))
    titles = [card for card in cards[:first] if ": " not in card]
    counts_from_one = bool(re.match(r"\W*0*1\D", cards[first]))
    if titles and header is None and not (counts_from_one and all(" " in t for t in titles[1:])):
        raise unclear_header(titles[0])
    for card in cards[first:] if strict else ():  # a card may lack its marker, but so may a heading
        if not marker.match(card) and (titles or not card[0].isalnum() or card[-1] in ".!"):
            raise _not_a_word_list(card)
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


def check_understood(cards: list[str], quoted: set[str]) -> None:
    """Refuse a result that is source code, markup or whole lines of words."""
    plain = [card for card in cards if not (card.isalnum() or card in quoted or URL.match(card))]
    suspects = list(filter(_CODE.search, plain))
    suspects += [card for card in plain if re.match(r"[-=+*•>~][^\W\d]", card)][1:]
    pairs = list(filter(_PAIR.search, plain))
    label = r"[\w ]+: " if sum(": " in card for card in pairs) > 1 else r"\w+(: |：)"
    mostly_pairs = 2 * len({re.split(r"[\s:]", card)[0] for card in pairs}) > max(2, len(cards))
    if mostly_pairs or (cards[0] in pairs and re.match(label, cards[0])):
        suspects += pairs
    if suspects:
        raise _not_a_word_list(suspects[0])
    long = [card for card in plain if len(card.split()) > 2]
    mostly_longer = 2 * sum(len(card.split()) > 4 for card in long) > len(cards)
    for card in long:
        is_sentence = card[-1] in ".!" and not (card.istitle() or card.isupper())
        is_prose = len(card.split()) > (4 if is_sentence else MAX_WORDS_IN_A_CARD)
        if is_prose or mostly_longer or len(long) >= max(4, len(cards) - 1):
            raise unclear_separator(card)


def _not_a_word_list(card: str) -> DecodeError:
    return DecodeError(
        "not_a_word_list",
        "{entry!r} looks like code, markup or a heading; keep only the cards, one on each line, put"
        " double quotes around this if it is one, or pass separator='\\n' to skip this check",
        entry=card,
    )
