"""A game as Python source that plays it again."""

from collections.abc import Iterator
from enum import Enum

import attrs

from ..board.key import cards_of
from ..clues.number import UNLIMITED
from ..engine.actions import CardAction, Move
from ..engine.game import Game
from ..engine.seat import HOST

_PACKAGE = __name__.partition(".")[0]


def script_for(game: Game) -> Iterator[str]:
    """Lines that define ``play(key)``, ``key`` and ``game``."""
    board, cards = game.board, cards_of(game.board.key)
    yield f"variant = {source(game.variant)}"
    yield f"rules = {source(game.house_rules)}"
    yield f"words = {source(board.words)}"
    yield f"key = {source(board.key)}"
    yield ""
    yield "def play(key):"
    yield "    game = cr.new_game(variant, board=cr.Board(words, key), house_rules=rules)"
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
