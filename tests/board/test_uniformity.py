"""Every key within the limits is equally likely. The seeds are fixed, so none of this is flaky."""

from collections import Counter
from itertools import permutations

import pytest

import codenames_rules as cr
from tests.board import ported_shuffle as port

COUNTS = {"agents": (3, 2), "bystanders": 1, "assassins": 0}
SMALL = cr.Classic(**COUNTS, grid=cr.Grid(3, 2))


def is_plausible(observed, expected):
    """Pearson's test, two-sided at four standard deviations (Wilson and Hilferty's form)."""
    assert set(observed) <= set(expected)
    chi_square = sum((observed[case] - mean) ** 2 / mean for case, mean in expected.items())
    freedom = len(expected) - 1
    variance = 2 / (9 * freedom)
    return abs((chi_square / freedom) ** (1 / 3) - (1 - variance)) < 4 * variance**0.5


def is_uniform(samples, cases):
    observed = Counter(samples)
    return is_plausible(observed, dict.fromkeys(cases, observed.total() / len(cases)))


def test_the_statistic_notices_a_bias():
    assert not is_uniform([*range(100)] * 50 + [*range(50)] * 20, range(100))


@pytest.mark.parametrize(
    "limits",
    [{}, {"first": "blue"}, {"max_cluster": 1}, {"max_cluster": 2}, {"max_run": 2}],
    ids=str,
)
def test_keys_are_uniform_among_those_that_meet_the_limits(limits):
    spread = {name: limit for name, limit in limits.items() if name != "first"}
    allowed = {
        (first, tuple(identity for (identity,) in cards))
        for first, plan in port.team_plans(**COUNTS)
        for cards in set(permutations(plan))
        if limits.get("first", first) == first and port.meets(cards, 3, **spread)
    }
    keys = (cr.generate_key(SMALL, seed=seed, **limits) for seed in range(40 * len(allowed)))
    assert is_uniform(((key.first, key.identities) for key in keys), allowed)


@pytest.mark.parametrize(
    ("fixed", "limits"),
    [
        ({"a": "red", "b": "bystander"}, {}),
        ({"a": "red", "b": "red", "c": None}, {"max_cluster": 1}),
        ({"a": "blue", "b": "blue", "c": "blue"}, {"max_run": 2}),
    ],
    ids=str,
)
def test_keys_and_the_cells_of_fixed_words_are_uniform_among_those_that_fit(fixed, limits):
    fits = {
        first: [
            (first, tuple(identity for (identity,) in cards), cells)
            for cards in set(permutations(plan))
            if port.meets(cards, 3, **limits)
            for cells in permutations(range(6), len(fixed))
            if all(i in (None, *cards[c]) for i, c in zip(fixed.values(), cells, strict=True))
        ]
        for first, plan in port.team_plans(**COUNTS)
    }
    fits = [cases for cases in fits.values() if cases]
    count = 20 * sum(map(len, fits))
    boards = list(cr.generate_boards(SMALL, include=fixed, seed=1, count=count, **limits))
    keys = [(board.key.first, board.key.identities) for board in boards]
    assert is_uniform(keys, {case[:2] for cases in fits for case in cases})
    cells = (tuple(map(board.words.index, fixed)) for board in boards)
    observed = Counter((*key, where) for key, where in zip(keys, cells, strict=True))
    expected = {case: count / len(fits) / len(cases) for cases in fits for case in cases}
    assert is_plausible(observed, expected)


def test_along_a_series_the_assassin_and_the_starting_team_are_uniform_and_independent():
    keys = (board.key for board in cr.generate_boards(count=3000, seed=1))
    samples = ((key.first, key.identities.index("assassin")) for key in keys)
    assert is_uniform(samples, [(team, cell) for team in ("red", "blue") for cell in range(25)])


def test_duets_shared_assassin_is_uniform_over_a_box():
    box = cr.generate_keys(cr.Duet(), count=1000, seed=1)
    cards = (list(zip(key.identities, key.back, strict=True)) for key in box)
    assert is_uniform((both.index(("assassin", "assassin")) for both in cards), range(25))


def test_every_word_is_as_likely_in_every_cell_whatever_the_key():
    deck = cr.Deck(list("abcdefghijklm"))
    boards = list(cr.generate_boards(SMALL, count=3000, deck=deck, seed=1, first="red"))
    for cell in range(6):
        assert is_uniform((board.words[cell] for board in boards[cell % 2 :: 2]), deck.words)
    samples = ((board.words[0], board.key.identities.index("bystander")) for board in boards)
    assert is_uniform(samples, [(word, cell) for word in deck for cell in range(6)])


def test_words_that_must_return_in_a_rematch_may_lie_anywhere():
    game = cr.new_game(SMALL, deck=cr.Deck(list("abcdefghijk")), seed=1)
    boards = (game.rematch(seed=seed).board for seed in range(600))
    stale = (
        c for board in boards for c, word in enumerate(board.words) if word in game.board.words
    )
    assert is_uniform(stale, range(6))
