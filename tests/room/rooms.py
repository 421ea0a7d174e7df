"""Rooms whose people are named after their seats, and variants that hide who sees the key."""

import attrs
import pytest

import codenames_rules as cr
from tests.helpers import classic


def full_room(game=None):
    """One person in each seat, with the id and name "red spymaster" and so on."""
    room = cr.Room(game or classic())
    for seat in room.game.variant.seats():
        room = room.join(str(seat), seat, name=str(seat))
    return room


def with_people(room, people):
    for person in people:
        room = room.join(person)
    return room


def played(room, *moves):
    """Play each action, or cell to guess, for the first person in the seat that may."""
    for move in moves:
        action = cr.Guess(move) if isinstance(move, int) else move
        seat = room.game.play(action).moves[-1].seat
        room = room.play(action, by=next(iter(room.people(seat)), cr.HOST))
    return room


def seating(room):
    return {person: str(room.seat_of(person)) for person in room.people()}


def code_of(function, *args, **kwargs):
    with pytest.raises(cr.CodenamesError) as caught:
        function(*args, **kwargs)
    return caught.value.code


@attrs.frozen
class Blindfold(cr.Classic):
    """One spymaster, drawn in secret, sees no key."""

    id = "blindfold/1"
    uses_chance = True

    def side_in_game(self, game, seat):
        is_blind = seat.team == game.draw(self.teams)
        return None if is_blind else super().side_in_game(game, seat)
