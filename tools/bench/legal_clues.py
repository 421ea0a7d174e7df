"""``View.legal_clues`` beside a loop over ``check_clue``. Run it alone with ``python -m``."""

import tracemalloc
from collections.abc import Iterator
from statistics import median
from time import process_time

import wordfreq

import codenames_rules as cr

from .comparison import microseconds

_BOARDS = 3


def rows() -> Iterator[str]:
    yield _row("English", "en", cr.HouseRules(), target=50)
    yield _row("Spanish, `WordForms`", "es", cr.HouseRules(extra=(cr.WordForms("es"),)), target=20)


def _row(title: str, language: str, rules: cr.HouseRules, target: int) -> str:
    """Each board is new to both, and the first call on another one counts as study."""
    words, deck = wordfreq.top_n_list(language, 20_000), cr.builtin_deck(language)
    first, *views = (
        cr.new_game(deck=deck, house_rules=rules, seed=seed).view() for seed in range(_BOARDS + 1)
    )
    first.check_clue(words[0])  # loads the lexicon or the dictionary
    began = process_time()
    vocabulary = cr.Vocabulary(words, language)
    first.legal_clues(vocabulary)
    study = process_time() - began
    rounds = [_round(view, vocabulary) for view in views]
    loop, bulk = (median(column) * 1e3 for column in zip(*rounds, strict=True))
    ratio = median(slow / quick for slow, quick in rounds)
    return f"| {title} | {loop:,.0f} ms | {bulk:.1f} ms | {ratio:.0f} | {target} | {study:.1f} s |"


def _round(view: cr.View, vocabulary: cr.Vocabulary) -> tuple[float, float]:
    began = process_time()
    found = view.legal_clues(vocabulary)
    between = process_time()
    expected = tuple(word for word in vocabulary if view.check_clue(word).status != "invalid")
    if found != expected:
        raise AssertionError(f"legal_clues differs from the loop on {set(found) ^ set(expected)}")
    return process_time() - between, between - began


def building() -> str:
    words = wordfreq.top_n_list("en", 50_000)
    seconds = median(microseconds(cr.Vocabulary, [words]) for _ in range(5)) / 1e6
    tracemalloc.start()
    cr.Vocabulary(words)
    peak = tracemalloc.get_traced_memory()[1] / 1e6
    tracemalloc.stop()
    return f"Studying 50,000 English words: {seconds:.1f} s, {peak:.0f} MB (targets: 3 s, 150 MB)"


def main() -> None:
    print("| 20,000 words | Loop | `legal_clues` | Loop ÷ it | Target | Study |")
    print("|---|--:|--:|--:|--:|--:|")
    print(*rows(), "", building(), sep="\n")


if __name__ == "__main__":
    main()
