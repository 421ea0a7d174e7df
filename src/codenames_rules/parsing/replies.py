"""Finding the one answer in a reply that may also hold reasoning, Markdown or JSON.

A reply is cut into statements: its lines, sentences and "because" clauses. Exactly one answer
must be among them. Any prose may come before an answer that is announced, as by "Guess:", or
that has a line to itself. Only an explanation may come after it.
"""

import json
import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from typing import NamedTuple

from ..engine.actions import Action
from .phrases import Phrases

MAX_REPLY_CHARS = 10_000
MAX_STATEMENTS = 300

_THOUGHTS = re.compile(r"<(think|thinking|reasoning)>.*?</\1>", re.DOTALL | re.IGNORECASE)
_TAGGED = re.compile(r"<(\w+)>([^<]*)</\1>")
_FENCE = re.compile(r"```(?:[a-z]*\n|json)?|^[-*_=]{3,}$", re.MULTILINE)
_BOLD = re.compile(r"(\*\*|`)(?=\S)(.+?)\1")
_BULLET = re.compile(r"^(?:[-*•>]|#{1,6}) (?=.*\w\W+\w)", re.MULTILINE)
_BETWEEN_OBJECTS = re.compile(r"(?<=\})[,\s]*+(?=\{)")
_BETWEEN_WORDS = re.compile(r"_|(?<=[a-z])(?=[A-Z])")  # in clue_word and clueWord
_EMPTY = ("null", "None", "false", "False", "[]")
_STRING = r""""(?:[^"\\]|\\.)*+"|'(?:[^'\\]|\\.)*+'"""
_FIELD = re.compile(
    rf"""[\s}},]*+["']?([\w ]++)["']?\s*:\s*({_STRING}|\[(?:{_STRING}|[^][])*+\]|[-\w.∞]++|\{{)"""
)
# The full stops of Mr. Bean, U.S. Navy and "1. WHALE" end no sentence.
_ABBREVIATION = r"(?<!\b[A-Z]\.)(?<!\b[A-Z][a-z]\.)(?<!\b(?:dr|mr|st)\.)(?<!^\d\.)"
SENTENCE_END = rf"(?-i:(?<=[.!?…]){_ABBREVIATION}) "
_ANNOUNCEMENT = "(?:<verb>|<label>|<clue>|<guess>|<cover>|<card>|<i> <stop>)"
_BREAK = (
    rf"{SENTENCE_END}|,? (?=<because>)|[,;] (?=<aside>:)|(?<=,) (?={_ANNOUNCEMENT})"
    r"|(?<!:) (?=[-–—] \D|\(\D)"
)
_EXPLANATION = r"\W*(?:<because>|<aside>\W*(?::|$))"


class Answer(NamedTuple):
    action: Action
    announced: bool
    """Whether words such as "I guess" or "Clue:" mark it as the answer."""


class _Statement(NamedTuple):
    text: str
    starts_line: bool


def plain_lines(text: str, phrases: Phrases) -> list[str]:
    """The reply without its markup, with each label on the same line as its value."""
    text = _TAGGED.sub(r"\n\1: \2\n", _THOUGHTS.sub("\n", text))
    text = "\n".join(_without_json(piece, phrases) for piece in _BETWEEN_OBJECTS.split(text))
    text = _BOLD.sub(r"\2", _FENCE.sub("\n", text))
    text = "\n".join(filter(None, (" ".join(line.split()) for line in text.splitlines())))
    text = phrases[rf":\n(?!(?:{_ANNOUNCEMENT}|<number>) ?:)"].sub(": ", _BULLET.sub("", text))
    text = phrases[r"(?m)^(<number> ?: \w+)[,\n] ?(<clue>.*)"].sub(r"\2\n\1", text)
    return phrases[r"(?m),?\n(?=<number> ?[:=]|\W*\d+\W*$)"].sub(", ", text).splitlines()


def _without_json(text: str, phrases: Phrases) -> str:
    """Write a JSON object or Python dict as one line of labels, less its explanations."""
    start, end = text.find("{"), text.rfind("}")
    fields, at = [], start + 1
    while 0 < at < end and (field := _FIELD.match(text, at, end)):
        fields.append((_BETWEEN_WORDS.sub(" ", field[1]).strip(), field[2]))
        at = field.end()
    if not fields or text[at:end].strip("{}, \t\r\n"):
        return text
    kinds, labels, numbers = [], [], []
    for name, value in fields:
        if name.lower() in ("action", "type"):
            kinds.append(value.strip("\"'{"))
        elif len(fields) == 1 and value.lower() == "true":  # {"end_turn": true}
            kinds.append(name)
        elif phrases["<number>"].fullmatch(name):
            numbers.append(f", {name}: {value}")
        elif value not in _EMPTY and not phrases["<aside>"].fullmatch(name):
            labels.append(f"{name}: {_unescaped(value)}")
    return f"{text[:start]}\n{' '.join(kinds + labels + numbers)}\n{text[end + 1 :]}"


def _unescaped(value: str) -> str:
    with suppress(ValueError, RecursionError):
        return json.dumps(json.loads(value), ensure_ascii=False)
    return value.strip("{")


def find_actions(
    lines: list[str],
    phrases: Phrases,
    read: Callable[[str], list[Answer]],
    conflicts: Callable[[str, Action], bool],
) -> list[Action]:
    """The different actions that the lines state, or none if the words around one put it in doubt.

    ``read`` gives what one statement may mean, and ``conflicts`` says whether a sentence beside
    an action speaks against it.
    """
    if len(lines) == 1 and (whole := read(lines[0])):
        return list(dict.fromkeys(answer.action for answer in whole))
    statements = list(_statements(lines, phrases))
    if len(statements) > MAX_STATEMENTS:
        return []
    found = [
        (at, answer)
        for at, statement in enumerate(statements)
        if not phrases[_EXPLANATION].match(statement.text)
        for answer in read(statement.text)
    ]
    actions = list(dict.fromkeys(answer.action for _, answer in found))
    if len(actions) != 1:
        return actions
    at, answer = found[-1]
    answered = dict(found)
    prose = [
        (i, text)
        for i, (text, _) in enumerate(statements)
        if i not in answered and not _says_nothing(text, phrases)
    ]
    before, after = [text for i, text in prose if i < at], [text for i, text in prose if i > at]
    announced = any(answer.announced for _, answer in found)
    if before and not _may_precede(before[-1], announced, statements[at].starts_line, phrases):
        return []
    if after and not phrases[rf"{_EXPLANATION}|[-–—(]|<subject>"].match(after[0]):
        return []
    doubt = phrases[r"<doubt>|\?"]
    return [] if any(doubt.search(s) or conflicts(s, answer.action) for s in after) else actions


def _may_precede(prose: str, announced: bool, starts_line: bool, phrases: Phrases) -> bool:
    is_finished = prose[-1] in ".!" or bool(phrases[_EXPLANATION].match(prose))
    if announced and is_finished:
        return True
    is_set_apart = announced or (starts_line and is_finished)
    return is_set_apart and not phrases["<doubt>|<negation>"].search(prose)


def _statements(lines: list[str], phrases: Phrases) -> Iterator[_Statement]:
    for line in lines:
        for i, text in enumerate(filter(None, phrases[_BREAK].split(line))):
            yield _Statement(text, starts_line=i == 0)


def _says_nothing(text: str, phrases: Phrases) -> bool:
    return bool(phrases[rf"(?:<courtesy>|{_ANNOUNCEMENT}|[ .,!:])*+"].fullmatch(text))
