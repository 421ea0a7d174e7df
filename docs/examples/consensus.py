from typing import ClassVar

import attrs

import codenames_rules as cr
from codenames_rules import twists


@attrs.frozen
class Vote(cr.CardAction):
    """Name the card that you would guess."""


@attrs.frozen
class Votes(cr.State):
    cards: cr.FrozenDict[str, int] = attrs.Factory(cr.FrozenDict[str, int])


@attrs.frozen
class Consensus(cr.Classic):
    """Each team has two voters, and guesses a card once both have named it."""

    id = "consensus/1"
    types: ClassVar[tuple[type, ...]] = (Vote, Votes)

    def seats(self) -> list[cr.Seat]:
        return [*super().seats(), *(cr.Seat(team, "deputy") for team in self.teams)]

    def offers(self, game: cr.Game[cr.ClassicTable]) -> list[cr.Offer]:
        offers = [offer for offer in super().offers(game) if offer.action is not cr.Guess]
        voters = ("operative", "deputy") if game.table.phase == "guess" else ()
        return offers + [cr.Offer(cr.Seat(game.table.team, role), Vote) for role in voters]

    def step(self, game: cr.Game[cr.ClassicTable], move: cr.Move) -> cr.Step[cr.ClassicTable]:
        if not isinstance(move.action, Vote):
            return attrs.evolve(step := super().step(game, move), states=(*step.states, Votes()))
        votes = game.state(Votes).cards | {move.seat.role: move.card}
        if list(votes.values()) != [move.card, move.card]:
            return cr.Step(game.table, states=(Votes(votes),))
        return twists.play(game, self.seat_of(game.table.team, "operative"), cr.Guess(move.card))
