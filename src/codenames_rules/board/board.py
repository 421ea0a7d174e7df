"""Cards on a grid, with their key."""

from collections.abc import Callable, Iterable, Sequence
from typing import TYPE_CHECKING, Any

from attrs import field, frozen

from ..errors import SetupError, expect
from ..limits import MAX_BOARD_CHARS, MAX_CARD_CHARS
from ..quick import quick
from ..spelling import check_language, is_writable, to_texts
from .grid import Grid
from .key import Key

if TYPE_CHECKING:
    from .deck import Deck


@frozen(init=False)
class Board:
    """The text of each card in reading order, the key, and the language of the clues.

    A card given twice is refused here. Whether *Apple* and *APPLE* are one card depends on the
    variant, since picture ids may differ by case alone, so :func:`new_game` checks that.
    """

    words: tuple[str, ...]
    key: Key
    language: str
    # The Deck that dealt it, so that a rematch keeps to it. Neither saved nor pickled.
    _deck: Any = field(default=None, init=False, eq=False, repr=False)

    def __init__(self, words: Iterable[str], key: Key, language: str = "en") -> None:
        expect(key, Key, "key", "a Key")
        words = to_texts(words, "words")
        check_layout(words, key.grid)
        self.__attrs_init__(words, key, check_language(language))

    def __reduce__(self) -> tuple[Any, ...]:
        return Board, (self.words, self.key, self.language)

    @property
    def grid(self) -> Grid:
        """The key's grid."""
        return self.key.grid


_new_board: Callable[..., Board] = quick(Board)


def lay_out(words: tuple[str, ...], key: Key, deck: "Deck") -> Board:
    """A board of cards that a deck has already checked, one for each cell."""
    _check_total(len("".join(words)))
    return _new_board(words, key, deck.language, deck)


def check_layout(words: tuple[str, ...], grid: Grid) -> None:
    """Refuse cards that cannot be laid out on the grid."""
    if len(words) != grid.cells:
        raise SetupError(
            "board_size",
            "the board has {words} words, and its grid has {cells} cells",
            words=len(words),
            cells=grid.cells,
        )
    _check_total(check_cards(words))
    check_different(words, list(map(str.strip, words)))


def _check_total(characters: int) -> None:
    if characters > MAX_BOARD_CHARS:
        raise SetupError(
            "board_too_large",
            "the cards of a board may have at most {limit} characters in all",
            limit=MAX_BOARD_CHARS,
        )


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
