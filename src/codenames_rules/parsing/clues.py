"""A clue as people and language models type it.

clue := { lead-in } word link number [COUNTER] ending
link := [separator] [FOR | [AND] [MY] NUMBER [IS]] [separator]

Quotes and brackets may enclose the word, the number, or all that follows a lead-in.
"""

import re
from collections.abc import Mapping
from typing import Literal, NamedTuple

from ..base.spelling import check_language
from ..clues.number import UNLIMITED, Unlimited, to_number
from ..engine.actions import Clue, Propose
from ..errors import DecodeError, expect
from .fields import BESIDE, MAX_REPLY_CHARS
from .lead_ins import ANNOUNCING, PICKING, QUOTES, SLASH, announcements, clean, endings
from .phrases import MAX_PHRASE_CHARS, TOKEN, UNSPACED, Phrases
from .replies import Reply, several_clues, unclear_clue

MAX_TYPED_CLUE_CHARS = 200
MAX_LIKELY_NUMBER = 12

_OWN_NUMBER = "="  # with a number after it, the kind of a number word that the caller gave
_BRACKETS = dict(zip("([{【《「『«", ")]}】》」』»", strict=True))
_PAIRS = _BRACKETS | {quote: quote for quote in "\"'`*_״”"}
_PAIRS |= {"<": ">", "»": "«", "‹": "›", "“": "”", "„": "“”", "‘": "’", "‚": "‘’"}
_SEPARATORS = ",:;=([-–—×、،؛ \n"
_ARROW = r"[-=]>|→"
_LINK = re.compile(rf"(?<=.)(?:{_ARROW}|\.\.\.|…|(?<= )[|/])$")
_BULLET = re.compile(r"(?:[-*•→👉]|#+|1[.)]) (?=.*\w\W+[\w∞])|¡")  # but "* two" is a clue
_DIGITS = re.compile(r"(?:(\D+?)-?)??([-−]?(?!0\d)\d{1,20})(?:-?(\D+))?")  # not "agent 007"
_BEFORE_A_NUMBER = re.compile(rf"(?:^|[{re.escape(_SEPARATORS)}」』”》】）…]|{_ARROW})(?<!\w-)\Z")
_TWO_UNSPACED_CLUES = re.compile(rf"[{UNSPACED}]( ?)\d\d?\D*[{UNSPACED}]\1\d")  # 水果2或蔬菜3
_STRAY = re.compile(
    r""" [~|\\`;•{}\[\]“”„] | (?<![\dא-ת])" | &\w+; | <[^\W\d] | ^[_/!-]   # what is left of markup
    | [^\W\d][=,][^\W\d] | ^\d+[.)]\s | ^[*@].*\s                           # or of a list or a chat
    | ^> | \s[x/–—-](?:\s|$) | \s\( | ^\S+\?$                 # a quotation, a remark or a question
    """,
    re.VERBOSE,
)


def parse_clue(
    text: str,
    *,
    language: str = "en",
    numbers: Mapping[str, int | Unlimited | Literal["unlimited"]] | None = None,
    strict: bool = True,
) -> Clue:
    """Read a clue as a person or a language model typed it. ``play`` judges the word.

    >>> cr.parse_clue("ocean for two"), cr.parse_clue('**Clue:** "New York", Number: ∞')
    (Clue(word='ocean', number=2), Clue(word='New York', number=UNLIMITED))

    :param text: A word and then a number, with any quotes, labels, Markdown or JSON around them.
        Targets need a board, so only :func:`parse_action` reads them.
    :param language: Adds its lead-ins and number words to those of English. Digits of any script
        always count.
    :param numbers: Number words of your own, such as ``{"kaksi": 2, "rajaton": UNLIMITED}``.
    :param strict: As for :func:`parse_action`.
    :returns: The clue, with its word as it was typed.
    :raises DecodeError: ``missing_clue``, ``missing_word``, ``missing_number``, ``several_clues``,
        ``unpaired_bracket``, ``unclear_clue``, ``unfinished_json`` or ``typed_clue_too_long``.
    :raises SetupError: ``wrong_type`` or ``bad_language``.
    """
    expect(text, str, "text", "a string")
    expect(strict, bool, "strict", "True or False")
    expect(numbers := {} if numbers is None else numbers, Mapping, "numbers", "a mapping")
    for word, number in numbers.items():
        expect(word, str, "each key of numbers", "a string")
        expect(to_number(number), (int, Unlimited), "each value of numbers", "an int or UNLIMITED")
    own = ((word, f"{_OWN_NUMBER}{number}") for word, number in numbers.items())
    phrases = Phrases([check_language(language)], own)
    if len(text) > MAX_REPLY_CHARS:
        raise _too_long(MAX_REPLY_CHARS)
    reply = Reply(text, phrases, {"clue"}, strict)
    moves = reply.moves(lambda each: read_clue(each, phrases, is_expected=True))
    clue, *others = {move for move, _ in moves}
    if others or not isinstance(clue, Clue):
        raise several_clues(text) if others else unclear_clue(text)
    return clue


