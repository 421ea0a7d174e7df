import copy
import json
from collections import OrderedDict

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import codenames_rules as cr
from tests.helpers import CLUE, RED_OPERATIVE, RED_SPYMASTER, classic, duet, everyone, play
from tests.random_games import VARIANTS, positions

GAME = play(classic(), CLUE, 0, 17, CLUE)
GONE = object()


def changed(value, path, new):
    data = copy.deepcopy(value if isinstance(value, dict) else cr.to_dict(value))
    holder = data
    for step in path[:-1]:
        holder = holder[step]
    if new is GONE:
        del holder[path[-1]]
    else:
        holder[path[-1]] = new
    return data


def error_of(read, data, cls):
    with pytest.raises(cr.DecodeError) as caught:
        read(data, cls)
    return caught.value


def refusal(data, cls=cr.Game):
    error = error_of(cr.loads, data if isinstance(data, str | bytes) else json.dumps(data), cls)
    return error.code, error.path


@pytest.mark.parametrize(
    ("path", "new", "code", "where"),
    [
        (["format"], 2, "unknown_format", "$.format"),
        (["format"], "1", "wrong_json_type", "$.format"),
        (["format"], True, "wrong_json_type", "$.format"),
        (["format"], GONE, "missing_field", "$.format"),
        (["variant"], GONE, "missing_field", "$.variant"),
        (["variant"], [], "wrong_json_type", "$.variant"),
        (["variant", "id"], "classic/2", "unknown_extension", "$.variant.id"),
        (["variant", "id"], GONE, "missing_field", "$.variant.id"),
        (["variant", "id"], ["x"], "wrong_json_type", "$.variant.id"),
        (["variant", "bystanders"], 8, "counts_do_not_fill_grid", "$.variant"),
        (["variant", "assassins"], True, "wrong_json_type", "$.variant.assassins"),
        (["variant", "assassins"], 1.0, "wrong_json_type", "$.variant.assassins"),
        (["variant", "teams"], "rb", "wrong_json_type", "$.variant.teams"),
        (["house_rules"], [], "wrong_json_type", "$.house_rules"),
        (["house_rules", "disputes"], "false", "wrong_json_type", "$.house_rules.disputes"),
        (["house_rules", "disputes"], 1, "wrong_json_type", "$.house_rules.disputes"),
        (["house_rules", "disputes"], GONE, "missing_field", "$.house_rules.disputes"),
        (["house_rules", "enforcement"], "on", "wrong_json_type", "$.house_rules.enforcement"),
        (
            ["house_rules", "extra"],
            [{"id": "x/1"}],
            "unknown_extension",
            "$.house_rules.extra[0].id",
        ),
        (["board", "words", 3], None, "wrong_json_type", "$.board.words[3]"),
        (["board", "words", 3], "anvil", "repeated_word", "$.board.words"),
        (["board", "words", 3], GONE, "board_size", "$.board"),
        (["board", "key", "identities", 0], "blue", "key_does_not_fit", "$.board.key"),
        (["board", "key", "back"], [3], "wrong_json_type", "$.board.key.back[0]"),
        (["board", "seed"], 1, "unknown_field", "$.board.seed"),
        (["board", "a\nb"], 1, "unknown_field", '$.board["a\\nb"]'),
        (["deck"], "en/2", "inconsistent", "$.deck"),
        (["revision"], 3, "out_of_range", "$.revision"),
        (["revision"], 2**53, "out_of_range", "$.revision"),
        (["moves"], {}, "wrong_json_type", "$.moves"),
        (["moves"], GONE, "missing_field", "$.moves"),
        (["moves"], [0] * 10_001, "too_many_moves", "$.moves"),
        (["moves", 2, "card"], 0, "card_covered", "$.moves[2].card"),
        (["moves", 2, "card"], 25, "unknown_card", "$.moves[2].card"),
        (["moves", 2, "card"], "3", "unknown_card", "$.moves[2].card"),
        (["moves", 2, "card"], 3.7, "wrong_json_type", "$.moves[2].card"),
        (["moves", 1, "card"], False, "wrong_json_type", "$.moves[1].card"),
        (["moves", 2, "type"], "peek", "unknown_type", "$.moves[2].type"),
        (["moves", 2, "type"], "cover", "action_not_allowed", "$.moves[2]"),
        (["moves", 2, "by"], None, "wrong_json_type", "$.moves[2].by"),
        (["moves", 2, "by"], cr.to_dict(RED_SPYMASTER), "wrong_seat", "$.moves[2].by"),
        (["moves", 2, "by"], {"team": "x", "role": "y"}, "unknown_seat", "$.moves[2].by"),
        (["moves", 2], {"type": "resign"}, "ambiguous_seat", "$.moves[2].by"),
        (["moves", 0, "penalized"], True, "inconsistent", "$.moves[0].penalized"),
        (["moves", 3, "word"], " ", "clue_empty", "$.moves[3].word"),
        (["moves", 3, "word"], "x" * 600, "clue_too_long", "$.moves[3].word"),
        (["moves", 3, "word"], "\ud800", "clue_unprintable", "$.moves[3].word"),
        (["moves", 3, "number"], -1, "number_negative", "$.moves[3].number"),
        (["moves", 3, "number"], 26, "number_too_large", "$.moves[3].number"),
        (["moves", 3, "number"], "2", "wrong_json_type", "$.moves[3].number"),
    ],
)
def test_an_error_in_a_save_has_a_code_and_a_path(path, new, code, where):
    assert refusal(changed(GAME, path, new)) == (code, where)


