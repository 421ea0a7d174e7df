"""Measure how often a common word is doubted outside English. Needs wordfreq."""

import argparse
import random
from statistics import mean

import wordfreq

import codenames_rules as cr
from codenames_rules.languages import languages_with

TRIES = 2_000


def shares_doubted(language: str, seed: int) -> dict[str, float]:
    """Try some of the 10,000 commonest words, which include names and abbreviations."""
    rng, deck = random.Random(seed), list(cr.builtin_deck(language))
    common = [word for word in wordfreq.top_n_list(language, 10_000) if word.isalpha()]
    words = rng.sample(common, TRIES)

    verdicts = {
        "on a board": [
            cr.check_clue(word, rng.sample(deck, 25), language=language) for word in words
        ],
        "alone, in capitals": [cr.check_clue(word.upper(), language=language) for word in words],
    }
    return {name: mean(v.status == "doubtful" for v in each) for name, each in verdicts.items()}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=0)
    seed = parser.parse_args().seed
    rows = {language: shares_doubted(language, seed) for language in languages_with("deck.txt")[1:]}
    rows["pooled"] = {name: mean(row[name] for row in rows.values()) for name in rows["de"]}
    for language, row in rows.items():
        print(language, *(f"{name} {share:.2%}" for name, share in row.items()), sep="; ")


if __name__ == "__main__":
    main()
