"""Seeded keys and boards, from a variant's key plans."""

from collections.abc import Container, Iterator, Sequence

from ..errors import SetupError
from .board import Board, lay_out
from .deck import Deck
from .key import Key, rearranged
from .shuffle import draw, numbers, pick, shuffle
from .spread import Spread

# How many cells to shuffle for one key before giving up: a second or two of work.
_PATIENCE = 3_000_000
_MOST_MISSES = 10_000


class Dealer:
    """Everything that decides key ``i`` and board ``i``, but for ``i`` and the deck."""

    def __init__(self, plans: tuple[Key, ...], seed: str, spread: Spread | None = None) -> None:
        self.plans = plans
        self.seed = seed
        self.spread = spread

    def key(self, index: int) -> Key:
        plan = self.plans[self._plan_number(index)]
        if self.spread:
            return self._find_key(plan, index)
        # With no limits the first shuffle always does, so the search is not worth setting up.
        return rearranged(plan, self._order(plan, index, 0))

    def box(self, count: int) -> tuple[Key, ...]:
        """Keys whose starting teams take turns, no two alike under rotation."""
        box: list[Key] = []
        taken: set[Key] = set()
        start = self._plan_number(0)
        for index in range(count):
            plan = self.plans[(start + index) % len(self.plans)]
            key = self._find_key(plan, index, taken)
            box.append(key)
            taken.update(key.rotated(times) for times in range(4))
        return tuple(box)

    def first_board(self, deck: Deck) -> Board:
        order = draw(self.seed, "words 0", len(deck.words), len(self.plans[0].identities))
        return lay_out(pick(deck.words, order), self.key(0), deck)

    def boards(self, deck: Deck, start: int, stop: int) -> Iterator[Board]:
        """Boards ``start`` up to ``stop``. Each pass through the deck is one shuffle of it."""
        cells = self.plans[0].grid.cells
        per_pass = len(deck) // cells
        while start < stop:
            deck_pass, first = divmod(start, per_pass)
            last = min(per_pass, first + stop - start)
            order = draw(self.seed, f"words {deck_pass}", len(deck), last * cells)
            for place in range(first * cells, last * cells, cells):
                words = pick(deck.words, order[place : place + cells])
                yield lay_out(words, self.key(start), deck)
                start += 1

    def board_avoiding(self, deck: Deck, stale: Sequence[str]) -> Board:
        """A board with as few of the ``stale`` words as the deck allows."""
        cells = self.plans[0].grid.cells
        order = draw(self.seed, "words 0", len(deck), min(len(deck), cells + len(stale)))
        drawn = Deck(pick(deck.words, order), deck.language, case_sensitive=deck.case_sensitive)
        words = (drawn.without(stale) + drawn).words[:cells]
        # Shuffled again, so that any stale words do not gather in the last cells.
        words = pick(words, shuffle(self.seed, "rematch", cells))
        # The last board picks the key, so that the seed which dealt it does not give its key again.
        (index,) = numbers(self.seed, f"after {' '.join(stale)}", 1)
        return lay_out(words, self.key(index), deck)

    def _plan_number(self, index: int) -> int:
        return numbers(self.seed, f"first {index}", 1)[0] % len(self.plans)

    def _order(self, plan: Key, index: int, attempt: int) -> list[int]:
        return shuffle(self.seed, f"key {index} {attempt}", len(plan.identities))

    def _find_key(self, plan: Key, index: int, taken: Container[Key] = ()) -> Key:
        """Shuffle until a key will do, which makes every key that would do equally likely."""
        cells, misses = len(plan.identities), 0
        hopeless = self.spread and self.spread.is_impossible(plan)
        for attempt in range(0 if hopeless else _PATIENCE // max(cells, 25)):
            order = self._order(plan, index, attempt)
            if self.spread and not self.spread.allows(plan, order):
                continue
            if (key := rearranged(plan, order)) not in taken:
                return key
            misses += 1
            if misses > _MOST_MISSES:
                raise SetupError(
                    "too_few_keys",
                    "only {found} keys were found that differ under rotation; ask for fewer",
                    found=index,
                )
        raise SetupError(
            "limits_too_tight",
            "keys within these limits are too rare to find, or do not exist; "
            "raise max_cluster or max_run",
        )