def test_only_a_clue_can_be_penalized():
    game = play(classic(enforcement="penalize"), CLUE, 0)
    data = changed(game, ["moves", 1, "penalized"], True)
    assert refusal(data) == ("inconsistent", "$.moves[1].penalized")


@pytest.mark.parametrize(
    ("path", "new", "code"),
    [
        (["format"], 2, "unknown_format"),
        (["grid"], {"columns": 4, "rows": 4}, "inconsistent"),
        (["first"], "green", "inconsistent"),
        (["covered"], [None], "inconsistent"),
        (["covered"], [""] * 25, "inconsistent"),
        (["covered"], ["RED"] * 25, "bad_name"),
        (["key"], ["red"], "inconsistent"),
        (["key"], ["\x1b"] * 25, "bad_name"),
        (["words"], ["A"], "board_size"),
        (["language"], "", "bad_language"),
        (["seat"], {"team": "x", "role": "y"}, "unknown_seat"),
        (["prompt"], {"guess": [25]}, "inconsistent"),
        (["revision"], -1, "inconsistent"),
        (["events", 1, "card"], 25, "inconsistent"),
        (["events", 2, "card"], -1, "inconsistent"),
    ],
)
def test_a_view_that_disagrees_with_itself_is_refused(path, new, code):
    assert refusal(changed(GAME.view(RED_OPERATIVE), path, new), cr.View) == (code, f"$.{path[0]}")


def test_a_view_has_the_table_and_events_of_its_own_variant():
    assert refusal(changed(duet().view(), ["table", "marks"], []), cr.View)[1] == "$.table"
    data = changed(GAME.view(), ["table"], cr.to_dict(duet().table))
    assert refusal(data, cr.View)[0] == "unknown_field"
    data = changed(GAME.view(), ["events"], [cr.to_dict(cr.SuddenDeathBegan())])
    assert refusal(data, cr.View) == ("unknown_type", "$.events[0].type")
    data = changed(GAME.view(), ["table", "agents_left", "red"], "9")
    assert refusal(data, cr.View) == ("wrong_json_type", "$.table.agents_left.red")


@pytest.mark.parametrize(
    ("text", "code", "path"),
    [
        ("", "not_json", "$"),
        ('{"type": "guess", "ca', "not_json", "$"),
        ('{"type": "stop"} x', "not_json", "$"),
        ("[]", "wrong_json_type", "$"),
        ('{"type": "guess", "card": 1, "card": 1}', "repeated_field", "$.card"),
        ('{"type": "guess", "card": 1, "by": 1}', "unknown_field", "$.by"),
        ('{"type": "guess", "card": NaN}', "bad_json_number", "$"),
        ('{"type": "guess", "card": ' + "9" * 5000 + "}", "bad_json_number", "$"),
        (b'{"type": "\xff"}', "not_unicode", "$"),
        ('{"type": "stop"}'.encode("utf-16"), "not_unicode", "$"),
        ("[" * 101 + "]" * 101, "json_too_deep", "$"),
        ("[" * 100 + "]" * 99 + ",[]]", "wrong_json_type", "$"),
        ("[" * 1_000_000, "json_too_deep", "$"),
        ('"' + "[" * 200, "not_json", "$"),
        (" " * (4 * 2**20 + 1), "json_too_large", "$"),
        (" " * (4 * 2**20 - 2) + "[]", "wrong_json_type", "$"),
        ("é" * (2 * 2**20 + 1), "json_too_large", "$"),
    ],
    ids=lambda value: ascii(value[:30]),
)
def test_broken_text_is_refused(text, code, path):
    assert refusal(text, cr.Action) == (code, path)


