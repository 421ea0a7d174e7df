"""Rematches: their options, their decks, and series without repeats."""

import copy
import pickle

import pytest
from hypothesis import given
from hypothesis import strategies as st

import codenames_rules as cr
from codenames_rules.board import fingerprints
from tests.helpers import CLASSIC_KEY, WORDS, classic, setup_error


def deck_of(size, stem="word"):
    return cr.Deck(f"{stem}{number}" for number in range(size))


def series(deck, count, game=None, **options):
    """Games without repeats, each saved and loaded before the next."""
    games = [game or cr.new_game(deck=deck, seed=0)]
    while len(games) < count:
        loaded = cr.loads(cr.dumps(games[-1]), cr.Game)
        games.append(loaded.rematch(deck=deck, no_repeats=True, **options))
    return games


def words_of(games):
    return [word for game in games for word in game.words]


@pytest.mark.parametrize("options", [{}, {"seed": 0}], ids=["unseeded", "one seed"])
def test_sixteen_games_use_each_of_400_words_once_and_then_again(options):
    deck = deck_of(400)
    games = series(deck, 32, **options)
    assert sorted(words_of(games[:16])) == sorted(words_of(games[16:])) == sorted(deck)
    assert set(games[15].words).isdisjoint(games[16].words)


@given(size=st.integers(25, 110), seed=st.integers())
def test_no_word_returns_before_every_word_is_dealt(size, seed):
    deck, seen = deck_of(size), set()
    for game in series(deck, 5, seed=seed):
        assert seen.isdisjoint(game.words) or len(seen | set(game.words)) == size
        seen |= set(game.words)


def test_a_series_outlives_changes_of_deck_variant_and_board():
    games = series(deck_of(50), 2)
    shouted = cr.Deck(word.upper() for word in deck_of(150))
    games.append(games[-1].rematch(deck=shouted, variant=cr.Duet(), no_repeats=True))
    own = cr.Board([f"word{number}" for number in range(150, 175)], CLASSIC_KEY)
    games.append(games[-1].rematch(board=own, variant=cr.Classic(), no_repeats=True))
    games += series(deck_of(175), 4, games[-1])[1:]
    assert sorted(map(str.lower, words_of(games))) == sorted(deck_of(175))


def test_a_series_outlives_a_board_given_without_a_deck_and_a_pickle():
    first = cr.loads(cr.dumps(cr.new_game(deck=deck_of(50))), cr.Game)
    game = first.rematch(board=classic().board, no_repeats=True)
    last = pickle.loads(pickle.dumps(game)).rematch(deck=deck_of(50), no_repeats=True)
    assert set(last.words).isdisjoint(first.words)


def test_a_save_does_not_grow_with_the_length_of_earlier_cards():
    games = series(deck_of(500, "x" * 1900), 20)
    assert len(cr.dumps(games[-1])) - len(cr.dumps(games[0])) < 10 * 475 + 100


def test_past_the_limit_the_oldest_words_are_forgotten(monkeypatch):
    monkeypatch.setattr(fingerprints, "MAX_DEALT_WORDS", 50)
    games = series(deck_of(100), 8)
    assert len({len(cr.to_dict(game)["dealt"]) for game in games[2:]}) == 1
    assert all(len(set(words_of(games[n : n + 3]))) == 75 for n in range(6))


def test_a_plain_rematch_ends_the_series():
    assert "dealt" not in cr.to_dict(cr.new_game().rematch(no_repeats=True).rematch())


def test_a_rematch_can_change_the_variant_the_house_rules_and_who_starts():
    game, rules = cr.new_game(seed=1), cr.HouseRules(disputes=False)
    duet = game.rematch(variant=cr.Duet(), house_rules=rules)
    assert (duet.variant, duet.house_rules, duet.revision) == (cr.Duet(), rules, 1)
    assert duet.rematch().house_rules == rules
    assert {game.rematch(first="blue", seed=seed).table.team for seed in range(20)} == {"blue"}
    assert game.rematch(board=classic().board, first="red").table.team == "red"
    assert setup_error(game.rematch, board=classic().board, first="blue")[0] == "first_with_board"
    assert setup_error(duet.rematch, first="blue")[0] == "bad_first"


