"""The library, the manual's vectors and a port written from the manual all agree."""

import re
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st
from traitor import Traitor

import codenames_rules as cr
from tests.board import ported_shuffle as port

PAGE = (Path(__file__).parents[2] / "docs" / "shuffle.md").read_text(encoding="utf-8")
DECK = [f"w{number}" for number in range(400)]
CLASSIC = port.team_plans()
PICTURES = port.team_plans(agents=(8, 7), bystanders=4)
THREE_TEAMS = {"teams": ("red", "blue", "green"), "agents": (7, 6, 5), "bystanders": 5}
SMALL = {"agents": (2, 2), "bystanders": 1}
VARIANTS = {
    "classic": (cr.Classic(), CLASSIC, 5),
    "two-player": (cr.TwoPlayer(), CLASSIC[:1], 5),
    "three-player": (cr.ThreePlayer(), CLASSIC, 5),
    "pictures": (cr.Pictures(), PICTURES, 5),
    "duet": (cr.Duet(), port.DUET_PLANS, 5),
    "three-teams": (
        cr.Classic(**THREE_TEAMS, assassins=2),
        port.team_plans(**THREE_TEAMS, assassins=2),
        5,
    ),
    "tall": (cr.Classic(**SMALL, grid=cr.Grid(2, 3)), port.team_plans(**SMALL), 2),
}

each_variant = pytest.mark.parametrize(
    ("variant", "plans", "columns"), VARIANTS.values(), ids=VARIANTS
)
seeds = st.integers() | st.text(st.characters(exclude_categories=["Cc", "Cs"]))


def as_ported(key):
    sides = [key.identities] if key.back is None else [key.identities, key.back]
    return key.first, list(zip(*sides, strict=True))


def letters(key, side=0):
    short = {"red": "R", "blue": "B", "agent": "A", "bystander": ".", "assassin": "X"}
    return "".join(short[card[side]] for card in key[1])


def test_the_port_gives_every_vector_on_the_page():
    first, duet = port.key(CLASSIC, 1), port.key(port.DUET_PLANS, 1)
    pairs = [(word, f"{word} x") for word in DECK[100:130]]
    vectors = [
        "".join(f"{number:016x}" for number in port.stream(1, "key 0 0", 2)),
        (first[0], letters(first)),
        letters(port.key(CLASSIC, "größe", max_cluster=2)),
        letters(port.box(CLASSIC, 1, 40)[39]),
        (letters(duet), letters(duet, 1)),
        tuple(port.words(DECK, 1)[:5]),
        tuple(port.words(DECK, 1, 10**9 + 3)[:5]),
        tuple(port.rematch_words(DECK, 2, port.words(DECK, 1))[:5]),
        tuple(port.shuffle(DECK, 1, "sample")[:3]),
        tuple(
            port.shuffle(["w7", "x", *port.words(DECK[:7] + DECK[8:], 1, c=23)], 1, "include 0")[:5]
        ),
        tuple(
            port.fixed_words(
                {"x": ("assassin",), "y": ("red",)}, port.words(DECK, 1, c=23), first, 1
            )[:5]
        ),
        tuple(port.unrelated_words([word for pair in pairs for word in pair], pairs, 1)[-4:]),
        letters(port.key(PICTURES, -7, first="blue", max_run=2)),
    ]
    on_the_page = re.findall(r"^[('].*", PAGE.partition("## Test vectors")[2], re.MULTILINE)
    assert list(map(repr, vectors)) == on_the_page


@each_variant
@given(seed=seeds, max_cluster=st.sampled_from([None, 3, 5]), max_run=st.sampled_from([None, 2, 4]))
def test_keys_match_the_port(variant, plans, columns, seed, max_cluster, max_run):
    limits = {
        "first": plans[-1][0] if max_run else None,
        "max_cluster": max_cluster,
        "max_run": max_run,
    }
    key = cr.generate_key(variant, seed=seed, **limits)
    assert as_ported(key) == port.key(plans, seed, 0, columns, **limits)


@each_variant
@pytest.mark.parametrize("limits", [{}, {"max_cluster": 4, "max_run": 3}], ids=["free", "limited"])
def test_boxes_match_the_port(variant, plans, columns, limits):
    for seed in range(3):
        box = cr.generate_keys(variant, count=40, seed=seed, **limits)
        assert list(map(as_ported, box)) == port.box(plans, seed, 40, columns, **limits)


def test_a_box_that_runs_out_of_square_keys_matches_the_port():
    counts = {"agents": (1, 1), "bystanders": 1}
    box = cr.generate_keys(cr.Classic(**counts, grid=cr.Grid(2, 2)), count=12, seed=1)
    assert list(map(as_ported, box)) == port.box(port.team_plans(**counts), 1, 12, 2)


@each_variant
@given(seed=seeds, size=st.integers(25, 130), start=st.integers(0, 9) | st.integers(0, 2**63 - 1))
def test_boards_match_the_port(variant, plans, columns, seed, size, start):
    boards = cr.generate_boards(variant, count=4, deck=cr.Deck(DECK[:size]), seed=seed, start=start)
    assert [(list(board.words), as_ported(board.key)) for board in boards] == [
        (port.words(DECK[:size], seed, k, len(plans[0][1])), port.key(plans, seed, k, columns))
        for k in range(start, start + 4)
    ]


@given(seed=seeds, size=st.integers(25, 80))
def test_rematches_match_the_port(seed, size):
    game = cr.new_game(deck=cr.Deck(DECK[:size]), seed=0)
    board = game.rematch(seed=seed).board
    assert list(board.words) == port.rematch_words(DECK[:size], seed, game.board.words)
    (number,) = port.stream(seed, "after " + " ".join(game.board.words), 1)
    assert as_ported(board.key) == port.key(CLASSIC, seed, number)
    assert board.key != game.board.key


@given(seed=seeds)
def test_a_rematch_without_repeats_and_a_secret_draw_match_the_port(seed):
    first = cr.new_game(Traitor(), deck=cr.Deck(DECK[:90]), seed=0)
    second = first.rematch(seed=1, no_repeats=True)
    third = second.rematch(seed=seed, no_repeats=True)
    unused = [
        w for w in port.shuffle(DECK[:90], seed, "words 0") if w not in first.words + second.words
    ]
    assert list(third.words) == port.shuffle(unused[:25], seed, "rematch")
    (number,) = port.stream(seed, f"draw {' '.join(third.words)} x", 1)
    assert third.draw(range(1000), "x") == number % 1000
