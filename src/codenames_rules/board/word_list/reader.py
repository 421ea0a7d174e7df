"""A deck from a file, uploaded bytes or pasted text."""

import codecs
import os
import re
from contextlib import suppress
from functools import partial
from pathlib import Path

from ...base.limits import MAX_DECK_BYTES, MAX_DECK_WORDS
from ...base.spelling import is_writable
from ...errors import DecodeError, expect
from ..deck import Deck
from .clutter import read_as_shown
from .json_list import json_cards
from .options import MAX_LIST_CELLS, Options
from .refusals import check_entries, check_size
from .rows import SEPARATORS
from .source_code import check_not_code
from .terms import terms_of
from .text_list import check_huge, text_cards

_DOCUMENTS = (b"PK\3\4", b"\xd0\xcf\x11\xe0", b"\x1f\x8b", b"%PDF-")  # zip, Office, gzip and PDF
_is_document = re.compile(r"\s*+(%PDF-|\{\\rtf|<\?xml|<!doctype|<html)", re.IGNORECASE).match


def read_deck(
    path: str | os.PathLike[str],
    *,
    language: str | None = None,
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
    return _read(data, Options(language, case_sensitive, encoding, separator, header, column))


def parse_deck(
    data: str | bytes,
    *,
    language: str | None = None,
    case_sensitive: bool = False,
    encoding: str | None = None,
    separator: str | None = None,
    header: bool | None = None,
    column: int | str | None = None,
) -> Deck:
    r"""Read a deck from pasted text or uploaded bytes.

    From ``encoding`` to ``column``, the arguments settle an ambiguous list: an error names one.

    >>> cr.parse_deck("1. otter\n2. ice cream").words
    ('otter', 'ice cream')

    :param data: A plain list, CSV, TSV, Markdown or JSON.
    :param language: The words' language tag. Without one, as for :class:`Deck`.
    :param case_sensitive: True for picture ids, as in :class:`Deck`.
    :param encoding: The encoding of bytes that are not UTF-8, such as ``"cp1252"``.
    :param separator: The characters between cards on a line, or ``"\n"`` for one card a line.
        A sign between two spaces, such as ``" - "``, is one separator.
    :param header: Whether the list has a title or a header, which is dropped.
    :param column: The column or JSON field that holds the words: its name, its position from 0,
        or ``"all"``. A nested list also has a path, such as ``"packs.animals"``.
    :returns: The different cards, in the list's order.
    :raises DecodeError: If the list is ambiguous, ``unclear_header``, ``odd_entry``,
        ``several_columns`` or ``unclear_separator``. If it cannot be read, ``not_a_word_list``,
        ``not_plain_text``, ``unknown_encoding``, ``wrong_encoding``, ``bad_json_list``,
        ``entry_not_text``, ``unclosed_quote``, ``bad_entry``, ``no_such_column``, ``no_words``
        or ``list_too_large``.
    :raises SetupError: ``wrong_type``, ``out_of_range``, ``bad_language``, ``bad_encoding`` or
        ``bad_separator``.
    """
    expect(data, (str, bytes, bytearray), "data", "text or bytes")
    return _read(data, Options(language, case_sensitive, encoding, separator, header, column))


def _read(data: str | bytes, options: Options) -> Deck:
    options.check()
    check_size(len(data), MAX_DECK_BYTES, "bytes")
    text = _plain_text(data if isinstance(data, str) else _decode(data, options.encoding))
    marks = {*(options.separator or SEPARATORS), "\n"}
    cells = sum(text.count(mark) for mark in marks if mark in text)
    check_size(cells, MAX_LIST_CELLS, "cells")
    read = partial(_cards, options=options, may_be_huge=cells >= MAX_DECK_WORDS)
    cards = read_as_shown(text, options.separator or "", read)
    deck = Deck(cards, options.language, case_sensitive=options.case_sensitive)
    if not deck.words:
        raise DecodeError("no_words", "the list holds no words; put one on each line")
    return deck


def _cards(text: str, options: Options, may_be_huge: bool) -> list[str]:
    terms = terms_of(options.language)
    text = re.sub(r"(?m)^```\w* *$", "", text) if "```" in text else text
    try:
        listed = None if options.separator else json_cards(text, options.column, terms)
        if listed is None and may_be_huge:
            check_huge(text, options, terms)
        return text_cards(text, options, terms) if listed is None else check_entries(listed)
    except DecodeError as error:
        if options.separator is options.column is None and error.code != "list_too_large":
            check_not_code(text)  # whose commas and first line are beside the point
        raise


def _decode(data: bytes, encoding: str | None) -> str:
    if data.startswith(_DOCUMENTS):
        raise _not_text()
    with suppress(ValueError):
        text = data.decode(encoding or "utf-8")
        if not data.startswith(codecs.BOM_UTF8) or text.encode() in (data, data[3:]):
            return text
    if encoding is None:
        raise DecodeError(
            "unknown_encoding",
            "the list is not UTF-8; save it as UTF-8 (in Excel, as CSV UTF-8), or pass encoding=,"
            " such as 'cp1252', 'cp1251', 'shift_jis' or 'utf-16'",
        )
    raise DecodeError(
        "wrong_encoding",
        "the list is not valid {encoding}; save it as UTF-8, or pass the right encoding=",
        encoding=encoding,
    )


def _plain_text(text: str) -> str:
    """The text with one kind of line end, which also precedes a page break."""
    text = text.replace("\ufeff", "").rstrip("\x1a")
    for end in ("\r\r\n", "\r\n", *"\r\v\x85\u2028\u2029"):  # the first is csv's on Windows
        text = text.replace(end, "\n")
    text = re.sub("\f(?<=[^\n\f]\f)", "\n\f", text)
    if not is_writable(text) or _is_document(text):
        raise _not_text()
    return text


def _not_text() -> DecodeError:
    return DecodeError(
        "not_plain_text",
        "the list is not plain text; save a spreadsheet as CSV, and a document as text in UTF-8",
    )
