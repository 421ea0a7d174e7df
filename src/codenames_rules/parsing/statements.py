"""Finding the one answer in a reply that may also hold reasoning.

A reply is cut into statements: its lines, sentences, remarks and "because" clauses. Exactly one
answer must be among them. Any prose may come before an answer that is announced, as by "Guess:",
or that has a line to itself. Only an explanation may come after it.
"""

from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple, Protocol

from ..engine.actions import Action, Ruling
from .lead_ins import CLOSING_MARKS, OPENING_MARKS, announcements, lead_ins, speaker_ends
from .phrases import Phrases
from .tokens import Tokens, has_phrase, key_at, phrase_end, skip, trim, whole_kinds

MAX_STATEMENTS = 300

_SENTENCE_ENDS = (".", "!", "?", "...")
_REMARK_SIGNS = ("-", "(")


class Answer(NamedTuple):
    action: Action
    announced: bool
    """Whether words such as "I guess" or "Clue:" mark it as the answer."""


class Reader(Protocol):
    phrases: Phrases

    def answers(self, tokens: Tokens, *, alone: bool) -> list[Answer]:
        """All that a statement may mean. ``alone`` says that it is the whole reply."""

    def conflicts(self, prose: Tokens, action: Action) -> bool:
        """Whether a sentence after the action speaks against it."""


def find_actions(tokens: Tokens, reader: Reader) -> list[Action]:
    """The different actions that a reply states, or none if the words around one cast doubt."""
    may_quote = any(token.key == ">" for token in tokens)
    has_quotation = may_quote and any(map(is_quotation, split(tokens, reader.phrases)))
    whole = [] if has_quotation else reader.answers(tokens, alone=True)
    if whole or reader.phrases.strict:
        return list(dict.fromkeys(answer.action for answer in whole))
    statements = split(tokens, reader.phrases)
    if not 1 < len(statements) <= MAX_STATEMENTS:
        return []
    found = [
        (at, answer)
        for at, statement in enumerate(statements)
        if not is_quotation(statement) and not is_explanation(statement)
        for answer in reader.answers(statement, alone=False)
    ]
    actions = list(dict.fromkeys(answer.action for _, answer in found))
    if len(actions) != 1:
        return actions
    answered, last = dict(found), found[-1][0]
    before = [s for at, s in enumerate(statements[:last]) if at not in answered and _says_much(s)]
    announced = any(answer.announced for _, answer in found)
    if before and not _may_precede(before[-1], statements[last], announced):
        return []
    return (
        actions if _may_follow(statements[last + 1 :], statements[last], actions[0], reader) else []
    )


def _may_precede(prose: Tokens, answer: Tokens, announced: bool) -> bool:
    if announced and _is_finished(prose):
        return True
    is_set_apart = announced or (answer[0].starts_line and _is_finished(prose))
    return is_set_apart and not has_phrase(prose, "doubt", "negation")


def _may_follow(statements: list[Tokens], answer: Tokens, action: Action, reader: Reader) -> bool:
    is_ruling = isinstance(action, Ruling)
    # Nothing says which question a yes or a no answers, so not even a reason may follow one.
    if statements and is_ruling and has_phrase(answer, "yes", "no"):
        return False
    prose = list(filter(_says_much, statements))
    if prose and not _is_reason(prose[0]) and (is_ruling or prose[0][0].key not in _REMARK_SIGNS):
        return False
    doubted = any(map(_casts_doubt, statements))
    return not doubted and not any(reader.conflicts(each, action) for each in prose)


def _casts_doubt(prose: Tokens) -> bool:
    remark = trim(prose[skip(prose, 0, OPENING_MARKS) :], CLOSING_MARKS)
    is_denial = phrase_end(remark, 0, "no", "denial") or "negation" in whole_kinds(remark)
    return bool(is_denial) or has_phrase(prose, "doubt") or any(t.key == "?" for t in prose)


def _is_reason(prose: Tokens) -> bool:
    start = skip(prose, 0, (">", *_REMARK_SIGNS))
    return is_explanation(prose) or bool(phrase_end(prose, start, "subject"))


