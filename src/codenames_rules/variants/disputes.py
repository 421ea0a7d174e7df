"""Giving, proposing and challenging a clue, for any variant."""

from abc import ABC, abstractmethod
from typing import Any, Generic, Protocol, TypeVar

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
from ..engine.offers import Offer
from ..engine.seat import HOST, Seat
from ..engine.variant import Step
from .quick_values import clue_given, new_step


class _DisputeTable(Protocol):
    @property
    def team(self) -> str | None: ...
    @property
    def phase(self) -> str: ...
    @property
    def may_challenge(self) -> bool: ...


Table = TypeVar("Table", bound=_DisputeTable)


class Disputable(ABC, Generic[Table]):
    """A mixin that gives a variant clues, proposals, challenges and rulings.

    The table needs three fields. ``team`` is whose clue it is. ``phase`` is ``"clue"``, then
    ``"guess"``, and ``"proposal"`` or ``"challenge"`` during a dispute. ``may_challenge`` is true
    until the first guess, when the variant clears it.
    """

    __slots__ = ()

    @abstractmethod
    def table_with_clue(self, table: Table, giver: Seat, clue: Clue, may_challenge: bool) -> Table:
        """Say what a clue does.

        :param table: The table before the clue.
        :param giver: Who gave it.
        :param clue: The clue.
        :param may_challenge: The new value of that field.
        :returns: The table in the ``"guess"`` phase.
        """

    @abstractmethod
    def penalty_step(self, table: Table, events: tuple[Event, ...]) -> Step[Table]:
        """Say what an invalid clue costs.

        :param table: The table with that clue on it.
        :param events: The events of the move so far, which the step must begin with.
        :returns: What the move leads to.
        """

    def clue_offers(
        self, table: Table, giver: Seat, *, judge: Seat, challenger: Seat
    ) -> list[Offer]:
        """List the offers to give and dispute a clue, for the variant's ``offers``.

        :param table: The table, in any phase.
        :param giver: Who gives this turn's clue.
        :param judge: Who rules on a proposal. The host rules on a challenge.
        :param challenger: Who may challenge the clue.
        :returns: Those offers that are open in this phase.
        """
        return offers_for_clue(table.phase, table.may_challenge, giver, judge, challenger)

    def clue_step(self, game: Game[Table], move: Move) -> Step[Table]:
        """Carry out a move from :meth:`clue_offers`, for the variant's ``step``.

        :param game: The game before the move.
        :param move: A clue, a proposal, a challenge or a ruling.
        :returns: What the move leads to.
        :raises NotImplementedError: For any other move, which ``step`` must play itself.
        """
        table, seat, action = game.table, move.seat, move.action
        events: tuple[Event, ...]
        if isinstance(action, Clue):
            may_challenge = game.house_rules.disputes and not move.penalized
            table = self.table_with_clue(table, seat, action, may_challenge)
            events = (clue_given(seat, action.word, action.number),)
            return self._invalid(table, events) if move.penalized else new_step(table, events)
        if isinstance(action, Propose):
            events = DisputeOpened(seat, "proposal"), ClueProposed(seat, action.word, action.number)
            return Step(_changed(table, phase="proposal"), events)
        if isinstance(action, Challenge):
            table = _changed(table, phase="challenge", may_challenge=False)
            return Step(table, (DisputeOpened(seat, "challenge"),))
        if not isinstance(action, Ruling):
            name = game.variant.id
            raise NotImplementedError(f"{name} offers {action.type!r}, so its step must play it")
        if table.phase == "proposal":
            return self._settle_proposal(game, DisputeSettled(seat, "proposal", action.valid))
        table = _changed(table, phase="guess")
        events = (DisputeSettled(seat, "challenge", action.valid),)
        return Step(table, events) if action.valid else self._invalid(table, events)

    def _settle_proposal(self, game: Game[Table], ruling: DisputeSettled) -> Step[Table]:
        proposal = game.latest(ClueProposed)
        if not (ruling.valid and proposal):
            return Step(_changed(game.table, phase="clue"), (ruling,))
        clue = Clue(proposal.word, proposal.number)
        table = self.table_with_clue(game.table, proposal.seat, clue, may_challenge=False)
        return Step(table, (ruling, ClueGiven(proposal.seat, clue.word, clue.number)))

    def _invalid(self, table: Table, events: tuple[Event, ...]) -> Step[Table]:
        return self.penalty_step(table, (*events, CluePenalized(str(table.team))))


def offers_for_clue(
    phase: str, may_challenge: bool, giver: Seat, judge: Seat, challenger: Seat
) -> list[Offer]:
    offers = [Offer(giver, Clue), Offer(giver, Propose)] if phase == "clue" else []
    if phase in ("proposal", "challenge"):
        offers.append(Offer(judge if phase == "proposal" else HOST, Ruling))
    return [*offers, Offer(challenger, Challenge)] if may_challenge else offers


def _changed(table: Table, **changes: object) -> Table:
    untyped: Any = table  # a protocol cannot say that it is an attrs class
    changed: Table = evolve(untyped, **changes)
    return changed
