"""Print the common words that a writer of families.txt should look at, card by card.

By default these are the words that look like a card or one of its parts, as lemmas. Those that hold
its stem come first. A word that the family already settles is left out.
"""

import argparse
import re
from collections import defaultdict
from collections.abc import Iterator

import codenames_rules as cr
from codenames_rules.base.spelling import squash, without_marks
from codenames_rules.clues.families import family_of, is_sure, keys_of, relative_of
from codenames_rules.clues.listed_cards import spells
from codenames_rules.clues.lookalikes import looks_related
from codenames_rules.languages.grammar import grammar_of

from .common_words import commonest, lemma_of

VOWELS = "[aeiouyаеиоуыэюяіїєαεηιουω]+"


class Finder:
    def __init__(self, language: str, count: int) -> None:
        self.language = language
        self.words = commonest(language, count)
        self.bare = [self._bare(word) for word in self.words]

    def candidates(self, card: str) -> Iterator[str]:
        roots = {each.root for each in family_of(card, self.language).values() if is_sure(each)}
        for root in sorted(roots or {card}):
            for word in self._look_alikes(root):
                lemma = lemma_of(word, self.language)
                if not (self._is_settled(word, card) or self._is_settled(lemma, card)):
                    yield lemma

    def by_rule(self, cards: list[str]) -> dict[str, list[str]]:
        """The words that only a rule refuses, but for those whose lemma is listed."""
        owners, found = defaultdict(list), defaultdict(list)
        for card in cards:
            for key in keys_of(card, self.language):
                owners[key].append(card)
        for word in self.words:
            lemma = lemma_of(word, self.language)
            for card in {card for key in keys_of(word, self.language) for card in owners[key]}:
                is_listed = self._is_listed(word, card) or self._is_listed(lemma, card)
                if not is_listed and is_sure(relative_of(word, card, self.language)):
                    found[card].append(word)
        return found

    def missed(self, cards: list[str]) -> dict[str, list[str]]:
        """The forms of refused words that are not refused themselves."""
        forms = defaultdict(list)
        for word in self.words:
            forms[self._plain(lemma_of(word, self.language))].append(word)
        return {
            card: [
                form
                for lemma, relative in family_of(card, self.language).items()
                for form in forms[lemma]
                if is_sure(relative) and relative.sure_up_to and not self._is_settled(form, card)
            ]
            for card in cards
        }

    def _look_alikes(self, root: str) -> Iterator[str]:
        bare = self._bare(root)
        start = re.sub(VOWELS, VOWELS, re.escape(bare[:3]))
        near = re.compile(f"^{start}|{re.escape(bare[:4])}|{re.escape(bare[-4:])}")
        found = [
            (re.sub(f"(?<=...){VOWELS}$", "", bare) not in spelling, word)
            for word, spelling in zip(self.words, self.bare, strict=True)
            if near.search(spelling) or (spelling in bare and len(spelling.encode()) > 2)
            if looks_related(word, root, self.language)
        ]
        yield from (word for _, word in sorted(found, key=lambda pair: pair[0]))

    def _is_settled(self, word: str, card: str) -> bool:
        relative = relative_of(word, card, self.language)
        is_unrelated = relative is not None and relative.kind == "unrelated"
        return is_unrelated or self._is_listed(word, card) or self._is_refused(word, card)

    def _is_refused(self, word: str, card: str) -> bool:
        return is_sure(relative_of(word, card, self.language)) or spells(word, card, self.language)

    def _is_listed(self, word: str, card: str) -> bool:
        relative = family_of(card, self.language).get(self._plain(word))
        return bool(relative and relative.sure_up_to)

    def _plain(self, word: str) -> str:
        return squash(grammar_of(self.language).plain(word))

    def _bare(self, word: str) -> str:
        return without_marks(self._plain(word))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    add = parser.add_argument
    add("language")
    add("cards", nargs="*", help="default: the deck")
    add("--slice", default=":", metavar="A:B", help="only these of the cards, counted from 0")
    add("--words", type=int, default=60_000, help="how many of the commonest words to search")
    add("--limit", type=int, default=80, help="the most words to print for a card")
    add("--by-rule", action="store_true", help="print words that a rule refuses, maybe wrongly")
    add("--missed", action="store_true", help="print forms of listed words that still pass")
    args = parser.parse_intermixed_args()
    part = slice(*(int(end) if end else None for end in args.slice.split(":")))
    cards = list(args.cards or cr.builtin_deck(args.language))[part]
    finder = Finder(args.language, args.words)
    if args.by_rule or args.missed:
        found = finder.by_rule(cards) if args.by_rule else finder.missed(cards)
    else:
        found = {card: list(finder.candidates(card)) for card in cards}
    for card in cards:
        words = list(dict.fromkeys(found.get(card, ())))
        if words or not (args.by_rule or args.missed):
            print(f"{card}:", *words[: args.limit], *["…"] * (len(words) > args.limit))


if __name__ == "__main__":
    main()
