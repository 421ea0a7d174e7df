"""Each house rule on the words of a clue, in both of its settings."""

import pytest

import codenames_rules as cr
from tests.clues.judging import findings, status


@pytest.mark.parametrize("word", ["George", "Paris", "tokyo", "SHAKESPEARE", "Gandalf"])
def test_proper_nouns(word):
    assert findings(word) == findings(word, proper_nouns=True) == []
    assert findings(word, proper_nouns=False) == ["invalid proper_noun"]


@pytest.mark.parametrize("word", ["CIA", "UK", "PhD", "lol", "nfl", "CD", "U.S.A.", "UFOs", "km"])
def test_abbreviations(word):
    assert findings(word) == findings(word, abbreviations=False) == ["invalid abbreviation"]
    assert findings(word, abbreviations=True) == []


@pytest.mark.parametrize("word", ["Ocean", "CAT", "turkey", "US", "China", "laser", "RADAR", "OK"])
def test_a_plain_word_is_allowed_whatever_its_case_and_whatever_else_it_is(word):
    assert status(word, proper_nouns=False, abbreviations=False) == "valid"


def test_a_name_or_abbreviation_with_some_claim_to_be_a_word_is_only_doubted():
    assert findings("Italian", proper_nouns=False) == ["doubtful likely_proper_noun"]
    assert findings("Berlin", proper_nouns=False) == ["doubtful likely_proper_noun"]
    assert findings("AI") == findings("gov") == ["doubtful likely_abbreviation"]
    assert findings("Italian") == findings("AI", abbreviations=True) == []


@pytest.mark.parametrize(
    "word", ["New York", "new-york", "The Three Musketeers", "St. Louis", "Face Book"]
)
def test_multiword_names(word):
    assert findings(word) == findings(word, open_compounds=True) == ["invalid several_words"]
    assert findings(word, multiword_names=True) == []


@pytest.mark.parametrize(
    "word", ["pack rat", "pack rats", "mother-in-law", "mothers-in-law", "snow man"]
)
def test_open_compounds(word):
    assert findings(word) == findings(word, multiword_names=True) == ["invalid several_words"]
    assert findings(word, open_compounds=True) == []


@pytest.mark.parametrize("option", ["multiword_names", "open_compounds"])
@pytest.mark.parametrize("word", ["lunar squid", "the ocean", "car pet", "a b c d e f g h i j"])
def test_a_phrase_that_may_be_invented_is_doubtful_where_phrases_are_allowed(word, option):
    assert findings(word, **{option: True}) == ["doubtful unknown_phrase"]


def test_the_words_of_an_allowed_phrase_are_still_checked_against_the_board():
    options = {"multiword_names": True, "open_compounds": True}
    assert findings("pack rat", "RAT", **options) == ["invalid holds_card"]
    assert findings("pack rat", "RATS", **options) == ["invalid compound_of_card"]
    assert findings("New York", "NEW MOON", **options) == ["invalid part_of_card"]
    assert findings("night owl", "KNIGHT", **options) == ["doubtful sound_alike"]
    assert findings("Wizard of Oz", "BAG OF CHIPS", **options) == []


def test_sound_alikes():
    assert findings("flour", "FLOWER", sound_alikes=False) == ["doubtful sound_alike"]
    assert findings("flour", "FLOWER", sound_alikes=True) == []


def test_a_rhyme_is_left_to_people():
    assert status("spoon", "MOON") == "valid"


@pytest.mark.parametrize(
    ("option", "number", "code"),
    [("zero_clues", 0, "zero_clue"), ("unlimited_clues", cr.UNLIMITED, "unlimited_clue")],
)
def test_zero_and_unlimited_clues(option, number, code):
    def codes(allowed):
        rules = cr.HouseRules(**{option: allowed})
        return [f.code for f in cr.check_clue("ocean", number=number, house_rules=rules).findings]

    assert codes(True) == []
    assert codes(False) == [code]


def test_known_words_are_plain_words_that_are_still_checked_against_the_board():
    known = {"known_words": ["Zorb", "NASA", "lunar-squid"]}
    assert findings("ZORB", **known) == findings("nasa", **known) == []
    assert findings("zorb", "ZORBS", **known) == ["invalid word_form"]
    assert findings("lunar squid", **known) == ["invalid several_words"]
    assert findings("lunar squid", open_compounds=True, **known) == []


def test_known_names_follow_the_rules_for_names():
    known = {"known_names": ["Zorbia", "Aunt Zelda"]}
    assert findings("zorbia", **known) == []
    assert findings("zorbia", proper_nouns=False, **known) == ["invalid proper_noun"]
    assert findings("Aunt Zelda", open_compounds=True, **known) == ["invalid several_words"]
    assert findings("Aunt Zelda", multiword_names=True, **known) == []


def test_a_compound_that_starts_with_a_capital_letter_is_no_name():
    rules = cr.HouseRules(open_compounds=True)
    assert cr.check_clue("t-shirt", house_rules=rules).status == "valid"
