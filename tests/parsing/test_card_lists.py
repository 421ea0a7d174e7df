import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

import codenames_rules as cr
from tests.parsing.views import CARDS, GUESSER, clued, deal, guessing


@pytest.mark.parametrize(
    ("text", "code"),
    [
        *(
            ("whale, shrak", "no_such_card"),
            ("whale or shark", "several_cards"),
            ("", "no_such_card"),
        ),
        *(
            ("whale/shark", "several_cards"),
            ("whale, not shark", "unclear_card"),
            ("whale?", "unclear_card"),
        ),
        *(
            ("whale, 7", "card_by_number"),
            ("whale, F9", "unknown_label"),
            ("WHALE (C2)", "several_cards"),
        ),
        *(
            ("> whale, shark", "unclear_card"),
            ("<think>whale", "unclear_card"),
            ("Guesses:", "no_such_card"),
        ),
        *(
            ('{"cards": ["whale"], "guess": false}', "no_such_card"),
            ("Avoid: whale", "unclear_card"),
        ),
        pytest.param("whale " * 2000, "reply_too_long", id="long"),
    ],
)
def test_one_doubtful_entry_refuses_the_list(text, code):
    with pytest.raises(cr.DecodeError) as caught:
        cr.parse_cards(text, GUESSER)
    assert caught.value.code == code


def test_the_error_names_the_entry_and_suggests_a_card():
    with pytest.raises(cr.DecodeError) as caught:
        cr.parse_cards("whale, shrak, car", GUESSER)
    assert caught.value.params == {"text": "shrak", "suggestions": ("SHARK",)}


@pytest.mark.parametrize("text", ["[]", '{"guesses": [], "stop": true}'])
def test_an_empty_json_list_has_no_cards(text):
    assert cr.parse_cards(text, GUESSER) == ()


def test_words_that_may_be_one_card_or_two_need_commas():
    view = guessing(("ICE", "CREAM", "ICE CREAM", "WHALE"))
    assert cr.parse_cards("ice cream and whale, ice, cream", view) == (2, 3, 0, 1)
    with pytest.raises(cr.DecodeError) as caught:
        cr.parse_cards("whale ice cream", view)
    assert caught.value.code == "several_cards"


def test_a_card_and_its_label_must_agree():
    assert cr.parse_cards("whale at A1, C2 (shark)", GUESSER) == (0, 7)
    with pytest.raises(cr.DecodeError) as caught:
        cr.parse_cards("whale at C2", GUESSER)
    assert caught.value.code == "several_cards"


def test_the_prompt_does_not_matter_and_covered_cards_count():
    game = clued(deal()).play(cr.Guess(0))
    assert cr.parse_cards("whale und pass", game.view(), language="de") == (0, CARDS.index("PASS"))


AWKWARD = ("PASS", "AND", "OR", "THE", "GUESS", "7", "1", "B2", "null", "C++", "MY PICK", "CLUE")
AWKWARD += ("MONSTERS, INC.", "SALT AND PEPPER", "https://example.org/a/b/c/d/e.png?x=1", "🐳")
LAYOUTS = [
    ", ".join,
    "\n".join,
    lambda cards: json.dumps({"targets": cards}),
    lambda cards: "\n".join(f"{rank}. {card}" for rank, card in enumerate(cards, 1)),
]


@given(st.lists(st.sampled_from(AWKWARD), min_size=1, unique=True), st.sampled_from(LAYOUTS))
def test_cards_that_look_like_parts_of_a_list_come_back(cards, layout):
    assert cr.parse_cards(layout(cards), guessing(AWKWARD)) == tuple(map(AWKWARD.index, cards))
