"""Measure WordForms on labelled pairs. docs/languages.md gives the method.

The folder holds a file for each language, such as de.tsv, with the columns clue, word, verdict
("related" or "unrelated") and kind.
"""

import argparse
import csv
import resource
import time
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from typing import NamedTuple

import codenames_rules as cr

from .measure_languages import is_held_out


class Result(NamedTuple):
    clue: str
    card: str
    related: bool
    kind: str
    status: str


# Each measure's pairs, and the status that is counted among them.
MEASURES: dict[str, tuple[Callable[[Result], bool], str]] = {
    "regular refused": (lambda result: result.kind == "inflection", "invalid"),
    "irregular refused": (lambda result: result.kind == "inflection-irregular", "invalid"),
    "related valid": (lambda result: result.related, "valid"),
    "unrelated refused": (lambda result: not result.related, "invalid"),
    "unrelated doubted": (lambda result: not result.related, "doubtful"),
}


def status(clue: str, card: str, language: str) -> str:
    rules = cr.HouseRules(extra=(cr.WordForms(language),))
    return cr.check_clue(clue, [card], house_rules=rules, language=language).status


def judge_pairs(path: Path, *, held_out: bool) -> list[Result]:
    """Judge each pair with its card in capitals, as cards are printed."""
    with path.open(encoding="utf-8", newline="") as file:
        rows = list(csv.DictReader(file, delimiter="\t"))
    pairs = [(r["clue"], r["word"].upper(), r) for r in rows if is_held_out(r["word"]) == held_out]
    return [
        Result(clue, card, row["verdict"] == "related", row["kind"], status(clue, card, path.stem))
        for clue, card, row in pairs
    ]


def count(results: list[Result], measure: str) -> tuple[int, int]:
    applies, counted = MEASURES[measure]
    statuses = [result.status for result in results if applies(result)]
    return statuses.count(counted), len(statuses)


def report(title: str, results: list[Result]) -> None:
    counts = {measure: count(results, measure) for measure in MEASURES}
    print(title, *(f"{name} {n}/{of} ({n / of:.1%})" for name, (n, of) in counts.items()), sep="; ")


def loading_cost(language: str) -> str:
    """The time of the first verdict, and how far it raises the peak memory of a Linux process."""
    cr.check_clue("aaa", ["BBB"], language=language)
    start, before = time.process_time(), resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    status("aaa", "BBB", language)
    grown = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss - before
    return f"{language} loads in {time.process_time() - start:.1f} s and {grown / 1024:.0f} MB"


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.measure_forms", description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--tuning", action="store_true", help="measure the other two thirds")
    args = parser.parse_args()
    paths = sorted(args.folder.glob("*.tsv"))
    with ProcessPoolExecutor(1, max_tasks_per_child=1) as pool:
        print(*pool.map(loading_cost, [path.stem for path in paths]), sep="\n")
    pooled = []
    for path in paths:
        results = judge_pairs(path, held_out=not args.tuning)
        report(path.stem, results)
        pooled += results
    report("pooled", pooled)


if __name__ == "__main__":
    main()
