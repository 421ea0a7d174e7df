"""Each measure, taken the same way for either library."""

import gc
import subprocess
import sys
import tracemalloc
from collections.abc import Callable, Iterable, Sequence
from time import process_time
from types import ModuleType
from typing import TypeAlias, TypeVar

import codenames_rules as cr

from .scripts import Script

Item = TypeVar("Item")
Measure: TypeAlias = Callable[[ModuleType, Sequence[Script]], float]

MID_GAME = 16  # moves


def microseconds(work: Callable[[Item], object], items: Sequence[Item]) -> float:
    """The processor time that the work takes for each item."""
    gc.collect()
    began = process_time()
    for item in items:
        work(item)
    return (process_time() - began) / len(items) * 1e6


def _long(scripts: Iterable[Script]) -> list[Script]:
    return [script for script in scripts if len(script.lines) > MID_GAME][:300]


def _mid_games(library: ModuleType, scripts: Iterable[Script]) -> list[object]:
    return [library.play(library.start(s), s.lines[:MID_GAME]) for s in _long(scripts)]


def _ten_each(positions: Sequence[Item]) -> list[Item]:
    """A search branches many times from a position, and a server shows it to many people."""
    return [position for position in positions[:100] for _ in range(10)]


def board(library: ModuleType, scripts: Sequence[Script]) -> float:
    return microseconds(library.deal(cr.builtin_deck().words[:400]), range(500))


def move(library: ModuleType, scripts: Sequence[Script]) -> float:
    games = [(library.start(script), script.lines) for script in scripts]
    moves = sum(len(script.lines) for script in scripts)
    return microseconds(lambda game: library.play(*game), games) * len(games) / moves


def branch(library: ModuleType, scripts: Sequence[Script]) -> float:
    lines = [script.lines[MID_GAME : MID_GAME + 1] for script in _long(scripts)]
    games = list(zip(_mid_games(library, scripts), lines, strict=True))
    return microseconds(lambda game: library.branch(*game), _ten_each(games))


def view(library: ModuleType, scripts: Sequence[Script]) -> float:
    return microseconds(library.view, _ten_each(_mid_games(library, scripts)))


def save_and_load(library: ModuleType, scripts: Sequence[Script]) -> float:
    return microseconds(library.save_and_load, _mid_games(library, scripts))


def memory(library: ModuleType, scripts: Sequence[Script]) -> float:
    """Bytes held by a game with a board of its own, beyond the text of words."""
    boards = (cr.Board([*s.board.words], s.board.key.rotated(0)) for s in _long(scripts))
    gc.collect()
    tracemalloc.start()
    games = _mid_games(library, map(Script, boards, (s.lines for s in _long(scripts))))
    gc.collect()
    held = tracemalloc.get_traced_memory()[0]
    tracemalloc.stop()
    return held / len(games)


def importing(library: ModuleType, scripts: Sequence[Script]) -> float:
    """Milliseconds to import, in a new process, from compiled bytecode."""
    code = f"from time import process_time as t; a = t(); {library.IMPORT}; print(t() - a)"
    # -E makes Python write bytecode even where the environment forbids it.
    command = [sys.executable, "-E", "-c", code]
    subprocess.run(command, check=True, capture_output=True)
    return float(subprocess.check_output(command)) * 1e3


MEASURES: dict[str, tuple[Measure, str]] = {
    "Deal a seeded board": (board, "µs"),
    "Make a move": (move, "µs"),
    "Branch and move": (branch, "µs"),
    "Build an operative's view": (view, "µs"),
    "Save and load": (save_and_load, "µs"),
    "Hold a mid-game state": (memory, "B"),
    "Import": (importing, "ms"),
}
