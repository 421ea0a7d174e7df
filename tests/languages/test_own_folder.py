"""A folder on ``sys.path`` adds or mends a language, and is checked when it is read."""

import json
import os
import pickle
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest

import codenames_rules as cr
from codenames_rules.cli import main
from codenames_rules.languages import read_table
from tests.clues.judging import findings
from tests.helpers import setup_error

DECK = "MUSO: musoj muson\n" + "".join(f"KARTO{number}\n" for number in range(60))
FOLDER = {
    "deck.txt": DECK,
    "families.txt": "MUSO\n  compounds: muskaptilo\n",
    "grammar.toml": '[endings]\n"o" = "oj on ojn"',
    "headers.toml": 'headers = ["vorto"]',
    "moves.toml": 'numbers = ["nul", "unu", "du"]\nguess = ["mi divenas"]\nstop = ["haltu"]',
    "sentences.json": json.dumps(
        {"clue_given": "{seat} diras {word} {number}.", "seat.spymaster": "la spionestro"}
    ),
}


def test_one_folder_makes_a_whole_game(add_language):
    tag = add_language(FOLDER)
    game = cr.new_game(deck=cr.builtin_deck(tag), seed=1)
    agent = game.words[game.board.key.identities.index(game.table.team)]
    for text in ("maro, du", f"mi divenas {agent}", "haltu"):
        game = game.play(cr.parse_action(text, game.view(game.to_act[0])))
    assert cr.narrate(game.view(), wording=cr.wording(tag))[0] == "La spionestro diras maro 2."
    assert game.turns[0].reason == "stopped"
    assert findings("muskaptiloj", "Muso", language=tag) == ["invalid compound_of_card"]
    assert cr.parse_deck("vorto\nhundo\nkato", language=tag).words == ("hundo", "kato")
    assert cr.to_dict(game)["deck"] == f"{tag}/1"
    for stored in (cr.loads(cr.dumps(game), cr.Game), pickle.loads(pickle.dumps(game))):
        assert stored == game
        assert stored.rematch(seed=2).words == game.rematch(seed=2).words


def test_each_file_works_alone_and_english_fills_the_gaps(add_language):
    tags = {name: add_language({name: text}) for name, text in FOLDER.items()}
    game = cr.new_game(deck=cr.builtin_deck(tags["deck.txt"]), seed=1)
    assert cr.parse_action("maro 2", game.view(game.to_act[0])) == cr.Clue("maro", 2)
    assert cr.wording(tags["deck.txt"]) == cr.wording("en")
    lines = cr.wording(tags["sentences.json"])
    assert (lines["team.red"], lines["language.tag"]) == ("red", tags["sentences.json"])
    assert findings("muskaptilo", "MUSO", language=tags["families.txt"])[0].startswith("invalid")
    assert findings("uson", "USO", language=tags["grammar.toml"]) == ["doubtful look_alike"]
    assert read_table(tags["moves.toml"], "moves.toml")["stop"] == ["haltu"]
    assert setup_error(cr.builtin_deck, tags["moves.toml"])[0] == "bad_choice"
    assert setup_error(cr.wording, tags["moves.toml"])[0] == "bad_choice"


def test_an_earlier_folder_outranks_a_later_one_key_by_key(add_language):
    tag = add_language(FOLDER)
    add_language({"moves.toml": 'stop = ["sufiĉe"]', "deck.txt": "KATO: katoj"}, tag)
    moves = read_table(tag, "moves.toml")
    assert (moves["stop"], moves["guess"]) == (["sufiĉe"], ["mi divenas"])
    assert cr.builtin_deck(tag).words == ("KATO",)
    assert findings("musoj", "MUSO", language=tag) == ["invalid word_form"]


def test_a_folder_may_be_in_a_zip_file_and_the_path_may_hold_anything(tmp_path, monkeypatch):
    with zipfile.ZipFile(tmp_path / "app.pyz", "w") as archive:
        archive.writestr("codenames_languages/tlh/deck.txt", "\ufeffQAGH\r\nTARGH\r\n")
    odd = [tmp_path, "x" * 5000, str(tmp_path / "app.pyz" / "lib")]
    monkeypatch.setattr(sys, "path", [*sys.path, *odd, str(tmp_path / "app.pyz")])
    assert cr.builtin_deck("tlh").words == ("QAGH", "TARGH")


