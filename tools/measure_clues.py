"""Measure the English clue checks on outside data. docs/clues.md gives the method."""

import argparse
import csv
import hashlib
import json
import random
import time
import tracemalloc
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

import codenames_rules as cr
from codenames_rules.clues.check import judge_word
from codenames_rules.clues.english.lexicon import Lexicon, read_file

SCOWL = Path("/usr/share/dict/scowl")


class Pair(NamedTuple):
    clue: str
    card: str
    related: bool

    @property
    def is_held_out(self) -> bool:
        """Half of the card words are kept from tuning, with all their pairs."""
        return hashlib.sha256(self.card.lower().encode()).digest()[0] % 6 in (0, 1, 3)


class Turn(NamedTuple):
    clue: str
    cards: list[str]


def read_pairs(path: Path) -> list[Pair]:
    with path.open(encoding="utf-8", newline="") as file:
        rows = csv.DictReader(file, delimiter="\t")
        return [Pair(row["clue"], row["word"], row["verdict"] == "related") for row in rows]


def read_turns(path: Path) -> Iterator[Turn]:
    """Each clue of each game, with the cards that were uncovered when it was given."""
    for line in path.read_text("utf-8").splitlines():
        game = json.loads(line)
        cards = game["words"]
        for turn in game["turns"]:
            yield Turn(turn["clue"], cards)
            cards = [card for card in cards if card not in turn["guesses"]]


def share(part: int, whole: int) -> str:
    return f"{part} of {whole} ({part / max(whole, 1):.2%})"


def describe(verdict: cr.Verdict) -> str:
    findings = (f"{f.message} {f.params.get('path', '')}" for f in verdict.findings)
    return f"{verdict.status}: {'; '.join(findings)}"


def report_pairs(title: str, pairs: list[Pair]) -> None:
    counts = Counter((p.related, cr.check_clue(p.clue, [p.card]).status) for p in pairs)
    related = sum(pair.related for pair in pairs)
    print(title)
    print("  related, called valid:     ", share(counts[True, "valid"], related))
    print("  unrelated, called invalid: ", share(counts[False, "invalid"], len(pairs) - related))
    print("  unrelated, called doubtful:", share(counts[False, "doubtful"], len(pairs) - related))
    doubts = counts[True, "doubtful"] + counts[False, "doubtful"]
    print("  called doubtful:           ", share(doubts, len(pairs)))


def report_play(turns: list[Turn]) -> None:
    verdicts = [cr.check_clue(*turn) for turn in turns]
    print("Clues from real play")
    for status in ("invalid", "doubtful"):
        codes = Counter(v.findings[0].code for v in verdicts if v.status == status)
        print(f"  called {status}:", share(codes.total(), len(turns)), dict(codes.most_common()))


def report_loading() -> None:
    start = time.process_time()
    cr.check_clue("ocean")
    print(f"Loading the lexicon: {(time.process_time() - start) * 1e3:.0f} ms")
    tracemalloc.start()
    _lexicon = Lexicon(read_file())
    kept, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    print(f"Its memory: {kept / 1e6:.1f} MB, and {peak / 1e6:.1f} MB while it loads")


def report_speed(turns: list[Turn]) -> None:
    """Time the check that a game makes, on boards that it has met before."""
    clues = [cr.ClueContext(turn.clue, 1, tuple(turn.cards), "en") for turn in turns]
    clues = list({clue.word: clue for clue in clues}.values())
    rules = cr.HouseRules()
    cr.check_clue("ocean", {card for turn in turns for card in turn.cards})
    for title in ("A clue seen for the first time", "A clue seen before"):
        start = time.process_time()
        for clue in clues:
            judge_word(clue, rules)
        print(f"{title}: {(time.process_time() - start) / len(clues) * 1e6:.1f} µs")


def list_mistakes(pairs: list[Pair]) -> None:
    for pair in pairs:
        verdict = cr.check_clue(pair.clue, [pair.card])
        if verdict.status != ("invalid" if pair.related else "valid"):
            label = "related" if pair.related else "unrelated"
            print(label, pair.clue, pair.card.upper(), describe(verdict))


def list_objections(turns: list[Turn]) -> None:
    for turn in turns:
        verdict = cr.check_clue(*turn)
        if verdict.findings and verdict.findings[0].code != "same_word":
            print(describe(verdict))


def list_refusals(turns: list[Turn], seed: int, count: int = 200) -> None:
    """Try common words on real boards, and print different refusals for someone to read."""
    lists = [SCOWL / f"english-words.{level}" for level in (10, 20, 35)]
    words = [word for path in lists for word in path.read_text("utf-8").split() if word.isalpha()]
    rng = random.Random(seed)
    refusals: dict[str, None] = {}
    while len(refusals) < count:
        verdict = cr.check_clue(rng.choice(words), rng.choice(turns).cards)
        if verdict.status == "invalid" and verdict.findings[0].code != "same_word":
            refusals[verdict.findings[0].message] = None
    print(*refusals, sep="\n")


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.measure_clues", description=__doc__)
    parser.add_argument("data", type=Path, help="the folder of the pairs and games.jsonl")
    parser.add_argument("--list", choices=["mistakes", "objections", "refusals"])
    parser.add_argument("--seed", type=int, default=1, help="for the sample of refusals")
    options = parser.parse_args()
    pairs = read_pairs(options.data / "clue_pairs_en.tsv")
    traps = read_pairs(options.data / "clue_pairs_en_traps.tsv")
    turns = list(read_turns(options.data / "games.jsonl"))

    if options.list == "mistakes":  # never those of the held-out half
        list_mistakes([pair for pair in pairs + traps if not pair.is_held_out])
    elif options.list == "objections":
        list_objections(turns)
    elif options.list == "refusals":
        list_refusals(turns, options.seed)
    else:
        report_loading()
        report_speed(turns)
        report_pairs("Held-out pairs", [pair for pair in pairs if pair.is_held_out])
        report_pairs("Held-out traps", [pair for pair in traps if pair.is_held_out])
        report_pairs("Pairs used for tuning", [pair for pair in pairs if not pair.is_held_out])
        report_play(turns)


if __name__ == "__main__":
    main()
