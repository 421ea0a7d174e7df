"""Inflected forms, from simplemma's dictionaries."""

import threading
import unicodedata
from collections.abc import Iterator, Mapping
from functools import cache, lru_cache
from typing import NamedTuple

from attrs import field, frozen

from ..base.limits import MAX_CARD_CHARS
from ..base.spelling import base_language, check_language, loose_forms
from ..errors import SetupError, expect_choice
from ..languages import languages_with
from ..languages.grammar import Grammar, grammar_of
from .families import is_sure, keys_of, relative_of
from .house_rules import HouseRules
from .language import Language, compare_cards, words_as_typed
from .listed_cards import listed_cards
from .lookalikes import looks_related
from .rule import ClueContext
from .verdict import Finding, Status

_loading = threading.Lock()


@frozen
class WordForms(Language):
    """Refuses an inflected form of a card, and the base form of an inflected card.

    It also refuses the family of a built-in card. Judging needs the ``languages`` extra, while
    making, saving and loading the rule do not. It judges only boards in its own language, so give
    the deck that language too.

    >>> rules = cr.HouseRules(extra=(cr.WordForms("de"),))
    >>> cr.check_clue("Mäuse", ["MAUS"], house_rules=rules, language="de").status
    'invalid'

    :param tag: A tag for one of cs, de, es, fr, it, nl, pl, pt and ru, such as ``"pt-BR"``.
    :raises SetupError: ``bad_language`` for a malformed tag, ``bad_choice`` for another language.
    """

    id = "word-forms/1"
    compares_as_typed = True
    falls_back_on_spelling = True

    tag: str = field(converter=check_language)
    """The language of the boards that it judges."""

    def __attrs_post_init__(self) -> None:
        if not grammar_of(language := base_language(self.tag)).infinitives:
            known = [tag for tag in languages_with("grammar.toml") if grammar_of(tag).infinitives]
            expect_choice(language, tuple(known), "the language of WordForms")

    def check(self, clue: ClueContext) -> Iterator[Finding]:
        """Compare each word of the clue with each word of each card.

        :param clue: The clue and the uncovered cards.
        :returns: At most one finding for each card: ``related_word`` or ``look_alike``.
        :raises SetupError: ``missing_extra`` if simplemma is not installed.
        """
        return compare_cards(self, clue, _looks_related)

    def compare(self, word: str, card_word: str) -> Status:
        """Look both words up in the language's dictionary, which the first call loads.

        :param word: A word of the clue, in any letter case.
        :param card_word: A word of the card.
        :returns: ``"invalid"`` if they are forms of one word, ``"doubtful"`` if they look
            related, and otherwise ``"valid"``.
        :raises SetupError: ``missing_extra`` if simplemma is not installed.
        """
        language = base_language(self.tag)
        clue, card = _look_up(word, language), _look_up(card_word, language)
        if clue is None or card is None:
            return "valid"
        if any(is_sure(relative_of(typed, card_word, language)) for typed in clue.spellings):
            return "invalid"
        relative = relative_of(word, card_word, language)
        if relative and relative.kind == "unrelated":
            return "valid"
        if _is_form(clue, card) or _is_form(card, clue) or not clue.forms.isdisjoint(card.forms):
            # A built-in card lists its forms as a noun, so this is another reading: печёт, ПЕЧЬ.
            is_listed = listed_cards(language).find(card_word)
            return "invalid" if not is_listed and _are_forms(clue, card) else "doubtful"
        if _ends_with(clue, card) or _ends_with(card, clue):
            return "doubtful"
        return "doubtful" if _looks_related(word, card_word, language) else "valid"


@lru_cache(maxsize=1)  # for one word beside one word, compare and check ask the same
def _looks_related(word: str, card: str, language: str) -> bool:
    if relative := relative_of(word, card, language := base_language(language)):
        return relative.kind != "unrelated"
    return looks_related(word, card, language, known=_load(language))


class _Entry(NamedTuple):
    spellings: frozenset[str]
    """The word in lower case, and any other spelling that it may stand for."""
    forms: frozenset[str]
    """Those, and the words that they are forms of."""
    is_base: bool
    """Whether the dictionary has it, in its likelier case, as a word in its own right."""
    is_known: bool
    is_of_verb: bool
    """Whether it is listed under a verb, as many nouns are: estado, été."""
    typings: frozenset[str]
    """The ways in which its forms may be typed."""


