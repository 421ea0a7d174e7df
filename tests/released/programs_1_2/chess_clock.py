import attrs

import codenames_rules as cr
from codenames_rules import twists


@attrs.frozen
class ChessClock(cr.Classic):
    """The host keeps a clock for each team. When time is called, the team to play is out."""

    id = "chess-clock/1"

    def step(self, game: cr.Game[cr.ClassicTable], move: cr.Move) -> cr.Step[cr.ClassicTable]:
        if isinstance(move.action, cr.Timeout):
            return twists.eliminate(game, game.table.team, "timeout")
        return super().step(game, move)
