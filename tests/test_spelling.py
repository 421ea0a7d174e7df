import unicodedata
from enum import StrEnum
from itertools import repeat

import pytest
from hypothesis import given
from hypothesis import strategies as st

import codenames_rules as cr
from codenames_rules import SetupError
from codenames_rules.base.spelling import (
    base_language,
    check_language,
    fold,
    is_writable,
    loose_forms,
    split_words,
    squash,
    tidy,
    to_texts,
)

TRICKY = "aIiİıßΣς -'.\u0301\u0307\u0323\u200b\u200c\u200d\xad\ufe0f👍بำ\u1100\u1161ｶﾞ´™"
TEXTS = st.text() | st.text(TRICKY, max_size=8)
LANGUAGES = st.sampled_from(["en", "tr", "el"])
SCOTLAND = "🏴\U000e0067\U000e0062\U000e0073\U000e0063\U000e0074\U000e007f"
WALES = "🏴\U000e0067\U000e0062\U000e0077\U000e006c\U000e0073\U000e007f"


@pytest.mark.parametrize(
    ("language", "a", "b"),
    [
        ("en", " Ice \t CREAM ", "ice cream"),
        ("en", "ｔｒｅｅ", "tree"),
        ("en", "tr\xade\u200be", "tree"),
        ("en", "tr\u200de\U000e0067e", "tree"),
        ("en", "o’clock", "o`clock"),
        ("en", "cafe\u0301", "CAFÉ"),
        ("en", "❤\ufe0f", "❤"),
        ("en", "İstanbul", "ISTANBUL"),
        ("de", "Straße", "STRASSE"),
        ("de", "STRAẞE", "strasse"),
        ("el", "ΟΔΟΣ", "οδος"),
        ("tr", "YILDIZ", "Yıldız"),
        ("tr-TR", "İZMİR", "izmir"),
        ("tr", "MİLLÎ", "millî"),
    ],
)
def test_these_are_one_spelling(language, a, b):
    assert fold(a, language) == fold(b, language)


@pytest.mark.parametrize(
    ("language", "a", "b"),
    [
        ("tr", "ILIK", "ilik"),
        ("tr", "kas", "kaş"),
        ("es", "año", "ano"),
        ("th", "ข้าว", "ขาว"),
        ("fa", "نامه\u200cای", "نامهای"),
        ("en", "👨\u200d🚀", "👨🚀"),
        ("en", SCOTLAND, WALES),
    ],
)
def test_these_are_two(language, a, b):
    assert fold(a, language) != fold(b, language)


@given(TEXTS, LANGUAGES)
def test_folding_twice_changes_nothing(text, language):
    assert fold(fold(text, language), language) == fold(text, language)


@given(TEXTS, LANGUAGES, st.sampled_from(["NFC", "NFD"]))
def test_unicode_form_does_not_count(text, language, form):
    assert fold(unicodedata.normalize(form, text), language) == fold(text, language)


@given(TEXTS, st.sampled_from([str.upper, str.lower, str.title, str.swapcase]))
def test_letter_case_does_not_count(text, recase):
    # Unicode defines case on decomposed text: a capital iota would take its neighbour's accent.
    text = unicodedata.normalize("NFD", text).replace("\u0345", "ι")
    assert fold(recase(text), "en") == fold(text, "en")


@pytest.mark.parametrize("word", ["tree", "हिंदी", "ı\u0300", "🐙"])
@pytest.mark.parametrize("marks", ["™", "℠", "™®"])
def test_a_trade_mark_adds_no_letters_whatever_the_word_ends_in(word, marks):
    assert fold(word + marks, "en") == fold(word + "!", "en")


@given(TEXTS, LANGUAGES)
def test_tidying_is_done_once_and_keeps_the_spelling(text, language):
    assert tidy(tidy(text)) == tidy(text)
    assert fold(tidy(text), language) == fold(text, language)


def test_tidying_keeps_case_joiners_and_thai_vowels():
    assert tidy("\ufeff Cafe\u0301\xa0 No\xadir ") == "Café Noir"
    for word in ("น้ำ", "نامه\u200cای", "👨\u200d🚀"):
        assert tidy(word) == word


@pytest.mark.parametrize(
    "word", ["tree", "o'clock", "u.s.a", "r&b", "1,000", "3:10", "किताब", "👍🏽", "👨\u200d🚀", "?"]
)
def test_this_is_one_word(word):
    assert split_words(word) == (word,)


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("ice-cream!", ("ice", "cream")),
        ("red,blue", ("red", "blue")),
        ("'tis", ("tis",)),
        ("tree🌲", ("tree", "🌲")),
        ("? !", ("?", "!")),
        ("", ()),
    ],
)
def test_words_part_at_spaces_punctuation_and_pictures(text, words):
    assert split_words(text) == words


@pytest.mark.parametrize("text", ["icecream", "ice cream", "ice-cream", "ice.cream", "icecream™"])
def test_squashing_runs_words_together(text):
    assert squash(fold(text, "en")) == "icecream"


@pytest.mark.parametrize("text", ["3.14", "..."])
def test_squashing_keeps_a_decimal_point_and_never_leaves_nothing(text):
    assert squash(text) == text


def test_control_characters_and_lone_surrogates_are_not_writable():
    assert all(map(is_writable, ["", "tree", "a\tb\n", "a\u200cb"]))
    assert not any(map(is_writable, ["a\x00", "\x1b[0m", "\x9b", "\ud800"]))


