"""A game remembers which built-in deck dealt it."""

import pickle

import pytest

import codenames_rules as cr
from tests.helpers import setup_error

LANGUAGES = ("en", "de", "es", "fr", "it", "pt", "nl", "pl", "cs", "ru")


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_language_names_its_first_deck(language):
    deck = cr.builtin_deck(language)
    assert deck is cr.builtin_deck(f"{language}/1") is cr.builtin_deck(f"{language.upper()}-XX")
    assert (deck.language, len(deck) >= 400) == (language, True)


@pytest.mark.parametrize("id", ["de/2", "xx", "", "../de", "de" * 99, 1, None])
def test_any_other_id_is_refused(id):
    assert setup_error(cr.builtin_deck, id)[0] == "bad_choice"


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize(
    "stored",
    [
        lambda game: game,
        lambda game: cr.loads(cr.dumps(game), cr.Game),
        lambda game: pickle.loads(pickle.dumps(game)),
        lambda game: cr.new_game(board=pickle.loads(pickle.dumps(game.board))),
    ],
    ids=["memory", "json", "pickle", "pickled board"],
)
def test_a_rematch_needs_no_deck(stored):
    deck = cr.builtin_deck("pl")
    game = stored(cr.new_game(deck=deck, seed=1))
    rematch = stored(game.rematch(no_repeats=True)).rematch(variant=cr.Duet())
    assert cr.to_dict(game)["deck"] == cr.to_dict(rematch)["deck"] == "pl/1"
    assert (rematch.board.language, all(word in deck for word in rematch.words)) == ("pl", True)


def test_a_changed_deck_or_a_board_made_by_hand_names_none():
    deck = cr.builtin_deck("de")
    board = cr.Board(deck.words[:25], cr.generate_key(), "de")
    for game in (cr.new_game(deck=deck.without(deck.words[:1])), cr.new_game(board=board)):
        assert cr.to_dict(game)["deck"] is None
