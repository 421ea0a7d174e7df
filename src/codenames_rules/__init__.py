"""The rules of Codenames.

Public means exported here, or by ``twists``, ``testing`` or ``pydantic``.
"""

from importlib import import_module
from typing import TYPE_CHECKING

from .base.growth import added_field
from .board.board import Board
from .board.builtin import builtin_deck
from .board.deck import Deck
from .board.grid import Grid
from .board.key import Key
from .clues.check import check_clue
from .clues.house_rules import HouseRules
from .clues.language import Language
from .clues.number import UNLIMITED, Unlimited
from .clues.rule import ClueContext, ClueRule
from .clues.verdict import Finding, Verdict
from .engine.actions import (
    Action,
    AnyAction,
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
    CardReplaced,
    ClueGiven,
    CluePenalized,
    ClueProposed,
    DisputeOpened,
    DisputeSettled,
    Event,
    GameEnded,
    Outcome,
    PositionSet,
    Resigned,
    TargetsNoted,
    TeamEliminated,
    TurnEnded,
)
from .engine.game import Game
from .engine.judging import InvalidClueError
from .engine.offers import Offer
from .engine.seat import HOST, Seat
from .engine.state import State
from .engine.turns import Turn
from .engine.variant import Step, Variant
from .engine.view import View
from .errors import CodenamesError, DecodeError, IllegalActionError, SetupError
from .frozen_dict import FrozenDict
from .generators import generate_board, generate_boards, generate_key, generate_keys, new_game
from .variants.classic import Classic
from .variants.disputes import Disputable
from .variants.tables import ClassicTable, DuetTable, TurnsPlayed

__version__ = "2.0.0"

# What a classic game does not need is loaded on first use, which keeps the import quick.
_LAZY = {
    ".board.word_list.reader": ("parse_deck", "read_deck"),
    ".clues.related": ("related_cards",),
    ".clues.vocabulary": ("Vocabulary",),
    ".clues.word_forms": ("WordForms",),
    ".parsing.actions": ("parse_action",),
    ".parsing.card_lists": ("parse_cards",),
    ".parsing.schema": ("reply_schema",),
    ".render.wordings": ("wording",),
    ".render.narration": ("describe", "narrate"),
    ".clues.ready_made": ("BannedWords", "NoRepeatedClue"),
    ".parsing.clues": ("parse_clue",),
    ".render.rules_text": ("rules_text",),
    ".render.scene": ("Scene",),
    ".render.scene_builder": ("scene",),
    ".render.svg": ("to_svg",),
    ".render.text": ("to_text",),
    ".room.room": ("Room",),
    ".serialization.wire": (
        "configure_converter",
        "dumps",
        "from_dict",
        "json_schema",
        "loads",
        "to_dict",
    ),
    ".sampling.games": ("sample_game",),
    ".variants.any_event": ("AnyEvent",),
    ".variants.duet": ("Duet", "SideFinished", "SuddenDeathBegan", "TokensSpent"),
    ".variants.pictures": ("Pictures",),
    ".variants.three_player": ("ThreePlayer",),
    ".variants.two_player": ("TwoPlayer",),
}

if TYPE_CHECKING:
    from .board.word_list.reader import parse_deck, read_deck
    from .clues.ready_made import BannedWords, NoRepeatedClue
    from .clues.related import related_cards
    from .clues.vocabulary import Vocabulary
    from .clues.word_forms import WordForms
    from .parsing.actions import parse_action
    from .parsing.card_lists import parse_cards
    from .parsing.clues import parse_clue
    from .parsing.schema import reply_schema
    from .render.narration import describe, narrate
    from .render.rules_text import rules_text
    from .render.scene import Scene
    from .render.scene_builder import scene
    from .render.svg import to_svg
    from .render.text import to_text
    from .render.wordings import wording
    from .room.room import Room
    from .sampling.games import sample_game
    from .serialization.wire import (
        configure_converter,
        dumps,
        from_dict,
        json_schema,
        loads,
        to_dict,
    )
    from .variants.any_event import AnyEvent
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
    "AnyAction",
    "AnyEvent",
    "BannedWords",
    "Board",
    "CardAction",
    "CardCovered",
    "CardGuessed",
    "CardReplaced",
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
    "Disputable",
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
    "PositionSet",
    "Propose",
    "Resign",
    "Resigned",
    "Room",
    "Ruling",
    "Scene",
    "Seat",
    "SetupError",
    "SideFinished",
    "State",
    "Step",
    "Stop",
    "SuddenDeathBegan",
    "TargetsNoted",
    "TeamEliminated",
    "ThreePlayer",
    "Timeout",
    "TokensSpent",
    "Turn",
    "TurnEnded",
    "TurnsPlayed",
    "TwoPlayer",
    "Unlimited",
    "Variant",
    "Verdict",
    "View",
    "Vocabulary",
    "WordForms",
    "added_field",
    "builtin_deck",
    "check_clue",
    "configure_converter",
    "describe",
    "dumps",
    "from_dict",
    "generate_board",
    "generate_boards",
    "generate_key",
    "generate_keys",
    "json_schema",
    "loads",
    "narrate",
    "new_game",
    "parse_action",
    "parse_cards",
    "parse_clue",
    "parse_deck",
    "read_deck",
    "related_cards",
    "reply_schema",
    "rules_text",
    "sample_game",
    "scene",
    "to_dict",
    "to_svg",
    "to_text",
    "wording",
]
