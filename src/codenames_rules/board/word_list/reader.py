"""A deck from a file, uploaded bytes or pasted text."""

import os
import re
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from ...base.limits import MAX_CARD_CHARS, MAX_DECK_BYTES, MAX_DECK_WORDS
from ...base.spelling import base_language, check_language, is_writable
from ...errors import DecodeError, SetupError, expect, expect_between, warn, wrong_type
from ..deck import Deck
from .columns import is_wide, pick_cards
from .encoding import check_encoding, clean, decode
from .heading import Warn, split_heading
from .json_list import array_cards, count_entries, json_cards, looks_like_json
from .markup import Layout, check_understood, strip_markers
from .names import Names, names_in
from .odd_entries import odd_ends, odd_entry
from .rows import SAMPLE_CHARS, SEPARATORS, bad_entry, find_separators, read_rows
from .source_code import quoted_list

MAX_LIST_CELLS = 4 * MAX_DECK_WORDS  # room for a few cells beside each word
_MARKDOWN_HEADER = re.compile(r"[^|]*+\|.*+\n[ :|]*+-[-: ]*+\|[-|: ]*+\n")


class _Options(NamedTuple):
    language: str | None
    case_sensitive: bool
    encoding: str | None
    separator: str | None
    header: bool | None
    column: int | str | None


def read_deck(
    path: str | os.PathLike[str],
    *,
    language: str | None = None,
    case_sensitive: bool = False,
    encoding: str | None = None,
    separator: str | None = None,
    header: bool | None = None,
    column: int | str | None = None,
    on_warning: Callable[[DecodeError], object] | None = None,
) -> Deck:
    """Read a deck from a text, CSV, TSV or JSON file. Its content decides the format.

    :param path: The file.
    :param language: As for :func:`parse_deck`.
    :param case_sensitive: As for :func:`parse_deck`.
    :param encoding: As for :func:`parse_deck`.
    :param separator: As for :func:`parse_deck`.
    :param header: As for :func:`parse_deck`.
    :param column: As for :func:`parse_deck`.
    :param on_warning: As for :func:`parse_deck`.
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
    options = _Options(language, case_sensitive, encoding, separator, header, column)
    return _read(data, options, on_warning)


def parse_deck(
    data: str | bytes,
    *,
    language: str | None = None,
    case_sensitive: bool = False,
    encoding: str | None = None,
    separator: str | None = None,
    header: bool | None = None,
    column: int | str | None = None,
    on_warning: Callable[[DecodeError], object] | None = None,
) -> Deck:
    r"""Read a deck from pasted text or uploaded bytes.

    From ``encoding`` to ``column``, the arguments settle an ambiguous list: an error names one.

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
    :param on_warning: Called in place of :func:`warnings.warn`, for each entry that may not be a
        card. It gets a :class:`DecodeError` that was not raised: ``odd_entry`` or
        ``unclear_header``.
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
    options = _Options(language, case_sensitive, encoding, separator, header, column)
    return _read(data, options, on_warning)


def _read(data: str | bytes, options: _Options, on_warning: Warn | None) -> Deck:
    language = "en" if options.language is None else check_language(options.language)
    _check_options(options.encoding, options.separator, options.header, options.column)
    if not (on_warning is None or callable(on_warning)):
        raise wrong_type(on_warning, "on_warning", "a function")
    _check_size(len(data), MAX_DECK_BYTES, "bytes")
    text = clean(data if isinstance(data, str) else decode(data, options.encoding, language))
    cells = sum(map(text.count, {*(options.separator or SEPARATORS), "\n"}))
    _check_size(cells, MAX_LIST_CELLS, "cells")
    names = names_in(base_language(language))
    try:
        cards, doubts = _cards(text, options, names)
    except DecodeError as error:
        if error.code != "unclear_header" or names is names_in("en"):
            raise
        # A language's own headers only ever warn, so that adding one refuses no list.
        cards, doubts = _cards(text, options, names_in("en"))
        doubts = [error]
    deck = Deck(cards, options.language, case_sensitive=options.case_sensitive)
    if not deck.words:
        raise DecodeError("no_words", "the list holds no words; put one on each line")
    for doubt in {tuple(doubt.params.values()): doubt for doubt in doubts}.values():
        if on_warning is None:
            warn(doubt.message)
        else:
            on_warning(doubt)
    return deck


def _cards(text: str, options: _Options, names: Names) -> tuple[list[str], list[DecodeError]]:
    """The cards, and the warnings about them."""
    if options.separator is None and looks_like_json(text):
        _check_size(count_entries(text), MAX_DECK_WORDS, "words")
        cards = json_cards(text, options.column, names)
    elif options.separator is None and (listed := quoted_list(text)):
        cards = array_cards(listed, options.column, names)
    else:
        return _text_cards(text, options, names)
    odd = odd_ends(list(filter(str.strip, _checked(cards))), names)
    return cards, [odd_entry(card, may_be_header=False) for card in odd]


def _text_cards(text: str, options: _Options, names: Names) -> tuple[list[str], list[DecodeError]]:
    text, separators = find_separators(text, options.separator)
    header, column = options.header, options.column
    if header is None and _MARKDOWN_HEADER.match(text[:SAMPLE_CHARS]):
        header = True
    if len(text) > 2 * MAX_DECK_WORDS:
        _check_huge(text, separators, options._replace(header=header), names)
    rows, quoted = read_rows(text, separators)
    doubts: list[DecodeError] = []
    heading, body = split_heading(rows, header, column, names, doubts.append)
    cards = _checked(pick_cards(heading, body, column, options.separator is None, names))
    # "Animals:" heads a section of cards. "tags:" does not, and stays to be refused.
    heads = {c for c in cards if c[-1] == ":" and c[0].isalpha() and not names.is_topic(c[:-1])}
    cards = [card for card in cards if card in quoted or card not in heads]
    layout: Layout = "lines"
    if any(map(is_wide, body)):
        layout = "rows" if len(cards) > len(body) else "column"
    strict, ids = options.separator != "\n", options.case_sensitive
    above = False if heading else header
    cards = strip_markers(cards, quoted, above, layout, doubts.append, ids=ids, strict=strict)
    odd = check_understood(cards, quoted, layout, names) if cards and strict else []
    # Quotes, where others have none, and header=False both say that an entry is a card.
    sure = set() if quoted.issuperset(cards) else quoted
    sure = sure.union(cards[:1] if header is False else ())
    top = next(filter(any, rows), [])
    top_is_alone = not is_wide(top) or layout == "column"
    for card in dict.fromkeys([*odd_ends(cards, names), *odd]):
        if card not in sure:
            is_top = header is None and card == cards[0] and card in top and top is body[0]
            doubts.append(odd_entry(card, may_be_header=is_top and top_is_alone))
    return cards, doubts


def _check_huge(text: str, separators: str, options: _Options, names: Names) -> None:
    """Splitting a huge list is slow, so read its start and only count the rest."""
    cut, start = text.rfind("\n", 0, SAMPLE_CHARS) + 1 or SAMPLE_CHARS, list[str]()
    with suppress(DecodeError):
        start, _ = _text_cards(text[:cut], options._replace(separator=separators), names)
    if _has_more_cards(text, separators, cut, len(start)):
        _check_size(MAX_DECK_WORDS + 1, MAX_DECK_WORDS, "words")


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
