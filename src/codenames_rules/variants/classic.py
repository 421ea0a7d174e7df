"""The classic game, for any number of teams on any grid."""

from collections.abc import Mapping, Sequence
from typing import Any, ClassVar, Literal

from attrs import evolve, field, frozen

from ..base.class_cache import cached_on_class
from ..base.growth import added_field
from ..base.limits import MAX_CELLS, MAX_MOVES
from ..base.quick import kept
from ..board.grid import Grid
from ..board.key import ASSASSIN, BYSTANDER, Key
from ..clues.number import UNLIMITED
from ..engine.actions import Clue, Cover, Guess, Move, Resign, Stop, Timeout
from ..engine.events import (
    CardCovered,
    Event,
    Outcome,
    Resigned,
    TeamEliminated,
    TurnEnded,
)
from ..engine.game import Game
from ..engine.offers import Offer, Offers
from ..engine.seat import HOST, Seat
from ..engine.variant import Step, Variant, concluded, decided_position
from ..errors import expect, expect_between, expect_choice, to_count, to_optional_count
from ..frozen_dict import FrozenDict
from .disputes import Disputable, offers_for_clue
from .line_up import check_line_up, to_counts, to_teams
from .quick_values import (
    at_clue,
    at_spoken_clue,
    at_the_end,
    card_covered,
    card_guessed,
    new_step,
    shared_guess_events,
    turn_ended,
    with_clue,
    with_eliminated,
    with_guess,
)
from .tables import ClassicTable, TurnsPlayed

_MAX_KEPT_MISSES = 512  # enough for every miss on the usual board


class _KeepsResults:
    __slots__ = ()

    @kept
    def _kept_offers(self) -> dict[object, Offers]:
        return _store_of(self, "offers")

    @kept
    def _kept_misses(self) -> dict[object, Step[ClassicTable]]:
        return _store_of(self, "misses")


