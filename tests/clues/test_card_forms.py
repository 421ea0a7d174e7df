"""A built-in card knows its forms, with no extra."""

import unicodedata

import pytest

import codenames_rules as cr
from codenames_rules.languages import languages_with
from codenames_rules.languages.cards import cards_in
from codenames_rules.languages.folders import built_in
from tests.clues.judging import findings, pairs, status, verdict
from tests.clues.test_words import Lenient

pytestmark = pytest.mark.usefixtures("without_families")


@pytest.mark.parametrize("language", languages_with("deck.txt")[1:])
def test_a_listed_form_is_invalid_beside_its_card(language):
    cards = list(cards_in(built_in(language, "deck.txt"), language).values())[::10]
    listed = [
        (word, card.spellings[0]) for card in cards for word in card.spellings + (card.forms or ())
    ]
    assert [pair for pair in listed if status(*pair, language=language) != "invalid"] == []


@pytest.mark.parametrize(
    ("language", "word", "card"),
    pairs(
        """
        de/Mäuse/MAUS de-AT/MÄUSE!/maus deu/mäusen/Maus es/brujas/BRUJA ru/ножами/нож
        es/raton/RATÓN es/ratones/raton fr/l’étoile/ÉTOILE fr/d'étoiles/ÉTOILE
        de/Füße/FUSS de/FÜSSE/Fuß
        """
    ),
)
def test_a_form_is_refused_once_however_it_and_the_card_are_typed(language, word, card):
    word = unicodedata.normalize("NFD", word)
    assert findings(word, card, language=language) == ["invalid word_form"]
    extra = [cr.WordForms(language)]
    assert findings(word, card, language=language, extra=extra) == ["invalid related_word"]


def test_the_finding_has_the_params_of_an_english_one():
    (finding,) = verdict("Mäuse", "BAUM", "MAUS", language="de").findings
    assert finding.params == {"word": "Mäuse", "card": "MAUS", "root": "maus", "path": ("maus",)}


@pytest.mark.parametrize("word", ["graue Mäuse", "Mäuse-Falle"])
def test_a_phrase_does_not_hide_a_form(word):
    assert findings(word, "MAUS", language="de", max_words=2) == ["invalid word_form"]


def test_a_sharp_s_is_not_taken_for_the_ss_of_a_form():
    assert status("Flüsse", "FLUSS", language="de") == "invalid"
    assert status("Flüße", "FLUSS", language="de") == "doubtful"


def test_a_card_has_its_forms_only_in_its_own_language():
    assert status("Mäuse", "MAUS", language="da") == "doubtful"


def test_a_language_of_the_users_replaces_the_listed_forms():
    assert findings("Mäuse", "MAUS", language="de", extra=[Lenient("de")]) == []
