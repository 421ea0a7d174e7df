"""A twist that uses all that 1.0 lets it: the four hooks, offers, step, and tables by position."""

import attrs

import codenames_rules as cr


@attrs.frozen
class Skip(cr.Action):
    """Give up the turn instead of giving a clue."""


@attrs.frozen
class Twist(cr.Classic):
    id = "twist/1"
    types = (Skip,)

    spare: int = 1

    def seat_of(self, team, role):
        return cr.Seat(team, role)

    def guess_result(self, game, identity):
        return "go_on" if identity == "bystander" else super().guess_result(game, identity)

    def has_won(self, table, team):
        return table.agents_left[team] <= self.spare

    def next_turn(self, table):
        team = super().next_turn(table).team
        return cr.ClassicTable(team, "clue", table.agents_left, table.eliminated, None, 0, 0)

    def offers(self, game):
        spymaster = self.seat_of(game.table.team, "spymaster")
        skips = [cr.Offer(spymaster, Skip)] if game.table.phase == "clue" else []
        return [*super().offers(game), *skips]

    def step(self, game, move):
        if isinstance(move.action, Skip):
            return cr.Step(self.next_turn(game.table), (cr.TurnEnded(game.table.team, "skipped"),))
        step = super().step(game, move)
        return cr.Step(step.table, step.events, step.outcome)