class _Cut(NamedTuple):
    before: str
    """The word, and what links it to the number."""
    number: int | Unlimited
    in_words: bool
    kinds: frozenset[str]
    """Those of the phrases after the number."""


def read_clue(text: str, phrases: Phrases, *, is_expected: bool = False) -> Clue | Propose:
    """The clue that all of the text gives or proposes. Unless it is expected, it may be talk."""
    if not (text := clean(text)):
        raise DecodeError("missing_clue", "give a word and then a number, such as 'tree 2'")
    if len(text) > MAX_TYPED_CLUE_CHARS:
        raise _too_long(MAX_TYPED_CLUE_CHARS)
    body, kinds = _without_lead_in(text, phrases)
    cut = _cut(body.rstrip("? ") if "propose" in kinds else body, phrases)
    if cut is None:
        raise DecodeError(
            "missing_number",
            "{text!r} does not end in a whole number or 'unlimited'; write it like 'tree 2'",
            text=text,
        )
    word = _without_link(cut.before, phrases, announced=bool(kinds))
    # In "nice one" only a space comes before the number. In Chinese and Japanese, that says more.
    is_bare = not kinds and cut.before == f"{word} " and word[-1:] not in QUOTES
    may_be_talk = not is_expected or " " in word or cut.number == 1  # "one" is a pronoun too
    if cut.in_words and is_bare and may_be_talk and not re.match("[\u3040-\u9fff]", word[-1]):
        raise DecodeError(
            "missing_number",
            "{text!r} may be only talk; give a clue's number in digits, like 'tree 2'",
            text=text,
        )
    kind = Propose if "propose" in kinds | cut.kinds else Clue
    return kind(_checked(word, text, phrases), cut.number)


def _without_lead_in(text: str, phrases: Phrases) -> tuple[str, set[str]]:
    """What is left, and the kinds of the announcements that were before it."""
    body, kinds = _unwrap(text), set[str]()
    while True:
        kind, end = _announcement(body, phrases)
        if not end and not kinds:  # once a clue is announced, "OK" may be the clue
            end = _opener(body, phrases)
        rest = _unwrap(body[end:])
        if not end or _is_in_the_clue(body[:end], rest, phrases):
            return body, kinds
        body, kinds = rest, kinds | {kind} - {""}


def _announcement(text: str, phrases: Phrases) -> tuple[str, int]:
    """The kind of the longest one that may come before a clue, and where the clue then starts."""
    found = announcements(text, 1 if SLASH.match(text) else 0, phrases)
    ends = {end: kind for kind, end in found if kind in ANNOUNCING - PICKING}
    for end, kind in sorted(ends.items(), reverse=True):
        after = phrases.skip(text, end, "is")
        if colon := re.compile(rf"(?:{_ARROW}|[:=]|[-–—](?!\d))\s*").match(text, after):
            return kind, colon.end()
        # Without spaces, only a verb is sure to end where the clue starts.
        is_apart = text[end - 1] == " " or text[end : end + 1] in f"(\n{QUOTES}"
        is_verb = kind in ("say", "propose")
        if after > end or is_verb or (is_apart and kind not in ("answer", "action")):
            return kind, after
    return "", 0


def _opener(text: str, phrases: Phrases) -> int:
    """Where a bullet or a courtesy at the start ends, or 0."""
    if bullet := _BULLET.match(text):
        return bullet.end()
    end = phrases.skip(text, 0, "courtesy")
    if end and (pause := re.compile(r"(?:[,!:、。،\n]|\. )[,!\s]*").match(text, end)):
        return pause.end()
    is_ok = "allow" in phrases.kinds(text[:end]) and text[end - 1] == " "
    return end if is_ok or _announcement(text[end:], phrases)[1] else 0


def _is_in_the_clue(lead_in: str, rest: str, phrases: Phrases) -> bool:
    """As in ``clue: 2``, ``clue for 2`` and ``OK Computer 2``."""
    if (cut := _cut(rest, phrases)) is None:
        return not rest
    word = cut.before.strip(_SEPARATORS)
    if not word or ("for" in phrases.kinds(word) and lead_in.rstrip()[-1].isalpha()):
        return True
    # English keeps its capitals for names.
    is_title = re.match(r"[A-Z]\w+ [A-Z][a-z]", lead_in + word) and lead_in.count(" ") == 1
    is_english = Phrases(()).kinds(lead_in) & {"clue", "courtesy"}
    return bool(is_title and is_english and not _announcement(rest, phrases)[1])


def _cut(text: str, phrases: Phrases) -> _Cut | None:
    """Split off the number at the end, the longest first: ``no limit`` before ``limit``."""
    for end, kinds, _ in endings(text, phrases, ".!)],;。 \n", also="counter"):
        for token in TOKEN.finditer(text, max(0, end - MAX_PHRASE_CHARS), end):
            before, name = text[: token.start()], _unwrap(text[token.start() : end], stops="")
            number = _number(name, phrases)
            # Digits need no space after a sign or a script that has none. A hyphen, though, joins.
            is_apart = _BEFORE_A_NUMBER.search(before) or (
                re.match(rf"[{UNSPACED}][\dx]|.[∞♾]", before[-1] + name)
            )
            if number is not None and is_apart:
                in_words = any(map(str.isdecimal, phrases.kinds(name)))
                return _Cut(before, number, in_words, kinds)
    return None


