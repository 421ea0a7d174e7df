"""Check the built-in decks' format, and compare their cards and forms with simplemma.

A fault fails the run. A doubt is for a reader to judge: simplemma gives a word one base form and
no part of speech, and a card inside another is often there by chance.
"""

import argparse
import sys
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Iterator

from simplemma.strategies import DefaultDictionaryFactory

from codenames_rules.base.spelling import without_marks
from codenames_rules.board.builtin import cards_with_forms, deck_languages
from codenames_rules.languages import read_text

MIN_CARDS = 400
MAX_LETTERS = 12
GERMAN_DIGRAPHS = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue"})


def faults(language: str) -> Iterator[str]:
    deck = cards_with_forms(language)
    text = read_text(language, "deck.txt")
    lines = [line for line in text.splitlines() if not line.startswith("#")]
    if not unicodedata.is_normalized("NFC", text):
        yield "the file is not in NFC"
    if len(deck) < MIN_CARDS:
        yield f"fewer than {MIN_CARDS} cards"
    if list(deck) != sorted(deck):
        yield "the cards are not sorted by code point"
    for card, count in Counter(line.partition(":")[0] for line in lines).items():
        if count > 1:
            yield f"{card} has {count} lines"

    owners: dict[str, str] = {}
    for card, forms in deck.items():
        letters = "".join([card, *forms]).replace("'", "")  # Dutch has plurals such as auto's
        if " ".join([f"{card}:", *forms]) not in lines or not letters.isalpha():
            yield f"{card}: the line is not 'CARD: form form'"
        if not card.isupper() or len(card) > MAX_LETTERS:
            yield f"{card} is not in capitals, or has over {MAX_LETTERS} letters"
        for word in (card, *forms):
            if word.casefold() in owners:
                yield f"{card}: {word} is already listed for {owners[word.casefold()]}"
            owners[word.casefold()] = card


def plain_spellings(card: str, language: str) -> set[str]:
    """The card as it is typed on a keyboard without accents."""
    word = card.casefold()
    # Russians write е for ё, but never и for й.
    spellings = {word.replace("ё", "е") if language == "ru" else without_marks(word)}
    if language == "de":
        spellings.add(word.translate(GERMAN_DIGRAPHS))
    return spellings - {word}


def form_doubts(language: str) -> Iterator[str]:
    bases: dict[str, set[str]] = defaultdict(set)
    inflections: dict[str, set[str]] = defaultdict(set)
    for form, base in DefaultDictionaryFactory().get_dictionary(language).items():
        bases[form.casefold()].add(base.casefold())
        inflections[base.casefold()].add(form.casefold())

    for card, forms in cards_with_forms(language).items():
        word = card.casefold()
        listed = {word, *map(str.casefold, forms)}
        plain = plain_spellings(card, language)
        known = {spelling for spelling in listed | plain if bases[spelling]}
        elsewhere = {form for form in known if not bases[form] & listed}
        doubts = {
            "unknown": listed - plain - known,
            "of another word": {f"{form}<{min(bases[form])}" for form in elsewhere & listed},
            "not listed": inflections[word] - listed - plain,
            "plain spelling not listed": plain - listed - elsewhere,
            "plain spelling may be a word": plain & listed & known,
        }
        for kind, words in doubts.items():
            if words:
                yield f"{kind}: {card}: {' '.join(sorted(words))}"


def part_doubts(language: str) -> Iterator[str]:
    """The cards that start or end another, or differ from it only in their accents."""
    plain = {card: without_marks(card.casefold()) for card in cards_with_forms(language)}
    for card, part in plain.items():
        wholes = [
            other
            for other, whole in plain.items()
            if other != card and (whole.startswith(part) or whole.endswith(part))
        ]
        if wholes:
            yield f"part: {card}: {' '.join(wholes)}"


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("languages", nargs="*", default=deck_languages(), help="default: all")
    failed = False
    for language in parser.parse_args().languages:
        print(f"{language}: {len(cards_with_forms(language))} cards")
        for doubt in sorted([*form_doubts(language), *part_doubts(language)]):
            print(f"  {doubt}")
        for fault in faults(language):
            print(f"  FAULT: {fault}")
            failed = True
    return int(failed)


if __name__ == "__main__":
    sys.exit(main())
