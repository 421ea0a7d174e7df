"""How a list's cards are written, and so what looks like a title among them."""

import re
from statistics import mode

from .terms import ListTerms, words_of

SAMPLE = 200  # entries, rows or cells: enough to show what is usual
_UNNAMED = ("0", "Unnamed: 0", "x", "V1")  # what pandas and R call a column that has no name
_is_short_count = re.compile(r"(?:p[pg]?(?:\. ?| )|[nN] ?= ?)\d+").fullmatch  # not N64 or PG-13
has_digit = re.compile(r"\d").search
is_number = re.compile(  # or a date, a colour, or what a spreadsheet has for a missing number
    r"[-+#(\[$€£]?\d[\d.,:/ eET+-]*+[%)\]]?|[a-z][.)]|#[\da-fA-F]{6}"
    r"|#[A-Z/0]+[!?]?|N/?A|n/a|NaN|nan|NULL|null|None|-?[iI]nf(inity)?|-"
).fullmatch
is_caption = re.compile(  # it has a date or a year, or is a sentence
    r"\d[-./]\d\d?[-./]\d|\S\W{1,3}20[0-3]\d\b| [a-zß-ÿа-я]\S*[.!?]$|( [a-zß-ÿа-я]\S*){5}"
).search


def style(text: str) -> str:
    if text.islower():
        return "lower"
    return "upper" if text.replace("ß", "").isupper() else "mixed" if text != text.lower() else ""


def may_be_name(text: str) -> bool:
    """NASA, Paris and Rio de Janeiro may. KITCHENWARE, Gadgets, Road trip and by Sam do not."""
    if text.isupper():
        return len(text) < 7
    first, *others = text.split()
    if others:
        return not (first.islower() or others[-1][0].islower())
    return not re.search("[^aisu'’]s$", text)


class Looks:
    def __init__(self, cards: list[str], terms: ListTerms) -> None:
        styles = list(map(style, cards := cards[:SAMPLE])) or [""]
        self.cards, self.terms, self.usual = cards, terms, mode(styles)
        self.is_uniform = bool(self.usual) and 5 * styles.count(self.usual) > 4 * len(styles) > 4
        self.is_numbered = 2 * len(list(filter(has_digit, cards))) > len(cards)

    def stands_out(self, text: str) -> bool:
        return style(text) != self.usual

    def is_title(self, text: str) -> bool:
        terms, case = self.terms, style(text)
        if self.is_numbered and has_digit(text):
            return False
        is_named = terms.titles.found_in(text) and text not in terms.labels
        is_field = text in _UNNAMED or ("_" in text and self.ends_in_term(text))  # card_name
        if is_named or is_field or is_caption(text):
            return True
        if case in (self.usual, "lower", "") or has_digit(text):
            return self.counts_something(text) or (case != self.usual and text in terms.every)
        is_odd = self.usual == "upper" or not may_be_name(text)
        return self.ends_in_term(text) or (self.is_uniform and is_odd)

    def ends_in_term(self, text: str) -> bool:
        """As Sea food and Set A do."""
        return (words_of(re.sub(" [A-Z]$", "", text)) or [text])[-1] in self.terms.every

    def counts_something(self, text: str) -> bool:
        """Whether it is like Unit 4, Page 2 of 5, 25 words, p. 2 or n=25."""
        parts = words_of(text) if not self.is_numbered and has_digit(text) else []
        is_named = any(part in self.terms.every for part in parts[:1] + parts[-1:])
        return is_named or bool(parts and _is_short_count(text))
