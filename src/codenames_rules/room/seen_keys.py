"""What a room remembers of the keys that it has played, so that nobody guesses on one they saw.

A side of a key is known by its pattern, which turning it, mirroring it or exchanging its teams
leaves the same.
"""

from collections.abc import Mapping, Sequence
from hashlib import sha256

from attrs import evolve, frozen

from ..base.growth import Growable
from ..base.limits import MAX_REPLAYABLE_KEYS, MAX_SPENT_KEYS
from ..board.grid import Grid
from ..board.key import sides_of
from ..engine.game import Game
from ..engine.seat import HOST, Seat
from ..engine.variant import seats_of
from ..errors import IllegalActionError
from ..frozen_dict import FrozenDict
from .person import Person
from .seating import side_at, sides_are_fixed

DIGEST_CHARS = 12


@frozen(repr=False)
class SeenKey(Growable):
    """A key that may be played again, if those who saw it can sit where it is seen."""

    sides: tuple[str, ...]
    """The pattern of each side."""
    viewers: Mapping[str, str]
    """The digest of each such person's id, with that of their seat and what it showed."""


@frozen(repr=False)
class SeenKeys(Growable):
    """The keys of a room's earlier games."""

    recent: tuple[SeenKey, ...] = ()
    spent: str = ""
    """The patterns, end to end, of the sides that anyone may have seen."""

    @property
    def is_full(self) -> bool:
        return len(self.spent) >= MAX_SPENT_KEYS * DIGEST_CHARS


NO_KEYS = SeenKeys()


def with_key(keys: SeenKeys, game: Game, people: Sequence[Person], revealed: bool) -> SeenKeys:
    """Remember the key of a game that the room is leaving."""
    seats = {_digest(person.id): person.saw_from for person in people if person.saw_from}
    if revealed or (seats and not sides_are_fixed(game)):
        return _with_spent(keys, _sides(game))
    if not seats:
        return keys
    sights = _sights(game)
    key = SeenKey(_sides(game), FrozenDict({each: sights[seat] for each, seat in seats.items()}))
    recent = (*(other for other in keys.recent if other != key), key)
    if len(recent) > MAX_REPLAYABLE_KEYS:
        return _with_spent(evolve(keys, recent=recent[1:]), recent[0].sides)
    return evolve(keys, recent=recent)


def _with_spent(keys: SeenKeys, sides: Sequence[str]) -> SeenKeys:
    return keys if keys.is_full else evolve(keys, spent=keys.spent + "".join(sides))


def former_seats(keys: SeenKeys, game: Game, people: Sequence[Person]) -> dict[str, Seat]:
    """The seat from which each person has seen the game's key. It must still show the same."""
    sides = set(_sides(game))
    if keys.is_full or any(side in keys.spent for side in sides):
        raise key_revealed()
    ids = {_digest(person.id): person.id for person in people}
    seats = {sight: seat for seat, sight in _sights(game).items()} if sides_are_fixed(game) else {}
    found: dict[str, Seat] = {}
    for key in keys.recent:
        for viewer, sight in () if sides.isdisjoint(key.sides) else key.viewers.items():
            # Someone whom the room has forgotten could come back and take any seat.
            if viewer not in ids or sight not in seats:
                raise key_revealed()
            person, seat = ids[viewer], seats[sight]
            if side_at(game, found.get(person, seat)) != side_at(game, seat):
                raise key_revealed()
            found[person] = seat
    return found


def key_revealed() -> IllegalActionError:
    return IllegalActionError(
        "key_revealed",
        "this key may have been seen, so it cannot be played on; deal one with no board or seed",
    )


def _sides(game: Game) -> tuple[str, ...]:
    return tuple(_pattern(side, game.board.grid) for side in sides_of(game.board.key))


def _sights(game: Game) -> dict[Seat, str]:
    sides = ((seat, side_at(game, seat)) for seat in (*seats_of(game.variant), HOST))
    return {s: _digest(f"{s} {_pattern(side, game.board.grid)}") for s, side in sides if side}


def _pattern(side: Sequence[str], grid: Grid) -> str:
    rows = [tuple(side[n : n + grid.columns]) for n in range(0, grid.cells, grid.columns)]
    layouts = []
    for _ in range(4):
        rows = list(zip(*rows[::-1], strict=True))
        for layout in rows, rows[::-1]:
            numbers: dict[str, int] = {}
            layouts.append([[numbers.setdefault(i, len(numbers)) for i in row] for row in layout])
    return _digest(str(min(layouts)))


def _digest(text: str) -> str:
    return sha256(text.encode()).hexdigest()[:DIGEST_CHARS]
