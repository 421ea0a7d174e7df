import pytest
from hypothesis import given
from hypothesis import strategies as st

import codenames_rules as cr


def test_number_words_of_your_own_follow_the_languages_casing():
    numbers = {"iki": 2, "sınırsız": cr.UNLIMITED, "sınır yok": "unlimited"}
    texts = ["ağaç İKİ", "ağaç SINIRSIZ", "ağaç sınır yok"]
    assert [cr.parse_clue(text, language="tr", numbers=numbers) for text in texts] == [
        cr.Clue("ağaç", 2),
        cr.Clue("ağaç", cr.UNLIMITED),
        cr.Clue("ağaç", cr.UNLIMITED),
    ]


REFUSED = {
    "missing_clue": ["", "```\n```", " \u200b"],
    "missing_word": ["2", "Clue:\nNumber: 2", ": two", "(∞)", '"" 2'],
    "missing_number": ["tree", "tree:", "agent 007", "R2D2", "catch-22", "tree 2.5", "nice one"],
    "several_clues": ["tree 2, bush 3", "tree 2\nbush 3", "tree 2 or 3", "Clue: a 2\nClue: b 2"],
    "unpaired_bracket": ["(tree 2", "('tree', 2", '"tree 2', "**tree 2", "*tree 2", "tree] 2"],
    "unclear_clue": [
        "> tree 2",
        "~~tree~~ 2",
        "tree (OAK) 2",
        "Clue: tree 2\nIt fits.",
        "Clue Game 2",
    ],
    "unfinished_json": ["{", '{"clue": "tr', '{"explanation": "' + "So " * 100, '["tree", 2'],
    "typed_clue_too_long": ["tree " + "9" * 5000, "x" * 199 + " 2", "tree 2" + " " * 10_000],
}


@pytest.mark.parametrize(
    ("code", "text"), [(code, text) for code, texts in REFUSED.items() for text in texts]
)
def test_the_error_names_the_cause(code, text):
    with pytest.raises(cr.DecodeError) as caught:
        cr.parse_clue(text)
    assert caught.value.code == code


@pytest.mark.parametrize("numbers", [["two"], {2: 2}, {"two": "2"}, {"two": True}])
def test_number_words_must_map_text_to_numbers(numbers):
    with pytest.raises(cr.SetupError, match="numbers must be"):
        cr.parse_clue("tree 2", numbers=numbers)


def test_a_line_may_have_two_hundred_characters():
    assert cr.parse_clue("tree 2".ljust(200)) == cr.Clue("tree", 2)


def test_only_text_is_parsed():
    with pytest.raises(cr.SetupError, match="text must be a string"):
        cr.parse_clue(b"tree 2")


@given(
    st.text(st.characters(categories=["Lu", "Ll", "Nd"]), min_size=1, max_size=60),
    st.integers(0, 400),
)
def test_any_word_and_number_come_back(word, number):
    assert cr.parse_clue(f"{word} {number}") == cr.Clue(word, number)
