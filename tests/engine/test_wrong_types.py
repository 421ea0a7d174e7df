"""Whatever is passed for an argument, nothing but a CodenamesError escapes."""

import json
from decimal import Decimal
from fractions import Fraction
from functools import partial
from inspect import signature

import pytest

import codenames_rules as cr
from tests.helpers import CLUE, RED_SPYMASTER, classic, play, setup_error
from tests.room.rooms import Blindfold

JUNK = (
    None, True, -1, 0, 10**5000, 2.5, float("nan"), 1j, Fraction(1), Decimal(1), "", "red",
    "\ud800", "{x}", "x" * 2**20, b"red", [], [[]], ["red", None], (1,), {}, {"a": 1}, {1},
    object(), len, int, cr.Classic, cr.Guess, cr.Seat([], None), cr.Grid(1, 1), cr.Stop(),
)  # fmt: skip
START = classic()
GUESSING = play(START, CLUE)
DISPUTED = play(GUESSING, cr.Challenge())
VIEW = GUESSING.view(RED_SPYMASTER)


def first_board(**arguments):
    return next(cr.generate_boards(**arguments), None)


def verdict_of(**arguments):
    return cr.Verdict([cr.Finding(**arguments), cr.Finding("code", "message", card="ANVIL")])


first_board.__signature__ = signature(cr.generate_boards)
verdict_of.__signature__ = signature(cr.Finding)

# Each function, with the arguments that it cannot do without.
CALLS = [
    *[(cls, {}) for cls in (cr.Classic, cr.TwoPlayer, cr.ThreePlayer, cr.Pictures, cr.Duet)],
    (cr.HouseRules, {}),
    (cr.new_game, {}),
    (cr.new_game, {"board": START.board}),
    (cr.generate_key, {}),
    (cr.generate_keys, {"count": 1}),
    (cr.generate_board, {}),
    (first_board, {}),
    (cr.check_clue, {"word": "ocean"}),
    (cr.Verdict, {}),
    (verdict_of, {"code": "code", "message": "message"}),
    (cr.InvalidClueError, {}),
    (cr.Outcome, {"winners": (), "reason": "assassin"}),
    *[(method, {"action": CLUE}) for method in (START.play, START.check)],
    *[(getattr(GUESSING, name), {}) for name in ("view", "undo", "rematch", "latest", "state")],
    (VIEW.check_clue, {"word": "ocean"}),
    (VIEW.latest, {}),
    (VIEW.state, {}),
    (lambda word, number: START.play(cr.Clue(word, number)), {"word": "ocean", "number": 1}),
    (lambda word, number: START.play(cr.Propose(word, number)), {"word": "ocean", "number": 1}),
    (lambda card: GUESSING.play(cr.Guess(card)), {}),
    (lambda card: DISPUTED.play(cr.Ruling(False)).play(cr.Cover(card)), {}),
    (lambda valid: DISPUTED.play(cr.Ruling(valid)), {}),
]


@pytest.mark.parametrize(
    ("call", "name"),
    [
        pytest.param(partial(function, **needed), name, id=f"{function.__qualname__}-{name}")
        for function, needed in CALLS
        for name in signature(function).parameters
    ],
)
def test_only_small_coded_errors_escape_and_any_game_that_results_can_be_saved(call, name):
    for junk in JUNK:
        try:
            result = call(**{name: junk})
        except cr.CodenamesError as error:
            assert len(json.dumps([error.code, error.params, str(error)])) < 2000
        else:
            if isinstance(result, cr.Game):
                assert cr.loads(cr.dumps(result), cr.Game) == result


@pytest.mark.parametrize("holder", [GUESSING, VIEW])
@pytest.mark.parametrize(("kind", "got"), [("clue_given", "str"), (cr.Clue, "the class Clue")])
def test_a_look_up_takes_a_class_of_the_right_family(holder, kind, got):
    for method, base in [(holder.latest, "Event"), (holder.state, "State")]:
        assert setup_error(method, kind) == (
            "wrong_type",
            {"name": "kind", "expected": f"a subclass of {base}", "got": got},
        )


def test_one_winner_is_not_taken_for_a_list_of_letters():
    assert cr.Outcome(["red"], "assassin").winners == ("red",)
    assert setup_error(cr.Outcome, "red", "assassin") == (
        "wrong_type",
        {"name": "winners", "expected": "a list of strings", "got": "str"},
    )


CHANCE, ROOM = cr.new_game(Blindfold(), seed=1), cr.Room(START)
FLAG, TEXT = "True or False", "a string"


@pytest.mark.parametrize(
    ("call", "name", "expected"),
    [
        (lambda junk: cr.HouseRules(max_words=junk), "max_words", "a whole number"),
        (lambda junk: cr.Classic(must_guess=junk), "must_guess", FLAG),
        (lambda junk: START.view(reveal=junk), "reveal", FLAG),
        (lambda junk: START.rematch(no_repeats=junk), "no_repeats", FLAG),
        (lambda junk: START.rematch(first=junk), "first", "a team's name"),
        (lambda junk: CHANCE.draw(["heads"], junk), "label", TEXT),
        (lambda junk: ROOM.join("u1", name=junk), "name", TEXT),
        (CHANCE.draw, "options", "a list or a tuple"),
        (cr.Vocabulary, "words", "a list of strings"),
        (VIEW.legal_clues, "vocabulary", "a Vocabulary"),
        (cr.Room, "game", "a Game"),
        *((method, "person", TEXT) for method in (ROOM.join, ROOM.leave, ROOM.name_of)),
    ],
)
def test_a_wrong_type_names_the_argument_and_what_it_takes(call, name, expected):
    params = {"name": name, "expected": expected, "got": "float"}
    assert setup_error(call, 2.5) == ("wrong_type", params)
