"""The union of every built-in event, which only this layer knows."""

from typing import TypeAlias

from ..engine import events
from .duet import SideFinished, SuddenDeathBegan, TokensSpent

AnyEvent: TypeAlias = (
    events.ClueGiven
    | events.TargetsNoted
    | events.ClueProposed
    | events.DisputeOpened
    | events.DisputeSettled
    | events.CluePenalized
    | events.CardGuessed
    | events.CardCovered
    | events.CardReplaced
    | events.TurnEnded
    | events.Resigned
    | events.TeamEliminated
    | events.PositionSet
    | events.GameEnded
    | TokensSpent
    | SideFinished
    | SuddenDeathBegan
)
