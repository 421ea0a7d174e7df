"""Finding the shortest game that shows a fault."""

from collections import deque
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from itertools import islice
from random import Random

from ..clues.number import UNLIMITED
from ..engine.actions import Clue, Move
from ..engine.game import Game
from .fault import VariantError, attempt, offers_in
from .player import DIRECT, play_out
from .probe import Check, Probe, restarted

# The most games that each way of shortening may check.
_MAX_CUTS = 400
_MAX_OPENINGS = 100
_MAX_SHORT_CUT = 6  # cuts of up to this many moves are tried at every place

_Shows = Callable[[Game], VariantError | None]


def shortest(fault: VariantError, checks: Sequence[Check], probe: Probe) -> VariantError:
    """The fault as the shortest game found shows it."""

    def shows(game: Game) -> VariantError | None:
        for check in checks:
            try:
                check(game, probe)
            except VariantError as found:
                return found if found.code == fault.code else None
        return None

    for search in (_direct, _cuts, _openings):
        # A game on the way may have some other fault, which ends only that search.
        with suppress(VariantError):
            for shorter in search(fault.game, shows, probe):
                fault = min(shorter, fault, key=lambda found: len(found.game.moves))
    return fault


def _direct(game: Game, shows: _Shows, probe: Probe) -> Iterator[VariantError]:
    """Try the straight way to a win, which is the shortest to most late positions."""
    line = play_out(restarted(game), DIRECT, Random(0), probe.actions)
    yield from islice(filter(None, map(shows, islice(line, len(game.moves) + 1))), 1)


def _cuts(game: Game, shows: _Shows, probe: Probe) -> Iterator[VariantError]:
    """Leave out runs of moves, for as long as that keeps the fault."""
    tried: set[str] = set()
    cuts = _shorter_games(game)
    while len(tried) < _MAX_CUTS and (cut := next(cuts, None)):
        if (moves := repr(cut.moves)) not in tried:
            tried.add(moves)
            if fault := shows(cut):
                yield fault
                cuts = _shorter_games(cut)


def _shorter_games(game: Game) -> Iterator[Game]:
    moves = game.moves
    halves = {len(moves) >> shift for shift in range(len(moves).bit_length())}
    # An uncapped clue lets the guesses of several turns fit in one.
    uncapped = tuple(map(_uncapped, moves))
    for size in sorted(halves.union(range(1, _MAX_SHORT_CUT + 1)), reverse=True):
        for place in range(len(moves) - size, -1, -1 if size <= _MAX_SHORT_CUT else -size):
            for line in (moves, uncapped):
                yield _follow_loosely(restarted(game), line[:place] + line[place + size :])


def _uncapped(move: Move) -> Move:
    action = move.action
    return Move(move.seat, Clue(action.word, UNLIMITED)) if type(action) is Clue else move


def _follow_loosely(game: Game, moves: Sequence[Move]) -> Game:
    """Play each action by its seat, or else by one that now may, or else not at all."""
    for move in moves:
        others = (offer.seat for offer in offers_in(game) if offer.action is type(move.action))
        results = (attempt(game, Move(seat, move.action)) for seat in (move.seat, *others))
        game = next(filter(None, results), game)
    return game


def _openings(game: Game, shows: _Shows, probe: Probe) -> Iterator[VariantError]:
    """Try every sort of shorter game, shortest first, up to a limit."""
    for rules in probe.house_rules:
        start = restarted(game, rules=rules)
        games = islice(_breadth_first(start, len(game.moves), probe), _MAX_OPENINGS)
        for fault in islice(filter(None, map(shows, games)), 1):
            game = fault.game
            yield fault


def _breadth_first(start: Game, fewer_than: int, probe: Probe) -> Iterator[Game]:
    queue = deque([start])
    while queue and len((game := queue.popleft()).moves) < fewer_than:
        yield game
        moves = probe.moves(game, per_card=1)
        # One number is enough for a clue, as the others would crowd out every later move.
        plain = (move for move in moves if getattr(move.action, "number", 1) == 1)
        queue.extend(filter(None, (attempt(game, move) for move in plain)))
