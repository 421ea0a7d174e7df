"""Keeping related cards off one board."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

import codenames_rules as cr
from tests.board import ported_shuffle as port

SMALL = cr.Classic(agents=(2, 1), bystanders=0, grid=cr.Grid(2, 2))
PLAIN = [f"{letter * 3}x" for letter in "bcdfghjklmnpqrstvwz"]
SCIENCE = cr.Deck(["CELL", "CELL WALL", "WALL", "SNOW", "SNOWMAN", "OTTER", "VELVET", "QUARTZ"])


def deal(deck=SCIENCE, variant=SMALL, **options):
    options = {"count": 30, "seed": 1, "avoid_related": True} | options
    return list(cr.generate_boards(variant, deck=deck, **options))


def test_no_board_has_a_related_pair_and_no_card_is_dropped():
    assert any(cr.related_cards(board.words) for board in deal(avoid_related=False))
    assert not any(cr.related_cards(board.words) for board in deal())
    assert {word for board in deal() for word in board.words} == set(SCIENCE)


def test_a_board_depends_only_on_the_arguments_and_its_number():
    assert [deal(start=start, count=1)[0] for start in range(30)] == deal()
    assert deal(start=10**12 + 1, count=2) == deal(start=10**12, count=3)[1:]
    assert cr.generate_board(SMALL, deck=SCIENCE, seed=1, avoid_related=True) == deal()[0]


def test_nothing_changes_where_nothing_is_related():
    assert deal(cr.Deck(PLAIN)) == deal(cr.Deck(PLAIN), avoid_related=False)
    pictures = cr.Pictures(agents=(2, 1), bystanders=0, grid=SMALL.grid)
    assert deal(variant=pictures) == deal(variant=pictures, avoid_related=False)


def test_included_words_stay_and_bar_their_relatives():
    for board in deal(include=["snowball", "snow"]):
        assert set(board.words) >= {"snowball", "snow"}
        assert len(cr.related_cards(board.words)) == 1
    assert set(deal(include=SCIENCE.words[:4])[0].words) == set(SCIENCE.words[:4])


def test_a_deck_that_cannot_do_it_is_refused_before_any_board_is_asked_for():
    with pytest.raises(cr.SetupError) as caught:
        cr.generate_boards(SMALL, deck=cr.Deck(SCIENCE.words[:5]), avoid_related=True)
    assert (caught.value.code, caught.value.params) == (
        "too_many_related",
        {"words": 3, "cells": 4},
    )
    with pytest.raises(cr.SetupError, match="avoid_related must be True or False"):
        cr.generate_board(avoid_related="no")


def test_too_many_included_words_are_refused_before_their_relatives_are_sought(monkeypatch):
    monkeypatch.delattr("codenames_rules.generators._related")
    with pytest.raises(cr.SetupError, match="include has 19 different words"):
        deal(include=PLAIN)


def test_a_deck_with_only_one_answer_always_gives_it():
    deck = cr.Deck([*PLAIN[:4], " ".join(PLAIN[:2]), " ".join(PLAIN[2:4])], "fi")
    assert {frozenset(board.words) for board in deal(deck)} == {frozenset(PLAIN[:4])}


CARDS = st.lists(st.sampled_from(PLAIN[:7]), min_size=1, max_size=2, unique=True).map(" ".join)


@given(st.lists(CARDS, min_size=4, max_size=18, unique=True), st.integers(0, 20), st.integers())
def test_a_port_written_from_the_manual_agrees(cards, index, seed):
    deck = cr.Deck(cards, "fi")
    expected = port.unrelated_words(cards, cr.related_cards(deck), seed, index, c=4)
    if expected is None:
        with pytest.raises(cr.SetupError, match="unrelated words"):
            deal(deck)
    else:
        assert list(deal(deck, seed=seed, start=index, count=1)[0].words) == expected
