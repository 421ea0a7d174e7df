"""Cutting a reply into its labelled lines, the fields of its JSON, and other text."""

import json
import re
from collections.abc import Iterator
from typing import Any, NamedTuple, TypeAlias

from ..errors import DecodeError
from .lead_ins import QUOTES, clean, lead_ins
from .phrases import Phrases, Scan

MAX_REPLY_CHARS = 10_000
MAX_LABEL_CHARS = 80

BESIDE = frozenset({"number", "targets", "explanation"})
MOVES = frozenset({"guess", "cover", "clue", "propose", "number"})
NOUN = "counter"  # marks a label that only says "word" or "card"
_VAGUE = {"card", "answer", "say", "action"}
_ACTION = frozenset({"action"})

# Models differ: <think>, [THINK], ◁think▷, <seed:think>, <|begin_of_thought|>, <inner_monologue>.
_THOUGHT = (
    r"(?:[a-z]{1,12}[_:-]){0,2}(?:think|thought|reason|reflect|analys|scratch|monolog|blockquote)"
)
_THINKING_TAG = re.compile(
    rf"(?i)(?:<\|?|◁)(/|end_|){_THOUGHT}[^<>▷\n]{{0,200}}[>▷]|\[(/?)(?-i:THINK)\]"
)
_THINKING_BLOCK = re.compile(
    rf"(?is)```{_THOUGHT}.*?(?:```|\Z)|<\|channel\|>{_THOUGHT}.*?(?:<\|end\|>|\Z)"
)
_QUOTATION = re.compile(
    r"""(?m:^>.*)|(?<!\w)(?:"[^"]*"|'\{[^']*')|[“„][^“„”]*[”“]|‘[^‘’]*’|«[^«»]*»|「[^「」]*」"""
)
_QUOTATION_OR_OBJECT = re.compile(rf"""{_QUOTATION.pattern}|(\{{\s*(?:["']|\w[\w ]*+:|\Z))""")
# In a quotation, no line ends and no colon makes a label. A clean text has no other wide one.
_MASK = str.maketrans("\n:", " ：")
_BEFORE_A_LABEL = re.compile(r"(?:(?<=[,;|.。、])|(?<=\d ))(?=[^,;|.。、:]{1,40}:)")
_BEFORE_A_NUMBER = re.compile(r"(?m)(?:(?<=\n)|(?<=: , ))(\w[\w ]{0,40}?)(?: is)?(?=\s(\w++)\.?$)")
_BULLET = re.compile(r"[-*•] |\d+[.)]")
# JSON, also as Python and JavaScript write it.
_JSON_PIECE = re.compile(
    r""" "(?:[^"\\]|\\.)*+"? | -?\d[\w.+-]* | '(?P<quoted> (?:[^'\\]|\\.)*+ )'?
    | (?P<bare> [\w∞]+ (?:[ ]\w+)* ) | (?P<last_comma> , (?=\s*[]}]) ) | . """,
    re.VERBOSE | re.DOTALL,
)
is_unfinished_list = re.compile(r"""\[\s*["'{][^]]*""").fullmatch
_BETWEEN_WORDS = re.compile(r"(?<=[a-z])(?=[A-Z])|_")  # of a key
_CONSTANTS = {"true": "true", "false": "false", "null": "null", "none": "null"}


class Field(NamedTuple):
    text: str
    kinds: frozenset[str] = frozenset()
    """What its label announces. Other text has none."""


Group: TypeAlias = list[Field]


def groups_in(text: str, phrases: Phrases) -> list[Group]:
    """The fields of a clean text's lines, and then those of each JSON object."""
    groups, start, at = [Group()], 0, 0
    if is_unfinished_list(text):
        raise _unfinished_json()
    while found := _QUOTATION_OR_OBJECT.search(text, at):
        at = found.end()
        if found[1]:
            groups[0] += _lines(text[start : found.start()], phrases)
            source, start = _json_at(text, found.start())
            try:
                pairs = json.loads(source, object_pairs_hook=tuple, strict=False)
                groups += _object(pairs, phrases)
            except (ValueError, RecursionError):  # as one statement, it gets the grammar's refusal
                groups.append([Field(text[found.start() : start], frozenset({"answer"}))])
            at = start
    groups[0] += _lines(text[start:], phrases)
    return groups


def without_thinking(text: str) -> str:
    """A closing tag alone ends thinking that a chat template began. An open one leaves nothing."""
    first, *parts = _THINKING_TAG.split(_THINKING_BLOCK.sub("\n", text))
    kept, depth = [first], 0
    for *ends, part in zip(parts[::3], parts[1::3], parts[2::3], strict=True):
        is_closing = any(ends)
        if is_closing and not depth:
            kept = []
        depth = max(0, depth - 1) if is_closing else depth + 1
        kept += [] if depth else [part]
    return "" if depth else "\n".join(kept)


def with_colons(text: str, phrases: Phrases) -> str:
    """Where a clue's word was left out above it, ``Number 2`` must not pass for the clue."""

    def labelled(found: re.Match[str]) -> str:
        is_number = found[2].isdecimal() or phrases.kinds(found[2])  # not "number theory"
        return f"{found[1]}:" if is_number and "number" in phrases.kinds(found[1]) else found[0]

    return _BEFORE_A_NUMBER.sub(labelled, text)


