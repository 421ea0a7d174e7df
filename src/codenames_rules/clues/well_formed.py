"""Whether a clue is well formed. A malformed one is refused whatever the enforcement.

Loading a save runs these checks again, so none may ever become stricter, or depend on the
version of Unicode that a Python knows.
"""

from ..base.limits import MAX_CLUE_CHARS
from ..base.spelling import fold, is_old_unicode, is_writable, tidy
from .house_rules import HouseRules
from .number import UNLIMITED
from .verdict import Finding, invalid


def is_plain(word: object, number: object, cells: int) -> bool:
    """Whether a clue is tidy and well formed under all house rules but ``high_numbers``."""
    is_word = (
        type(word) is str and len(word) <= MAX_CLUE_CHARS and word.isascii() and word.isalnum()
    )
    return is_word and type(number) is int and 0 < number <= cells


def text_finding(word: object) -> Finding | None:
    if not isinstance(word, str):
        return invalid("clue_not_text", "a clue must be text, not {got}", got=type(word).__name__)
    if len(word) <= MAX_CLUE_CHARS and word.isascii() and word.isalnum():
        return None
    if (length := _length(word)) > MAX_CLUE_CHARS:
        return invalid(
            "clue_too_long",
            "the clue has {length} characters, and may have at most {limit}",
            length=length,
            limit=MAX_CLUE_CHARS,
        )
    if not is_writable(word):
        return invalid("clue_unprintable", "the clue holds a control character; use plain text")
    if not fold(word, "en"):
        return invalid("clue_empty", "the clue is empty; give one word")
    return None


def _length(word: str) -> int:
    """The length that the limit applies to, whatever the padding, letter case or Unicode form."""
    if len(word) > 4 * MAX_CLUE_CHARS:
        return len(word)
    # Every Python folds these alike. A later character may fold to several once it is known.
    settled = "".join(filter(is_old_unicode, word))
    return max(len(tidy(word)), len(fold(settled, "en")))


def number_finding(
    number: object, cells: int, house_rules: HouseRules, agents_left: int | None = None
) -> Finding | None:
    if number is UNLIMITED:
        if house_rules.unlimited_clues:
            return None
        return invalid("unlimited_clue", "this table allows no unlimited clues; give a number")
    if isinstance(number, bool):
        return invalid("number_boolean", "the number must be a whole number, not true or false")
    if not isinstance(number, int):
        return invalid(
            "number_not_whole",
            "the number must be a whole number or unlimited, not {got}",
            got=type(number).__name__,
        )
    if number < 0:
        return invalid("number_negative", "the number cannot be below 0")
    if not house_rules.high_numbers and agents_left is not None and number > agents_left:
        return invalid(
            "high_number",
            "this table allows no number above the giver's agents left, which is {limit}",
            limit=agents_left,
        )
    if number > cells:
        return invalid("number_too_large", "the number may be at most {limit}", limit=cells)
    if number == 0 and not house_rules.zero_clues:
        return invalid("zero_clue", "this table allows no zero clues; give 1 or more")
    return None
