"""Refusing entries that show the text to be something other than a list of cards."""

import re
from collections import Counter

from ...errors import DecodeError
from .headings import style
from .refusals import unclear_separator
from .rows import Entry
from .source_code import STATEMENT
from .terms import ListTerms, words_of

_URL = ("http://", "https://", "data:")
_parts = re.compile(r"[^\s/·•・]+").findall
# One entry like this is enough: tags, escapes, comments, links, ornaments and stray brackets.
_MARKUP = re.compile(
    r"[`{}\ufffd©]|</?[a-zA-Z!?]|&#?\w+;|\*\*|~~|\]\(|^\\[a-z]|\\u[\da-f]{4}|^//|/\*| # |://|^www\."
    r"|\w@\w++\.|^[-=+*•●·>~#–—_]+ |^[-=*~]{2}|\s\d+[.)]\s|\w[:：]$|: [|>\"]| \\$|^#(N/A|\S+[!?])$"
    r"|^[^(\[]*[\w\"'][])]$|^[][()•●·*–—-]+$|^\(.*\)$|\w ?[(\[]$|^\(?[\"'].*[\"')] ?[\"'+)]|' '|"
    + STATEMENT.pattern
)
# One entry like this is a card, but two are a format.
_FORMATS = (r"\s=|=\s", r"^[-=+*•>~]\w", r"^[a-z]{4,}\.$", r"^\d+[.)] ", r"^\[.*\]$")
_ASIDE = re.compile(r" [-–—] |\w \([^()]*\)$|^\S+( [a-z]\S*){4}")  # if one in ten has it
# Where most have one of these, they are words with notes, counts or translations.
_NOTE = re.compile(
    r"\S(?:[-:：=\t/–—→]| [-–—/=→~|]|\s\s| ?[(（\[]| \d+$)|^\d+ "
    r"|^[a-z]+ [A-Z]|[\u0370-\ud7ff] [A-Za-z]|[a-z] [\u0370-\ud7ff]"
)


def check_markup(entries: list[Entry], count: int, words: ListTerms, ids: bool) -> None:
    """Refuse code, markup, labels, notes and prose among those of ``count`` that are unquoted."""
    signed = [entry for entry in entries if not entry.text.isalnum()]
    if ids or 3 * sum(text.startswith(_URL) for text, _ in signed) > 2 * count:  # pictures
        signed = [entry for entry in signed if " " in entry.text or entry.text[0] in "<{"]
    found = [entry for entry in signed if _MARKUP.search(entry.text) or _is_no_card(entry, words)]
    for pattern in (*map(re.compile, _FORMATS), _ASIDE):
        alike = [entry for entry in signed if pattern.search(entry.text)]
        found += alike if len(alike) > max(1, count / 10 if pattern is _ASIDE else 1) else ()
    notes = [x for x in signed if _NOTE.search(x.text) and (count > 3 or not x.text[0].isdigit())]
    long = [entry for entry in signed if len(_parts(entry.text)) > 2]
    run_on = _run_on(long, count)
    if not run_on and 2 * len({"".join(words_of(x.text)[:1]) for x in notes}) > max(count, 4):
        found += notes
    if found:
        raise DecodeError(
            "not_a_word_list",
            "{entry!r} (line {line_number}) looks like code, markup or a card with a note; keep"
            " only the cards and put double quotes around this if it is one, or pass"
            " separator='\\n' if each line is a card, or column=0 and the separator before the"
            " notes, such as ' - '",
            entry=found[0].text,
            line_number=found[0].row.line,
        )
    if run_on:
        marks = (mark for mark in (" - ", *"/·•・") if run_on.text.count(mark) > 1)
        raise unclear_separator(run_on.text, run_on.row.line, next(marks, " "))


def _run_on(long: list[Entry], count: int) -> Entry | None:
    """An entry that seems to be several cards. A list of titles shares a word such as "the"."""
    uses = Counter(part for text, _ in long for part in set(_parts(text.casefold())))
    longer = sum(len(_parts(text)) > 4 for text, _ in long)
    is_usual = 2 * longer > count or len(long) >= max(3, count - 1)
    if is_usual and max(uses.values()) < max(2, len(long) / 5):
        return long[0]
    return next((entry for entry in long if len(_parts(entry.text)) > 9), None)


def _is_no_card(entry: Entry, words: ListTerms) -> bool:
    """Whether it is like ``#tag`` or ``Topic: Nature``, or an end of ``Pets: cat, dog and hen.``"""
    text, (first, *others) = entry.text, entry.row.filled[:3]
    if re.match(r"#[^\W\d]", text) and not others:
        return True  # a hashtag, or a card that was commented out
    is_in_run = len(others) == 2 and not any(map(str.isdigit, (first, *others)))
    if label := re.match(r"([^:：=]+)(?:: |：| = ?)(.+)", text):
        styles = {style(cell) for cell in (label[2], *others)}
        is_sentence = label[1][0].isupper() and label[2][0].islower() and "=" not in text
        return (
            is_sentence
            or words.every.found_in(label[1])
            or (is_in_run and text == first and len(styles) == 1)
        )
    *start, end = text.split()
    is_closing = re.fullmatch("[^.]+[.。]", end) or any(x in words.conjunctions for x in start)
    return is_in_run and text == entry.row.filled[-1] and bool(is_closing)
