"""A clue as people and language models type it."""

import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from typing import Literal

from ..clues.number import Unlimited
from ..engine.actions import Action, Clue, Propose
from ..errors import DecodeError, expect
from ..spelling import check_language, fold
from .numbers import builtin_numbers, own_numbers, read_number
from .phrases import Phrases
from .replies import MAX_REPLY_CHARS, SENTENCE_END, Answer, find_actions, plain_lines

MAX_TYPED_CLUE_CHARS = 200
MAX_UNQUOTED_WORDS = 7

_SEPARATORS = " ,:;=([-–—，、：；（،؛"
_CLOSERS = " .!)]。！）"
_BRACKETS = ("()", "[]", "{}", "<>", "（）", "【】", "「」", "『』")
_QUOTES = ('""', "''", "“”", "‘’", "„“", "«»", "»«", "「」", "『』", "**", "__", "``")
# Without a space, a number can follow only a script that has none: R2D2 is no clue for two.
_UNSPACED = re.compile(
    r"(.*[\u0e00-\u0eff\u3040-\u30ff\u3400-\u9fff\uac00-\ud7a3」』]|.+ (?=[xX]\d)|.+(?=[×∞]))"
    r"[xX×]? ?(\d+|∞)"
)
_LEAD_IN = (
    r"<courtesy>[,.!:]+ |(?-i:ok|okay) |1[.)] |[/!](?=<clue>)|@\w+[,:]? "
    r"|(?:<label>|<clue>)(?: ?(?:[-=]>|[:=：→])| <is>:?| [-–—](?= )|(?=\()) ?"
    # With no colon, the label may be the clue or its first word: "clue for 2", "Clue Game 2".
    r"|(?!(?-i:(?:Clue|Hint) [A-Z][a-z]))(?:<clue>|<verb>):? (?![-–—]|<for> \S+$)"
)
# Signs that are left of markup, a command or a question, and belong to no word.
_STRAY_SIGNS = re.compile(
    r"~~|\|\||\\|&\w+;|^_[^_]+$|\w\?$|\w[:：=]\D|[\"”]\W+[\"“]|^[^\W\d]{2,},\w"
    r"|^(?:\W+|\d+[.)]|[/!<]\S+) \w|\w \W+$"
)
# As in: "sea", 3  or  SEA for 3
_CLUE_IN_PROSE = re.compile(r"""(?:\b[^\W\da-z]{2,}|\w["'”])[ ,:(]+(?:for )?\d|\w,? \d+\W*$""")


def parse_clue(
    text: str,
    *,
    language: str = "en",
    numbers: Mapping[str, int | Unlimited | Literal["unlimited"]] | None = None,
) -> Clue:
    """Read a clue as a person or a language model typed it. ``play`` judges the word.

    >>> cr.parse_clue("ocean for two"), cr.parse_clue('**Clue:** "New York", Number: ∞')
    (Clue(word='ocean', number=2), Clue(word='New York', number=UNLIMITED))

    :param text: A word and then a number, with any quotes, labels, Markdown or JSON around them.
    :param language: Adds its number words, if it is de, en, es, fr, it, nl or pt. Digits of any
        script, ``∞`` and ``unlimited`` always count.
    :param numbers: Number words of your own, such as ``{"iki": 2, "sınırsız": UNLIMITED}``.
    :returns: The clue, with its word as it was typed.
    :raises DecodeError: ``missing_clue``, ``missing_word``, ``missing_number``, ``several_clues``,
        ``unpaired_bracket``, ``unclear_clue`` or ``typed_clue_too_long``.
    :raises SetupError: ``wrong_type`` or ``bad_language``.
    """
    expect(text, str, "text", "a string")
    reader = ClueReader([check_language(language)])
    if numbers is not None:
        reader.numbers |= own_numbers(numbers, language)
    if len(text) > MAX_REPLY_CHARS:
        raise _too_long(MAX_REPLY_CHARS)
    lines = reader.lines(text)
    match find_actions(lines, reader.phrases, reader.answers, offers_another_clue):
        case [Clue() as clue]:
            return clue
        case []:
            raise reader.error(text, lines)
        case _:
            raise several_clues(text)


