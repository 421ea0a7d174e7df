"""Seeded keys and boards, from a variant's key plans."""

from collections.abc import Container, Iterator, Sequence
from itertools import islice

from ..base.limits import MAX_BOX_SHUFFLES, MAX_KEY_SHUFFLES
from ..errors import SetupError
from .board import Board, lay_out
from .deck import Deck, places_in, spelling_in
from .fingerprints import fingerprint, split
from .identities import Fixed, placed
from .key import Key, rearranged, rotations
from .shuffle import draw, numbers, pick, shuffle
from .spread import Spread
from .written_alike import check_marks, written_like

_MAX_MISSES = 10_000


class Dealer:
    """Everything that decides key ``i`` and board ``i``, but for ``i`` and the deck."""

    def __init__(self, plans: tuple[Key, ...], seed: str, spread: Spread | None = None) -> None:
        self.plans = plans
        self.seed = seed
        self.spread = spread
        self.cells = len(plans[0].identities)

    def key(self, index: int) -> Key:
        plan = self.plans[self._plan_number(index)]
        if self.spread:
            return next(self._search(plan, index))[1]
        # With no limits the first shuffle always does, so the search is not worth setting up.
        return rearranged(plan, self._order(plan, index, 0))

    def box(self, count: int) -> tuple[Key, ...]:
        """Keys whose starting teams take turns, no two alike under rotation."""
        box: dict[Key, None] = {}
        start, spent = self._plan_number(0), 0
        for index in range(count):
            # Each key gets its share of the shuffles, so a box that would run out is refused early.
            if spent > self._scaled(MAX_KEY_SHUFFLES + MAX_BOX_SHUFFLES * index // count):
                raise SetupError(
                    "box_too_large",
                    "{count} such keys would take more than the {limit} shuffles allowed; "
                    "ask for fewer, or raise max_cluster or max_run",
                    count=count,
                    limit=self._scaled(MAX_BOX_SHUFFLES),
                )
            plan = self.plans[(start + index) % len(self.plans)]
            shuffles, key = self._new_key(plan, index, box)
            box[key] = None
            spent += shuffles
        return tuple(box)

    def first_board(self, deck: Deck) -> Board:
        order = draw(self.seed, "words 0", self._check_size(len(deck.words)), self.cells)
        return lay_out(pick(deck.words, order), self.key(0), deck)

    def check_included(self, words: int) -> None:
        if words > self.cells:
            raise SetupError(
                "too_many_included",
                "include has {words} different words, and the grid has {cells} cells",
                words=words,
                cells=self.cells,
            )

    def boards(
        self,
        deck: Deck,
        include: tuple[str, ...],
        fixed: Fixed,
        indexes: range,
        related: Sequence[tuple[str, str]],
        pictures: bool,
    ) -> Iterator[Board]:
        """The boards at ``indexes``, of the included words and others from the deck.

        The included words that are ``fixed`` get those identities. No board gets both words of a
        ``related`` pair, unless both are included.
        """
        start, stop = indexes.start, indexes.stop
        skipped = places_in(deck, include)
        size = len(deck) - len(skipped)
        self._check_size(size + len(include))
        count = self.cells - len(include)
        free = tuple(word for word in include if word not in fixed)
        if fixed and not pictures:
            check_marks(fixed, deck, count)

        def words_at(order: list[int]) -> tuple[str, ...]:
            for place in skipped:
                order = [other + (other >= place) for other in order]
            return pick(deck.words, order)

        def board(index: int, words: tuple[str, ...]) -> Board:
            key = self.key(index)
            if fixed and not pictures:
                words = written_like(fixed, words, deck.language)
            if include:
                words = free + words
                words = pick(words, shuffle(self.seed, f"include {index}", len(words)))
            if fixed:
                words = placed(fixed, words, key, shuffle(self.seed, f"fixed {index}", self.cells))
            return lay_out(words, key, deck)

        if related and count:
            from .unrelated import Unrelated

            others = words_at(list(range(size)))
            hands = Unrelated(self.seed, others, related, include, count).hands(start, stop)
        else:
            hands = map(words_at, self._hands(size, count, start, stop))
        return (board(index, words) for index, words in enumerate(hands, start))

    def unused_words(self, deck: Deck, dealt: str) -> list[str]:
        """Enough words for a board that are not among these fingerprints, or all that there are."""
        used = set(split(dealt))
        words = self._drawn(deck, self.cells + len(used))
        unused = (word for word in words if fingerprint(deck, word) not in used)
        return list(islice(unused, self.cells))

    def next_board(self, deck: Deck, last: Sequence[str], unused: Sequence[str] = ()) -> Board:
        """A board of the ``unused`` words, then others, and only then the ``last`` board's."""
        self._check_size(len(deck))
        stale = {spelling_in(deck, word) for word in last}
        drawn = self._drawn(deck, self.cells + len(last))
        others = sorted(drawn, key=lambda word: spelling_in(deck, word) in stale)
        words = tuple(dict.fromkeys([*unused, *others]))[: self.cells]
        # Shuffled again, so that any repeated words do not gather in the last cells.
        words = pick(words, shuffle(self.seed, "rematch", self.cells))
        # The last board picks the key, so that the seed which dealt it does not give its key again.
        (index,) = numbers(self.seed, f"after {' '.join(last)}", 1)
        return lay_out(words, self.key(index), deck)

    def _drawn(self, deck: Deck, count: int) -> tuple[str, ...]:
        return pick(deck.words, draw(self.seed, "words 0", len(deck), min(len(deck), count)))

    def _hands(self, size: int, count: int, start: int, stop: int) -> Iterator[list[int]]:
        """For each board, ``count`` places in a deck. Each pass through it is one shuffle."""
        per_pass = size // count if count else 1
        while start < stop:
            deck_pass, first = divmod(start, per_pass)
            last = min(per_pass, first + stop - start)
            order = draw(self.seed, f"words {deck_pass}", size, last * count)
            yield from (order[hand * count : (hand + 1) * count] for hand in range(first, last))
            start += last - first

    def _check_size(self, words: int) -> int:
        if words < self.cells:
            raise SetupError(
                "deck_too_small",
                "the deck has {words} different words, and the grid needs {cells}",
                words=words,
                cells=self.cells,
            )
        return words

    def _plan_number(self, index: int) -> int:
        return numbers(self.seed, f"first {index}", 1)[0] % len(self.plans)

    def _order(self, plan: Key, index: int, attempt: int) -> list[int]:
        return shuffle(self.seed, f"key {index} {attempt}", len(plan.identities))

    def _scaled(self, shuffles: int) -> int:
        """A limit on shuffles, lowered for a grid on which each takes longer."""
        return shuffles * 25 // max(self.cells, 25)

    def _search(self, plan: Key, index: int) -> Iterator[tuple[int, Key]]:
        """The keys within the limits, each with the count of shuffles so far.

        Shuffling until a key will do makes every key that would do equally likely.
        """
        hopeless = self.spread and self.spread.is_impossible(plan)
        for attempt in range(0 if hopeless else self._scaled(MAX_KEY_SHUFFLES)):
            order = self._order(plan, index, attempt)
            if not self.spread or self.spread.allows(plan, order):
                yield attempt + 1, rearranged(plan, order)
        raise SetupError(
            "limits_too_tight",
            "keys within these limits are too rare to find, or do not exist; "
            "raise max_cluster or max_run",
        )

    def _new_key(self, plan: Key, index: int, box: Container[Key]) -> tuple[int, Key]:
        """The first key of the search that is not in the box, in any rotation."""
        for shuffles, key in islice(self._search(plan, index), self._scaled(_MAX_MISSES) + 1):
            if not any(turned in box for turned in rotations(key)):
                return shuffles, key
        raise SetupError(
            "too_few_keys",
            "only {found} keys were found that differ under rotation; ask for fewer",
            found=index,
        )
