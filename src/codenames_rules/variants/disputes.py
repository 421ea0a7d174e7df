"""Giving, proposing and challenging a clue, which go the same way in every built-in variant."""

from abc import ABC, abstractmethod
from typing import Generic, TypeVar

from attrs import evolve

from ..engine.actions import Challenge, Clue, Move, Propose, Ruling
from ..engine.events import (
    ClueGiven,
    CluePenalized,
    ClueProposed,
    DisputeOpened,
    DisputeSettled,
    Event,
)
from ..engine.game import Game
from ..engine.seat import Seat
from ..engine.variant import Step, new_step
from ..quick import quick
from .tables import ClassicTable, DuetTable

Table = TypeVar("Table", ClassicTable, DuetTable)

_clue_given = quick(ClueGiven)


class Disputable(ABC, Generic[Table]):
    """A mixin. The variant says what a clue and a penalty do, and leaves the disputes to this."""

    __slots__ = ()

    @abstractmethod
    def _with_clue(self, table: Table, giver: Seat, clue: Clue, may_challenge: bool) -> Table:
        """The table once a clue is given."""

    @abstractmethod
    def _penalize(self, table: Table, events: tuple[Event, ...]) -> Step[Table]:
        """What follows ``events`` when the clue on the table is invalid."""

    def _clue_step(self, game: Game[Table], move: Move) -> Step[Table]:
        """Carry out a clue, a proposal, a challenge or a ruling."""
        table, seat, action = game.table, move.seat, move.action
        events: tuple[Event, ...]
        if isinstance(action, Clue):
            may_challenge = game.house_rules.disputes and not move.penalized
            table = self._with_clue(table, seat, action, may_challenge)
            events = (_clue_given(seat, action.word, action.number),)
            return self._invalid(table, events) if move.penalized else new_step(table, events)
        if isinstance(action, Propose):
            events = DisputeOpened(seat, "proposal"), ClueProposed(seat, action.word, action.number)
            return Step(evolve(table, phase="proposal"), events)
        if isinstance(action, Challenge):
            table = evolve(table, phase="challenge", may_challenge=False)
            return Step(table, (DisputeOpened(seat, "challenge"),))
        if not isinstance(action, Ruling):
            name = game.variant.id
            raise NotImplementedError(f"{name} offers {action.type!r}, so its step must play it")
        if table.phase == "proposal":
            return self._settle_proposal(game, DisputeSettled(seat, "proposal", action.valid))
        table = evolve(table, phase="guess")
        events = (DisputeSettled(seat, "challenge", action.valid),)
        return Step(table, events) if action.valid else self._invalid(table, events)

    def _settle_proposal(self, game: Game[Table], ruling: DisputeSettled) -> Step[Table]:
        proposal = game.latest(ClueProposed)
        if not (ruling.valid and proposal):
            return Step(evolve(game.table, phase="clue"), (ruling,))
        clue = Clue(proposal.word, proposal.number)
        table = self._with_clue(game.table, proposal.seat, clue, may_challenge=False)
        return Step(table, (ruling, ClueGiven(proposal.seat, clue.word, clue.number)))

    def _invalid(self, table: Table, events: tuple[Event, ...]) -> Step[Table]:
        return self._penalize(table, (*events, CluePenalized(str(table.team))))
