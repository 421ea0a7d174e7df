"""A deck from a file, uploaded bytes or pasted text."""

import os

from ...errors import DecodeError, SetupError, expect, expect_between
from ...limits import MAX_CARD_CHARS, MAX_DECK_BYTES, MAX_DECK_WORDS
from ...text import check_language, is_writable
from ..deck import Deck
from .columns import pick_cards, strip_markers
from .encoding import check_encoding, clean, decode
from .heading import split_heading
from .json_list import json_cards, looks_like_json
from .rows import SEPARATORS, read_rows, unclear_separator

# Room for the most words, each with a few cells beside it.
_MOST_CELLS = 4 * MAX_DECK_WORDS


def read_deck(
    path: str | os.PathLike[str],
    *,
    language: str = "en",
    case_sensitive: bool = False,
    encoding: str | None = None,
    separator: str | None = None,
    header: bool | None = None,
    column: int | str | None = None,
) -> Deck:
    """Read a deck from a text, CSV, TSV or JSON file. The arguments are :func:`parse_deck`'s.

    The content decides the format, not the file's name.
    """
    expect(path, (str, os.PathLike), "path", "a path (parse_deck takes bytes and text)")
    try:
        with open(path, "rb") as file:  # noqa: PTH123 (pathlib is slow to import)
            data = file.read(MAX_DECK_BYTES + 1)
    except (OSError, ValueError) as error:
        raise DecodeError(
            "unreadable_file",
            "cannot read {file!r} ({reason}); give the path of a file, or use parse_deck for text",
            file=os.fsdecode(path),
            reason=getattr(error, "strerror", None) or str(error),
        ) from error
    return parse_deck(
        data,
        language=language,
        case_sensitive=case_sensitive,
        encoding=encoding,
        separator=separator,
        header=header,
        column=column,
    )


def parse_deck(
    data: str | bytes,
    *,
    language: str = "en",
    case_sensitive: bool = False,
    encoding: str | None = None,
    separator: str | None = None,
    header: bool | None = None,
    column: int | str | None = None,
) -> Deck:
    r"""Read a deck from pasted text or uploaded bytes.

    ``language`` and ``case_sensitive`` go to :class:`Deck`. The other arguments are needed only
    for an ambiguous list, and then a :class:`DecodeError` says which to pass.

    :param encoding: The encoding of bytes that have no byte-order mark, such as ``"cp1251"``.
    :param separator: The characters that part cards on a line, or ``"\n"`` for one card a line.
    :param header: Whether the list has a header, which is dropped with any title above it.
    :param column: The column or JSON field that holds the words: its name, its position from 0,
        or ``"all"``.
    """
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
    deck = Deck(cards, language, case_sensitive=case_sensitive)
    if not deck.words:
        raise DecodeError("no_words", "the list holds no words; give one a line")
    return deck


def _text_cards(
    text: str, separator: str | None, header: bool | None, column: int | str | None
) -> list[str]:
    column_name = column if isinstance(column, str) and column != "all" else None
    names, rows = split_heading(read_rows(text, separator), header, column_name)
    cards = pick_cards(names, rows, column, separator_given=separator is not None)
    if separator is None and len(cards) == 1 and cards[0].count(" ") > 4:
        raise unclear_separator(cards[0])  # words with only spaces between them
    return strip_markers(cards)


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
