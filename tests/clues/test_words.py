"""The checks that hold for every language, and which checks each language gets."""

import pytest
from attrs import frozen

import codenames_rules as cr
from tests.clues.judging import findings, pairs, verdict

pytestmark = pytest.mark.usefixtures("without_families")


@frozen
class Lenient(cr.Language):
    id = "lenient/1"
    tag: str = "en"

    def compare(self, word, card_word):
        return "valid"


@pytest.mark.parametrize("language", ["en", "de", "zh", "tlh"])
@pytest.mark.parametrize("word", ["ball", "BALL!", "ｂａｌｌ", "ba\u200bll", " Ball "])
def test_the_same_word_is_invalid_however_it_is_typed(word, language):
    assert findings(word, "BALL", language=language) == ["invalid same_word"]


@pytest.mark.parametrize(("word", "card"), [("mice", "MOUSE"), ("Frau", "BAUM"), ("zorb", "BAUM")])
def test_english_rules_never_judge_another_language(word, card):
    assert findings(word, card, language="de", proper_nouns=False) == []


def test_another_language_is_judged_by_its_look_alikes():
    assert findings("Haustür", "HAUS", language="de") == ["doubtful look_alike"]


def test_without_a_lexicon_a_phrase_is_invalid_unless_phrases_are_allowed():
    assert findings("Rotes Meer", language="de") == ["invalid several_words"]
    for option in ("multiword_names", "open_compounds"):
        assert findings("Rotes Meer", language="de", **{option: True}) == [
            "doubtful unknown_phrase"
        ]


def test_without_a_lexicon_the_table_says_which_names_and_phrases_are_real():
    known = {"language": "de", "known_names": ["Rotes Meer", "Köln"], "known_words": ["a b"]}
    assert findings("ROTES MEER", multiword_names=True, **known) == []
    assert findings("A-B", open_compounds=True, **known) == []
    assert findings("köln", proper_nouns=False, **known) == ["invalid proper_noun"]


@pytest.mark.parametrize("card", ["MEER", "ROTES MEER"])
def test_a_phrase_may_not_hold_a_whole_card(card):
    found = findings("ein Rotes Meer", card, language="de", multiword_names=True)
    assert found == ["invalid holds_card", "doubtful unknown_phrase"]


@pytest.mark.parametrize("language", ["en", "de", "ja"])
@pytest.mark.parametrize("word", [",", "'s", "’s!", "...", "? !", "-", "$", "。", "\u0301"])
def test_punctuation_is_no_word(word, language):
    assert findings(word, language=language, max_words=3) == ["invalid not_a_word"]


@pytest.mark.parametrize("word", ["'S'", "C#", "🐙", "∞"])
def test_a_quoted_letter_or_a_sign_with_a_meaning_is_no_mere_punctuation(word):
    assert findings(word, language="de") == []


def test_a_group_may_list_a_sign_as_a_word():
    assert findings("?", known_words=["?"]) == []


def test_a_save_that_holds_punctuation_as_a_clue_loads():
    game = cr.new_game(seed=1, house_rules=cr.HouseRules(enforcement="off")).play(cr.Clue(",", 1))
    save = cr.dumps(game).replace('"off"', '"refuse"')
    assert cr.loads(save, cr.Game).table.clue.word == ","


@pytest.mark.parametrize(
    ("language", "word"),
    pairs("de/U-Bahn fr/grand-mère fr/arc‑en‑ciel pt/guarda-chuva ru/кто-нибудь hi/माता-पिता"),
)
def test_without_a_lexicon_a_hyphen_alone_never_makes_two_words(language, word):
    assert findings(word, language=language) == []
    for phrase in (f"{word} {word}", f"{word} - {word}", f"{word}--{word}"):
        assert findings(phrase, language=language) == ["invalid several_words"]


def test_without_a_lexicon_a_hyphen_does_not_hide_a_card():
    assert findings("grand-mère", "MÈRE", language="fr") == ["invalid holds_card"]


@pytest.mark.parametrize("extra", [lambda tag: [], lambda tag: [Lenient(tag)]])
@pytest.mark.parametrize(
    ("language", "word", "card"),
    [
        ("de", "Baerin", "BÄRIN"),
        ("de", "Baerin Honig", "BÄRIN"),
        ("fr", "voeu", "VŒU"),
        ("ro", "şa", "ȘA"),
        ("vi", "hoà", "HÒA"),
        ("ru", "KOT", "КОТ"),
        ("en", "rosé", "ROSE"),
    ],
)
def test_a_card_typed_another_way_is_doubtful(language, word, card, extra):
    found = findings(word, card, language=language, extra=extra(language), max_words=2)
    assert "doubtful look_alike" in found


@pytest.mark.parametrize("language", ["en", "de"])
class TestMaxWords:
    @pytest.mark.parametrize("word", ["lunar squid", "New York", "red-apple", "x-ray vision"])
    def test_allows_any_phrase_that_is_short_enough(self, word, language):
        assert findings(word, language=language, max_words=2) == []

    @pytest.mark.parametrize("word", ["big lunar squid", "big old red-apple"])
    def test_refuses_a_longer_one(self, word, language):
        (finding,) = verdict(word, language=language, max_words=2).findings
        assert (finding.code, finding.params) == ("phrase_too_long", {"word": word, "limit": 2})

    def test_leaves_real_names_to_their_own_option(self, language):
        options = {"known_names": ["Rio de Janeiro"], "multiword_names": True, "max_words": 2}
        assert findings("Rio de Janeiro", language=language, **options) == []

    def test_still_checks_each_word_against_the_cards(self, language):
        options = {"language": language, "max_words": 12}
        assert findings("lunar squid", "SQUID", **options) == ["invalid holds_card"]
        assert verdict("b c d f g h j k l horses", "HORSE", **options).findings[0].card == "HORSE"


def test_a_plug_in_replaces_only_the_checks_for_forms_and_parts():
    english = {"extra": [Lenient("en")]}
    assert findings("mice", "MOUSE", **english) == []
    assert findings("mouse", "MOUSE", **english) == ["invalid same_word"]
    assert findings("CIA", **english) == ["invalid abbreviation"]
    assert findings("Haustür", "HAUS", language="de", extra=[Lenient("de")]) == []


def test_a_plug_in_for_another_language_replaces_nothing():
    assert findings("mice", "MOUSE", extra=[Lenient("de")]) == ["invalid word_form"]
