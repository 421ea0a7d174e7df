"""Refusing a stored room that the rules could not have made."""

from collections.abc import Sequence
from unicodedata import normalize

from ..base.limits import MAX_PEOPLE, MAX_REPLAYABLE_KEYS, MAX_REVISION, MAX_SPENT_KEYS
from ..base.spelling import tidy
from ..engine.actions import Move
from ..engine.game import Game
from ..engine.seat import HOST, Seat
from ..engine.variant import seats_of
from ..errors import inconsistent
from .candidates import could_be_marked
from .person import Person, is_name
from .seating import may_sit, seated
from .seen_keys import DIGEST_CHARS, SeenKeys


def check_room(
    game: Game, people: Sequence[Person], version: int, revealed: bool, keys: SeenKeys
) -> None:
    _require(len(keys.recent) <= MAX_REPLAYABLE_KEYS, "seen_keys.recent")
    _require(len(keys.spent) <= (MAX_SPENT_KEYS + 1) * DIGEST_CHARS, "seen_keys.spent")
    _require(len({person.id for person in people}) == len(people) <= MAX_PEOPLE, "people")
    moves = game.moves
    for place, person in enumerate(people):
        _check_person(game, moves, person, f"people[{place}]")
    made = sorted(number for person in people for number in person.moves)
    _require(len(set(made)) == len(made), "people")
    # Only the application's own moves, and those from before the room, have no maker.
    nobodys = set(range(made[0], len(moves)) if made else ()).difference(made)
    _require(all(moves[number].seat == HOST for number in nobodys), "people")
    for seat in {person.seat for person in people if person.seat and person.candidates}:
        cells = {cell for person in people if person.seat == seat for cell in person.candidates}
        _require(could_be_marked(game, seat, cells), "people")
    _require(not revealed or game.outcome is not None, "revealed")
    games = max((max(p.earlier_wins, p.times_spymaster) for p in people), default=0)
    marks = sum(len(person.candidates) for person in people)
    _require(len(people) + len(made) + games + marks <= version <= MAX_REVISION, "version")


def _check_person(game: Game, moves: Sequence[Move], person: Person, path: str) -> None:
    name, seat, seats = person.name, person.seat, (*seats_of(game.variant), HOST, None)
    earlier_games = range(game.revision - len(moves) + 1)  # at most, as each raised the revision
    agreement = {
        "id": is_name(person.id),
        # A later Python may compose characters that the one which wrote them did not know.
        "name": is_name(name) and tidy(name) == normalize("NFC", name),
        "seat": seat in seats and (person.present or seat is None),
        "saw_from": person.saw_from in seats,
        "moves": _are_places(person.moves, len(moves)),
        "candidates": _are_places(person.candidates, len(game.words) if seat else 0),
        "earlier_wins": person.earlier_wins in earlier_games,
        "times_spymaster": person.times_spymaster in earlier_games,
    }
    for field, agrees in agreement.items():
        _require(agrees, f"{path}.{field}")
    played, last = [moves[number].seat for number in person.moves], [person.saw_from, seat]
    _require(_could_have_sat(game, person, [*played, *last]), f"{path}.saw_from")
    winners = game.outcome.winners if game.outcome else ()
    if len(moves) - 1 in person.moves:
        _require(person.won == (played[-1].team in winners), f"{path}.won")
    elif person.won:
        ways = ([*played, each, *last] for each in seats if each and each.team in winners)
        _require(any(_could_have_sat(game, person, way) for way in ways), f"{path}.won")


def _could_have_sat(game: Game, person: Person, held: list[Seat | None]) -> bool:
    """Whether someone could take these seats in turn, and have seen just what this person has."""
    double = Person(person.id, person.name)
    for seat in filter(None, held):
        if not may_sit(game, double, seat):
            return False
        double = seated(game, double, seat)
    return double.saw_from == person.saw_from


def _are_places(numbers: tuple[int, ...], count: int) -> bool:
    return list(numbers) == sorted({number for number in numbers if 0 <= number < count})


def _require(agrees: bool, path: str) -> None:
    if not agrees:
        raise inconsistent(path)
