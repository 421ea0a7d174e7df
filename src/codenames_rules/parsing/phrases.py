"""Finding the phrases of each language's ``moves.toml`` in a text."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import chain, product
from typing import TypeAlias
from unicodedata import name, normalize

from ..base.spelling import base_language, fold, without_marks
from ..engine.actions import ACTIONS
from ..languages import read_table, sentences
from ..languages.folders import files_of

Table: TypeAlias = dict[str, list[tuple[str, str]]]
"""By a spelling without accents, the kind and spelling of each phrase. A start of one has none."""
Own: TypeAlias = tuple[tuple[str, str], ...]
"""The caller's own phrases, each with its kind."""

MAX_PHRASE_CHARS = 80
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
    """The phrases of English and some other languages, and the caller's own, which hide those."""

    def __init__(self, languages: tuple[str, ...], own: Own = ()) -> None:
        listed = _table_of(frozenset({"en", *map(base_language, languages)}))
        self.table = listed | {key: new or listed.get(key, []) for key, new in _table(own).items()}

    def kinds(self, text: str) -> list[str]:
        """The lists that hold all of the text."""
        key = _key(text) if len(text) <= MAX_PHRASE_CHARS else ""
        return _kinds(key, found) if (found := self.table.get(without_marks(key))) else []

    def is_first_word(self, word: str) -> bool:
        """Whether the word and another make a phrase, as "not" does in "not allowed"."""
        return f"{word} " in self.table


phrases_of = lru_cache(maxsize=64)(Phrases)


class Scan:
    """A text, with the place of every phrase in it."""

    def __init__(self, text: str, phrases: Phrases) -> None:
        self.text, self.phrases = text, phrases
        self.starting: dict[int, list[tuple[str, int]]] = defaultdict(list)
        """The kind of each phrase that starts at a place, and where the text goes on."""
        self.ending: dict[int, list[tuple[str, int]]] = defaultdict(list)
        """The kind of each phrase that ends at a place, and where it starts. Longest first."""
        begun: list[tuple[int, str]] = []
        for token in TOKEN.finditer(text):
            (start, end), piece = token.span(), _key(token[0])
            heads, begun = [] if text[start - 1] == "\n" else begun, []
            for at, head in (*heads, (start, "")):
                if (found := phrases.table.get(without_marks(key := head + piece))) is not None:
                    begun.append((at, key))
                for kind in _kinds(key, found) if found else ():
                    self.starting[at].append((kind, end + text.startswith(" ", end)))
                    self.ending[end].append((kind, at))

    def skip(self, at: int, *kinds: str) -> int:
        """The place after the longest such phrase, if one starts here."""
        for kind, end in reversed(self.starting[at]):
            if kind in kinds:
                return end
        return at

    def cut(self, head: str, kind: str) -> str:
        """A start of the text, without the longest such phrase if that ends it as a word.

        Without spaces, only a change of script shows that: 果物で has two words, and うで one.
        """
        for at in [at for each, at in self.ending[len(head.rstrip())] if each == kind]:
            scripts = {name(char, "").partition(" ")[0] for char in head[at - 1 : at + 1]}
            if not at or len(scripts) > 1 or kind == "is":
                return head[:at]
        return head


def _key(text: str) -> str:
    folded = fold(text, "en")
    return folded if folded.isalnum() else _JOINT.sub("", folded)


def _kinds(key: str, found: list[tuple[str, str]]) -> list[str]:
    """Accents may be left out, but not added: "passé" ends no turn. Nor is "fur" the word "für"."""
    typed = () if key.isascii() else {*normalize("NFD", key)} - {*without_marks(key)}
    return [
        kind
        for kind, listed in found
        if key == listed or (kind not in _EXACT and {*normalize("NFD", listed)}.issuperset(typed))
    ]


@lru_cache(maxsize=32)
def _table_of(languages: frozenset[str]) -> Table:
    return _table(each for language in languages for each in _phrases_in(language))


def _phrases_in(language: str) -> Iterator[tuple[str, str]]:
    for file in files_of(language, sentences.FILE):
        said = sentences.sentences_in(file)
        yield from ((said.get(key, ""), kind) for key, kind in ACTION_KINDS.items())
    lists = dict(read_table(language, "moves.toml"))
    lists |= {str(number): words.split() for number, words in enumerate(lists.pop("numbers", ()))}
    for kind, patterns in lists.items():
        for phrase in chain.from_iterable(map(expand, patterns)):
            yield phrase.removeprefix(AFTER), AFTER + kind if phrase.startswith(AFTER) else kind


def expand(pattern: str) -> Iterator[str]:
    """Every phrase that the choices in (round) and the optional ones in [square] brackets make."""
    parts = re.findall(r"\[[^]]*|[^][()]+", pattern)
    return map("".join, product(*(part.replace("[", "|").split("|") for part in parts)))


def _table(phrases: Iterable[tuple[str, str]]) -> Table:
    table: Table = {}
    for phrase, kind in sorted(set(phrases), key=lambda each: each[::-1]):
        for spelling in {key := _key(phrase), key.translate(_UMLAUTS)} - {""}:
            table.setdefault(without_marks(spelling), []).append((kind, spelling))
        if len(words := phrase.split()) > 1:
            table[f"{words[0]} "] = []
    return {start: [] for start in {key[:n] for key in table for n in range(1, len(key))}} | table
