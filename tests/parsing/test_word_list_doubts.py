"""Odd cards, source code, each language's headers, and the warnings and advice about them."""

import ast
import json
import re

import pytest

import codenames_rules as cr
from codenames_rules.languages import languages_with, read_table

WORDS = ("otter", "ice cream", "lantern", "o'clock", "meadow", "pebble")
LINES = "\n".join(WORDS)


def read(text, **options):
    doubts = []
    deck = cr.parse_deck(text, on_warning=doubts.append, **options)
    return deck.words, [(doubt.code, *doubt.params.values()) for doubt in doubts]


def refusal(text):
    with pytest.raises(cr.DecodeError) as caught:
        cr.parse_deck(text)
    return caught.value


ODD_CARDS = ["Mission: Impossible", "[Adult Swim]", "E = mc2", "[REC] 2", "Sunn O)))", "<blink>"]


@pytest.mark.parametrize("card", [*ODD_CARDS, "May the Force be with you.", "misc.", "and then"])
@pytest.mark.parametrize("place", [0, 3, 6])
def test_one_odd_card_does_not_condemn_a_list(card, place):
    cards = (*WORDS[:place], card, *WORDS[place:])
    assert read("\n".join(cards))[0] == cards
    assert read("id,word\n" + "".join(f"{n},{w}\n" for n, w in enumerate(cards)))[0] == cards


def test_cards_may_each_be_odd_in_their_own_way():
    cards = (*ODD_CARDS[:3], *WORDS, "Alien: Covenant")
    assert read("\n".join(cards))[0] == read(", ".join(cards))[0] == cards


def test_a_list_may_hold_only_long_titles():
    cards = ("The Lord of the Rings", "Gone with the Wind", "Back to the Future", "Life of Pi")
    assert read("\n".join(cards))[0] == cards


@pytest.mark.parametrize(
    "text",
    [
        f"[Pets]\n{LINES}\n[Food]\npie",
        f"Language: English\n{LINES}",
        f"Topic: Nature\nDate: Monday\n{LINES}",
        f"nouns = (\n{LINES}\n)",
        f"Pets: {', '.join(WORDS)}",
        f"words = {', '.join(WORDS)}",
        f"{', '.join(WORDS)}, and walnut",
    ],
)
def test_a_format_is_not_taken_for_an_odd_card(text):
    assert refusal(text).code == "not_a_word_list"


@pytest.mark.parametrize(
    "around",
    [
        "{}",
        "export default {};",
        "import os\nimport re\n\nWORDS: list[str] = {}\nprint(WORDS)",
        "/* ['x', 'y'] */\n'use strict';\nconst w: string[] = {} as const;\nexport default w;",
        '"""My "own" words."""\nwords = {}',
        "Animals\nHere's the list, as asked:\n{}\nTell me if you need more",
    ],
)
@pytest.mark.parametrize(
    "listed",
    [
        json.dumps(WORDS),
        repr(WORDS),
        "[“" + "”, “".join(WORDS) + "”]",
        "{\n" + "".join(f"  {word!r},  // it's good\n" for word in WORDS) + "}",
    ],
)
def test_one_bracketed_list_of_strings_is_that_list(around, listed):
    assert read(around.format(listed)) == (WORDS, [])


def test_strings_in_source_code_may_hold_escapes_and_signs():
    text = r"""x = ['it\'s', "caf\u00e9", 'a "b"', "C#", "[a], //b", "\\"]"""
    assert read(text)[0] == ("it's", "café", 'a "b"', "C#", "[a], //b", "\\")


@pytest.mark.parametrize(
    "text",
    [
        "cat\ndog\n['hen', 'cow']",
        "['hen', 'cow']\ncat",
        "words = ['hen', 'cow', 7]",
        "words = ['hen', 'cow'",
        "words = ['hen', 'c\\qw']",
        "words = [{word: 'hen', kind: 'bird', tags: ['farm', 'easy']}]",
    ],
)
def test_source_code_that_holds_more_or_less_than_a_list_is_refused(text):
    assert refusal(text).code in ("bad_json_list", "not_a_word_list")


@pytest.mark.parametrize("entry", ["Unit 4 vocabulary", "nouns_clean", "Animals", "NOUNS A", "25"])
def test_an_entry_unlike_the_rest_is_kept_with_advice_that_drops_it(entry):
    with pytest.warns(UserWarning, match=f"'{entry}'.*header=True") as caught:
        assert cr.parse_deck(f"{entry}\n{LINES}").words == (entry, *WORDS)
    assert caught[0].filename == __file__
    assert read(f"{entry}\n{LINES}", header=True) == (WORDS, [])
    for text in f"{LINES}\n{entry}", ",".join([entry, *WORDS]), json.dumps([entry, *WORDS]):
        with pytest.warns(UserWarning, match=re.escape(f"deck.without(['{entry}'])")):
            assert cr.parse_deck(text).without([entry]).words == WORDS


def test_a_files_warning_points_at_the_caller(tmp_path):
    (tmp_path / "a.txt").write_text(f"nouns_clean\n{LINES}")
    with pytest.warns(UserWarning, match="nouns_clean") as caught:
        cr.read_deck(tmp_path / "a.txt")
    assert caught[0].filename == __file__


