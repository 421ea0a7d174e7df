"""Refusing entries that show the text to be something other than a list of cards."""

import re
from collections import Counter

from ...errors import DecodeError
from .layout import Layout
from .looks import style
from .refusals import unclear_separator
from .rows import Row
from .source_code import STATEMENT
from .terms import ListTerms, words_of

_URL = ("http://", "https://", "data:")
_parts = re.compile(r"[^\s/·•・]+").findall
_is_plain = re.compile(r"(?!www\.|_)\w++(?:[ .'’/-]\w++)*+").fullmatch  # x-ray, img/cat.png
# One entry like this is enough: tags, escapes, comments, links, ornaments and stray brackets.
_MARKUP = re.compile(
    r"[`{}\ufffd©]|</?[a-zA-Z!?]|&#?\w+;|\*\*|~~|\]\(|^\\[a-z]|\\u[\da-f]{4}|^//|/\*| # |://|^www\."
    r"|\w@\w++\.|^[-=+*•●·>~#–—_]+ |^[-=*~]{2}|\s\d+[.)]\s|\w[:：]$|: [|>\"]| \\$|^#(N/A|\S+[!?])$"
    r"|^[^(\[]*[\w\"'][])]$|^[][()•●·*–—-]+$|^[(_*].*[)_*]$|\w ?[(\[]$|^\(?[\"'].*[\"')] ?[\"'+)]"
    f"|' '|{STATEMENT.pattern}"
)
# One entry like this is a card, but two are a format.
_FORMATS = (r"\s=|=\s", r"^[-=+*•>~]\w", r"^[a-z]{4,}\.$", r"^\d+[.)] ", r"\S ?[*✓✔]$")
_ASIDE = re.compile(r" [-–—] |\S \([^()]*\)$|^\S+( [a-z]\S*){4}")  # if one in ten has it
# Where most have one of these, they are words with notes, counts or translations.
_NOTE = re.compile(
    r"\S(?:[-:：=\t/–—→]| [-–—/=→~|]|\s\s| ?[(（\[]| \d+$)|^\d+ "
    r"|^[a-z]+ [A-Z]|[\u0370-\ud7ff] [A-Za-z]|[a-z] [\u0370-\ud7ff]"
)


def check_markup(layout: Layout, sure: set[str], ids: bool) -> None:
    """Refuse code, markup, labels, notes and prose. A single word is none of them."""
    pairs = zip(layout.texts, layout.rows, strict=True)
    rows = {text: row for text, row in pairs if not text.isalnum() and text not in sure}
    texts, count = list(rows), len(layout.texts)
    if ids or 3 * sum(text.startswith(_URL) for text in texts) > 2 * count:  # pictures
        texts = [text for text in texts if " " in text or text[0] in "<{"]
    run_on = _run_on(texts, count)
    if found := _markup(texts, rows, layout) or ([] if run_on else _notes(texts, count)):
        raise DecodeError(
            "not_a_word_list",
            "{entry!r} (line {line_number}) looks like code, markup or a card with a note; keep"
            " only the cards and put double quotes around this if it is one, or pass"
            " separator='\\n' if each line is a card, or column=0 and the separator before the"
            " notes, such as ' - '",
            entry=found[0],
            line_number=rows[found[0]].line,
        )
    if run_on:
        marks = (mark for mark in (" - ", *"/·•・") if run_on[0].count(mark) > 1)
        raise unclear_separator(run_on[0], rows[run_on[0]].line, next(marks, " "))


def _markup(texts: list[str], rows: dict[str, Row], layout: Layout) -> list[str]:
    signed = [text for text in texts if not _is_plain(text) or STATEMENT.match(text)]
    found = [x for x in signed if _MARKUP.search(x) or _is_label(x, rows[x], layout.terms)]
    found += [text for text in texts if _ends_sentence(text, rows[text], layout.terms)]
    for pattern in _FORMATS:
        alike = list(filter(re.compile(pattern).search, signed))
        found += alike if alike[1:] else ()
    asides = [text for text in texts if " " in text and _ASIDE.search(text)]
    return found or (asides if len(asides) > max(1, len(layout.texts) / 10) else [])


def _notes(texts: list[str], count: int) -> list[str]:
    """The entries with a note, if most have one. Those of Wort 1 and Wort 2 are no notes."""
    noted = [text for text in filter(_NOTE.search, texts) if count > 3 or not text[0].isdigit()]
    starts = {"".join(words_of(text)[:1]) for text in noted}
    return noted if 2 * len(starts) > max(count, 4) else []


def _run_on(texts: list[str], count: int) -> list[str]:
    """The entries that seem to be several cards. A list of titles shares a word such as "the"."""
    long = [text for text in texts if len(_parts(text)) > 2]
    uses = Counter(part for text in long for part in set(_parts(text.casefold())))
    longer = sum(len(_parts(text)) > 4 for text in long)
    is_usual = 2 * longer > count or len(long) >= max(3, count - 1)
    if is_usual and max(uses.values()) < max(2, len(long) / 5):
        return long
    return [text for text in long if len(_parts(text)) > 9]


def _is_label(text: str, row: Row, terms: ListTerms) -> bool:
    """Whether it is like ``#tag``, ``[Pets]`` or ``Topic: Art``, or begins ``Pets: cat, dog``."""
    if re.match(r"#[^\W\d]|\[.*]$", text) and not row.filled[1:]:
        return True  # a hashtag, a card that was commented out, or a section's name
    if not (label := re.match(r"([^:：=]+)(?:: |：| = ?)(.+)", text)):
        return False
    is_sentence = label[1][0].isupper() and label[2][0].islower() and "=" not in text
    styles = {style(cell) for cell in (label[2], *row.filled[1:3])}
    leads = _is_run(row) and text == row.filled[0] and len(styles) == 1
    return is_sentence or leads or terms.every.found_in(label[1])


def _ends_sentence(text: str, row: Row, terms: ListTerms) -> bool:
    """Whether it is the end of ``cat, dog, hen.`` or of ``cat, dog, hen and cow``."""
    if not (_is_run(row) and text == row.filled[-1]):
        return False
    *start, end = text.split()
    return bool(re.fullmatch("[^.]+[.。]", end)) or any(x in terms.conjunctions for x in start)


def _is_run(row: Row) -> bool:
    return len(row.filled) > 2 and not any(map(str.isdigit, row.filled[:3]))
