import copy
import json
import pickle

import pytest

import codenames_rules as cr

KINDS = (cr.IllegalActionError, cr.SetupError, cr.DecodeError)


@pytest.mark.parametrize("kind", KINDS)
def test_an_error_has_a_code_params_and_a_message_filled_in_from_them(kind):
    error = kind("too_far", "{who} cannot reach {card!r}", who="red", card="MOON")
    assert isinstance(error, cr.CodenamesError)
    assert (error.code, error.params) == ("too_far", {"who": "red", "card": "MOON"})
    assert error.args == (error.message,) == (str(error),) == ("red cannot reach 'MOON'",)


def test_an_invalid_clue_is_an_illegal_action():
    assert issubclass(cr.InvalidClueError, cr.IllegalActionError)


def test_params_may_be_named_code_or_message_and_are_read_only():
    error = cr.SetupError("a", "{code} {message}", code="b", message="c")
    assert (error.code, error.message, type(error.params)) == ("a", "b c", cr.FrozenDict)


@pytest.mark.parametrize(
    ("value", "param"),
    [
        (None, None),
        (True, True),
        (-(2**53) + 1, -(2**53) + 1),
        (2**53, "a huge number"),
        (float("nan"), "nan"),
        ("x" * 80, "x" * 80),
        ("x" * 81, "x" * 80 + "…"),
        ("é\ud800", "é?"),
        (["a", 1, None, object()], ("a", "1", "None", "object")),
        (("x",) * 81, ("x",) * 80),
        ({"a": 1}, "dict"),
    ],
)
def test_any_value_becomes_a_small_param_that_json_can_hold(value, param):
    params = cr.SetupError("code", "", value=value).params
    assert (params, type(params["value"])) == ({"value": param}, type(param))
    assert json.dumps(params, allow_nan=False, ensure_ascii=False).encode()


def test_a_list_that_holds_itself_is_a_param_too():
    endless = []
    endless += ["a", endless]
    assert cr.SetupError("code", "", value=endless).params == {"value": ("a", "list")}


@pytest.mark.parametrize(
    ("template", "value", "message"),
    [
        ("{value}", ["a", "b"], "a, b"),
        ("{value!r}", ["a", "b"], "'a', 'b'"),
        ("{value!r}", 3, "3"),
        ("{other} {} {value.real} {value}", 3, "{other} {} {value.real} 3"),
        ("{value}", "{value!r}", "{value!r}"),
        ("{value}", "é\x1b[2J\n", "é\\x1b[2J\\n"),
    ],
)
def test_a_users_text_in_a_message_stays_text(template, value, message):
    assert cr.SetupError("code", template, value=value).message == message


def test_a_decode_error_says_where_unless_it_is_about_the_whole():
    error = cr.DecodeError("code", "no good")
    assert (error.path, str(error)) == ("$", "no good")
    error.path = "$.moves[3]"
    assert (str(error), error.message) == ("$.moves[3]: no good", "no good")


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize("clone", [copy.deepcopy, lambda error: pickle.loads(pickle.dumps(error))])
def test_an_error_survives_the_trip_to_another_process(kind, clone):
    error = kind("code", "{word}", word="{word}!")
    error.path = "$.word"
    twin = clone(error)
    assert (type(twin), vars(twin), twin.args) == (kind, vars(error), ("{word}!",))


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: cr.Duet(tokens=True), "tokens must be a whole number, not bool"),
        (lambda: cr.Duet(tokens=0), "tokens must be from 1 to 100, not 0"),
        (
            lambda: cr.HouseRules(enforcement="on"),
            "enforcement must be one of 'refuse', 'penalize', 'off', not 'on'",
        ),
    ],
)
def test_a_bad_argument_is_named_with_what_would_be_right(call, message):
    with pytest.raises(cr.SetupError) as caught:
        call()
    assert str(caught.value) == message


def test_both_ends_of_a_range_are_inside_it():
    assert [cr.Duet(tokens=tokens).tokens for tokens in (1, 100)] == [1, 100]
