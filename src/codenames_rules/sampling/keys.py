"""Drawing keys evenly from those whose cells meet given conditions."""

from bisect import bisect
from collections import Counter
from collections.abc import Iterator, Sequence, Set
from functools import lru_cache
from itertools import accumulate
from typing import TypeAlias

from ..board.key import Key, cards_of
from ..board.shuffle import numbers, shuffle

Card: TypeAlias = tuple[str, ...]  # a cell's identity on each side of the key
_Counts: TypeAlias = tuple[int, ...]  # how many of each kind of card are still to be placed
_Options: TypeAlias = tuple[tuple[int, ...], ...]  # for some cells, the kinds that each may take


def keys_within(plan: Key, allowed: Sequence[Set[Card]], seed: str, count: int) -> Iterator[Key]:
    """Shuffles of the plan with one of ``allowed[i]`` in each cell ``i``, if any exist."""
    stock = Counter(cards_of(plan))
    known = {cell: min(cards) for cell, cards in enumerate(allowed) if len(cards) == 1}
    stock.subtract(known.values())
    kinds, counts = tuple(stock), tuple(stock.values())
    options = {
        cell: tuple(kind for kind, card in enumerate(kinds) if card in cards)
        for cell, cards in enumerate(allowed)
        if cell not in known
    }
    # Only cells that are partly known need counting. The rest take a plain shuffle.
    partial = sorted((c for c in options if len(options[c]) < len(kinds)), key=options.__getitem__)
    free = [cell for cell in options if cell not in partial]
    choices = tuple(options[cell] for cell in partial)
    if min(counts) < 0 or not _ways(choices, counts):
        return
    for attempt in range(count):
        picks, left = _pick(choices, counts, numbers(seed, f"sample {attempt}", len(partial)))
        rest = [kind for kind, many in enumerate(left) for _ in range(many)]
        picks += [rest[place] for place in shuffle(seed, f"rest {attempt}", len(rest))]
        cards = known | {
            cell: kinds[kind] for cell, kind in zip(partial + free, picks, strict=True)
        }
        front, *back = zip(*(cards[cell] for cell in range(len(allowed))), strict=True)
        yield Key(front, plan.first, back=back[0] if back else None, grid=plan.grid)


def _pick(choices: _Options, counts: _Counts, rolls: Sequence[int]) -> tuple[list[int], _Counts]:
    """A kind for each cell, with odds in proportion to the ways of filling the cells after it."""
    picks = []
    for place, roll in enumerate(rolls):
        ticket = roll * _ways(choices[place:], counts) >> 64
        weights = _weights(choices[place:], counts)
        kind = choices[place][bisect(list(accumulate(weights)), ticket)]
        picks.append(kind)
        counts = _less_one(counts, kind)
    return picks, counts


@lru_cache(maxsize=2**16)
def _ways(choices: _Options, counts: _Counts) -> int:
    """How many ways there are to fill these cells, if cards of one kind are told apart."""
    return sum(_weights(choices, counts)) if choices else 1


def _weights(choices: _Options, counts: _Counts) -> list[int]:
    return [
        counts[kind] and counts[kind] * _ways(choices[1:], _less_one(counts, kind))
        for kind in choices[0]
    ]


def _less_one(counts: _Counts, kind: int) -> _Counts:
    return (*counts[:kind], counts[kind] - 1, *counts[kind + 1 :])
