"""Telling a clue of several words from a sentence, and from what is left of markup.

Letter case counts here and nowhere else in the grammar: capitals mark a name.
"""

from itertools import pairwise

from .lead_ins import announcements
from .phrases import Phrases
from .statements import ends_sentence, has_label
from .tokens import Tokens, has_phrase, key_at, phrase_end, spell, trim, whole_kinds

MAX_UNQUOTED_WORDS = 7
MAX_LIKELY_NUMBER = 9

BRACKETS = {"(": ")", "[": "]", "{": "}", "<": ">", "【": "】", "「": "」", "『": "』"}
_NOT_IN_A_PHRASE = frozenset('()[]{}"“”*;|\n')
_MARKUP = ("~~", "||", "\\", "`", "&amp;", "&quot;", "&lt;", "&gt;", "&nbsp;")


def _words(tokens: Tokens) -> list[Tokens]:
    """The runs of tokens between spaces. ``Re:Zero`` is read as ``Re: Zero`` is."""
    starts = [
        at
        for at, token in enumerate(tokens)
        if at == 0 or token.follows_space or (token.kind == "word" and tokens[at - 1].key == ":")
    ]
    return [tokens[start:end] for start, end in zip(starts, [*starts[1:], None], strict=True)]


def is_name(tokens: Tokens) -> bool:
    """Whether the words have capitals as a title has them. ``Maybe OCEAN`` is no title."""
    first, *others = _words(tokens)
    texts = [spell(word[:1]) for word in others if not phrase_end(word, 0, "small")]
    is_title = not any(text[0].islower() or text[1:].isupper() for text in texts)
    return is_title and spell(first)[0].isupper() and any(text[0].isupper() for text in texts)


def is_list(tokens: Tokens) -> bool:
    return any(token.key == "," for token in tokens) and not is_name(tokens)


def is_no_clue(tokens: Tokens) -> bool:
    """Whether the text, unless it is in quotes, is surely more than a clue."""
    words = _words(tokens)
    if _has_stray_signs(tokens, words):
        return True
    if len(words) == 1:
        return False
    if any(has_label(tokens, at, "aside", "targets", "clue") for at in range(len(tokens))):
        return True
    # "not bad" and "let's dance" are too short to be sentences about another clue.
    is_set_phrase = len(words) == 2 and whole_kinds(words[0]) & {"negation", "i"}
    return not (is_set_phrase or is_name(tokens)) and (
        bool(phrase_end(tokens, 0, "opener"))
        or (has_phrase(tokens[:1], "i") and any(announcements(tokens, 0)))
        or len(words) > MAX_UNQUOTED_WORDS
        or has_phrase(tokens, "sentence")
        or _has_introduction(words)
        or any(_starts_another_statement(tokens, at) for at in range(1, len(tokens)))
    )


def may_be_prose(tokens: Tokens) -> bool:
    """Whether it reads like a sentence, as ``trick or treat`` and ``ocean or sea`` both do."""
    words = _words(tokens)
    if len(words) == 1:
        return False
    if any(token.key in (":", "?") for token in tokens[:-1]) or phrase_end(tokens, 0, "clue"):
        return True
    if len(words) == 2 and whole_kinds(words[0]) & {"opener", "sentence"}:  # "Maybe Baby"
        return True
    if any(word[0].kind == "number" for word in words[1:-1]):
        return True
    text = spell(tokens)
    is_sentence = len(words) > 3 and text == text.capitalize() != text.lower()
    has_signs = any(token.key == "," for token in tokens) or phrase_end(words[-1], 0, "and")
    return not is_name(tokens) and bool(
        has_signs or has_phrase(tokens, "prose") or (is_sentence and not has_phrase(tokens, "of"))
    )


def _has_introduction(words: list[Tokens]) -> bool:
    """As in ``Given the board, ocean``, but not in ``rock, paper, scissors``."""
    pauses = [at for at, word in enumerate(words) if word[-1].key == ","]
    return len(words) > 2 and pauses == [len(words) - 2]


