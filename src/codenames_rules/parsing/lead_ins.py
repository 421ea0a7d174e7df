"""The harmless words and marks on each side of a card, a command or a clue.

lead-in      := { mark | "/" | COURTESY | I | announcement }
announcement := (I VERB | [I | MY...] (SAY | ANSWER | ACTION | CLUE | GUESS | ...)) [IS | AT]
ending       := { mark | a phrase that follows the move }
"""

import re
from typing import NamedTuple

from ..base.spelling import without_clutter
from .phrases import AFTER, Scan

MAX_EDGES = 48  # on each side
MAX_MY = 4

OWN = "own:"  # with a type after it, the kind of phrase that names a variant's own action
PICKING = frozenset({"guess", "cover", "card"})
ANNOUNCING = PICKING | {"say", "answer", "action", "clue", "propose"}
QUOTES = "\"'‘’‚“”„«»‹›「」『』״"
# A question mark, dots, a strike-through and a cross are missing on purpose: each casts doubt.
MARKS = QUOTES + "*_`()[]{}<【】《》.,:。、،-–— \n👉👍✅🎯🙂😀😊"
SLASH = re.compile(r"(?<!\S)[/!](?=\w)")
_OPENING = re.compile(rf"(?:[-=]>|(?!\.\.)[{re.escape(MARKS)}¡=•→]|(?<=.)!\B|^#+ |^1[.)]) ?")

_FULLWIDTH = {code: code - 0xFEE0 for code in range(0xFF01, 0xFF5F) if not chr(code).isalnum()}
_FENCE = re.compile(
    r"(?m)(?:```|^~~~(?=\w*$))(?:json|(?:(?:plain)?te?xt|markdown|md|python|yaml)$)?"
)
_BOLD = re.compile(r"(\*\*|`)(?=\S)(.+?)\1")


def clean(text: str) -> str:
    """Plain lines: no fence, bold type, invisible mark, fullwidth sign or spare space is left."""
    text = text if text.isascii() else without_clutter(text).translate(_FULLWIDTH)
    text = "\n".join(text.splitlines())
    lines = _BOLD.sub(lambda bold: bold[2], _FENCE.sub("\n", text)).splitlines()
    return "\n".join(" ".join(line.split()) for line in lines if line.strip())


class Edge(NamedTuple):
    """A place where the move itself may start or end."""

    at: int
    kinds: frozenset[str] = frozenset()
    """Those of the phrases that lie outside it."""
    last: int = 0
    """In a lead-in, where the last of those starts."""


def announcements(scan: Scan, at: int, before: tuple[str, ...] = ()) -> list[tuple[str, int]]:
    """The kind and the end of each announcement that starts here, without its IS."""
    found = []
    for kind, end in scan.starting[at]:
        if kind in ANNOUNCING or kind.startswith(OWN):
            found.append((kind, end))
        elif "i" in before:
            found += [("say", end)] if kind == "verb" else []
        elif (kind == "i" and not before) or (kind == "my" and len(before) < MAX_MY):
            found += announcements(scan, end, (*before, kind))
    return found


def lead_ins(scan: Scan, label: frozenset[str] = frozenset()) -> list[Edge]:
    """Each place where a lead-in may end, after a label of these kinds."""
    text, edges = scan.text, [Edge(0, label)]
    for at, kinds, last in edges:
        if mark := _OPENING.match(text, at):
            _add(edges, Edge(mark.end(), kinds, last))
        elif SLASH.match(text, at):
            _add(edges, Edge(at + 1, kinds | {"slash"}, at))
        elif scan.starting[at]:
            found = [each for each in scan.starting[at] if each[0] in ("courtesy", "i")]
            for kind, end in () if "i" in kinds else announcements(scan, at):
                found += (kind, end), (kind, scan.skip(end, "is", "at"))
            for kind, end in found:
                _add(edges, Edge(end, kinds | {kind}, last if text[last:at] in ("/", "!") else at))
    return edges


def endings(scan: Scan, marks: str = MARKS + ">!;", also: str = "") -> list[Edge]:
    """Each place where an ending may start. It may hold phrases of the kind ``also``."""
    text, edges = scan.text, [Edge(len(scan.text))]
    for at, kinds, _ in edges:
        if at and text[at - 1] in marks and not text.endswith("..", 0, at):
            _add(edges, Edge(at - 1, kinds))
        for kind, start in scan.ending[at]:
            if kind.startswith(AFTER) or kind == also:
                _add(edges, Edge(start, kinds | {kind.removeprefix(AFTER)}))
    return edges


def _add(edges: list[Edge], edge: Edge) -> None:
    if len(edges) < MAX_EDGES and edge not in edges:
        edges.append(edge)
