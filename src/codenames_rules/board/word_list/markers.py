"""Taking bullets, numbers and emphasis off the entries."""

import re
from itertools import pairwise
from statistics import mode

from .headings import MAX_HEADING_ROWS
from .refusals import odd_entry, unclear_header
from .rows import Entry

# Perhaps a number or a letter, then signs and a space, or signs that lead straight to a word.
_MARKER = re.compile(
    r"(?:[^\w\s]{0,3}(\d{1,7}|[①-⑳])|([^\W\d]|[ivx]+|[IVX]+)(?=[.)]\s))?"
    r"(?:(?<=[①-⑳])(?=\w)|(?:\[[xX]\]|[^\w'\"“*`]|\*(?=\s)){0,8}\s(?=\S)|[^\w\s'\"“‘„«¿¡$#(\[<`\\*]{1,3}(?=\w))"
)
_WRAPPED = re.compile(r"^(\*\*?|__|[`'“])([^*`“”\s][^*`“”]*)(?:\1|”)$")
_is_first = re.compile(r"\W*((0*[01]|[aAiIаАαΑ])(?!\w)|①)").match
_is_heading = re.compile(r"\*\*.*\*\*:?|(\S+ ){3}.*[.!?]").fullmatch


def strip_markers(
    entries: list[Entry], header: bool | None, sure: set[str], *, needs_space: bool
) -> list[Entry] | None:
    """The entries that have a marker, without it, if most do. The others must be headings."""
    if not (usual := _usual_marker([entry.text for entry in entries[:200]], needs_space)):
        return None
    kinds = [_kind(_MARKER.match(entry.text)) for entry in entries]
    first, cards = next(at for at, kind in enumerate(kinds) if kind), []
    # What stands above number 1 is a heading.
    ones = {at for at, entry in enumerate(entries) if kinds[at] and _is_first(entry.text)}
    is_settled = header or (first in ones and first < MAX_HEADING_ROWS)
    for at, (text, row) in enumerate(entries):
        # A section may have a marker of its own. One that stands alone may mark a heading.
        if kinds[at] and kinds[at] in (usual, *kinds[at - 1 : at], *kinds[at + 1 : at + 2]):
            cards.append(Entry(_MARKER.sub("", text, count=1), row))
        elif text in sure or (header is False and at < first):
            cards.append(entries[at])
        elif not (_is_heading(text) or (is_settled if at < first else at + 1 in ones)):
            raise (unclear_header if at < first else odd_entry)(text, row.line)
    # The numbers of 1.jpg and 2.jpg are all that tells them apart.
    return cards if 2 * len({card.text for card in cards[:200]}) > len(cards[:200]) + 1 else None


def _kind(marker: re.Match[str] | None) -> str:
    """The marker with 0 for its number, letter or box, so that those of one list are equal."""
    return re.sub(r"\[[xX]?\]|\w+", "0", "".join(marker[0].split())) if marker else ""


def _usual_marker(texts: list[str], needs_space: bool) -> str:
    found = list(filter(None, map(_MARKER.match, texts)))
    if 2 * len(found) <= max(len(texts), 2):
        return ""
    usual = mode(map(_kind, found))
    alike = [marker for marker in found if _kind(marker) == usual]
    is_decimal = all(marker.string[marker.end()].isdigit() for marker in alike)  # 3.14
    if (needs_space or is_decimal) and not any(marker[0][-1].isspace() for marker in alike):
        return ""
    # "7 up", "3-D" and "J. Cole" begin like markers, so these must count from the start.
    numbers = [int(marker[1]) for marker in alike if marker[1] and marker[1].isdecimal()]
    skips = sum(b not in (1, a + 1) for a, b in pairwise(numbers))
    counts = _is_first(alike[0][0]) and 4 * skips <= len(numbers)
    return usual if alike[1:] and (counts or not (alike[0][2] or usual in ("0", "0-"))) else ""


def strip_emphasis(entries: list[Entry]) -> list[Entry]:
    if 2 * sum(bool(_WRAPPED.match(entry.text)) for entry in entries[:9]) <= len(entries[:9]):
        return entries
    return [Entry(_WRAPPED.sub(r"\2", text), row) for text, row in entries]
