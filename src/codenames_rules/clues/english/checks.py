"""The findings that need English."""

from collections.abc import Iterator

from ..house_rules import HouseRules
from ..kinds import Kind, phrase_fault, table_kinds, word_kind_fault
from ..language import has_plug_in
from ..repeats import repeat_fault
from ..rule import ClueContext
from ..verdict import Finding, doubtful, invalid
from .family import Kinship, closest_kinship, has_tie
from .lexicon import Tie
from .reading import LAST_BOARD, READINGS


def english_findings(clue: ClueContext, house_rules: HouseRules) -> Iterator[Finding]:
    if fault := _word_fault(clue, house_rules):
        yield fault
    for card in _cards_in_question(clue):
        if repeat := repeat_fault(clue, card):
            yield repeat
        elif not has_plug_in(clue, house_rules):
            yield from _card_findings(clue.word, card, house_rules)


def _word_fault(clue: ClueContext, house_rules: HouseRules) -> Finding | None:
    """What is wrong with the kind of word that the clue is, if anything."""
    reading = READINGS[clue.word]
    if len(reading.words) > 1:
        return phrase_fault(clue.word, reading.kinds + table_kinds(clue, house_rules), house_rules)
    word = reading.words[0]
    if len(word) == 1 and "a" <= word <= "z":
        return _initial_fault(word, clue)
    if Kind.WORD in reading.kinds:
        return None
    return word_kind_fault(clue.word, reading.kinds + table_kinds(clue, house_rules), house_rules)


def _initial_fault(letter: str, clue: ClueContext) -> Finding | None:
    cards = sorted({card for card in clue.cards if "".join(READINGS[card].words)[:1] == letter})
    if len(cards) < 2:
        return None
    return doubtful(
        "initial_letter",
        "{word!r} may point at the first letter of {cards}; a clue must point at meaning",
        word=clue.word,
        cards=cards,
    )


def _cards_in_question(clue: ClueContext) -> list[str]:
    """The cards that have anything in common with the clue. Most clues leave none."""
    is_apart = READINGS[clue.word].keys.isdisjoint
    if is_apart(LAST_BOARD.keys_covering(clue.cards)):
        return []
    return [card for card in clue.cards if not is_apart(READINGS[card].keys)]


def _card_findings(word: str, card: str, house_rules: HouseRules) -> Iterator[Finding]:
    """How the clue conflicts with a card that is not the same word."""
    clue_reading, card_reading = READINGS[word], READINGS[card]
    sounds_alike = any(sound in card_reading.words for sound in clue_reading.sound_alikes)
    if kinship := closest_kinship(clue_reading.family, card_reading.family):
        yield _explain(word, card, kinship)
    elif sounds_alike and not house_rules.sound_alikes:
        yield doubtful(
            "sound_alike",
            "{word!r} sounds like {card}; a clue must point at meaning",
            word=word,
            card=card,
        )


def _explain(word: str, card: str, kinship: Kinship) -> Finding:
    root, path = kinship.root, kinship.path
    if not kinship.is_sure:
        return doubtful(
            "possible_relative",
            "{word!r} may be related to {card}, through {root!r}",
            word=word,
            card=card,
            root=root,
            path=path,
        )
    if has_tie(kinship.from_card, Tie.PART):
        return _part_of_card(word, card, kinship)
    if has_tie(kinship.from_clue, Tie.PART):
        return invalid(
            "compound_of_card",
            "{word!r} is a compound built on {card}",
            word=word,
            card=card,
            root=root,
            path=path,
        )
    return invalid(
        "word_form", "{word!r} is a form of {card}", word=word, card=card, root=root, path=path
    )


def _part_of_card(word: str, card: str, kinship: Kinship) -> Finding:
    root, path = kinship.root, kinship.path
    if not kinship.from_clue:
        return invalid(
            "part_of_card",
            "{word!r} is a part of {card}",
            word=word,
            card=card,
            root=root,
            path=path,
        )
    return invalid(
        "part_of_card",
        "{word!r} is built on {root!r}, a part of {card}",
        word=word,
        card=card,
        root=root,
        path=path,
    )
