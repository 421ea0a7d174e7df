"""Check a language's deck and families against wordfreq and simplemma.

A fault fails the run. A doubt is for a reader to judge: wordfreq lacks many real words, and
simplemma gives a word one lemma and no part of speech.
"""

import argparse
import sys
from collections import defaultdict
from collections.abc import Iterator

import codenames_rules as cr
from codenames_rules.base.spelling import squash, without_marks
from codenames_rules.languages.cards import DECK, FAMILIES, Branch, Card, cards_in, families_in
from codenames_rules.languages.folders import files_of
from codenames_rules.languages.grammar import grammar_of

from .common_words import commonest, dictionary

MIN_CARDS = 400
FAMILIAR = 30_000  # places in wordfreq's list


class Checker:
    def __init__(self, language: str) -> None:
        self.language = language
        self.cards: dict[str, Card] = cards_in(files_of(language, DECK)[-1], language)
        self.families: dict[str, list[Branch]] = {}
        for file in files_of(language, FAMILIES):
            self.families |= families_in(file, language)
        self.ranks: dict[str, int] = {}
        for rank, word in enumerate(commonest(language)):
            self.ranks.setdefault(self.plain(word), rank)

    def plain(self, word: str) -> str:
        return squash(grammar_of(self.language).plain(word))

    def faults(self) -> Iterator[str]:
        if len(self.cards) < MIN_CARDS:
            yield f"fewer than {MIN_CARDS} cards"
        owners: dict[str, str] = {}
        for key, card in self.cards.items():
            if self.plain(key) not in self.ranks:
                yield f"wordfreq does not know the card {card.spellings[0]}"
            if (other := owners.setdefault(without_marks(self.plain(key)), key)) != key:
                yield f"{key} and {other} differ only in their marks"
        for key, family in self.families.items():
            if key not in self.cards:
                yield f"{key} has a family, and is no card"
            kinds = defaultdict(set)
            for kind, _, words in family:
                for word in words.split():
                    kinds[word].add(kind if kind in ("doubtful", "unrelated") else "related")
            yield from (f"{key}: {w} is {' and '.join(k)}" for w, k in kinds.items() if len(k) > 1)

    def doubts(self) -> dict[str, list[str]]:
        pairs = cr.related_cards(cr.builtin_deck(self.language))
        listed = (w for lines in self.families.values() for b in lines for w in b.words.split())
        known = self.ranks.keys() | map(self.plain, dictionary(self.language).values())
        return {
            "cards that bar each other": [f"{a}/{b}" for a, b in pairs],
            "rare cards": [k for k in self.cards if self.ranks.get(self.plain(k), 0) > FAMILIAR],
            "cards with no family": [key for key in self.cards if key not in self.families],
            "unknown words in families": [word for word in listed if self.plain(word) not in known],
        }

    def form_doubts(self) -> dict[str, list[str]]:
        """Compare the forms of the cards that list theirs with simplemma's."""
        forms_of = defaultdict(set)
        for form, lemma in dictionary(self.language).items():
            forms_of[self.plain(lemma)].add(self.plain(form))
        doubts: dict[str, list[str]] = {"forms that simplemma lacks": [], "forms not listed": []}
        for key, card in self.cards.items():
            if card.forms is not None:
                ours = set(map(self.plain, (*card.spellings, *card.forms)))
                theirs = forms_of[self.plain(key)] | {self.plain(key)}
                doubts["forms that simplemma lacks"] += sorted(ours - theirs - self.ranks.keys())
                doubts["forms not listed"] += sorted((theirs - ours) & self.ranks.keys())
        return doubts


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("language")
    parser.add_argument("--forms", action="store_true", help="compare forms with simplemma's")
    args = parser.parse_args()
    checker = Checker(args.language)
    words = sum(len(b.words.split()) for lines in checker.families.values() for b in lines)
    print(f"{len(checker.cards)} cards, and {words} words in their families")
    for kind, entries in (checker.form_doubts() if args.forms else checker.doubts()).items():
        if entries:
            print(f"{kind} ({len(entries)}):", *entries)
    faults = list(checker.faults())
    for fault in faults:
        print("FAULT:", fault)
    return int(bool(faults))


if __name__ == "__main__":
    sys.exit(main())
