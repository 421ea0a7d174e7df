"""Writing the JSON in a reply as labelled text, which the grammar then reads."""

import json
import re
from collections.abc import Collection
from typing import Any, TypeAlias

from .lead_ins import announcements
from .phrases import Phrases
from .tokens import whole_kinds

Fields: TypeAlias = tuple[tuple[str, Any], ...]
"""An object, which may repeat a name."""

_LOOSE_PIECE = re.compile(
    r"""
    "(?:[^"\\]|\\.)*+"? | -?\d[\w.+-]*
    | '(?P<quoted> (?:[^'\\]|\\.)*+ )'?
    | (?P<bare> [\w∞]+ (?:[ ]\w+)* )
    | (?P<last_comma> , (?=\s*[]}]) )
    | (?P<next_object> (?<=}) \s* (?={) )
    """,
    re.VERBOSE | re.DOTALL,
)
_CONSTANTS = {"true": "true", "false": "false", "null": "null", "none": "null"}
_COMMANDS = {"stop", "challenge", "resign", "reject"}
_MOVES = {"guess", "cover", "clue", "propose", "number", "action"}
_ANSWERS = {*_MOVES, "card", "answer", "verb"}
_CAMEL_HUMP = re.compile(r"(?<=[a-z])(?=[A-Z])")


def without_json(text: str, phrases: Phrases, asides: Collection[str]) -> str:
    """The text with a line for each object, or a quotation if one says no or holds junk."""
    start, end = text.find("{"), text.rfind("}") + 1
    if not 0 <= start < end:
        return text
    try:
        source = _LOOSE_PIECE.sub(_as_json, text[start:end])
        objects = json.loads(f"[{source}]", object_pairs_hook=tuple, strict=False)
    except (ValueError, RecursionError):
        return text
    try:
        labelled = (_value(each, phrases, asides) for each in objects)
        lines = "\n".join(f"{{{line}}}" for line in labelled if line)
    except (ValueError, RecursionError):
        lines = " ".join([">", *text[start:end].split()])
    return f"{text[:start]}\n{lines}\n{text[end:]}"


def _as_json(piece: re.Match[str]) -> str:
    """What Python and JavaScript write in their own way."""
    match piece.lastgroup:
        case "quoted":
            return '"{}"'.format(piece["quoted"].replace("\\'", "'").replace('"', '\\"'))
        case "bare":
            return _CONSTANTS.get(piece[0].lower(), f'"{piece[0]}"')
        case "last_comma":
            return ""
        case "next_object":
            return ","
    return piece[0]


def _object(fields: Fields, phrases: Phrases, asides: Collection[str]) -> str:
    """The kind of action first, then the labelled values, and any number last."""
    actions, denials, named = [], [], set()
    values: list[tuple[str, object]] = []
    numbers: list[tuple[str, object]] = []
    for key, value in fields:
        name = _CAMEL_HUMP.sub(" ", key).replace("_", " ").lower()
        kinds = _kinds_of_field(name, phrases)
        if value in (None, "", []) or kinds.intersection(asides):
            continue
        named |= kinds
        if isinstance(value, bool) and "allow" in kinds:
            actions.append("allow" if value else "reject")
        elif value is False:
            denials.append({kind for token in phrases.tokenize(name) for kind, _ in token.phrases})
        elif value is True or ("action" in kinds and isinstance(value, str)):
            actions.append(name if value is True else value)
        elif not kinds - _COMMANDS:
            raise ValueError(key)
        else:
            (numbers if "number" in kinds else values).append((name, value))
    # Beside a "guess", "risky": false changes nothing. Beside a mere "card", it may say no.
    declined = _ANSWERS.union(*map(phrases.kinds, actions))
    if any(kinds & declined or not (kinds & _COMMANDS or named & _MOVES) for kinds in denials):
        raise ValueError(denials)
    if numbers and any(_has_object(value) for _, value in values + numbers):
        raise ValueError(values)
    line = [f"action: {' '.join(action.split())}" for action in dict.fromkeys(actions)]
    line += [f"{name}: {_value(value, phrases, asides)}" for name, value in values]
    line += [f", {name}: {_value(value, phrases, asides)}" for name, value in numbers]
    return " ".join(line)


def _kinds_of_field(name: str, phrases: Phrases) -> set[str]:
    """A name may have several phrases, as ``selected word`` and ``confidence score`` have."""
    tokens = phrases.tokenize(name)
    kinds = {kind for kind, end in announcements(tokens, 0) if end == len(tokens)}
    kinds |= whole_kinds(tokens) & {*_COMMANDS, "allow", "number", "aside", "targets"}
    return kinds or whole_kinds(tokens[:-1]) & {"aside", "targets"}


def _value(value: object, phrases: Phrases, asides: Collection[str]) -> str:
    if isinstance(value, tuple):
        return _object(value, phrases, asides)
    if isinstance(value, list):
        return "[{}]".format(", ".join(_value(each, phrases, asides) for each in value))
    if isinstance(value, str):
        return '"{}"'.format(" ".join(value.split()))
    if type(value) is not int:
        raise ValueError(value)
    return str(value)


def _has_object(value: object) -> bool:
    """Also one that was written into a string."""
    if isinstance(value, list):
        return any(map(_has_object, value))
    return isinstance(value, tuple) or (isinstance(value, str) and value.startswith(("{'", '{"')))
