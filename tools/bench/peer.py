"""The peer's side of each comparison, through its public calls."""

import copy
import logging
from collections.abc import Callable, Sequence
from typing import Any

from codenames.classic.board import ClassicBoard
from codenames.classic.state import ClassicGameState
from codenames.generic.board import Vocabulary
from codenames.generic.move import PASS_GUESS, Clue, Guess

from .scripts import Line, Script

IMPORT = "import codenames.classic.state"

_COLORS = {"red": "RED", "blue": "BLUE", "bystander": "NEUTRAL", "assassin": "ASSASSIN"}

logging.disable()


def deal(words: Sequence[str]) -> Callable[[int], object]:
    vocabulary = Vocabulary(language="english", words=list(words))
    return lambda seed: ClassicBoard.from_vocabulary(vocabulary, seed=seed)


def start(script: Script) -> Any:
    pairs = zip(script.board.words, script.board.key.identities, strict=True)
    cards = [{"word": word, "color": _COLORS[identity]} for word, identity in pairs]
    return ClassicGameState.from_board(ClassicBoard(language="english", cards=cards))


def play(state: Any, lines: Sequence[Line]) -> Any:
    for line in lines:
        if isinstance(line, tuple):
            state.process_clue(Clue(word=line[0], card_amount=line[1]))
        else:
            state.process_guess(Guess(card_index=PASS_GUESS if line is None else line))
    return state


def branch(state: Any, lines: Sequence[Line]) -> Any:
    return play(copy.deepcopy(state), lines)


def view(state: Any) -> object:
    return state.operative_state


def save_and_load(state: Any) -> object:
    return ClassicGameState.model_validate_json(state.model_dump_json())
