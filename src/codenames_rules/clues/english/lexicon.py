"""The data file: what kind of word each spelling is, and which words it is built on.

The file is sorted lines of ``spelling TAB kinds TAB links``. It stays text in memory, cut into
blocks for bisection, because a dict of its entries would take ten times the room and the time.
"""

import threading
from bisect import bisect_right
from enum import StrEnum
from typing import NamedTuple

FILE_NAME = "lexicon.txt.gz"
_BLOCK_CHARS = 400


class Tie(StrEnum):
    """How a word stands to the word that it links to."""

    FORM = "="  # an inflection or another spelling: mice, theatre
    CLIPPING = ":"  # bike, of bicycle
    HOMOGRAPH = "*"  # an inflection that is also a word in its own right: ground, of grind
    DERIVED = "<"  # breakage
    PART = "+"  # horseshoe
    LOOSE = "?"  # derived or compounded, perhaps
    SOUND = "~"  # no relative, but spoken alike: knight


SAME_WORD = (Tie.FORM, Tie.CLIPPING)


class Link(NamedTuple):
    tie: str
    word: str


class Entry(NamedTuple):
    kinds: str
    """A letter of :class:`Kind` for each way to read the spelling."""
    links: tuple[Link, ...]

    def linked(self, *ties: Tie) -> list[str]:
        return [link.word for link in self.links if link.tie in ties]


def _read_link(spelling: str, text: str) -> Link:
    """After the tie comes a word, or a change such as ``3y``: cut three letters and add y."""
    if text[1].isdigit():
        return Link(text[0], spelling[: len(spelling) - int(text[1])] + text[2:])
    return Link(text[0], text[1:])


class Lexicon:
    def __init__(self, lines: str) -> None:
        text = "\n" + lines
        self._blocks: list[str] = []
        start = 0
        while (end := text.find("\n", start + _BLOCK_CHARS)) != -1:
            self._blocks.append(text[start : end + 1])
            start = end
        self._blocks.append(text[start:])
        self._first_words = [block[1 : block.find("\t")] for block in self._blocks[1:]]

    def get(self, spelling: str) -> Entry | None:
        """The entry for a folded word, or for a phrase with single spaces."""
        block = self._blocks[bisect_right(self._first_words, spelling)]
        start = block.find(f"\n{spelling}\t")
        if start == -1:
            return None
        _, kinds, links = block[start + 1 : block.find("\n", start + 1)].split("\t")
        return Entry(kinds, tuple([_read_link(spelling, link) for link in links.split()]))

    def kinds(self, spelling: str) -> str:
        """The ways to read a spelling; none if it is unknown."""
        entry = self.get(spelling)
        return entry.kinds if entry else ""

    def linked(self, spelling: str, *ties: Tie) -> list[str]:
        entry = self.get(spelling)
        return entry.linked(*ties) if entry else []


_loaded: Lexicon | None = None
_loading = threading.Lock()


def load() -> Lexicon:
    """The lexicon, which the first caller reads while any others wait."""
    global _loaded
    with _loading:
        if _loaded is None:
            _loaded = Lexicon(read_file())
        return _loaded


def read_file() -> str:
    # Imported here, as they would slow the import of the whole library.
    import gzip
    from importlib.resources import files

    return gzip.decompress((files(__package__) / FILE_NAME).read_bytes()).decode()
