"""The check for leaks: to a seat, a game must look like its twin with other secrets."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import cache
from random import Random

from attrs import fields

from ..board.key import cards_of, rearranged
from ..engine.actions import CardAction, Guess, Move
from ..engine.events import CardGuessed, TargetsNoted
from ..engine.game import Game
from ..engine.seat import HOST, Seat
from ..engine.targets import without_targets
from ..engine.view import View
from ..errors import IllegalActionError
from .fault import VariantError, answer, arguments, follow, source, view_of
from .probe import Probe, difference, restarted

_Order = tuple[int, ...]  # for each cell of the twin, the cell whose card it takes
_OTHER_SECRETS = 3


def check_secrets(game: Game, probe: Probe) -> None:
    played, moves = game.moves, probe.moves(game)

    @cache
    def twin(order: _Order) -> Game | None:
        return follow(restarted(game, key=rearranged(game.board.key, list(order))), played)

    def leak(view: View, order: _Order) -> VariantError | None:
        if (other := twin(order)) and (found := _telltale(game, other, view, moves)):
            return _card_leak(game, other, view, *found)
        return None

    # The host is the application, which holds the whole game anyway.
    for seat in (None, *game.variant.seats()):
        view = view_of(game, seat)
        hidden = _hidden_cells(game, view, probe)
        _check_guesser(game, view, hidden)
        for order in _orders(game, view, hidden, probe.tries):
            if fault := leak(view, order):
                # One swap is easier to follow than a shuffle, if one is enough.
                raise next(filter(None, (leak(view, swap) for swap in _swaps(order))), fault)


def check_draws(game: Game, probe: Probe) -> None:
    """A seat that is not meant to know the secret draws sees the same game whatever they are."""
    if not game.variant.uses_chance:
        return
    moves, knows = probe.moves(game), probe.knows_draw
    for secret in map(str, range(_OTHER_SECRETS * probe.tries)):
        twin = follow(restarted(game, secret=secret), game.moves)
        for seat in (None, *game.variant.seats()):
            if not twin or (knows and (knows(game, seat) or knows(twin, seat))):
                continue
            if found := _telltale(game, twin, view_of(game, seat), moves):
                call, how = found
                message = (
                    f"{_name(seat)} cannot know the secret draws, yet {call} changes with them "
                    f"({how}); if the rules tell that seat, say so with knows_draw="
                )
                last_lines = f"twin = play(key, seed={secret!r})", _print(call)
                raise VariantError("leak", message, game, *last_lines)


def check_targets(game: Game, probe: Probe) -> None:
    """A seat sees the same game whether or not the other seats' clues have targets."""
    played = game.moves
    if game.latest(TargetsNoted) is None:
        return
    for seat in (None, HOST, *game.variant.seats()):
        moves = [move if move.seat == seat else without_targets(move) for move in played]
        twin = follow(restarted(game), moves)
        found = _telltale(game, twin, view_of(game, seat), []) if twin else ("moves", "no twin")
        if found:
            call, how = found
            message = f"{_name(seat)} cannot know the targets, yet {call} changes with them ({how})"
            raise VariantError("leak", message, game, f"print(game.{call})")


def _hidden_cells(game: Game, view: View, probe: Probe) -> list[int]:
    known = {event.card for event in view.events if isinstance(event, CardGuessed)}
    # A seat may be shown a card that it picks, but not one that it has only voted to guess.
    own = (move for move in game.moves if move.seat == view.seat)
    known.update(_picked(move for move in own if type(move.action) not in probe.guessing))
    known.update(probe.knows(game, view.seat) if probe.knows else ())
    return [cell for cell, cover in enumerate(game.covered) if not cover and cell not in known]


def _picked(moves: Iterable[Move]) -> set[int]:
    return {move.card for move in moves if isinstance(move.action, CardAction)}


