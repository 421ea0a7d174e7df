"""Hypothesis strategies for keys, boards and games."""

from collections.abc import Callable, Iterable
from random import Random
from typing import overload

from hypothesis import strategies as st

from ..board.board import Board
from ..board.deck import Deck
from ..board.key import Key, rearranged
from ..clues.house_rules import HouseRules
from ..engine.actions import Action
from ..engine.game import Game
from ..engine.variant import T, Variant, expect_variant, plans_of
from ..engine.view import View
from ..generators import DEFAULT_VARIANT, generate_board, new_game
from ..variants.tables import ClassicTable
from .player import HOUSE_RULES, STYLES, Actions, play_out

_SEEDS = st.integers(0, 2**32 - 1)


def keys(variant: Variant = DEFAULT_VARIANT) -> st.SearchStrategy[Key]:
    """Draw keys.

    :param variant: The way to play.
    :returns: A strategy for any key of the variant. It shrinks towards the first of its plans.
    :raises SetupError: What :func:`~codenames_rules.new_game` raises for an unfit variant.
    """
    expect_variant(variant)
    plans = plans_of(variant)
    return st.builds(
        rearranged, st.sampled_from(plans), st.permutations(range(plans[0].grid.cells))
    )


def boards(
    variant: Variant = DEFAULT_VARIANT, *, deck: Deck | None = None
) -> st.SearchStrategy[Board]:
    """Draw boards.

    :param variant: The way to play.
    :param deck: The words. By default, the built-in deck.
    :returns: A strategy for any board of the variant.
    :raises SetupError: As for :func:`keys`.
    """

    def with_words(key: Key, seed: int) -> Board:
        dealt = generate_board(variant, deck=deck, seed=seed)
        return Board(dealt.words, key, dealt.language)

    return st.builds(with_words, keys(variant), _SEEDS)


@overload
def games(
    *,
    house_rules: HouseRules | None = ...,
    deck: Deck | None = ...,
    actions: Callable[[View[ClassicTable]], Iterable[Action]] | None = ...,
    allow_over: bool = ...,
) -> st.SearchStrategy[Game[ClassicTable]]: ...
@overload
def games(
    variant: Variant[T],
    *,
    house_rules: HouseRules | None = ...,
    deck: Deck | None = ...,
    actions: Callable[[View[T]], Iterable[Action]] | None = ...,
    allow_over: bool = ...,
) -> st.SearchStrategy[Game[T]]: ...
def games(
    variant: Variant = DEFAULT_VARIANT,
    *,
    house_rules: HouseRules | None = None,
    deck: Deck | None = None,
    actions: Actions | None = None,
    allow_over: bool = False,
) -> st.SearchStrategy[Game]:
    """Draw games in progress, early and late, with disputes and penalties.

    :param variant: The way to play.
    :param house_rules: The rules to play by. By default, each kind of ``enforcement`` is drawn.
    :param deck: The words. By default, the built-in deck.
    :param actions: As for :func:`check_variant`.
    :param allow_over: Draw finished games too.
    :returns: A strategy whose games shrink to fewer moves.
    :raises SetupError: As for :func:`keys`.
    """
    some_boards = boards(variant, deck=deck)
    some_rules = st.sampled_from(HOUSE_RULES if house_rules is None else [house_rules])

    @st.composite
    def played(draw: st.DrawFn) -> Game:
        board, rules = draw(some_boards), draw(some_rules)
        seed = draw(_SEEDS) if variant.uses_chance else None
        start = new_game(variant, board=board, deck=deck, seed=seed, house_rules=rules)
        line = list(play_out(start, draw(st.sampled_from(STYLES)), Random(draw(_SEEDS)), actions))
        if line[-1].outcome and allow_over and draw(st.booleans()):
            return line[-1]
        return draw(st.sampled_from([game for game in line if not game.outcome]))

    return played()
