"""The classic game, for two or more teams on any grid."""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import Literal

from attrs import evolve, field, frozen

from ..board.grid import Grid
from ..board.key import ASSASSIN, BYSTANDER, Key
from ..clues.number import UNLIMITED
from ..engine.actions import (
    Challenge,
    Clue,
    Cover,
    Guess,
    Move,
    Propose,
    Resign,
    Ruling,
    Stop,
    Timeout,
)
from ..engine.events import (
    CardCovered,
    CardGuessed,
    Event,
    Outcome,
    Resigned,
    TeamEliminated,
    TurnEnded,
)
from ..engine.game import Game
from ..engine.seat import HOST, Seat
from ..engine.variant import Offer, Step, Variant, new_step
from ..frozen_dict import FrozenDict
from ..quick import quick
from .disputes import Disputable
from .line_up import check_line_up, to_counts, to_teams
from .tables import ClassicTable

_new_table = quick(ClassicTable)
_seat = lru_cache(maxsize=256)(Seat)  # one object for each seat, so that caches need not compare


@frozen(kw_only=True, cache_hash=True)
class Classic(Variant[ClassicTable], Disputable[ClassicTable]):
    """Teams race to cover their agents. The counts must fill the grid.

    For a twist, subclass it with an ``id`` of its own and override :meth:`seat_of`,
    :meth:`guess_result`, :meth:`has_won` or :meth:`next_turn`.
    """

    id = "classic/1"

    teams: tuple[str, ...] = field(default=("red", "blue"), converter=to_teams)
    """The teams in turn order. The key says which of them starts."""
    agents: tuple[int, ...] = field(default=(9, 8), converter=to_counts)
    """How many agents each team has, in turn order from the starting team."""
    bystanders: int = 7
    assassins: int = 1
    grid: Grid = Grid(5, 5)

    def __attrs_post_init__(self) -> None:
        check_line_up(self.teams, self.agents, self.bystanders, self.assassins, self.grid)

    def seat_of(self, team: str, role: str) -> Seat:
        """Hook: who acts as the team's ``"spymaster"`` or ``"operative"``."""
        return _seat(team, role)

    def guess_result(
        self, game: Game[ClassicTable], identity: str
    ) -> Literal["go_on", "end_turn", "lose", "win"]:
        """Hook: what it does to the guessing team to touch this. ``game`` is before the guess."""
        if identity == game.table.team:
            return "go_on"
        return "lose" if identity == ASSASSIN else "end_turn"

    def has_won(self, table: ClassicTable, team: str) -> bool:
        """Hook: whether the team has won, asked each time that one of its agents is covered."""
        return table.agents_left[team] == 0

    def next_turn(self, table: ClassicTable) -> ClassicTable:
        """Hook: the table at the start of the turn that follows this one."""
        team = self._opponent(table.team, table.eliminated)
        return _new_table(team, "clue", table.agents_left, table.eliminated)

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
        return _new_table(key.first or self.teams[0], "clue", agents_left)

    def offers(self, game: Game[ClassicTable]) -> Sequence[Offer]:
        table = game.table
        offers = _offers(
            self,
            table.team,
            table.phase,
            table.eliminated,
            table.guesses_made > 0,
            table.may_challenge,
        )
        if table.covers_left and table.phase == "clue":
            spymaster = self.seat_of(table.team, "spymaster")
            return (*offers, Offer(spymaster, Cover, uncovered_agents(game, table.team)))
        return offers

    def step(self, game: Game[ClassicTable], move: Move) -> Step[ClassicTable]:
        kind = type(move.action)
        if kind is Guess:
            return self._guess(game, move.seat, move.card)
        if kind is Stop or kind is Timeout:
            return self._end_turn(game.table, (), "stopped" if kind is Stop else "timeout")
        if kind is Cover:
            return self._cover(game, move.card)
        if kind is Resign:
            return self._eliminate(game.table, (Resigned(move.seat),), move.seat.team, "resigned")
        return self._clue_step(game, move)

    def _with_clue(
        self, table: ClassicTable, giver: Seat, clue: Clue, may_challenge: bool
    ) -> ClassicTable:
        cap = UNLIMITED if clue.number is UNLIMITED or clue.number == 0 else clue.number + 1
        return _new_table(
            table.team, "guess", table.agents_left, table.eliminated, clue, 0, cap, may_challenge
        )

    def _penalize(self, table: ClassicTable, events: tuple[Event, ...]) -> Step[ClassicTable]:
        step = self._end_turn(table, events, "invalid_clue")
        return evolve(step, table=evolve(step.table, covers_left=step.table.covers_left + 1))

    def _guess(self, game: Game[ClassicTable], seat: Seat, cell: int) -> Step[ClassicTable]:
        identity = game.board.key.identities[cell]
        result = self.guess_result(game, identity)
        table = _after_guess(game.table, identity)
        events = _guess_events(seat, cell, identity)
        is_agent = identity in table.agents_left and identity not in table.eliminated
        if result == "win":
            return _win(table, events, table.team, "all_agents" if is_agent else identity)
        if is_agent and self.has_won(table, identity):
            return _win(table, events, identity, "all_agents")
        if result == "lose":
            return self._eliminate(table, events, table.team, identity)
        if result == "end_turn":
            return self._end_turn(table, events, _why_turn_ends(table, identity))
        if table.guesses_left == 0:
            return self._end_turn(table, events, "out_of_guesses")
        return new_step(table, events)

    def _cover(self, game: Game[ClassicTable], cell: int) -> Step[ClassicTable]:
        table, team = game.table, game.board.key.identities[cell]
        table = evolve(table, agents_left=_less_one(table, team), covers_left=table.covers_left - 1)
        events = (CardCovered(cell, team),)
        if self.has_won(table, team):
            return _win(table, events, team, "all_agents")
        return new_step(table, events)

    def _eliminate(
        self, table: ClassicTable, events: tuple[Event, ...], team: str, reason: str
    ) -> Step[ClassicTable]:
        table = evolve(table, eliminated=(*table.eliminated, team))
        events = (*events, TeamEliminated(team, reason))
        if len(table.eliminated) == len(self.teams) - 1:
            return _win(table, events, self._opponent(team, table.eliminated), reason)
        return (
            self._end_turn(table, events, reason) if team == table.team else new_step(table, events)
        )

    def _end_turn(
        self, table: ClassicTable, events: tuple[Event, ...], reason: str
    ) -> Step[ClassicTable]:
        return new_step(self.next_turn(table), (*events, _turn_ended(table.team, reason)))

    def _turn_order(self, first: str) -> tuple[str, ...]:
        place = self.teams.index(first)
        return self.teams[place:] + self.teams[:place]

    def _opponent(self, team: str, eliminated: tuple[str, ...]) -> str:
        """The next team in turn order that is still in the game."""
        team = self.teams[(self.teams.index(team) + 1) % len(self.teams)]
        return self._opponent(team, eliminated) if team in eliminated else team


