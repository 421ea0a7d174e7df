import pytest
from hypothesis import given
from hypothesis import strategies as st

import codenames_rules as cr
from tests.parsing.views import GUESSER, JUDGE, NO_PASS, deal, on_turn, refusal

MOVES = [
    *((text, GUESSER, cr.Guess(0)) for text in ("whale", "I guess **WHALE** !", "/guess a1")),
    *(
        (text, GUESSER, cr.Guess(0))
        for text in ("Sure! Let's go with the whale, please", "Guess:\nWHALE")
    ),
    *((text, GUESSER, cr.Guess(0)) for text in ('{ "guess": "WHALE" }', "``` \nWHALE\n ```")),
    ("ice cream", GUESSER, cr.Guess(1)),
    *((text, NO_PASS, cr.Stop()) for text in ("end turn", "ok, we pass.", "Action: stop")),
    *((text, JUDGE, cr.Ruling(False)) for text in ("no", "It is not allowed.")),
]
CLUES = ["sea 2", "sea, two", "sea for two", "Clue: sea two", '{"clue": "sea", "number": 2}']


@pytest.mark.parametrize(
    ("text", "view", "action"),
    [*MOVES, *((text, on_turn(deal()), cr.Clue("sea", 2)) for text in CLUES)],
)
def test_a_move_and_nothing_more_is_read(text, view, action):
    assert cr.parse_action(text, view, strict=True) == action


@pytest.mark.parametrize(
    ("text", "view"),
    [
        *((text, GUESSER) for text in ("WHALE - big", "WHALE (bystander)", "WHALE...", "WHALE…")),
        *((text, GUESSER) for text in ("Next turn, I'll guess WHALE", "hmm whale", "@ann whale")),
        *(
            (text, GUESSER)
            for text in ("I think WHALE", "whale, I guess", "<think>Hm</think>WHALE")
        ),
        ('{"reasoning": "big", "action": {"guess": "WHALE"}}', GUESSER),
        *(
            (text, on_turn(deal()))
            for text in ("nice one", "high five", "sea 2 (WHALE)", "sea 2...")
        ),
    ],
)
def test_what_a_model_may_mean_as_a_move_is_only_talk_in_a_chat(text, view):
    cr.parse_action(text, view)
    refusal(text, view, strict=True)


def test_a_number_in_words_is_refused_with_advice_that_works():
    assert "in digits" in refusal("sea two", on_turn(deal()), strict=True).message


@given(
    st.sampled_from(MOVES),
    st.sampled_from(["nah", "later", "bystander", "Ann", "нет", "13"])
    | st.text("qxzé", min_size=1),
    st.sampled_from([" {} ", "\n{}\n", " ({}) ", " - {} ", ". {}. ", " <{0}></{0}> ", "\n```{}\n"]),
    st.integers(0, 10),
)
def test_adding_an_unknown_word_gives_a_refusal(move, word, setting, place):
    text, view, _ = move
    words = text.split(" ")
    refusal(
        " ".join(words[:place]) + setting.format(word) + " ".join(words[place:]), view, strict=True
    )


@pytest.mark.parametrize(("text", "view"), [("no", JUDGE), ("No!", JUDGE), ("pasuje", NO_PASS)])
def test_a_word_that_means_something_else_in_the_players_language_is_refused(text, view):
    cr.parse_action(text, view, language="pl")
    refusal(text, view, language="pl", strict=True)


def test_a_false_friend_hides_no_real_command():
    assert cr.parse_action("no tak", JUDGE, language="pl", strict=True) == cr.Ruling(True)
    assert cr.parse_action("pasuję", NO_PASS, language="pl", strict=True) == cr.Stop()
