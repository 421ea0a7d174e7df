"""Finding the moves that a reply states: as all of its text, in labelled lines, or in JSON."""

import re
from collections.abc import Callable, Collection, Iterable, Iterator
from contextlib import suppress
from functools import cached_property
from typing import TypeAlias

from ..engine.actions import Action, Clue
from ..errors import DecodeError, Filled
from .fields import (
    MAX_LABEL_CHARS,
    MOVES,
    NOUN,
    Field,
    Group,
    groups_in,
    is_unfinished_list,
    label_kinds,
    with_colons,
    without_thinking,
)
from .lead_ins import clean, lead_ins
from .phrases import Phrases, Scan

MAX_REMARKS = 4
_REMARK = re.compile(r" [-–—] | ?\(|[.!] |[。\n]")
_LAST_DIGIT = re.compile(r"[ ,:]\(?\d\)?$")
_HOW = (
    ". Among other text, only a line like 'Guess: WORD' or 'Clue: tree 2' counts, outside quotes"
    " and after the end of any thinking"
)

Read: TypeAlias = Callable[[Field, bool], Action | None]
"""Reads a move. If there is none, it says why only when asked to, since that takes time."""


class Reply:
    def __init__(self, text: str, phrases: Phrases, offered: Collection[str], strict: bool) -> None:
        self.text = with_colons(clean(text if strict else without_thinking(text)), phrases)
        self.phrases, self.offered, self.strict = phrases, offered, strict

    def whole(self, read: Read) -> Action | None:
        """The move that is all of the text. Of two labels, one might pass for a lead-in."""
        with suppress(DecodeError):
            if self.text.count(":") < 2 and not ("{" in self.text or is_unfinished_list(self.text)):
                return read(Field(self.text), False)
        return None

    @cached_property
    def groups(self) -> list[Group]:
        lines, *objects = groups_in(self.text, self.phrases)
        if self.strict or any("targets" in field.kinds for field in lines):
            lines = [field for field in lines if field.kinds or not self._is_harmless(field.text)]
        lines = self._without_notes(lines) if any(NOUN in kinds for _, kinds in lines) else lines
        match lines, objects:
            case [first, last], [] if not first.kinds and "targets" in last.kinds:
                lines[0] = Field(first.text, frozenset({"clue"}))
        return [lines, *objects]

    def moves(
        self, read: Read, played: Callable[[], Iterable[Action]] = tuple, number: str = ""
    ) -> list[tuple[Action, str]]:
        """Each move that it states, with any remark after it. ``number`` is one for its clue."""
        statements = [each for group in self.groups for each in self._statements(group, number)]
        others = (field.kinds <= {"explanation"} for group in self.groups for field in group)
        if not statements or (self.strict and any(others)):
            moves = [(self._all(read, has_labels=bool(statements)), "")]
        else:
            moves = [self._read(each, read, explain=True) for each in dict.fromkeys(statements)]
            for aside in dict.fromkeys(self._asides()):
                with suppress(DecodeError):
                    move = self._read(aside, read, explain=False)[0]
                    # "Last guess: WHALE" takes nothing back.
                    if move and _key(move) not in map(_key, played()):
                        moves.append((move, ""))
        same: dict[str, Action] = {}
        return [(same.setdefault(_key(one), one), rest) for one, rest in moves if one]

    def _all(self, read: Read, *, has_labels: bool) -> Action | None:
        """The move that all of the text must be. ``{"confidence": 9}`` is no clue."""
        try:
            move = read(Field(self.text), True)
        except DecodeError as error:
            is_misleading = error.code in ("missing_number", "typed_clue_too_long")
            cause = unclear_clue(self.text) if has_labels and is_misleading else error
            how = "" if self.strict or self.text.isalnum() else _HOW
            raise DecodeError(cause.code, Filled(cause.message + how), **cause.params) from None
        if (
            isinstance(move, Clue)
            and self.groups[1:]
            and all(each.kinds for each in self.groups[1])
        ):
            raise unclear_clue(self.text)
        return move

    def _read(self, statement: Field, read: Read, explain: bool) -> tuple[Action | None, str]:
        """The move, and the shortest remark that must be taken off it."""
        text, kinds = statement
        remarks = [] if self.strict else [each.start() for each in _REMARK.finditer(text)]
        for end in [len(text), *reversed(remarks[:MAX_REMARKS])] if remarks else []:
            try:
                if move := read(Field(text[:end], kinds), False):
                    return move, text[end:]
            except DecodeError as error:
                if error.code == "several_clues" and end == len(text):
                    break
        return read(statement, explain), ""

    def _without_notes(self, lines: Group) -> Group:
        """Beside prose, ``Word: WHALE`` may be a note on a card to avoid. Then it is an aside."""
        is_move = self.strict or "clue" in self.offered or any("action" in x.kinds for x in lines)
        is_move = is_move or all(kinds or self._is_harmless(text) for text, kinds in lines)
        return [
            Field(text, kinds - {NOUN}) if is_move or NOUN not in kinds else Field(f"word: {text}")
            for text, kinds in lines
        ]

    def _is_harmless(self, line: str) -> bool:
        """As "Sure!" is."""
        return max(lead_ins(Scan(line[:MAX_LABEL_CHARS], self.phrases))).at == len(line)

    def _statements(self, group: Group, number: str) -> Iterator[Field]:
        """Each field that holds a move, with what others say of its kind and its number."""
        unoffered = MOVES - {*self.offered, "number" if "clue" in self.offered else ""}
        idle = {"targets", "explanation"}
        if not self.strict:  # a guesser may repeat the clue, and a spymaster foresee the guesses
            idle |= unoffered | ({"card"} if {"guess", "cover"} <= unoffered else set())
        numbers, verbs, fields = set(), {}, []
        for value, kinds in (field for field in group if field.kinds - idle):
            # "Tipp" announces a clue or a guess, whichever is on offer.
            field = Field(value.replace("：", ":"), kinds - unoffered or kinds)
            if "number" in kinds:
                numbers.add(field.text.replace('"', "").removesuffix(".0"))
            elif "action" in kinds and (verb := label_kinds(value, self.phrases) - {"card"}):
                verbs[verb - unoffered or verb] = field
            else:
                fields.append(field)
        if len(numbers) > 1:
            raise several_clues(self.text)
        if not fields or len(verbs) > 1:
            yield from verbs.values()
        number = next(iter(numbers), number)
        for text, kinds in fields:
            word = _LAST_DIGIT.sub("", text)  # beside "Number: 2", "Clue: ocean 2" has it twice
            if not number or word != text:
                yield Field(text, kinds.union(*verbs))
            if number:
                yield Field(f"{word}, number: {number}", kinds.union(*verbs))

    def _asides(self) -> Iterator[Field]:
        """Labels in the middle of a line. They state no move, but one may take a move back."""
        kinds = {*self.offered, "answer", "action"}
        for text in (field.text for field in self.groups[0] if ":" in field.text):
            ending = Scan(text, self.phrases).ending
            for colon in (found.start() for found in re.finditer(" ?:", text)):
                for at in [at for kind, at in ending[colon] if kind in kinds][:1]:
                    yield Field(clean(text[at : colon + MAX_LABEL_CHARS].partition("\n")[0]))


def _key(move: Action) -> str:
    return repr(move).casefold()  # a clue may be said again in capitals


def several_clues(text: str) -> DecodeError:
    return DecodeError(
        "several_clues",
        "{text!r} holds more than one clue; give one, in quotes if it has a number in it",
        text=text,
    )


def unclear_clue(text: str) -> DecodeError:
    return DecodeError(
        "unclear_clue",
        "it is unclear what the clue is in {text!r}; give only the word and its number, with"
        " quotes around a clue of several words",
        text=text,
    )
