"""The words of earlier games, in a form that fits in a save whatever their length."""

import re
from binascii import b2a_base64
from collections.abc import Iterable
from hashlib import blake2s

from ..base.limits import MAX_DEALT_WORDS
from ..errors import SetupError
from .deck import Deck, spelling_in

_BYTES, _CHARS = 6, 8


def fingerprint(deck: Deck, word: str) -> str:
    digest = blake2s(spelling_in(deck, word).encode(), digest_size=_BYTES).digest()
    return b2a_base64(digest, newline=False).decode()


def with_words(dealt: str, deck: Deck, words: Iterable[str]) -> str:
    """The fingerprints with those of more words after them. Past the limit, the oldest go."""
    return (dealt + "".join(fingerprint(deck, word) for word in words))[-_CHARS * MAX_DEALT_WORDS :]


def respelled(dealt: str, old: Deck, new: Deck) -> str:
    """The old deck's fingerprints as the new one makes them, if only one of the two heeds case."""
    if not dealt or old.case_sensitive == new.case_sensitive:
        return dealt
    changes = {fingerprint(old, word): fingerprint(new, word) for word in old}
    return "".join(changes.get(each, each) for each in split(dealt))


def split(dealt: str) -> list[str]:
    return [dealt[start : start + _CHARS] for start in range(0, len(dealt), _CHARS)]


def check_dealt(dealt: str) -> None:
    count, rest = divmod(len(dealt), _CHARS)
    if rest or count > MAX_DEALT_WORDS or not re.fullmatch("[A-Za-z0-9+/]*", dealt):
        raise SetupError("bad_dealt", "the record of earlier games' words is damaged")
