"""The command line's decks, sheets and schemas."""

import base64
import json
import re
import shlex
from pathlib import Path

import pytest

import codenames_rules as cr
from codenames_rules.cli import main

WORDS = [word.lower() for word in cr.builtin_deck()][:30]


@pytest.fixture
def run(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    Path("words.txt").write_text("\n".join(WORDS))

    def run(line, status=0):
        assert main(shlex.split(line)) == status
        return capsys.readouterr()

    return run


def folder(name, count):
    Path(name).mkdir()
    for number in range(count):
        Path(name, f"{number}.JPG").write_text(f"{name} {number}")


def embedded(svg):
    return {base64.b64decode(data).decode() for data in re.findall('jpeg;base64,(.*?)"', svg)}


def test_several_boards_as_svg_are_sheets_with_or_without_keys(run):
    sheets = cr.to_svg(cr.generate_boards(count=3, seed=1))
    assert run("deal --seed 1 --count 3 --format svg").out == sheets + "\n"
    hidden = run("deal --seed 1 --count 3 --format svg --hide-key").out
    assert "Board 3" in hidden
    assert "assassin" not in hidden


def test_a_later_batch_of_sheets_goes_on_counting(run):
    sheets = run("deal --seed 1 --start 30 --count 2 --format svg").out
    assert re.findall(r">Board (\d+)</text>", sheets) == ["31", "32", "31", "32"]


def test_deal_avoids_related_cards(run):
    Path("more.txt").write_text("\n".join(f"{word} trap" for word in WORDS))
    output = run("deal --deck words.txt --deck more.txt --avoid-related --format jsonl").out
    assert cr.related_cards(cr.loads(output, cr.Board).words) == ()


def test_a_language_gives_its_deck_and_its_wording(run):
    deck, german = cr.builtin_deck("de"), cr.wording("de")
    board = cr.generate_board(deck=deck, seed=1)
    expected = cr.to_text(board, show_key=True, wording=german)
    assert run("deal --seed 1 --language de-AT").out == expected + "\n"
    assert run("cards --language de").out == cr.to_svg(deck, wording=german) + "\n"


def test_a_list_in_a_language_with_no_deck_is_not_filled_with_english(run):
    errors = run("deal --include-from words.txt --include-count 3 --language fi", status=2).err
    assert "no built-in deck in 'fi'; give one with --deck" in errors


def test_a_deck_may_be_named_by_its_id_and_be_in_a_language_with_no_captions(run):
    board = cr.generate_board(deck=cr.builtin_deck("de"), seed=1)
    assert (
        run("deal --seed 1 --deck de/1 --language fi").out
        == cr.to_text(board, show_key=True) + "\n"
    )


def test_cards_that_are_given_no_language_are_judged_in_their_own(run):
    cards = ["MAUS", *cr.builtin_deck("de").words[:24]]
    assert "word_form" in run(shlex.join(["check", "Mäuse", *cards]), status=1).out
    board = run("deal --format jsonl" + "".join(f" --include '{card}'" for card in cards)).out
    assert json.loads(board)["language"] == "de"


def test_a_folder_is_a_deck_of_embedded_pictures(run):
    folder("a", 12), folder("b", 8)
    for name in ".hidden.jpg", "notes.txt":
        Path("a", name).write_text("no card")
    everything = {f"{name} {n}" for name, count in (("a", 12), ("b", 8)) for n in range(count)}
    deal = "deal --variant pictures --deck a --deck b --format "
    assert (
        embedded(run(deal + "svg").out) == embedded(run(deal + "svg --count 2").out) == everything
    )
    assert {"11.JPG", "b/7.JPG"} < set(json.loads(run(deal + "jsonl").out)["words"])
    assert len(embedded(run("cards --deck b --without 0.JPG").out)) == 7


def test_a_folder_or_picture_that_cannot_be_read_is_named(run, monkeypatch):
    folder("a", 1)
    Path("a/0.JPG").write_bytes(b"")
    assert "the size of 0.JPG" in run("cards --deck a", status=2).err

    def refuse(path):
        raise PermissionError(13, "Permission denied")

    monkeypatch.setattr(Path, "iterdir", refuse)
    assert "cannot read 'a' (Permission denied)" in run("cards --deck a", status=2).err


def test_a_title_is_refused_with_the_flags_that_settle_it(run):
    Path("odd.txt").write_text("\n".join(["Unit 4", *WORDS]))
    errors = run("deal --deck odd.txt", status=2).err
    assert re.search("odd.txt: 'Unit 4'.* pass --header to drop it or --no-header", errors)
    assert run("deal --seed 1 --deck odd.txt --header") == run("deal --seed 1 --deck words.txt")


def test_the_advice_for_rows_of_words_works_as_a_flag(run):
    Path("rows.txt").write_text("\n".join("  ".join(WORDS[n : n + 5]) for n in range(0, 30, 5)))
    flag = re.search("--separator '.*?'", run("deal --deck rows.txt", status=2).err)[0]
    assert run(f"deal --seed 1 --deck rows.txt {flag}") == run("deal --seed 1 --deck words.txt")


def test_every_schema_is_listed_and_printed(run):
    names = run("schema").out.split()
    assert {"Game", "View", "Action", "Room", "Scene", "DecodeError"} < set(names)
    assert json.loads(run("schema scene").out) == cr.json_schema(cr.Scene)


def test_an_included_list_is_filled_from_its_languages_deck(run):
    Path("pack.txt").write_text("Quokka\nNumbat\n", encoding="utf-8")
    german = cr.generate_board(seed=1, include=["Quokka", "Numbat"], deck=cr.builtin_deck("de"))
    line = "deal --seed 1 --include-from pack.txt --language de --format jsonl"
    assert run(line) == (cr.dumps(german) + "\n", "")
