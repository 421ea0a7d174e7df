"""Starting a game, the options of the variants, and rematches."""

import pickle

import attrs
import pytest

import codenames_rules as cr
from tests.helpers import CLASSIC_KEY, CLUE, DUET_KEY, WORDS, classic, duet, play, setup_error
from tests.room.rooms import Blindfold

DECK = cr.Deck([f"wort{number}" for number in range(60)], language="de")
BOARD = cr.Board(WORDS, CLASSIC_KEY)
RESERVED = {"reserved": ("agent", "bystander", "assassin", "host", "shared")}


def out_of_range(name, low, high, value):
    return "out_of_range", {"name": name, "low": low, "high": high, "value": value}


def wrong_type(name, expected, got):
    return "wrong_type", {"name": name, "expected": expected, "got": got}


def reloaded(game):
    return cr.loads(cr.dumps(game), cr.Game)


def test_a_new_game_is_classic_with_the_default_rules_and_nothing_played():
    game = cr.new_game()
    assert (game.variant, game.house_rules) == (cr.Classic(), cr.HouseRules())
    assert (game.revision, game.moves, game.events, game.outcome) == (0, (), (), None)
    assert game.covered == (None,) * 25


def test_a_seed_deals_the_board_that_the_generator_deals():
    assert cr.new_game(seed=1).board == cr.generate_board(seed="1") != cr.new_game(seed=2).board
    assert cr.new_game(deck=DECK, seed=1).board == cr.generate_board(deck=DECK, seed=1)


def test_games_without_a_seed_differ():
    assert cr.new_game().board != cr.new_game().board


@pytest.mark.parametrize(
    ("arguments", "error"),
    [
        ({"board": BOARD, "seed": 0}, ("seed_with_board", {})),
        ({"deck": cr.Deck(WORDS[1:])}, ("deck_too_small", {"words": 24, "cells": 25})),
        (
            {"deck": WORDS},
            wrong_type("deck", "a Deck, from Deck(words) or read_deck(path)", "tuple"),
        ),
        ({"deck": WORDS, "board": BOARD}, wrong_type("deck", "a Deck", "tuple")),
        ({"board": WORDS}, wrong_type("board", "a Board", "tuple")),
        ({"house_rules": None}, wrong_type("house_rules", "a HouseRules", "NoneType")),
        ({"variant": "duet"}, wrong_type("variant", "a variant value such as Classic()", "str")),
    ],
)
def test_bad_arguments_for_a_new_game_are_refused(arguments, error):
    assert setup_error(cr.new_game, **arguments) == error


def test_a_board_with_a_repeated_word_is_refused():
    words = (*WORDS[:-1], "ANVIL")
    assert setup_error(cr.Board, words, CLASSIC_KEY) == ("repeated_word", {"word": "ANVIL"})


def test_words_that_differ_only_by_case_are_refused_when_the_game_starts():
    board = cr.Board((*WORDS[:-1], "anvil"), CLASSIC_KEY)
    assert setup_error(cr.new_game, board=board) == ("repeated_word", {"word": "anvil"})


def test_a_case_sensitive_deck_deals_no_word_twice():
    deck = cr.Deck([*WORDS, *map(str.lower, WORDS)], case_sensitive=True)
    assert sorted(cr.new_game(deck=deck).board.words) == sorted(WORDS)


@pytest.mark.parametrize(
    ("key", "first", "second"),
    [
        (cr.Key(CLASSIC_KEY.identities, "blue"), "blue", "red"),
        (cr.Key(CLASSIC_KEY.identities), "red", "blue"),
        (cr.Key(["red", *CLASSIC_KEY.identities[:-1]], "red"), "red", "blue"),
        (DUET_KEY, "red", "blue"),
    ],
)
def test_a_key_that_does_not_fit_is_told_the_nearest_that_would(key, first, second):
    expected = "5x5", f"first={first!r}", f"9 {first}", f"8 {second}", "7 bystander", "1 assassin"
    code, params = setup_error(cr.new_game, board=cr.Board(WORDS, key))
    assert code == "key_does_not_fit"
    assert (params["variant"], params["expected"]) == ("classic/1", expected)
    assert params["got"][:2] == ("5x5", f"first={key.first!r}")
    assert params["got"] != expected


@pytest.mark.parametrize(
    ("variant", "key"),
    [
        (cr.Duet(), CLASSIC_KEY),
        (cr.Duet(), cr.Key(DUET_KEY.identities, back=DUET_KEY.identities)),
        (cr.Pictures(), CLASSIC_KEY),
        (cr.TwoPlayer(), cr.generate_key(seed=1, first="blue")),
    ],
)
def test_each_variant_takes_only_its_own_keys(variant, key):
    assert setup_error(cr.new_game, variant, board=cr.Board(WORDS, key))[0] == "key_does_not_fit"


@pytest.mark.parametrize(
    ("variant", "first", "teams"),
    [(cr.Classic(), "green", ("red", "blue")), (cr.TwoPlayer(), "blue", ("red",))],
)
def test_only_a_team_that_may_start_can_be_first(variant, first, teams):
    assert setup_error(cr.generate_key, variant, first=first) == (
        "bad_first",
        {"first": first, "variant": variant.id, "teams": teams},
    )


