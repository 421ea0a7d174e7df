"""A clue as people and language models type it.

clue := { lead-in } word link number [COUNTER] ending
link := [separator] [FOR | [AND] [MY] NUMBER [IS]] [separator]

Quotes and brackets may enclose the word, the number, or all that follows a lead-in.
"""

import re
from collections.abc import Iterator, Mapping
from typing import Literal, NamedTuple

from ..base.spelling import check_language
from ..clues.number import UNLIMITED, Unlimited, to_number
from ..engine.actions import Action, Clue, Propose
from ..errors import DecodeError, expect
from .fields import BESIDE, MAX_REPLY_CHARS, Field
from .lead_ins import ANNOUNCING, PICKING, QUOTES, SLASH, announcements, endings
from .phrases import TOKEN, UNSPACED, Phrases, Scan, phrases_of
from .replies import Reply, several_clues, unclear_clue

MAX_TYPED_CLUE_CHARS = 200
MAX_LIKELY_NUMBER = 12
MAX_NUMBER_CHARS = 40

_OWN_NUMBER = "="  # with a number after it, the kind of a number word that the caller gave
_BRACKETS = dict(zip("([{【《「『«", ")]}】》」』»", strict=True))
_PAIRS = _BRACKETS | {quote: quote for quote in "\"'`*_״”’"}
_PAIRS |= {"<": ">", "»": "«", "‹": "›", "“": "”", "„": "“”", "‘": "’", "‚": "‘’"}
_SEPARATORS = ",:;=([-–—×、،؛ \n"
_CJK = "\u3040-\u9fff"
_ARROW = r"[-=]>|→"
_LINK = re.compile(rf"(?<=.)(?:{_ARROW}|\.\.\.|…|(?<= )[|/])$")
_BULLET = re.compile(r"(?:[-*•→👉]|#+|1[.)]) (?=.*\w\W+[\w∞])|¡")  # but "* two" is a clue
_DIGITS = re.compile(r"(?:(\D+?)-?)??([-−]?(?![0０٠۰]\d)\d{1,20})(?:-?(\D+))?")  # not "agent 007"
# Two characters before a number. A hyphen joins, and digits need no space in a script without any.
_GAP = re.compile(
    rf"(?s)(?!\w-).[{re.escape(_SEPARATORS)}」』”》】…→]|[-=]>|.[{UNSPACED}][\dx]|..[∞♾]"
)
_BEFORE_A_CLUE = ANNOUNCING - PICKING
_COLON = re.compile(rf"(?:{_ARROW}|[:=]|[-–—](?!\d))\s*")
_PAUSE = re.compile(r"(?:[,!:、。،\n]|\. )[,!\s]*")
_TWO_UNSPACED_CLUES = re.compile(rf"[{UNSPACED}]( ?)\d\d?\D*[{UNSPACED}]\1\d")  # 水果2或蔬菜3
_STRAY = re.compile(
    r""" [~|\\`;•{}\[\]“”„] | (?<![\dא-ת])" | &\w+; | <[^\W\d] | ^[_/!-]   # what is left of markup
    | [^\W\d][=,][^\W\d] | ^\#?\d+[.):]\s | ^[*@].*\s                       # or of a list or a chat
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
    phrases = phrases_of((check_language(language),), tuple(own))
    if len(text) > MAX_REPLY_CHARS:
        raise _too_long(MAX_REPLY_CHARS)

    def read(field: Field, _: bool) -> Action:
        return read_clue(Scan(field.text, phrases), field.kinds, is_expected=True)

    reply = Reply(text, phrases, {"clue"}, strict)
    clue, *others = [whole] if (whole := reply.whole(read)) else dict(reply.moves(read))
    if others or not isinstance(clue, Clue):
        raise several_clues(text) if others else unclear_clue(text)
    return clue


class _Parts(NamedTuple):
    word: str
    link: str
    number: int | Unlimited
    typed_number: str
    kinds: frozenset[str]
    """Those of the announcements before the clue, and "propose" if that comes after it."""


def read_clue(scan: Scan, label: frozenset[str], *, is_expected: bool = False) -> Clue | Propose:
    """The clue that all of the text gives or proposes. Unless one is expected, it may be talk."""
    if not (text := scan.text):
        raise DecodeError("missing_clue", "give a word and then a number, such as 'tree 2'")
    if len(text) > MAX_TYPED_CLUE_CHARS:
        raise _too_long(MAX_TYPED_CLUE_CHARS)
    if not (parts := _parts(scan, label)):
        raise DecodeError(
            "missing_number",
            "{text!r} does not end in a whole number or 'unlimited'; write it like 'tree 2'",
            text=text,
        )
    word, link, number, typed_number, kinds = parts
    # In "nice one" only a space comes before the number. In Chinese and Japanese, that says more.
    is_bare = link == " " and not kinds and not re.match(f"[{QUOTES}{_CJK}]|$", word[-1:])
    is_bare = is_bare and not re.search(rf"[(\[]{re.escape(typed_number)}", text)
    may_be_talk = not is_expected or " " in word or number == 1  # "one" is a pronoun too
    if is_bare and may_be_talk and any(map(str.isdecimal, scan.phrases.kinds(typed_number))):
        raise DecodeError(
            "missing_number",
            "{text!r} may be only talk; give a clue's number in digits, like 'tree 2'",
            text=text,
        )
    if label - _BEFORE_A_CLUE:
        raise unclear_clue(text)
    return (Propose if "propose" in kinds else Clue)(_checked(word, text, scan.phrases), number)


def _parts(scan: Scan, kinds: frozenset[str]) -> _Parts | None:
    """Take off lead-ins while they leave a word: ``clue: 2`` and ``clue for 2`` would have none."""
    if (text := _unwrap(scan.text)) != scan.text:
        scan = Scan(text, scan.phrases)
    kind, end = _announcement(scan, 0)
    if not end and not kinds:  # once a clue is announced, "OK" may be the clue
        end = _opener(scan)
    if 0 < end < len(text) and not _is_title(scan, end):
        if not (parts := _parts(Scan(text[end:], scan.phrases), kinds | {kind} - {""})):
            return None
        word = (parts.word + parts.link).strip(_SEPARATORS)
        if word and not (text[:end].rstrip()[-1].isalpha() and "for" in scan.phrases.kinds(word)):
            return parts
    return _word_and_number(scan, kinds)


def _announcement(scan: Scan, at: int) -> tuple[str, int]:
    """The kind of the longest one that may come before a clue, and where the clue then starts."""
    text = scan.text
    found = announcements(scan, at + bool(SLASH.match(text, at)))
    ends = {end: kind for kind, end in found if kind in _BEFORE_A_CLUE}
    for end, kind in sorted(ends.items(), reverse=True):
        after = scan.skip(end, "is")
        if colon := _COLON.match(text, after):
            return kind, colon.end()
        # Without spaces, only a verb is sure to end where the clue starts.
        is_apart = text[end - 1] == " " or text[end : end + 1] in f"(\n{QUOTES}"
        is_verb = kind in ("say", "propose")
        if after > end or is_verb or (is_apart and kind not in ("answer", "action")):
            return kind, after
    return "", 0


def _opener(scan: Scan) -> int:
    """Where a bullet or a courtesy at the start ends, or 0."""
    text, end = scan.text, scan.skip(0, "courtesy")
    if mark := _BULLET.match(text) or (end and _PAUSE.match(text, end)):
        return mark.end()
    is_ok = ("allow", end) in scan.starting[0] and text[end - 1] == " "
    return end if end and (is_ok or _announcement(scan, end)[1]) else 0


def _is_title(scan: Scan, end: int) -> bool:
    """As in ``OK Computer 2``, since English keeps its capitals for names."""
    title = re.match(r"[A-Z]\w+ (?=[A-Z][a-z])", scan.text)
    kinds = phrases_of(()).kinds(title[0]) if title and title.end() == end else []
    return ("clue" in kinds or "courtesy" in kinds) and not _announcement(scan, end)[1]


def _word_and_number(scan: Scan, kinds: frozenset[str]) -> _Parts | None:
    marks = ".!)],;。 \n" + ("?" if "propose" in kinds else "")
    for end, ending, _ in endings(scan, marks, also="counter"):
        for head, name in _last_words(scan, len(scan.text[:end].rstrip())):
            number = _number(name, scan.phrases)
            if number is not None and _GAP.match(head[-2:].rjust(2) + name):
                word = _without_link(head, scan, kinds)
                return _Parts(word, head[len(word) :], number, name, kinds | ending & {"propose"})
    return None


def _last_words(scan: Scan, end: int) -> Iterator[tuple[str, str]]:
    """Each split before a last phrase, quotation or token: ``no limit`` first, then ``limit``."""
    starts = {at for _, at in scan.ending[end]}
    for token in TOKEN.finditer(scan.text, max(0, end - MAX_NUMBER_CHARS), end):
        if (at := token.start()) in starts or token[0] in _PAIRS or token.end() == end:
            yield scan.text[:at], _unwrap(scan.text[at:end], stops="")


def _number(text: str, phrases: Phrases) -> int | Unlimited | None:
    """The number that all of the text spells. FOR or COUNTER may be joined to digits."""
    for kind in (kind.removeprefix(_OWN_NUMBER) for kind in phrases.kinds(text)):
        if kind == UNLIMITED or kind.removeprefix("-").isdecimal():
            return UNLIMITED if kind == UNLIMITED else int(kind)
    digits = TOKEN.fullmatch(text) and _DIGITS.fullmatch(text)
    if not digits or (digits[3] and "counter" not in phrases.kinds(digits[3])):
        return None
    is_number = digits[1] in (None, "x", "X") or "for" in phrases.kinds(digits[1])
    return int(digits[2].replace("−", "-")) if is_number else None


def _without_link(head: str, scan: Scan, kinds: frozenset[str]) -> str:
    """Take off what links a word to its number. With nothing before it, a link is the word."""
    text = _LINK.sub("", head.rstrip(_SEPARATORS)).rstrip(_SEPARATORS)
    label = scan.cut(text, "is").rstrip()
    if (word := scan.cut(label, "number")) != label:
        word = scan.cut(word, "my")
        plain = scan.cut(word, "and")
        # Only its setting tells a label from the end of "phone number".
        after = scan.text[len(label) :].lstrip()[0]
        is_announced = kinds - {"propose"} if after.isalnum() else kinds and after not in ",("
        if not word and after.isalnum() and kinds:  # "Clue: count 2"
            return text
        if (
            is_announced
            or plain != word
            or re.search(rf"([{QUOTES}*_,:;|()\n、] ?|[{_CJK}] )\Z", word)
        ):
            return (plain if plain.strip() else word).rstrip(_SEPARATORS + "|")
    return scan.cut(text, "for").rstrip(_SEPARATORS) or text


def _checked(typed: str, text: str, phrases: Phrases) -> str:
    """The word without its quotes. Only in quotes may it hold what looks like more than a clue."""
    inner = _unwrap(typed)
    if inner.isalnum() and TOKEN.fullmatch(inner):
        return inner
    if not (word := inner if " " in inner else re.sub(r"^([^.]*\w)\.$|^(.*\w),$", r"\1\2", inner)):
        raise DecodeError(
            "missing_word",
            "{text!r} is a number with no word before it; write it like 'tree 2'",
            text=text,
        )
    is_quoted, scan = typed[0] in QUOTES and inner != typed, Scan(word, phrases)
    if not is_quoted and (_holds_a_clue(scan) or _TWO_UNSPACED_CLUES.search(text)):
        raise several_clues(text)
    quotes = re.findall(r'(?<![\dא-ת])"|[“”„]|^\*(?=\w)(?!.*\*)|\*\*', word)
    if len(quotes) % 2 or any(word.count(a) != word.count(b) for a, b in _BRACKETS.items()):
        raise DecodeError(
            "unpaired_bracket",
            "{text!r} has a bracket or a quote without its partner; write it like 'tree 2'",
            text=text,
        )
    is_stray = re.search(r"\w", word) and (_STRAY.search(word) or _holds_a_label(scan))
    if re.search(r"""\n|["']:""", word) or (is_stray and not is_quoted):
        raise unclear_clue(text)
    return word


def _holds_a_clue(scan: Scan) -> bool:
    """Whether a clue ends inside, as in ``ocean 2 or sea`` but not in ``The 3 Musketeers``."""
    for match in re.finditer(r"(?s)(?<=\W)(\d{1,3})(?:([,;)\]])|\s)(?=.*\w)", scan.text):
        before = scan.text[: match.start()]
        if match[2] or (int(match[1]) <= MAX_LIKELY_NUMBER and scan.cut(before, "my") == before):
            return True
    return False


def _holds_a_label(scan: Scan) -> bool:
    """As ``Reason: tree`` and ``today my clue is tree`` do."""
    return any(
        kind == "clue" or (scan.text[end] == ":" and kind in ANNOUNCING | BESIDE)
        for found in scan.starting.values()
        for kind, end in found
        if end < len(scan.text)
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
