"""Refusing entries that show the text to be something other than a list of cards."""

import re
from collections import Counter

from ...errors import DecodeError
from .headings import Layout, style
from .refusals import unclear_separator
from .rows import Row
from .source_code import STATEMENT
from .terms import ListTerms, words_of

_Entry = tuple[str, Row]
_URL = ("http://", "https://", "data:")
_parts = re.compile(r"[^\s/·•・]+").findall
_is_plain = re.compile(r"(?!www\.|_)\w++(?:[ .'’/-]\w++)*+").fullmatch  # x-ray, img/cat.png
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


def check_markup(layout: Layout, sure: set[str], ids: bool) -> None:
    """Refuse code, markup, labels, notes and prose. A single word is none of them."""
    texts, count, words = layout.texts, len(layout.cards), layout.words
    places = (at for at, text in enumerate(texts) if not (text.isalnum() or text in sure))
    entries = [(texts[at], layout.rows[at]) for at in places if at not in layout.dropped]
    if ids or 3 * sum(text.startswith(_URL) for text, _ in entries) > 2 * count:  # pictures
        entries = [(text, row) for text, row in entries if " " in text or text[0] in "<{"]
    run_on = _run_on(entries, count)
    found = _markup(entries, count, words) or ([] if run_on else _notes(entries, count))
    for text, row in found:
        raise DecodeError(
            "not_a_word_list",
            "{entry!r} (line {line_number}) looks like code, markup or a card with a note; keep"
            " only the cards and put double quotes around this if it is one, or pass"
            " separator='\\n' if each line is a card, or column=0 and the separator before the"
            " notes, such as ' - '",
            entry=text,
            line_number=row.line,
        )
    for text, row in run_on:
        marks = (mark for mark in (" - ", *"/·•・") if text.count(mark) > 1)
        raise unclear_separator(text, row.line, next(marks, " "))


def _markup(entries: list[_Entry], count: int, words: ListTerms) -> list[_Entry]:
    signed = [(text, row) for text, row in entries if not _is_plain(text) or STATEMENT.match(text)]
    found = [
        (text, row) for text, row in signed if _MARKUP.search(text) or _is_label(text, row, words)
    ]
    found += [(text, row) for text, row in entries if _ends_sentence(text, row, words)]
    for pattern in _FORMATS:
        alike = [entry for entry in signed if re.search(pattern, entry[0])]
        found += alike if alike[1:] else ()
    asides = [entry for entry in entries if " " in entry[0] and _ASIDE.search(entry[0])]
    return found or (asides if len(asides) > max(1, count / 10) else [])


def _notes(entries: list[_Entry], count: int) -> list[_Entry]:
    """The entries with a note, if most have one. Those of Wort 1 and Wort 2 are no notes."""
    if 2 * len(entries) <= count:
        return []
    noted = [x for x in entries if _NOTE.search(x[0]) and (count > 3 or not x[0][0].isdigit())]
    starts = {"".join(words_of(text)[:1]) for text, _ in noted}
    return noted if 2 * len(starts) > max(count, 4) else []


def _run_on(entries: list[_Entry], count: int) -> list[_Entry]:
    """The entries that seem to be several cards. A list of titles shares a word such as "the"."""
    long = [entry for entry in entries if len(_parts(entry[0])) > 2]
    uses = Counter(part for text, _ in long for part in set(_parts(text.casefold())))
    longer = sum(len(_parts(text)) > 4 for text, _ in long)
    is_usual = 2 * longer > count or len(long) >= max(3, count - 1)
    if is_usual and max(uses.values()) < max(2, len(long) / 5):
        return long
    return [entry for entry in long if len(_parts(entry[0])) > 9]


def _is_label(text: str, row: Row, words: ListTerms) -> bool:
    """Whether it is like ``#tag`` or ``Topic: Nature``, or begins ``Pets: cat, dog, hen``."""
    if re.match(r"#[^\W\d]", text) and not row.filled[1:]:
        return True  # a hashtag, or a card that was commented out
    if not (label := re.match(r"([^:：=]+)(?:: |：| = ?)(.+)", text)):
        return False
    is_sentence = label[1][0].isupper() and label[2][0].islower() and "=" not in text
    styles = {style(cell) for cell in (label[2], *row.filled[1:3])}
    leads = _is_run(row) and text == row.filled[0] and len(styles) == 1
    return is_sentence or leads or words.every.found_in(label[1])


def _ends_sentence(text: str, row: Row, words: ListTerms) -> bool:
    """Whether it is the end of ``cat, dog, hen.`` or of ``cat, dog, hen and cow``."""
    if not (_is_run(row) and text == row.filled[-1]):
        return False
    *start, end = text.split()
    return bool(re.fullmatch("[^.]+[.。]", end)) or any(x in words.conjunctions for x in start)


def _is_run(row: Row) -> bool:
    return len(row.filled) > 2 and not any(map(str.isdigit, row.filled[:3]))
