"""House variants on public names alone, which mypy checks. Two more are examples in the manual."""

from collections.abc import Sequence
from typing import Literal

import attrs

import codenames_rules as cr

SPYMASTER, OPERATIVE = cr.Seat("red", "spymaster"), cr.Seat("red", "operative")


@attrs.frozen
class GentleAssassin(cr.Classic):
    """The assassin only ends the turn, and gives the opponents a free agent."""

    id = "gentle-assassin/1"

    def guess_result(
        self, game: cr.Game[cr.ClassicTable], identity: str
    ) -> Literal["go_on", "end_turn", "lose", "win"]:
        return "end_turn" if identity == "assassin" else super().guess_result(game, identity)

    def next_turn_after(self, table: cr.ClassicTable, reason: str) -> cr.ClassicTable:
        table = super().next_turn_after(table, reason)
        return attrs.evolve(table, covers_left=1) if reason == "assassin" else table


@attrs.frozen
class Wild(cr.Classic):
    """One card, in place of the last bystander, counts for whichever team touches it."""

    id = "wild/1"

    def key_plans(self) -> Sequence[cr.Key]:
        plans = []
        for plan in super().key_plans():
            cards = list(plan.identities)
            cards[cards.index("bystander")] = "wild"
            plans.append(cr.Key(cards, plan.first, grid=plan.grid))
        return plans

    def counts_as(self, game: cr.Game[cr.ClassicTable], cell: int) -> str:
        identity = super().counts_as(game, cell)
        return game.table.team if identity == "wild" else identity


@attrs.frozen
class CountingTable(cr.DuetTable):
    clues_given: int = 0


@attrs.frozen
class CountingDuet(cr.Duet):
    """Duet with a table class of its own."""

    id = "counting-duet/1"

    def opening(self, key: cr.Key) -> CountingTable:
        return CountingTable(**attrs.asdict(super().opening(key), recurse=False))

    def table_with_clue(
        self, table: cr.DuetTable, giver: cr.Seat, clue: cr.Clue, may_challenge: bool
    ) -> cr.DuetTable:
        table = super().table_with_clue(table, giver, clue, may_challenge)
        assert isinstance(table, CountingTable)
        return attrs.evolve(table, clues_given=table.clues_given + 1)


@attrs.frozen
class SoloTable:
    team: str = "red"
    phase: str = "clue"
    may_challenge: bool = False
    clue: cr.Clue | None = None


@attrs.frozen
class OneShot(cr.Variant[SoloTable], cr.Disputable[SoloTable]):
    """From scratch, with disputes: one clue, and one guess at the one agent."""

    id = "one-shot/1"

    def key_plans(self) -> list[cr.Key]:
        return [cr.Key(["red"] + ["bystander"] * 3, "red")]

    def seats(self) -> list[cr.Seat]:
        return [SPYMASTER, OPERATIVE]

    def side(self, key: cr.Key, seat: cr.Seat) -> tuple[str, ...] | None:
        return key.identities if seat == SPYMASTER else None

    def opening(self, key: cr.Key) -> SoloTable:
        return SoloTable()

    def offers(self, game: cr.Game[SoloTable]) -> list[cr.Offer]:
        offers = self.clue_offers(game.table, SPYMASTER, judge=cr.HOST, challenger=OPERATIVE)
        return [*offers, cr.Offer(OPERATIVE, cr.Guess)] if game.table.phase == "guess" else offers

    def step(self, game: cr.Game[SoloTable], move: cr.Move) -> cr.Step[SoloTable]:
        if not isinstance(move.action, cr.Guess):
            return self.clue_step(game, move)
        identity = game.board.key.identities[move.card]
        events = cr.CardGuessed(move.seat, move.card, identity), cr.CardCovered(move.card, identity)
        outcome = (
            cr.Outcome(("red",), "all_agents") if identity == "red" else cr.Outcome((), "miss")
        )
        return cr.Step(SoloTable(phase="over"), events, outcome)

    def table_with_clue(
        self, table: SoloTable, giver: cr.Seat, clue: cr.Clue, may_challenge: bool
    ) -> SoloTable:
        return attrs.evolve(table, phase="guess", clue=clue, may_challenge=may_challenge)

    def penalty_step(self, table: SoloTable, events: tuple[cr.Event, ...]) -> cr.Step[SoloTable]:
        return cr.Step(SoloTable(phase="over"), events, cr.Outcome((), "invalid_clue"))


@attrs.frozen
class Votes(cr.State):
    card: int | None = None


@attrs.frozen
class Agreement(cr.ThreePlayer):
    """A guess counts only when it is made twice running."""

    id = "agreement/1"
    types = (Votes,)

    def step(self, game: cr.Game[cr.ClassicTable], move: cr.Move) -> cr.Step[cr.ClassicTable]:
        if isinstance(move.action, cr.Guess) and game.state(Votes).card != move.card:
            return cr.Step(game.table, states=(Votes(move.card),))
        return super().step(game, move)
