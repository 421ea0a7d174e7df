"""Measure the look-alike check on labelled German, Spanish and French pairs.

The folder holds clue_pairs_de.tsv, clue_pairs_es.tsv and clue_pairs_fr.tsv, each with the columns
clue, word and verdict ("related" or "unrelated"). A hash of the card word sets a third aside.
"""

import argparse
import csv
import hashlib
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

import codenames_rules as cr

LANGUAGES = ("de", "es", "fr")


class Pair(NamedTuple):
    clue: str
    card: str


def is_held_out(card: str) -> bool:
    return hashlib.sha256(card.encode()).digest()[0] % 3 == 0


def read_pairs(folder: Path, language: str, *, held_out: bool) -> dict[str, list[Pair]]:
    """The related pairs, the unrelated look-alikes, and each clue beside every other card."""
    with (folder / f"clue_pairs_{language}.tsv").open(encoding="utf-8", newline="") as file:
        rows = list(csv.DictReader(file, delimiter="\t"))
    pairs: dict[str, list[Pair]] = {"related": [], "unrelated": []}
    for row in rows:
        if is_held_out(row["word"]) == held_out:
            pairs[row["verdict"]].append(Pair(row["clue"], row["word"]))
    listed = {*pairs["related"], *pairs["unrelated"]}
    crossed = {Pair(a.clue, b.card) for a in listed for b in listed if a.clue != b.card}
    return pairs | {"random": sorted(crossed - listed)}


def share_flagged(pairs: Sequence[Pair], language: str) -> float:
    verdicts = (cr.check_clue(clue, [card], language=language) for clue, card in pairs)
    return sum(verdict.status != "valid" for verdict in verdicts) / len(pairs)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--tuning", action="store_true", help="measure the other two thirds")
    args = parser.parse_args()
    for language in LANGUAGES:
        for kind, pairs in read_pairs(args.folder, language, held_out=not args.tuning).items():
            print(f"{language} {kind:9} {share_flagged(pairs, language):7.2%} of {len(pairs)}")


if __name__ == "__main__":
    main()
