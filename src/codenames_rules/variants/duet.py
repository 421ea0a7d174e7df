"""The cooperative game for two, on a two-sided key."""

from collections.abc import Sequence, Set
from typing import ClassVar, Literal

from attrs import evolve, field, frozen

from ..base.growth import added_field
from ..base.limits import MAX_TOKENS
from ..board.key import AGENT, ASSASSIN, BYSTANDER, Key, cards_of
from ..engine.actions import Clue, Guess, Move, Resign, Stop, Timeout
from ..engine.events import CardCovered, CardGuessed, Event, Outcome, Resigned, TurnEnded
from ..engine.game import Game
from ..engine.offers import Offer
from ..engine.seat import HOST, Seat
from ..engine.state import State
from ..engine.variant import Step, Variant, concluded, decided_position
from ..engine.view import View
from ..errors import SetupError, expect, expect_between, expect_choice, to_count, to_optional_count
from .disputes import Disputable
from .tables import NO_CLUE, DuetTable

_PLAYERS = {"a": Seat("a", "player"), "b": Seat("b", "player")}
_PARTNER = {"a": "b", "b": "a"}

# How many cards have each pair of identities, on side A and side B.
_OVERLAP = {
    (AGENT, AGENT): 3,     (AGENT, BYSTANDER): 5,     (AGENT, ASSASSIN): 1,
    (BYSTANDER, AGENT): 5, (BYSTANDER, BYSTANDER): 7, (BYSTANDER, ASSASSIN): 1,
    (ASSASSIN, AGENT): 1,  (ASSASSIN, BYSTANDER): 1,  (ASSASSIN, ASSASSIN): 1,
}  # fmt: skip


@frozen
class TokensSpent(Event):
    """In Duet, tokens left the bank."""

    count: int


@frozen
class SideFinished(Event):
    """In Duet, all the agents on this player's side are covered, so they give no more clues."""

    team: str


@frozen
class SuddenDeathBegan(Event):
    """In Duet, the bank is empty: there are no more clues, and any miss loses."""


@frozen
class ClueRun(State):
    """Who had the last turn, and how many in a row."""

    type = "clues_in_a_row"

    giver: str | None = None
    length: int = 0


