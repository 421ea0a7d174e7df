"""The built-in languages' folders. tools/check_deck.py compares their words with dictionaries."""

import unicodedata
from collections import Counter

import pytest

import codenames_rules as cr
from codenames_rules.base.spelling import fold, without_marks
from codenames_rules.cli import main
from codenames_rules.languages import languages_with
from codenames_rules.languages.cards import cards_in, families_in
from codenames_rules.languages.folders import built_in
from codenames_rules.languages.grammar import grammar_of

each_deck = pytest.mark.parametrize("language", languages_with("deck.txt"))


def repeats(words):
    return [word for word, count in Counter(words).items() if count > 1]


@pytest.mark.parametrize("language", ["en", *languages_with("grammar.toml")])
def test_a_folder_passes_its_own_check(language, capsys):
    assert main(["language", str(built_in(language, "deck.txt").path.parent)]) == 0
    assert "error:" not in capsys.readouterr().out


@each_deck
def test_a_deck_is_at_least_400_short_words_in_capitals_and_in_order(language):
    cards = cr.builtin_deck(language).words
    assert len(cards) >= 400
    assert list(cards) == sorted(cards)
    for card in cards:
        assert card.replace("'", "").isalpha() and card == card.upper() and len(card) <= 12, card


@pytest.mark.parametrize(
    ("language", "name"),
    [(tag, name) for name in ("deck.txt", "families.txt") for tag in languages_with(name)],
)
def test_a_list_of_words_is_composed_and_says_who_wrote_it(language, name):
    text = built_in(language, name).text()
    assert text.startswith("#") and "model-" in text.lower()
    assert unicodedata.is_normalized("NFC", text)


@each_deck
def test_no_word_is_listed_twice_as_a_card_or_a_form(language):
    cards = cards_in(built_in(language, "deck.txt"), language).values()
    words = [word for card in cards for word in (card.spellings[0], *(card.forms or ()))]
    assert repeats(fold(word, language) for word in words) == []


@each_deck
def test_no_two_cards_differ_only_in_their_accents(language):
    assert repeats(without_marks(fold(card, language)) for card in cr.builtin_deck(language)) == []


@each_deck
def test_each_family_is_a_cards_and_is_judged_as_it_is_listed(language):
    file, deck = built_in(language, "families.txt"), cr.builtin_deck(language)
    families = families_in(file, language) if file.path.is_file() else {}
    extra = file.text().partition("# Everyday nouns")[2].casefold().splitlines() if families else []
    assert [card for card in families if card not in deck and card not in extra] == []
    for card in deck.words[::10]:
        for kind, _, words in families.get(fold(card, language), ()):
            expected = {"unrelated": "valid", "doubtful": "doubtful"}.get(kind, "invalid")
            for word in words.split():
                findings = cr.check_clue(word, [card], language=language).findings
                assert next((f.status for f in findings if f.card), "valid") == expected, word


@pytest.mark.parametrize("language", languages_with("families.txt"))
def test_legal_clues_agree_with_the_verdicts_on_a_boards_families(language):
    view = cr.new_game(deck=cr.builtin_deck(language), seed=1).view()
    families = families_in(built_in(language, "families.txt"), language)
    lines = [line for card in view.words[:5] for line in families.get(fold(card, language), ())]
    words = [word for line in lines for word in line.words.split()[:10]]
    if grammar_of(language).characters_are_parts:  # the lists then hold only exceptions
        words += [card[0] for card in view.words[:5]]
    legal = tuple(word for word in words if view.check_clue(word).status != "invalid")
    assert view.legal_clues(cr.Vocabulary(words, language)) == legal != tuple(words)
