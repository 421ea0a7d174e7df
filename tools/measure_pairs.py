"""Measure the clue checks outside English on labelled pairs.

A file's name ends in its language, as de.tsv and clue_pairs_de.tsv do. Its columns are clue, word
(the card), verdict ("related" or "unrelated") and kind. Lines that start with # are comments.
"""

import argparse
import csv
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

import codenames_rules as cr
from codenames_rules.base.spelling import fold
from codenames_rules.clues.listed_cards import listed_cards


class Result(NamedTuple):
    clue: str
    card: str
    is_related: bool
    kind: str
    is_built_in: bool
    status: str
    """Of the findings about the card. What kind of word the clue is does not count."""


def judge_pairs(path: Path, *, word_forms: bool = False) -> Iterator[Result]:
    language = path.stem.rpartition("_")[2]
    rules = cr.HouseRules(extra=(cr.WordForms(language),) if word_forms else ())
    lines = path.read_text(encoding="utf-8").splitlines()
    rows = csv.DictReader(
        (line for line in lines if not line.startswith("#")), delimiter="\t", quoting=csv.QUOTE_NONE
    )
    for row in rows:
        clue, card = row["clue"], row["word"]
        if fold(card.upper(), language) == fold(card, language):
            card = card.upper()  # as cards are printed
        verdict = cr.check_clue(clue, [card], house_rules=rules, language=language)
        status = next((finding.status for finding in verdict.findings if finding.card), "valid")
        is_built_in = listed_cards(language).find(card) is not None
        yield Result(clue, card, row["verdict"] == "related", row["kind"], is_built_in, status)


def report(title: str, results: Iterable[Result], *, by_kind: bool) -> None:
    groups: dict[str, Counter[str]] = defaultdict(Counter)
    for each in results:
        cards = "built-in cards" if each.is_built_in else "other cards"
        kind = each.kind if by_kind else "related" if each.is_related else "look-alikes"
        groups[f"{cards}, {kind}"][each.status] += 1
    for group, counts in sorted(groups.items()):
        total, refused, doubted = counts.total(), counts["invalid"], counts["doubtful"]
        print(
            f"{title}: {group}: {refused} of {total} refused ({refused / total:.1%}),",
            f"{doubted} doubted ({doubted / total:.1%})",
        )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    add = parser.add_argument
    add("files", nargs="+", type=Path)
    add("--kinds", action="store_true", help="give the totals for each kind of pair")
    add("--word-forms", action="store_true", help="judge with the WordForms rule")
    add("--show", action="store_true", help="print the wrong verdicts beside built-in cards")
    args = parser.parse_args()
    pooled = []
    for path in args.files:
        results = list(judge_pairs(path, word_forms=args.word_forms))
        report(path.stem, results, by_kind=args.kinds)
        pooled += results
    if len(args.files) > 1:
        report("pooled", pooled, by_kind=args.kinds)
    for each in pooled if args.show else ():
        if each.is_built_in and each.is_related != (each.status == "invalid"):
            print(each.clue, each.card, each.kind, each.status, sep="\t")


if __name__ == "__main__":
    main()
