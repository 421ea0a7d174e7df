"""The report of a fault, and calls into a variant that turn its crashes into reports."""

from collections.abc import Iterable, Sequence
from typing import Literal, TypeAlias

from ..engine.actions import Move
from ..engine.game import Game
from ..engine.offers import Offer
from ..engine.seat import Seat
from ..engine.variant import T
from ..engine.view import View
from ..errors import IllegalActionError, SetupError
from .script import arguments, script_for, source

Code: TypeAlias = Literal["leak", "stranded", "unrepeatable", "unsaveable", "crash", "contract"]


class VariantError(AssertionError):
    """A fault in a variant. Its text ends with a script that plays the game that shows it."""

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