def _are_forms(clue: _Entry, card: _Entry) -> bool:
    """Whether two words with a form in common are surely one word.

    A card is likely to be a noun: SCHWAMM is a sponge, not "swam", and ÉTÉ a summer, not "been".
    """
    if _is_form(clue, card):
        return True
    if card.is_base or card.is_of_verb:
        return False
    return _is_form(card, clue) or not clue.is_base


def _is_form(word: _Entry, base: _Entry) -> bool:
    # A spelling that the dictionary lacks may have lost its accents: ECOLE.
    return not base.spellings.isdisjoint(word.forms if base.is_known else word.forms | word.typings)


def _ends_with(word: _Entry, part: _Entry) -> bool:
    """A compound inflects as its last part does: Häuser and RATHAUS."""
    ends = tuple(form for form in part.forms if len(form) > 3)
    return any(form[3:].endswith(ends) for form in word.forms)


def dictionary_in(house_rules: HouseRules, language: str) -> Mapping[str, str]:
    """Each form's base form, or nothing unless the house rules ask for this dictionary."""
    rules = (rule for rule in house_rules.extra if isinstance(rule, WordForms))
    return _load(language) if any(rule.speaks(language) for rule in rules) else {}


def dictionary_keys(text: str, language: str) -> Iterator[str]:
    """``WordForms`` refuses a clue only beside a card with which it shares one of these."""
    for word in words_as_typed(text[:MAX_CARD_CHARS]):
        if entry := _look_up(word, language):
            yield from entry.forms | entry.typings
            yield from keys_of(word, language)


@lru_cache(maxsize=4096)
def _look_up(word: str, language: str) -> _Entry | None:
    """What the dictionary says of a word in any letter case, unless it is no content word."""
    dictionary, grammar = _load(language), grammar_of(language)
    word = grammar.content(unicodedata.normalize("NFKC", word).lower())
    if not word:
        return None
    spellings = _spellings(word, grammar)
    # Where only names have a capital, lower case is the likelier, and comes first.
    cases = [str.lower, str.capitalize]
    if grammar.nouns_have_capitals:
        cases.reverse()
    cased = [case(spelling) for case in cases for spelling in sorted(spellings)]
    bases = {spelling: base for spelling in cased if (base := dictionary.get(spelling))}
    spelling, base = next(iter(bases.items()), (word, ""))
    # MUJERES is no verb, though mujer ends like one.
    is_of_verb = base.islower() and base.endswith(grammar.infinitives) and base not in spelling
    # A base form may lead to another, as schreef to schrijven. A verb would lead on to a noun.
    not_verbs = (base for base in bases.values() if not base.endswith(grammar.infinitives))
    further = filter(None, map(dictionary.get, not_verbs))
    found = (*bases.values(), *further, *_verbs(word, language))
    forms = spellings.union(map(str.lower, found))
    typings = frozenset().union(*(loose_forms(form, language) for form in forms))
    return _Entry(spellings, forms, spelling == base, bool(bases), is_of_verb, typings)


def _spellings(word: str, grammar: Grammar) -> frozenset[str]:
    """The word, and what it may stand for: Fuß for FUSS, and école for Ecole."""
    anywhere = [word.replace(typed, letter) for typed, letter in grammar.stands_for.items()]
    at_start = [
        letter + word.removeprefix(typed)
        for typed, letter in grammar.initial_stands_for.items()
        if word.startswith(typed)
    ]
    return frozenset({word, *anywhere, *at_start})


def _verbs(word: str, language: str) -> Iterator[str]:
    """The verbs of which the word is a regular participle, which is often its own base form."""
    for ending, infinitive, proof in grammar_of(language).participles:
        stem = word.removesuffix(ending)
        if 2 <= len(stem) < len(word) and _load(language).get(stem + proof) == stem + infinitive:
            yield stem + infinitive


def _load(language: str) -> Mapping[str, str]:
    """Each form's base form. The first caller reads the dictionary while any others wait."""
    with _loading:
        return _read_dictionary(language)


@cache
def _read_dictionary(language: str) -> Mapping[str, str]:
    try:
        from simplemma.strategies.dictionaries import StreamDictionaryFactory
    except ImportError as error:
        raise SetupError(
            "missing_extra",
            "WordForms needs {package} 2.0 or later: pip install --upgrade {package}",
            package="simplemma",
            extra="languages",
        ) from error
    try:
        return StreamDictionaryFactory().get_dictionary(language)
    except ValueError as error:  # an application's grammar.toml asked for it
        raise SetupError(
            "no_dictionary", "simplemma has no dictionary for {language!r}", language=language
        ) from error
