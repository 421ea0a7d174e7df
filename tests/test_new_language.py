"""A language is added from data alone, and costs nothing until it is used."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import codenames_rules as cr

DECK = "MUS: musen möss mössen\n" + "".join(f"KORT{number}:\n" for number in range(60))
HEADERS = 'headers = ["ord"]'
MOVES = """
numbers = ["noll", "ett en", "två"]
guess = ["jag gissar på"]
stop = ["sluta"]
"""
CATALOGUE = {"clue_given": "{seat} ger ledtråden {word} {number}.", "seat.spymaster": "spionchefen"}
PROGRAM = """
import codenames_rules as cr

game = cr.new_game(deck=cr.builtin_deck("sv"), seed=1)
agent = game.words[game.board.key.identities.index(game.table.team)]
for text in ("hav, två", f"jag gissar på {agent}", "sluta"):
    game = game.play(cr.parse_action(text, game.view(game.to_act[0]), strict=True))
assert cr.narrate(game.view(), wording=cr.wording("sv"))[0] == "Spionchefen ger ledtråden hav 2."
assert game.turns[0].reason == "stopped"
assert cr.check_clue("möss", ["Mus"], language="sv").status == "invalid"
assert cr.loads(cr.dumps(game), cr.Game).rematch().board.language == "sv"
assert cr.parse_deck("ord\\nhund\\nkatt", language="sv").words == ("hund", "katt")
"""
FILES_READ = """
import sys
from pathlib import Path
opened = set()
sys.addaudithook(lambda event, args: event == "open" and opened.add(Path(str(args[0]))))
import codenames_rules as cr

game = cr.new_game(deck=cr.builtin_deck("pl"), seed=1)
game = game.play(cr.parse_action("morze dwa", game.view(game.to_act[0])))
cr.narrate(cr.loads(cr.dumps(game), cr.Game).view(), wording=cr.wording("pl"))
print(*sorted({path.parent.name for path in opened if path.suffix in (".toml", ".json", ".txt")}))
"""


def test_one_folder_makes_a_whole_game(tmp_path):
    package = shutil.copytree(Path(cr.__file__).parent, tmp_path / "codenames_rules")
    (folder := package / "languages/sv").mkdir(exist_ok=True)
    (folder / "deck.txt").write_text(DECK, encoding="utf-8")
    (folder / "headers.toml").write_text(HEADERS, encoding="utf-8")
    (folder / "moves.toml").write_text(MOVES, encoding="utf-8")
    (folder / "sentences.json").write_text(json.dumps(CATALOGUE), encoding="utf-8")
    (tmp_path / "program.py").write_text(PROGRAM, encoding="utf-8")
    environment = os.environ | {"PYTHONPATH": str(tmp_path)}
    subprocess.run([sys.executable, tmp_path / "program.py"], env=environment, check=True)


def test_a_game_reads_only_its_own_language_and_english():
    names = subprocess.check_output([sys.executable, "-c", FILES_READ], text=True).split()
    assert names == ["base", "en", "pl"]
