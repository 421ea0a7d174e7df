"""The check that a game can still be played to an end."""

from collections import deque
from random import Random

from ..engine.actions import Resign, Timeout
from ..engine.game import Game
from .fault import VariantError, answer, view_of
from .player import CARELESS, DIRECT, Style, play_out
from .probe import Probe
from .script import source

_STYLES = (CARELESS, DIRECT, Style(0.9, 1), Style(0.5, 0.5)) * 3


def check_ending(game: Game, probe: Probe) -> None:
    """Players can finish the game by themselves: with no resigning, and no host to call time."""
    if not game.outcome and not view_of(game, None).to_act:
        raise VariantError("stranded", "the game is not over, and it waits for nobody", game)
    dice = Random(0)
    for style in _STYLES:
        [last] = deque(play_out(game, style, dice, probe.actions, (Resign, Timeout)), maxlen=1)
        if last.outcome:
            return
    message = (
        f"none of {len(_STYLES)} tries to play on from here ended the game, short of resigning or "
        f"calling time; the last one got to {last.table!r}"
    )
    raise VariantError("stranded", message + _refusals(last, probe), game)


def _refusals(game: Game, probe: Probe) -> str:
    """Why the game went no further, if what it waits for was refused."""
    moves = [move for move in probe.moves(game) if not move.action.interrupts]
    answers = [answer(game, move) for move in moves]
    if not answers or any(isinstance(result, Game) for result in answers):
        return ""
    return f", where each move tried is refused, such as {source(moves[0].action)}: {answers[0]}"