def offers_another_clue(prose: str, action: Action) -> bool:
    if not isinstance(action, Clue | Propose):
        return False
    the_same = rf"(?i)\b{re.escape(action.word)}\W+(for )?{action.number}\b"
    return bool(_CLUE_IN_PROSE.search(re.sub(the_same, "", prose)))


class ClueReader:
    """Reads one statement as a clue, with the words of some languages. The first is the board's."""

    def __init__(self, languages: Sequence[str]) -> None:
        self.language = languages[0]
        self.phrases = Phrases(languages)
        self.numbers = {word: n for tag in languages for word, n in builtin_numbers(tag).items()}

    def lines(self, text: str) -> list[str]:
        """The plain lines of a reply. A number word on a second line belongs to the first."""
        lines = plain_lines(text, self.phrases)
        if len(lines) == 2 and read_number(fold(lines[1], self.language), self.numbers) is not None:
            return [" ".join(lines)]
        return lines

    def answers(self, statement: str) -> list[Answer]:
        with suppress(DecodeError):
            return [self._read(statement)]
        return []

    def error(self, text: str, lines: list[str]) -> DecodeError:
        """Why a reply gave no clue."""
        if len(text) > MAX_TYPED_CLUE_CHARS:
            return _too_long(MAX_TYPED_CLUE_CHARS)
        try:
            self._read(" ".join(lines))
        except DecodeError as error:
            if error.code != "missing_number" or not any(map(self.answers, lines)):
                return error
        return _unclear(" ".join(text.split()))

    def _read(self, line: str) -> Answer:
        if len(line) > MAX_TYPED_CLUE_CHARS:
            raise _too_long(MAX_TYPED_CLUE_CHARS)
        rest, announced = _unwrap(line.removeprefix("¡")), False
        while lead_in := self.phrases[_LEAD_IN].match(rest):
            shorter = _unwrap(rest[lead_in.end() :])
            if not any(fold(word, self.language) for word, _ in self._cuts(shorter)):
                break  # the label is the clue, as in "clue: 2"
            rest = shorter
            announced = announced or bool(self.phrases["<label>|<clue>|<verb>"].match(lead_in[0]))
        for before, number in self._cuts(rest):
            return Answer(Clue(self._word(before, number, line, announced), number), announced)
        if not fold(line, self.language):
            raise DecodeError("missing_clue", "give a word and then a number, such as 'tree 2'")
        raise DecodeError(
            "missing_number",
            "{text!r} does not end in a whole number or 'unlimited'; write it like 'tree 2'",
            text=line,
        )

    def _cuts(self, line: str) -> Iterator[tuple[str, int | Unlimited]]:
        """Each way to split off a number, the longest first: ``no limit``, ``-1``."""
        line = self.phrases[r"(?: <unit>)?(?:,? <courtesy>)?$"].sub("", line.rstrip(_CLOSERS))
        starts = [0, *(i + 1 for i, char in enumerate(line) if char in _SEPARATORS)]
        cuts = [(line[:i], line[i:]) for i in starts if not _is_inside_a_word(line, i)]
        if glued := _UNSPACED.fullmatch(line):
            cuts.append((glued[1], glued[2]))
        for before, ending in cuts:
            number = read_number(fold(_unwrap(ending, _QUOTES), self.language), self.numbers)
            if number is not None:
                yield before.rstrip(_SEPARATORS + "×"), number

    def _word(self, before: str, number: int | Unlimited, line: str, announced: bool) -> str:
        """The word, out of all that stands before the number."""
        # Only its setting tells a label from the end of "phone number".
        gap = "[ ,;|(–—-]" if announced else r"""(?:[,;|(]|(?<=["'”]) | [-–—])"""
        label = rf"(?:(?<=\w\w\w)\.)? ?{gap} ?(?:and )?<number>(?: <is>)?"
        link = rf"(?<=\S)(?:{label}|,? \(?(?:<for>|[|/→]|[-=]>)|\.\.\.|(?<=[^\W\d]{{5}})\.)$"
        bare = self.phrases[link].sub("", before).rstrip(_SEPARATORS)
        word = re.sub(r"(?<=\w),$|(?<=[^\W\d]{5})\.$", "", _unwrap(bare))  # as in: "ocean," 2
        if not fold(word, self.language):
            raise DecodeError(
                "missing_word",
                "{text!r} is a number with no word before it; write it like 'tree 2'",
                text=line,
            )
        is_quoted = word != bare and bare[0] + bare[-1] in _QUOTES
        if not is_quoted and self._holds_a_clue(word, line):
            raise several_clues(line)
        if _has_half_a_pair(word):
            raise DecodeError(
                "unpaired_bracket",
                "{text!r} has a bracket or a quote without its partner; write it like 'tree 2'",
                text=line,
            )
        if not is_quoted and self._is_prose(word):
            raise _unclear(line)
        return word

    def _holds_a_clue(self, word: str, line: str) -> bool:
        """Whether a number stands between words, as in ``ocean 2 or sea``."""
        inner = re.split(r"[\s,;:/()\[\]'\"]+", fold(word, self.language).strip("([\"'"))[1:-1]
        counts_in_words = not re.search(r"\d\W*$", line)
        return any(t.isdecimal() or (counts_in_words and t in self.numbers) for t in inner)

    def _is_prose(self, word: str) -> bool:
        """Whether this is more than a clue. A name such as ``Monsters, Inc.`` is not."""
        if _STRAY_SIGNS.search(word):
            return True
        words = word.split()
        if len(words) == 1:
            return False
        if len(words) > MAX_UNQUOTED_WORDS or re.search(r"""[][(){}"“”*`;|?]| [x/]( |$)""", word):
            return True
        is_sentence = len(words) > 3 and word == word.capitalize() != word.lower()
        if (is_sentence and "of" not in words) or self.phrases["<opener> "].match(word):
            return True
        signs = rf"(?<![-'’])<prose>(?![-.'’])|,|{SENTENCE_END}"
        return not word.istitle() and bool(self.phrases[signs].search(word))


