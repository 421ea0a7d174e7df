"""A pasted list is read as it shows: invisible marks, odd spaces and loose accents do not count."""

import re
from collections import defaultdict
from collections.abc import Callable
from unicodedata import is_normalized

from ...base.spelling import composed


def read_as_shown(text: str, separator: str, read: Callable[[str], list[str]]) -> list[str]:
    """The cards, each with its own characters again, since it may be the id of a picture."""
    if is_normalized("NFC", text) and text.replace("\n", "").replace("\t", "").isprintable():
        return read(text)
    odd_space = re.compile(rf"[^\S\n\t\f{re.escape(separator)}]")
    written = re.split(r'([\n\t\f,;|"])', text)
    shown = [x if x.isascii() else odd_space.sub(" ", composed(x)) for x in written]
    originals = defaultdict[str, list[str]](list)
    for piece, original in zip(reversed(shown), reversed(written), strict=True):
        originals[piece.strip()].append(original.strip())
    return [originals[card].pop() if originals[card] else card for card in read("".join(shown))]
