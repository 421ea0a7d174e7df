"""The steps from a word list to its cards, and the limits on it."""

from ...errors import DecodeError, SetupError, expect, expect_between
from ...limits import MAX_CARD_CHARS, MAX_DECK_BYTES, MAX_DECK_WORDS
from ...spelling import check_language, is_writable
from .columns import ALL, pick_cards, strip_markers
from .encoding import check_encoding, clean, decode
from .heading import split_heading
from .json_list import json_cards, looks_like_json
from .rows import SEPARATORS, read_rows, unclear_separator

# Room for the most words, each with a few cells beside it.
_MOST_CELLS = 4 * MAX_DECK_WORDS


def read_cards(
    data: str | bytes,
    language: str,
    encoding: str | None,
    separator: str | None,
    header: bool | None,
    column: int | str | None,
) -> list[str]:
    expect(data, (str, bytes, bytearray), "data", "text or bytes")
    check_language(language)
    _check_options(encoding, separator, header, column)
    _check_size(len(data), MAX_DECK_BYTES, "bytes")
    text = clean(data if isinstance(data, str) else decode(data, encoding, language))
    _check_size(sum(map(text.count, {*(separator or SEPARATORS), "\n"})), _MOST_CELLS, "cells")
    if separator is None and looks_like_json(text):
        cards = json_cards(text, column)
    else:
        cards = _text_cards(text, separator, header, column)
    _check_cards(cards)
    return cards


def _text_cards(
    text: str, separator: str | None, header: bool | None, column: int | str | None
) -> list[str]:
    column_name = column if isinstance(column, str) and column != ALL else None
    names, rows = split_heading(read_rows(text, separator), header, column_name)
    cards = pick_cards(names, rows, column, separator_given=separator is not None)
    if separator is None and len(cards) == 1 and cards[0].count(" ") > 4:
        raise unclear_separator(cards[0])  # words with only spaces between them
    # A line such as "Animals:" heads a section of the list.
    return strip_markers([card for card in cards if card[-1:] != ":" or not card[0].isalpha()])


def _check_options(
    encoding: str | None, separator: str | None, header: bool | None, column: int | str | None
) -> None:
    if encoding is not None:
        expect(encoding, str, "encoding", "the name of an encoding")
        check_encoding(encoding)
    if separator is not None:
        expect(separator, str, "separator", "a string")
        if not 0 < len(separator) <= 10 or any(c.isalnum() or c in "\"'" for c in separator):
            raise SetupError(
                "bad_separator",
                "separator must be 1 to 10 characters such as ',' or ';', not {separator!r}",
                separator=separator,
            )
    if header is not None:
        expect(header, bool, "header", "True, False or None")
    if column is not None and not isinstance(column, str):
        expect_between(column, 0, _MOST_CELLS, "column")


def _check_size(size: int, limit: int, unit: str) -> None:
    if size > limit:
        raise DecodeError(
            "list_too_large", "a word list may hold at most {limit} {unit}", limit=limit, unit=unit
        )


def _check_cards(cards: list[str]) -> None:
    _check_size(len(cards), MAX_DECK_WORDS, "words")
    for card in cards:
        # A line break is the mark of two stray quotes, which have swallowed the cards between.
        if len(card) > MAX_CARD_CHARS or "\n" in card or not is_writable(card):
            raise DecodeError(
                "bad_entry",
                "{entry!r} cannot be a card, which is one line of plain text"
                " of at most {limit} characters",
                entry=card,
                limit=MAX_CARD_CHARS,
            )
