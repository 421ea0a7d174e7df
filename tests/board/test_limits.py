"""``max_cluster`` and ``max_run``, against the port's naive count."""

from itertools import combinations, product

import pytest
from attrs import frozen
from hypothesis import given
from hypothesis import strategies as st

import codenames_rules as cr
from codenames_rules.board import dealer
from codenames_rules.board.shuffle import shuffle
from codenames_rules.board.spread import Spread
from tests.board import ported_shuffle as port


@frozen
class Planned(cr.Classic):
    """Deals shuffles of any key at all."""

    id = "planned/1"

    plan: cr.Key = None

    def key_plans(self):
        return [self.plan]


@st.composite
def plans(draw):
    grid = cr.Grid(draw(st.integers(1, 7)), draw(st.integers(1, 7)))
    names = st.sampled_from(["red", "blue", "medic", "bystander", "assassin"])
    side = st.lists(names, min_size=grid.cells, max_size=grid.cells)
    return cr.Key(draw(side), back=draw(st.none() | side), grid=grid)


def cards_of(key):
    return list(zip(*filter(None, [key.identities, key.back]), strict=True))


@given(plans(), st.integers())
def test_a_key_is_kept_exactly_when_it_is_within_the_limits(plan, seed):
    free = cr.generate_key(Planned(plan=plan), seed=seed)
    sides = list(filter(None, [free.identities, free.back]))
    for name, measure in [("max_cluster", port.largest_cluster), ("max_run", port.longest_run)]:
        size = max(1, *(measure(side, plan.grid.columns) for side in sides))
        assert cr.generate_key(Planned(plan=plan), seed=seed, **{name: size}) == free
        if size > 1:
            with pytest.MonkeyPatch.context() as patch:
                patch.setattr(dealer, "MAX_KEY_SHUFFLES", 80)
                try:
                    key = cr.generate_key(Planned(plan=plan), seed=seed, **{name: size - 1})
                except cr.SetupError as error:
                    assert error.code == "limits_too_tight"
                else:
                    assert port.meets(cards_of(key), plan.grid.columns, **{name: size - 1})


@pytest.mark.parametrize("variant", [cr.Classic(), cr.Pictures(), cr.Duet()], ids=lambda v: v.id)
def test_every_generator_keeps_to_the_limits(variant):
    limits = {"max_cluster": 3, "max_run": 2}
    keys = [
        cr.generate_key(variant, seed=1, **limits),
        cr.generate_board(variant, seed=2, **limits).key,
        *cr.generate_keys(variant, count=10, seed=3, **limits),
        *(board.key for board in cr.generate_boards(variant, count=10, seed=4, **limits)),
    ]
    assert all(port.meets(cards_of(key), 5, **limits) for key in keys)


@pytest.mark.parametrize(("columns", "rows"), [(1, 5), (5, 1), (2, 4), (3, 3), (5, 2)])
def test_the_quick_proof_never_refuses_limits_that_can_be_met(columns, rows):
    cells = range(columns * rows)
    for agents, name, limit in product(cells[1:], ["max_cluster", "max_run"], [1, 2, 3]):
        layouts = [
            ["red" if cell in chosen else "bystander" for cell in cells]
            for chosen in combinations(cells, agents + 1)
        ]
        if Spread(**{name: limit}).is_impossible(cr.Key(layouts[0], grid=cr.Grid(columns, rows))):
            assert not any(port.meets(zip(side), columns, **{name: limit}) for side in layouts)


@pytest.mark.parametrize("limits", [{"max_cluster": 1}, {"max_run": 1}, {"max_run": 3}], ids=str)
def test_limits_that_counting_rules_out_are_refused_without_a_search(limits, monkeypatch):
    monkeypatch.setattr(dealer, "MAX_KEY_SHUFFLES", 10**18)
    crowded = cr.Classic(agents=(21, 1), bystanders=2)
    for generate in (cr.generate_key, cr.generate_keys, cr.generate_board):
        with pytest.raises(cr.SetupError) as caught:
            generate(crowded, seed=1, **limits)
        assert caught.value.code == "limits_too_tight"


def test_a_search_for_keys_that_do_not_exist_ends():
    # No line is too long, so counting proves nothing; but any three of these cells are joined.
    variant = cr.Classic(agents=(3, 1), bystanders=0, assassins=0, grid=cr.Grid(2, 2))
    with pytest.raises(cr.SetupError, match="raise max_cluster or max_run"):
        cr.generate_key(variant, seed=1, max_cluster=2)


@pytest.mark.parametrize("max_cluster", [1, 2])
def test_a_box_that_would_take_too_long_is_refused_early(max_cluster, monkeypatch):
    budget = iter(range(200_000))
    monkeypatch.setattr(dealer, "shuffle", lambda *args: (next(budget), shuffle(*args))[1])
    with pytest.raises(cr.SetupError, match=r"100000 such keys .* 2000000 shuffles") as caught:
        cr.generate_keys(count=100_000, seed=1, max_cluster=max_cluster)
    assert caught.value.code == "box_too_large"


def test_a_small_box_may_spend_more_shuffles_than_one_key_may(monkeypatch):
    box = cr.generate_keys(seed=1, max_cluster=2)
    monkeypatch.setattr(dealer, "MAX_KEY_SHUFFLES", 500)
    monkeypatch.setattr(dealer, "MAX_BOX_SHUFFLES", 4000)
    assert cr.generate_keys(seed=1, max_cluster=2) == box
    with pytest.raises(cr.SetupError, match="ask for fewer, or raise max_cluster"):
        cr.generate_keys(count=80, seed=1, max_cluster=2)


def test_a_large_grid_that_runs_out_of_keys_says_so():
    variant = cr.Classic(
        teams=("red",), agents=(1,), bystanders=399, assassins=0, grid=cr.Grid(20, 20)
    )
    with pytest.raises(cr.SetupError, match="only 100 keys were found"):
        cr.generate_keys(variant, count=101, seed=1)


@pytest.mark.parametrize("name", ["max_cluster", "max_run"])
@pytest.mark.parametrize("limit", [0, -1, 401])
def test_a_limit_is_from_1_to_400(name, limit):
    with pytest.raises(cr.SetupError, match=f"{name} must be from 1 to 400"):
        cr.generate_key(**{name: limit})
