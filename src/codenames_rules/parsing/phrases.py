"""Finding the phrases of each language's ``moves.toml`` in a text."""

import re
from collections.abc import Iterable, Iterator, Mapping
from functools import lru_cache
from itertools import product
from typing import TypeAlias
from unicodedata import name, normalize

from ..base.spelling import base_language, fold, without_marks
from ..engine.actions import ACTIONS
from ..languages import read_table, sentences
from ..languages.folders import files_of

Table: TypeAlias = Mapping[str, list[tuple[str, str]]]
"""For each spelling without accents, the phrases that have it: their spellings and kinds."""

MAX_PHRASE_CHARS = 40
# The kind of phrase that each built-in action's name in a wording is.
ACTION_KINDS = {f"action.{kind.type}": kind.type for kind in ACTIONS}
ACTION_KINDS |= {
    "action.ruling": "action",
    "action.ruling.true": "allow",
    "action.ruling.false": "reject",
}
AFTER = "... "  # starts a phrase that follows the move, and the kind of such a phrase
# Thai, Lao, kana, Han and Hangul, where a phrase or a number may start with no space before it.
UNSPACED = "\u0e00-\u0e4f\u0e80-\u0ecf\u3040-\u30ff\u3400-\u9fff\uac00-\ud7a3\uff66-\uff9f"
_SIGNS = r"!-/:-@\[-`{-~¡«´·»¿×،؛؟\u2010-\u205e\u2190-\u2bff\u3001-\u3004\u3008-\u3020\U0001f000-"
_LETTER = rf"[^\s{_SIGNS}\U0001faff{UNSPACED}]"
TOKEN = re.compile(
    rf"""
    (?: (?<![\w-]) [-−] (?=\d) )? {_LETTER}+                # -1
    (?: (?: [-‐‑_] | (?<=\d) [.,–] (?=\d) ) {_LETTER}+ )*   # catch-22, END_TURN, 2.5
    (?: (?<=[א-ת]) ['’"”] [א-ת]+ )*                         # Hebrew's abbreviation marks
    (?: ['’] (?={_LETTER}) )?                               # the l' of l'indice
    | \S \ufe0f?
    """,
    re.VERBOSE,
)
_EXACT = ("for", "false_friend")
_JOINT = re.compile(r" |(?<=\w)[-_](?=\w)")
_UMLAUTS = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue"})


class Phrases:
    """The phrases of English, of some other languages, and of the caller's own."""

    def __init__(self, languages: Iterable[str], own: Iterable[tuple[str, str]] = ()) -> None:
        self._tables = [*map(_table_of, {"en", *map(base_language, languages)})]
        self._own = _table(own)
        self._known: dict[str, frozenset[str]] = {}
        self._starting: dict[str, list[tuple[str, int]]] = {}

    def kinds(self, text: str) -> frozenset[str]:
        """The lists that hold all of the text. The caller's own phrases hide the others."""
        if text not in self._known:
            key = _key(text) if len(text) <= 2 * MAX_PHRASE_CHARS else ""
            self._known[text] = _kinds(key, [self._own]) or _kinds(key, self._tables)
        return self._known[text]

    def starting(self, text: str, at: int) -> list[tuple[str, int]]:
        """The kind of each phrase that starts here, and where the text goes on."""
        line = text[at : at + MAX_PHRASE_CHARS].partition("\n")[0]
        if line not in self._starting:
            ends = [token.end() for token in TOKEN.finditer(line) if line[0] != " "]
            self._starting[line] = [
                (kind, end) for end in ends for kind in sorted(self.kinds(line[:end]))
            ]
        return [(kind, at + end + line.startswith(" ", end)) for kind, end in self._starting[line]]

    def ending(self, text: str, end: int) -> Iterator[tuple[str, int]]:
        """The kind of each phrase that ends here, and where it starts. Longest first."""
        for token in TOKEN.finditer(text, max(0, end - MAX_PHRASE_CHARS), end):
            for kind in sorted(self.kinds(text[token.start() : end])):
                yield kind, token.start()

    def skip(self, text: str, at: int, *kinds: str) -> int:
        """The position after the longest such phrase, if one starts here."""
        return max((end for kind, end in self.starting(text, at) if kind in kinds), default=at)

    def cut(self, text: str, kind: str) -> str:
        """The text without the longest such phrase, if it ends in one that is a word of its own.

        Without spaces, only a change of script shows that: 果物で has two words, and うで one.
        """
        for each, at in self.ending(text, len(text)):
            scripts = {name(char, "").partition(" ")[0] for char in text[:at][-1:] + text[at]}
            if each == kind and (not at or len(scripts) > 1 or kind == "is"):
                return text[:at]
        return text

    def is_prefix(self, word: str) -> bool:
        """Whether the word and another make a phrase, as "not" does in "not allowed"."""
        return any(f"{word} " in table for table in self._tables)


def _key(text: str) -> str:
    return _JOINT.sub("", fold(text, "en"))


def _kinds(key: str, tables: list[Table]) -> frozenset[str]:
    """Accents may be left out, but not added: "passé" ends no turn. Nor is "fur" the word "für"."""
    plain = without_marks(key)
    if not any(plain in table for table in tables):
        return frozenset()
    added = {*normalize("NFD", key)} - {*plain}
    return frozenset(
        kind
        for table in tables
        for spelling, kind in table.get(plain, ())
        if key == spelling or (kind not in _EXACT and added <= {*normalize("NFD", spelling)})
    )


@lru_cache(maxsize=32)
def _table_of(language: str) -> Table:
    lists = dict(read_table(language, "moves.toml"))
    lists |= {str(number): words.split() for number, words in enumerate(lists.pop("numbers", ()))}
    said = (sentences.sentences_in(file) for file in files_of(language, sentences.FILE))
    names = [(each.get(key, ""), kind) for each in said for key, kind in ACTION_KINDS.items()]
    phrases = [
        (phrase.removeprefix(AFTER), AFTER + kind if phrase.startswith(AFTER) else kind)
        for kind, patterns in lists.items()
        for pattern in patterns
        for phrase in expand(pattern)
    ]
    return _table(names + phrases)


def expand(pattern: str) -> Iterator[str]:
    """Every phrase that the choices in (round) and the optional ones in [square] brackets make."""
    parts = re.findall(r"\[[^]]*|[^][()]+", pattern)
    return map("".join, product(*(part.replace("[", "|").split("|") for part in parts)))


def _table(phrases: Iterable[tuple[str, str]]) -> Table:
    table: dict[str, list[tuple[str, str]]] = {}
    for phrase, kind in phrases:
        for spelling in {key := _key(phrase), key.translate(_UMLAUTS)} - {""}:
            table.setdefault(without_marks(spelling), []).append((spelling, kind))
        if len(words := phrase.split()) > 1:
            table[f"{words[0]} "] = []
    return table
