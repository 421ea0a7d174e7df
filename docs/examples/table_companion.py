"""Keeps the score at a real table. The key card stays with the spymasters."""

from typing import ClassVar

import attrs

import codenames_rules as cr
from codenames_rules import twists


@attrs.frozen
class Touched(cr.CardAction):
    """The spymaster says what the touched card was."""

    identity: str


@attrs.frozen
class LastTouched(cr.State):
    identity: str = ""


@attrs.frozen
class Companion(cr.Classic):
    id = "companion/1"
    types: ClassVar[tuple[type, ...]] = (Touched, LastTouched)

    def side(self, key: cr.Key, seat: cr.Seat) -> None:
        return None  # the game's own key gives only the counts

    def offers(self, game: cr.Game[cr.ClassicTable]) -> list[cr.Offer]:
        told = cr.Offer(self.seat_of(game.table.team, "spymaster"), Touched)
        return [told if offer.action is cr.Guess else offer for offer in super().offers(game)]

    def counts_as(self, game: cr.Game[cr.ClassicTable], cell: int) -> str:
        return game.state(LastTouched).identity

    def step(self, game: cr.Game[cr.ClassicTable], move: cr.Move) -> cr.Step[cr.ClassicTable]:
        if not isinstance(move.action, Touched):
            return super().step(game, move)
        identity, operative = move.action.identity, self.seat_of(game.table.team, "operative")
        if game.covered.count(identity) == game.board.key.identities.count(identity):
            raise cr.IllegalActionError("none_left", "no {identity} is left", identity=identity)
        told = cr.Step(game.table, states=(LastTouched(identity),))
        return twists.play(game, operative, cr.Guess(move.card), after=told)


def new_game(words: list[str], first: str) -> cr.Game[cr.ClassicTable]:
    variant = Companion(spoken_clues=True)
    return cr.new_game(variant, board=cr.Board(words, cr.generate_key(variant, first=first)))
