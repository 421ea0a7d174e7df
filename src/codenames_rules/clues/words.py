"""The built-in checks on the word of a clue: those for any language, then the board's own."""

from collections.abc import Iterator
from functools import lru_cache

from attrs import evolve

from ..limits import MAX_CARD_CHARS
from ..text import base_language, fold, split_words, squash
from .english import checks as english
from .house_rules import HouseRules
from .kinds import Kind, phrase_fault, table_kinds, word_kind_fault
from .language import Language
from .lookalikes import lookalike_findings
from .rule import ClueContext
from .verdict import Finding, invalid


def word_findings(clue: ClueContext, house_rules: HouseRules) -> Iterator[Finding]:
    if base_language(clue.language) == "en":
        return _english_findings(clue, house_rules)
    return _findings_without_a_lexicon(clue, house_rules)


def _english_findings(clue: ClueContext, house_rules: HouseRules) -> Iterator[Finding]:
    if fault := english.word_fault(clue, house_rules):
        yield fault
    for card in english.cards_in_question(clue):
        if repeat := _repeat_of(card, clue):
            yield repeat
        elif not _has_plug_in(clue, house_rules):
            yield from english.card_findings(clue.word, card, house_rules)


def _findings_without_a_lexicon(clue: ClueContext, house_rules: HouseRules) -> Iterator[Finding]:
    kinds = table_kinds(clue, house_rules)
    if len(split_words(fold(clue.word, clue.language))) > 1:
        fault = phrase_fault(clue.word, kinds, house_rules)
    else:
        fault = word_kind_fault(clue.word, kinds or Kind.WORD, house_rules)
    if fault:
        yield fault
    other_cards = []
    for card in clue.cards:
        if repeat := _repeat_of(card, clue):
            yield repeat
        else:
            other_cards.append(card)
    if not _has_plug_in(clue, house_rules):
        yield from lookalike_findings(evolve(clue, cards=tuple(other_cards)))


def _has_plug_in(clue: ClueContext, house_rules: HouseRules) -> bool:
    """Whether a language of the table's own judges forms and parts, with the extra rules."""
    return any(
        isinstance(rule, Language) and rule.speaks(clue.language) for rule in house_rules.extra
    )


def _repeat_of(card: str, clue: ClueContext) -> Finding | None:
    """The finding if the clue is the card, however either is typed, or holds all of it."""
    clue_whole, clue_words = _spell(clue.word, clue.language)
    card_whole, card_words = _spell(card[:MAX_CARD_CHARS], clue.language)
    if clue_whole == card_whole:
        return invalid("same_word", "{word!r} is the card {card}", word=clue.word, card=card)
    if card_words in clue_words:
        return invalid("holds_card", "{word!r} holds the card {card}", word=clue.word, card=card)
    return None


@lru_cache(maxsize=1024)
def _spell(text: str, language: str) -> tuple[str, str]:
    """The words run together, and the words with a space on both sides of each."""
    folded = fold(text, language)[:MAX_CARD_CHARS]  # folding can lengthen a text
    return squash(folded), f" {' '.join(split_words(folded))} "
