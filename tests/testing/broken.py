"""Variants with one deliberate fault each."""

import itertools
import random
from collections import Counter
from collections.abc import Mapping

import attrs
from attrs import evolve, field, frozen
from countdown import OPERATIVE, Countdown
from peek import Peek, Peeked, Peeking, PeeksUsed

import codenames_rules as cr

BLUE_SPYMASTER = cr.Seat("blue", "spymaster")


def assassin(game):
    return game.board.key.identities.index("assassin")


def with_event(step, event):
    return evolve(step, events=(*step.events, event))


@frozen
class Note(cr.Event):
    number: int


@frozen
class Shown(cr.State):
    number: int = 0

    def visible_to(self, seat):
        return True


@frozen
class Twist(cr.Classic):
    """A base for variants that change what one kind of action leads to."""

    types = (Note, Shown)
    on = cr.Clue

    def step(self, game, move):
        step = super().step(game, move)
        return self.twist(game, move, step) if isinstance(move.action, self.on) else step


@frozen
class Waving(cr.Classic):
    """A base for variants that let the operative take one more kind of action while guessing."""

    def offers(self, game):
        seat = self.seat_of(game.table.team, "operative")
        extra = [cr.Offer(seat, self.kind)] * (game.table.phase == "guess")
        return [*super().offers(game), *extra]

    def step(self, game, move):
        return cr.Step(game.table) if type(move.action) is self.kind else super().step(game, move)


# Leaks


@frozen
class LeakInTable(Countdown):
    id = "leak-in-table/1"

    def opening(self, key):
        return evolve(super().opening(key), clues_left=key.identities.index("red") + 1)


@frozen
class LeakInEvent(Twist):
    id = "leak-in-event/1"

    def twist(self, game, move, step):
        return with_event(step, Note(assassin(game)))


@frozen
class LeakInState(Twist):
    id = "leak-in-state/1"
    on = cr.Stop

    def twist(self, game, move, step):
        return evolve(step, states=(Shown(assassin(game)),))


@frozen
class LeakInPenalty(Twist):
    id = "leak-in-penalty/1"
    on = cr.Cover

    def twist(self, game, move, step):
        return with_event(step, Note(assassin(game)))


@frozen
class LateLeak(Twist):
    id = "late-leak/1"
    on = cr.Guess

    def twist(self, game, move, step):
        late = 1 in step.table.agents_left.values()
        return with_event(step, Note(assassin(game))) if late else step


@frozen
class LeakInPrompt(cr.Classic):
    id = "leak-in-prompt/1"

    def offers(self, game):
        safe = tuple(c for c in range(25) if not game.covered[c] and c != assassin(game))
        offers = super().offers(game)
        return [evolve(o, cards=safe) if o.action is cr.Guess else o for o in offers]


@frozen
class LeakInError(Twist):
    id = "leak-in-error/1"
    on = cr.Guess

    def twist(self, game, move, step):
        if move.card == assassin(game):
            raise cr.IllegalActionError("too_risky", "think again")
        return step


@frozen
class LeakInToAct(cr.Classic):
    id = "leak-in-to-act/1"

    def offers(self, game):
        extra = [cr.Offer(cr.HOST, cr.Stop)] * (assassin(game) % 2)
        return [*super().offers(game), *extra]


@frozen
class LeakInSide(cr.Classic):
    id = "leak-in-side/1"

    def side(self, key, seat):
        return key.identities


@frozen
class Uncompared(cr.Event):
    key: cr.Key = field(eq=False)


@frozen
class LeakPastEquality(Twist):
    id = "leak-past-equality/1"
    types = (Uncompared,)

    def twist(self, game, move, step):
        return with_event(step, Uncompared(game.board.key))


@frozen
class Tally(cr.Event):
    counts: Mapping[str, int]


@frozen
class LeakInOrder(Twist):
    id = "leak-in-order/1"
    types = (Tally,)

    def twist(self, game, move, step):
        return with_event(step, Tally(cr.FrozenDict(Counter(game.board.key.identities))))


@frozen
class PeekedAloud(cr.Event):
    identity: str


@frozen
class PublicPeek(Peeking):
    id = "public-peek/1"
    types = (PeekedAloud,)

    def step(self, game, move):
        step = super().step(game, move)
        is_peek = isinstance(move.action, Peek)
        return with_event(step, PeekedAloud(step.events[0].identity)) if is_peek else step


@frozen
class PeekNextDoor(Peeking):
    """Shows the card after the one that was picked, which is a leak unless ``knows`` says so."""

    id = "peek-next-door/1"

    def step(self, game, move):
        if isinstance(move.action, Peek):
            move = evolve(move, action=Peek((move.card + 1) % 25))
        return super().step(game, move)


@frozen
class LeakInDuet(cr.Duet):
    id = "leak-in-duet/1"

    def offers(self, game):
        def safe(offer):
            side = game.board.key.back if offer.seat.team == "a" else game.board.key.identities
            return evolve(offer, cards=tuple(c for c in offer.cards if side[c] != "assassin"))

        return [safe(o) if o.action is cr.Guess else o for o in super().offers(game)]


# Stranded games


@frozen
class NobodyActs(cr.Classic):
    id = "nobody-acts/1"

    def next_turn(self, table):
        return evolve(super().next_turn(table), phase="cover")


@frozen
class NobodyWins(cr.Classic):
    id = "nobody-wins/1"

    def has_won(self, table, team):
        return False

    def guess_result(self, game, identity):
        return "end_turn"


@frozen
class EndlessClues(Countdown):
    id = "endless-clues/1"

    def offers(self, game):
        return super().offers(game) if not any(game.covered) else [cr.Offer(OPERATIVE, cr.Clue)]

    def step(self, game, move):
        if any(game.covered):
            return cr.Step(game.table, (cr.CluePenalized("red"),) * move.penalized)
        return super().step(game, move)


