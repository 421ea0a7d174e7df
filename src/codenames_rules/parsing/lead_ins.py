"""The harmless words and marks on each side of a card or a command."""

from collections.abc import Collection, Iterator
from typing import NamedTuple, TypeAlias

from .tokens import QUOTES, Tokens, key_at, phrase_end

MAX_PIECES = 16  # on each side
MAX_PHRASE_TOKENS = 8

# A question mark, a strike-through and a cross are missing on purpose: each casts doubt.
_MARKS = QUOTES | {*"()[]{}<>【】.,:。-\n👉👍✅🎯🙂😀😊"}
OPENING_MARKS = _MARKS | {"¡", "=", "•", "→", "->", "=>"}
CLOSING_MARKS = _MARKS | {"!", ";"}

OWN = "own:"  # with a type after it, the kind of phrase that names a variant's own action
_ANNOUNCING = {"say", "think", "answer", "action", "clue", "propose", "guess", "cover", "card"}
_FILLERS = ("courtesy", "hedge", "before_card")
_AFTERTHOUGHTS = ("courtesy", "hedge", "afterthought", "after_cover")


class Piece(NamedTuple):
    kind: str
    start: int
    end: int

    @property
    def announces(self) -> bool:
        return self.kind in _ANNOUNCING or self.kind.startswith(OWN)


Edges: TypeAlias = dict[int, tuple[Piece, ...]]
"""Each place where an answer may start, or end, with the pieces that lie outside it."""


def announcements(tokens: Tokens, at: int) -> Iterator[tuple[str, int]]:
    """The kind and end of each announcement that starts here.

    announcement := I [WILL...] VERB | [I [WILL...] | MY...] (ANSWER | CLUE | GUESS | ...)
    """
    speakers = speaker_ends(tokens, at)
    for start in (at, *speakers, *_repeats(tokens, at, "my")):
        for kind, length in tokens[start].phrases if start < len(tokens) else ():
            if kind == "verb" and start in speakers:
                kind = "say"
            if (kind in _ANNOUNCING or kind.startswith(OWN)) and start + length <= len(tokens):
                yield kind, start + length


def speaker_ends(tokens: Tokens, at: int) -> list[int]:
    """Where "I", "I would" and "I would like to" end."""
    end = phrase_end(tokens, at, "i")
    return [end, *_repeats(tokens, end, "will")] if end else []


def _repeats(tokens: Tokens, at: int, kind: str) -> list[int]:
    ends: list[int] = []
    while len(ends) < MAX_PHRASE_TOKENS and (at := phrase_end(tokens, at, kind)):
        ends.append(at)
    return ends


def is_slash(tokens: Tokens, at: int) -> bool:
    """Whether this is the sign that starts a chat command, as in ``/guess`` or ``!pass``."""
    is_joined = at + 1 < len(tokens) and not tokens[at + 1].follows_space
    return is_joined and tokens[at].key in ("/", "!") and tokens[at].follows_space


def is_list_number(tokens: Tokens, at: int) -> bool:
    """As in ``1. WHALE`` or ``2) SHARK``."""
    has_entry = key_at(tokens, at + 2) not in ("", "\n")
    return has_entry and tokens[at].kind == "number" and tokens[at + 1].key in (".", ")")


def lead_ins(tokens: Tokens) -> Edges:
    """lead-in := { mark | COURTESY | "1." | "/" | announcement [IS] }"""
    found: Edges = {0: ()}
    for at in range(len(tokens)):
        if at in found and len(found[at]) < MAX_PIECES:
            for kind, end in _openings(tokens, at):
                found.setdefault(end, (*found[at], Piece(kind, at, end)))
    return found


def _openings(tokens: Tokens, at: int) -> Iterator[tuple[str, int]]:
    token = tokens[at]
    if token.key in OPENING_MARKS or (token.key == "!" and not token.follows_space):
        yield "mark", at + 1
    if is_slash(tokens, at):
        yield "slash", at + 1
    if token.key == "1" and is_list_number(tokens, at):
        yield "mark", at + 2
    if not token.phrases:
        return
    # A word that may announce a guess or a clue, as the German "Tipp" does, is a guess here.
    for kind, end in sorted(announcements(tokens, at), key=lambda label: label[0] == "clue"):
        yield kind, end
        yield kind, phrase_end(tokens, end, "is") or end
    for kind in _FILLERS:
        if end := phrase_end(tokens, at, kind):
            yield kind, end


def endings(
    tokens: Tokens, marks: Collection[str] = CLOSING_MARKS, kinds: Collection[str] = _AFTERTHOUGHTS
) -> Edges:
    """ending := { mark | COURTESY | AFTERTHOUGHT }"""
    found: Edges = {len(tokens): ()}
    for end in range(len(tokens), 0, -1):
        if end not in found or len(found[end]) == MAX_PIECES:
            continue
        if tokens[end - 1].key in marks:
            found.setdefault(end - 1, (Piece("mark", end - 1, end), *found[end]))
        for at in range(max(0, end - MAX_PHRASE_TOKENS), end):
            for kind, length in tokens[at].phrases:
                if kind in kinds and at + length == end:
                    found.setdefault(at, (Piece(kind, at, end), *found[end]))
    return found
