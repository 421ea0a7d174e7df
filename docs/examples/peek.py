from typing import ClassVar

import attrs

import codenames_rules as cr


@attrs.frozen
class Peek(cr.CardAction):
    """Look at a card in secret, without touching it."""


@attrs.frozen
class Peeked(cr.Event):
    seat: cr.Seat
    card: int
    identity: str

    def visible_to(self, seat: cr.Seat | None) -> bool:
        return seat == self.seat


@attrs.frozen
class PeeksUsed(cr.State):
    seats: tuple[cr.Seat, ...] = ()

    def visible_to(self, seat: cr.Seat | None) -> bool:
        return True  # everyone knows who has peeked, but not at what


@attrs.frozen
class Peeking(cr.Classic):
    """Once a game, each operative may peek at a card while guessing."""

    id = "peeking/1"
    types: ClassVar[tuple[type, ...]] = (Peek, Peeked, PeeksUsed)

    def offers(self, game: cr.Game[cr.ClassicTable]) -> list[cr.Offer]:
        offers = list(super().offers(game))
        seat = self.seat_of(game.table.team, "operative")
        if game.table.phase == "guess" and seat not in game.state(PeeksUsed).seats:
            offers.append(cr.Offer(seat, Peek))
        return offers

    def step(self, game: cr.Game[cr.ClassicTable], move: cr.Move) -> cr.Step[cr.ClassicTable]:
        if not isinstance(move.action, Peek):
            return super().step(game, move)
        seen = Peeked(move.seat, move.card, game.board.key.identities[move.card])
        used = PeeksUsed((*game.state(PeeksUsed).seats, move.seat))
        return cr.Step(game.table, events=(seen,), states=(used,))