@pytest.mark.parametrize(
    ("options", "error"),
    [
        ({"bystanders": 8}, ("counts_do_not_fill_grid", {"total": 26, "cells": 25})),
        ({"grid": cr.Grid(6, 5)}, ("counts_do_not_fill_grid", {"total": 25, "cells": 30})),
        ({"teams": []}, out_of_range("the number of teams", 1, 20, 0)),
        ({"teams": list(map(str, range(21)))}, out_of_range("the number of teams", 1, 20, 21)),
        ({"teams": ("red", "red")}, ("bad_teams", RESERVED)),
        *[({"teams": ("red", name)}, ("bad_teams", RESERVED)) for name in RESERVED["reserved"]],
        ({"teams": ("Red", "blue")}, ("bad_name", {"limit": 35})),
        ({"teams": "rb"}, wrong_type("teams", "a list of strings", "str")),
        ({"agents": (6, 6, 5)}, ("agents_per_team", {"teams": 2, "counts": 3})),
        ({"agents": (17, 0)}, out_of_range("each count of agents", 1, 400, 0)),
        ({"agents": 9}, wrong_type("agents", "a tuple of whole numbers", "int")),
        ({"bystanders": -1}, out_of_range("bystanders", 0, 400, -1)),
        ({"assassins": -1}, out_of_range("assassins", 0, 400, -1)),
        ({"assassins": True}, wrong_type("assassins", "a whole number", "bool")),
        ({"grid": (5, 5)}, wrong_type("grid", "a Grid", "tuple")),
    ],
)
def test_a_line_up_that_cannot_be_played_is_refused(options, error):
    assert setup_error(cr.Classic, **options) == error


def test_two_players_have_one_rival_and_counts_that_fill_the_grid():
    assert setup_error(cr.TwoPlayer, teams=("red", "blue", "green"), agents=(6, 6, 5)) == (
        out_of_range("the number of teams", 2, 2, 3)
    )
    assert setup_error(cr.TwoPlayer, assassins=2)[0] == "counts_do_not_fill_grid"


@pytest.mark.parametrize(
    ("options", "error"),
    [
        ({"tokens": 0}, out_of_range("tokens", 1, 100, 0)),
        ({"tokens": 101}, out_of_range("tokens", 1, 100, 101)),
        ({"mistakes": -1}, out_of_range("mistakes", 0, 9, -1)),
        ({"tokens": 4, "mistakes": 5}, out_of_range("mistakes", 0, 4, 5)),
    ],
)
def test_a_bank_that_cannot_be_played_is_refused(options, error):
    assert setup_error(cr.Duet, **options) == error


def test_variants_are_values_with_ids_that_never_change():
    variants = [cr.Classic(), cr.TwoPlayer(), cr.ThreePlayer(), cr.Pictures(), cr.Duet()]
    assert [variant.id for variant in variants] == [
        "classic/1", "two-player/1", "three-player/1", "pictures/1", "duet/1",
    ]  # fmt: skip
    assert len({*variants, cr.Classic(teams=["red", "blue"], agents=[9, 8])}) == 5


def test_a_rematch_keeps_the_variant_and_house_rules_and_raises_the_revision():
    game = play(duet(tokens=11, enforcement="off"), cr.Timeout())
    rematch = game.rematch(revision=1)
    assert (rematch.variant, rematch.house_rules) == (game.variant, game.house_rules)
    assert (rematch.revision, rematch.moves, rematch.table.tokens_left) == (2, (), 11)
    assert reloaded(rematch) == rematch


def test_a_stale_request_for_a_rematch_is_refused():
    for revision, code in [(0, "stale_revision"), (None, "bad_revision")]:
        with pytest.raises(cr.IllegalActionError) as caught:
            play(classic(), CLUE).rematch(revision=revision)
        assert caught.value.code == code


@pytest.mark.parametrize("deck", [None, DECK])
def test_a_rematch_draws_other_words_from_the_same_deck(deck):
    game = cr.new_game(deck=deck, seed=1)
    for seed in range(5):
        before, game = game, game.rematch(seed=seed)
        assert set(game.board.words) <= set(deck or cr.builtin_deck()) - set(before.board.words)
        assert game == before.rematch(seed=seed) != before.rematch()


def test_a_rematch_from_a_small_deck_repeats_as_few_words_as_it_can():
    game = cr.new_game(deck=cr.Deck(DECK.words[:30]))
    assert len(set(game.rematch().board.words) - set(game.board.words)) == 5


def test_a_rematch_may_change_the_deck_for_good():
    game = classic().rematch(deck=DECK).rematch()
    assert (game.board.language, set(game.board.words) <= set(DECK)) == ("de", True)


def test_a_rematch_may_be_on_a_given_board_and_still_remembers_the_deck():
    game = cr.new_game(deck=DECK).rematch(board=BOARD)
    assert game.board == BOARD
    assert set(game.rematch().board.words) <= set(DECK)
    assert setup_error(game.rematch, board=BOARD, seed=1)[0] == "seed_with_board"


