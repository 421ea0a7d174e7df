"""The harmless words and marks on each side of a card, a command or a clue.

lead-in      := { mark | "/" | COURTESY | I | announcement }
announcement := (I VERB | [I | MY...] (SAY | ANSWER | ACTION | CLUE | GUESS | ...)) [IS]
"""

import re
from collections.abc import Callable, Iterator
from typing import NamedTuple

from .phrases import AFTER, Phrases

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
_INVISIBLE = re.compile("[\u061c\u200b\u200e\u200f\u202a-\u202e\u2066-\u2069\ufeff]")
_FENCE = re.compile(r"```(?:json|(?:text|plaintext|txt|markdown|md|python|yaml)$)?", re.MULTILINE)
_BOLD = re.compile(r"(\*\*|`)(?=\S)(.+?)\1")


def clean(text: str) -> str:
    """Plain lines: no fence, bold type, direction mark, fullwidth sign or spare space is left."""
    text = "\n".join(_INVISIBLE.sub("", text).translate(_FULLWIDTH).splitlines())
    lines = _BOLD.sub(r"\2", _FENCE.sub("\n", text)).splitlines()
    return "\n".join(" ".join(line.split()) for line in lines if line.strip())


class Edge(NamedTuple):
    """A place where the move itself may start or end."""

    at: int
    kinds: frozenset[str] = frozenset()
    """Those of the phrases that lie outside it."""
    last: int = 0
    """In a lead-in, where the last of those starts."""


def announcements(text: str, at: int, phrases: Phrases) -> Iterator[tuple[str, int]]:
    """The kind and the end of each announcement that starts here, without its IS."""
    speakers = [end for kind, end in phrases.starting(text, at) if kind == "i"]
    starts = [at]
    while (end := phrases.skip(text, starts[-1], "my")) not in starts and len(starts) <= MAX_MY:
        starts.append(end)
    for start in (*starts, *speakers):
        for kind, end in phrases.starting(text, start):
            if kind in ANNOUNCING or kind.startswith(OWN):
                yield kind, end
            elif kind == "verb" and start in speakers:
                yield "say", end


def lead_ins(text: str, phrases: Phrases) -> list[Edge]:
    def steps(edge: Edge) -> Iterator[Edge]:
        if mark := _OPENING.match(text, edge.at):
            yield edge._replace(at=mark.end())
        if SLASH.match(text, edge.at):
            yield Edge(edge.at + 1, edge.kinds | {"slash"}, edge.at)
        found = [each for each in phrases.starting(text, edge.at) if each[0] in ("courtesy", "i")]
        for kind, end in () if "i" in edge.kinds else announcements(text, edge.at, phrases):
            found += (kind, end), (kind, phrases.skip(text, end, "is"))
        last = edge.last if text[edge.last : edge.at] in ("/", "!") else edge.at
        yield from (Edge(end, edge.kinds | {kind}, last) for kind, end in found)

    return _reach(Edge(0), steps)


def endings(text: str, phrases: Phrases, marks: str = MARKS + ">!;", also: str = "") -> list[Edge]:
    """ending := { mark | a phrase that follows the move | one of the kind ``also`` }"""

    def steps(edge: Edge) -> Iterator[Edge]:
        if edge.at and text[edge.at - 1] in marks and not text.endswith("..", 0, edge.at):
            yield edge._replace(at=edge.at - 1)
        for kind, start in phrases.ending(text, edge.at):
            if kind.startswith(AFTER) or kind == also:
                yield Edge(start, edge.kinds | {kind.removeprefix(AFTER)})

    return _reach(Edge(len(text)), steps)


def _reach(first: Edge, steps: Callable[[Edge], Iterator[Edge]]) -> list[Edge]:
    edges = [first]
    for edge in edges:
        if len(edges) < MAX_EDGES:
            edges += (step for step in steps(edge) if step not in edges)
    return edges
