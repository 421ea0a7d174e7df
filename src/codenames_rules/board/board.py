"""Cards on a grid, with their key."""

from collections.abc import Callable, Iterable
from typing import Any, Literal, Self

from attrs import field, frozen

from ..base.limits import MAX_BOARD_CHARS
from ..base.quick import quick
from ..base.spelling import check_language, to_texts
from ..errors import SetupError, expect
from .builtin import builtin_id, saved_deck
from .cards import check_cards, check_different
from .deck import Deck, language_of
from .grid import Grid
from .key import Key


@frozen(init=False)
class Board:
    """The cards of one game, with their key.

    :param words: The text of each card, in reading order.
    :param key: The identity of each card.
    :param language: The language of the clues, as a tag such as ``"de"``. By default, as for a
        :class:`Deck`.
    :raises SetupError: ``board_size`` unless there is one word for each cell of the key;
        ``blank_card``, ``repeated_word``, ``bad_text``, ``card_too_long`` or ``board_too_large``
        for unfit cards; ``bad_language``.

    Whether *Apple* and *APPLE* are one card depends on the variant, since picture ids may differ
    by case alone, so :func:`new_game` checks that.
    """

    words: tuple[str, ...]
    key: Key
    language: str
    _deck: Deck | Literal["lost"] | None = field(default=None, init=False, eq=False, repr=False)

    def __init__(self, words: Iterable[str], key: Key, language: str | None = None) -> None:
        expect(key, Key, "key", "a Key")
        texts = to_texts(words, "words")
        check_layout(texts, key.grid)
        language = language_of(words, texts) if language is None else check_language(language)
        self.__attrs_init__(texts, key, language)

    @property
    def grid(self) -> Grid:
        """The key's grid."""
        return self.key.grid

    def __copy__(self) -> Self:
        return self

    def __deepcopy__(self, memo: object) -> Self:
        return self

    def __reduce__(self) -> tuple[Any, ...]:
        # A deck may be far larger than its boards, so a pickle only notes that there was one.
        parts, deck_id = (self.words, self.key, self.language), builtin_id(self._deck)
        if self._deck is None:
            return Board, parts
        return (board_from_builtin, (*parts, deck_id)) if deck_id else (board_with_lost_deck, parts)


_new_board: Callable[..., Board] = quick(Board)


def board_with_lost_deck(words: tuple[str, ...], key: Key, language: str) -> Board:
    """Pickles name this function, so it must stay here."""
    return _new_board(words, key, language, "lost")


def board_from_builtin(words: tuple[str, ...], key: Key, language: str, deck_id: str) -> Board:
    """Pickles name this function too."""
    return _new_board(words, key, language, saved_deck(deck_id) or "lost")


def lay_out(words: tuple[str, ...], key: Key, deck: Deck) -> Board:
    """A board of cards that a deck has already checked, one for each cell."""
    _check_total(len("".join(words)))
    return _new_board(words, key, deck.language, deck)


def deck_of(board: Board) -> Deck | Literal["lost"] | None:
    """The deck that dealt the board, or None if it was made by hand or read from JSON."""
    return board._deck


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
