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


def test_a_number_in_words_is_refused_with_advice_that_works():
    assert "in digits" in refusal("sea two", on_turn(deal())).message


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
    refusal(" ".join(words[:place]) + setting.format(word) + " ".join(words[place:]), view)


def test_a_false_friend_hides_no_real_command():
    assert cr.parse_action("no tak", JUDGE, language="pl") == cr.Ruling(True)
    assert cr.parse_action("pasuję", NO_PASS, language="pl") == cr.Stop()
