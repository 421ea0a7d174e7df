"""The arguments that settle an ambiguous list."""

import codecs
import re
from typing import NamedTuple

from ...base.limits import MAX_DECK_WORDS
from ...base.spelling import check_language
from ...errors import SetupError, expect, expect_between

ALL = "all"
MAX_LIST_CELLS = 4 * MAX_DECK_WORDS  # room for a few cells beside each word
# Python has these as codecs, but no file is saved in them, and two take quadratic time.
_NOT_FOR_FILES = ("idna", "punycode", "unicode-escape", "raw-unicode-escape")


class Options(NamedTuple):
    language: str | None
    case_sensitive: bool
    encoding: str | None
    separator: str | None
    header: bool | None
    column: int | str | None

    def check(self) -> None:
        if self.language is not None:
            check_language(self.language)
        if self.encoding is not None and not _is_encoding(self.encoding):
            raise SetupError(
                "bad_encoding",
                "{encoding!r} is not a text encoding such as 'utf-8' or 'cp1251'",
                encoding=self.encoding,
            )
        expect(self.separator, (str, type(None)), "separator", "a string")
        if self.separator is not None and not re.fullmatch(r"(?:[^\w\"']|_){1,10}", self.separator):
            raise SetupError(
                "bad_separator",
                "separator must be 1 to 10 characters such as ',' or ';', not {separator!r}",
                separator=self.separator,
            )
        if self.header is not None:
            expect(self.header, bool, "header", "True, False or None")
        if not isinstance(self.column, str | None):
            expect_between(self.column, 0, MAX_LIST_CELLS, "column")


def _is_encoding(name: str) -> bool:
    expect(name, str, "encoding", "the name of an encoding")
    try:
        "".encode(name)  # refuses the codecs that are not for text, such as base64
        return codecs.lookup(name).name not in _NOT_FOR_FILES
    except (LookupError, ValueError):
        return False
