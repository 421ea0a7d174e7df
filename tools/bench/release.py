"""The same measures for an earlier release, in a process that takes turns with this one."""

import os
import subprocess
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from . import ours
from .comparison import MEASURES
from .scripts import common_words, write_script


@contextmanager
def measuring(folder: Path, scowl: Path, games: int) -> Iterator[Callable[[str], float]]:
    """A function that takes the named measure of the release that is installed in the folder."""
    command = [sys.executable, "-m", __name__, str(scowl), str(games)]
    environment = os.environ | {"PYTHONPATH": str(folder)}
    pipe = subprocess.PIPE
    with subprocess.Popen(command, stdin=pipe, stdout=pipe, text=True, env=environment) as worker:

        def measure(name: str) -> float:
            assert worker.stdin and worker.stdout
            print(name, file=worker.stdin, flush=True)
            return float(worker.stdout.readline())

        yield measure


def serve(scowl: str, games: str) -> None:
    words = common_words(Path(scowl))
    scripts = [write_script(seed, words) for seed in range(int(games))]
    for name in sys.stdin:
        print(MEASURES[name.strip()][0](ours, scripts), flush=True)


if __name__ == "__main__":
    serve(*sys.argv[1:])