@pytest.mark.parametrize(
    ("cls", "item", "count", "code"),
    [
        (cr.Deck, "[],", 15_000_000, "too_many_words"),
        (cr.Deck, '"",', 1_100_000, "too_many_words"),
        (cr.View, "{},", 400_000, "json_too_many_values"),
        (cr.Game, "0,", 1_100_000, "json_too_many_values"),
        (cr.AnyAction, "[],", 40_000, "json_too_many_values"),
        (cr.Action, '"[{,",', 40_000, "wrong_json_type"),
    ],
)
def test_more_values_than_the_class_can_hold_are_not_parsed(cls, item, count, code):
    assert refusal(f"[{item * count}0]", cls) == (code, "$")


def test_reading_stops_at_the_first_bad_item():
    class Unreadable(dict):
        def __contains__(self, name):
            pytest.fail("an item after the first bad one was read")

    data = changed(GAME, ["moves"], [None, Unreadable()])
    assert error_of(cr.from_dict, data, cr.Game).path == "$.moves[0]"


def test_the_first_of_several_errors_is_reported_and_nothing_else():
    data = {"rows": "5", "columns": "5"}
    error = error_of(cr.from_dict, data, cr.Grid)
    assert (error.path, getattr(error, "__notes__", [])) == ("$.columns", [])
    assert refusal({"rows": "5"}, cr.Grid) == ("missing_field", "$.columns")
    assert refusal({"rows": "5", "z": 1, "a": 1}, cr.Grid) == ("unknown_field", "$.z")


@pytest.mark.parametrize("cls", [cr.AnyAction, cr.AnyAction | None, cr.Guess | cr.Ruling | str])
def test_in_a_union_the_tag_picks_the_class(cls):
    assert cr.loads('{"type": "ruling", "valid": true}', cls) == cr.Ruling(True)
    assert refusal({"type": "ruling", "valid": 1}, cls) == ("wrong_json_type", "$.valid")
    assert refusal({"type": "peek"}, cls) == ("unknown_type", "$.type")


def test_a_field_repeated_deep_in_a_save_is_found():
    text = cr.dumps(GAME).replace('"card":17', '"card":18,"card":17')
    assert refusal(text) == ("repeated_field", "$.moves[2].card")


def test_a_message_says_where_and_what_would_be_right():
    error = error_of(cr.from_dict, changed(GAME, ["moves", 0, "number"], 2.5), cr.Game)
    assert str(error) == "$.moves[0].number: expected integer or 'unlimited', not number"
    error = error_of(cr.loads, '{\n "a": ', cr.Seat)
    assert (error.params["line"], error.params["column"]) == (2, 7)
    error = error_of(cr.from_dict, {"team": "red", "role": "x", "age": 3}, cr.Seat)
    assert error.params == {"field": "age", "fields": ("team", "role")}


def test_braces_in_a_users_text_stay_text():
    data = changed(GAME, ["moves", 1, "card"], "{last}")
    assert error_of(cr.from_dict, data, cr.Game).message.startswith("'{last}' is no card")


@pytest.mark.parametrize("identity", ["ASSASSIN", ["assassin"], "assassin2"])
def test_no_message_shows_a_hidden_card(identity):
    error = error_of(
        cr.from_dict, changed(GAME, ["board", "key", "identities", 24], identity), cr.Game
    )
    assert "assassin" not in str(error).lower().replace("1 assassin", "")


def test_a_verdict_must_agree_with_its_findings():
    assert refusal({"findings": [], "status": "invalid"}, cr.Verdict) == (
        "inconsistent",
        "$.status",
    )


