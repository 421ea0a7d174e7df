"""A game with its people."""

from collections import Counter
from collections.abc import Iterable, Mapping
from typing import Any, Generic, Literal, Never

from attrs import evolve, frozen

from ..base.limits import MAX_PEOPLE, MAX_REVISION
from ..base.omitted import OMITTED, Omitted
from ..board.shuffle import to_seed
from ..engine.actions import Action, Guess
from ..engine.game import Game
from ..engine.referee import check_seat, last_revision
from ..engine.seat import HOST, Seat, seat_params
from ..engine.variant import T, seats_of
from ..engine.view import View
from ..errors import IllegalActionError, SetupError, expect, expect_choice
from ..frozen_dict import FrozenDict
from . import seating
from .candidates import lapsed_in
from .checks import check_room
from .person import Person, check_name, neutral_name, to_name
from .seen_keys import NO_KEYS, SeenKeys, former_seats, key_revealed, with_key


@frozen(init=False, repr=False)
class Room(Generic[T]):
    """A game and the people at its table. It holds the key, so keep it on the server.

    A person is your application's own id for them, as a string. A room never changes: each change
    returns a new one.

    :param game: A game of any variant, at any stage.

    >>> room = cr.Room(cr.new_game(seed=1)).join("u1", name="Ann")
    >>> room.play(cr.Clue("quixotic", 2), by="u1").version
    2
    """

    game: Game[T]
    """The game in play."""
    _people: tuple[Person, ...]
    version: int
    """A counter that rises with every change, also those that leave the game's revision alone."""
    _revealed: bool
    _seen_keys: SeenKeys

    def __init__(self, game: Game[T], **fields: Never) -> None:
        if fields:  # as from attrs.evolve, whose room would not agree with its game
            raise SetupError("made_by_hand", "a room is changed only by its own methods")
        expect(game, Game, "game", "a Game")
        self.__attrs_init__(game, (), 0, False, NO_KEYS)

    @property
    def empty_seats(self) -> tuple[Seat, ...]:
        """The variant's seats that still need someone."""
        return tuple(seat for seat in seats_of(self.game.variant) if not self.people(seat))

    @property
    def candidates(self) -> Mapping[int, tuple[str, ...]]:
        """Each cell that is a candidate for a guess, with the people who marked it."""
        marks: dict[int, list[str]] = {}
        for person in self._people:
            for cell in person.candidates:
                marks.setdefault(cell, []).append(person.id)
        return FrozenDict({cell: tuple(marks[cell]) for cell in sorted(marks)})

    @property
    def wins(self) -> Mapping[str, int]:
        """How many games each winner has won here, most first. It outlasts leaving."""
        wins = Counter({person.id: person.earlier_wins + person.won for person in self._people})
        return FrozenDict((+wins).most_common())

    def people(self, seat: Seat | Omitted | None = OMITTED) -> tuple[str, ...]:
        """List people, in the order in which they first joined.

        :param seat: A seat, or ``None`` for those who watch. By default, everyone.
        :returns: Their ids.
        :raises IllegalActionError: ``unknown_seat``.
        """
        if seat is not None and seat is not OMITTED:
            check_seat(self.game.variant, seat)
        return tuple(p.id for p in self._people if p.present and seat in (OMITTED, p.seat))

    def seat_of(self, person: str | Seat | None) -> Seat | None:
        """Find where someone sits.

        :param person: An id, or :data:`HOST` for your application.
        :returns: The seat, or ``None`` for a spectator or a stranger.
        """
        if known := self._find(person):
            return known.seat
        return HOST if person == HOST else None

    def name_of(self, person: str) -> str:
        """Find the name to show for someone, even if they have left.

        :param person: An id.
        :returns: The name, which is a user's text. For a stranger, ``"Someone"``.
        :raises SetupError: As :meth:`join` would for that id.
        """
        known = self._find(check_name(person, "person"))
        return known.name if known else "Someone"

    def view(self, person: str | Seat | None = None) -> View[T]:
        """Show the game to one person.

        :param person: As for :meth:`seat_of`.
        :returns: The view of their seat. Anyone without a seat gets a spectator's.
        """
        return self.game.view(self.seat_of(person), reveal=self._revealed)

    def join(
        self, person: str, seat: Seat | Omitted | None = OMITTED, *, name: str | None = None
    ) -> "Room[T]":
        """Come in, or change seat or name.

        :param person: An id.
        :param seat: A seat, which may be shared, or ``None`` to watch. By default, the person's
            own, an empty one, or the guessing seat of the smallest team. Someone who may take
            none of those watches.
        :param name: The name to show. By default the earlier one, or one like ``"Player 3"``.
        :returns: The room with the person in it.
        :raises IllegalActionError: ``key_seen`` if the seat does not show what the person has seen
            of the key; ``unknown_seat`` or ``room_full``.
        :raises SetupError: ``bad_person`` or ``wrong_type``, for an id or a name.
        """
        game, people, person = self.game, self._people, check_name(person, "person")
        if (known := self._find(person)) is None:
            known = Person(person, neutral_name(people))
            people = (*self._with_space(), known)
        if seat is OMITTED:
            own = known.saw_from if known.saw_from in self.empty_seats else known.seat
            seat = own or seating.free_seat(game, known, Counter(each.seat for each in people))
        elif seat is not None:
            check_seat(game.variant, seat)
            if not seating.may_sit(game, known, seat):
                raise IllegalActionError(
                    "key_seen",
                    "until the next deal, whoever may have seen the key must sit where it is seen",
                )
        name = known.name if name is None else to_name(name)
        joined = evolve(seating.seated(game, known, seat), name=name, present=True)
        return self._changed(joined if each is known else each for each in people)

    def leave(self, person: str) -> "Room[T]":
        """Go out. The room remembers what the person has seen, played and won.

        :param person: An id. For someone who is not in the room, nothing changes.
        :returns: The room without them.
        :raises SetupError: ``wrong_type``.
        """
        expect(person, str, "person", "a string")
        return self._changed(
            evolve(each, present=False, seat=None, candidates=()) if each.id == person else each
            for each in self._people
        )

    def shuffle_teams(self, *, seed: int | str | None = None) -> "Room[T]":
        """Deal everyone who plays into fresh teams. Spectators and the host stay as they are.

        Whoever has seen a side of the key stays where it is seen. To free them too, use
        ``rematch(seats="shuffle")``.

        :param seed: The same seed and people give the same teams.
        :returns: The room with the new teams.
        :raises SetupError: ``bad_seed``.
        """
        people = seating.shuffled(self.game, self._people, to_seed(seed))
        return self._changed(
            seating.seated(self.game, old, new.seat)
            for old, new in zip(self._people, people, strict=True)
        )

    def play(
        self, action: Action, *, by: str | Seat, revision: int | Omitted = OMITTED
    ) -> "Room[T]":
        """Make a move for a person's own seat.

        :param action: As for :meth:`Game.play`.
        :param by: An id, or :data:`HOST` for your application.
        :param revision: As for :meth:`Game.play`: the view's revision, not the room's version.
        :returns: The room after the move.
        :raises IllegalActionError: ``unknown_seat`` for anyone without a seat, or a code of
            :meth:`Game.play`.
        """
        game = self.game.play(action, by=self._seat_for(by), revision=revision)
        lapsed, number = lapsed_in(game), len(self.game.moves)
        winners = game.outcome.winners if game.outcome else ()
        people = (
            evolve(
                person,
                moves=(*person.moves, number) if person.id == by else person.moves,
                candidates=tuple(cell for cell in person.candidates if cell not in lapsed),
                won=person.seat is not None and person.seat.team in winners,
            )
            for person in self._people
        )
        return self._changed(people, game)

    def toggle_candidate(
        self, card: int | str, *, by: str, revision: int | Omitted = OMITTED
    ) -> "Room[T]":
        """Mark a card that the person may guess, for everyone to see, or take the mark back.

        :param card: As for :class:`Guess`.
        :param by: An id.
        :param revision: As for :meth:`play`. Marking does not raise it.
        :returns: The room with the candidate marked or unmarked.
        :raises IllegalActionError: As :meth:`play` would for that guess.
        """
        tried = self.game.play(Guess(card), by=self._seat_for(by), revision=revision)
        cell = tried.moves[-1].card
        return self._changed(
            evolve(p, candidates=tuple(sorted({*p.candidates} ^ {cell}))) if p.id == by else p
            for p in self._people
        )

    def reveal(self) -> "Room[T]":
        """Put the whole key of a finished game in every view. There is no undo after that.

        :returns: The room, whose views have :attr:`View.revealed`.
        :raises IllegalActionError: ``game_not_over``.
        """
        self.game.view(reveal=True)
        if self._revealed:
            return self
        return _room(self.game, self._people, self.version + 1, True, self._seen_keys)

    def undo(self, *, revision: int | Omitted = OMITTED) -> "Room[T]":
        """Take back the last move, with any win that it brought.

        :param revision: As for :meth:`play`.
        :returns: The room before that move, with its people where they now are.
        :raises IllegalActionError: ``key_revealed`` after :meth:`reveal`, or a code of
            :meth:`Game.undo`.
        """
        game = self.game.undo(revision=revision)
        if self._revealed:
            raise key_revealed()
        undone = len(game.moves)
        people = (
            evolve(p, moves=tuple(n for n in p.moves if n != undone), candidates=(), won=False)
            for p in self._people
        )
        return self._changed(people, game)

    def rematch(
        self, *, seats: Literal["rotate", "keep", "shuffle"] = "rotate", **options: Any
    ) -> "Room":
        """Start the next game. In a variant with other seats, people are seated afresh.

        :param seats: ``"rotate"`` gives each team the spymaster who has been one least often.
            ``"shuffle"`` first deals fresh teams, by any ``seed``. ``"keep"`` moves nobody who can
            stay. If ``board`` or ``seed`` brings back a key that the room has played, even turned,
            whoever saw it sits where it is seen.
        :param options: The arguments of :meth:`Game.rematch`, such as ``no_repeats``.
        :returns: The room with the new game.
        :raises IllegalActionError: ``key_revealed`` if someone could still guess from what they
            saw of that key, or a code of :meth:`Game.rematch`.
        :raises SetupError: ``bad_choice``, or a code of :meth:`Game.rematch`.
        """
        expect_choice(seats, ("rotate", "keep", "shuffle"), "seats")
        last, game = self.game, self.game.rematch(**options)
        keys = with_key(self._seen_keys, last, self._people, self._revealed)
        # If chance deals a key again, as it may on a small grid, nobody can tell.
        is_chosen = options.get("board") is not None or options.get("seed") is not None
        seen = former_seats(keys, game, self._people) if is_chosen else {}
        people = [_after_game(person, seen.get(person.id)) for person in self._people]
        people = seating.next_seats(last, game, people, seats, to_seed(options.get("seed")))
        return _room(game, tuple(people), self.version + 1, False, keys)

    def _find(self, person: object) -> Person | None:
        return next((each for each in self._people if each.id == person), None)

    def _seat_for(self, person: str | Seat) -> Seat:
        if seat := self.seat_of(person):
            return seat
        raise IllegalActionError(
            "unknown_seat",
            "by must be the id of someone who has joined one of: {seats}",
            **seat_params(seats_of(self.game.variant)),
        )

    def _with_space(self) -> tuple[Person, ...]:
        """The people, less one who has left and has had no part in this game, if it is full."""
        if len(self._people) < MAX_PEOPLE:
            return self._people
        for gone in self._people:
            if not (gone.present or gone.saw_from or gone.moves or gone.won):
                return tuple(person for person in self._people if person is not gone)
        raise IllegalActionError(
            "room_full", "a room may have at most {limit} people", limit=MAX_PEOPLE
        )

    def _changed(self, people: Iterable[Person], game: Game[T] | None = None) -> "Room[T]":
        people = tuple(people)
        if game is None and people == self._people:
            return self
        return _room(game or self.game, people, self.version + 1, self._revealed, self._seen_keys)

    def __reduce__(self) -> tuple[Any, ...]:
        return restore, parts_of(self)

    def __repr__(self) -> str:
        return f"<Room of {len(self.people())}, version {self.version}, with {self.game!r}>"


def parts_of(room: Room) -> tuple[Game, tuple[Person, ...], int, bool, SeenKeys]:
    return room.game, room._people, room.version, room._revealed, room._seen_keys


def restore(
    game: Game, people: tuple[Person, ...], version: int, revealed: bool, keys: SeenKeys = NO_KEYS
) -> Room:
    """Rebuild a stored room. Pickles name this function."""
    check_room(game, people, version, revealed, keys)
    return _room(game, people, version, revealed, keys)


def _room(
    game: Game[T], people: tuple[Person, ...], version: int, revealed: bool, keys: SeenKeys
) -> Room[T]:
    if version > MAX_REVISION:
        raise last_revision()
    room: Room[T] = Room.__new__(Room)
    room.__attrs_init__(game, people, version, revealed, keys)
    return room


def _after_game(person: Person, saw_from: Seat | None) -> Person:
    last_seat = person.saw_from or person.seat
    was_spymaster = last_seat is not None and last_seat.role == "spymaster"
    return evolve(
        person,
        saw_from=saw_from,
        moves=(),
        candidates=(),
        won=False,
        earlier_wins=person.earlier_wins + person.won,
        times_spymaster=person.times_spymaster + was_spymaster,
    )