def _check_guesser(game: Game, view: View, hidden: list[int]) -> None:
    """A side is the variant's to give, but nobody should guess at a key that they see whole."""
    if view.seat is None or view.key != game.variant.side(game.board.key, view.seat):
        return  # side_in_game() shows this one seat more, as to a traitor
    if view.key and hidden and Guess.type in view.prompt:
        cards = cards_of(game.board.key)
        if 1 < len(set(view.key)) == len(set(zip(view.key, cards, strict=True))):
            message = f"the {view.seat} may guess, and side() shows that seat the whole key"
            raise VariantError("leak", message, game, f"game.view({source(view.seat)}).key")


def _orders(game: Game, view: View, hidden: list[int], tries: int) -> Iterator[_Order]:
    # Moving a card that another seat picked in secret may make that pick illegal, and so leave
    # no twin. Hence a second order, which leaves those cards where they are.
    picked = _picked(game.moves)
    for cells in dict.fromkeys([tuple(hidden), tuple(c for c in hidden if c not in picked)]):
        for attempt in range(tries):
            order = _mixed(game, view, cells, Random(f"{game.revision} {attempt}"))
            if order != tuple(sorted(order)):
                yield order


def _mixed(game: Game, view: View, cells: tuple[int, ...], rng: Random) -> _Order:
    """An order that changes as many of the cells as it can, and leaves the seat's side as it is."""
    cards = cards_of(game.board.key)
    groups: defaultdict[object, defaultdict[object, list[int]]]
    groups = defaultdict(lambda: defaultdict(list))
    for cell in rng.sample(cells, len(cells)):
        groups[view.key and view.key[cell]][cards[cell]].append(cell)
    order = list(range(len(cards)))
    for group in groups.values():
        # With like cards side by side, a shift by the longest run separates each from its kind.
        ring = [cell for run in group.values() for cell in run]
        shift = max(map(len, group.values()))
        for cell, other in zip(ring, ring[shift:] + ring[:shift], strict=True):
            order[cell] = other
    return tuple(order)


def _swaps(order: _Order) -> Iterator[_Order]:
    for cell, other in enumerate(order):
        swap = list(range(len(order)))
        swap[cell], swap[other] = other, cell
        yield tuple(swap)


def _telltale(game: Game, twin: Game, view: View, moves: list[Move]) -> tuple[str, str] | None:
    """A call by which the view's seat could tell the twins apart, and how its results differ."""
    other = view_of(twin, view.seat)
    if other.key != view.key:
        return None  # the side itself tells them apart, as its author may intend
    own = [move for move in moves if move.seat == view.seat]
    found = difference(_seen(game, view, own), _seen(twin, other, own))
    if not found:
        return None
    part, how = found
    return part if part.startswith("check") else f"view({source(view.seat)}){part}", how


def _card_leak(game: Game, twin: Game, view: View, call: str, how: str) -> VariantError:
    pairs = zip(cards_of(game.board.key), cards_of(twin.board.key), strict=True)
    cells = ", ".join(str(cell) for cell, (mine, theirs) in enumerate(pairs) if mine != theirs)
    message = (
        f"{_name(view.seat)} cannot know cells {cells}, yet {call} changes when their cards trade "
        f"places ({how})"
    )
    return VariantError(
        "leak", message, game, f"twin = play({source(twin.board.key)})", _print(call)
    )


def _name(seat: Seat | None) -> str:
    return f"the {seat}" if seat else "a spectator"


def _print(call: str) -> str:
    return f"print(game.{call}, twin.{call})"


def _seen(game: Game, view: View, moves: list[Move]) -> dict[str, object]:
    """All that the seat can learn without making a move, by the code that gets it."""
    seen = {f".{field.name}": getattr(view, field.name) for field in fields(View)}
    seen[".__repr__()"] = repr(view)
    for move in moves:
        result = answer(game, move)
        refused = isinstance(result, IllegalActionError)
        seen[f"check({arguments(move)})"] = vars(result) if refused else None
    return seen
