"""Print the tables of the manual's page on speed."""

import argparse
import os
import platform
import sys
from pathlib import Path
from statistics import median

from . import legal_clues, ours, peer, release, scaling
from .comparison import MEASURES
from .scripts import common_words, write_script


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("release", type=Path, help="a folder in which 1.2 is installed")
    parser.add_argument("--rounds", type=int, default=21)
    parser.add_argument("--games", type=int, default=300, help="games in each round")
    parser.add_argument("--scowl", type=Path, default=Path("/usr/share/dict/scowl"))
    options = parser.parse_args()
    if sys.platform == "linux":  # a shared machine's cores differ in pace, so use one throughout
        os.sched_setaffinity(0, {min(os.sched_getaffinity(0))})

    words = common_words(options.scowl)
    scripts = [write_script(seed, words) for seed in range(options.games)]
    clues = {line[0] for script in scripts for line in script.lines if isinstance(line, tuple)}
    moves = sum(len(script.lines) for script in scripts)
    print(f"Python {platform.python_version()}, {moves} moves, {len(clues)} different clues\n")

    print("| Job | Ours | Peer | Peer ÷ ours | 1.2 ÷ ours |\n|---|--:|--:|--:|--:|")
    with release.measuring(options.release, options.scowl, options.games) as earlier:
        for name, (measure, unit) in MEASURES.items():
            rounds = [
                (measure(ours, scripts), measure(peer, scripts), earlier(name))
                for _ in range(options.rounds)
            ]
            own, other, _ = (median(column) for column in zip(*rounds, strict=True))
            # A shared machine changes pace, but seldom within one round.
            lead, gain = (median(each[place] / each[0] for each in rounds) for place in (1, 2))
            print(f"| {name} | {own:,.1f} {unit} | {other:,.1f} {unit} | {lead:.2f} | {gain:.2f} |")

    print("\n| Job | Usual size | Ten times | Growth |\n|---|--:|--:|--:|")
    for name, usual, tenfold in scaling.rows(words):
        print(f"| {name} | {usual:,.1f} µs | {tenfold:,.1f} µs | {tenfold / usual:.1f} |")

    print()
    legal_clues.main()


if __name__ == "__main__":
    main()
