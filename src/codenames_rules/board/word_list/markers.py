"""Taking bullets, numbers and emphasis off the entries."""

import re
from itertools import filterfalse, pairwise
from statistics import mode

from .looks import SAMPLE
from .rows import Entries

MAX_TITLE_LINES = 10
# Perhaps a number or a letter, then signs and a space, or signs that lead straight to a word.
_MARKER = re.compile(
    r"(?:[^\w\s]{0,3}(\d{1,7}|[①-⑳])|([^\W\d]|[ivx]+|[IVX]+)(?=[.)]\s))?"
    r"(?:(?<=[①-⑳])(?=\w)|(?:\[[xX]\]|[^\w'\"“*`]|\*(?=\s)){0,8}\s(?=\S)|[^\w\s'\"“‘„«¿¡$#(\[<`\\*]{1,3}(?=\w))"
)
_WRAPPED = re.compile(r"^(\*\*?|__|[`'“])([^*`“”\s][^*`“”]*)(?:\1|”)$")
_is_first = re.compile(r"\W*((0*[01]|[aAiIаАαΑ])(?!\w)|①)").match
_is_heading = re.compile(r"\*\*.*\*\*:?|(\S+ ){3}.*[.!?]").fullmatch


def strip_markers(
    entries: Entries, sure: set[str], *, needs_space: bool
) -> tuple[Entries, Entries]:
    """The entries without their markers if most have one, and those in doubt since they lack it."""
    if not (usual := _usual_marker(entries.texts[:SAMPLE], needs_space)):
        return entries, entries.at([])
    texts = entries.texts.copy()
    markers = [found[0] if (found := _MARKER.match(text)) else "" for text in texts]
    kinds, cards, doubts = _kinds(markers), list[int](), list[int]()
    first = next(at for at, kind in enumerate(kinds) if kind)
    for at, kind in enumerate(kinds):
        below = first if at < first < MAX_TITLE_LINES else at + 1
        # A section may have a marker of its own. One that stands alone may mark a heading.
        if kind == usual or (kind and kind in kinds[at - 1 : at] + kinds[at + 1 : at + 2]):
            texts[at] = texts[at][len(markers[at]) :]
            cards.append(at)
        elif texts[at] in sure:
            cards.append(at)
        # What stands above number 1 is a heading.
        elif not (_is_heading(texts[at]) or any(map(_is_first, markers[below : below + 1]))):
            doubts.append(at)
    # The numbers of 1.jpg and 2.jpg are all that tells them apart.
    if 2 * len({texts[at] for at in cards[:SAMPLE]}) <= len(cards[:SAMPLE]) + 1:
        return entries, entries.at([])
    return Entries(texts, entries.rows).at(cards), entries.at(doubts)


def share_marker(texts: list[str]) -> bool:
    return bool(_usual_marker(texts, needs_space=False))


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
    if 2 * sum(bool(_WRAPPED.match(text)) for text in texts[:9]) <= len(texts[:9]):
        return texts
    return [_WRAPPED.sub(r"\2", text) for text in texts]