@pytest.mark.parametrize("change", ["removed", "changed"])
def test_a_game_whose_deck_is_gone_opens_and_is_dealt_no_other(add_language, change):
    tag = add_language({"deck.txt": DECK})
    game = cr.new_game(deck=cr.builtin_deck(tag), seed=1)
    save, pickled = cr.dumps(game), pickle.dumps(game.board)
    del sys.path[0]
    if change == "changed":
        add_language({"deck.txt": DECK.replace("KARTO", "VORTO")}, tag)
    assert cr.dumps(cr.loads(save, cr.Game)) == save
    for stored in (cr.loads(save, cr.Game), cr.new_game(board=pickle.loads(pickled))):
        assert stored.words == game.words
        assert setup_error(stored.rematch)[0] == "deck_needed"


@pytest.mark.parametrize("deck", ["../de/1", "de/1/..", "/etc/1", "DE/1", "de", "de/1#x", ""])
def test_a_save_names_a_deck_only_by_its_id(deck):
    with pytest.raises(cr.DecodeError) as caught:
        cr.from_dict(cr.to_dict(cr.new_game(seed=1)) | {"deck": deck}, cr.Game)
    assert caught.value.path == "$.deck"


MENDED = """
import sys
import codenames_rules as cr

for tag, save in zip(("de", "en"), sys.stdin):
    old = cr.loads(save, cr.Game)
    print(*old.rematch(seed=2).words)
    new = cr.loads(cr.dumps(cr.new_game(deck=cr.builtin_deck(tag))), cr.Game)
    assert set(new.rematch().words) < set(cr.builtin_deck(tag)) and "MUSO" in cr.builtin_deck(tag)
assert cr.new_game().words[0] in cr.builtin_deck("de")
assert cr.check_clue("Mäuse", ["MAUS"], language="de").status == "invalid"
assert cr.WordForms("de").tag == "de"
assert cr.describe(cr.Seat("red", "operative"), wording=cr.wording("de")) == "Ermittler Fuchs"
assert cr.describe(cr.TeamEliminated("red", "resigned"), wording=cr.wording("pl")) == "Pa"
assert cr.describe(cr.Seat("red", "operative")) == "Fuchs operative"
"""


def test_a_built_in_language_is_mended_and_its_stored_games_keep_their_words(add_language):
    games = [cr.new_game(deck=cr.builtin_deck(tag), seed=1) for tag in ("de", "en")]
    expected = [" ".join(game.rematch(seed=2).words) for game in games]
    saves = "\n".join(map(cr.dumps, games))
    files = {"deck.txt": DECK, "sentences.json": '{"team.red": "Fuchs"}', "grammar.toml": ""}
    add_language(files, "de"), add_language(files, "en")
    add_language({"sentences.json": '{"team_eliminated": "Pa"}'}, "pl")
    path = os.pathsep.join([*sys.path[:3], str(Path(cr.__file__).parents[1])])
    printed = subprocess.check_output(
        [sys.executable, "-X", "utf8", "-c", MENDED],
        input=saves,
        encoding="utf-8",
        env=os.environ | {"PYTHONPATH": path},
    )
    assert printed.splitlines() == expected


USES = {
    "deck.txt": cr.builtin_deck,
    "families.txt": lambda tag: cr.check_clue("a", ["B"], language=tag),
    "grammar.toml": lambda tag: cr.check_clue("a", ["B"], language=tag),
    "sentences.json": cr.wording,
    "moves.toml": lambda tag: read_table(tag, "moves.toml"),
    "headers.toml": lambda tag: cr.parse_deck("a\nb", language=tag),
}


