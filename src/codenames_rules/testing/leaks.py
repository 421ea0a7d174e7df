"""The check for leaks: to a seat, a game must look like its twin with other hidden cards."""

from collections import defaultdict
from collections.abc import Iterator
from functools import cache
from random import Random

from attrs import fields

from ..board.key import cards_of, rearranged
from ..engine.actions import CardAction, Guess, Move
from ..engine.events import CardGuessed
from ..engine.game import Game
from ..engine.view import View
from ..errors import IllegalActionError
from .fault import VariantError, answer, follow, view_of
from .probe import Probe, restarted
from .script import arguments, source
from .snapshot import difference

_Order = tuple[int, ...]  # for each cell of the twin, the cell whose card it takes


def check_secrets(game: Game, probe: Probe) -> None:
    played, moves = game.moves, probe.moves(game)

    @cache
    def twin(order: _Order) -> Game | None:
        return follow(restarted(game, rearranged(game.board.key, list(order))), played)

    def leak(view: View, order: _Order) -> VariantError | None:
        other = twin(order)
        return _compare(game, other, view, moves) if other else None

    # The host is the application, which holds the whole game anyway.
    for seat in (None, *game.variant.seats()):
        view = view_of(game, seat)
        hidden = _hidden_cells(game, view, probe)
        _check_guesser(game, view, hidden)
        for order in _orders(game, view, hidden, probe.tries):
            if fault := leak(view, order):
                # One swap is easier to follow than a shuffle, if one is enough.
                raise next(filter(None, (leak(view, swap) for swap in _swaps(order))), fault)


def _hidden_cells(game: Game, view: View, probe: Probe) -> list[int]:
    known = {event.card for event in view.events if isinstance(event, CardGuessed)}
    known.update(_picked(move for move in game.moves if move.seat == view.seat))
    known.update(probe.knows(game, view.seat) if probe.knows else ())
    return [cell for cell, cover in enumerate(game.covered) if not cover and cell not in known]


def _picked(moves: Iterator[Move]) -> set[int]:
    return {move.card for move in moves if isinstance(move.action, CardAction)}


def _check_guesser(game: Game, view: View, hidden: list[int]) -> None:
    """A side is the variant's to give, but nobody should guess at a key that they see whole."""
    if view.key and hidden and Guess.type in view.prompt:
        cards = cards_of(game.board.key)
        if 1 < len(set(view.key)) == len(set(zip(view.key, cards, strict=True))):
            message = f"the {view.seat} may guess, and side() shows that seat the whole key"
            raise VariantError("leak", message, game, f"game.view({source(view.seat)}).key")


def _orders(game: Game, view: View, hidden: list[int], tries: int) -> Iterator[_Order]:
    # Moving a card that another seat picked in secret may make that pick illegal, and so leave
    # no twin. Hence a second order, which leaves those cards where they are.
    picked = _picked(iter(game.moves))
    for cells in dict.fromkeys([tuple(hidden), tuple(c for c in hidden if c not in picked)]):
        for attempt in range(tries):
            order = _mixed(game, view, cells, Random(f"{game.revision} {attempt}"))
            if order != tuple(sorted(order)):
                yield order


def _mixed(game: Game, view: View, cells: tuple[int, ...], dice: Random) -> _Order:
    """An order that changes as many of the cells as it can, and leaves the seat's side as it is."""
    cards = cards_of(game.board.key)
    groups: defaultdict[object, defaultdict[object, list[int]]]
    groups = defaultdict(lambda: defaultdict(list))
    for cell in dice.sample(cells, len(cells)):
        groups[view.key and view.key[cell]][cards[cell]].append(cell)
    order = list(range(len(cards)))
    for group in groups.values():
        # With like cards side by side, a shift by the longest run parts each from its kind.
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


def _compare(game: Game, twin: Game, view: View, moves: list[Move]) -> VariantError | None:
    other = view_of(twin, view.seat)
    if other.key != view.key:
        return None  # the side tells of more than each cell's own card, as its author may intend
    own = [move for move in moves if move.seat == view.seat]
    found = difference(_seen(game, view, own), _seen(twin, other, own))
    if not found:
        return None
    part, how = found
    call = part if part.startswith("check") else f"view({source(view.seat)}){part}"
    pairs = zip(cards_of(game.board.key), cards_of(twin.board.key), strict=True)
    cells = ", ".join(str(cell) for cell, (mine, theirs) in enumerate(pairs) if mine != theirs)
    message = (
        f"{f'the {view.seat}' if view.seat else 'a spectator'} cannot know cells {cells}, yet "
        f"{call} changes when their cards trade places ({how})"
    )
    last_lines = f"twin = play({source(twin.board.key)})", f"print(game.{call}, twin.{call})"
    return VariantError("leak", message, game, *last_lines)


def _seen(game: Game, view: View, moves: list[Move]) -> dict[str, object]:
    """All that the seat can learn without making a move, by the code that gets it."""
    seen = {f".{field.name}": getattr(view, field.name) for field in fields(View)}
    seen[".__repr__()"] = repr(view)
    for move in moves:
        result = answer(game, move)
        refused = isinstance(result, IllegalActionError)
        seen[f"check({arguments(move)})"] = vars(result) if refused else None
    return seen
