"""One team against a simulated rival."""

from collections.abc import Sequence

from attrs import evolve, frozen

from ..base.growth import added_field
from ..base.limits import MAX_CELLS
from ..board.key import Key
from ..engine.actions import Cover, Move
from ..engine.events import TurnEnded
from ..engine.game import Game
from ..engine.offers import Offer
from ..engine.seat import HOST, Seat
from ..engine.variant import Step
from ..errors import expect_between, to_count
from .classic import Classic, uncovered_agents
from .tables import ClassicTable


@frozen(kw_only=True)
class TwoPlayer(Classic):
    """The first team plays, and its spymaster covers an agent of the rival's on each rival turn.

    A win scores the rival's agents left. The host stands in for the rival's spymaster in disputes.
    The options are those of :class:`Classic`. ``max_turns`` counts only the players' turns, and
    reaching it loses.

    :param rival_covers: How many agents are covered on each of the rival's turns, from 0.
    """

    id = "two-player/1"

    rival_covers: int = added_field(1, converter=to_count)

    def __attrs_post_init__(self) -> None:
        expect_between(len(self.teams), 2, 2, "the number of teams")
        expect_between(self.rival_covers, 0, MAX_CELLS, "rival_covers")
        super().__attrs_post_init__()

    def key_plans(self) -> Sequence[Key]:
        return super().key_plans()[:1]

    def seat_of(self, team: str, role: str) -> Seat:
        return Seat(team, role) if team == self.teams[0] else HOST

    def next_turn(self, table: ClassicTable) -> ClassicTable:
        table = super().next_turn(table)
        return table if table.team == self.teams[0] else self._rival_turn(table)

    def next_turn_after(self, table: ClassicTable, reason: str) -> ClassicTable:
        table = super().next_turn_after(table, reason)
        return self.next_turn(table) if table.phase == "cover" and not table.covers_left else table

    def step_to_position(
        self, game: Game[ClassicTable], covered: tuple[int, ...], team: str | None
    ) -> Step[ClassicTable]:
        step = super().step_to_position(game, covered, team)
        if team != self.teams[1]:
            return step
        table = self._rival_turn(step.table)
        return evolve(step, table=table if self.rival_covers else self.next_turn(table))

    def offers(self, game: Game[ClassicTable]) -> Sequence[Offer]:
        players, rival = self.teams
        offers = super().offers(game)
        if game.table.phase != "cover":
            return offers
        cover = Offer(self.seat_of(players, "spymaster"), Cover, uncovered_agents(game, rival))
        return (cover, *offers)

    def step(self, game: Game[ClassicTable], move: Move) -> Step[ClassicTable]:
        players, rival = self.teams
        step = super().step(game, move)
        if step.outcome and players in step.outcome.winners:
            return evolve(step, outcome=evolve(step.outcome, score=step.table.agents_left[rival]))
        if step.table.phase == "cover" and not step.table.covers_left:
            table = self.next_turn_after(step.table, "covered")
            return Step(table, (*step.events, TurnEnded(rival, "covered")))
        return step

    def after_step(self, game: Game[ClassicTable], step: Step[ClassicTable]) -> Step[ClassicTable]:
        return lost_at_the_limit(self, super().after_step(game, step))

    def _rival_turn(self, table: ClassicTable) -> ClassicTable:
        return evolve(table, phase="cover", guesses_left=0, covers_left=self.rival_covers)


def lost_at_the_limit(variant: TwoPlayer, step: Step[ClassicTable]) -> Step[ClassicTable]:
    if step.outcome and step.outcome.reason == "turn_limit":
        return evolve(step, outcome=evolve(step.outcome, winners=variant.teams[1:]))
    return step
