"""Random whole games, written down beforehand so that both libraries play the same ones."""

import random
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple, TypeAlias

import codenames_rules as cr

# A clue, a guess at a cell, or None for stopping.
Line: TypeAlias = tuple[str, int] | int | None


class Script(NamedTuple):
    board: cr.Board
    lines: tuple[Line, ...]


def common_words(scowl: Path) -> list[str]:
    """The eleven thousand or so commonest English words."""
    text = "".join((scowl / f"english-words.{size}").read_text("latin-1") for size in (10, 20))
    return [word for word in text.split() if word.isascii() and word.isalpha()]


def write_script(seed: int, clues: Sequence[str]) -> Script:
    """Guess at random, and stop one time in five where that is allowed."""
    rng = random.Random(seed)
    game = cr.new_game(seed=seed)
    lines: list[Line] = []
    while not game.outcome:
        line = _choose(game.view(game.to_act[0]), rng, clues)
        game = game.play(to_action(line))
        lines.append(line)
    return Script(game.board, tuple(lines))


def _choose(view: cr.View, rng: random.Random, clues: Sequence[str]) -> Line:
    if "stop" in view.prompt and rng.random() < 0.2:
        return None
    if "guess" in view.prompt:
        return rng.choice(view.prompt["guess"])
    # The peer also refuses a repeated clue, and a covered card's word.
    said = [event.word for event in view.events if isinstance(event, cr.ClueGiven)]
    while True:
        word = rng.choice(clues)
        fresh = word not in said and word.upper() not in view.words
        if fresh and view.check_clue(word).status != "invalid":
            return word, rng.randint(1, 3)


def to_action(line: Line) -> cr.Action:
    if isinstance(line, int):
        return cr.Guess(line)
    return cr.Clue(*line) if line else cr.Stop()
