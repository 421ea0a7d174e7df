"""Taking the markup off a reply."""

import re
from collections.abc import Collection

from .json_reply import without_json
from .phrases import Phrases
from .tokens import Token

MAX_REPLY_CHARS = 10_000

_THOUGHTS = re.compile(r"<(think|thinking|reasoning)>.*?(?:(</\1>)|\Z)", re.DOTALL | re.IGNORECASE)
_TAGGED = re.compile(r"<(\w+)>([^<]*)</\1>")
_FENCE = re.compile(r"```(?:[a-z]*\r?\n|json)?|^[-*_=]{3,}$", re.MULTILINE)
_BOLD = re.compile(r"(\*\*|`)(?=\S)(.+?)\1")
# One word after a sign may be a clue, as in "* two".
_BULLET = re.compile(r"^(?:[-*•] (?=.*\w\W+\w)|#{1,6} (?=.*[^\W\d]))", re.MULTILINE)


def unwrap(
    text: str, phrases: Phrases, asides: Collection[str] = ("aside", "targets")
) -> list[Token]:
    """The tokens of a reply's plain lines. What is not the phrasebook's answer becomes a quotation.

    JSON loses the fields whose names are phrases of the kinds in ``asides``.
    """
    if not all(thought[2] for thought in _THOUGHTS.finditer(text)):  # cut off in mid-thought
        text = " ".join([">", *text.split()])
    elif phrases.strict:
        text = without_json(text, phrases, ())
    else:
        text = _TAGGED.sub(r"\n\1: \2\n", _THOUGHTS.sub("\n", text))
        text = _FENCE.sub("\n", without_json(text, phrases, asides))
    lines = (" ".join(line.split()) for line in _BOLD.sub(r"\2", text).splitlines())
    return phrases.tokenize(_BULLET.sub("", "\n".join(filter(None, lines))))
