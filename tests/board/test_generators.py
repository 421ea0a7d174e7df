"""Boxes of keys, series of boards, and seeds."""

import enum
import os
import random
import subprocess
import sys
import tracemalloc
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from itertools import islice

import pytest

import codenames_rules as cr

THREE_TEAMS = cr.Classic(teams=("red", "blue", "green"), agents=(7, 6, 5), bystanders=6)
VARIANTS = [cr.Classic(), cr.TwoPlayer(), cr.ThreePlayer(), cr.Pictures(), cr.Duet(), THREE_TEAMS]


def numbered(size, **options):
    return cr.Deck([f"w{number}" for number in range(size)], **options)


@pytest.mark.parametrize("variant", VARIANTS, ids=lambda variant: variant.id)
def test_every_generator_starts_with_the_board_of_a_new_game(variant):
    board = cr.new_game(variant, seed=1).board
    assert cr.generate_board(variant, seed=1) == next(cr.generate_boards(variant, seed=1)) == board
    assert cr.generate_key(variant, seed=1) == cr.generate_keys(variant, seed=1)[0] == board.key
    assert cr.new_game(variant, board=board).board == board


@pytest.mark.parametrize("first", ["red", "blue"])
def test_the_starting_team_has_the_ninth_agent(first):
    other = "blue" if first == "red" else "red"
    for key in cr.generate_keys(seed=1, first=first):
        assert key.first == first
        assert Counter(key.identities) == {first: 9, other: 8, "bystander": 7, "assassin": 1}


@pytest.mark.parametrize(
    ("variant", "first"), [(cr.Classic(), "green"), (cr.TwoPlayer(), "blue"), (cr.Duet(), "a")]
)
def test_only_a_team_that_may_start_can_be_first(variant, first):
    with pytest.raises(cr.SetupError) as caught:
        cr.generate_key(variant, first=first)
    assert caught.value.code == "bad_first"


@pytest.mark.parametrize(
    ("variant", "count", "starts"),
    [
        (cr.Classic(), 40, [20, 20]),
        (cr.Classic(), 5, [2, 3]),
        (THREE_TEAMS, 40, [13, 13, 14]),
        (cr.Classic(), 0, []),
    ],
)
def test_a_box_balances_the_starting_teams(variant, count, starts):
    box = cr.generate_keys(variant, count=count, seed=1)
    assert sorted(Counter(key.first for key in box).values()) == starts