@frozen(kw_only=True, cache_hash=True)
class Classic(Variant[ClassicTable], Disputable[ClassicTable], _KeepsResults):
    """Teams race to cover their agents, or one team plays alone.

    For a twist, subclass it with an ``id`` of its own and override some of its hooks.

    :param teams: The teams in turn order. The key says which of them starts.
    :param agents: How many agents each team has, in turn order from the starting team.
    :param bystanders: How many bystanders there are.
    :param assassins: How many assassins there are.
    :param grid: The layout, which the counts must fill.
    :param extra_guesses: How many guesses are allowed beyond a clue's number.
    :param must_guess: Whether operatives must guess once before they may stop.
    :param max_turns: End the game after this many turns, of all teams together. Of the teams still
        in, the one with the fewest agents left wins, and a tie has no winners. A team alone loses.
    :param spoken_clues: Clues are said aloud and never entered. A turn begins with the guessing,
        which has no cap.
    :raises SetupError: ``counts_do_not_fill_grid``, ``agents_per_team``, ``bad_teams``,
        ``bad_name`` or ``out_of_range``.

    >>> game = cr.new_game(cr.Classic(extra_guesses=0)).play(cr.Clue("quixotic", 2))
    >>> game.table.guesses_left
    2
    """

    id = "classic/1"
    # Annotated, or mypy would hold a subclass's types to this very one.
    types: ClassVar[tuple[type, ...]] = (TurnsPlayed,)

    teams: tuple[str, ...] = field(default=("red", "blue"), converter=to_teams)
    agents: tuple[int, ...] = field(default=(9, 8), converter=to_counts)
    bystanders: int = field(default=7, converter=to_count)
    assassins: int = field(default=1, converter=to_count)
    grid: Grid = Grid(5, 5)
    extra_guesses: int = added_field(1, converter=to_count)
    must_guess: bool = added_field(True)
    max_turns: int | None = added_field(None, converter=to_optional_count)
    spoken_clues: bool = added_field(False)

    def __attrs_post_init__(self) -> None:
        check_line_up(self.teams, self.agents, self.bystanders, self.assassins, self.grid)
        expect_between(self.extra_guesses, 0, MAX_CELLS, "extra_guesses")
        expect(self.must_guess, bool, "must_guess", "True or False")
        expect(self.spoken_clues, bool, "spoken_clues", "True or False")
        if self.max_turns is not None:
            expect_between(self.max_turns, 1, MAX_MOVES, "max_turns")

    def seat_of(self, team: str, role: str) -> Seat:
        """Hook: say who acts for a team.

        :param team: The team's name.
        :param role: ``"spymaster"`` or ``"operative"``.
        :returns: The seat. By default, ``Seat(team, role)``.
        """
        return Seat(team, role)

    def counts_as(self, game: Game[ClassicTable], cell: int) -> str:
        """Hook: say what a guessed card proves to be. An agent then counts for its team.

        :param game: The game before the guess.
        :param cell: The card that was touched.
        :returns: An identity. By default, the one on the key.
        """
        return game.board.key.identities[cell]

    def guess_result(
        self, game: Game[ClassicTable], identity: str
    ) -> Literal["go_on", "end_turn", "lose", "win"]:
        """Hook: say what a guess does to the guessing team.

        :param game: The game before the guess.
        :param identity: What the card proved to be.
        :returns: By default the team's own agent goes on, the assassin loses, and any other card
            ends the turn.
        """
        if identity == game.table.team:
            return "go_on"
        return "lose" if identity == ASSASSIN else "end_turn"

    def has_won(self, table: ClassicTable, team: str) -> bool:
        """Hook: say whether a team has won, each time that one of its agents is covered.

        :param table: The table with that agent counted.
        :param team: The agent's team.
        :returns: By default, whether it has no agents left.
        """
        return table.agents_left[team] == 0

    def next_turn(self, table: ClassicTable) -> ClassicTable:
        """Hook: start the next turn.

        :param table: The table at the end of a turn.
        :returns: The next table. By default, the next team gives a clue.
        """
        team = self._opponent(table.team, table.eliminated)
        return at_spoken_clue(table, team) if self.spoken_clues else at_clue(table, team)

    def next_turn_after(self, table: ClassicTable, reason: str) -> ClassicTable:
        """Hook: start the next turn, knowing why this one ended.

        :param table: The table at the end of a turn.
        :param reason: The reason of its :class:`TurnEnded`, such as ``"bystander"``.
        :returns: The next table. By default that of :meth:`next_turn`, with one more cover after
            an ``"invalid_clue"``, unless the team plays alone.
        """
        table = self.next_turn(table)
        if reason == "invalid_clue" and len(self.teams) > 1:
            return evolve(table, covers_left=table.covers_left + 1)
        return table

    def key_plans(self) -> Sequence[Key]:
        others = [BYSTANDER] * self.bystanders + [ASSASSIN] * self.assassins
        plans = []
        for first in self.teams:
            line_up = zip(self._turn_order(first), self.agents, strict=True)
            agents = [team for team, count in line_up for _ in range(count)]
            plans.append(Key(agents + others, first, grid=self.grid))
        return tuple(plans)

    def seats(self) -> Sequence[Seat]:
        roles = ("spymaster", "operative")
        seats = dict.fromkeys(self.seat_of(team, role) for team in self.teams for role in roles)
        return tuple(seat for seat in seats if seat != HOST)

    def side(self, key: Key, seat: Seat) -> tuple[str, ...] | None:
        return key.identities if seat.role == "spymaster" else None

    def opening(self, key: Key) -> ClassicTable:
        agents_left = FrozenDict({team: key.identities.count(team) for team in self.teams})
        first = key.first or self.teams[0]
        if self.spoken_clues:
            return ClassicTable(first, "guess", agents_left, guesses_left=UNLIMITED)
        return ClassicTable(first, "clue", agents_left)

    def step_to_position(
        self, game: Game[ClassicTable], covered: tuple[int, ...], team: str | None
    ) -> Step[ClassicTable]:
        table, identities = game.table, game.board.key.identities
        if team is not None:
            expect_choice(team, self.teams, "team")
        for cell in covered:
            identity = identities[cell]
            table = evolve(table, agents_left=_less_one(table, identity))
            wins = identity in table.agents_left and self.has_won(table, identity)
            if wins or self.guess_result(game, identity) in ("win", "lose"):
                raise decided_position(game.words[cell], identity)
        events = tuple(CardCovered(cell, identities[cell]) for cell in covered)
        return Step(evolve(table, team=team or table.team), events)

    def offers(self, game: Game[ClassicTable]) -> Sequence[Offer]:
        table = game.table
        may_stop = table.guesses_made > 0 or not self.must_guess
        moment = table.team, table.phase, table.eliminated, may_stop, table.may_challenge
        offers = self._kept_offers.get(moment)
        if offers is None:
            offers = _work_out_offers(self, *moment)
            if len(table.eliminated) < 2:  # more teams can go out in too many orders to keep
                self._kept_offers[moment] = offers
        if table.covers_left and table.phase == ("guess" if self.spoken_clues else "clue"):
            spymaster = self.seat_of(table.team, "spymaster")
            return (*offers, Offer(spymaster, Cover, uncovered_agents(game, table.team)))
        return offers

    def step(self, game: Game[ClassicTable], move: Move) -> Step[ClassicTable]:
        kind = type(move.action)
        if kind is Guess:
            return self._guess(game, move.seat, move.card)
        if kind is Stop or kind is Timeout:
            return end_turn(self, game.table, (), "stopped" if kind is Stop else "timeout")
        if kind is Cover:
            return self._cover(game, move.card)
        if kind is Resign:
            return eliminate(self, game.table, (Resigned(move.seat),), move.seat.team, "resigned")
        return self.clue_step(game, move)

    def after_step(self, game: Game[ClassicTable], step: Step[ClassicTable]) -> Step[ClassicTable]:
        if (limit := self.max_turns) is None:
            return step
        # Counted from the events, since a twist may end turns by itself.
        # The turns of a rival that the host plays do not count.
        teams = [str(event.team) for event in step.events if isinstance(event, TurnEnded)]
        played = game.state(TurnsPlayed).turns_played
        played += sum(self.seat_of(team, "spymaster") != HOST for team in teams)
        step = Step(step.table, step.events, step.outcome, (*step.states, TurnsPlayed(played)))
        if played < limit or step.outcome:
            return step
        table = evolve(step.table, team=game.table.team)
        outcome = Outcome(_sole_leader(table), "turn_limit")
        return concluded(Step(table, step.events, outcome, step.states))

    def table_with_clue(
        self, table: ClassicTable, giver: Seat, clue: Clue, may_challenge: bool
    ) -> ClassicTable:
        number, extra = clue.number, self.extra_guesses
        cap = UNLIMITED if number is UNLIMITED or number == 0 else number + extra
        return with_clue(table, clue, cap, may_challenge)

    def penalty_step(self, table: ClassicTable, events: tuple[Event, ...]) -> Step[ClassicTable]:
        return end_turn(self, table, events, "invalid_clue")

    def _guess(self, game: Game[ClassicTable], seat: Seat, cell: int) -> Step[ClassicTable]:
        table, identity = game.table, self.counts_as(game, cell)
        result = self.guess_result(game, identity)
        if type(self) is not Classic or game.variant is not self:
            own = card_guessed(seat, cell, identity), card_covered(cell, identity)
            return self._after_guess(table, own, identity, result)
        # With no twist, a card is guessed only once, so games can share its events.
        events = shared_guess_events(seat.team, seat.role, cell, identity)
        if result == "go_on":
            return self._after_guess(table, events, identity, result)
        # They can also share what follows a miss, which depends on neither the card nor the clue.
        miss = table.team, identity, table.eliminated, *table.agents_left.values()
        if (step := self._kept_misses.get(miss)) is None:
            step = self._after_guess(table, (), identity, result)
            if len(self._kept_misses) < _MAX_KEPT_MISSES:
                self._kept_misses[miss] = step
        return new_step(step.table, events + step.events, step.outcome)

    def _after_guess(
        self, table: ClassicTable, events: tuple[Event, ...], identity: str, result: str
    ) -> Step[ClassicTable]:
        is_team = identity in table.agents_left
        counts = _less_one(table, identity) if is_team else table.agents_left
        left = UNLIMITED if table.guesses_left is UNLIMITED else table.guesses_left - 1
        table = with_guess(table, counts, table.guesses_made + 1, left)
        is_agent = is_team and identity not in table.eliminated
        if result == "win":
            return _end_game(table, events, (table.team,), "all_agents" if is_agent else identity)
        if is_agent and self.has_won(table, identity):
            return _end_game(table, events, (identity,), "all_agents")
        if result == "lose":
            return eliminate(self, table, events, table.team, identity)
        if result == "end_turn" and is_agent:
            reason = "own_agent" if identity == table.team else "opposing_agent"
            return end_turn(self, table, events, reason)
        if result == "end_turn":
            return end_turn(self, table, events, BYSTANDER if is_team else identity)
        if table.guesses_left == 0:
            return end_turn(self, table, events, "out_of_guesses")
        return new_step(table, events)

    def _cover(self, game: Game[ClassicTable], cell: int) -> Step[ClassicTable]:
        table, team = game.table, game.board.key.identities[cell]
        table = evolve(table, agents_left=_less_one(table, team), covers_left=table.covers_left - 1)
        events = (CardCovered(cell, team),)
        if self.has_won(table, team):
            return _end_game(table, events, (team,), "all_agents")
        return Step(table, events)

    def _turn_order(self, first: str) -> tuple[str, ...]:
        place = self.teams.index(first)
        return self.teams[place:] + self.teams[:place]

    def _opponent(self, team: str, eliminated: tuple[str, ...]) -> str:
        """The next team in turn order that is still in the game."""
        team = self.teams[(self.teams.index(team) + 1) % len(self.teams)]
        return self._opponent(team, eliminated) if team in eliminated else team


