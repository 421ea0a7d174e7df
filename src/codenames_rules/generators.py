"""New games, keys and boards, for the classic game unless another variant is given."""

from collections.abc import Iterator
from typing import overload

from .board.board import Board
from .board.dealer import Dealer
from .board.deck import Deck
from .board.key import Key
from .board.shuffle import Seed, to_seed
from .board.spread import Spread
from .clues.house_rules import DEFAULT_HOUSE_RULES, HouseRules
from .engine.game import Game, start
from .engine.setup import check_variant, deck_for, set_up
from .engine.variant import T, Variant, plans_of
from .errors import SetupError, expect, expect_between
from .limits import MAX_BOX_KEYS, MAX_INDEX
from .variants.classic import Classic
from .variants.tables import ClassicTable

_CLASSIC = Classic()


@overload
def new_game(
    *,
    deck: Deck | None = ...,
    seed: int | str | None = ...,
    board: Board | None = ...,
    house_rules: HouseRules = ...,
) -> Game[ClassicTable]: ...
@overload
def new_game(
    variant: Variant[T],
    *,
    deck: Deck | None = ...,
    seed: int | str | None = ...,
    board: Board | None = ...,
    house_rules: HouseRules = ...,
) -> Game[T]: ...
def new_game(
    variant: Variant = _CLASSIC,
    *,
    deck: Deck | None = None,
    seed: int | str | None = None,
    board: Board | None = None,
    house_rules: HouseRules = DEFAULT_HOUSE_RULES,
) -> Game:
    """Start a game on the given ``board``, or on one dealt from ``deck``.

    Leave ``seed`` out for real players: the visible words give a short seed away, and the key
    with it. Beside a ``board``, ``deck`` only says where a rematch gets its words: by default from
    the deck that dealt the board or, for an English one made by hand, from the built-in deck.
    """
    return start(set_up(variant, house_rules, deck, seed, board))


def generate_key(
    variant: Variant = _CLASSIC,
    *,
    seed: int | str | None = None,
    first: str | None = None,
    max_cluster: int | None = None,
    max_run: int | None = None,
) -> Key:
    """A key, equally likely to be any that meets the limits.

    ``first`` is the starting team. ``max_cluster`` is the most agents of one team that may be
    joined edge to edge, and ``max_run`` the most that may lie in an unbroken row or column.
    """
    return _dealer(variant, seed, first, max_cluster, max_run).key(0)


def generate_keys(
    variant: Variant = _CLASSIC,
    *,
    count: int = 40,
    seed: int | str | None = None,
    first: str | None = None,
    max_cluster: int | None = None,
    max_run: int | None = None,
) -> tuple[Key, ...]:
    """A box of keys: the starting teams are balanced, and no two keys are alike under rotation."""
    expect_between(count, 0, MAX_BOX_KEYS, "count")
    return _dealer(variant, seed, first, max_cluster, max_run).box(count)


def generate_board(
    variant: Variant = _CLASSIC,
    *,
    deck: Deck | None = None,
    seed: int | str | None = None,
    first: str | None = None,
    max_cluster: int | None = None,
    max_run: int | None = None,
) -> Board:
    """A board from ``deck``, or from the built-in one. The limits are :func:`generate_key`'s."""
    dealer = _dealer(variant, seed, first, max_cluster, max_run)
    return dealer.first_board(deck_for(variant, deck))


def generate_boards(
    variant: Variant = _CLASSIC,
    *,
    count: int | None = None,
    deck: Deck | None = None,
    seed: int | str | None = None,
    start: int = 0,
    first: str | None = None,
    max_cluster: int | None = None,
    max_run: int | None = None,
) -> Iterator[Board]:
    """Lazily deal ``count`` boards, or boards without end, from number ``start`` of a series.

    No word returns while the deck has enough unused ones for a board. Board ``i`` depends only on
    the set-up, the seed and ``i``, so workers can each deal a part of one series.
    """
    expect_between(start, 0, MAX_INDEX, "start")
    if count is not None:
        expect_between(count, 0, MAX_INDEX, "count")
    dealer = _dealer(variant, seed, first, max_cluster, max_run)
    stop = start + (MAX_INDEX if count is None else count)
    return dealer.boards(deck_for(variant, deck), start, stop)


def _dealer(
    variant: Variant, seed: Seed, first: str | None, max_cluster: int | None, max_run: int | None
) -> Dealer:
    if variant is not _CLASSIC:  # the default is sound, and would be checked again on every deal
        check_variant(variant)
    plans = plans_of(variant)
    if first is not None:
        expect(first, str, "first", "a team's name")
        teams = [plan.first for plan in plans if plan.first]
        if first not in teams:
            raise SetupError(
                "bad_first",
                "{first!r} cannot start in {variant}; leave first out, or use one of [{teams}]",
                first=first,
                variant=variant.id,
                teams=teams,
            )
        plans = tuple(plan for plan in plans if plan.first == first)
    unlimited = max_cluster is None and max_run is None
    return Dealer(plans, to_seed(seed), None if unlimited else Spread(max_cluster, max_run))