@frozen
class StuckOnChallenge(Twist):
    """Only the host's time-out gets a challenged turn going again."""

    id = "stuck-on-challenge/1"
    on = cr.Ruling

    def twist(self, game, move, step):
        if game.table.phase == "challenge":
            raise cr.IllegalActionError("undecided", "the host cannot decide")
        return step


# Steps that do not repeat

_dice, _counter = random.Random(0), itertools.count()


@frozen
class RollsDice(Twist):
    id = "rolls-dice/1"
    on = cr.Guess

    def twist(self, game, move, step):
        return with_event(step, Note(_dice.randrange(6)))


@frozen
class CountsGlobally(Twist):
    id = "counts-globally/1"

    def twist(self, game, move, step):
        return evolve(step, states=(Shown(next(_counter)),))


@frozen
class ChangesItsParent(Twist):
    id = "changes-its-parent/1"
    on = cr.Guess

    def twist(self, game, move, step):
        object.__setattr__(game.table, "guesses_made", game.table.guesses_made + 1)
        return step


@frozen
class RefusesOnAWhim(Twist):
    id = "refuses-on-a-whim/1"

    def twist(self, game, move, step):
        if _dice.random() < 0.5:
            raise cr.IllegalActionError("not_now", "try again")
        return step


# State that does not survive a save


@frozen
class Stray(cr.Event):
    pass


@frozen
class UndeclaredEvent(Twist):
    id = "undeclared-event/1"

    def twist(self, game, move, step):
        return with_event(step, Stray())


@frozen
class UndeclaredState(Twist):
    id = "undeclared-state/1"

    def twist(self, game, move, step):
        return evolve(step, states=(PeeksUsed(),))


@frozen
class Wave(cr.Action):
    pass


@frozen
class UndeclaredAction(Waving):
    id = "undeclared-action/1"
    kind = Wave


@frozen
class Listed(cr.Event):
    cells: list[int]


@frozen
class ListField(Twist):
    id = "list-field/1"
    types = (Listed,)

    def twist(self, game, move, step):
        return with_event(step, Listed([1]))


@frozen
class PlainDict(Twist):
    id = "plain-dict/1"
    types = (Tally,)

    def twist(self, game, move, step):
        return with_event(step, Tally({"red": 1}))


@attrs.define
class Notebook(cr.State):
    cells: frozenset[int] = frozenset()


@frozen
class MutableState(Twist):
    id = "mutable-state/1"
    types = (Notebook,)

    def twist(self, game, move, step):
        return evolve(step, states=(Notebook({1}),))


@frozen(eq=False)
class Unique(cr.Event):
    __eq__ = object.__eq__
    __hash__ = object.__hash__


@frozen
class NeverEqual(Twist):
    id = "never-equal/1"
    types = (Unique,)

    def twist(self, game, move, step):
        return with_event(step, Unique())


class PlainTable:
    def __init__(self):
        self.clue = None


@frozen
class NotAnAttrsTable(Countdown):
    id = "not-an-attrs-table/1"

    def opening(self, key):
        return PlainTable()

    def offers(self, game):
        return []


@frozen
class WrongAnnotation(Twist):
    id = "wrong-annotation/1"

    def twist(self, game, move, step):
        return with_event(step, Note("one"))


@frozen
class DoublesAnOption(Countdown):
    id = "doubles-an-option/1"

    clues: int = field(default=2, converter=lambda clues: 2 * clues)


@frozen(slots=False)
class LosesAnOption(Countdown):
    id = "loses-an-option/1"

    bonus = 0  # not annotated, so not a field

    def with_bonus(self, bonus):
        object.__setattr__(self, "bonus", bonus)
        return self

    def opening(self, key):
        return evolve(super().opening(key), clues_left=self.clues + self.bonus)


# Crashes


@frozen
class OffersWhatItCannotPlay(Waving):
    id = "offers-what-it-cannot-play/1"
    types = (Wave,)
    kind = Wave

    def step(self, game, move):
        return cr.Classic.step(self, game, move)


@frozen
class FallsOffTheGrid(Twist):
    id = "falls-off-the-grid/1"
    on = cr.Guess

    def twist(self, game, move, step):
        return with_event(step, Note(len(game.board.words[move.card + 1])))


@frozen
class CrashInOffers(cr.Classic):
    id = "crash-in-offers/1"

    def offers(self, game):
        return {"clue": super().offers(game), "guess": super().offers(game)}[game.table.phase]


@frozen
class Whispered(Peeked):
    def visible_to(self, seat):
        return seat.team == self.seat.team


@frozen
class ForgetsSpectators(Twist):
    id = "forgets-spectators/1"
    types = (Whispered,)

    def twist(self, game, move, step):
        return with_event(step, Whispered(move.seat, 0, "nothing"))


# Breaches of the contract


@frozen
class IgnoresPenalties(Countdown):
    id = "ignores-penalties/1"

    def step(self, game, move):
        return super().step(game, evolve(move, penalized=False))


@frozen
class UnlistedSeat(Countdown):
    id = "unlisted-seat/1"

    def offers(self, game):
        return [*super().offers(game), cr.Offer(BLUE_SPYMASTER, cr.Resign)]


@frozen
class OffersTwice(Countdown):
    id = "offers-twice/1"

    def offers(self, game):
        return super().offers(game) * 2


@frozen
class OffersOffTheGrid(Countdown):
    id = "offers-off-the-grid/1"

    def offers(self, game):
        return [cr.Offer(OPERATIVE, cr.Guess, (9,))]


@frozen
class ShortSide(Countdown):
    id = "short-side/1"

    def side(self, key, seat):
        return key.identities[:3]
