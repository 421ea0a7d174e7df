"""Taking bullets, numbers and emphasis off the entries."""

import re
from itertools import filterfalse, pairwise
from statistics import mode

from .headings import MAX_HEADING_ROWS, SAMPLE
from .refusals import odd_entry, unclear_header
from .rows import Entries

# Perhaps a number or a letter, then signs and a space, or signs that lead straight to a word.
_MARKER = re.compile(
    r"(?:[^\w\s]{0,3}(\d{1,7}|[①-⑳])|([^\W\d]|[ivx]+|[IVX]+)(?=[.)]\s))?"
    r"(?:(?<=[①-⑳])(?=\w)|(?:\[[xX]\]|[^\w'\"“*`]|\*(?=\s)){0,8}\s(?=\S)|[^\w\s'\"“‘„«¿¡$#(\[<`\\*]{1,3}(?=\w))"
)
_WRAPPED = re.compile(r"^(\*\*?|__|[`'“])([^*`“”\s][^*`“”]*)(?:\1|”)$")
_is_first = re.compile(r"\W*((0*[01]|[aAiIаАαΑ])(?!\w)|①)").match
_is_heading = re.compile(r"\*\*.*\*\*:?|(\S+ ){3}.*[.!?]").fullmatch


def strip_markers(
    entries: Entries, header: bool | None, sure: set[str], *, needs_space: bool
) -> Entries | None:
    """The entries that have a marker, without it, if most do. The others must be headings."""
    if not (usual := _usual_marker(entries.texts[:SAMPLE], needs_space)):
        return None
    markers = [found[0] if (found := _MARKER.match(text)) else "" for text in entries.texts]
    kinds = _kinds(markers)
    first = next(at for at, kind in enumerate(kinds) if kind)
    # What stands above number 1 is a heading.
    is_settled = header or (first < MAX_HEADING_ROWS and _is_first(markers[first]))
    texts, rows = cards = Entries([], [])
    for at, (text, row, kind) in enumerate(zip(*entries, kinds, strict=True)):
        # A section may have a marker of its own. One that stands alone may mark a heading.
        is_marked = kind == usual or (kind and kind in kinds[at - 1 : at] + kinds[at + 1 : at + 2])
        if is_marked or text in sure or (header is False and at < first):
            texts.append(text[len(markers[at]) :] if is_marked else text)
            rows.append(row)
        elif at < first and not (is_settled or _is_heading(text)):
            raise unclear_header(text, row.line)
        elif at >= first and not (
            _is_heading(text) or any(map(_is_first, markers[at + 1 : at + 2]))
        ):
            raise odd_entry(text, row.line)
    # The numbers of 1.jpg and 2.jpg are all that tells them apart.
    return cards if 2 * len(set(texts[:SAMPLE])) > len(texts[:SAMPLE]) + 1 else None


def _kinds(markers: list[str]) -> list[str]:
    """The markers with 0 for their numbers and letters and no ticks, so that a list's are equal."""
    unticked = re.sub(r"\[[xX]?\]|[☑☒✓✔✅⬜]\ufe0f?", "☐", "".join("\0".join(markers).split()))
    return re.sub(r"\w+", "0", unticked).split("\0")


def _usual_marker(texts: list[str], needs_space: bool) -> str:
    found = list(filter(None, map(_MARKER.match, filterfalse(str.isalpha, texts))))
    if 2 * len(found) <= max(len(texts), 2):
        return ""
    usual = mode(kinds := _kinds([marker[0] for marker in found]))
    alike = [marker for marker, kind in zip(found, kinds, strict=True) if kind == usual]
    is_decimal = all(marker.string[marker.end()].isdigit() for marker in alike)  # 3.14
    if (needs_space or is_decimal) and not any(marker[0][-1].isspace() for marker in alike):
        return ""
    # "7 up", "3-D" and "J. Cole" begin like markers, so these must count from the start.
    numbers = [int(marker[1]) for marker in alike if marker[1] and marker[1].isdecimal()]
    skips = sum(b not in (1, a + 1) for a, b in pairwise(numbers))
    counts = _is_first(alike[0][0]) and 4 * skips <= len(numbers)
    return usual if alike[1:] and (counts or not (alike[0][2] or usual in ("0", "0-"))) else ""


def strip_emphasis(texts: list[str]) -> list[str]:
    if 2 * len(list(filter(_WRAPPED.match, texts[:9]))) <= len(texts[:9]):
        return texts
    return [found[2] if (found := _WRAPPED.match(text)) else text for text in texts]
