"""Each bad request gets its own coded error."""

from enum import IntEnum, StrEnum

import pytest

import codenames_rules as cr
from tests.helpers import (
    BLUE_OPERATIVE,
    CLUE,
    RED_OPERATIVE,
    RED_SPYMASTER,
    WORDS,
    A,
    B,
    classic,
    duet,
    play,
    refusal,
)


def naming(*seats):
    """The params that name seats: in English, and in parts that can be translated."""
    return {
        "seats": tuple(f"{seat.team} {seat.role}" for seat in seats),
        "seat_teams": tuple(seat.team for seat in seats),
        "seat_roles": tuple(seat.role for seat in seats),
    }


def guessing():
    return play(classic(), CLUE, 0)


def test_a_wrong_seat_is_told_whose_move_it_is():
    assert refusal(guessing(), cr.Guess(1), by=BLUE_OPERATIVE) == (
        "wrong_seat",
        {"seat": "blue operative", "team": "blue", "role": "operative", "action": "guess"}
        | naming(RED_OPERATIVE),
    )


def test_the_host_cannot_play_for_a_seat():
    assert refusal(classic(), CLUE, by=cr.HOST) == (
        "wrong_seat",
        {"seat": "host", "team": "host", "role": "host", "action": "clue"} | naming(RED_SPYMASTER),
    )


@pytest.mark.parametrize(
    "seat", [None, "red", ("red", "spymaster"), A, cr.Seat("Red", "spymaster")]
)
def test_a_stranger_is_refused_even_as_none(seat):
    assert refusal(classic(), CLUE, by=seat) == ("unknown_seat", naming(*cr.Classic().seats()))


def test_a_seat_is_known_by_its_value():
    assert classic().play(CLUE, by=cr.Seat("red", "spymaster")) == classic().play(CLUE)
    assert classic().play(cr.Timeout(), by=cr.Seat("host", "host")).moves[0].seat == cr.HOST


def test_by_is_needed_where_several_seats_may_act():
    assert refusal(duet(), CLUE) == (
        "ambiguous_seat",
        {"action": "clue"} | naming(A, B),
    )
    assert duet().play(CLUE, by=B).moves == (cr.Move(B, CLUE),)


def test_an_action_out_of_its_time_is_told_who_is_awaited():
    assert refusal(classic(), cr.Guess(0), by=RED_OPERATIVE) == (
        "action_not_allowed",
        {"action": "guess", "awaited": ("clue", "propose")} | naming(RED_SPYMASTER),
    )


@pytest.mark.parametrize(
    ("action", "got"),
    [(7, "int"), ("stop", "str"), (None, "NoneType"), (cr.Stop, "the class Stop")],
)
def test_what_is_not_an_action_is_refused(action, got):
    assert refusal(guessing(), action) == ("not_an_action", {"got": got})


def test_the_current_revision_is_accepted():
    assert guessing().play(cr.Stop(), revision=2).revision == 3


@pytest.mark.parametrize("revision", [-1, 0, 1, 3])
def test_a_stale_revision_is_refused_before_anything_else(revision):
    assert refusal(guessing(), "nonsense", by=None, revision=revision) == (
        "stale_revision",
        {"revision": revision, "current": 2},
    )


@pytest.mark.parametrize("revision", [None, "0", 0.0, False])
def test_a_revision_must_be_a_whole_number(revision):
    assert refusal(classic(), CLUE, revision=revision) == (
        "bad_revision",
        {"got": type(revision).__name__},
    )


@pytest.mark.parametrize("card", [0, "anvil"])
def test_a_covered_card_is_refused(card):
    assert refusal(guessing(), cr.Guess(card)) == ("card_covered", {"card": 0, "word": "ANVIL"})


@pytest.mark.parametrize(
    ("card", "shown"),
    [
        *[(card, card) for card in (-1, 25, True, None, "", "7", "anvils")],
        (1.0, "1.0"),
        (b"CAMEL", "bytes"),
        pytest.param(10**5000, "a huge number", id="huge"),
        pytest.param("x" * 2**20, "x" * 80 + "…", id="megabyte"),
    ],
)
def test_an_unknown_card_is_refused(card, shown):
    assert refusal(guessing(), cr.Guess(card)) == ("unknown_card", {"card": shown, "last": 24})


