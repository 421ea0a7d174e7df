"""The programs in the last release's manual run, but for the breaks that the changelog lists."""

import io
import json
import os
import subprocess
import sys
import tarfile
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
LAST_RELEASE = "d829845"

# The start of each example that no longer gives what it showed, and the changelog's words for why.
BREAKS = {
    'deck = cr.parse_deck("Animals\\ncat\\ndog\\nhen\\ncow", on_warning=doubts.append)': (
        "`on_warning` is gone"
    ),
    'doubts[0].code, doubts[0].params["entry"]': "`on_warning` is gone",
}

pytestmark = [
    pytest.mark.slow,
    pytest.mark.skipif(not (ROOT / ".git").exists(), reason="the last manual is in the history"),
]


def test_only_the_listed_examples_of_the_last_manual_break(tmp_path):
    command = ["git", "archive", LAST_RELEASE, "README.md", "docs"]
    archive = subprocess.run(command, cwd=ROOT, capture_output=True, check=True).stdout
    with tarfile.open(fileobj=io.BytesIO(archive)) as files:
        files.extractall(tmp_path, filter="data")
    # In a process of its own, since its example modules have the names of today's.
    path = [str(ROOT), str(tmp_path / "docs" / "examples"), os.environ.get("PYTHONPATH", "")]
    subprocess.run(
        [sys.executable, "-m", "tests.manual", "failures.json"],
        cwd=tmp_path,
        env=os.environ | {"PYTHONPATH": os.pathsep.join(path)},
        check=True,
    )
    failures = json.loads((tmp_path / "failures.json").read_text(encoding="utf-8"))
    assert {source.splitlines()[0] for source in failures} == set(BREAKS)
    changelog = (ROOT / "CHANGELOG.md").read_text(encoding="utf-8")
    assert [why for why in BREAKS.values() if why not in changelog] == []