def _is_inside_a_word(line: str, start: int) -> bool:
    """As after the comma of ``2,5``, or the hyphen of ``catch-22`` and ``twenty-one``."""
    around = line[max(0, start - 2) : start + 1]
    return bool(re.fullmatch(r"\d[,–]\d|\w-\w", around))


def _unwrap(text: str, pairs: tuple[str, ...] = _QUOTES + _BRACKETS) -> str:
    """Take off the quotes and brackets that enclose all of the text."""
    while len(whole := text.rstrip(" .!")) > 1 and whole[0] + whole[-1] in pairs:
        inner = re.sub(r"(?<=\w)['’_*](?=\w)| '?[nN]' ", "", whole.strip("*_")[1:-1])
        closed = inner.find(whole[-1])
        if closed >= 0 and not 0 <= inner.find(whole[0]) < closed:
            break  # as in (ocean) (2)
        text = whole[1:-1].strip()
    return text


def _has_half_a_pair(word: str) -> bool:
    if any(word.count(pair[0]) != word.count(pair[1]) for pair in (*_BRACKETS, "«»")):
        return any(map(str.isalpha, word)) or not set(word) & set("<>")
    quotes = re.findall(r'(?<!\d)"|[“”„]|\*\*|^`|`$|^\*(?=\w)', word)
    return len(quotes) % 2 == 1


def several_clues(text: str) -> DecodeError:
    return DecodeError(
        "several_clues",
        "{text!r} holds more than one clue; give one, in quotes if it has a number in it",
        text=text,
    )


def _unclear(text: str) -> DecodeError:
    return DecodeError(
        "unclear_clue",
        "it is unclear what the clue is in {text!r}; give only the word and its number, with"
        " quotes around a clue of several words",
        text=text,
    )


def _too_long(limit: int) -> DecodeError:
    return DecodeError(
        "typed_clue_too_long",
        "a typed clue may have at most {limit} characters; give one word and a number",
        limit=limit,
    )