@pytest.mark.parametrize(
    ("language", "a", "b"),
    [
        ("de", "Loewe", "LÖWE"),
        ("de", "Lowe", "LÖWE"),
        ("de", "Fuesse", "Füße"),
        ("en", "cafe", "CAFÉ"),
        ("en", "oclock", "O’CLOCK"),
        ("en", "ice-cream", "ICE CREAM"),
        ("fr", "coeur", "CŒUR"),
        ("da", "blaabaer", "BLÅBÆR"),
        ("pl", "zolw", "ŻÓŁW"),
        ("ro", "paşte", "PAȘTE"),
        ("tr", "yildiz", "YILDIZ"),
        ("vi", "hoà", "HÒA"),
        ("ja", "ねこ", "ネコ"),
        ("ru", "елка", "ЁЛКА"),
        ("ru", "MOCKBA", "Москва"),
        ("ru", "pyka", "РУКА"),
        ("ru", "кoшкa", "КОШКА"),
        ("el", "NEPO", "νερό"),
        ("he", "שָׁלוֹם", "שלום"),
    ],
)
def test_these_may_be_one_word_typed_two_ways(language, a, b):
    assert loose_forms(a, language) & loose_forms(b, language)


@pytest.mark.parametrize(
    ("language", "a", "b"),
    [
        ("en", "poet", "POT"),
        ("ja", "かき", "カギ"),
        ("hi", "कम", "काम"),
        ("ru", "том", "ТОТ"),
        ("en", "'", "&"),
        ("en", "\u0301", "\u0300"),
    ],
)
def test_these_are_two_words_however_they_are_typed(language, a, b):
    assert not loose_forms(a, language) & loose_forms(b, language)


@pytest.mark.parametrize(
    ("tag", "base"),
    [
        ("en", "en"),
        ("pt_BR", "pt"),
        ("ZH-Hant-TW", "zh"),
        ("deu", "de"),
        ("US", "en"),
        ("uk", "uk"),
    ],
)
def test_a_language_tag_has_a_base(tag, base):
    assert base_language(check_language(tag)) == base


@pytest.mark.parametrize("tag", ["", "e", "en ", "en\n", "en-", "en" + "-ab" * 20, None])
def test_a_malformed_language_tag_is_refused(tag):
    with pytest.raises(SetupError, match="language tag"):
        check_language(tag)


def test_texts_keep_their_order_unless_they_had_none():
    assert to_texts(iter(["b", "a"]), "words") == ("b", "a")
    assert to_texts(set("edcba"), "words") == tuple("abcde")


def test_a_subclass_of_str_becomes_plain_text():
    (text,) = to_texts([StrEnum("Animal", ["cat"]).cat], "words")
    assert (type(text), text) == (str, "cat")


@pytest.mark.parametrize("values", ["tree", b"tree", {"tree": 1}, None, ["tree", 7]])
def test_what_is_no_list_of_strings_is_refused(values):
    with pytest.raises(SetupError, match="words must be"):
        to_texts(values, "words")


def test_an_endless_list_is_refused():
    with pytest.raises(SetupError, match="at most 1000000"):
        to_texts(repeat("tree"), "words")


def test_a_languages_name_is_refused_rather_than_judged_without_its_lexicon():
    with pytest.raises(cr.SetupError, match="not a language tag"):
        cr.check_clue("horses", ["HORSE"], language="english")
    assert cr.check_clue("horses", ["HORSE"], language="eng").status == "invalid"
    assert cr.check_clue("horses", ["HORSE"], language="x-elvish").status == "doubtful"


def test_signs_that_spell_a_word_count():
    assert cr.Deck(["©️", "®️", "!", "C", "C#", "C++"]).repeats == ()
    assert cr.check_clue("C#", ["C", "C++"]).status != "invalid"
    assert cr.check_clue("Apple™", ["APPLE"]).findings[0].code == "same_word"
    assert cr.check_clue("apple#", ["APPLE"]).findings[0].code == "same_word"


@pytest.mark.parametrize("clue", ["tiefes.blaues.Wasser", "tief\u2800blau", "tief\u3164blau"])
def test_words_are_counted_whatever_stands_between_them(clue):
    assert cr.check_clue(clue, language="de").findings[0].code == "several_words"


@pytest.mark.parametrize("clue", ["Me'er", "M\u0435er", "Me\u0600er"])
def test_a_card_in_disguise_is_never_valid(clue):
    assert cr.check_clue(clue, ["MEER"], language="de").findings[0].card == "MEER"


def test_a_long_pile_of_marks_is_cut_short():
    assert tidy("x" + "\u0316" * 50_000 + "y" * 40) == "x" + "\u0316" * 30 + "y" * 40


def test_the_length_of_a_clue_does_not_depend_on_its_form():
    assert cr.check_clue(unicodedata.normalize("NFD", "한" * 60), language="ko").status == "valid"


def test_a_clue_is_kept_without_its_invisible_characters():
    game = cr.new_game(seed=1).play(cr.Clue("\u202equi\xadxotic ", 1))
    assert game.table.clue.word == "quixotic"


def test_the_manuals_usual_clue_suits_any_built_in_board():
    assert cr.check_clue("ocean", cr.builtin_deck().words).status == "valid"
