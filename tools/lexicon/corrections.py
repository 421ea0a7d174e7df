"""Reading corrections.txt, whose head describes its format."""

import re
from collections import Counter
from pathlib import Path

from attrs import frozen

from codenames_rules.clues.english.lexicon import Link, Tie

_LINK = re.compile(r"([=:*<+?])([^=:*<+?]+)")


@frozen
class Corrections:
    links: dict[str, tuple[Link, ...]]
    """Each word's parents, in place of those that the rules find."""
    words: list[str]
    names: list[str]
    abbreviations: list[str]


def read_corrections(path: Path) -> Corrections:
    text = re.sub("#.*", "", path.read_text("utf-8"))
    _, *pieces = re.split(r"^\[(\w+)\]$", text, flags=re.MULTILINE)
    sections = {name: body.split() for name, body in zip(pieces[::2], pieces[1::2], strict=True)}
    entries = [_read_links(word) for word in sections.pop("roots")]
    entries += map(_read_compound, sections.pop("compounds"))
    entries += map(_read_links, sections.pop("links"))
    counts = Counter(word for word, _ in entries)
    if repeated := [word for word, count in counts.items() if count > 1]:
        raise ValueError(f"{path.name} gives these words twice: {' '.join(repeated)}")
    return Corrections(dict(entries), **sections)


def _read_compound(item: str) -> tuple[str, tuple[Link, ...]]:
    parts = item.split("+")
    return "".join(parts), tuple(Link(Tie.PART, part) for part in parts)


def _read_links(item: str) -> tuple[str, tuple[Link, ...]]:
    return _LINK.sub("", item), tuple(Link(*link) for link in _LINK.findall(item))
