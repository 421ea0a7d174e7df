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
from ..generators import generate_board, new_game
from ..variants.classic import Classic
from ..variants.tables import ClassicTable
from .options import Actions
from .player import HOUSE_RULES, STYLES, play_out

_CLASSIC = Classic()
_SEEDS = st.integers(0, 2**32 - 1)


def keys(variant: Variant = _CLASSIC) -> st.SearchStrategy[Key]:
    """Any key of the variant. It shrinks towards the first of its ``key_plans``."""
    expect_variant(variant)
    plans = plans_of(variant)
    return st.builds(
        rearranged, st.sampled_from(plans), st.permutations(range(plans[0].grid.cells))
    )


def boards(variant: Variant = _CLASSIC, *, deck: Deck | None = None) -> st.SearchStrategy[Board]:
    """Any board of the variant, with words from ``deck`` or from the built-in one."""

    def lay_out(key: Key, seed: int) -> Board:
        dealt = generate_board(variant, deck=deck, seed=seed)
        return Board(dealt.words, key, dealt.language)

    return st.builds(lay_out, keys(variant), _SEEDS)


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
    variant: Variant = _CLASSIC,
    *,
    house_rules: HouseRules | None = None,
    deck: Deck | None = None,
    actions: Actions | None = None,
    allow_over: bool = False,
) -> st.SearchStrategy[Game]:
    """Games in progress, early and late, with disputes and penalties. They shrink to fewer moves.

    Without ``house_rules``, each kind of ``enforcement`` is drawn. With ``allow_over``, finished
    games are drawn too. ``actions`` is as for :func:`check_variant`.
    """
    some_boards = boards(variant, deck=deck)
    some_rules = st.sampled_from(HOUSE_RULES if house_rules is None else [house_rules])

    @st.composite
    def played(draw: st.DrawFn) -> Game:
        start = new_game(variant, board=draw(some_boards), deck=deck, house_rules=draw(some_rules))
        line = list(play_out(start, draw(st.sampled_from(STYLES)), Random(draw(_SEEDS)), actions))
        if line[-1].outcome and allow_over and draw(st.booleans()):
            return line[-1]
        return draw(st.sampled_from([game for game in line if not game.outcome]))

    return played()