def test_a_move_on_its_own_needs_its_seat():
    assert refusal({"type": "stop"}, cr.Move) == ("missing_field", "$.by")


def test_a_class_admits_only_its_own_kind():
    assert refusal({"type": "stop"}, cr.Guess) == ("unknown_type", "$.type")
    assert refusal({"type": "card_action", "card": 1}, cr.Action) == ("unknown_type", "$.type")


def test_plain_data_may_use_tuples_and_dict_subclasses_but_no_other_keys():
    data = OrderedDict(cr.to_dict(GAME))
    data["moves"] = tuple(map(OrderedDict, data["moves"]))
    assert cr.from_dict(data, cr.Game) == GAME
    assert error_of(cr.from_dict, {**data, 3: 4}, cr.Game).code == "unknown_field"
    view = changed(GAME.view(), ["prompt"], {1: []})
    assert error_of(cr.from_dict, view, cr.View).path == "$.prompt"


def test_loads_needs_text():
    assert error_of(cr.loads, {}, cr.Seat).params == {"got": "dict"}


@pytest.mark.parametrize(
    ("call", "code"),
    [
        (lambda: cr.dumps([GAME]), "wrong_type"),
        (lambda: cr.dumps(cr.Game), "wrong_type"),
        (lambda: cr.dumps(cr.Action()), "unsupported_type"),
        (lambda: cr.dumps(cr.Guess(object())), "unsupported_type"),
        (lambda: cr.dumps(cr.Guess(float("nan"))), "unwritable"),
        (lambda: cr.dumps(cr.Clue("x" * 2**22, 1)), "json_too_large"),
        (lambda: cr.loads("{}", "Game"), "wrong_type"),
        (lambda: cr.loads("{}", dict), "unsupported_type"),
        (lambda: cr.loads("{}", cr.Game, extensions=[cr.Classic()]), "wrong_type"),
        (lambda: cr.loads("{}", cr.Game, extensions=[int]), "wrong_type"),
        (lambda: cr.loads("{}", cr.Game, extensions=cr.Classic), "wrong_type"),
        (lambda: cr.loads("{}", cr.Game, extensions=[cr.Variant]), "missing_id"),
        (lambda: cr.json_schema(None), "wrong_type"),
    ],
)
def test_a_wrong_argument_is_a_setup_error(call, code):
    with pytest.raises(cr.SetupError) as caught:
        call()
    assert caught.value.code == code


def test_a_deck_may_be_larger_than_a_save():
    deck = cr.Deck([f"{n}{'x' * 1900}" for n in range(2300)])
    assert cr.loads(cr.dumps(deck), cr.Deck) == deck


def paths(data, path=()):
    if path:
        yield path
    if isinstance(data, dict | list):
        for step in data if isinstance(data, dict) else range(len(data)):
            yield from paths(data[step], (*path, step))


JSON = st.recursive(
    st.none()
    | st.booleans()
    | st.integers(-1, 30)
    | st.floats()
    | st.text(max_size=3)
    | st.sampled_from(["red", "blue", "a", "agent", "unlimited", "stop", "cover", "duet/1", "off"]),
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(st.text(max_size=2), inner),
    max_leaves=2,
)
FINISHED = [list(positions(variant, 1))[-1] for variant in VARIANTS.values()]


@settings(max_examples=settings().max_examples * 8)
@given(st.sampled_from(FINISHED), st.booleans(), st.data())
def test_changing_any_one_field_gives_a_decode_error_or_a_sound_value(game, as_view, data):
    value = game.view(data.draw(st.sampled_from(everyone(game)))) if as_view else game
    path = data.draw(st.sampled_from(list(paths(cr.to_dict(value)))))
    try:
        loaded = cr.from_dict(changed(value, path, data.draw(st.just(GONE) | JSON)), type(value))
    except cr.DecodeError as error:
        assert error.path.startswith("$")
        return
    assert cr.loads(cr.dumps(loaded), type(value)) == loaded
    view = loaded if as_view else loaded.view()
    assert view.check_clue("two words").status != "valid"
    assert cr.to_text(view) and cr.to_svg(view)
    assert all(action.type in view.prompt for action in view.legal_actions())
