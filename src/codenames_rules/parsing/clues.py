"""A clue as people and language models type it.

clue    := { lead-in } word link number [UNIT] [COURTESY]
lead-in := (CLUE | ANSWER) (":" | IS) | CLUE | I VERB | COURTESY "," | OK
link    := separator [FOR | NUMBER ":" | "->"]

Quotes and brackets may enclose the word, the number, or all that follows a lead-in.
"""

from collections.abc import Mapping
from contextlib import suppress
from typing import Literal, NamedTuple

from ..base.spelling import check_language, fold
from ..clues.check import check_clue
from ..clues.house_rules import HouseRules
from ..clues.number import Unlimited
from ..engine.actions import Action, Clue, Propose
from ..errors import DecodeError, expect
from . import names, refusals
from .lead_ins import MAX_PHRASE_TOKENS, announcements, endings, is_list_number, is_slash
from .phrases import Phrases
from .statements import Answer, ends_sentence, find_actions, is_quotation, split
from .tokens import QUOTES, Tokens, key_at, phrase_end, skip, spell, trim, whole_kinds
from .unwrap import MAX_REPLY_CHARS, unwrap

MAX_TYPED_CLUE_CHARS = 200

_PAIRS = (
    {quote: quote for quote in QUOTES} | {"“": "”", "„": "“", "«": "»", "»": "«"} | names.BRACKETS
)
_SEPARATORS = frozenset(",:;=([-×、،؛\n")
_CLOSERS = frozenset(".!)],;。\n")
_STOPS = (".", "...", "!", ",", ";", "\n")
_ARROWS = ("->", "=>", "→")
_LINKS = (*_ARROWS, "...", "…")
_BEFORE_A_LABEL = _SEPARATORS | QUOTES | {"|"}
_AFTER_A_LABEL = (":", "=", "-", *_ARROWS)
_NOUNS = ("answer", "action")
_LABELS = (*_NOUNS, "clue", "say", "think")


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
    :param language: Adds its labels and number words, if it is one of the library's ten. Digits
        of any script, ``∞`` and ``unlimited`` always count.
    :param numbers: Number words of your own, such as ``{"iki": 2, "sınırsız": UNLIMITED}``.
    :returns: The clue, with its word as it was typed.
    :raises DecodeError: ``missing_clue``, ``missing_word``, ``missing_number``, ``several_clues``,
        ``unpaired_bracket``, ``unclear_clue`` or ``typed_clue_too_long``.
    :raises SetupError: ``wrong_type`` or ``bad_language``.
    """
    expect(text, str, "text", "a string")
    phrases = Phrases([check_language(language)])
    if numbers is not None:
        phrases.add_numbers(numbers)
    if len(text) > MAX_REPLY_CHARS:
        raise refusals.clue_too_long(MAX_REPLY_CHARS)
    tokens, reader = unwrap(text, phrases), ClueReader(text, phrases)
    match find_actions(tokens, reader):
        case [Clue() as clue]:
            return clue
        case []:
            raise reader.error(tokens)
        case _:
            raise refusals.several_clues(text)


class _LeadIn(NamedTuple):
    length: int
    announces: bool


class _Cut(NamedTuple):
    before: Tokens
    """The word, and what links it to the number."""
    number: int | Unlimited
    in_words: bool


class ClueReader:
    """Reads the statements of one text as clues. What may be prose must suit any house rules."""

    def __init__(self, text: str, phrases: Phrases, house_rules: HouseRules | None = None) -> None:
        self.text = text
        self.phrases = phrases
        self.house_rules = house_rules

    def answers(self, tokens: Tokens, *, alone: bool) -> list[Answer]:
        with suppress(DecodeError):
            return [self._read(tokens, alone)]
        return []

    def conflicts(self, prose: Tokens, action: Action) -> bool:
        """Whether the sentence offers another clue."""
        if not isinstance(action, Clue | Propose):
            return False
        language = self.phrases.language
        word = fold(action.word, language)
        for at in range(len(prose)):
            if names.offers_a_clue(prose, at):
                before = fold(spell(prose[max(0, at - 2 * MAX_PHRASE_TOKENS) : at]), language)
                if prose[at].key != str(action.number) or word not in before:
                    return True
        return False

    def error(self, tokens: Tokens) -> DecodeError:
        """Why a reply gave no clue."""
        if len(self.text) > MAX_TYPED_CLUE_CHARS:
            return refusals.clue_too_long(MAX_TYPED_CLUE_CHARS)
        if tokens and is_quotation(tokens):
            return refusals.unclear_clue(self.text)
        try:
            self._read(tokens, alone=True)
        except DecodeError as error:
            parts = split(tokens, self.phrases) if error.code == "missing_number" else []
            if not any(self.answers(part, alone=False) for part in parts):
                return error
        return refusals.unclear_clue(self.text)

    def _read(self, tokens: Tokens, alone: bool) -> Answer:
        if not tokens:
            raise DecodeError("missing_clue", "give a word and then a number, such as 'tree 2'")
        if len(spell(tokens)) > MAX_TYPED_CLUE_CHARS:
            raise refusals.clue_too_long(MAX_TYPED_CLUE_CHARS)
        tokens, announced = _number_last(_unwrap(tokens)), False
        while (lead_in := _lead_in(tokens, announced)).length:
            rest = _unwrap(tokens[lead_in.length :])
            cut = self._cut(rest)
            if cut is None or _is_part_of_the_clue(tokens[: lead_in.length], cut):
                break
            tokens, announced = rest, announced or lead_in.announces
        if (cut := self._cut(tokens)) is None:
            raise refusals.missing_number(self.text)
        return Answer(Clue(self._word(cut, announced, alone), cut.number), announced)

    def _cut(self, tokens: Tokens) -> _Cut | None:
        """Split off the number at the end, the longest first: ``no limit`` before ``limit``."""
        for end in sorted(endings(tokens, _CLOSERS, ("unit", "courtesy", "hedge")), reverse=True):
            for start in range(max(0, end - MAX_PHRASE_TOKENS), end):
                digits = tokens[start:end]
                if digits[0].kind == "quote":
                    digits = _unwrap(digits)
                number = self.phrases.number(digits) if _may_start_number(tokens, start) else None
                if number is not None:
                    in_words = isinstance(number, int) and not digits[-1].key[-1].isdecimal()
                    return _Cut(tokens[:start], number, in_words)
        return None

    def _word(self, cut: _Cut, announced: bool, alone: bool) -> str:
        bare = trim(_without_link(trim(cut.before, _SEPARATORS), announced), _SEPARATORS)
        inner = _unwrap(bare)
        is_quoted = len(inner) < len(bare) and bare[0].kind == "quote"
        word = _without_full_stop(inner)
        if not word:
            raise refusals.missing_word(self.text)
        if not is_quoted and names.holds_a_clue(word, self.phrases, in_words=cut.in_words):
            raise refusals.several_clues(self.text)
        if names.has_half_a_pair(word):
            raise refusals.unpaired_bracket(self.text)
        is_chat = cut.in_words and len(bare) == len(cut.before) and not announced  # "nice one"
        if is_chat and self.phrases.strict:
            raise refusals.number_in_words(self.text)
        if is_quoted and "\n" not in spell(word):
            return spell(word)
        is_list = key_at(cut.before, len(bare)) == "," and names.is_list(word)  # "tree, bush, 2"
        may_be_a_name = alone and not is_list and not (is_chat and cut.number == 1)
        if names.is_no_clue(word) or not self._is_allowed(word, may_be_a_name):
            raise refusals.unclear_clue(self.text)
        return spell(word)

    def _is_allowed(self, word: Tokens, may_be_a_name: bool) -> bool:
        if not names.may_be_prose(word):
            return True
        if not may_be_a_name or self.house_rules is None:
            return may_be_a_name
        verdict = check_clue(
            spell(word), house_rules=self.house_rules, language=self.phrases.language
        )
        return verdict.status != "invalid"


def _may_start_number(tokens: Tokens, at: int) -> bool:
    if at == 0 or tokens[at].follows_space or tokens[at].key == "∞":
        return True
    previous = tokens[at - 1]
    return previous.key in (*_SEPARATORS, *_ARROWS, "」", "』") or not previous.is_sign


def _number_last(tokens: Tokens) -> Tokens:
    """Turn ``Number: 2, Clue: tree`` round."""
    end = phrase_end(tokens, 0, "number") + 3
    is_first = end > 3 and key_at(tokens, end - 3) == ":" and key_at(tokens, end - 1) in (",", "\n")
    if is_first and any(announcements(tokens, end)):
        return [*tokens[end:], tokens[end - 1], *tokens[: end - 1]]
    return tokens


def _lead_in(tokens: Tokens, announced: bool) -> _LeadIn:
    """The first piece of a lead-in. Once a clue is announced, "OK" may be the clue."""
    labels = announcements(tokens, int(is_slash(tokens, 0)))
    end, kind = max(((end, kind) for kind, end in labels if kind in _LABELS), default=(0, ""))
    if end:
        after = phrase_end(tokens, end, "is") or end
        if key_at(tokens, after) in _AFTER_A_LABEL:
            is_below = key_at(tokens, after + 1) == "\n"
            return _LeadIn(skip(tokens, after + 2, (">",)) if is_below else after + 1, True)
        is_spaced = end < len(tokens) and tokens[end].follows_space
        if after > end or key_at(tokens, end) == "(" or (is_spaced and kind not in _NOUNS):
            return _LeadIn(after, True)
    if not announced and (end := phrase_end(tokens, 0, "courtesy", "hedge")):
        after = skip(tokens, end + (key_at(tokens, end) == "."), (",", "!", ":", "\n"))
        if tokens[after - 1].is_sign or phrase_end(tokens, 0, "ok", "hedge") == end:
            return _LeadIn(after, False)
    if key_at(tokens, 0) == "1" and is_list_number(tokens, 0):
        return _LeadIn(2, False)
    return _LeadIn(int(key_at(tokens, 0) == "¡"), False)


def _is_part_of_the_clue(lead_in: Tokens, shorter: _Cut) -> bool:
    """As in ``clue: 2``, ``clue for 2`` and ``Clue Game 2``."""
    word = trim(shorter.before, _SEPARATORS)
    if not word or ("for" in whole_kinds(word) and not lead_in[-1].is_sign):
        return True
    if "in_names" not in whole_kinds(lead_in) or word[0].is_sign or _lead_in(word, True).length:
        return False
    return names.is_name([*lead_in, *_without_link(word, announced=False)])


def _without_link(tokens: Tokens, announced: bool) -> Tokens:
    """Take off what links a word to its number. With nothing before it, a link is the word."""
    if announced and _is_number_label(tokens) and tokens[0].starts_line:
        return ()
    for at in range(max(1, len(tokens) - MAX_PHRASE_TOKENS), len(tokens)):
        link, previous = tokens[at:], tokens[at - 1].key
        # Only its setting tells a label from the end of "phone number".
        is_apart = announced or previous in _BEFORE_A_LABEL or phrase_end(link, 0, "and")
        if is_apart and _is_number_label(link):
            return trim(tokens[:at], ("|",))
        is_word = "for" in whole_kinds(link) or spell(link) in ("|", "/")
        if (is_word and (link[0].follows_space or previous == "(")) or spell(link) in _LINKS:
            return tokens[:at]
    return tokens


def _is_number_label(tokens: Tokens) -> bool:
    """label := [AND] [MY] NUMBER [IS]"""
    at = phrase_end(tokens, 0, "and")
    at = phrase_end(tokens, at, "my") or at
    end = phrase_end(tokens, at, "number")
    return bool(end) and len(tokens) in (end, phrase_end(tokens, end, "is"))


def _without_full_stop(word: Tokens) -> Tokens:
    """``ocean.`` and ``"ocean,"`` lose their sign, but ``U.S.`` keeps it."""
    last = len(word) - 1
    if last < 1 or word[last - 1].is_sign or word[last].key not in (",", "."):
        return word
    return word[:last] if word[last].key == "," or ends_sentence(word, last) else word


def _unwrap(tokens: Tokens) -> Tokens:
    """Take off the quotes and brackets that enclose all of the text."""
    while len(whole := trim(tokens, _STOPS)) > 1 and _is_one_pair(whole):
        tokens = whole[1:-1]
    return tokens


def _is_one_pair(tokens: Tokens) -> bool:
    """True for ``(tree (2))`` and ``'Rock 'n' Roll'``, but not for ``(tree) (2)``."""
    opening, closing = tokens[0].key, tokens[-1].key
    if _PAIRS.get(opening) != closing:
        return False
    for at, token in enumerate(tokens[1:-1]):
        if token.key == opening and (opening != closing or token.follows_space or at == 0):
            return True
        if token.key == closing:
            return False
    return True