@pytest.mark.parametrize(
    ("name", "text", "line", "problem"),
    [
        ("deck.txt", "# Cards\nKATO\n\nKato: katoj", 4, "'Kato' is there twice"),
        ("deck.txt", "KATO\nMUSO: musoj, muson", 2, "write 'CARD'"),
        ("deck.txt", "KATO: a = b", 1, "write 'CARD'"),
        ("deck.txt", "KATO\n: musoj", 2, "a card is plain text"),
        ("deck.txt", "K" * 5000, 1, "a card is plain text"),
        ("deck.txt", "KATO\nBÄR".encode("latin-1"), 2, "UTF-8"),
        ("families.txt", "  derived: katido", 1, "write a card"),
        ("families.txt", "KATO\n  derivd: katido", 2, "write a card"),
        ("families.txt", "KATO\nderived: katido", 2, "write a card"),
        ("families.txt", "KATO\n  part: kat", 2, "write a card"),
        ("families.txt", "KATO\n  derived: a\nkato", 3, "twice"),
        (
            "grammar.toml",
            '# elides = 1\nelides = true\nsufixes = ["a"]',
            3,
            "unknown key 'sufixes'",
        ),
        ("grammar.toml", 'suffixes = "a"', 1, "must look like"),
        ("grammar.toml", "elides = true\n[endings]\na = 1", 2, "must look like"),
        ("grammar.toml", 'participles = [{ ending = "a" }]', 1, "must look like"),
        ("grammar.toml", 'elides = true\nstem_changes = "kg"', 2, "a=b"),
        ("grammar.toml", "elides = true\nelides = false\n", 2, "overwrite"),
        ("moves.toml", 'stop = ["a"]\nguess = ["a"', 2, "Unclosed"),
        ("moves.toml", 'stop = ["a"]\n\nstopp = ["a"]', 3, "unknown key 'stopp'"),
        ("headers.toml", "headers = [1]", 1, "must look like"),
        ("sentences.json", '{\n"team.red": "a",\n"team.rde": "b"}', 3, "unknown key 'team.rde'"),
        ("sentences.json", '{\n"log.undone.red": "a"}', 2, "unknown key"),
        ("sentences.json", '{"team.red": "a",\n"team.red": "b"}', 2, "twice"),
        ("sentences.json", '{\n"resigned": "{seet} rezignis."}', 2, "no placeholder {seet}"),
        ("sentences.json", '{\n"resigned": "{seat rezignis."}', 2, "lacks the placeholder {seat}"),
        ("sentences.json", '{\n"resigned": 1}', 2, "must be a string"),
        ("sentences.json", '{\n"language.tag": "Esperanto"}', 2, "a language tag"),
        ("sentences.json", '{\n"resigned": "{seat}"\n"a"}', 3, "delimiter"),
        ("sentences.json", "[]", 1, "one JSON object"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_fault_is_refused_with_its_file_and_line(add_language, capsys, name, text, line, problem):
    tag = add_language({name: text})
    code, params = setup_error(USES[name], tag)
    assert (code, params["line"]) == ("bad_language_file", line)
    assert Path(params["file"]).parts[-2:] == (tag, name)
    assert problem in params["problem"]
    assert main(["language", f"{sys.path[0]}/codenames_languages/{tag}"]) == 1
    assert f"{name}, line {line}: " in capsys.readouterr().out


def test_a_folder_for_a_region_is_refused_rather_than_passed_over(add_language):
    add_language({"deck.txt": DECK}, "gsw-CH")
    assert setup_error(cr.builtin_deck, "gsw-CH") == (
        "bad_language_folder",
        {"folder": "gsw-CH", "tag": "gsw"},
    )


def test_word_forms_says_when_simplemma_lacks_the_language(add_language):
    tag = add_language({"grammar.toml": 'infinitives = "i"'})
    assert setup_error(findings, "a", "B", language=tag, extra=[cr.WordForms(tag)]) == (
        "no_dictionary",
        {"language": tag},
    )


def test_the_command_lists_what_is_untranslated(add_language, capsys):
    lines = json.dumps({"team.red": "ruĝa", "team.blue": "blue", "team.a": "A"})
    tag = add_language({"deck.txt": DECK, "sentences.json": lines, "moves.toml": 'stop = ["a"]'})
    folder = Path(sys.path[0], "codenames_languages", tag)
    assert main(["language", str(folder)]) == 0
    printed = set(capsys.readouterr().out.splitlines())
    assert printed > {"deck.txt: 61 cards", "families.txt: not there", "  untranslated: guess"}
    assert {line for line in printed if "team." in line and "_" not in line} == {
        "  same as English: team.blue",
        "  untranslated: team.green",
        "  untranslated: team.yellow",
    }
    (folder / "sentence.json").write_text("{}")
    assert main(["language", str(folder)]) == 1
    assert "error: sentence.json" in capsys.readouterr().out


def test_the_command_wants_a_folder_named_by_a_tag(tmp_path, capsys):
    (tmp_path / "esperanto").mkdir()
    assert main(["language", str(tmp_path / "eo")]) == 2
    assert main(["language", str(tmp_path / "esperanto")]) == 2
    assert "name the folder 'esperanto'" in capsys.readouterr().err


FILES_READ = """
import sys
from pathlib import Path
opened = set()
sys.addaudithook(lambda event, args: event == "open" and opened.add(Path(str(args[0]))))
import codenames_rules as cr

def show():
    data = (path for path in opened if path.suffix in (".toml", ".json", ".txt"))
    print(*sorted({path.parent.name for path in data if "languages" in path.parts[-3:]}))

show()
game = cr.new_game(deck=cr.builtin_deck("pl"), seed=1)
game = game.play(cr.parse_action("morze, dwa", game.view(game.to_act[0])))
cr.narrate(cr.loads(cr.dumps(game), cr.Game).view(), wording=cr.wording("pl"))
show()
"""


def test_the_import_reads_no_language_and_a_game_only_its_own_and_english():
    printed = subprocess.check_output([sys.executable, "-c", FILES_READ], text=True)
    assert printed.splitlines() == ["", "en pl"]
