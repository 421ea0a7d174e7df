"""The package works where users get it: in a clean environment, away from this checkout."""

import os
import subprocess
import sys
import venv
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[2]

PROGRAM = """
import importlib.resources, sys
import codenames_rules as cr

assert cr.__file__.startswith(sys.prefix)
files = importlib.resources.files(cr)
assert (files / "py.typed").is_file() and (files / "clues/english/NOTICES.txt").is_file()
assert cr.check_clue("mice", ["MOUSE"]).status == "invalid"

game = cr.new_game(seed=1).play(cr.Clue("quixotic", cr.UNLIMITED))
team = game.table.team
for cell, identity in enumerate(game.view(cr.Seat(team, "spymaster")).key):
    if identity == team:
        game = game.play(cr.Guess(cell), by=cr.Seat(team, "operative"))
assert game.outcome.winners == (team,)
print(cr.loads(cr.dumps(game), cr.Game).outcome.reason)
"""


OWN_LANGUAGE = """
import importlib.metadata
import codenames_rules as cr

game = cr.loads(cr.dumps(cr.new_game(deck=cr.builtin_deck("eo"))), cr.Game)
print(cr.to_dict(game.rematch())["deck"])
print(cr.check_clue("muskaptilo", ["MUSO"], language="eo").status)
print(cr.wording("eo")["team.blue"], cr.wording("eo")["team.red"])
metadata = importlib.metadata.distribution("codenames-rules")
assert metadata.metadata["License-Expression"].endswith("Unicode-3.0")
assert any("UNICODE LICENSE" in f.read_text("utf-8") for f in metadata.files if f.stem == "NOTICES")
"""


def run(*command, cwd):
    return subprocess.run(command, cwd=cwd, check=True, stdout=subprocess.PIPE, text=True).stdout


def wheel(folder):
    run(sys.executable, "-m", "pip", "wheel", "--no-deps", "-w", folder, ROOT, cwd=folder)
    return next(folder.glob("*.whl"))


def git_url(folder):
    if not (ROOT / ".git").exists():
        pytest.skip("not a git checkout")
    return f"git+{ROOT.as_uri()}"


@pytest.mark.parametrize("source", [wheel, git_url])
def test_a_clean_install_plays_a_game(source, tmp_path, own_language):
    venv.create(tmp_path / "env", with_pip=True)
    programs = tmp_path / "env" / ("Scripts" if os.name == "nt" else "bin")
    run(programs / "python", "-m", "pip", "install", "-q", source(tmp_path), cwd=tmp_path)

    assert run(programs / "python", "-I", "-c", PROGRAM, cwd=tmp_path) == "all_agents\n"
    deal = ["deal", "--seed", "1"]
    as_module = run(programs / "python", "-m", "codenames_rules", *deal, cwd=tmp_path)
    assert as_module.strip()
    assert run(programs / "codenames-rules", *deal, cwd=tmp_path) == as_module

    own_language(tmp_path)  # `-c` puts the working folder on the path
    printed = run(programs / "python", "-c", OWN_LANGUAGE, cwd=tmp_path)
    assert printed.splitlines() == ["eo/1", "invalid", "blua red"]
    checked = run(programs / "codenames-rules", "language", "codenames_languages/eo", cwd=tmp_path)
    assert "untranslated: team.red" in checked


def test_the_wheel_is_under_3_mb(tmp_path):
    assert wheel(tmp_path).stat().st_size < 3_000_000