@frozen(kw_only=True)
class Duet(Variant[DuetTable], Disputable[DuetTable]):
    """Two players, ``Seat("a", "player")`` and ``Seat("b", "player")``, find 15 agents together.

    :param tokens: The tokens in the bank, each good for one turn.
    :param mistakes: For a mission, how many of the tokens may be spent on bystanders.
    :param clues_in_a_row: The most clues that one player may give running. Until then either
        player may give the next, so pass ``by`` to :meth:`Game.play`.
    :param spoken_clues: Clues are said aloud and never entered. A turn begins with the guessing,
        and either player may make the first guess.
    :raises SetupError: ``out_of_range``.

    >>> cr.new_game(cr.Duet(tokens=11)).table.tokens_left
    11
    """

    id = "duet/1"
    # Annotated, or mypy would hold a subclass's types to these very ones.
    types: ClassVar[tuple[type, ...]] = (TokensSpent, SideFinished, SuddenDeathBegan, ClueRun)

    tokens: int = field(default=9, converter=to_count)
    mistakes: int | None = field(default=None, converter=to_optional_count)
    clues_in_a_row: int = added_field(1, converter=to_count)
    spoken_clues: bool = added_field(False)

    def __attrs_post_init__(self) -> None:
        expect_between(self.tokens, 1, MAX_TOKENS, "tokens")
        expect_between(self.clues_in_a_row, 1, MAX_TOKENS, "clues_in_a_row")
        expect(self.spoken_clues, bool, "spoken_clues", "True or False")
        if self.mistakes is not None:
            expect_between(self.mistakes, 0, self.tokens, "mistakes")

    def key_plans(self) -> Sequence[Key]:
        cards = [card for card, count in _OVERLAP.items() for _ in range(count)]
        return (Key([a for a, _ in cards], back=[b for _, b in cards]),)

    def seats(self) -> Sequence[Seat]:
        return tuple(_PLAYERS.values())

    def side(self, key: Key, seat: Seat) -> tuple[str, ...] | None:
        return _side(key, seat.team) if seat.team in _PLAYERS else None

    def opening(self, key: Key) -> DuetTable:
        agents = sum(AGENT in card for card in zip(_side(key, "a"), _side(key, "b"), strict=True))
        marks = ((),) * key.grid.cells
        return DuetTable(None, _first_phase(self), agents, self.tokens, self.mistakes, marks)

    def step_to_position(
        self, game: Game[DuetTable], covered: tuple[int, ...], team: str | None
    ) -> Step[DuetTable]:
        cards, finished = cards_of(game.board.key), _finished(game, covered)
        for cell in covered:
            if AGENT not in cards[cell]:
                raise SetupError(
                    "not_an_agent",
                    "{word} is an agent on neither side, and only agents begin covered in Duet",
                    word=game.words[cell],
                )
        givers = [player for player in _PLAYERS if player not in finished]
        if not givers:
            raise decided_position(game.words[covered[-1]], AGENT)
        if team is not None:
            expect_choice(team, tuple(_PLAYERS), "team")
        if team in finished:
            raise SetupError(
                "side_finished", "player {team} has no agents left to give clues for", team=team
            )
        left = game.table.agents_left - len(covered)
        table = evolve(game.table, team=givers[0] if finished else team, agents_left=left)
        events = tuple(CardCovered(cell, AGENT) for cell in covered)
        return Step(*_announce(table, events, finished))

    def offers(self, game: Game[DuetTable]) -> Sequence[Offer]:
        table = game.table
        givers = [table.team] if table.team else [t for t in _PLAYERS if t not in table.finished]
        offers = []
        if table.phase in ("guess", "sudden_death"):
            for guesser in sorted(_PARTNER[team] for team in givers):
                offers += _guesser_offers(game, _PLAYERS[guesser])
        # Either player may be asked for the clue, but a dispute is about only one.
        for team in givers if table.phase == "clue" else givers[:1]:
            giver, guesser_seat = _PLAYERS[team], _PLAYERS[_PARTNER[team]]
            offers += self.clue_offers(table, giver, judge=HOST, challenger=guesser_seat)
        return (*offers, Offer(HOST, Timeout), *(Offer(seat, Resign) for seat in _PLAYERS.values()))

    def step(self, game: Game[DuetTable], move: Move) -> Step[DuetTable]:
        kind, table = type(move.action), game.table
        if kind is Guess:
            return _guess(game, move.seat, move.card)
        if kind is Resign:
            return _lose(table, (Resigned(move.seat),), "resigned")
        if kind is Timeout and table.phase == "sudden_death":
            return _lose(table, (), "timeout")
        if kind is Stop or kind is Timeout:
            return end_turn(game, "stopped" if kind is Stop else "timeout")
        return self.clue_step(game, move)

    def after_step(self, game: Game[DuetTable], step: Step[DuetTable]) -> Step[DuetTable]:
        most = self.clues_in_a_row
        giver = next((event.team for event in step.events if isinstance(event, TurnEnded)), None)
        if most == 1 or giver is None:
            return step
        table, run = step.table, game.state(ClueRun)
        run = ClueRun(giver, run.length + 1 if giver == run.giver else 1)
        if table.phase == _first_phase(self) and run.length < most and not table.finished:
            table = evolve(table, team=None)  # either player may give the next clue
        return evolve(step, table=table, states=(*step.states, run))

    def table_with_clue(
        self, table: DuetTable, giver: Seat, clue: Clue, may_challenge: bool
    ) -> DuetTable:
        return evolve(table, team=giver.team, phase="guess", clue=clue, may_challenge=may_challenge)

    def penalty_step(self, table: DuetTable, events: tuple[Event, ...]) -> Step[DuetTable]:
        return Step(*_spend(table, events))

    def possible_cards(
        self, view: View[DuetTable], usual: Sequence[Set[tuple[str, ...]]]
    ) -> Sequence[Set[tuple[str, ...]]]:
        possible, uncovered = list(usual), set(range(len(usual)))
        for event in view.events:
            if isinstance(event, CardCovered):
                uncovered.discard(event.card)
            elif isinstance(event, SideFinished):
                side = int(event.team == "b")
                for cell in uncovered:
                    possible[cell] = {card for card in possible[cell] if card[side] != AGENT}
        return possible


def _first_phase(variant: Variant) -> Literal["clue", "guess"]:
    return "guess" if isinstance(variant, Duet) and variant.spoken_clues else "clue"


def _side(key: Key, team: str) -> tuple[str, ...]:
    return key.back if team == "b" and key.back else key.identities


def _guesser_offers(game: Game[DuetTable], seat: Seat) -> list[Offer]:
    table = game.table
    cards = tuple(
        cell
        for cell, marks in enumerate(table.marks)
        if not game.covered[cell] and seat.team not in marks
    )
    guess = Offer(seat, Guess, cards)
    return [guess, Offer(seat, Stop)] if table.guesses_made else [guess]


def _finished(game: Game[DuetTable], found: tuple[int, ...] = ()) -> tuple[str, ...]:
    """The players whose side has no agents left, counting the cells just found."""
    cells = [cell for cell, cover in enumerate(game.covered) if not cover and cell not in found]
    sides = {team: _side(game.board.key, team) for team in _PLAYERS}
    return tuple(team for team in sides if all(sides[team][cell] != AGENT for cell in cells))


