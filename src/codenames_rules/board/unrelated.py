"""Dealing words so that no two on a board are related. The manual specifies how."""

from collections import defaultdict, deque
from collections.abc import Iterable, Iterator

from ..errors import SetupError
from .shuffle import pick, shuffle

Words = tuple[str, ...]


class Unrelated:
    """Hands of ``count`` words that hold none of the ``pairs``, even beside the included words."""

    def __init__(
        self, seed: str, words: Words, pairs: Iterable[tuple[str, str]], include: Words, count: int
    ) -> None:
        self.seed = seed
        self.count = count
        self.relatives = defaultdict[str, set[str]](set)
        for one, other in pairs:
            self.relatives[one].add(other)
            self.relatives[other].add(one)
        barred = self._barred_by(include)
        self.words = tuple(word for word in words if word not in barred)
        self.reserve = self._reserve()
        if len(self.reserve) < count:
            raise SetupError(
                "too_many_related",
                "only {words} unrelated words were found, and the grid needs {cells}; add words, or"
                " allow related ones",
                words=len(include) + len(self.reserve),
                cells=len(include) + count,
            )

    def hands(self, start: int, stop: int) -> Iterator[Words]:
        per_pass = len(self.words) // self.count
        while start < stop:
            deck_pass = start // per_pass
            order = pick(self.words, shuffle(self.seed, f"words {deck_pass}", len(self.words)))
            undealt = deque(order)
            end = min(stop, (deck_pass + 1) * per_pass)
            for index in range(deck_pass * per_pass, end):
                hand = self._filled((), undealt)
                if index >= start:
                    yield self._completed(hand, order, index)
            start = end

    def _filled(self, hand: Words, waiting: deque[str]) -> Words:
        """Take words from the front. Those that are passed over keep their place."""
        barred, passed = self._barred_by(hand), []
        while waiting and len(hand) < self.count:
            word = waiting.popleft()
            if word in barred:
                passed.append(word)
            else:
                hand += (word,)
                barred |= self.relatives[word]
        waiting.extendleft(reversed(passed))
        return hand

    def _completed(self, hand: Words, order: Words, index: int) -> Words:
        if len(hand) < self.count:
            hand = self._filled(hand, deque(order))
        if len(hand) < self.count:
            hand = pick(self.reserve, shuffle(self.seed, f"reserve {index}", self.count))
        return hand

    def _reserve(self) -> Words:
        """One hand that is sure to be there, so that no series fails part of the way through."""
        hand = [word for word in self.words if word not in self.relatives][: self.count]
        free = dict.fromkeys(word for word in self.words if word in self.relatives)
        while free and len(hand) < self.count:
            hand.append(min(free, key=lambda word: len(free.keys() & self.relatives[word])))
            for word in self._barred_by(hand[-1:]):
                free.pop(word, None)
        return tuple(hand)

    def _barred_by(self, hand: Iterable[str]) -> set[str]:
        return {other for word in hand for other in (word, *self.relatives[word])}