@pytest.mark.parametrize(
    "game",
    [
        cr.new_game(),
        cr.new_game(deck=cr.builtin_deck()),
        cr.new_game(board=cr.generate_board(include=["QUOKKA", "SEXTANT"])),
    ],
    ids=["dealt", "dealt from the built-in deck", "with included words"],
)
def test_a_loaded_game_on_the_built_in_deck_has_the_same_rematch(game):
    assert reloaded(game).rematch(seed=2) == game.rematch(seed=2)


def test_a_loaded_game_on_a_custom_deck_needs_it_again_but_a_pickled_one_does_not():
    game = cr.new_game(deck=DECK)
    assert setup_error(reloaded(game).rematch) == ("deck_needed", {})
    assert setup_error(reloaded(game).rematch(board=BOARD).rematch) == ("deck_needed", {})
    assert reloaded(game).rematch(deck=DECK, seed=2) == game.rematch(seed=2)
    assert pickle.loads(pickle.dumps(game)).rematch(seed=2) == game.rematch(seed=2)


def test_english_words_never_stand_in_for_another_language_or_for_pictures():
    german = cr.new_game(board=cr.Board(WORDS, CLASSIC_KEY, "de"))
    pictures = cr.new_game(
        cr.Pictures(), board=cr.Board(WORDS[:20], cr.generate_key(cr.Pictures()))
    )
    assert setup_error(german.rematch) == setup_error(pictures.rematch) == ("deck_needed", {})


def test_a_deck_beside_a_board_is_for_the_rematch():
    game = cr.new_game(board=BOARD, deck=DECK)
    assert game.board == BOARD
    assert set(game.rematch().board.words) <= set(DECK)


@pytest.mark.parametrize(
    "cls", [cr.Classic, cr.TwoPlayer, cr.ThreePlayer, cr.Pictures, cr.Duet, cr.HouseRules]
)
def test_options_are_given_by_name_so_that_more_can_be_added(cls):
    assert all(field.kw_only for field in attrs.fields(cls))


def test_the_opening_tables_field_by_field():
    shared = {"phase": "clue", "clue": None, "guesses_made": 0, "may_challenge": False}
    assert attrs.asdict(classic().table, recurse=False) == shared | {
        "team": "red",
        "agents_left": {"red": 9, "blue": 8},
        "eliminated": (),
        "guesses_left": 0,
        "covers_left": 0,
    }
    assert attrs.asdict(duet().table, recurse=False) == shared | {
        "team": None,
        "agents_left": 15,
        "tokens_left": 9,
        "mistakes_left": None,
        "marks": ((),) * 25,
        "finished": (),
        "stops": 0,
    }


def test_a_rematch_keeps_to_the_deck_that_dealt_the_board():
    deck = cr.Deck(f"Planet {n}" for n in range(60))
    board = cr.generate_board(deck=deck, max_cluster=4)
    game = cr.new_game(board=board)
    assert set(game.rematch().board.words) <= set(deck.words) - set(board.words)
    assert setup_error(cr.loads(cr.dumps(game), cr.Game).rematch)[0] == "deck_needed"
    assert b"Deck" not in pickle.dumps(board)


def test_a_draw_needs_chance_and_options_and_is_the_same_in_every_release():
    assert setup_error(classic().draw, "ab") == ("chance_not_declared", {"variant": "classic/1"})
    game = cr.new_game(Blindfold(), deck=DECK, seed=1)
    code, params = setup_error(game.draw, [])
    assert (code, params["name"]) == ("out_of_range", "the number of options")
    assert (game.draw(range(1000)), game.draw(range(1000), "again")) == (420, 823)


@pytest.mark.parametrize(("secret", "code"), [(None, "bad_secret"), ("x" * 2000, "bad_seed")])
def test_a_save_of_a_game_of_chance_needs_its_secret(secret, code):
    save = cr.to_dict(cr.new_game(Blindfold(), seed=1)) | {"secret": secret}
    with pytest.raises(cr.DecodeError) as caught:
        cr.from_dict(save, cr.Game, extensions=[Blindfold])
    assert (caught.value.code, caught.value.path) == (code, "$.secret")


@pytest.mark.parametrize(
    ("cards", "language", "repeated"),
    [
        (["Ა", "ა"], "ka", None),  # a capital that an older Python does not know
        (["Ა", "Ა"], "ka", "Ა"),
        (["Ა", "ILIK", "ılık"], "tr", "ılık"),
    ],
)
def test_a_saved_board_has_the_same_repeats_on_every_python(cards, language, repeated):
    save = cr.to_dict(classic())
    save["board"] |= {"words": [*cards, *WORDS[len(cards) :]], "language": language}
    if repeated is None:
        assert cr.from_dict(save, cr.Game).words[:2] == tuple(cards)
        return
    with pytest.raises(cr.DecodeError) as caught:
        cr.from_dict(save, cr.Game)
    assert (caught.value.code, caught.value.params) == ("repeated_word", {"word": repeated})
