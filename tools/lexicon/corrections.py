"""Reading corrections.txt, whose head describes its format."""

import re
from pathlib import Path

from attrs import frozen

from codenames_rules.clues.english.lexicon import Link

_LINK = re.compile(r"([=*<+?])([^=*<+?]+)")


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
    links = {}
    for item in sections.pop("links"):
        word = _LINK.sub("", item)
        if word in links:
            raise ValueError(f"{path.name} gives the links of {word!r} twice")
        links[word] = tuple(Link(*link) for link in _LINK.findall(item))
    return Corrections(links, **sections)
