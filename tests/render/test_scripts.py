"""What other scripts and grammars need: direction, line breaks, plurals and capitals."""

import pickle
import re
from unicodedata import east_asian_width

import pytest
from attrs import evolve

import codenames_rules as cr
from tests.render.scripts import ARABIC, HEBREW, JAPANESE, KEY, KOREAN, MIXED_WORDS, mixed_room
from tests.render.test_svg import SVG, card_with, drawn, labelled, places, texts

LANG = "{http://www.w3.org/XML/1998/namespace}lang"


def marked(text):
    """With ``<`` for the start of an isolate, ``«`` for a right-to-left one, and ``>`` for ends."""
    return text.translate(str.maketrans("\u2068\u2067\u2069", "<«>"))


def picture(wording, **options):
    room = mixed_room(**options)
    return drawn(room.view("s"), room=room, wording=wording)


def test_names_and_clues_keep_their_places_in_a_right_to_left_sentence():
    room = mixed_room()
    scene = cr.scene(room.view("s"), room=room, wording=HEBREW)
    assert marked(scene.log[0]) == '<Sam> נתן רמז: "<ocean>" 2.'
    assert marked(scene.banner) == "הסוכן של האדומים (<Ann Lee>, <דן>, <Bob 2>) מנחש עכשיו."
    assert marked(scene.counters[1].text) == 'רמז: "<ocean>" 2'
    assert marked(scene.cards[1].description) == "<C++>: האדומים, מועמד (<דן>)"


def test_a_line_that_english_fills_in_runs_from_the_left():
    over = mixed_room().play(cr.Resign(), by="s").view()
    assert marked(cr.describe(over, wording=HEBREW)).startswith("<The <הכחולים> team wins>: ")


@pytest.mark.parametrize(
    ("wording", "direction"), [(None, "ltr"), (JAPANESE, "ltr"), (HEBREW, "rtl"), (ARABIC, "rtl")]
)
def test_a_scene_says_its_direction(wording, direction):
    scene = cr.scene(mixed_room().view(), wording=wording)
    assert scene.direction == direction
    assert cr.loads(cr.dumps(scene), cr.Scene) == pickle.loads(pickle.dumps(scene)) == scene
    assert ("direction" in cr.to_dict(scene)) == (direction == "rtl")


def test_svg_orders_a_right_to_left_line_whatever_it_starts_with():
    lines = list(map(marked, texts(picture(HEBREW))))
    assert {'«"<ocean>" 2>', "«<בית> (<Ann Lee>, <Bob 2>), <C++> (<דן>)>"} <= set(lines)
    assert {"בית", "C++", "«גלידה 24!>"} <= set(lines)


def test_right_to_left_captions_start_on_the_right_and_the_grid_does_not():
    root = picture(HEBREW)
    found = ((e, locate) for e, locate in places(root) if e.tag == SVG + "text")
    x = {text.text: locate(float(text.get("x")), 0)[0] for text, locate in found}
    assert x["התצוגה של רב המרגלים של האדומים"] == x["תור"] == float(root.get("width")) - 22
    assert x["תור"] > x["רמז"] > x["ניחושים שנותרו"]
    assert x["עובר אורח"] > x["מתנקש"]
    assert x["בית"] < x["C++"]
    assert labelled(root, "תור")[0].find(f".//{SVG}text").get("text-anchor") == "end"


def test_a_name_that_a_line_break_cuts_is_isolated_on_both_lines():
    lines = list(map(marked, texts(picture(HEBREW, names=["Ann " * 20 + "Lee"]))))[1:4]
    assert all(re.fullmatch("«[^<>]*<Ann[^<>]*>[^<>]*>", line) for line in lines)


@pytest.mark.parametrize("wording", [JAPANESE, KOREAN], ids=["ja", "ko"])
def test_an_east_asian_banner_wraps_and_loses_nothing(wording):
    room = mixed_room(names=["Ann"])
    sentence = cr.describe(room.view("s"), room=room, wording=wording)
    root = picture(wording, names=["Ann"])
    lines = texts(root)[1 : texts(root).index(wording.get("field.team", "Turn"))]
    assert ("" if wording is JAPANESE else " ").join(lines) == sentence.strip()
    assert max(sum(east_asian_width(char) == "W" for char in line) for line in lines) * 17 < 476


