"""What text a card may bear, and when two cards are one."""

from collections.abc import Sequence

from ..base.limits import MAX_CARD_CHARS
from ..base.spelling import is_writable
from ..errors import SetupError


def check_cards(words: Sequence[str]) -> int:
    """Refuse text that no card may bear, and return the total length."""
    text = "".join(words)
    if len(text) > MAX_CARD_CHARS and len(longest := max(words, key=len)) > MAX_CARD_CHARS:
        raise SetupError(
            "card_too_long",
            "the card {word!r} is longer than the {limit} characters allowed",
            word=longest,
            limit=MAX_CARD_CHARS,
        )
    if not is_writable(text):
        word = next(word for word in words if not is_writable(word))
        raise SetupError("bad_text", "{text!r} holds a control character", text=word)
    return len(text)


def check_different(words: Sequence[str], spellings: Sequence[str]) -> None:
    """Refuse a blank or repeated card, where ``spellings[i]`` is what ``words[i]`` counts as."""
    different = set(spellings)
    if "" in different:
        raise SetupError("blank_card", "card {card} is blank", card=spellings.index(""))
    if len(different) < len(spellings):
        repeat = next(cell for cell, text in enumerate(spellings) if spellings.index(text) < cell)
        raise SetupError(
            "repeated_word",
            "{word!r} is on the board twice; every card must be different",
            word=words[repeat],
        )
