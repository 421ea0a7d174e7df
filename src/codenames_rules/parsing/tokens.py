"""Cutting a text into words, numbers, quotes and signs."""

import re
from collections.abc import Collection, Sequence
from typing import Literal, NamedTuple, TypeAlias

from ..base.spelling import fold

QUOTES = frozenset({*"\"'“”„«»「」『』*_", "**", "__"})

_SIGNS = (
    r"!-/:-@\[-`{-~¡«´·»¿×،؛؟\u2010-\u2027\u2030-\u205e\u2190-\u2bff\u3001-\u3004\u3008-\u3020"
    r"\uff01-\uff0f\uff1a-\uff20\uff3b-\uff40\uff5b-\uff65\U0001f000-\U0001faff"
)
# A number needs no space after a script that has none. R2D2, though, is no clue for two.
_UNSPACED = r"\u0e00-\u0e4f\u0e80-\u0ecf\u3040-\u30ff\u3400-\u9fff\uac00-\ud7a3"
_LETTER = rf"[^\s{_SIGNS}{_UNSPACED}]"
_TOKEN = re.compile(
    rf"""
    (?P<mention> \A @\w+ )
    | (?P<word>
        (?: (?<![\w-]) [-−] (?=\d) )?                           # -1
        {_LETTER}+
        (?: (?: [-‐‑_] | (?<=\d) [.,–] (?=\d) ) {_LETTER}+ )*   # catch-22, END_TURN, 2.5
        (?: ['’] (?={_LETTER}) )?                               # the I' of I'll
        | [{_UNSPACED}]+
    )
    | (?P<dots> \.\.+ )
    | [-=]> | \*\* | __ | [\S\n] [\ufe0f\u200d]*
    """,
    re.VERBOSE,
)


class Token(NamedTuple):
    kind: Literal["word", "number", "quote", "sign"]
    key: str
    """The spelling for comparing: folded, and with a space for ``-`` or ``_``."""
    source: str
    start: int
    end: int
    phrases: list[tuple[str, int]]
    """The kind of each known phrase that starts here, and its length in tokens."""

    @property
    def is_sign(self) -> bool:
        return self.kind in ("sign", "quote")

    @property
    def follows_space(self) -> bool:
        return self.start == 0 or self.source[self.start - 1].isspace()

    @property
    def starts_line(self) -> bool:
        return self.start == 0 or self.source[self.start - 1] == "\n"


Tokens: TypeAlias = Sequence[Token]


def tokenize(text: str) -> list[Token]:
    """A line break is a sign. Other white space and invisible characters give no token."""
    tokens = (_token(match) for match in _TOKEN.finditer(text))
    return [token for token in tokens if token.key]


def _token(match: re.Match[str]) -> Token:
    text, group = match[0], match.lastgroup
    key = "\n" if text[0] == "\n" else fold(text, "en")
    kind: Literal["word", "number", "quote", "sign"]
    if group == "mention":
        kind, key = "word", "@name"
    elif group == "dots":
        kind, key = "sign", "..."
    elif group != "word":
        kind = "quote" if key in QUOTES else "sign"
    elif key.removeprefix("-").isdecimal():
        kind = "number"
    else:
        kind, key = "word", key.replace("-", " ").replace("_", " ")
    return Token(kind, key, match.string, match.start(), match.end(), [])


def spell(tokens: Tokens) -> str:
    """The text of a run of tokens, as it was typed."""
    return tokens[0].source[tokens[0].start : tokens[-1].end] if tokens else ""


def key_at(tokens: Tokens, at: int) -> str:
    return tokens[at].key if 0 <= at < len(tokens) else ""


def phrase_end(tokens: Tokens, at: int, *kinds: str) -> int:
    """Where the longest phrase of these kinds that starts here ends, or 0 if none starts here."""
    end = 0
    for kind, length in tokens[at].phrases if at < len(tokens) else ():
        if kind in kinds and end < at + length <= len(tokens):
            end = at + length
    return end


def whole_kinds(tokens: Tokens) -> set[str]:
    """The kinds of phrase that all of the tokens make."""
    return {kind for kind, size in tokens[0].phrases if size == len(tokens)} if tokens else set()


def has_phrase(tokens: Tokens, *kinds: str) -> bool:
    return any(kind in kinds for token in tokens for kind, _ in token.phrases)


def skip(tokens: Tokens, at: int, keys: Collection[str]) -> int:
    """The first position from here on that has none of these keys."""
    while key_at(tokens, at) in keys:
        at += 1
    return at


def trim(tokens: Tokens, keys: Collection[str]) -> Tokens:
    """The tokens without any of these at their end."""
    end = len(tokens)
    while key_at(tokens, end - 1) in keys:
        end -= 1
    return tokens[:end]
