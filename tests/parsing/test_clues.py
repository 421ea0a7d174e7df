import pytest
from hypothesis import given
from hypothesis import strategies as st

import codenames_rules as cr


@pytest.mark.parametrize(
    "text",
    [
        *("tree 2", "tree: 2", "tree:2", "tree, two", "tree,2", "tree (2)", "tree[2]", "tree - 2"),
        *("tree = TWO", " tree\t2.\n", '"tree" 2', "“tree, 2”", "**tree** 2!", "tree—2"),
        *("tree ２", "tree ۲", "tree २", "tree：2", "tree（2）"),
    ],
)
def test_people_type_one_clue_in_many_ways(text):
    assert cr.parse_clue(text) == cr.Clue("tree", 2)


@pytest.mark.parametrize(
    ("text", "word", "number"),
    [
        ("Tree 0", "Tree", 0),
        ("tree Unlimited", "tree", cr.UNLIMITED),
        ("tree ∞", "tree", cr.UNLIMITED),
        ("tree∞", "tree", cr.UNLIMITED),
        ("tree ♾\ufe0f", "tree", cr.UNLIMITED),
        ("tree inf", "tree", cr.UNLIMITED),
        ("* 1", "*", 1),
        ("007 1", "007", 1),
        ("eight two", "eight", 2),
        ("unlimited 3", "unlimited", 3),
        ("C++ 1", "C++", 1),
        ("U.S. 1", "U.S.", 1),
        ("catch-22 1", "catch-22", 1),
        ("'tis 1", "'tis", 1),
        ("動物3", "動物", 3),
        ("Apollo 13: 2", "Apollo 13", 2),
        ("New  York 3", "New York", 3),
        ("tree -1", "tree", -1),
        ("tree 99", "tree", 99),
    ],
)
def test_the_word_is_kept_whole_and_nothing_is_judged(text, word, number):
    assert cr.parse_clue(text) == cr.Clue(word, number)


@pytest.mark.parametrize(
    ("language", "text", "number"),
    [
        ("de-CH", "x FÜNF", 5),
        ("de", "x unbegrenzt", cr.UNLIMITED),
        ("de", "x zehn", 10),
        ("es", "x diez", 10),
        ("fr", "x dix", 10),
        ("it", "x dieci", 10),
        ("nl", "x tien", 10),
        ("pt", "x dez", 10),
        ("en", "x twelve", 12),
        ("ja", "x unlimited", cr.UNLIMITED),
        ("ja", "x ∞", cr.UNLIMITED),
    ],
)
def test_a_language_brings_its_number_words(language, text, number):
    assert cr.parse_clue(text, language=language).number == number


def test_number_words_of_your_own_follow_the_languages_casing():
    numbers = {"iki": 2, "sınırsız": cr.UNLIMITED, "sınır yok": "unlimited"}
    texts = ["ağaç İKİ", "ağaç SINIRSIZ", "ağaç sınır yok"]
    assert [cr.parse_clue(text, language="tr", numbers=numbers) for text in texts] == [
        cr.Clue("ağaç", 2),
        cr.Clue("ağaç", cr.UNLIMITED),
        cr.Clue("ağaç", cr.UNLIMITED),
    ]


MISSING = {
    "missing_clue": ["", " \u200b"],
    "missing_word": ["2", ": two", "(∞)", '"" 2'],
    "missing_number": [
        *("tree", "tree:", "007", "agent 007", "R2D2", "catch-22", "2 tree", "tree zwei"),
        *("tree 2.5", "tree 2,5", "tree 2-3", "tree twenty-one", "tree ½", "U-2"),
    ],
    "typed_clue_too_long": ["tree " + "9" * 5000],
}


@pytest.mark.parametrize(
    ("code", "text"), [(code, text) for code, texts in MISSING.items() for text in texts]
)
def test_the_error_says_what_is_missing(code, text):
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
