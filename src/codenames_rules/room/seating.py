"""Who may sit where, and who is put where.

Nothing here may depend on a variant's secrets, since everyone sees the result.
"""

from collections import Counter
from collections.abc import Iterable, Sequence

from attrs import evolve

from ..board.shuffle import shuffle
from ..engine.game import Game, setup_of, start
from ..engine.seat import HOST, Seat
from ..engine.variant import Variant, seats_of
from .person import Person


def may_sit(game: Game, person: Person, seat: Seat) -> bool:
    """Whether the seat shows all that the person may have seen of the key."""
    if person.saw_from is None or person.saw_from == seat:
        return True
    key, side = game.board.key, side_at(game, seat)
    shows_all = side == key.identities and key.back is None
    if sides_are_fixed(game):
        return shows_all or side == side_at(game, person.saw_from)
    # Asking about this seat alone would tell which one the variant has secretly left blind.
    opening, variant = start(setup_of(game)), game.variant
    seeing = (each for each in seats_of(variant) if side_at(game, each))
    return shows_all and all(variant.side_in_game(opening, s) == side_at(game, s) for s in seeing)


def seated(game: Game, person: Person, seat: Seat | None) -> Person:
    """The person in this seat, or watching."""
    may_see = seat and (side_at(game, seat) or not sides_are_fixed(game))
    return evolve(
        person,
        seat=seat,
        saw_from=seat if may_see else person.saw_from,
        candidates=person.candidates if seat == person.seat else (),
    )


def free_seat(game: Game, person: Person, taken: Counter[Seat | None]) -> Seat | None:
    """An empty seat, or else the smallest team's guessing seat, of those open to the person."""
    seats = seats_of(game.variant)
    guessing = (
        [seat for seat in seats if seat.role == "operative"]
        or [seat for seat in seats if not side_at(game, seat)]
        or seats
    )
    choices = (s for s in seats if (not taken[s] or s in guessing) and may_sit(game, person, s))

    def fullness(seat: Seat) -> tuple[bool, int, int]:
        return taken[seat] > 0, sum(taken[s] for s in seats if s.team == seat.team), taken[seat]

    return min(choices, key=fullness, default=None)


def shuffled(game: Game, people: Sequence[Person], seed: str) -> list[Person]:
    """Deal the players into fresh teams."""
    seats = seats_of(game.variant)
    players = [people[n] for n in shuffle(seed, "teams", len(people)) if _plays(people[n])]
    # Those with the fewest seats open to them choose first.
    players.sort(key=lambda person: sum(may_sit(game, person, seat) for seat in seats))
    return _placed(game, people, players)


def next_seats(
    last: Game, game: Game, people: Sequence[Person], how: str, seed: str
) -> list[Person]:
    """Seat people for the game that follows ``last``."""
    seats = seats_of(game.variant)
    if how == "shuffle":
        people = shuffled(game, people, seed)
    elif set(seats) != set(seats_of(last.variant)):
        staying = seats if how == "keep" else ()
        people = _placed(game, people, [p for p in people if _plays(p) and p.seat not in staying])
    people = [_where_seen(game, person) for person in people]
    if how != "keep":
        for seat in seats:
            people = _rotated(game, people, seat) if seat.role == "spymaster" else people
    return [seated(game, person, person.seat) for person in people]


def _where_seen(game: Game, person: Person) -> Person:
    """Move someone who has seen the key to where it is seen, in their own team if possible."""
    if person.seat is None or may_sit(game, person, person.seat):
        return person
    seats = (seat for seat in seats_of(game.variant) if seat.team == person.seat.team)
    otherwise = None if person.seat == HOST else person.saw_from
    return evolve(person, seat=next((s for s in seats if may_sit(game, person, s)), otherwise))


def _placed(game: Game, people: Sequence[Person], moving: Iterable[Person]) -> list[Person]:
    """Give each of ``moving`` a seat in turn. They see nothing from it until they are `seated`."""
    moved = {person.id: person for person in moving}
    taken = Counter(person.seat for person in people if person.id not in moved)
    for person in moved.values():
        seat = free_seat(game, person, taken) or person.saw_from
        moved[person.id] = evolve(person, seat=seat)
        taken[seat] += 1
    return [moved.get(person.id, person) for person in people]


def _rotated(game: Game, people: Sequence[Person], lead: Seat) -> Sequence[Person]:
    """Give one spymaster's seat to the member of its team who has had it least often.

    Those who have seen the key come first, and never give it up.
    """
    members = (person for person in people if person.seat and person.seat.team == lead.team)
    team = [person for person in members if may_sit(game, person, lead)]
    if not team:
        return people
    chosen = min(team, key=lambda p: (not p.saw_from, p.times_spymaster, p.seat == lead))
    # The others swap with the chosen one, or else guess for the team.
    teams = (lead.team, "shared")
    guessing = (s for s in seats_of(game.variant) if s.role == "operative" and s.team in teams)
    spare = next(guessing, lead) if chosen.seat == lead else chosen.seat
    new = {p.id: spare for p in team if p.seat == lead and not p.saw_from} | {chosen.id: lead}
    return [evolve(person, seat=new.get(person.id, person.seat)) for person in people]


def _plays(person: Person) -> bool:
    return person.seat not in (None, HOST)


def side_at(game: Game, seat: Seat) -> tuple[str, ...] | None:
    return game.variant.side(game.board.key, seat)


def sides_are_fixed(game: Game) -> bool:
    """If they are not, any seat may have shown the key, and which did may be a secret."""
    return type(game.variant).side_in_game is Variant.side_in_game
