"""Grids, keys, boards and decks."""

import pickle
from itertools import count

import pytest

import codenames_rules as cr

WORDS = ["ash", "birch", "cedar", "elm"]
KEY = cr.Key(["red", "blue", "bystander", "assassin"], "red")


def code_of(function, *args, **kwargs):
    with pytest.raises(cr.SetupError) as caught:
        function(*args, **kwargs)
    return caught.value.code


@pytest.mark.parametrize(
    ("cells", "size"), [(1, (1, 1)), (7, (7, 1)), (20, (5, 4)), (25, (5, 5)), (400, (20, 20))]
)
def test_a_key_takes_the_squarest_grid(cells, size):
    grid = cr.Key(["red"] * cells).grid
    assert (grid, grid.cells) == (cr.Grid(*size), cells)


@pytest.mark.parametrize("cells", [0, 23, 46, 441])
def test_a_key_that_fits_no_grid_is_refused(cells):
    assert code_of(cr.Key, ["red"] * cells) == "no_grid"


@pytest.mark.parametrize("size", [(0, 5), (5, 21), (-1, -1)])
def test_a_grid_has_one_to_twenty_cells_a_side(size):
    assert code_of(cr.Grid, *size) == "out_of_range"


def test_each_side_of_a_key_fills_its_grid():
    assert code_of(cr.Key, ["red"] * 4, grid=cr.Grid(5, 1)) == "key_size"
    assert code_of(cr.Key, ["red"] * 4, back=["red"] * 3) == "key_size"
    assert code_of(cr.Key, ["red"] * 4, back=[]) == "key_size"


@pytest.mark.parametrize("name", ["", "Red", " red", "r\ned", "r" * 36, "\ud800"])
def test_names_are_plain_and_lower_case(name):
    assert code_of(cr.Key, [name]) == "bad_name"
    assert code_of(cr.Key, ["red"], name) == "bad_name"
    assert code_of(cr.Key, ["red"], back=[name]) == "bad_name"


def test_no_repr_shows_a_key():
    assert repr(KEY) == "<Key 2x2, first='red'>"
    assert "assassin" not in repr(cr.Board(WORDS, KEY))


def test_a_square_key_turns_clockwise_by_quarters():
    key = cr.Key(list("abcdefghi"), "a")
    turns = ["".join(key.rotated(times).identities) for times in (0, 1, 2, 3, 4, -1, 10**30 + 1)]
    assert turns[:4] == ["abcdefghi", "gdahebifc", "ihgfedcba", "cfibehadg"]
    assert turns[4:] == [turns[0], turns[3], turns[1]]
    assert key.rotated() == cr.Key(list("gdahebifc"), "a")


def test_an_oblong_key_turns_by_halves_and_keeps_its_grid():
    key = cr.Key(list("abcdef"), grid=cr.Grid(2, 3))
    assert key.rotated() == cr.Key(list("fedcba"), grid=cr.Grid(2, 3)) == key.rotated(-1)
    assert key.rotated(2) == key


def test_both_sides_of_a_key_turn_together():
    assert cr.Key(list("abcd"), back=list("wxyz")).rotated() == cr.Key(
        list("cadb"), back=list("ywzx")
    )


@pytest.mark.parametrize("variant", [cr.Classic(), cr.Pictures(), cr.Duet()], ids=lambda v: v.id)
def test_every_rotation_of_a_key_can_be_played(variant):
    board = cr.generate_board(variant, seed=1)
    for times in range(4):
        turned = cr.Board(board.words, board.key.rotated(times))
        assert cr.new_game(variant, board=turned).board == turned


def test_a_key_of_another_make_up_cannot_be_played():
    board = cr.generate_board(seed=1)
    duet = cr.generate_key(cr.Duet(), seed=1)
    for variant, key in [
        (cr.Classic(), cr.Key(board.key.identities, "blue")),
        (cr.Classic(), cr.Key(board.key.identities, "red", back=board.key.identities)),
        (cr.Duet(), cr.Key(duet.identities, back=duet.identities)),
        (cr.Duet(), cr.Key(duet.identities)),
        (cr.Pictures(), board.key),
    ]:
        with pytest.raises(cr.SetupError, match=r"takes keys like \[5x\d, first=.*, \d "):
            cr.new_game(variant, board=cr.Board(board.words, key))