@pytest.mark.parametrize(("total", "language"), [("Total", "en"), ("Summe", "de")])
def test_a_total_is_noticed_even_among_cards_like_it(total, language):
    rows = "".join(f"{word.capitalize()},2\n" for word in WORDS)
    assert read(f"word,count\n{rows}{total},12", language=language)[1] == [("odd_entry", total)]


def test_markup_is_noticed_anywhere_and_a_header_in_another_script():
    assert read(f"{LINES}\n**Food**\npie")[1] == [("odd_entry", "**Food**")]
    assert read("animals\nкот\nпёс\nкит\nлев")[1] == [("odd_entry", "animals")]


def test_ordinary_cards_and_those_said_to_be_cards_get_no_warning():
    for text in f"polar bear\n{LINES}\nx-ray", f'"Unit 4"\n{LINES}', f"{LINES}\nE = mc2\npie":
        assert read(text)[1] == []
    assert read(f"Unit 4\n{LINES}", header=False)[1] == []
    assert read("\n".join(cr.builtin_deck()))[1] == []


@pytest.mark.parametrize(
    "heading", ["Animals\nword", "Animals\nWords:", "A b\nC d\nE f\nG h\nword"]
)
def test_a_doubtful_title_is_dropped_with_a_warning(heading):
    first = heading.partition("\n")[0]
    assert read(f"{heading}\n{LINES}") == (WORDS, [("unclear_header", first)])
    assert read(f"{heading}\n{LINES}", header=True) == (WORDS, [])


def test_a_title_that_may_be_a_card_is_not_dropped_in_silence():
    film = "Schindler's List"
    assert read(f"{film}\n{LINES}") == (WORDS, [("unclear_header", film)])
    assert read(f"{film}\n{LINES}", header=False) == ((film, *WORDS), [])
    assert read(f"My list:\n{LINES}") == read(f"My word list\n{LINES}") == (WORDS, [])


def test_whatever_stands_above_number_one_is_a_title():
    numbered = "".join(f"{n}. {word.upper()}\n" for n, word in enumerate(WORDS, 1))
    capitals = tuple(map(str.upper, WORDS))
    assert read(f"WORD\n{numbered}") == (capitals, [])
    assert read(f"PETS\nEASY\n{numbered}") == (capitals, [("unclear_header", "PETS")])


def test_a_title_may_be_a_header_too():
    assert read("Codenames\nword\nCat\nDog") == (("Cat", "Dog"), [])
    assert read("Pet pack\nWords:\nCat\nDog") == (("Pet pack", "Cat", "Dog"), [])


@pytest.mark.parametrize("language", languages_with("headers.toml"))
def test_each_language_has_its_headers(language):
    table = read_table(language, "headers.toml")
    other = table["notes"][0]
    for header in table["headers"]:
        assert read(f"{header}\n{LINES}", language=language) == (WORDS, [])
        rows = "".join(f"x{word};{word}\n" for word in WORDS)
        assert read(f"{other};{header}\n{rows}".upper(), language=language)[0][0] == "OTTER"


@pytest.mark.parametrize("header", ["Wort", "palabra", "KELİME", "単語", "کلمه"])
def test_the_commonest_headers_need_no_language(header):
    assert read(f"{header}\n{LINES}") == (WORDS, [])


def test_a_languages_own_header_refuses_no_list_and_touches_no_other_language():
    assert read(f"parole\n{LINES}") == (("parole", *WORDS), [])
    cards = ("SLOVO", "PES", "LES")
    assert read("\n".join(cards), language="cs") == (cards, [("unclear_header", "SLOVO")])


GRID = [word.lower() for word in cr.builtin_deck() if word.isalpha()][:25]


@pytest.mark.parametrize("cell", ["{} ", "{:<12}", "{:>12}"])
@pytest.mark.parametrize("width", [3, 5, 12])
def test_the_advice_for_rows_of_words_gives_the_words(cell, width):
    text = "\n".join("".join(map(cell.format, GRID[i : i + width])) for i in range(0, 25, width))
    (advice,) = re.findall("separator=('.*?')", refusal(text).message)
    assert read(text, separator=ast.literal_eval(advice))[0] == tuple(GRID)


def test_one_card_a_line_is_advised_only_where_the_lines_are_so():
    assert "separator=" in refusal("<b>a</b>\n<b>b</b>").message
    assert "separator=" not in refusal("<b>a</b>, <b>b</b>").message


@pytest.mark.parametrize(
    ("heading", "marker"), [("Unit 2: Food", ""), ("Week 10 - Verbs", ""), ("Food", "- ")]
)
def test_a_heading_among_the_cards_is_kept_with_one_warning(heading, marker):
    lines = [marker + word for word in WORDS]
    text = "\n".join([*lines[:3], heading, *lines[3:]])
    assert read(text) == ((*WORDS[:3], heading, *WORDS[3:]), [("odd_entry", heading)])
    assert read("\n".join([*lines, heading]))[1] == [("odd_entry", heading)]


def test_two_sections_may_each_have_their_own_marker():
    text = "Weather:\n1. snow\n2. rain\n3. sun\n4. fog\nAnimals:\n- cat\n- dog\n- hen"
    assert read(text) == (("snow", "rain", "sun", "fog", "cat", "dog", "hen"), [])
    nested = "".join(f"{n}. Topic{n}\n- a{n}\n- b{n}\n- c{n}\n" for n in (1, 2, 3))
    assert refusal(nested).code == "unclear_header"
