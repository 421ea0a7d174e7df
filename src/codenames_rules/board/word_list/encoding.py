"""From bytes to text."""

import codecs
import re

from ...base.spelling import base_language, is_writable
from ...errors import DecodeError, SetupError

# UTF-32's little-endian mark begins with UTF-16's, so it comes first.
_BYTE_ORDER_MARKS = {
    codecs.BOM_UTF8: "utf-8",
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
}
# Python has these as codecs, but no file is saved in them, and two take quadratic time.
_NOT_FOR_FILES = frozenset({"idna", "punycode", "unicode-escape", "raw-unicode-escape"})
_OTHER_DOCUMENT = re.compile(r"\s*(%PDF-|\{\\rtf|<\?xml|<!doctype|<html)", re.IGNORECASE)
_FENCE = re.compile(r"^```\w* *$", re.MULTILINE)

_WESTERN_LETTERS = "àáâãäåæçèéêëíîïñóôõöøùúûüœß"
_WINDOWS_1252_LETTERS = {
    **dict.fromkeys(("af", "br", "da", "de", "en", "es", "eu", "fr", "ga", "gl"), ""),
    **dict.fromkeys(("id", "lb", "ms", "nb", "nl", "nn", "no", "pt", "sq", "sv", "sw"), ""),
    **dict.fromkeys(("ca", "gd", "it", "oc"), "ìò"),
    **dict.fromkeys(("et", "fi"), "šž"),
    **dict.fromkeys(("fo", "is"), "ðþý"),
}
"""The languages that Windows saves in code page 1252, each with its less usual letters."""
_WESTERN_SIGNS = "\xa0\xad‘’“”„«»–—…•·´¡¿€£°ºª©®™"
# What other code pages, and UTF-8 with a damaged byte, look like when read as 1252.
_GARBLED = re.compile(
    r"[À-ÿ]{4}|(?<![A-Za-zÀ-ÿ])[À-ÿ]{3}(?![A-Za-z])|[a-z][À-Þ]|[ÂÃ][^\x00-\x7fÀ-ÿ]|â€"
    r"|[A-Za-z][“”„«»…•¡¿€£°ºª©®™]+[A-Za-z]|[A-Za-z][„¡¿]|£[A-Za-z]"
)


def decode(data: bytes, encoding: str | None, language: str) -> str:
    """The text of a file. A byte-order mark outranks ``encoding``, which outranks a guess."""
    marked = (name for mark, name in _BYTE_ORDER_MARKS.items() if data.startswith(mark))
    if encoding := next(marked, encoding):
        text = _try(data, encoding)
        if text is None:
            raise DecodeError(
                "wrong_encoding",
                "the list is not valid {encoding}; save it as UTF-8, or pass the right encoding=",
                encoding=encoding,
            )
        return text
    if b"\0" in data:
        return _unmarked_utf_16(data)
    text = _try(data, "utf-8")
    return _windows_1252(data, language) if text is None else text


def check_encoding(encoding: str) -> None:
    try:
        known = codecs.lookup(encoding).name not in _NOT_FOR_FILES
        "".encode(encoding)  # refuses the codecs that are not for text, such as base64
    except (LookupError, ValueError):
        known = False
    if not known:
        raise SetupError(
            "bad_encoding",
            "{encoding!r} is not a text encoding such as 'utf-8' or 'cp1251'",
            encoding=encoding,
        )


def clean(text: str) -> str:
    """Plain text with one kind of line ending, less byte-order marks and a Markdown fence."""
    text = text.replace("\r\n", "\n").replace("\ufeff", "").rstrip("\x1a")
    for ending in "\r\v\f\x85\u2028\u2029":
        text = text.replace(ending, "\n")
    if not is_writable(text) or _OTHER_DOCUMENT.match(text):
        raise _not_text()
    return _FENCE.sub("", text) if "```" in text else text


def _try(data: bytes, encoding: str) -> str | None:
    try:
        return data.decode(encoding)
    except ValueError:
        return None


def _unmarked_utf_16(data: bytes) -> str:
    """Only the right byte order gives line breaks or commas."""
    texts = filter(None, (_try(data, "utf-16-le"), _try(data, "utf-16-be")))
    readable = [text for text in texts if is_writable(text) and re.search("[\n\r\t,;]", text)]
    if len(readable) != 1 or _is_utf_8_with_stray_nuls(data):
        raise _not_text()
    return readable[0]


def _is_utf_8_with_stray_nuls(data: bytes) -> bool:
    """Such bytes can pair up into valid UTF-16, which would read as Chinese."""
    rest = data.replace(b"\0", b"")
    text = _try(rest, "utf-8")
    return len(rest) > 0.75 * len(data) and text is not None and is_writable(text)


def _windows_1252(data: bytes, language: str) -> str:
    """Nearly any bytes decode as 1252, so the result must also read as a Western language."""
    if re.search(b"[\x00-\x08\x0e-\x19]", data):
        raise _not_text()
    text = _try(data, "cp1252")
    if text is None or not _is_western(text, base_language(language)):
        raise DecodeError(
            "unknown_encoding",
            "the list is not UTF-8, and its encoding cannot be told; save it as UTF-8,"
            " or pass encoding=, such as 'cp1252', 'cp1251' or 'shift_jis'",
        )
    return text


def _is_western(text: str, language: str) -> bool:
    if language not in _WINDOWS_1252_LETTERS:
        return False
    expected = {*_WESTERN_LETTERS, *_WINDOWS_1252_LETTERS[language], *_WESTERN_SIGNS}
    found = {char.lower() for char in set(text) if not char.isascii()}
    # Czech's č and ř read as è and ø, which no Western language has together.
    return found <= expected and not found >= {"è", "ø"} and not _GARBLED.search(text)


def _not_text() -> DecodeError:
    return DecodeError(
        "not_plain_text",
        "the list is not plain text; save a spreadsheet as CSV, and a document as text in UTF-8",
    )
