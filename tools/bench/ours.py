"""This library's side of each comparison."""

from collections.abc import Callable, Sequence
from pathlib import Path

import codenames_rules as cr

from .scripts import Line, Script, to_action

# By its path, since this may be an earlier release that only the environment names.
_FOLDER = str(Path(cr.__file__).parents[1])
IMPORT = f"import sys; sys.path.insert(0, {_FOLDER!r}); import codenames_rules"

_OPERATIVES = {team: cr.Seat(team, "operative") for team in ("red", "blue")}


def deal(words: Sequence[str]) -> Callable[[int], object]:
    deck = cr.Deck(words)
    return lambda seed: cr.generate_board(deck=deck, seed=seed)


def start(script: Script) -> cr.Game:
    return cr.new_game(board=script.board)


def play(game: cr.Game, lines: Sequence[Line]) -> cr.Game:
    for line in lines:
        if game.to_act:  # as a real loop asks whose move it is
            game = game.play(to_action(line))
    return game


branch = play


def view(game: cr.Game) -> object:
    return game.view(_OPERATIVES[game.table.team])


def save_and_load(game: cr.Game) -> object:
    return cr.loads(cr.dumps(game), cr.Game)
