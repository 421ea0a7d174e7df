"""Where a list's entries stand: in which groups, on which pages, and which stand out."""

from .looks import SAMPLE, Looks
from .rows import Entries, Row
from .terms import ListTerms

MAX_FEW_GROUPS = 4


class Layout:
    """The entries below the rows ``top`` of the title and the header. A place is an index."""

    def __init__(self, entries: Entries, top: list[Row], terms: ListTerms) -> None:
        self.texts, self.rows = texts, rows = entries
        self.top, self.terms, self.last = top, terms, len(texts) - 1
        # Unless a header follows it, the title may be the first of several headings.
        title = top[0].filled[0] if top and not (top[1:] or top[0].filled[1:]) else ""
        self.title = "" if title in terms.headers else title
        below = [at for at, row in enumerate(rows) if row.above and row is not rows[at - 1]]
        self.pages = [at for at in below if at and rows[at].above == "\f"]
        self.gaps = {0, *below, len(rows)}.difference(self.pages)
        ways = (  # by blank lines, by empty cells, or by the others' indent
            [at for at in self.gaps if at + 1 in self.gaps],
            [at for at, row in enumerate(rows) if len(row.filled) == 1],
            [at for at, row in enumerate(rows) if not row.is_indented],
        )
        self.apart = {at for places in ways if 3 * len(places) <= len(rows) for at in places}
        heads = {*self.apart, *self.gaps} - {self.last, len(rows)}
        heads = heads if 2 * len(heads) <= self.last else heads & {0}
        self.heads = sorted(filter(self.is_bare, heads))
        are_few = 1 < len(self.heads) <= MAX_FEW_GROUPS
        self.few_heads = [at for at in self.heads if are_few and not texts[at].islower()]
        self.looks = Looks([x for at, x in enumerate(texts[:SAMPLE]) if at not in heads], terms)
        capitalised = (at for at, text in enumerate(texts) if not text.islower())
        self.odd = [at for at in capitalised if self.looks.stands_out(texts[at])]

    def is_bare(self, at: int) -> bool:
        """Whether it stands as a heading does: alone on its line, and with no marker."""
        return self.rows[at].filled == (self.texts[at],)

    def are_phrases(self, places: range) -> bool:
        return all(" " in self.texts[at] and self.is_bare(at) for at in places)