@pytest.mark.parametrize("card", [2, "CAMEL", "camel", " Camel\n", "ｃａｍｅｌ", "ca\u200bmel"])
def test_a_card_is_found_however_it_is_typed_and_recorded_by_cell(card):
    assert guessing().play(cr.Guess(card)).moves[-1] == cr.Move(RED_OPERATIVE, cr.Guess(2))


def test_a_card_is_found_by_the_casing_of_the_boards_language():
    board = cr.Board(("KIR", "KİR", *WORDS[2:]), classic().board.key, language="tr")
    game = play(cr.new_game(board=board), CLUE)
    assert [game.play(cr.Guess(text)).moves[-1].card for text in ("kır", "kir")] == [0, 1]


def test_a_cards_text_is_read_up_to_twice_the_length_of_the_longest_card():
    assert guessing().check(cr.Guess("camel".ljust(4000))) is None
    assert refusal(guessing(), cr.Guess("camel".ljust(4001)))[0] == "unknown_card"


def test_other_kinds_of_whole_number_are_recorded_as_plain_ones():
    number = IntEnum("Number", {"ZERO": 0, "LAST": 24, "PAST": 25, "BELOW": -1})
    game = play(classic(), cr.Clue("ocean", number.ZERO))
    assert type(game.table.clue.number) is int
    for cell in (number.ZERO, number.LAST):
        card = game.play(cr.Guess(cell)).moves[-1].action.card
        assert (type(card), card) == (int, cell)
    for cell in (number.PAST, number.BELOW):
        assert refusal(game, cr.Guess(cell))[0] == "unknown_card"


def test_a_clue_in_another_kind_of_string_is_saved_as_text():
    game = play(classic(), cr.Clue(StrEnum("Word", ["ocean"]).ocean, 2))
    assert cr.dumps(game) == cr.dumps(play(classic(), CLUE))


@pytest.mark.parametrize("kind", [cr.Clue, cr.Propose])
@pytest.mark.parametrize("enforcement", ["refuse", "penalize", "off"])
@pytest.mark.parametrize(
    ("word", "number", "error"),
    [
        ("ocean", -1, ("number_negative", {})),
        ("ocean", 1.5, ("number_not_whole", {"got": "float"})),
        ("ocean", "2", ("number_not_whole", {"got": "str"})),
        ("ocean", None, ("number_not_whole", {"got": "NoneType"})),
        ("ocean", True, ("number_boolean", {})),
        ("ocean", 10**100, ("number_too_large", {"limit": 25})),
        ("", 1, ("clue_empty", {})),
        (None, 1, ("clue_not_text", {"got": "NoneType"})),
        ("a\0b", 1, ("clue_unprintable", {})),
        ("x" * 2**20, 1, ("clue_too_long", {"length": 2**20, "limit": 60})),
    ],
    ids=lambda value: str(value)[:12],
)
def test_a_malformed_clue_is_refused_under_any_enforcement(kind, enforcement, word, number, error):
    game = classic(enforcement=enforcement)
    assert refusal(game, kind(word, number)) == error
    assert type(game.check(kind(word, number))) is cr.InvalidClueError


def test_a_bad_word_and_a_bad_number_are_both_reported():
    verdict = classic().check(cr.Clue(" ", -1)).verdict
    assert [finding.code for finding in verdict.findings] == ["clue_empty", "number_negative"]


def test_a_table_may_forbid_zero_and_unlimited_clues():
    game = classic(zero_clues=False, unlimited_clues=False, enforcement="off")
    assert refusal(game, cr.Clue("ocean", 0)) == ("zero_clue", {})
    assert refusal(game, cr.Clue("ocean", "unlimited")) == ("unlimited_clue", {})


@pytest.mark.parametrize("valid", [1, "false", None])
def test_a_ruling_must_be_true_or_false(valid):
    assert refusal(play(classic(), CLUE, cr.Challenge()), cr.Ruling(valid)) == (
        "bad_action",
        {"field": "valid", "expected": "bool", "got": type(valid).__name__},
    )


def test_check_returns_none_for_a_legal_action():
    assert classic().check(CLUE, by=RED_SPYMASTER, revision=0) is None


def test_the_error_from_check_does_not_lead_back_to_the_game():
    error = classic().check(cr.Stop())
    assert (error.__traceback__, error.__context__, error.__cause__) == (None, None, None)
