"""Finding the moves that a reply states: as all of its text, in labelled lines, or in JSON."""

import re
from collections.abc import Callable, Collection, Iterator
from contextlib import suppress
from typing import TypeVar

from ..errors import DecodeError
from .fields import MAX_LABEL_CHARS, MOVES, Field, Group, groups_in, label_kinds, without_thinking
from .lead_ins import QUOTES, lead_ins
from .phrases import Phrases

T = TypeVar("T")

MAX_REMARKS = 4
_REMARK = re.compile(r" [-–—] | ?\(|[.!] |[。\n]")


class Reply:
    def __init__(self, text: str, phrases: Phrases, offered: Collection[str], strict: bool) -> None:
        self.text = text if strict else without_thinking(text)
        self.phrases, self.offered, self.strict = phrases, offered, strict
        self.groups = groups_in(self.text, phrases)
        if sum(map(len, self.groups)) > 1:
            self.groups[0] = [field for field in self.groups[0] if not self._is_harmless(field)]
        match self.groups:
            case [[first, last] as lines] if not first.kinds and "targets" in last.kinds:
                lines[0] = Field(first.value, "clue", frozenset({"clue"}))
        self.fields = [field for group in self.groups for field in group]

    def moves(self, read: Callable[[str], T], number: str = "") -> list[tuple[T, str]]:
        """Each move that it states, with any remark after it. ``number`` is one for its clue."""
        statements = [each for group in self.groups for each in self._statements(group, number)]
        has_more = any(field.kinds <= {"explanation"} for field in self.fields)
        if not statements or (self.strict and has_more):
            try:
                return [(read(self.text), "")]
            except DecodeError as error:
                is_misleading = error.code in ("missing_number", "typed_clue_too_long")
                raise unclear_clue(self.text) if statements and is_misleading else error from None
        if len(self.groups) == 1 and sum(bool(field.kinds) for field in self.fields) == 1:
            with suppress(DecodeError):
                return [(read(self.text), "")]
        moves = [self._read(statement, read) for statement in dict.fromkeys(statements)]
        for statement in self._asides():
            with suppress(DecodeError):
                moves.append((self._read(statement, read)[0], ""))
        same: dict[str, T] = {}  # a clue may be said again in capitals
        return [(same.setdefault(repr(move).casefold(), move), remark) for move, remark in moves]

    def _is_harmless(self, field: Field) -> bool:
        """As "Sure!" is."""
        return not field.kinds and max(lead_ins(field.value, self.phrases)).at == len(field.value)

    def _read(self, text: str, read: Callable[[str], T]) -> tuple[T, str]:
        try:
            return read(text), ""
        except DecodeError as error:
            remarks = [] if self.strict or error.code == "several_clues" else _REMARK.finditer(text)
            for end in reversed([remark.start() for remark in remarks][:MAX_REMARKS]):
                with suppress(DecodeError):
                    return read(text[:end]), text[end:]
            raise

    def _statements(self, group: Group, number: str) -> Iterator[str]:
        """The fields as a person would type them, each with the kind of action and the number."""
        idle = {"targets", "explanation"}
        if not self.strict:  # a guesser may repeat the clue, and a spymaster foresee the guesses
            idle |= MOVES - {*self.offered, "number" if "clue" in self.offered else ""}
            idle |= {"card"} if {"guess", "cover"} <= idle else set()
        fields = [field for field in group if field.kinds - idle]
        numbers = {field.value for field in fields if "number" in field.kinds} or {number} - {""}
        verbs = [
            field
            for field in fields
            if "action" in field.kinds and label_kinds(field.value, self.phrases) - {"card"}
        ]
        fields = [field for field in fields if field not in verbs and "number" not in field.kinds]
        names = {field.value.strip(QUOTES).lower() for field in verbs}
        if len(numbers) > 1:
            raise several_clues(self.text)
        if not fields or len(names) > 1:
            yield from (f"action: {name}" for name in sorted(names))
        for value, label, _ in fields:
            start = "".join(f"{name}: " for name in names) + f"{label}: "
            # Beside a line with the number, "Clue: ocean 2" has it twice.
            word = re.sub(r"[ ,:]\(?\d\)?$", "", value) if numbers else value
            if not numbers or word != value:
                yield start + value
            yield from (f"{start}{word}, number: {each}" for each in numbers)

    def _asides(self) -> Iterator[str]:
        """Labels in the middle of a line. They state no move, but one may take a move back."""
        kinds = {*self.offered, "answer", "action"}
        for value, _, _ in self.groups[0]:
            for colon in (found.start() for found in re.finditer(":", value)):
                starts = (at for kind, at in self.phrases.ending(value, colon) if kind in kinds)
                if (at := next(starts, None)) is not None:
                    yield value[at : colon + MAX_LABEL_CHARS].partition("\n")[0]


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