def _starts_another_statement(tokens: Tokens, at: int) -> bool:
    if tokens[at].follows_space and tokens[at].kind != "number" and ends_sentence(tokens, at - 1):
        return True
    if 0 < phrase_end(tokens, at, "because") < len(tokens):
        return True
    labels = announcements(tokens, at)
    return any(kind in ("say", "think") or key_at(tokens, end) == ":" for kind, end in labels)


def _has_stray_signs(tokens: Tokens, words: list[Tokens]) -> bool:
    """Signs that are left of markup, a command, a list or a question, and belong to no word."""
    text, first, last = spell(tokens), words[0], words[-1]
    if all(token.is_sign for token in tokens):
        return "\n" in text
    if any(mark in text for mark in _MARKUP) or (text.startswith("_") and text.count("_") == 1):
        return True
    for before, sign, after in zip(tokens, tokens[1:], tokens[2:], strict=False):
        if sign.key in "=," and before.kind == after.kind == "word" and not after.follows_space:
            return True
    if len(words) == 1:
        return tokens[-1].key == "?" or sum(token.key in '"”' for token in tokens) > 1
    return (
        any(token.key in _NOT_IN_A_PHRASE for token in tokens)
        or any(spell(word) in ("x", "/") for word in words[1:])
        or any(all(token.is_sign for token in word) for word in (first, last))
        or first[0].key in ("/", "!", "<")
        or (first[0].kind == "number" and key_at(first, 1) in (".", ")"))
        or (tokens[-1].key == "?" and not is_name(tokens))
    )


def holds_a_clue(tokens: Tokens, phrases: Phrases, *, in_words: bool) -> bool:
    """Whether a clue ends inside, as in ``ocean 2 or sea`` but not in ``The 3 Musketeers``.

    Number words count only if ``in_words``, so that ``Formula One car`` passes.
    """
    inner = [at for at, token in enumerate(tokens) if not token.is_sign][1:-1]
    for at in inner:
        token, previous = tokens[at], tokens[at - 1]
        number = phrases.number([token]) if in_words or token.kind == "number" else None
        if number is None or not (token.follows_space or previous.is_sign):
            continue
        if tokens[at + 1].is_sign or phrase_end(tokens, at + 1, "and", "or"):
            return True
        is_likely = isinstance(number, int) and number <= MAX_LIKELY_NUMBER
        link = whole_kinds([previous])
        if is_likely and ("small" not in link or link & {"for", "or"}):
            return True
    return False


def has_half_a_pair(tokens: Tokens) -> bool:
    keys = [token.key for token in tokens]
    pairs = {**BRACKETS, "«": "»"}
    if any(keys.count(opening) != keys.count(closing) for opening, closing in pairs.items()):
        return any(token.kind == "word" for token in tokens) or not {"<", ">"} & set(keys)
    inches = sum(before.kind == "number" and after.key == '"' for before, after in pairwise(tokens))
    quotes = sum(key in ('"', "“", "”", "„", "**") for key in keys) - inches
    return quotes % 2 == 1 or (keys[0] == "*" and len(keys) > 1 and keys.count("*") == 1)


def offers_a_clue(prose: Tokens, at: int) -> bool:
    """Whether this token of an explanation is the number of a clue: ``"sea", 3`` or ``SEA 3``."""
    if prose[at].kind != "number":
        return False
    before = trim(prose[max(0, at - 4) : at], (",", ":", "("))
    before = trim(before[:-1], (",",)) if "for" in whole_kinds(before[-1:]) else before
    word = spell(before[-1:])
    if word in ('"', "'", "”") or (word.isupper() and word != word.title()):
        return True
    is_last = all(token.is_sign for token in prose[at + 1 : at + 4])
    return is_last and word[-1:].isalnum() and key_at(prose, at - 1) != ":"