def _guess(game: Game[DuetTable], seat: Seat, cell: int) -> Step[DuetTable]:
    table, giver = game.table, _PARTNER[seat.team]
    if table.team is None and table.phase == "guess":
        table = evolve(table, team=giver)  # the first guess tells who spoke the clue
    identity = _side(game.board.key, giver)[cell]
    events: tuple[Event, ...] = (CardGuessed(seat, cell, identity),)
    if identity == BYSTANDER:
        return _hit_bystander(game, table, events, seat.team, cell)
    events += (CardCovered(cell, identity),)
    if identity == ASSASSIN:
        return _lose(table, events, ASSASSIN)
    table = evolve(table, agents_left=table.agents_left - 1, may_challenge=False)
    finished = _finished(game, (cell,))
    if not table.agents_left:
        return _win(table, events)
    if table.phase == "sudden_death":
        return Step(*_announce(table, events, finished))
    if table.team in finished:
        return _end_turn(game, table, events, "side_finished", finished)
    return Step(evolve(table, guesses_made=table.guesses_made + 1), events)


def _hit_bystander(
    game: Game[DuetTable], table: DuetTable, events: tuple[Event, ...], guesser: str, cell: int
) -> Step[DuetTable]:
    marks = list(table.marks)
    marks[cell] = tuple(sorted((*marks[cell], guesser)))
    table = evolve(table, marks=tuple(marks))
    if len(marks[cell]) == len(_PLAYERS):
        events += (CardCovered(cell, BYSTANDER),)
    if table.phase == "sudden_death":
        return _lose(table, events, "sudden_death")
    if table.mistakes_left == 0 and table.tokens_left < 2:
        return _lose(table, events, "out_of_tokens")
    return _end_turn(game, table, events, BYSTANDER, _finished(game))


def end_turn(game: Game[DuetTable], reason: str) -> Step[DuetTable]:
    if game.table.phase == "sudden_death":
        return Step(game.table)
    return _end_turn(game, game.table, (), reason, _finished(game))


def _end_turn(
    game: Game[DuetTable],
    table: DuetTable,
    events: tuple[Event, ...],
    reason: str,
    finished: tuple[str, ...],
) -> Step[DuetTable]:
    table, events = _spend(table, events, mistake=reason == BYSTANDER)
    table, events = _announce(table, (*events, TurnEnded(table.team, reason)), finished)
    stops = table.stops + (reason in ("stopped", "side_finished"))
    table = evolve(table, stops=stops, **NO_CLUE)
    if not table.tokens_left:
        return Step(evolve(table, team=None, phase="sudden_death"), (*events, SuddenDeathBegan()))
    giver = table.team
    if giver and _PARTNER[giver] not in finished:
        giver = _PARTNER[giver]
    return Step(evolve(table, team=giver, phase=_first_phase(game.variant)), events)


def _spend(
    table: DuetTable, events: tuple[Event, ...], *, mistake: bool = False
) -> tuple[DuetTable, tuple[Event, ...]]:
    """Pay for a turn or a penalty. The bank is already empty if a penalty took its last token."""
    mistakes = table.mistakes_left
    cost = min(2 if mistake and mistakes == 0 else 1, table.tokens_left)
    tokens = table.tokens_left - cost
    if mistakes:
        # Anything but a mistake takes one of these only when there are no others.
        mistakes = mistakes - 1 if mistake else min(mistakes, tokens)
    table = evolve(table, tokens_left=tokens, mistakes_left=mistakes)
    return table, (*events, TokensSpent(cost)) if cost else events


def _announce(
    table: DuetTable, events: tuple[Event, ...], finished: tuple[str, ...]
) -> tuple[DuetTable, tuple[Event, ...]]:
    """Tell of finished sides. Doing so in mid-turn would show which card was an agent on both."""
    news = (SideFinished(team) for team in finished if team not in table.finished)
    return evolve(table, finished=finished), (*events, *news)


def _win(table: DuetTable, events: tuple[Event, ...]) -> Step[DuetTable]:
    sudden_death = table.phase == "sudden_death"
    if not sudden_death:
        table, events = _spend(evolve(table, stops=table.stops + 1), events)
    score = 3 * table.tokens_left + table.stops - sudden_death
    table = evolve(table, finished=tuple(_PLAYERS))
    return concluded(Step(table, events, Outcome(tuple(_PLAYERS), "all_agents", score)))


def _lose(table: DuetTable, events: tuple[Event, ...], reason: str) -> Step[DuetTable]:
    return concluded(Step(table, events, Outcome((), reason)))
