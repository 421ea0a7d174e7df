"""A deck from a file, uploaded bytes or pasted text."""

import os
import re
from contextlib import suppress
from pathlib import Path

from ...board.deck import Deck
from ...errors import DecodeError, SetupError, expect, expect_between
from ...limits import MAX_CARD_CHARS, MAX_DECK_BYTES, MAX_DECK_WORDS
from ...spelling import check_language, is_writable
from .columns import describes_words, pick_cards
from .encoding import check_encoding, clean, decode
from .heading import split_heading
from .json_list import count_entries, json_cards, looks_like_json
from .markup import check_understood, strip_markers
from .rows import SAMPLE_CHARS, SEPARATORS, bad_entry, find_separators, read_rows

MAX_LIST_CELLS = 4 * MAX_DECK_WORDS  # room for a few cells beside each word
_MARKDOWN_HEADER = re.compile(r"[^|]*+\|.*+\n[ :|]*+-[-: ]*+\|[-|: ]*+\n")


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
    """Read a deck from a text, CSV, TSV or JSON file. Its content decides the format.

    :param path: The file.
    :param language: As for :func:`parse_deck`.
    :param case_sensitive: As for :func:`parse_deck`.
    :param encoding: As for :func:`parse_deck`.
    :param separator: As for :func:`parse_deck`.
    :param header: As for :func:`parse_deck`.
    :param column: As for :func:`parse_deck`.
    :returns: The different cards, in the file's order.
    :raises DecodeError: ``unreadable_file``, or a code of :func:`parse_deck`.
    """
    expect(path, (str, os.PathLike), "path", "a path (parse_deck takes bytes and text)")
    try:
        with Path(os.fsdecode(path)).open("rb") as file:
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

    The last four arguments are needed only for an ambiguous list, and then an error names one.

    >>> cr.parse_deck("1. otter\n2. ice cream").words
    ('otter', 'ice cream')

    :param data: A plain list, CSV, TSV, Markdown or JSON.
    :param language: The words' language tag.
    :param case_sensitive: True for picture ids, as in :class:`Deck`.
    :param encoding: The encoding of bytes that have no byte-order mark, such as ``"cp1251"``.
    :param separator: The characters between cards on a line, or ``"\n"`` for one card a line.
    :param header: Whether the list has a header, which is dropped with any title above it.
    :param column: The column or JSON field that holds the words: its name, its position from 0,
        or ``"all"``. A nested list also has a path, such as ``"packs.animals"``.
    :returns: The different cards, in the list's order.
    :raises DecodeError: If the list is ambiguous, ``several_columns``, ``unclear_header``,
        ``unclear_separator`` or ``unknown_encoding``. If it cannot be read,
        ``not_a_word_list``, ``not_plain_text``, ``wrong_encoding``, ``bad_json_list``,
        ``entry_not_text``, ``unclosed_quote``, ``bad_entry``, ``no_such_column``, ``no_words``
        or ``list_too_large``.
    :raises SetupError: ``wrong_type``, ``out_of_range``, ``bad_language``, ``bad_encoding`` or
        ``bad_separator``.
    """
    expect(data, (str, bytes, bytearray), "data", "text or bytes")
    check_language(language)
    _check_options(encoding, separator, header, column)
    _check_size(len(data), MAX_DECK_BYTES, "bytes")
    text = clean(data if isinstance(data, str) else decode(data, encoding, language))
    _check_size(sum(map(text.count, {*(separator or SEPARATORS), "\n"})), MAX_LIST_CELLS, "cells")
    if separator is None and looks_like_json(text):
        _check_size(count_entries(text), MAX_DECK_WORDS, "words")
        cards = _checked(json_cards(text, column))
    else:
        cards = _text_cards(text, separator, header, column, case_sensitive)
    deck = Deck(cards, language, case_sensitive=case_sensitive)
    if not deck.words:
        raise DecodeError("no_words", "the list holds no words; put one on each line")
    return deck


def _text_cards(
    text: str, separator: str | None, header: bool | None, column: int | str | None, ids: bool
) -> list[str]:
    text, separators = find_separators(text, separator)
    if header is None and _MARKDOWN_HEADER.match(text[:SAMPLE_CHARS]):
        header = True
    if len(text) > 2 * MAX_DECK_WORDS:
        # Splitting a huge list is slow, so read its start and only count the rest.
        cut, start = text.rfind("\n", 0, SAMPLE_CHARS) + 1 or SAMPLE_CHARS, []
        with suppress(DecodeError):
            start = _text_cards(text[:cut], separators, header, column, ids)
        if _has_more_cards(text, separators, cut, len(start)):
            _check_size(MAX_DECK_WORDS + 1, MAX_DECK_WORDS, "words")
    rows, quoted = read_rows(text, separators)
    names, rows = split_heading(rows, header, column)
    cards = _checked(pick_cards(names, rows, column, guessed=separator is None))
    # "Animals:" heads a section of cards. "tags:" does not, and stays to be refused.
    heads = {c for c in cards if c[-1] == ":" and c[0].isalpha() and not describes_words(c[:-1])}
    cards = [card for card in cards if card in quoted or card not in heads]
    strict = separator != "\n"
    cards = strip_markers(cards, quoted, False if names else header, ids=ids, strict=strict)
    if cards and strict:
        check_understood(cards, quoted)
    return cards


def _has_more_cards(text: str, separators: str, cut: int, count: int) -> bool:
    """Whether a list with ``count`` cards before ``cut`` is too long, without splitting it."""
    marks = re.escape(separators)
    ends = marks if count > text.count("\n", 0, cut) + 1 else ""  # is a card a cell, or a line?
    card = rf'(?:[\s{marks}]++|#.*+)*+(?>"[^"]*+"|.)[^{ends}\n]*+'
    return bool(re.compile(rf"(?:{card}){{{MAX_DECK_WORDS - count + 1}}}+").match(text, cut))


def _checked(cards: list[str]) -> list[str]:
    _check_size(len(cards), MAX_DECK_WORDS, "words")
    for card in cards:
        # A line break is the mark of two stray quotes, which have swallowed the cards between.
        if len(card) > MAX_CARD_CHARS or "\n" in card or not is_writable(card):
            raise bad_entry(card)
    return cards


def _check_size(size: int, limit: int, unit: str) -> None:
    if size > limit:
        raise DecodeError(
            "list_too_large", "shorten the list to {limit} {unit}", limit=limit, unit=unit
        )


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
        expect_between(column, 0, MAX_LIST_CELLS, "column")