def end_turn(
    variant: Classic, table: ClassicTable, events: tuple[Event, ...], reason: str
) -> Step[ClassicTable]:
    events += (turn_ended(table.team, reason),)
    return new_step(variant.next_turn_after(table, reason), events)


def eliminate(
    variant: Classic, table: ClassicTable, events: tuple[Event, ...], team: str, reason: str
) -> Step[ClassicTable]:
    table = with_eliminated(table, (*table.eliminated, team))
    events = (*events, TeamEliminated(team, reason))
    left = tuple([other for other in variant.teams if other not in table.eliminated])
    if len(left) < 2:
        return _end_game(table, events, left, reason)
    return end_turn(variant, table, events, reason) if team == table.team else Step(table, events)


def uncovered_agents(game: Game[ClassicTable], team: str) -> tuple[int, ...]:
    cards = enumerate(game.board.key.identities)
    return tuple(cell for cell, identity in cards if identity == team and not game.covered[cell])


@cached_on_class
def _store_of(variant: _KeepsResults, name: str) -> dict[object, Any]:
    """Where a variant keeps results that most moves need. Equal variants share it."""
    return {}


def _work_out_offers(
    variant: Classic,
    team: str,
    phase: str,
    eliminated: tuple[str, ...],
    may_stop: bool,
    may_challenge: bool,
) -> Offers:
    spymaster, operative = variant.seat_of(team, "spymaster"), variant.seat_of(team, "operative")
    opponent = variant.seat_of(variant._opponent(team, eliminated), "spymaster")
    if len(variant.teams) == 1:
        opponent = HOST
    offers = []
    if phase == "guess":
        offers.append(Offer(operative, Guess))
    if phase == "guess" and may_stop:
        offers.append(Offer(operative, Stop))
    offers += offers_for_clue(phase, may_challenge, spymaster, opponent, opponent)
    if phase != "cover":
        offers.append(Offer(HOST, Timeout))
    spymasters = (variant.seat_of(t, "spymaster") for t in variant.teams if t not in eliminated)
    return Offers((*offers, *(Offer(seat, Resign) for seat in spymasters if seat != HOST)))


def _less_one(table: ClassicTable, identity: str) -> Mapping[str, int]:
    counts = {**table.agents_left}
    if identity in counts:
        counts[identity] -= 1
    return FrozenDict(counts)


def _sole_leader(table: ClassicTable) -> tuple[str, ...]:
    """Of the teams still in, the one with the fewest agents left, unless it ties or plays alone."""
    left = {team: n for team, n in table.agents_left.items() if team not in table.eliminated}
    leaders = tuple(team for team in left if left[team] == min(left.values()))
    return leaders if len(leaders) == 1 < len(table.agents_left) else ()


def _end_game(
    table: ClassicTable, events: tuple[Event, ...], winners: tuple[str, ...], reason: str
) -> Step[ClassicTable]:
    return new_step(at_the_end(table), events, Outcome(winners, reason))