def label_kinds(label: str, phrases: Phrases) -> frozenset[str]:
    """What a label, with any harmless words, announces."""
    if len(label) > MAX_LABEL_CHARS:
        return frozenset()
    if beside := BESIDE.intersection(phrases.kinds(label := label.strip(QUOTES + "-*_•# "))):
        return beside
    scan = Scan(label, phrases)
    if (at := scan.skip(0, "my")) and (beside := BESIDE.intersection(phrases.kinds(label[at:]))):
        return beside
    kinds = frozenset().union(*(edge.kinds for edge in lead_ins(scan) if edge.at == len(label)))
    kinds -= {"courtesy", "i", "slash"}
    return kinds - _VAGUE or kinds - {"card"} or kinds  # "the clue word" announces only a clue


def _lines(text: str, phrases: Phrases) -> Group:
    fields: Group = []
    is_open = False  # a label that ends its line has the lines up to the next, or one list
    for line in _QUOTATION.sub(lambda quotation: quotation[0].translate(_MASK), text).splitlines():
        for field in _fields_of_line(line, phrases):
            ends_list = is_open and _BULLET.match(fields[-1].text) and not _BULLET.match(line)
            if is_open and not field.kinds and not ends_list:
                fields[-1] = fields[-1]._replace(text=f"{fields[-1].text}\n{field.text}".strip())
            else:
                fields.append(field)
                goes_on = "targets" in field.kinds and line.rstrip().endswith(",")
                is_open = bool(field.kinds) and (goes_on or not field.text)
    return [field for field in fields if field.text]


def _fields_of_line(line: str, phrases: Phrases) -> Iterator[Field]:
    """After a comma or a full stop, a label counts if the line began with one."""
    text, *parts = _BEFORE_A_LABEL.split(line) if ":" in line else [line]
    for part in parts:
        kinds = _field(part, phrases).kinds
        if kinds and ("targets" in kinds or _field(text, phrases).kinds):
            yield _field(text, phrases)
            text = ""
        text += part
    yield _field(text, phrases)


def _field(text: str, phrases: Phrases) -> Field:
    label, colon, value = text.partition(":")
    label = label[bullet.end() if (bullet := _BULLET.match(label)) else 0 :].strip()
    is_quoted = label[:1] in QUOTES and label[-1:] not in QUOTES
    kinds = label_kinds(label, phrases) if colon and not is_quoted else frozenset()
    if kinds and kinds <= _VAGUE and NOUN in phrases.kinds(label):
        kinds |= {NOUN}
    return Field(value.strip(" ,;|"), kinds) if kinds else Field(text)


def _json_at(text: str, start: int) -> tuple[str, int]:
    """The object that starts here, as proper JSON, and its end."""
    pieces, depth = [], 0
    for piece in _JSON_PIECE.finditer(text, start):
        if piece["quoted"] is not None:
            pieces.append('"{}"'.format(piece["quoted"].replace("\\'", "'").replace('"', '\\"')))
        elif piece["bare"]:
            pieces.append(_CONSTANTS.get(piece[0].lower(), f'"{piece[0]}"'))
        elif not piece["last_comma"]:
            pieces.append(piece[0])
        if not (depth := depth + (piece[0] == "{") - (piece[0] == "}")):
            return "".join(pieces), piece.end()
    raise _unfinished_json()


def _object(pairs: tuple[tuple[str, Any], ...], phrases: Phrases, verb: str = "") -> list[Group]:
    """The fields of an object, and those of the objects in it. ValueError if a flag may say no."""
    group, inner, flags = [Field(verb, _ACTION)] if verb else [], [], []
    for key, value in pairs:
        name = _BETWEEN_WORDS.sub(" ", key)
        kinds, listed = label_kinds(name, phrases), phrases.kinds(name)
        items = value if isinstance(value, list) else [value]
        if value in (None, "", []) or "explanation" in kinds:
            continue
        if isinstance(value, bool) and "allow" in listed:
            group.append(Field("allow" if value else "reject", _ACTION))
        elif value is True and (kinds or listed):
            group.append(Field(name, _ACTION))
        elif value is False and (kinds or "verb" in listed):
            raise ValueError(key)
        elif isinstance(value, bool):
            flags.append(MOVES | {"card", "answer"} if listed else MOVES)
            group += [Field(name)] if value else []
        elif kinds - BESIDE and all(isinstance(item, tuple) for item in items):
            for item in items:
                inner += _object(item, phrases, name if kinds & MOVES else "")
        else:
            group.append(Field(_as_text(value) if kinds else f"{name}: {_as_text(value)}", kinds))
    # Beside a "guess", "risky": false changes nothing. Beside a mere "card", it may say no.
    named = (label_kinds(text, phrases) if kinds == _ACTION else kinds for text, kinds in group)
    if flags and any(map(frozenset().union(*named).isdisjoint, flags)):
        raise ValueError(flags)
    return [group, *inner]


def _as_text(value: object) -> str:
    if isinstance(value, list):
        return "[{}]".format(", ".join(map(_as_text, value)))
    return '"{}"'.format(clean(value).replace("\n", " ")) if isinstance(value, str) else str(value)


def check_length(text: str) -> None:
    if len(text) > MAX_REPLY_CHARS:
        if text.startswith("{") and not text.rstrip().endswith("}"):
            raise _unfinished_json()
        raise DecodeError(
            "reply_too_long", "a reply may have at most {limit} characters", limit=MAX_REPLY_CHARS
        )


def _unfinished_json() -> DecodeError:
    return DecodeError("unfinished_json", "the JSON breaks off; send all of it, or a shorter reply")