@pytest.mark.parametrize("start", range(6))
def test_no_line_starts_with_a_closing_sign_or_ends_with_an_opening_one(start):
    wording = {"status.guess": "あ" * start + "「ショー」、東。" * 12}
    root = picture(wording)
    lines = texts(root)[1 : texts(root).index("Turn")]
    lines += [text.text for text in card_with("あ" * start + "「ショー」、東。" * 2)]
    assert len(lines) > 5
    assert not [line for line in lines if line[0] in "ョー」、。" or line[-1] == "「"]


def test_text_lines_up_with_wide_tags_and_cards():
    words = ("苹果", "りんご", "사과", "ＡＢ", "apple", "ｶﾀｶﾅ")
    view = evolve(mixed_room().view("s"), words=words)
    grid = cr.to_text(view, wording=JAPANESE, coordinates=True).splitlines()[1:5]
    assert grid[1].startswith("| A1 赤 苹果 |")
    assert len({sum(1 + (east_asian_width(c) in "WF") for c in line) for line in grid}) == 1


def test_compact_text_breaks_a_list_at_the_languages_comma():
    room = mixed_room(names=["山田太郎さん"] * 9)
    text = cr.to_text(room.view("s"), room=room, wording=JAPANESE, compact=True)
    listed = text[text.index("候補：") : text.index("You may")].splitlines()
    assert len(listed) > 2
    assert all(line.endswith("、") for line in listed[:-1])


def test_sentences_are_joined_as_the_language_joins_them():
    findings = [cr.Finding("a", "一。"), cr.Finding("b", "二。")]
    assert cr.describe(cr.Verdict(findings), wording=JAPANESE) == "一。二。"


UKRAINIAN = {
    "language.plurals": "1 *[!1]1 | [2-4] *[!1][2-4] | *",
    "tokens_spent": "{count|# жетон|# жетони|# жетонів}.",
}


@pytest.mark.parametrize(
    ("wording", "lines"),
    [
        (ARABIC, {0: "لا قطع", 1: "قطعة واحدة", 2: "قطعتان", 3: "3 قطع", 110: "110 قطع"}),
        (ARABIC, {11: "11 قطعةً", 99: "99 قطعةً", 100: "100 قطعة", 102: "102 قطعة"}),
        (UKRAINIAN, {1: "1 жетон", 21: "21 жетон", 11: "11 жетонів", 3: "3 жетони"}),
        (UKRAINIAN, {0: "0 жетонів", 12: "12 жетонів", 22: "22 жетони", 114: "114 жетонів"}),
        (
            UKRAINIAN | {"tokens_spent": "{count|a token|# tokens}."},
            {1: "a token", 21: "21 tokens"},
        ),
        ({"tokens_spent": "{count|#!}."}, {1: "1!", 2: "2!"}),
    ],
)
def test_a_number_chooses_its_form_by_the_wordings_own_rules(wording, lines):
    for count, line in lines.items():
        assert cr.describe(cr.TokensSpent(count), wording=wording) == f"{line}."


def test_capitals_are_the_languages_own():
    turkish = {"language.capitals": "iİ", "field.clue": "ipucu", "field.team": "σειρά"}
    assert {"İpucu", "Σειρά"} <= set(texts(picture(turkish)))
    assert "Ipucu" in texts(picture({"field.clue": "ipucu"}))


@pytest.mark.parametrize(
    ("given", "tag"),
    [
        *[("pt_br", "pt-BR"), ("ZH-hant_tw", "zh-Hant-TW"), ("es-419", "es-419"), ("jp", "ja")],
        *[("ger", "de"), ("us", "en"), ("en-a", "en"), ("de-1", "de"), ("en-US-US", "en-US")],
        ("X-elvish", "x-elvish"),
    ],
)
def test_xml_lang_is_a_valid_tag(given, tag):
    root = drawn(cr.Board(MIXED_WORDS, KEY, given), wording={"language.tag": given})
    assert {element.get(LANG) for element in root.iter()} == {tag, None}
    assert root.get(LANG) == tag


def test_a_picture_names_the_language_of_its_sentences_only_if_it_is_known():
    assert [drawn(KEY, wording=each).get(LANG) for each in (None, HEBREW, {})] == ["en", "he", None]
    with pytest.raises(cr.SetupError, match="language tag"):
        cr.to_svg(KEY, wording={"language.tag": "Hebrew"})
