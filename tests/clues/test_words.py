"""The checks that hold for every language, and which checks each language gets."""

import pytest
from attrs import frozen

import codenames_rules as cr
from tests.clues.judging import findings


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


@pytest.mark.parametrize(("word", "card"), [("mice", "MOUSE"), ("CIA", "BAUM"), ("zorb", "BAUM")])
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


def test_a_plug_in_replaces_only_the_checks_for_forms_and_parts():
    english = {"extra": [Lenient("en")]}
    assert findings("mice", "MOUSE", **english) == []
    assert findings("mouse", "MOUSE", **english) == ["invalid same_word"]
    assert findings("CIA", **english) == ["invalid abbreviation"]
    assert findings("Haustür", "HAUS", language="de", extra=[Lenient("de")]) == []


def test_a_plug_in_for_another_language_replaces_nothing():
    assert findings("mice", "MOUSE", extra=[Lenient("de")]) == ["invalid word_form"]
