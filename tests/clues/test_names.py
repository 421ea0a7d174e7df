"""Names and abbreviations outside English, which can only be doubted."""

import pytest

import codenames_rules as cr
from tests.clues.judging import findings, pairs

ABBREVIATION, NAME = ["doubtful likely_abbreviation"], ["doubtful likely_proper_noun"]


def strictly(language, word, dictionary=False):
    extra = [cr.WordForms(language)] if dictionary else []
    return findings(word, language=language, proper_nouns=False, extra=extra)


@pytest.mark.parametrize(
    ("language", "word"),
    pairs("de/BMW de/„GmbH“ de/bzw de/AfD de/z.B. ru/СССР ru/США pl/PKP fr/l'ONU es/onu sv/NASA"),
)
def test_an_abbreviation_is_doubtful_unless_the_table_allows_it(language, word):
    assert findings(word, language=language) == ABBREVIATION
    assert findings(word, language=language, abbreviations=True, proper_nouns=False) == []
    assert findings(word, language=language, known_words=[word]) == []


@pytest.mark.parametrize(
    ("language", "word"),
    pairs("de/Berlin de/BERLIN de/einstein es/Sevilla es/berlín ru/Москва fr/d'Artagnan uk/Київ"),
)
def test_a_name_is_doubtful_where_the_table_allows_none(language, word):
    assert strictly(language, word) == NAME
    assert findings(word, language=language) == []
    assert findings(word, language=language, abbreviations=True) == []


@pytest.mark.parametrize("dictionary", [False, True])
@pytest.mark.parametrize(
    ("language", "word"),
    pairs(
        """
        de/WASSER de/Wasser de/Frau de/MUT de/MIT de/U-Bahn de/007 de/X es/AGUA es/DÍA es/Bruja
        fr/VOIX fr/L'eau cs/SMRT cs/čtvrt ru/МИР ru/hello
        """
    ),
)
def test_a_plain_word_is_valid_even_in_capitals(language, word, dictionary):
    assert strictly(language, word, dictionary) == []


@pytest.mark.parametrize(
    ("language", "word", "without", "with_dictionary"),
    [
        ("es", "Alegría", NAME, []),
        ("de", "ehrlich", NAME, []),
        ("fr", "Paris", NAME, NAME),
        ("ru", "москва", [], NAME),
        ("de", "NABU", [], []),
        ("ru", "МИД", [], ABBREVIATION),
    ],
)
def test_the_dictionary_is_evidence_too(language, word, without, with_dictionary):
    assert strictly(language, word) == without
    assert strictly(language, word, dictionary=True) == with_dictionary


def test_a_table_that_allows_both_doubts_neither():
    assert findings("BMW", language="de", abbreviations=True) == []


@pytest.mark.parametrize(
    ("word", "found"), [("cd", []), ("CD", ABBREVIATION), ("GewO", ABBREVIATION), ("McDonalD", [])]
)
def test_a_short_word_needs_capitals_to_be_an_abbreviation(word, found):
    assert findings(word, language="de") == found


def test_a_plain_word_in_the_dictionary_is_no_abbreviation():
    assert strictly("ru", "НИ", dictionary=True) == strictly("ru", "АН", dictionary=True) == []


def test_only_a_language_that_elides_drops_what_comes_before_an_apostrophe():
    assert findings("l'BMW", language="fr") == ABBREVIATION
    assert findings("Oma'BMW", language="de") == []
