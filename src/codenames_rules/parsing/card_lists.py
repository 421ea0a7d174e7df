"""Several cards, as people and language models list them.

list  := { mark | AND | announcement | TARGETS | rank | card }
rank  := number ("." | ")" | ":")
"""

from itertools import chain
from typing import Any

from ..engine.view import View
from ..errors import DecodeError
from . import refusals
from .actions import phrases_for
from .cards import CardFinder
from .lead_ins import (
    CLOSING_MARKS,
    OPENING_MARKS,
    announcements,
    is_list_number,
    is_slash,
)
from .statements import has_label
from .tokens import Tokens, key_at, phrase_end, spell
from .unwrap import unwrap

_BESIDE_THE_LIST = ("aside", "clue", "number", "stop")
_SEPARATORS = (",", ";", "\n", "、", "،", "&", "+", "|")
_MARKS = OPENING_MARKS | CLOSING_MARKS | {*_SEPARATORS, "#"}
_GLOSS = ("(", ":", "-", "=")  # after a card, these start another name for it


def parse_cards(text: str, view: View[Any], *, language: str | None = None) -> tuple[int, ...]:
    """Read a list of cards, such as ranked guesses or the targets of a clue.

    The cards may be separated by commas, spaces, "and" or lines, and be numbered, labelled or in
    JSON. One unknown entry, or an "or", refuses the whole list.

    >>> cr.parse_cards("GUESS: lamb and C2", cr.new_game(seed=1).view())
    (1, 7)

    :param text: The list. A line or field that is labelled as a clue or a reason is passed over.
    :param view: Any view of the board. Its prompt does not matter, and covered cards count.
    :param language: As for :func:`parse_action`.
    :returns: The cells in the order given, each once. An empty JSON list gives none.
    :raises DecodeError: ``no_such_card``, ``several_cards``, ``unclear_card`` or
        ``card_by_number``, each with ``suggestions``; ``unknown_label`` or ``reply_too_long``.
    :raises SetupError: ``wrong_type`` or ``bad_language``.
    """
    phrases = phrases_for(text, view, language, strict=False)
    refusals.check_length(text)
    tokens = unwrap(text, phrases, _BESIDE_THE_LIST)
    reader = _ListReader(text, tokens, view, CardFinder(view, phrases))
    cells = reader.read()
    if not cells and "[]" not in "".join(text.split()):
        raise reader.error(len(tokens))
    return tuple(dict.fromkeys(cells))


class _ListReader:
    def __init__(self, text: str, tokens: Tokens, view: View[Any], cards: CardFinder) -> None:
        self.text = text
        self.tokens = tokens
        self.view = view
        self.cards = cards

    def read(self) -> list[int]:
        cells: list[int] = []
        at, entry, gloss = 0, 0, False
        while at < len(self.tokens):
            token = self.tokens[at]
            if end := self._label(at):
                entry, gloss = len(cells), False
            elif found := self.cards.starting(self.tokens, at):
                cells.append(self._one_card(found, at))
                if gloss and cells[-1] != cells[-2]:  # "WHALE (A1)" must agree
                    raise self._several(cells[-2:])
                end, gloss = max(found), False
            elif end := self._filler(at, len(cells) + 1):
                if token.key in _SEPARATORS:
                    entry = len(cells)
                gloss = len(cells) > entry and (gloss or token.key in _GLOSS)
            else:
                raise self.error(at)
            at = end
        return cells

    def _label(self, at: int) -> int:
        """The end of what is surely no card, though it may read like one, or else 0."""
        tokens = self.tokens
        if tokens[at].starts_line and has_label(tokens, at, *_BESIDE_THE_LIST):
            return self._next(self._next(at, (":",)) + 2, ("\n",))
        if has_label(tokens, at, "targets"):
            return self._next(at, (":",)) + 1
        if is_list_number(tokens, at) or (
            tokens[at].kind == "number" and key_at(tokens, at + 1) == ":"
        ):
            return at + 2
        end = self._announcement(at + is_slash(tokens, at))
        is_plain = key_at(tokens, end) == ":" or not self.cards.named(tokens[at:end])
        return end if is_plain and (end > at + 1 or key_at(tokens, end) == ":") else 0

    def _announcement(self, at: int) -> int:
        ends = [
            end for kind, end in announcements(self.tokens, at) if kind not in ("clue", "propose")
        ]
        return (phrase_end(self.tokens, max(ends), "is") or max(ends)) if ends else 0

    def _one_card(self, found: dict[int, list[int]], at: int) -> int:
        """In "whale ice cream", ICE CREAM may be two cards. Between commas, it is one."""
        tokens, end = self.tokens, max(found)
        cells = found[end]
        edges = (edge for edge in (at - 1, end) if 0 <= edge < len(tokens))
        if any(not tokens[edge].is_sign and not phrase_end(tokens, edge, "and") for edge in edges):
            parts = (found[cut] for cut in found if cut < end and self.cards.starting(tokens, cut))
            cells = [*cells, *chain(*parts)]
        if len(set(cells)) > 1:
            raise self._several(cells)
        return cells[0]

    def _filler(self, at: int, rank: int) -> int:
        token = self.tokens[at]
        if token.key == ">" and token.starts_line:
            return 0
        is_rank = token.key == str(rank) and key_at(self.tokens, at + 1) not in ("", *_SEPARATORS)
        if is_rank or token.key in _MARKS:
            return at + 1
        fillers = ("and", "targets", "courtesy", "before_card")
        return max(self._announcement(at), phrase_end(self.tokens, at, *fillers))

    def _next(self, at: int, keys: tuple[str, ...]) -> int:
        rest = range(at, len(self.tokens))
        return next((end for end in rest if self.tokens[end].key in keys), len(self.tokens))

    def _several(self, cells: list[int]) -> DecodeError:
        return refusals.several_cards(self.text, [self.view.words[cell] for cell in cells])

    def error(self, at: int) -> DecodeError:
        """Why the list cannot go on from here."""
        if phrase_end(self.tokens, at, "or") or key_at(self.tokens, at) == "/":
            return self._several(self.cards.mentioned(self.tokens))
        entry, cells = (
            self.tokens[at : self._next(at, _SEPARATORS)],
            tuple(range(len(self.view.words))),
        )
        return refusals.no_card(
            spell(entry) or self.text, entry, entry, self.cards, self.view, cells
        )
