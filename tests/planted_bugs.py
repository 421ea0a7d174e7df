"""Plant one rule bug at a time in a copy of the source, and see if the state machine finds it."""

import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

ROOT = Path(__file__).parent.parent
CLASSIC, DUET, DISPUTES = "variants/classic.py", "variants/duet.py", "variants/disputes.py"

# The rule that is broken, the file, the right code and the wrong code.
BUGS = [
    ("E2: the assassin only ends the turn", CLASSIC, '"lose" if identity == ASSASSIN else ', ""),
    ("T4: one guess too many", CLASSIC, "else number + extra", "else number + extra + 1"),
    ("T5: a zero clue has a cap", CLASSIC, "UNLIMITED or number == 0", "UNLIMITED"),
    ("T3: stopping needs no guess", CLASSIC, "table.guesses_made > 0", "table.guesses_made >= 0"),
    ("T2: a bystander goes on", CLASSIC, "== game.table.team:", "in (game.table.team, BYSTANDER):"),
    ("E1: no win on the other's turn", CLASSIC, "if is_agent and", "if identity == table.team and"),
    ("E1: a cover cannot win", CLASSIC, "if self.has_won(table, team):", "if False:"),
    ("E3: the team to play resigns", CLASSIC, ', move.seat.team, "res', ', game.table.team, "res'),
    ("S3: the host sees the key", CLASSIC, 'role == "spymaster" else', 'role != "operative" else'),
    ("D2: a penalty gives two covers", CLASSIC, "covers_left + 1", "covers_left + 2"),
    ("O2: a team that is out can win", CLASSIC, " and identity not in table.eliminated", ""),
    ("H3: one turn too many", CLASSIC, "played < limit", "played <= limit"),
    ("O3: a penalty covers a card", CLASSIC, " and len(self.teams) > 1", ""),
    ("D3: a clue is challenged twice", DISPUTES, '"challenge", may_challenge=False', '"challenge"'),
    ("D4: the opponent rules", DISPUTES, 'judge if phase == "proposal" else HOST', "judge"),
    ("P3: the wrong score", "variants/two_player.py", "agents_left[rival]", "agents_left[players]"),
    ("U4: one's own side decides", DUET, "key, giver)[cell]", "key, seat.team)[cell]"),
    ("U7: a marked card is guessed again", DUET, " and seat.team not in marks", ""),
    ("U11: a mistake never costs two", DUET, "2 if mistake and mistakes == 0 else 1", "1"),
    ("U12: sudden death costs no point", DUET, " - sudden_death", ""),
]


def is_caught(folder):
    command = ["-m", "pytest", "-qx", "-pno:cacheprovider", "tests/engine/test_state_machine.py"]
    environment = os.environ | {"PYTHONPATH": folder, "HYPOTHESIS_PROFILE": "unshrunk"}
    result = subprocess.run([sys.executable, *command], env=environment, capture_output=True)
    return result.returncode == 1


def main():
    assert not is_caught(str(ROOT / "src")), "the tests fail with no bug planted"
    caught = 0
    for rule, file, right, wrong in BUGS:
        with tempfile.TemporaryDirectory() as folder:
            package = shutil.copytree(ROOT / "src/codenames_rules", Path(folder, "codenames_rules"))
            source = (package / file).read_text(encoding="utf-8")
            assert source.count(right) == 1, rule
            (package / file).write_text(source.replace(right, wrong), encoding="utf-8")
            found = is_caught(folder)
        caught += found
        print("caught" if found else "MISSED", rule, flush=True)
    print(f"{caught} of {len(BUGS)} caught")
    return caught < len(BUGS)


if __name__ == "__main__":
    sys.exit(main())
