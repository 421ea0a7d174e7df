"""Words whose identity is fixed before a board is dealt."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from typing import TypeAlias

from ..base.spelling import to_texts
from ..errors import SetupError, expect
from .deck import Deck, spelling_in
from .key import Key, cards_of, make_up

Identity: TypeAlias = str | Sequence[str]
Fixed: TypeAlias = Mapping[str, tuple[str, ...]]  # each word's identity on each side of the key


def fixed_identities(include: Mapping[str, Identity | None], words: Deck) -> Fixed:
    """The identities that a mapping gives, under the spellings of the deck of its words."""
    spellings = {spelling_in(words, word): word for word in words}
    fixed: dict[str, tuple[str, ...]] = {}
    for place, (entry, identity) in enumerate(include.items()):
        if identity is None:
            continue
        expect(identity, (str, tuple, list), "each identity in include", "a string or a pair")
        sides = to_texts([identity] if isinstance(identity, str) else identity, "a pair")
        if (word := spellings.get(spelling_in(words, entry))) is None:
            raise SetupError("blank_card", "card {card} is blank", card=place)
        if fixed.setdefault(word, sides) != sides:
            raise SetupError(
                "repeated_word", "include gives {word!r} two identities; keep one", word=word
            )
    return fixed


def plans_with_room(plans: tuple[Key, ...], fixed: Fixed) -> tuple[Key, ...]:
    """The plans that have a cell for each fixed word."""
    known = dict.fromkeys(card for plan in plans for card in cards_of(plan))
    for word, card in fixed.items():
        if card not in known:
            raise SetupError(
                "bad_identity",
                "include makes {word!r} {identity}, but a card of this key is one of {choices}",
                word=word,
                identity=_as_written(card),
                choices=list(map(_as_written, known)),
            )
    wanted = Counter(fixed.values())
    excess = {plan: wanted - Counter(cards_of(plan)) for plan in plans}
    nearest = min(plans, key=lambda plan: excess[plan].total())
    for card in excess[nearest]:
        raise SetupError(
            "too_many_of_identity",
            "include makes {words} words {identity}, but the nearest key is [{key}]",
            words=wanted[card],
            identity=_as_written(card),
            key=make_up(nearest),
        )
    return tuple(plan for plan in plans if not excess[plan])


def placed(fixed: Fixed, others: Iterable[str], key: Key, order: list[int]) -> tuple[str, ...]:
    """Each fixed word at the next cell in ``order`` with its identity, and the others around."""
    cards, cells = cards_of(key), defaultdict(list)
    for cell in order:
        cells[cards[cell]].append(cell)
    words = {cells[card].pop(0): word for word, card in fixed.items()}
    rest = iter(others)
    return tuple(words.get(cell) or next(rest) for cell in range(len(cards)))


def _as_written(card: tuple[str, ...]) -> str:
    return repr(card[0] if len(card) == 1 else card)
