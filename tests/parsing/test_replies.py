"""Labelled lines and JSON, as language models write them."""

import pytest
from attrs import evolve

import codenames_rules as cr
from tests.parsing.views import GUESSER, SPYMASTER, refusal


@pytest.mark.parametrize(
    "text",
    [
        *("Clue: ocean\nNumber: 2\nGuess: WHALE", "Action: guess\nCard: WHALE\nWhy: no SHARK"),
        *("- **Guess**: whale\n- **Confidence**: high", "### Final answer: WHALE\nGood game."),
        *("Hm.\nGuess: WHALE\nGuess: a1", "Guess: WHALE, Reason: it swims", "Guess: WHALE (big)"),
        *("It swims.\nOK, my guess:\n\n**WHALE**\n\nIt is big.", '{"guess": "WHALE", "mood": 1}'),
        *('He said "Guess: SHARK"\nGuess: WHALE', '"So\nGuess: SHARK\nit is"\nGuess: WHALE'),
        *('> {"guess": "SHARK"}\nGuess: WHALE', "Guess: SHARK</think>\nGuess: WHALE"),
        *("<think>\n<think></think>\nGuess: SHARK\n</think>\nGuess: WHALE", "<think></think>WHALE"),
        "Since the other cards on this very dry board live on land, I have one idea:\nGuess: WHALE",
        'The set {SHARK, CAR} is risky.\n{"guess": "WHALE", "confident": true}',
    ],
)
def test_the_rest_of_a_reply_is_passed_over_only_on_request(text):
    assert cr.parse_action(text, GUESSER, strict=False) == cr.Guess(0)
    refusal(text, GUESSER)


@pytest.mark.parametrize(
    ("text", "code"),
    [
        *(
            (text, "several_cards")
            for text in (
                *("Guess: WHALE (or SHARK)", "Guess: WHALE\nNo wait, guess: SHARK"),
                *("Guess 1: WHALE\nGuess 2: SHARK", "Guesses:\n1. WHALE\n\n2. SHARK"),
                *("Guess: PICK\nGuess: WHALE", 'Guess: WHALE\n{"guess": "SHARK"}'),
            )
        ),
        *(
            (text, "unclear_card")
            for text in (
                *('"Guess: WHALE"\nsaid Ann', "'Guess: WHALE'\nsaid Ann", '> {"guess": "WHALE"}'),
                *("Do not guess: WHALE", "It swims.\nI guess WHALE"),
            )
        ),
        ("Guess: WHALE\n<think>Hm", "missing_action"),
        ("Guess: whael\nGuess: SHARK", "no_such_card"),
        ("Guess: WHALE\nAction: stop", "several_actions"),
        ("Action: guess\nAction: cover\nCard: WHALE", "no_such_card"),
        ('Here:\n```json\n{"guess": "WHALE"', "unfinished_json"),
    ],
)
def test_a_reply_without_exactly_one_move_is_refused(text, code):
    assert refusal(text, GUESSER, strict=False).code == code


@pytest.mark.parametrize(
    "text",
    [
        *("Clue: sea 2\nNumber: 2\nGo!", "Clue: sea\nWhy: so\nNumber: two (WHALE, SHARK)"),
        *("Clue: sea 2\nFinal answer: SEA 2\nGo!", "Card: WHALE\nGuess: CAR\nClue: sea 2"),
    ],
)
def test_a_clue_and_its_number_are_found_among_other_lines(text):
    assert cr.parse_action(text, SPYMASTER, strict=False) == cr.Clue("sea", 2)


@pytest.mark.parametrize(
    "text",
    [
        *("Clue: sea 3\nNumber: 2", "Clue: sea\nNumber: 2\nNumber: 3", "Clue: sea 2 (or bay 3)"),
        *("Clue: sea 2\nAlternative clue: bay 3", "Clue: sea\nTargets: WHALE\nTargets: SHARK"),
    ],
)
def test_lines_that_disagree_about_a_clue_are_refused(text):
    assert refusal(text, SPYMASTER, strict=False).code == "several_clues"


@pytest.mark.parametrize("strict", [True, False])
@pytest.mark.parametrize(
    ("text", "number"),
    [
        *(("Clue: sea\nTargets: SHARK, WHALE", 2), ("sea 3\nTargets: c2 and whale", 3)),
        *(("sea two, targets: shark whale", 2), ("Targets:\n- SHARK\n- WHALE\nClue: sea", 2)),
        ("CLUE: sea | NUMBER: 0 | TARGETS: SHARK, WHALE, SHARK", 0),
        ('{"clue": "sea", "target_words": ["SHARK", "WHALE"]}', 2),
        ('{"explanation": "", "action": {"clue": "sea", "targets": ["SHARK", "WHALE"]}}', 2),
    ],
)
def test_targets_are_read_and_their_count_is_the_number_if_none_is_given(text, number, strict):
    assert cr.parse_action(text, SPYMASTER, strict=strict) == cr.Clue("sea", number, targets=(7, 0))


def test_a_long_line_is_no_label_and_no_card():
    text = "whale " * 1000
    assert cr.parse_action(f"{text}: SHARK\nGuess: WHALE", GUESSER, strict=False) == cr.Guess(0)
    assert refusal(text, GUESSER).code == "unclear_card"


def test_a_list_of_targets_ends_where_its_bullets_do():
    text = "Clue: sea\nTargets:\n1. SHARK\n\nNot CAR, though."
    assert cr.parse_action(text, SPYMASTER, strict=False) == cr.Clue("sea", 1, targets=[7])


def test_a_target_must_be_an_uncovered_card():
    assert refusal("sea 2\nTargets: whael", SPYMASTER).params["suggestions"] == ("WHALE",)
    assert refusal('{"clue": "sea", "targets": []}', SPYMASTER).code == "missing_number"
    view = evolve(SPYMASTER, covered=("red", *SPYMASTER.covered[1:]))
    assert refusal("sea 2\nTargets: whale", view).code == "card_covered"


def test_without_a_board_targets_are_passed_over():
    assert cr.parse_clue("sea 2\nTargets: OAK") == cr.Clue("sea", 2)


@pytest.mark.parametrize("strict", [True, False])
@pytest.mark.parametrize(
    ("text", "view"),
    [
        *(('{"guess": 7}', SPYMASTER), ('{"action": "guess", "clue": "sea 2"}', SPYMASTER)),
        *(('{"guess_word": "sea 2"}', SPYMASTER), ('{"clue_word": "WHALE"}', GUESSER)),
        *(("Clue word: WHALE\nReason: none", GUESSER), ('{"confidence": 9}', SPYMASTER)),
    ],
)
def test_a_label_of_one_move_gives_no_other(text, view, strict):
    refusal(text, view, strict=strict)


def test_a_guesser_may_repeat_the_clue_under_a_longer_label():
    assert cr.parse_action("Clue word: sea\nGuess: WHALE", GUESSER, strict=False) == cr.Guess(0)


@pytest.mark.parametrize(
    "text", ["Action: clue\nClue: sea\nNumber: 2", '{"clue": "sea", "number": "2 words"}']
)
def test_the_fields_of_a_clue_may_say_more_than_is_needed(text):
    assert cr.parse_action(text, SPYMASTER) == cr.Clue("sea", 2)
