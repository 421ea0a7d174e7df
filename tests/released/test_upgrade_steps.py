"""Calls that release 1.2 answered otherwise: each is refused or changed, and its step works."""

from typing import Protocol, runtime_checkable

import attrs
import pytest

import codenames_rules as cr
from codenames_rules.cli import main
from tests.helpers import (
    CLASSIC_KEY,
    CLUE,
    RED_OPERATIVE,
    RED_SPYMASTER,
    WORDS,
    classic,
    play,
    setup_error,
)

GUESSING = play(classic(), CLUE).view(RED_OPERATIVE)
GIVING = classic().view(RED_SPYMASTER)
BY_HAND = cr.new_game(board=cr.Board(WORDS, CLASSIC_KEY))
POLISH = "ręka\nnoga".encode("cp1250")
GERMAN = cr.builtin_deck("de").words[:25]


@attrs.define(eq=False)
class Mutable(cr.ClueRule):
    id = "mutable/1"

    def check(self, clue):
        return ()


@attrs.frozen
class Frozen(cr.ClueRule):
    id = "frozen/1"

    def check(self, clue):
        return ()


# What was written for 1.2, the same after the step, and what that gives.
STEPS = {
    "rematch": (BY_HAND.rematch, lambda: BY_HAND.rematch(deck=cr.builtin_deck()).revision, 1),
    "evolve": (
        lambda: attrs.evolve(BY_HAND, covered=("red", *[None] * 24)),
        lambda: cr.new_game(board=BY_HAND.board, covered=[0]).covered[0],
        "red",
    ),
    "prose": (
        lambda: cr.parse_action("It has a hump.\nGuess: CAMEL", GUESSING),
        lambda: cr.parse_action("It has a hump.\nGuess: CAMEL", GUESSING, strict=False),
        cr.Guess(2),
    ),
    "number word": (
        lambda: cr.parse_action("ocean two", GIVING),
        lambda: cr.parse_action("ocean for two", GIVING),
        CLUE,
    ),
    "title": (
        lambda: cr.parse_deck("Party words\ncat\ndog\nowl"),
        lambda: cr.parse_deck("Party words\ncat\ndog\nowl", header=True).words,
        ("cat", "dog", "owl"),
    ),
    "grid": (
        lambda: cr.parse_deck("cat,dog,owl\nant,bee,elk"),
        lambda: len(cr.parse_deck("cat,dog,owl\nant,bee,elk", column="all")),
        6,
    ),
    "encoding": (
        lambda: cr.parse_deck(POLISH),
        lambda: cr.parse_deck(POLISH, encoding="cp1250").words,
        ("ręka", "noga"),
    ),
    "JSON bytes": (
        lambda: cr.loads(cr.dumps(CLUE).encode("utf-16"), cr.Action),
        lambda: cr.loads(cr.dumps(CLUE).encode("utf-16").decode("utf-16"), cr.Action),
        CLUE,
    ),
    "show_key": (
        lambda: cr.to_text(GUESSING, show_key=True),
        lambda: "ANVIL" in cr.to_text(GUESSING),
        True,
    ),
    "mutable rule": (
        lambda: cr.HouseRules(extra=[Mutable()]),
        lambda: cr.HouseRules(extra=[Frozen()]).extra,
        (Frozen(),),
    ),
}


@pytest.mark.parametrize(("old", "new", "result"), STEPS.values(), ids=STEPS)
def test_a_refused_call_works_after_its_step(old, new, result):
    with pytest.raises(cr.CodenamesError):
        old()
    assert new() == result


def test_a_changed_default_can_be_asked_for():
    assert (cr.Deck(GERMAN).language, cr.Deck(GERMAN, language="en").language) == ("de", "en")
    room = cr.Room(BY_HAND).join("u1").join("u2", name="u2")
    assert (room.name_of("u1"), room.name_of("u2")) == ("Player 1", "u2")
    board = cr.generate_board(deck=cr.builtin_deck("de"), include=["SCHNEE"])
    games = (
        cr.new_game(board=board, house_rules=cr.HouseRules(enforcement=e))
        for e in ("refuse", "off")
    )
    assert [game.check(cr.Clue("Schneemann", 1)) is None for game in games] == [False, True]


def test_a_variant_fits_a_protocol_that_it_cannot_inherit():
    @runtime_checkable
    class Timed(Protocol):
        def seconds(self): ...

    body = {"id": "blitz/1", "seconds": lambda self: 30}
    with pytest.raises(TypeError):
        type("Blitz", (cr.Classic, Timed), body)
    blitz = attrs.frozen(type("Blitz", (cr.Classic,), body))
    assert isinstance(cr.new_game(blitz()).variant, Timed)


def test_a_namesake_of_a_built_in_class_loads_once_it_is_renamed():
    game = play(classic(extra=[Frozen()]), CLUE)
    stored = cr.dumps(game).replace(Frozen.id, cr.WordForms.id)
    namesake = attrs.frozen(type("Namesake", (Frozen,), {"id": cr.WordForms.id}))
    code, _ = setup_error(cr.loads, stored, cr.Game, extensions=[namesake])
    assert code == "duplicate_id"
    renamed = stored.replace(cr.WordForms.id, Frozen.id)
    assert cr.loads(renamed, cr.Game, extensions=[Frozen]) == game


def test_the_command_line_gives_a_box_or_english_words_on_request(capsys, tmp_path):
    assert main(["key", "--seed", "1", "--count", "9", "--box", "--format", "jsonl"]) == 0
    box = cr.generate_keys(count=9, seed=1)
    assert capsys.readouterr().out.split() == list(map(cr.dumps, box))
    (tmp_path / "mine.txt").write_text("Quokka", encoding="utf-8")
    flags = ["--language", "de", "--include-from", str(tmp_path / "mine.txt"), "--deck", "en/1"]
    assert main(["deal", "--format", "jsonl", *flags]) == 0
    board = cr.loads(capsys.readouterr().out, cr.Board)
    assert sum(word in cr.builtin_deck() for word in board.words) == 24