@pytest.mark.parametrize(("grid", "turns"), [(cr.Grid(2, 2), 4), (cr.Grid(4, 1), 2)])
def test_a_box_can_hold_every_key_once_and_no_more(grid, turns):
    variant = cr.Classic(agents=(1, 1), bystanders=1, grid=grid)
    box = cr.generate_keys(variant, count=48 // turns, seed=1)
    assert len({key.rotated(times) for key in box for times in range(4)}) == 48
    with pytest.raises(cr.SetupError) as caught:
        cr.generate_keys(variant, count=48 // turns + 1, seed=1)
    assert (caught.value.code, caught.value.params) == ("too_few_keys", {"found": 48 // turns})


def test_a_larger_box_begins_with_the_smaller_one():
    assert cr.generate_keys(count=60, seed=1)[:40] == cr.generate_keys(seed=1)


@pytest.mark.parametrize("size", [25, 49, 60, 400])
def test_no_word_returns_until_the_deck_is_used_up(size):
    per_pass = size // 25
    boards = cr.generate_boards(deck=numbered(size), seed=1)
    passes = [[w for board in islice(boards, per_pass) for w in board.words] for _ in range(3)]
    assert [len(set(words)) for words in passes] == [per_pass * 25] * 3
    assert passes[0] != passes[1] != passes[2]


@pytest.mark.parametrize("start", [0, 10**9, 2**63 - 50])
def test_a_series_is_the_same_however_it_is_split(start):
    def part(offset, count):
        return list(cr.generate_boards(count=count, seed=1, start=start + offset, max_cluster=5))

    whole = part(0, 40)
    assert len(set(whole)) == 40
    assert part(0, 7) + part(7, 0) + part(7, 1) + part(8, 30) + part(38, 2) == whole


def test_boards_stream_in_constant_memory():
    boards = cr.generate_boards(count=10**6, seed=1)

    def peak_over(count):
        tracemalloc.reset_peak()
        assert sum(1 for _ in islice(boards, count)) == count
        return tracemalloc.get_traced_memory()[1]

    # Python's own free lists fill up first.
    assert sum(1 for _ in islice(boards, 3000)) == 3000
    tracemalloc.start()
    try:
        early, late = peak_over(200), peak_over(1000)
    finally:
        tracemalloc.stop()
    assert late - early < 30_000


def test_a_board_has_its_decks_language():
    assert cr.generate_board(deck=numbered(25, language="tr")).language == "tr"


def test_a_deck_too_small_is_refused_before_any_board_is_asked_for():
    with pytest.raises(cr.SetupError, match="24 different words, and the grid needs 25"):
        cr.generate_boards(deck=numbered(24))


@pytest.mark.parametrize(("size", "returning"), [(400, 0), (50, 0), (40, 10), (25, 25)])
def test_a_rematch_avoids_the_last_words_as_far_as_the_deck_allows(size, returning):
    deck = numbered(size, language="de")
    game = cr.new_game(deck=deck, seed=1)
    board = game.rematch(seed=1).board
    assert len(set(board.words) & set(game.board.words)) == returning
    assert set(board.words) <= set(deck)
    assert board.language == "de"


def test_a_number_and_its_digits_are_one_seed():
    assert cr.generate_key(seed=-12) == cr.generate_key(seed="-12") != cr.generate_key(seed=12)
    assert cr.generate_key(seed=0) == cr.generate_key(seed="0") != cr.generate_key(seed="")


def test_an_enum_member_is_the_seed_of_its_value():
    day = enum.Enum("Day", {"MONDAY": "monday"}, type=str)
    assert cr.generate_key(seed=day.MONDAY) == cr.generate_key(seed="monday")
    assert cr.generate_key(seed=enum.IntEnum("Round", ["ONE"]).ONE) == cr.generate_key(seed=1)


@pytest.mark.parametrize("seed", ["x" * 1001, 10**5000, "\ud800", "\0"], ids=range(4))
def test_a_seed_is_short_plain_text(seed):
    with pytest.raises(cr.SetupError) as caught:
        cr.generate_key(seed=seed)
    assert caught.value.code == "bad_seed"


def test_random_is_neither_read_nor_changed():
    boards = set()
    for _ in range(3):
        random.seed(1)
        state = random.getstate()
        boards.add(cr.generate_board())
        cr.generate_keys(count=2, seed=1, max_run=3)
        assert random.getstate() == state
    assert len(boards) == 3


def test_threads_deal_the_same_boards():
    def deal(_):
        return tuple(cr.generate_boards(count=50, seed=1, max_cluster=4))

    with ThreadPoolExecutor(4) as pool:
        assert set(pool.map(deal, range(8))) == {deal(0)}


@pytest.mark.parametrize("hash_seed", ["0", "4242"])
def test_other_processes_and_hash_seeds_deal_the_same(hash_seed):
    expression = """cr.dumps(cr.generate_keys(seed=1)[-1]) + cr.dumps(
        cr.generate_board(cr.Duet(), deck=cr.Deck(set(map(str, range(60)))), seed=1, max_run=3)
    )"""
    program = f"import codenames_rules as cr; print({expression})"
    environment = os.environ | {"PYTHONHASHSEED": hash_seed}
    output = subprocess.check_output([sys.executable, "-c", program], env=environment, text=True)
    assert output.strip() == eval(expression)
