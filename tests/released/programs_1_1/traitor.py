import attrs

import codenames_rules as cr


@attrs.frozen
class Traitor(cr.Classic):
    """One team's operative secretly sees the key, and nobody else knows which."""

    id = "traitor/1"
    uses_chance = True

    def traitor(self, game: cr.Game[cr.ClassicTable]) -> cr.Seat:
        return game.draw([self.seat_of(team, "operative") for team in self.teams], "traitor")

    def side_in_game(self, game: cr.Game[cr.ClassicTable], seat: cr.Seat) -> tuple[str, ...] | None:
        if seat == self.traitor(game):
            return game.board.key.identities
        return super().side_in_game(game, seat)
