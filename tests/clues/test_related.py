from itertools import combinations

import pytest

import codenames_rules as cr
from codenames_rules.clues import related
from tests.helpers import setup_error


def test_the_pairs_come_once_each_in_the_order_of_the_list():
    words = ["SNOWMAN", "MOUSE", "NEW YORK", "PARIS", "FARM", "ARM", "SNOW", "MICE", "snow"]
    assert cr.related_cards(iter(words)) == (("SNOWMAN", "SNOW"), ("MOUSE", "MICE"))


def test_english_pairs_are_those_that_check_clue_refuses_either_way_round():
    words = """
        HORSE HORSESHOE SNOWSHOE UNHORSED ICE ICE_CREAM ICECREAM CREAMY X-RAY RAY T-REX T-SHIRT
        KNIGHT NIGHT BUSY BUSINESS THE_END THE THE_HAGUE DEATH DEADLINE ZORB ZORBS CAFE CAFÉ
    """
    cards = [word.replace("_", " ") for word in words.split()]

    def barred(clue, card):
        return any(f.card and f.status == "invalid" for f in cr.check_clue(clue, [card]).findings)

    expected = [(a, b) for a, b in combinations(cards, 2) if barred(a, b) or barred(b, a)]
    assert list(cr.related_cards(cards)) == expected
    assert ("THE END", "THE") in expected


def test_a_deck_brings_its_own_language():
    words = ["MUTPROBE", "MICE", "MOUSE", "MUT", "LEBENSLUST", "LUST", "EI", "BREI", "MEER"]
    pairs = (("MUTPROBE", "MUT"), ("LEBENSLUST", "LUST"), ("MEER", "ROTES MEER"))
    words.append("ROTES MEER")
    assert cr.related_cards(cr.Deck(words, "de")) == cr.related_cards(words, "de") == pairs


def test_the_built_in_deck_and_an_empty_list_have_no_pairs():
    assert cr.related_cards(cr.builtin_deck()) == cr.related_cards([]) == ()


def test_a_list_in_which_everything_is_related_is_refused():
    with pytest.raises(cr.SetupError) as caught:
        cr.related_cards(f"card {number}" for number in range(1_500))
    assert (caught.value.code, caught.value.params) == ("too_many_pairs", {"limit": 1_000_000})


def test_a_lone_string_is_no_word_list():
    with pytest.raises(cr.SetupError, match="a list of strings"):
        cr.related_cards("SNOW")


def test_the_limit_counts_pairs_that_share_something(monkeypatch):
    monkeypatch.setattr(related, "MAX_PAIRS", 6)
    cards = ["card 1", "card 2", "card 3", "card 4"]
    assert len(cr.related_cards(cards)) == 6
    assert setup_error(cr.related_cards, [*cards, "card 5"])[0] == "too_many_pairs"
    monkeypatch.setattr(related, "MAX_PAIRS", 5)
    assert setup_error(cr.related_cards, cards)[0] == "too_many_pairs"
    bears = ["BÄR", "BAR", "EISBÄR"]  # without their marks, two are one spelling
    assert setup_error(cr.related_cards, bears, "de")[0] == "too_many_pairs"


def test_a_card_may_begin_with_all_but_one_letter_of_another():
    assert cr.related_cards(["HUND", "HUNDE"], "de") == (("HUND", "HUNDE"),)


def test_cards_that_share_only_a_compound_that_is_not_in_the_list_are_not_compared(monkeypatch):
    cards = ["HAUS", "TÜR"]
    assert {f.card for f in cr.check_clue("Haustür", cards, language="de").findings} == set(cards)
    assert cr.related_cards([*cards, "HAUSTÜR"], "de") == (("HAUS", "HAUSTÜR"), ("TÜR", "HAUSTÜR"))
    monkeypatch.setattr(related, "relative_of", lambda *pair: pytest.fail(f"compared {pair}"))
    assert cr.related_cards(cards, "de") == ()
