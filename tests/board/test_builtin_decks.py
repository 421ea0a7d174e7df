"""The data files of the built-in decks. tools/check_decks.py compares them with a dictionary."""

import unicodedata
from collections import Counter

import pytest

from codenames_rules.base.spelling import fold, without_marks
from codenames_rules.board.builtin import cards_with_forms, deck_languages
from codenames_rules.languages import read_text

pytestmark = pytest.mark.parametrize("language", deck_languages())


def repeats(words):
    return [word for word, count in Counter(words).items() if count > 1]


def test_a_deck_has_at_least_400_cards(language):
    assert len(cards_with_forms(language)) >= 400


def test_a_file_is_a_header_and_one_sorted_line_for_each_card(language):
    text = read_text(language, "deck.txt")
    header = [line for line in text.splitlines() if line.startswith("#")]
    deck = cards_with_forms(language)
    lines = [" ".join([f"{card}:", *deck[card]]) for card in sorted(deck)]
    assert text.splitlines() == header + lines
    assert "model-written" in " ".join(header).lower()
    assert unicodedata.is_normalized("NFC", text)


def test_a_card_is_one_short_word_in_capitals(language):
    for card in cards_with_forms(language):
        assert card.isalpha() and card == card.upper() and len(card) <= 12, card


def test_a_form_is_one_word(language):
    for forms in cards_with_forms(language).values():
        for form in forms:
            assert form.removesuffix("'s").isalpha(), form  # Dutch has auto's


def test_no_word_is_listed_twice_as_a_card_or_a_form(language):
    words = [word for card, forms in cards_with_forms(language).items() for word in (card, *forms)]
    assert repeats(fold(word, language) for word in words) == []


def test_no_two_cards_differ_only_in_their_accents(language):
    assert repeats(without_marks(fold(card, language)) for card in cards_with_forms(language)) == []
