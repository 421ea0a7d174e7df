"""How a word list arrives: files, encodings, pasted clutter, arguments and limits."""

import json
import unicodedata
from functools import partial

import pytest

import codenames_rules as cr
from tests.board.reading import LINES, cases, refusal, words


@pytest.mark.parametrize("encoding", ["cp1250", "utf-16", "utf-32"])
def test_bytes_that_are_not_utf_8_need_their_encoding(encoding):
    data = "ręka\nkot".encode(encoding)
    assert refusal(data).code == "unknown_encoding"
    assert refusal(data, encoding="utf-8").code == "wrong_encoding"
    assert words(data, encoding=encoding) == ("ręka", "kot")


def test_a_huge_list_is_counted_by_its_cards():
    assert words("cat,\n# " + "," * 2_000_000 + "\ndog,") == ("cat", "dog")
    assert refusal("a,b\n" * 1_000_001).params["unit"] == "words"
    assert refusal("x" * 3_000_000).code == "bad_entry"


def test_json_may_not_be_nested_too_deeply():
    assert refusal("[" * 200_000).code == "bad_json_list"


@pytest.mark.parametrize(
    ("piece", "times", "unit"),
    [
        *(("x", 32 * 2**20 + 1, "bytes"), (",", 4_000_001, "cells"), ("x,", 1_000_001, "words")),
        *(("x\n", 1_000_001, "words"), ("[[]],", 600_000, "words")),
    ],
)
def test_a_list_past_a_limit_is_refused(piece, times, unit):
    assert refusal(piece * times).params["unit"] == unit


@pytest.mark.parametrize(
    "options",
    [
        *({"separator": bad} for bad in ["", "a", '"', 1]),
        *({"column": bad} for bad in [-1, True, 1.0]),
        *({"encoding": bad} for bad in ["utf-9", "base64", "punycode", "a\0", "\ud800", 8]),
        {"header": "yes"},
        {"language": "not a tag"},
    ],
)
def test_a_bad_argument_is_refused(options):
    with pytest.raises(cr.SetupError):
        cr.parse_deck(b"apple", **options)


def test_repeats_go_by_the_languages_casing():
    deck = cr.parse_deck("YILDIZ\nYıldız\nkas\nKAŞ\nk\xadas", language="tr")
    assert (deck.words, deck.repeats) == (("YILDIZ", "kas", "KAŞ"), ("Yıldız", "kas"))


def test_a_file_is_read_by_its_content_with_the_same_arguments(tmp_path):
    path = tmp_path / "words.json"
    path.write_bytes("a/b\nкот/Кот\nпёс/кот".encode("cp1251"))
    options = {"encoding": "cp1251", "separator": "/", "header": True, "column": 1}
    deck = cr.read_deck(path, language="ru", case_sensitive=True, **options)
    assert (deck.words, deck.language) == (("Кот", "кот"), "ru")


@pytest.mark.parametrize("name", ["missing.txt", ".", "nul\0"])
def test_a_path_that_is_no_file_is_refused(tmp_path, name):
    with pytest.raises(cr.DecodeError, match="cannot read"):
        cr.read_deck(str(tmp_path / name))


@pytest.mark.parametrize("path", [0, None, b"apple"])
def test_what_is_no_path_is_refused(path):
    with pytest.raises(cr.SetupError, match="must be a path"):
        cr.read_deck(path)


@pytest.mark.parametrize(
    ("name", "language", "entries", "different"),
    [
        ("en_array.json", "en", 980, 978),
        ("fa.txt", "fa", 469, 464),
        ("ja_crlf.txt", "ja", 250, 249),
    ],
)
def test_real_lists_give_their_true_counts(outside_data, name, language, entries, different):
    deck = cr.read_deck(outside_data / "wordlists" / name, language=language)
    assert (len(deck.words), len(deck.repeats)) == (different, entries - different)


PASTED = {
    "loose accents": partial(unicodedata.normalize, "NFD"),
    "spaces that do not break": lambda text: text.replace(" ", "\xa0"),
    "direction marks": lambda text: "\u200f" + text.replace("\n", "\n\u200f"),
    "spaces of no width": lambda text: text.replace("\n", "\u200b\n"),
    "doubled carriage returns": lambda text: text.replace("\n", "\r\r\n"),
}


def outcome(text, **options):
    try:
        return words(text, **options)
    except cr.DecodeError as error:
        return error.code


@pytest.mark.parametrize("paste", PASTED.values(), ids=PASTED)
def test_what_does_not_show_changes_no_reading(paste):
    for case in (*cases("word_lists.json"), *cases("lists.json")):
        text, options = case.get("text", "").replace("\r\n", "\n"), case.get("options", {})
        if not options.get("case_sensitive"):
            assert outcome(paste(text), **options) == outcome(text, **options), text


def test_a_title_with_loose_accents_is_a_question_for_header():
    title = unicodedata.normalize("NFD", "Lernwörter Klasse 4")
    assert refusal(f"{title}\n{LINES.title()}").code == "unclear_header"


@pytest.mark.parametrize("write", ["\n".join, ",".join, partial(json.dumps, ensure_ascii=False)])
def test_picture_ids_keep_what_does_not_show(write):
    ids = ["at 9\u202fam.png", "at 9 am.png", "cafe\u0301.png", "caf\xe9.png", "hen.png"]
    assert words(write(ids), case_sensitive=True) == tuple(ids)
    assert cr.parse_deck(write(ids)) == cr.Deck(ids)


def test_an_odd_space_may_be_the_separator():
    assert words("ice cream\u3000hen\u3000cow", separator="\u3000") == ("ice cream", "hen", "cow")