def _number(text: str, phrases: Phrases) -> int | Unlimited | None:
    """The number that all of the text spells. FOR or COUNTER may be joined to digits."""
    for kind in sorted(kind.removeprefix(_OWN_NUMBER) for kind in phrases.kinds(text)):
        if kind == UNLIMITED or kind.removeprefix("-").isdecimal():
            return UNLIMITED if kind == UNLIMITED else int(kind)
    digits = _DIGITS.fullmatch(text) if TOKEN.fullmatch(text) else None
    if not digits or (digits[3] and "counter" not in phrases.kinds(digits[3])):
        return None
    is_number = digits[1] in (None, "x", "X") or "for" in phrases.kinds(digits[1])
    return int(digits[2].replace("−", "-")) if is_number else None


def _without_link(before: str, phrases: Phrases, *, announced: bool) -> str:
    """Take off what links a word to its number. With nothing before it, a link is the word."""
    text = _LINK.sub("", before.rstrip(_SEPARATORS)).rstrip(_SEPARATORS)
    label = phrases.cut(text, "is").rstrip()
    if (word := phrases.cut(label, "number")) != label:
        word = phrases.cut(word, "my")
        plain = phrases.cut(word, "and")
        # Only its setting tells a label from the end of "phone number".
        if announced or plain != word or re.search(rf"[{QUOTES}*_,;|()\n、] ?\Z", word):
            return (plain.strip() or word).rstrip(_SEPARATORS + "|")
    return phrases.cut(text, "for").rstrip(_SEPARATORS) or text


def _checked(typed: str, text: str, phrases: Phrases) -> str:
    """The word without its quotes. Only in quotes may it hold what looks like more than a clue."""
    inner = _unwrap(typed)
    word = re.sub(r"^([^.]*\w)\.$|^(.*\w),$", r"\1\2", inner) if " " not in inner else inner
    if not word:
        raise DecodeError(
            "missing_word",
            "{text!r} is a number with no word before it; write it like 'tree 2'",
            text=text,
        )
    is_quoted = typed[0] in QUOTES and inner != typed
    if not is_quoted and (_holds_a_clue(word, phrases) or _TWO_UNSPACED_CLUES.search(text)):
        raise several_clues(text)
    quotes = re.findall(r'(?<![\dא-ת])"|[“”„]|^\*(?=\w)(?!.*\*)|\*\*', word)
    if len(quotes) % 2 or any(word.count(a) != word.count(b) for a, b in _BRACKETS.items()):
        raise DecodeError(
            "unpaired_bracket",
            "{text!r} has a bracket or a quote without its partner; write it like 'tree 2'",
            text=text,
        )
    is_stray = re.search(r"\w", word) and (_STRAY.search(word) or _holds_a_label(word, phrases))
    if re.search(r"""\n|["']:""", word) or (is_stray and not is_quoted):
        raise unclear_clue(text)
    return word


def _holds_a_clue(word: str, phrases: Phrases) -> bool:
    """Whether a clue ends inside, as in ``ocean 2 or sea`` but not in ``The 3 Musketeers``."""
    for match in re.finditer(r"(?<=\W)(\d{1,3})(?:([,;)\]])|\s)(?=.*\w)", word, re.DOTALL):
        before = word[: match.start()]
        is_likely = int(match[1]) <= MAX_LIKELY_NUMBER and phrases.cut(before, "my") == before
        if match[2] or is_likely:
            return True
    return False


def _holds_a_label(word: str, phrases: Phrases) -> bool:
    """As ``Reason: tree`` and ``today my clue is tree`` do."""
    return any(
        (kind == "clue" and end < len(word))
        or (kind in ANNOUNCING | BESIDE and word[end:][:1] == ":")
        for token in TOKEN.finditer(word)
        for kind, end in phrases.starting(word, token.start())
    )


def _unwrap(text: str, stops: str = ".!,;。 ") -> str:
    """Take off the quotes and brackets that enclose all of the text."""
    while _is_one_pair(whole := text.strip().rstrip(stops)):
        text = whole[1:-1]
    return text.strip()


def _is_one_pair(text: str) -> bool:
    """True for ``(tree (2))`` and ``'Rock 'n' Roll'``, but not for ``(tree) (2)``."""
    if len(text) < 2 or text.startswith("* ") or text[-1] not in _PAIRS.get(text[0], ""):
        return False
    opening, closing = re.escape(text[0]), re.escape(text[-1])
    # A quote opens after a space, and closes where a word ends: not in "o'clock".
    signs = rf"((?<!\S){opening})|{closing}(?![\w{closing}]|$)"
    first = re.search(signs if opening == closing else f"({opening})|{closing}", text[1:-1])
    return not first or bool(first[1])


def _too_long(limit: int) -> DecodeError:
    return DecodeError(
        "typed_clue_too_long",
        "a typed clue may have at most {limit} characters; give one word and a number",
        limit=limit,
    )
