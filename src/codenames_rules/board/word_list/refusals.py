"""What the reader says when it cannot tell the cards: the text at fault, and what settles it."""

from ...base.limits import MAX_CARD_CHARS, MAX_DECK_WORDS
from ...base.spelling import is_writable
from ...errors import DecodeError


def unclear_header(line: str, number: int) -> DecodeError:
    return DecodeError(
        "unclear_header",
        "{line!r} (line {line_number}) may be a title, a header or a card; delete it if it is no"
        " card, or pass header=True to drop it or header=False to keep it",
        line=line,
        line_number=number,
    )


def odd_entry(entry: str, *numbers: int) -> DecodeError:
    return DecodeError(
        "odd_entry",
        "{entry!r} may be a heading, a total, a page number or a note (see line {line_numbers});"
        " delete what is no card, and put double quotes around what is one",
        entry=entry,
        line_number=numbers[0],
        line_numbers=list(dict.fromkeys(numbers)),
    )


def unclear_separator(line: str, number: int, separator: str = "\n") -> DecodeError:
    return DecodeError(
        "unclear_separator",
        "it is unclear where a card ends in {line!r} (line {line_number}); delete what is no card"
        " and put double quotes around a card with spaces or punctuation, or pass"
        " separator={separator!r} or whatever else stands between cards",
        line=line,
        line_number=number,
        separator=separator,
    )


def check_size(size: int, limit: int = MAX_DECK_WORDS, unit: str = "words") -> None:
    if size > limit:
        raise DecodeError(
            "list_too_large", "shorten the list to {limit} {unit}", limit=limit, unit=unit
        )


def check_entries(entries: list[str]) -> list[str]:
    check_size(len(entries))
    if "".join(entries).isprintable() and max(map(len, entries), default=0) <= MAX_CARD_CHARS:
        return entries
    for entry in entries:
        # A line break is the mark of two stray quotes, which have swallowed the cards between.
        if len(entry) > MAX_CARD_CHARS or "\n" in entry or not is_writable(entry):
            raise DecodeError(
                "bad_entry",
                "{entry!r} cannot be a card; make it one line of at most {limit} characters",
                entry=entry,
                limit=MAX_CARD_CHARS,
            )
    return entries
