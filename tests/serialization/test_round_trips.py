import json
import subprocess
import sys
from functools import cache

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from jsonschema import Draft202012Validator

import codenames_rules as cr
from tests.helpers import (
    BAD_CLUE,
    CLUE,
    RED_OPERATIVE,
    RED_SPYMASTER,
    classic,
    duet,
    everyone,
    play,
)
from tests.random_games import VARIANTS, positions


@cache
def validator(cls):
    schema = cr.json_schema(cls)
    Draft202012Validator.check_schema(schema)
    return Draft202012Validator(schema)


def round_trip(value, cls):
    text = cr.dumps(value)
    loaded = cr.loads(text, cls)
    assert (loaded, hash(loaded), cr.dumps(loaded)) == (value, hash(value), text)
    assert cr.from_dict(cr.to_dict(value), cls) == value
    validator(cls).validate(json.loads(text))


@st.composite
def games(draw):
    variant = draw(st.sampled_from(list(VARIANTS.values())))
    return draw(st.sampled_from(list(positions(variant, draw(st.integers(0, 999))))))


@settings(max_examples=settings().max_examples // 2)
@given(games(), st.data())
def test_every_value_round_trips_and_fits_its_schema(game, data):
    view = game.view(data.draw(st.sampled_from(everyone(game))))
    round_trip(game, cr.Game)
    round_trip(view, cr.View)
    round_trip(game.variant, cr.Variant)
    verdict = view.check_clue(game.board.words[0], -1), view.check_clue(game.board.words[0])
    for value in (game.board, game.board.key, game.house_rules, game.table, *verdict):
        round_trip(value, type(value))
    for event in game.events[-4:]:
        round_trip(event, cr.Event)
        round_trip(event, cr.AnyEvent)
    for move in game.moves[-2:]:
        round_trip(move, cr.Move)
        round_trip(move.action, cr.Action)


@given(st.lists(st.text(st.characters(exclude_categories=["Cc", "Cs"]))), st.booleans())
def test_any_deck_round_trips(words, case_sensitive):
    round_trip(cr.Deck(words, "tr", case_sensitive=case_sensitive), cr.Deck)


def test_a_value_has_one_spelling_wherever_it_appears():
    game = play(classic(), CLUE)
    save, view = cr.to_dict(game), cr.to_dict(game.view(RED_SPYMASTER))
    assert save["moves"] == [view["table"]["clue"]] == [cr.to_dict(CLUE)]
    assert save["variant"] == view["variant"] == cr.to_dict(cr.Classic())
    assert save["board"]["key"] == cr.to_dict(game.board.key)
    assert view["seat"] == view["events"][0]["seat"] == cr.to_dict(RED_SPYMASTER)


def test_a_move_names_its_seat_only_where_several_could_have_made_it():
    game = play(duet(), (cr.Seat("b", "player"), CLUE), 0)
    assert ["by" in move for move in cr.to_dict(game)["moves"]] == [True, False]


def test_a_mid_game_save_is_under_2_kb():
    game = classic()
    for turn in range(3):
        game = play(game, CLUE, 2 * turn, 2 * turn + 1, cr.Stop(), CLUE, 9 + turn, 17 + turn)
    assert len(game.moves) == 21
    assert len(cr.dumps(game).encode()) < 2000


def test_a_loaded_view_checks_clues_and_lists_actions():
    view = play(classic(), CLUE, 0).view(RED_OPERATIVE)
    loaded = cr.loads(cr.dumps(view), cr.View)
    assert loaded.legal_actions() == view.legal_actions() != ()
    assert loaded.check_clue("zipper").status == "invalid"


def test_loading_does_not_judge_words_again():
    save = cr.to_dict(play(classic(enforcement="penalize"), BAD_CLUE))
    assert save["moves"][0].pop("penalized") is True
    assert cr.from_dict(save, cr.Game).table.clue == BAD_CLUE
    save["moves"] = [{**cr.to_dict(CLUE), "penalized": True}]
    assert cr.from_dict(save, cr.Game).table.team == "blue"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig"])
def test_bytes_a_bom_and_any_order_or_spacing_load(encoding):
    game = play(classic(), cr.Clue("12:30", 1))
    text = json.dumps(dict(reversed(cr.to_dict(game).items())), indent=3)
    assert cr.loads(text.encode(encoding), cr.Game) == game
    assert cr.loads("\ufeff" + text, cr.Game) == game


def test_a_table_type_admits_only_its_variants():
    text = cr.dumps(duet())
    assert cr.loads(text, cr.Game[cr.DuetTable]) == duet()
    assert cr.loads(cr.dumps(duet().view()), cr.View[cr.DuetTable]) == duet().view()
    with pytest.raises(cr.DecodeError) as caught:
        cr.loads(text, cr.Game[cr.ClassicTable])
    assert (caught.value.code, caught.value.path) == ("wrong_variant", "$.variant")
    assert caught.value.params == {
        "variant": "duet/1",
        "admitted": ("classic/1", "two-player/1", "three-player/1", "pictures/1"),
    }
    assert cr.loads(text, cr.Game[cr.ClassicTable | cr.DuetTable]) == duet()


@pytest.mark.slow
def test_the_largest_game_that_can_be_played_can_be_saved():
    variant = cr.Classic(agents=(150, 150), bystanders=99, grid=cr.Grid(20, 20))
    board = cr.Board([chr(0x20000 + n) * 250 for n in range(400)], variant.key_plans()[0], "zh")
    rules = cr.HouseRules(enforcement="penalize", known_words=["\U00020000" * 99_000])
    save = cr.to_dict(cr.new_game(variant, board=board, house_rules=rules))
    move = {**cr.to_dict(cr.Clue("\U00020000" * 60, cr.UNLIMITED)), "penalized": True}
    game = cr.from_dict({**save, "moves": [move] * 10_000, "revision": 10_000}, cr.Game)
    assert cr.loads(cr.dumps(game), cr.Game) == game


def test_cattrs_and_the_lexicon_load_only_when_used():
    code = (
        "import sys, codenames_rules as cr; cr.new_game(seed=1).view();"
        "print({'cattrs', 'gzip', 'hypothesis'} & set(sys.modules))"
    )
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "set()"


def test_an_error_is_written_for_a_reply():
    assert cr.to_dict(classic().check(cr.Stop(), revision=2)) == {
        "code": "stale_revision",
        "message": "the request is for revision 2, and the game is at 0; get a new view",
        "params": {"revision": 2, "current": 0},
    }
    refused = classic().check(BAD_CLUE)
    assert json.loads(cr.dumps(refused))["verdict"] == cr.to_dict(refused.verdict)
    with pytest.raises(cr.DecodeError) as caught:
        cr.loads("{}", cr.Action)
    assert cr.to_dict(caught.value)["path"] == "$.type"


def test_an_error_fits_the_schemas_of_its_own_classes_alone():
    errors = [
        classic().check(cr.Stop()),
        classic().check(BAD_CLUE),
        cr.DecodeError("odd", "it is odd", known=["a"], size=None),
    ]
    for error in errors:
        for cls in (cr.CodenamesError, cr.IllegalActionError, cr.InvalidClueError, cr.DecodeError):
            assert validator(cls).is_valid(cr.to_dict(error)) == isinstance(error, cls)


def test_a_lone_surrogate_is_written_as_an_escape():
    clue = cr.Clue("é\ud800", 1)
    assert cr.loads(cr.dumps(clue).encode(), cr.Action) == clue
