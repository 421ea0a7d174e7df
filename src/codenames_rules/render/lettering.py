"""Anyone's text, made safe to show, and measured as it will be shown."""

from collections.abc import Iterable
from itertools import pairwise
from unicodedata import category, east_asian_width

from ..base.spelling import tidy
from .direction import has_right_to_left, isolated

_JOINER = "\u200d"
_AS_EMOJI = "\ufe0f"
_SMALL_KANA = "ぁぃぅぇぉっゃゅょゎァィゥェォッャュョヮヵヶ"


def plain(text: str) -> str:
    """The text on one line, with nothing that could steer a terminal or spoil XML."""
    return printable(tidy(text))


def printable(text: str) -> str:
    """The text with a replacement sign for each character that XML or a terminal cannot take."""
    if text.isprintable():
        return text
    return "".join("\ufffd" if _is_unfit(char) else char for char in text)


def _is_unfit(char: str) -> bool:
    return category(char) in ("Cc", "Cs") or char in "\ufffe\uffff"


def quote(text: str) -> str:
    """Anyone's text, ready to stand in a line of ours without reordering it."""
    text = plain(text)
    return isolated(text) if has_right_to_left(text) else text


def glyphs(text: str) -> list[str]:
    """Split text into what a reader takes for characters: a letter with its marks, or an emoji."""
    if text.isascii():
        return list(text)
    found: list[str] = []
    for char in text:
        if found and _joins(found[-1], char):
            found[-1] += char
        else:
            found.append(char)
    return found


def _joins(glyph: str, char: str) -> bool:
    if category(char)[0] == "M" or _takes_no_room(char):
        return True
    if _is_flag_letter(char):
        return len(glyph) == 1 and _is_flag_letter(glyph)
    is_skin_tone = "\U0001f3fb" <= char <= "\U0001f3ff"
    return category(glyph[0]) == "So" and (is_skin_tone or glyph[-1] == _JOINER)


def _is_flag_letter(char: str) -> bool:
    return "\U0001f1e6" <= char <= "\U0001f1ff"


def _takes_no_room(char: str) -> bool:
    # The ranges are the vowels and finals of a Hangul syllable that has no composed form.
    return (
        category(char) in ("Mn", "Me", "Cf")
        or "\u1160" <= char <= "\u11ff"
        or "\ud7b0" <= char <= "\ud7ff"
    )


def width(text: str) -> int:
    """How many columns of a terminal the text takes."""
    return len(text) if text.isascii() else sum(map(_glyph_width, glyphs(text)))


def unbroken(text: str) -> list[str]:
    """Split text wherever a line may end. Each piece keeps the space that follows it."""
    pieces: list[str] = []
    for before, glyph in pairwise(["", *glyphs(text)]):
        if before and not _may_break(before[0], glyph[0]):
            pieces[-1] += glyph
        else:
            pieces.append(glyph)
    return pieces


def _may_break(before: str, after: str) -> bool:
    """After a space, or beside a Chinese or Japanese character, unless that strands a sign."""
    if before == " " or after == " ":
        return after != " "
    opens = category(before) in ("Ps", "Pi")
    closes = category(after) in ("Pe", "Pf", "Po", "Lm") or after in _SMALL_KANA
    return not (opens or closes) and (_is_unspaced(before) or _is_unspaced(after))


def _is_unspaced(char: str) -> bool:
    return east_asian_width(char) in "WF" and not "가" <= char <= "힣"


def flowed(items: Iterable[str], joint: str, columns: int) -> list[str]:
    """Join items into lines of at most this width. Only an item wider than a line is broken."""
    lines: list[str] = []
    for item in items:
        if lines and width(lines[-1] + joint + item) <= columns:
            lines[-1] += joint + item
        elif width(item) <= columns or len(glyphs(item)) == 1:
            lines.append(item)
        elif " " in item:
            lines += flowed(item.split(" "), " ", columns)
        else:
            pieces = unbroken(item)
            lines += flowed(pieces if len(pieces) > 1 else glyphs(item), "", columns)
    return lines


def _glyph_width(glyph: str) -> int:
    columns = sum(
        2 if east_asian_width(char) in "WF" else 1 for char in glyph if not _takes_no_room(char)
    )
    if _AS_EMOJI in glyph and category(glyph[0])[0] in "SPN":
        return 2
    return min(columns, 2) if category(glyph[0]) == "So" else columns
