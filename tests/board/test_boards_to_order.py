"""Included words, samples of a deck, labels, and arguments from NumPy."""

import pickle
from collections import Counter

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

import codenames_rules as cr
from tests.board import ported_shuffle as port
from tests.helpers import CLASSIC_KEY, WORDS, setup_error

DECK = cr.Deck(f"w{number}" for number in range(70))


@given(seed=st.integers(), count=st.integers(0, 70))
def test_a_sample_matches_the_port(seed, count):
    assert list(DECK.sample(count, seed=seed)) == port.shuffle(DECK, seed, "sample")[:count]


def test_a_sample_is_a_deck_like_its_own():
    deck = cr.Deck(["a", "A", "b"], "de", case_sensitive=True)
    sample = deck.sample(3)
    assert (set(sample), sample.language, sample.case_sensitive) == ({"a", "A", "b"}, "de", True)
    assert setup_error(deck.sample, 4)[0] == "out_of_range"


@given(
    seed=st.integers(),
    numbers=st.lists(st.integers(0, 90), min_size=1, max_size=24, unique=True),
    start=st.integers(0, 9),
)
def test_boards_with_included_words_match_the_port(seed, numbers, start):
    include = [f"W{number}" for number in numbers]
    rest = [word for word in DECK if word.upper() not in include]
    boards = cr.generate_boards(deck=DECK, include=include, seed=seed, start=start, count=3)
    for k, board in enumerate(boards, start):
        others = port.words(rest, seed, k, 25 - len(include))
        assert list(board.words) == port.shuffle(include + others, seed, f"include {k}")
        assert board.key == next(cr.generate_boards(seed=seed, start=k)).key


def test_included_words_take_every_cell_and_identity_evenly():
    boards = list(cr.generate_boards(deck=DECK, include=["otter"], seed=1, count=2500))
    cells = [board.words.index("otter") for board in boards]
    assert all(65 < count < 135 for count in Counter(cells).values())
    identities = Counter(board.key.identities[c] for board, c in zip(boards, cells, strict=True))
    assert 65 < identities["assassin"] < 135
    assert boards[0] == cr.generate_board(deck=DECK, include=iter(["otter"]), seed=1)


def test_no_included_words_deal_as_ever_and_all_of_them_need_no_deck():
    assert cr.generate_board(include=[], seed=1) == cr.generate_board(seed=1)
    boards = list(cr.generate_boards(deck=cr.Deck([]), include=WORDS, count=2))
    assert sorted(boards[0].words) == sorted(boards[1].words) == sorted(WORDS)
    assert boards[0].words != boards[1].words


def test_included_pictures_may_differ_by_case_alone():
    assert {"a", "A"} <= set(cr.generate_board(cr.Pictures(), include=["a", "A"]).words)
    assert "A" not in cr.generate_board(include=["a", "A"]).words


@pytest.mark.parametrize("deal", [cr.generate_board, cr.generate_boards])
@pytest.mark.parametrize(
    ("options", "code"),
    [
        ({"include": DECK.words[:26]}, "too_many_included"),
        ({"include": "otter"}, "wrong_type"),
        ({"include": cr.Deck(["Hund"], "de")}, "mixed_languages"),
        ({"include": ["w1", "otter"], "deck": cr.Deck(DECK.words[:23])}, "deck_too_small"),
    ],
)
def test_words_that_cannot_be_included_are_refused_at_once(deal, options, code):
    assert setup_error(deal, **options)[0] == code


def test_a_deck_that_has_been_searched_is_pickled_as_before():
    deck = cr.Deck(["a", "A"], case_sensitive=True)
    before = pickle.dumps(deck)
    assert ("a" in deck, " A " in deck, "b" in deck) == (True, True, False)
    assert pickle.dumps(deck) == before


@given(columns=st.integers(1, 20), rows=st.integers(1, 20))
def test_each_cell_has_a_label_that_finds_it(columns, rows):
    grid = cr.Grid(columns, rows)
    cells = list(range(grid.cells))
    assert [grid.cell(f" {grid.label(cell).lower()} ") for cell in cells] == cells
    assert grid.label(cells[-1]) == "ABCDEFGHIJKLMNOPQRST"[columns - 1] + str(rows)
    assert setup_error(grid.label, grid.cells)[0] == "out_of_range"


@pytest.mark.parametrize("label", ["F1", "A5", "A0", "2C", "", "7", "C2x", "C2" + " " * 40 + "x"])
def test_text_that_is_no_label_on_the_grid_is_refused(label):
    with pytest.raises(cr.DecodeError) as caught:
        cr.Grid(5, 4).cell(label)
    assert (caught.value.code, caught.value.params["last"]) == ("unknown_label", "E4")


@pytest.mark.parametrize(
    "call",
    [
        lambda n: cr.new_game(seed=n(3)),
        lambda n: cr.new_game(seed=1).rematch(seed=n(3)),
        lambda n: list(cr.generate_boards(seed=n(3), count=n(100), start=n(100)))[-1],
        lambda n: cr.generate_keys(seed=1, count=n(2), max_run=n(3), max_cluster=n(4))[1],
        lambda n: DECK.sample(n(3), seed=n(3)),
        lambda n: CLASSIC_KEY.rotated(n(1)),
        lambda n: cr.Classic(agents=(n(9), n(8)), grid=cr.Grid(n(5), n(5)), max_turns=n(9)),
        lambda n: cr.Duet(tokens=n(9), mistakes=n(3), clues_in_a_row=n(2)),
    ],
)
def test_numpy_integers_work_as_ints_do(call):
    assert cr.dumps(call(np.int8)) == cr.dumps(call(int))


def test_a_card_is_measured_as_it_will_be_dealt():
    assert setup_error(cr.Deck, ["\u095c" * 1001])[0] == "card_too_long"
    assert len(cr.Deck(["\u095c" * 1000]).words[0]) == 2000


def test_a_save_loads_whatever_this_python_knows_of_its_characters():
    game = cr.new_game(cr.Classic(teams=("\U0001fa77", "\U0001fa75")), seed=1)
    data = cr.to_dict(game)
    # No Python tells the last two apart: what counts is that Unicode 3.2 lacks them.
    data["board"]["words"][:4] = ["ɤa", "\ua7cba", "\ua7b4", "\ua7b5"]
    assert cr.from_dict(data, cr.Game).words[1] == "\ua7cba"
    data["board"]["words"][4:6] = ["é", "É"]
    with pytest.raises(cr.DecodeError) as caught:
        cr.from_dict(data, cr.Game)
    assert caught.value.code == "repeated_word"


@pytest.mark.parametrize("name", ["a\uffff", "a\u2066", "É", "a\ue000"])
def test_a_name_is_still_printable_and_lower_case(name):
    assert setup_error(cr.Classic, teams=(name, "b"))[0] == "bad_name"