def _is_finished(prose: Tokens) -> bool:
    return _last_key(prose) in (".", "!", "...") or is_explanation(prose)


def _last_key(statement: Tokens) -> str:
    return key_at(statement, len(trim(statement, ("\n",))) - 1)


def _says_much(statement: Tokens) -> bool:
    """Whether it is more than "Sure!" or "Here is my answer"."""
    return max(lead_ins(statement)) < len(trim(statement, CLOSING_MARKS))


def is_quotation(statement: Tokens) -> bool:
    is_marked = statement[0].key == ">" and statement[0].starts_line
    return is_marked and any(token.kind == "word" for token in statement)


def is_explanation(statement: Tokens) -> bool:
    """explanation := BECAUSE ... | ASIDE [word] ":" ... | ASIDE"""
    start = skip(statement, 0, OPENING_MARKS)
    is_heading = (
        0 < phrase_end(statement, start, "aside", "targets") == len(trim(statement, CLOSING_MARKS))
    )
    return (
        is_heading
        or has_label(statement, start, "aside", "targets")
        or bool(phrase_end(statement, start, "because"))
    )


def has_label(tokens: Tokens, at: int, *kinds: str) -> bool:
    """Whether such a phrase starts here, with at most one more word before a colon."""
    end = phrase_end(tokens, at, *kinds)
    return bool(end) and ":" in (key_at(tokens, end), key_at(tokens, end + 1))


def ends_sentence(tokens: Tokens, at: int) -> bool:
    """Whether this sign does. The full stops of ``Mr. Bean`` and ``1. WHALE`` do not."""
    if tokens[at].key != "." or at == 0:
        return tokens[at].key in _SENTENCE_ENDS
    is_list_number = tokens[at - 1].kind == "number" and tokens[at - 1].starts_line
    return not is_list_number and phrase_end(tokens, at - 1, "abbreviation") != at


def split(tokens: Tokens, phrases: Phrases) -> list[Tokens]:
    """The statements, each label with its value and each clue with its number."""
    starts: list[int] = []
    previous = 0
    for start, end in pairwise([*_starts(tokens), len(tokens)]):
        is_first = bool(starts) and starts[-1] == previous
        if not starts or not _continues(
            tokens[previous:start], tokens[start:end], phrases, is_first
        ):
            starts.append(start)
        previous = start
    return [tokens[start:end] for start, end in pairwise([*starts, len(tokens)])]


def _starts(tokens: Tokens) -> Iterator[int]:
    is_quoted = False
    for at, token in enumerate(tokens):
        if at == 0 or tokens[at - 1].key == "\n":
            is_quoted = token.key == ">"
            yield at
        elif not is_quoted and token.follows_space and _is_break(tokens, at):
            yield at


def _is_break(tokens: Tokens, at: int) -> bool:
    previous = tokens[at - 1].key
    if ends_sentence(tokens, at - 1) or phrase_end(tokens, at, "because"):
        return True
    if tokens[at].key in _REMARK_SIGNS:
        return previous != ":" and not key_at(tokens, at + 1).isdecimal()
    if previous in (",", ";") and has_label(tokens, at, "aside", "targets"):
        return True
    stops = (phrase_end(tokens, end, "stop") for end in speaker_ends(tokens, at))
    return previous == "," and (any(announcements(tokens, at)) or any(stops))


def _continues(previous: Tokens, part: Tokens, phrases: Phrases, is_first: bool) -> bool:
    """``is_first`` says that the previous part is the first of its statement."""
    labels = [end for _, end in announcements(part, skip(part, 0, ("{",)))]
    if _last_key(previous) == ":":
        return not any(key_at(part, end) == ":" for end in labels)
    if labels and is_first and has_label(previous, 0, "number"):
        return True
    is_open = not _is_finished(previous) or any(announcements(previous, 0))
    return is_open and _is_number(part, phrases)


def _is_number(part: Tokens, phrases: Phrases) -> bool:
    """As ``Number: 2`` or ``(2)``."""
    at = skip(part, 0, OPENING_MARKS)
    if end := phrase_end(part, at, "number"):
        return key_at(part, end) in (":", "=")
    return phrases.number(trim(part, CLOSING_MARKS)[at:]) is not None
