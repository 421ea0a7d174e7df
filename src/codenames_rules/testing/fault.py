"""The report of a fault, with a script that shows it, and calls that turn crashes into reports."""

from collections.abc import Iterable, Iterator, Sequence
from enum import Enum
from typing import Literal, TypeAlias

import attrs

from ..board.key import cards_of
from ..clues.number import UNLIMITED
from ..engine.actions import CardAction, Move
from ..engine.game import Game, setup_of
from ..engine.offers import Offer
from ..engine.seat import HOST, Seat
from ..engine.variant import T
from ..engine.view import View
from ..errors import IllegalActionError, SetupError

Code: TypeAlias = Literal["leak", "stranded", "unrepeatable", "unsaveable", "crash", "contract"]


class VariantError(AssertionError):
    """A fault in a variant. Its text ends with a script that plays the game that shows it.

    :func:`check_variant` raises it.

    :param code: The kind of fault.
    :param message: What is wrong.
    :param game: A game that shows it.
    :param last_lines: Further lines for the script.
    """

    code: Code
    """``"leak"``, ``"stranded"``, ``"unrepeatable"``, ``"unsaveable"``, ``"crash"`` or
    ``"contract"``."""
    message: str
    """What is wrong, in English."""
    game: Game
    """The shortest game that was found to show the fault."""

    def __init__(self, code: Code, message: str, game: Game, *last_lines: str) -> None:
        super().__init__(code, message, game, *last_lines)
        self.code, self.message, self.game, self._last_lines = code, message, game, last_lines

    @property
    def script(self) -> str:
        """Python source that shows the fault. It needs ``cr`` and the variant's own classes."""
        return "\n".join([*script_for(self.game), *self._last_lines])

    def __str__(self) -> str:
        moves = len(self.game.moves)
        when = f"after {moves} move{'s' * (moves > 1)}" if moves else "at the start"
        return f"{self.code} in {self.game.variant.id}, {when}: {self.message}\n\n{self.script}"

    def __repr__(self) -> str:
        return f"<VariantError {self.code}: {self.message}>"


def answer(game: Game[T], move: Move) -> Game[T] | IllegalActionError:
    """The game after the move, or the refusal."""
    try:
        return game.play(move.action, by=move.seat)
    except IllegalActionError as refusal:
        return refusal
    except Exception as error:
        raise crash(game, f"game.play({arguments(move)})", error) from error


def attempt(game: Game[T], move: Move) -> Game[T] | None:
    after = answer(game, move)
    return after if isinstance(after, Game) else None


def follow(game: Game[T], moves: Iterable[Move]) -> Game[T] | None:
    """The game after all the moves, or None if one is refused."""
    for move in moves:
        if (after := attempt(game, move)) is None:
            return None
        game = after
    return game


def offers_in(game: Game) -> Sequence[Offer]:
    try:
        return () if game.outcome else tuple(game.variant.offers(game))
    except Exception as error:
        raise crash(game, "game.to_act", error) from error


def view_of(game: Game[T], seat: Seat | None) -> View[T]:
    try:
        return game.view(seat)
    except Exception as error:
        raise crash(game, f"game.view({source(seat)})", error) from error


def crash(game: Game, call: str, error: Exception) -> VariantError:
    undeclared = isinstance(error, SetupError) and error.code == "undeclared_type"
    message = f"{call} raises {type(error).__name__}: {error}"
    return VariantError("unsaveable" if undeclared else "crash", message, game, call)


_PACKAGE = __name__.partition(".")[0]


def script_for(game: Game) -> Iterator[str]:
    """Lines that define ``play(key)``, ``key`` and ``game``."""
    board, cards = game.board, cards_of(game.board.key)
    yield f"variant = {source(game.variant)}"
    yield f"rules = {source(game.house_rules)}"
    yield f"words = {source(board.words)}"
    yield f"key = {source(board.key)}"
    yield ""
    setup = setup_of(game)
    yield f"def play(key, seed={setup.secret!r}):" if setup.secret else "def play(key):"
    options = ", seed=seed" if setup.secret else ""
    if setup.covered or setup.team:
        options += f", covered={setup.covered}, team={setup.team!r}"
    yield "    board, deck = cr.Board(words, key), cr.builtin_deck()"
    yield f"    game = cr.new_game(variant, board=board, deck=deck, house_rules=rules{options})"
    for move in game.moves:
        card = "/".join(cards[move.card]) if isinstance(move.action, CardAction) else ""
        note = "penalized" if move.penalized else card
        yield f"    game = game.play({arguments(move)})" + (note and f"  # {note}")
    yield "    return game"
    yield ""
    yield "game = play(key)"


def arguments(move: Move) -> str:
    return f"{source(move.action)}, by={source(move.seat)}"


def source(value: object) -> str:
    """An expression for the value, given ``cr`` and the author's own classes by their names."""
    if value is UNLIMITED:
        return "cr.UNLIMITED"
    if value == HOST:
        return "cr.HOST"
    if isinstance(value, type):
        return ("cr." if value.__module__.partition(".")[0] == _PACKAGE else "") + value.__name__
    if isinstance(value, Enum):
        return f"{source(type(value))}.{value.name}"
    if isinstance(value, tuple):
        return f"({', '.join(map(source, value))}{',' * (len(value) == 1)})"
    if isinstance(value, dict):
        return f"{source(type(value))}({dict(value)!r})"
    cls = type(value)
    if not attrs.has(cls):
        return repr(value)
    given = [
        f"{field.alias}={source(getattr(value, field.name))}"
        for field in attrs.fields(cls)
        if field.init and getattr(value, field.name) != field.default
    ]
    return f"{source(cls)}({', '.join(given)})"
