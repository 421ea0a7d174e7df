from typing import Literal

import attrs

import codenames_rules as cr


@attrs.frozen
class AssassinLast(cr.Classic):
    """After covering its agents, a team must touch the assassin to win."""

    id = "assassin-last/1"

    def has_won(self, table: cr.ClassicTable, team: str) -> bool:
        return False  # the last agent is no longer enough

    def guess_result(
        self, game: cr.Game[cr.ClassicTable], identity: str
    ) -> Literal["go_on", "end_turn", "lose", "win"]:
        if identity == "assassin" and game.table.agents_left[game.table.team] == 0:
            return "win"
        return super().guess_result(game, identity)
