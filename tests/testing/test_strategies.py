import subprocess
import sys

import pytest
from countdown import Countdown
from hypothesis import Phase, find, given, settings
from hypothesis import strategies as st
from peek import Peek, Peeking

import codenames_rules as cr
from codenames_rules import testing
from codenames_rules.testing import boards, games, keys
from tests.testing.test_sound_variants import VARIANTS, Bet, Betting

LARGEST = cr.Classic(agents=(30, 29), bystanders=340, assassins=1, grid=cr.Grid(20, 20))
FEW = settings(max_examples=5)
UNSHRUNK = settings(max_examples=3000, phases=[Phase.generate])


@pytest.mark.parametrize("variant", [*VARIANTS.values(), LARGEST], ids=[*VARIANTS, "largest"])
@FEW
@given(data=st.data())
def test_boards_fit_their_variant(variant, data):
    board = data.draw(boards(variant))
    assert cr.new_game(variant, board=board).board == board


def test_keys_shrink_to_the_plan_and_either_team_may_start():
    assert find(keys(), lambda key: True) == cr.Classic().key_plans()[0]
    assert (
        find(keys(), lambda key: key.first == "blue", settings=UNSHRUNK).identities.count("blue")
        == 9
    )
    assert find(keys(cr.Duet()), lambda key: key.back[0] == "assassin", settings=UNSHRUNK)


@FEW
@given(st.data())
def test_a_deck_gives_the_words_and_their_language(data):
    deck = cr.Deck([f"wort{letter}" for letter in "abcdefghijkl"], language="de")
    game = data.draw(games(Countdown(), deck=deck))
    for board in (data.draw(boards(Countdown(), deck=deck)), game.board, game.rematch().board):
        assert board.language == "de"
        assert set(board.words) <= set(deck.words)


@pytest.mark.parametrize("variant", VARIANTS.values(), ids=VARIANTS)
@FEW
@given(data=st.data())
def test_games_are_in_progress_and_can_be_saved(variant, data):
    game = data.draw(games(variant))
    assert (game.variant, game.outcome) == (variant, None)
    assert cr.loads(cr.dumps(game), cr.Game, extensions=[type(variant)]) == game


@FEW
@given(games(house_rules=cr.HouseRules(disputes=False, zero_clues=False)))
def test_games_keep_to_the_given_house_rules(game):
    assert game.house_rules == cr.HouseRules(disputes=False, zero_clues=False)


def played(kind):
    return lambda game: any(isinstance(move.action, kind) for move in game.moves)


@pytest.mark.parametrize(
    ("strategy", "wanted"),
    [
        (games(), lambda game: game.table.phase == "proposal"),
        (games(), lambda game: game.table.phase == "challenge"),
        (games(), lambda game: any(move.penalized for move in game.moves)),
        (games(), lambda game: max(game.table.agents_left.values()) <= 2),
        (games(allow_over=True), lambda game: game.outcome),
        (games(cr.Duet()), lambda game: game.table.phase == "sudden_death"),
        (games(Peeking()), played(Peek)),
        (games(Betting(), actions=lambda view: [Bet(1, "win")]), played(Bet)),
    ],
)
def test_games_reach_every_sort_of_position(strategy, wanted):
    assert wanted(find(strategy, wanted, settings=UNSHRUNK))


def test_games_shrink_to_fewer_moves():
    assert len(find(games(VARIANTS["two cells"]), played(cr.Clue)).moves) == 1


@pytest.mark.parametrize("strategy", [keys, boards, games])
def test_a_strategy_refuses_what_is_no_variant_at_once(strategy):
    with pytest.raises(cr.SetupError, match="variant must be"):
        strategy("classic")


def test_the_kit_exports_little():
    assert testing.__all__ == ["VariantError", "boards", "check_variant", "games", "keys"]


def test_without_hypothesis_the_error_names_the_extra(monkeypatch):
    monkeypatch.setitem(sys.modules, "hypothesis", None)
    monkeypatch.delitem(sys.modules, "codenames_rules.testing")
    with pytest.raises(ImportError, match="pip install hypothesis"):
        __import__("codenames_rules.testing")


def test_the_library_itself_never_imports_the_kit():
    code = "import sys, codenames_rules; print('hypothesis' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "False\n"
