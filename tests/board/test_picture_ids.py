"""Ids that differ only by case or spacing are dealt as they were given, whatever the deck."""

import copy
import pickle

import pytest

import codenames_rules as cr
from codenames_rules.serialization import json_text

ODD = ["cat.png", "Cat.png", "a b.png", "a  b.png", "c\xa0d.png", "cafe\u0301.png", "café.png"]
IDS = [*ODD, *(f"{number}.png" for number in range(13))]


def dealt(deck, **options):
    return cr.generate_board(cr.Pictures(), deck=deck, seed=1, **options)


@pytest.mark.parametrize("case_sensitive", [False, True])
@pytest.mark.parametrize("language", [None, "de"])
@pytest.mark.parametrize(
    "passed_on",
    [
        lambda deck: deck,
        lambda deck: cr.loads(cr.dumps(deck), cr.Deck),
        lambda deck: pickle.loads(pickle.dumps(deck)),
        lambda deck: deck.without(["dog.png"]),
        lambda deck: deck + cr.Deck(["0.png"]),
        lambda deck: cr.Deck(deck, case_sensitive=True),
    ],
)
def test_no_id_is_merged_or_rewritten(passed_on, language, case_sensitive):
    deck = cr.Deck(IDS, language, case_sensitive=case_sensitive)
    assert sorted(dealt(passed_on(deck)).words) == sorted(IDS)
    assert dealt(passed_on(deck)) == dealt(deck)


@pytest.mark.parametrize("language", [None, "de", "tr"])
def test_ids_of_letters_alone_survive_json(language):
    deck = cr.Deck([*"abcdefghiä", *"ABCDEFGHIÄ"], language)
    assert dealt(cr.loads(cr.dumps(deck), cr.Deck)) == dealt(deck)


def test_included_and_sampled_ids_are_kept():
    assert set(dealt(None, include=cr.Deck(ODD)).words) > set(ODD)
    assert "a  b" in dealt(None, include=cr.Deck(["a  b"]).sample(1)).words


def test_a_game_of_words_still_gets_them_tidied_and_merged():
    board = cr.generate_board(deck=cr.Deck([]), include=cr.Deck([*IDS, *"abcdefgh"]))
    assert set(board.words) == {"cat.png", "a b.png", "c d.png", "café.png", *IDS[7:], *"abcdefgh"}


def test_each_id_is_printed_with_its_picture():
    images = {id: f"images/{number}" for number, id in enumerate(ODD)}
    sheets = cr.to_svg(cr.Deck(ODD), images=images)
    assert sheets.count("<image") == len(ODD)


def test_a_deck_that_was_pickled_without_its_ids_deals_its_repeats():
    deck = cr.Deck([*"abcdefghij", *"ABCDEFGHIJ"])
    old = copy.copy(deck)
    old.__setstate__({k: v for k, v in deck.__getstate__().items() if not k.startswith("_")})
    assert dealt(old) == dealt(deck)


def test_json_holds_ids_only_where_they_are_not_the_words():
    assert "ids" not in cr.to_dict(cr.Deck([" a.png", "a.png", "b.png"]))
    data = cr.to_dict(cr.Deck(["a.png", "A.png"]))
    assert (data["words"], data["ids"]) == (["a.png"], ["a.png", "A.png"])
    assert cr.json_schema(cr.Deck)["properties"].keys() == data.keys()
    for ids, code in (["b.png"], "inconsistent"), (["\0"], "bad_text"):
        with pytest.raises(cr.DecodeError) as caught:
            cr.from_dict(data | {"ids": ids}, cr.Deck)
        assert caught.value.code == code


def test_the_largest_deck_has_room_for_its_ids(monkeypatch):
    monkeypatch.setattr(json_text, "MAX_JSON_PUNCTUATION", 200)
    deck = cr.Deck(f"a  {number}" for number in range(190))
    assert dealt(cr.loads(cr.dumps(deck), cr.Deck)) == dealt(deck)
