"""The rules of Codenames. Public means exported here or by ``codenames_rules.testing``."""

from importlib import import_module
from typing import TYPE_CHECKING

from .board.board import Board
from .board.deck import Deck, builtin_deck
from .board.grid import Grid
from .board.key import Key
from .clues.check import check_clue
from .clues.house_rules import HouseRules
from .clues.language import Language
from .clues.number import UNLIMITED, Unlimited
from .clues.rule import ClueContext, ClueRule
from .clues.verdict import Finding, Verdict
from .defaults import generate_board, generate_boards, generate_key, generate_keys, new_game
from .engine.actions import (
    Action,
    CardAction,
    Challenge,
    Clue,
    Cover,
    Guess,
    Move,
    Propose,
    Resign,
    Ruling,
    Stop,
    Timeout,
)
from .engine.events import (
    CardCovered,
    CardGuessed,
    ClueGiven,
    CluePenalized,
    ClueProposed,
    DisputeOpened,
    DisputeSettled,
    Event,
    GameEnded,
    Outcome,
    Resigned,
    TeamEliminated,
    TurnEnded,
)
from .engine.game import Game
from .engine.judging import InvalidClueError
from .engine.seat import HOST, Seat
from .engine.state import State
from .engine.variant import Offer, Step, Variant
from .engine.view import View
from .errors import CodenamesError, DecodeError, IllegalActionError, SetupError
from .frozen_dict import FrozenDict
from .variants.classic import Classic
from .variants.tables import ClassicTable, DuetTable

# What a classic game does not need is loaded on first use, which keeps the import quick.
_LAZY = {
    ".board.word_list.reader": ("parse_deck", "read_deck"),
    ".clues.ready_made": ("BannedWords", "NoRepeatedClue"),
    ".engine.typed_clue": ("parse_clue",),
    ".formats.svg": ("to_svg",),
    ".formats.text": ("to_text",),
    ".formats.wire": ("dumps", "from_dict", "json_schema", "loads", "to_dict"),
    ".sampling.games": ("sample_game",),
    ".variants.duet": ("Duet", "SideFinished", "SuddenDeathBegan", "TokensSpent"),
    ".variants.pictures": ("Pictures",),
    ".variants.three_player": ("ThreePlayer",),
    ".variants.two_player": ("TwoPlayer",),
}

if TYPE_CHECKING:
    from .board.word_list.reader import parse_deck, read_deck
    from .clues.ready_made import BannedWords, NoRepeatedClue
    from .engine.typed_clue import parse_clue
    from .formats.svg import to_svg
    from .formats.text import to_text
    from .formats.wire import dumps, from_dict, json_schema, loads, to_dict
    from .sampling.games import sample_game
    from .variants.duet import Duet, SideFinished, SuddenDeathBegan, TokensSpent
    from .variants.pictures import Pictures
    from .variants.three_player import ThreePlayer
    from .variants.two_player import TwoPlayer
else:

    def __getattr__(name: str) -> object:
        for module, names in _LAZY.items():
            if name in names:
                globals()[name] = value = getattr(import_module(module, __name__), name)
                return value
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")

    def __dir__() -> list[str]:
        return list(__all__)


__all__ = [
    "HOST",
    "UNLIMITED",
    "Action",
    "BannedWords",
    "Board",
    "CardAction",
    "CardCovered",
    "CardGuessed",
    "Challenge",
    "Classic",
    "ClassicTable",
    "Clue",
    "ClueContext",
    "ClueGiven",
    "CluePenalized",
    "ClueProposed",
    "ClueRule",
    "CodenamesError",
    "Cover",
    "Deck",
    "DecodeError",
    "DisputeOpened",
    "DisputeSettled",
    "Duet",
    "DuetTable",
    "Event",
    "Finding",
    "FrozenDict",
    "Game",
    "GameEnded",
    "Grid",
    "Guess",
    "HouseRules",
    "IllegalActionError",
    "InvalidClueError",
    "Key",
    "Language",
    "Move",
    "NoRepeatedClue",
    "Offer",
    "Outcome",
    "Pictures",
    "Propose",
    "Resign",
    "Resigned",
    "Ruling",
    "Seat",
    "SetupError",
    "SideFinished",
    "State",
    "Step",
    "Stop",
    "SuddenDeathBegan",
    "TeamEliminated",
    "ThreePlayer",
    "Timeout",
    "TokensSpent",
    "TurnEnded",
    "TwoPlayer",
    "Unlimited",
    "Variant",
    "Verdict",
    "View",
    "builtin_deck",
    "check_clue",
    "dumps",
    "from_dict",
    "generate_board",
    "generate_boards",
    "generate_key",
    "generate_keys",
    "json_schema",
    "loads",
    "new_game",
    "parse_clue",
    "parse_deck",
    "read_deck",
    "sample_game",
    "to_dict",
    "to_svg",
    "to_text",
]
