"""A PyInstaller build works with no options, through the hook that the package ships."""

import shutil
import subprocess
import sys
from importlib.metadata import version
from pathlib import Path

import codenames_rules as cr

PACKAGE = Path(cr.__file__).parent

PROGRAM = """
import importlib.util, sys
import codenames_rules as cr
from codenames_rules.cli import main

assert sys.frozen and not importlib.util.find_spec("hypothesis")
assert all(getattr(cr, name) is not None for name in cr.__all__)
print(cr.check_clue("mice", ["MOUSE"]).status)
game = cr.new_game(seed=1).play(cr.Clue("quixotic", 2))
print(ascii(cr.narrate(game.view(), wording=cr.wording("de"))))
print(cr.loads(cr.dumps(game), cr.Game) == game)
polish = cr.new_game(deck=cr.builtin_deck("pl"))
print(cr.parse_action("morze, dwa", polish.view(polish.to_act[0])).number)
print(cr.to_dict(cr.new_game(deck=cr.builtin_deck("eo")))["deck"], cr.wording("eo")["team.blue"])
print(cr.check_clue("muskaptilo", ["MUSO"], language="eo").status)
main(["--version"])
"""


def run(*command, cwd):
    return subprocess.run(command, cwd=cwd, check=True, stdout=subprocess.PIPE, text=True).stdout


def data_files(folder):
    files = (file for file in folder.rglob("*") if file.is_file())
    return {file.relative_to(folder) for file in files if file.suffix not in (".py", ".pyc")}


def test_a_frozen_program_judges_narrates_saves_and_loads(tmp_path, own_language):
    own_language(tmp_path)
    (tmp_path / "program.py").write_text(PROGRAM, encoding="utf-8")
    run(sys.executable, "-m", "PyInstaller", "--log-level=WARN", "program.py", cwd=tmp_path)

    shutil.rmtree(tmp_path / "codenames_languages")
    build = tmp_path / "dist" / "program"
    view = cr.new_game(seed=1).play(cr.Clue("quixotic", 2)).view()
    german = ascii(cr.narrate(view, wording=cr.wording("de")))
    printed = run(build / "program", cwd=tmp_path).splitlines()
    assert printed == [
        "invalid",
        german,
        "True",
        "2",
        "eo/1 blua",
        "invalid",
        version("codenames-rules"),
    ]
    assert data_files(build / "_internal" / "codenames_rules") == data_files(PACKAGE)
