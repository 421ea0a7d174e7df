"""A deck from a file, uploaded bytes or pasted text."""

import os
from pathlib import Path

from ...board.deck import Deck
from ...errors import DecodeError, expect
from ...limits import MAX_DECK_BYTES
from .cards import read_cards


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

    ``language`` and ``case_sensitive`` go to :class:`Deck`. The other arguments are needed only
    for an ambiguous list, and then a :class:`DecodeError` says which to pass.

    :param encoding: The encoding of bytes that have no byte-order mark, such as ``"cp1251"``.
    :param separator: The characters that part cards on a line, or ``"\n"`` for one card a line.
    :param header: Whether the list has a header, which is dropped with any title above it.
    :param column: The column or JSON field that holds the words: its name, its position from 0,
        or ``"all"``.
    """
    cards = read_cards(data, language, encoding, separator, header, column)
    deck = Deck(cards, language, case_sensitive=case_sensitive)
    if not deck.words:
        raise DecodeError("no_words", "the list holds no words; give one a line")
    return deck