@pytest.mark.filterwarnings("error")
class TestWhichDeck:
    DECK = deck_of(60)
    BOARD = cr.generate_board(deck=DECK)

    @pytest.mark.parametrize("clone", [copy.copy, copy.deepcopy])
    def test_a_copied_board_keeps_its_deck(self, clone):
        assert set(cr.new_game(board=clone(self.BOARD)).rematch().words) <= set(self.DECK)

    def test_a_pickled_board_asks_for_its_deck(self):
        board = pickle.loads(pickle.dumps(pickle.loads(pickle.dumps(self.BOARD))))
        assert board == self.BOARD
        assert setup_error(cr.new_game(board=board).rematch)[0] == "deck_needed"
        assert set(cr.new_game(board=board, deck=self.DECK).rematch().words) <= set(self.DECK)

    @pytest.mark.parametrize(
        "board",
        [
            BOARD,
            cr.generate_board(),
            cr.generate_board(deck=cr.builtin_deck().without(["APPLE"])),
            cr.Board(WORDS, CLASSIC_KEY),
        ],
    )
    def test_a_board_that_does_not_know_its_deck_asks_for_one(self, board):
        game = cr.new_game(board=cr.loads(cr.dumps(board), cr.Board))
        for same in (game, cr.loads(cr.dumps(game), cr.Game), pickle.loads(pickle.dumps(game))):
            assert setup_error(same.rematch)[0] == "deck_needed"
            assert set(same.rematch(deck=self.DECK).rematch().words) <= set(self.DECK)

    def test_the_built_in_deck_is_used_if_it_dealt_the_board_or_was_chosen(self):
        for game in (
            cr.new_game(board=pickle.loads(pickle.dumps(cr.generate_board()))),
            cr.new_game(board=cr.generate_board(include=WORDS)),
            cr.new_game(board=cr.Board(WORDS, CLASSIC_KEY), deck=cr.builtin_deck()),
        ):
            for same in (game, pickle.loads(pickle.dumps(game))):
                assert set(same.rematch().words) <= set(cr.builtin_deck())


def test_a_given_board_starts_no_series_unasked_and_its_deck_is_checked():
    game, board = cr.new_game(), classic().board
    assert "dealt" not in cr.to_dict(game.rematch(board=board))
    assert setup_error(game.rematch, board=board, deck=["otter"])[0] == "wrong_type"


@pytest.mark.parametrize(
    ("variant", "deck"),
    [
        (cr.Classic(), cr.Deck([f"IRMAK{number}" for number in range(50)], "tr")),
        (cr.Pictures(), cr.Deck([f"Id{number}" for number in range(40)], case_sensitive=True)),
    ],
)
@pytest.mark.parametrize("with_deck", [False, True])
def test_words_before_a_given_board_are_remembered_as_the_deck_spells_them(
    variant, deck, with_deck
):
    first = cr.loads(cr.dumps(cr.new_game(variant, deck=deck, seed=1)), cr.Game)
    board = cr.Board(WORDS[: len(first.words)], first.board.key, deck.language)
    game = first.rematch(board=board, deck=deck if with_deck else None, no_repeats=True)
    assert set(game.rematch(deck=deck, no_repeats=True, seed=1).words).isdisjoint(first.words)


@pytest.mark.parametrize("order", ["ccpp", "ppcc", "cpcp", "pcpc"])
@pytest.mark.parametrize("case_sensitive", [True, False])
def test_a_series_repeats_no_word_when_it_changes_between_words_and_pictures(order, case_sensitive):
    words = [f"Word{number}" for number in range(95)]
    deck = cr.Deck([*words, "WORD0"], case_sensitive=case_sensitive)
    first, *later = (cr.Classic() if letter == "c" else cr.Pictures() for letter in order)
    game = cr.new_game(first, deck=deck, seed=1)
    dealt = list(game.words)
    for variant in later:
        game = game.rematch(variant=variant, no_repeats=True, seed=1)
        dealt += game.words
    assert len(set(dealt)) == len(dealt)


@pytest.mark.parametrize("given", [False, True])
def test_a_saved_series_can_change_to_pictures_too(given):
    deck = cr.Deck([f"Word{number}" for number in range(90)], case_sensitive=True)
    first, second = series(deck, 2)
    board = cr.generate_board(cr.Pictures(), seed=1) if given else None
    third = cr.loads(cr.dumps(second), cr.Game).rematch(
        variant=cr.Pictures(), deck=deck, board=board, no_repeats=True
    )
    fourth = third.rematch(no_repeats=True)
    assert set(third.words + fourth.words).isdisjoint(first.words + second.words)


def test_a_game_with_a_given_board_checks_the_deck_for_its_rematch():
    assert setup_error(cr.new_game().rematch, board=classic().board, deck=7)[1]["name"] == "deck"