def uncovered_agents(game: Game[ClassicTable], team: str) -> tuple[int, ...]:
    cards = enumerate(game.board.key.identities)
    return tuple(cell for cell, identity in cards if identity == team and not game.covered[cell])


@lru_cache(maxsize=1024)
def _offers(
    variant: Classic,
    team: str,
    phase: str,
    eliminated: tuple[str, ...],
    has_guessed: bool,
    may_challenge: bool,
) -> tuple[Offer, ...]:
    spymaster, operative = variant.seat_of(team, "spymaster"), variant.seat_of(team, "operative")
    opponent = variant.seat_of(variant._opponent(team, eliminated), "spymaster")
    offers = []
    if phase == "clue":
        offers += [Offer(spymaster, Clue), Offer(spymaster, Propose)]
    if phase == "guess":
        offers.append(Offer(operative, Guess))
    if phase == "guess" and has_guessed:
        offers.append(Offer(operative, Stop))
    if phase in ("proposal", "challenge"):
        offers.append(Offer(opponent if phase == "proposal" else HOST, Ruling))
    if may_challenge:
        offers.append(Offer(opponent, Challenge))
    if phase != "cover":
        offers.append(Offer(HOST, Timeout))
    spymasters = (variant.seat_of(t, "spymaster") for t in variant.teams if t not in eliminated)
    return (*offers, *(Offer(seat, Resign) for seat in spymasters if seat != HOST))


# The same few events recur in every game, so games share them.
@lru_cache(maxsize=4096)
def _guess_events(seat: Seat, cell: int, identity: str) -> tuple[Event, ...]:
    return CardGuessed(seat, cell, identity), CardCovered(cell, identity)


_turn_ended = lru_cache(maxsize=256)(TurnEnded)


def _after_guess(table: ClassicTable, identity: str) -> ClassicTable:
    return _new_table(
        table.team,
        table.phase,
        _less_one(table, identity),
        table.eliminated,
        table.clue,
        table.guesses_made + 1,
        UNLIMITED if table.guesses_left is UNLIMITED else table.guesses_left - 1,
    )


def _less_one(table: ClassicTable, identity: str) -> Mapping[str, int]:
    left = table.agents_left
    return FrozenDict({**left, identity: left[identity] - 1}) if identity in left else left


def _why_turn_ends(table: ClassicTable, identity: str) -> str:
    if identity in table.eliminated:
        return BYSTANDER
    if identity in table.agents_left:
        return "own_agent" if identity == table.team else "opposing_agent"
    return identity


def _win(
    table: ClassicTable, events: tuple[Event, ...], winner: str, reason: str
) -> Step[ClassicTable]:
    final = _new_table(table.team, "over", table.agents_left, table.eliminated)
    return new_step(final, events, Outcome((winner,), reason))
