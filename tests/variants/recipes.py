"""Twists that are often asked for, on public names alone. mypy checks them."""

from collections.abc import Sequence

import attrs

import codenames_rules as cr
from codenames_rules import twists

Game = cr.Game[cr.ClassicTable]
Step = cr.Step[cr.ClassicTable]


@attrs.frozen
class EqualTurns(cr.Classic):
    """The round in which a team finds its last agent is played out, so later teams may tie."""

    id = "equal-turns/1"

    def has_won(self, table: cr.ClassicTable, team: str) -> bool:
        return False

    def after_step(self, game: Game, step: Step) -> Step:
        team, left = game.table.team, step.table.agents_left
        if step.table.team == team and not left[team]:
            step = twists.end_turn(game, "all_agents", after=step)
        first = self.teams.index(game.board.key.first or team)
        order = self.teams[first:] + self.teams[:first]
        done = [each for each in order if not left[each] and each not in step.table.eliminated]
        if done and not step.outcome and order.index(step.table.team) < order.index(team):
            step = twists.end_game(game, done, "all_agents", after=step)
        return super().after_step(game, step)


@attrs.frozen
class Spoken(cr.Classic):
    """Clues are said aloud, so a turn begins with its first guess."""

    id = "spoken/1"

    def offers(self, game: Game) -> Sequence[cr.Offer]:
        offers = [o for o in super().offers(game) if o.action not in (cr.Clue, cr.Propose)]
        if game.table.phase == "clue":
            offers.append(cr.Offer(self.seat_of(game.table.team, "operative"), cr.Guess))
        return offers

    def step(self, game: Game, move: cr.Move) -> Step:
        if game.table.phase == "clue" and isinstance(move.action, cr.Guess):
            spymaster = self.seat_of(game.table.team, "spymaster")
            said = twists.play(game, spymaster, cr.Clue("(spoken)", cr.UNLIMITED))
            return twists.play(game, move.seat, move.action, after=said)
        return super().step(game, move)
