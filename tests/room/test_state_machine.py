"""People come, go, play and mark, beside a plain model of what each has seen and won."""

from collections import Counter, defaultdict

import pytest
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    initialize,
    invariant,
    precondition,
    rule,
    run_state_machine_as_test,
)
from traitor import Traitor

import codenames_rules as cr
from codenames_rules.render.people import names_by_event
from tests.helpers import FAMILY, THREE_TEAMS, everyone
from tests.room.rooms import Blindfold, code_of, with_people

VARIANTS = [
    *(FAMILY, THREE_TEAMS, cr.Duet(tokens=3), cr.TwoPlayer(), cr.ThreePlayer()),
    *(Traitor(), Blindfold(), cr.Classic(teams=("red",), agents=(9,), bystanders=15)),
]
EXTENSIONS = [Traitor, Blindfold]
PEOPLE = st.sampled_from("abcdefgh")
PICKS = st.integers(0, 1000)
CLUES = {"clue": cr.Clue("xylophonist", 3), "propose": cr.Propose("xylophonist", 3)}


def pick(items, number):
    return items[number % len(items)]


class People(RuleBasedStateMachine):
    variant: cr.Variant

    @initialize(seed=PICKS, count=st.integers(2, 7))
    def sit_down(self, seed, count):
        self.room = with_people(cr.Room(cr.new_game(self.variant, seed=seed)), "abcdefg"[:count])
        self.last, self.games = self.room, 0
        self.seen = defaultdict(set)  # the sides that each person's views have held
        self.marks = set()  # of a person, their seat and a cell
        self.makers = []  # of each move
        self.winners, self.earlier_wins = [], Counter()
        self.spymasters, self.times_spymaster = set(), Counter()

    def team(self, name):
        seats = [seat for seat in self.room.game.variant.seats() if seat.team == name]
        return [person for seat in seats for person in self.room.people(seat)]

    @rule(person=PEOPLE, number=PICKS)
    def ask_for_a_seat(self, person, number):
        game = self.room.game
        seat = pick(everyone(game), number)
        is_open = seat is None or self.seen[person] <= {game.view(seat).key}
        try:
            self.room = self.room.join(person, seat)
        except cr.IllegalActionError as error:
            assert error.code == "key_seen"
            assert not is_open or game.variant.uses_chance
        else:
            assert self.room.seat_of(person) == seat

    @rule(person=PEOPLE)
    def ask_for_no_seat(self, person):
        old, seats = self.room, self.room.game.variant.seats()
        after = old.join(person)
        if old.seat_of(person):
            assert after is old
        elif not self.seen[person] and not old.game.variant.uses_chance:
            seat = after.seat_of(person)
            sizes = {s: len(self.team(s.team)) for s in seats if s.role != "spymaster"}
            assert (
                seat in old.empty_seats if old.empty_seats else sizes[seat] == min(sizes.values())
            )
        self.room = after

    @rule(person=PEOPLE)
    def leave(self, person):
        self.room = self.room.leave(person)
        assert person not in self.room.people()
        assert code_of(self.room.play, cr.Resign(), by=person) == "unknown_seat"

    @rule(seed=PICKS)
    def shuffle(self, seed):
        old, self.room = self.room, self.room.shuffle_teams(seed=seed)
        assert (self.room.people(), self.room.people(None)) == (old.people(), old.people(None))

    def offers(self, people):
        views = {person: self.room.view(person) for person in people}
        return [
            (person, action)
            for person, view in views.items()
            for action in (*view.legal_actions(), *(CLUES[t] for t in view.prompt if t in CLUES))
        ]

    @rule(numbers=st.lists(PICKS, min_size=1, max_size=4), may_interrupt=st.booleans())
    def play(self, numbers, may_interrupt):
        for number in numbers:
            self.everyone_tries_to_mark(number % 4)
            offers = self.offers([*self.room.people(), cr.HOST])
            offers = [offer for offer in offers if may_interrupt or not offer[1].interrupts]
            if offers:
                self.move(*pick(offers, number))

    def move(self, person, action):
        old, seat = self.room.game, self.room.seat_of(person)
        self.room = self.room.play(action, by=person, revision=old.revision)
        game = self.room.game
        assert game == old.play(action, by=seat)
        if isinstance(action, cr.Guess):  # only a traitor's own seat shows what it guesses from
            key = old.board.key
            read = key.back if seat.team == "a" else key.identities
            assert read not in self.seen[person] - {old.view(seat).key}
        self.makers.append(None if person == cr.HOST else person)
        news = game.events[len(old.events) :]
        is_over = game.outcome or any(isinstance(event, cr.TurnEnded) for event in news)
        self.marks = {mark for mark in self.marks if not is_over and not game.covered[mark[2]]}
        if game.outcome:
            self.winners = [each for team in game.outcome.winners for each in self.team(team)]

    @rule(person=PEOPLE)
    def act_for_another_seat(self, person):
        own = self.room.view(person).prompt
        for _, action in self.offers([*self.room.people(), cr.HOST])[::5]:
            if action.type not in own:
                assert code_of(self.room.play, action, by=person) in ("wrong_seat", "unknown_seat")

    @rule(cell=st.integers(0, 3))
    def everyone_tries_to_mark(self, cell):
        game = self.room.game
        for person in self.room.people():
            if cell in self.room.view(person).prompt.get("guess", ()):
                self.room = self.room.toggle_candidate(cell, by=person)
                self.marks ^= {(person, self.room.seat_of(person), cell)}
            else:
                code_of(self.room.toggle_candidate, cell, by=person)
        assert self.room.game is game

    @precondition(lambda self: self.room.game.outcome)
    @rule()
    def reveal(self):
        self.room = self.room.reveal()

    @precondition(lambda self: self.makers)
    @rule()
    def undo(self):
        if self.room.view().revealed:
            assert code_of(self.room.undo) == "key_revealed"
        else:
            self.room, self.marks, self.winners = self.room.undo(), set(), []
            self.makers.pop()

    @rule(
        seats=st.sampled_from(["rotate", "rotate", "keep", "shuffle"]),
        variant=st.sampled_from([None] * 14 + VARIANTS),
        seed=PICKS,
    )
    def rematch(self, seats, variant, seed):
        old = self.room
        self.games += 1  # so that no key comes back
        self.room = old.rematch(seats=seats, variant=variant, seed=f"{seed} {self.games}")
        self.start_afresh()
        self.seen.clear()
        assert self.room.people(None) == old.people(None)
        if variant is None and seats != "shuffle":
            for person in old.people():
                before, after = old.seat_of(person), self.room.seat_of(person)
                if before != after:
                    assert seats == "rotate"
                    assert after.team in (before.team, "shared")
        for seat in self.room.game.variant.seats() if seats != "keep" else ():
            if seat.role == "spymaster" and (team := self.team(seat.team)):
                (chosen,) = self.room.people(seat)
                assert self.times_spymaster[chosen] == min(self.times_spymaster[p] for p in team)

    @rule(seats=st.sampled_from(["rotate", "keep", "shuffle"]))
    def play_the_board_again(self, seats):
        game, was_revealed = self.room.game, self.room.view().revealed
        seed = 1 if game.variant.uses_chance else None
        if seed or was_revealed or seats != "shuffle":  # an unseeded shuffle would not replay
            try:
                self.room = self.room.rematch(board=game.board, seats=seats, seed=seed)
            except cr.IllegalActionError as error:
                assert error.code == "key_revealed"
                assert seed or was_revealed
            else:
                assert not was_revealed
                self.start_afresh()

    def start_afresh(self):
        self.earlier_wins.update(self.winners)
        self.times_spymaster.update(self.spymasters)
        self.marks, self.makers, self.winners, self.spymasters = set(), [], [], set()

    @invariant()
    def nobody_sits_where_less_is_seen_than_they_have_seen(self):
        for person in self.room.people():
            view = self.room.view(person)
            if view.seat:
                assert self.seen[person] <= {view.key}
                self.seen[person] |= {view.key} - {None}
                self.spymasters |= {person} if view.seat.role == "spymaster" else set()

    @invariant()
    def candidates_wins_and_names_match_the_model(self):
        room = self.room
        self.marks = {mark for mark in self.marks if room.seat_of(mark[0]) == mark[1]}
        marks = {(person, cell) for cell, people in room.candidates.items() for person in people}
        assert marks == {(person, cell) for person, _, cell in self.marks}
        assert room.wins == self.earlier_wins + Counter(self.winners)
        view = room.view()
        names = zip(view.events, names_by_event(room, view), strict=True)
        makers = zip(room.game.moves, self.makers, strict=True)
        assert [name for event, name in names if isinstance(event, cr.CardGuessed)] == [
            room.name_of(maker) for move, maker in makers if isinstance(move.action, cr.Guess)
        ]

    @invariant()
    def the_version_counts_changes_and_every_room_loads(self):
        room, last, self.last = self.room, self.last, self.room
        assert room is last or room.version > last.version
        if room is not last:
            self.room = self.last = cr.loads(cr.dumps(room), cr.Room, extensions=EXTENSIONS)
            assert self.room == room


@pytest.mark.parametrize("variant", VARIANTS, ids=lambda variant: variant.id)
def test_the_rules_for_people_hold(variant):
    machine = type("People", (People,), {"variant": variant})
    examples = max(settings().max_examples // 7, 1)
    run_state_machine_as_test(
        machine, settings=settings(max_examples=examples, stateful_step_count=40)
    )