def test_a_board_keeps_its_words_as_given():
    board = cr.Board(iter(["Ash", "ash", " elm", "ice  cream"]), KEY, "pt-BR")
    assert board.words == ("Ash", "ash", " elm", "ice  cream")
    assert (board.grid, board.language) == (cr.Grid(2, 2), "pt-BR")


@pytest.mark.parametrize(
    ("last", "code"),
    [
        ([], "board_size"),
        (["elm", "fir"], "board_size"),
        ([" ash "], "repeated_word"),
        ([" "], "blank_card"),
        (["x" * 2001], "card_too_long"),
        (["\x1b[1m"], "bad_text"),
        (["\udc80"], "bad_text"),
    ],
)
def test_a_board_refuses_unfit_cards(last, code):
    assert code_of(cr.Board, WORDS[:3] + last, KEY) == code


def test_a_board_holds_100_000_characters():
    words = [f"{number:02000}" for number in range(50)]
    assert cr.Board(words, cr.Key(["red"] * 50)).words[-1] == words[-1]
    assert code_of(cr.Board, [*words, "x"], cr.Key(["red"] * 51)) == "board_too_large"


def test_a_deck_drops_padding_blanks_and_repeats_and_says_which():
    deck = cr.Deck([" ice   cream ", "", "Ash", "\u200b", "ASH", "a\xadsh", "cafe\u0301", "CAFÉ"])
    assert list(deck) == ["ice cream", "Ash", "café"]
    assert deck.repeats == ("ASH", "ash", "CAFÉ")
    assert (len(deck), repr(deck)) == (3, "<Deck of 3 words, language='en'>")
    assert deck == cr.Deck(deck)


def test_repeats_follow_the_language():
    assert cr.Deck(["YILDIZ", "Yıldız", "kas", "kaş"], "tr").words == ("YILDIZ", "kas", "kaş")
    assert len(cr.Deck(["KIR", "kir"], "tr")) == 2
    assert len(cr.Deck(["KIR", "kir"], "en")) == 1


def test_a_case_sensitive_deck_drops_only_exact_repeats():
    deck = cr.Deck(["aB.png", "Ab.png", " aB.png"], case_sensitive=True)
    assert deck.words == ("aB.png", "Ab.png")
    assert "Ab.png" in deck
    assert "ab.png" not in deck
    assert deck.without(["aB.png"]) == cr.Deck(["Ab.png"], case_sensitive=True)
    assert (cr.Deck(["ab.png"]) + deck).words == ("ab.png", "aB.png", "Ab.png")


def test_a_deck_finds_and_leaves_out_words_however_they_are_typed():
    deck = cr.Deck(WORDS, "de")
    assert " BIRCH" in deck
    assert "oak" not in deck
    assert 1 not in deck
    assert deck.without(["BIRCH", "oak"]) == cr.Deck(["ash", "cedar", "elm"], "de")


def test_decks_of_one_language_combine_without_repeats():
    deck = cr.Deck(WORDS) + cr.Deck(["ELM", "fir"], "en-GB")
    assert (deck.words, deck.language, deck.repeats) == ((*WORDS, "fir"), "en", ("ELM",))
    assert code_of(deck.__add__, cr.Deck(["Ulme"], "de")) == "mixed_languages"


def test_a_set_of_words_gives_the_same_deck_in_every_process():
    assert cr.Deck(set(WORDS)).words == tuple(sorted(WORDS))


def test_an_endless_supply_of_words_is_refused():
    assert code_of(cr.Deck, map(str, count())) == "too_many_words"


def test_the_built_in_deck_has_enough_different_words_for_16_boards():
    deck = cr.builtin_deck()
    assert len(deck) >= 400
    assert (deck.repeats, deck.language) == ((), "en")
    assert deck == cr.builtin_deck("en/1")
    assert code_of(cr.builtin_deck, "en/0") == "bad_choice"


@pytest.mark.parametrize("value", [KEY, KEY.grid, cr.Board(WORDS, KEY), cr.Deck(WORDS)])
def test_values_are_frozen_hashable_and_picklable(value):
    assert {pickle.loads(pickle.dumps(value))} == {value}
    with pytest.raises(AttributeError):
        value.words = ()
