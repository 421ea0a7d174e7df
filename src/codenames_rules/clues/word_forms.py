"""Inflected forms in nine languages, from simplemma's dictionaries."""

import re
import threading
import unicodedata
from collections.abc import Iterator, Mapping
from functools import lru_cache
from itertools import product
from typing import NamedTuple

from attrs import field, frozen

from ..errors import SetupError, expect_choice
from ..spelling import base_language, check_language, loose_forms
from .language import Language
from .lookalikes import looks_related, share_a_stem
from .verdict import Status

# The languages, each with the words that only hold a phrase together: pomme de terre.
_FUNCTION_WORDS = {
    "cs": "do ke na od po pro se ve za ze",
    "de": "am an auf das dem den der des die ein eine für im in mit und vom von zu zum zur",
    "es": "al con de del el en la las los para por un una",
    "fr": "au aux de des du en et la le les par pour sur un une",
    "it": "al alla con da degli dei del della delle di gli il in la le lo per un una",
    "nl": "aan de den der een en het in met op te van voor",
    "pl": "do na od po we za ze",
    "pt": "ao as com da das de do dos em na no os para por um uma",
    "ru": "во для за из на от по со",
}
# The dictionary gives a spelling one base form, and for a participle that is often itself. So:
# the endings of a participle, of its infinitive, and of a form that shows that to be a verb.
_PARTICIPLES = {
    "es": [("ad[oa]s?", "ar", "aban"), ("id[oa]s?", "er", "ían"), ("id[oa]s?", "ir", "ían")],
    "fr": [("(ée?|ante?)s?", "er", "aient"), ("ie?s?", "ir", "irent")],
    "it": [("at[oaie]", "are", "ava"), ("ut[oaie]", "ere", "eva"), ("it[oaie]", "ire", "iva")],
    "pt": [("ad[oa]s?", "ar", "avam"), ("id[oa]s?", "er", "iam"), ("id[oa]s?", "ir", "iam")],
}
_loading = threading.Lock()


@frozen
class WordForms(Language):
    """Refuses an inflected form of a card, and the base form of an inflected card.

    Derived words and compounds stay doubtful. Judging needs the ``languages`` extra, while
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
        expect_choice(base_language(self.tag), tuple(_FUNCTION_WORDS), "the language of WordForms")

    def compare(self, word: str, card_word: str) -> Status:
        """Look both words up in the language's dictionary, which the first call loads.

        :param word: A word of the clue, in any letter case.
        :param card_word: A word of the card.
        :returns: ``"invalid"`` if they are forms of one word, ``"doubtful"`` if their base
            forms look related, and otherwise ``"valid"``.
        :raises SetupError: ``missing_extra`` if simplemma is not installed.
        """
        language = base_language(self.tag)
        a, b = _look_up(word, language), _look_up(card_word, language)
        if a is None or b is None:
            return "valid"
        if _are_forms(a, b):
            return "invalid"
        may_be_related = any(
            looks_related(ours, theirs, language) or share_a_stem(ours, theirs)
            for ours, theirs in product(a.forms, b.forms)
        )
        return "doubtful" if may_be_related else "valid"


class _Entry(NamedTuple):
    spellings: frozenset[str]
    """The word in lower case, and any other spelling that it may stand for."""
    forms: frozenset[str]
    """Those, and the words that they are forms of."""
    is_base: bool
    """Whether the dictionary has it, in its likelier case, as a word in its own right."""
    is_known: bool
    typings: frozenset[str]
    """The ways in which its forms may be typed."""


def _are_forms(clue: _Entry, card: _Entry) -> bool:
    """A card that is a word in its own right is read as that: SCHWAMM is a sponge, not "swam"."""
    if _is_form(clue, card):
        return True
    if card.is_base:
        return False
    return _is_form(card, clue) or not (clue.is_base or clue.forms.isdisjoint(card.forms))


def _is_form(word: _Entry, base: _Entry) -> bool:
    # A spelling that the dictionary lacks may have lost its accents: ECOLE.
    return not base.spellings.isdisjoint(word.forms if base.is_known else word.forms | word.typings)


@lru_cache(maxsize=4096)
def _look_up(word: str, language: str) -> _Entry | None:
    """What the dictionary says of a word in any letter case, unless it is no content word."""
    dictionary = _load(language)
    word = unicodedata.normalize("NFKC", word).lower()
    if language in ("fr", "it", "pt"):
        word = word.rpartition("'")[2]  # the eau of l'eau
    if len(word) < 2 or word in _FUNCTION_WORDS[language].split():
        return None
    spellings = {word}
    if language == "de":
        spellings.add(word.replace("ss", "ß"))  # as capitals and the Swiss write it
    if language == "fr":
        spellings.add(re.sub("^e", "é", word))  # a capital É often loses its accent
    # German nouns have a capital, and elsewhere only names do, so the likelier case comes first.
    cases = (str.capitalize, str.lower) if language == "de" else (str.lower, str.capitalize)
    cased = [case(spelling) for case in cases for spelling in sorted(spellings)]
    bases = {spelling: base for spelling in cased if (base := dictionary.get(spelling))}
    is_base = next((spelling == base for spelling, base in bases.items()), False)
    # One base form may lead to another: schreven, schreef, schrijven.
    further = filter(None, map(dictionary.get, bases.values()))
    found = (*bases.values(), *further, *_verbs(word, language))
    forms = frozenset(spellings.union(map(str.lower, found)))
    typings = frozenset().union(*(loose_forms(form, language) for form in forms))
    return _Entry(frozenset(spellings), forms, is_base, bool(bases), typings)


def _verbs(word: str, language: str) -> Iterator[str]:
    """The verbs of which the word is a regular participle."""
    for participle, infinitive, proof in _PARTICIPLES.get(language, ()):
        match = re.fullmatch(f"(..+?){participle}", word)
        if match and _load(language).get(match[1] + proof) == match[1] + infinitive:
            yield match[1] + infinitive


def _load(language: str) -> Mapping[str, str]:
    """Each form's base form. The first caller reads the dictionary while any others wait."""
    with _loading:
        return _read_dictionary(language)


@lru_cache(maxsize=len(_FUNCTION_WORDS))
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
    return StreamDictionaryFactory().get_dictionary(language)
