"""The rules of Codenames."""

from .clues.check import check_clue
from .clues.house_rules import HouseRules
from .clues.language import Language
from .clues.number import UNLIMITED, Unlimited
from .clues.ready_made import BannedWords, NoRepeatedClue
from .clues.rule import ClueContext, ClueRule
from .clues.verdict import Finding, Verdict
from .errors import CodenamesError, DecodeError, IllegalActionError, SetupError

__all__ = [
    "UNLIMITED",
    "BannedWords",
    "ClueContext",
    "ClueRule",
    "CodenamesError",
    "DecodeError",
    "Finding",
    "HouseRules",
    "IllegalActionError",
    "Language",
    "NoRepeatedClue",
    "SetupError",
    "Unlimited",
    "Verdict",
    "check_clue",
]
