"""Whether a clue is in a card's family, in a language without a lexicon.

A clue is taken back to the words that it may be a form of, and each is looked up in the family.
"""

from collections.abc import Iterator, Mapping, Sequence
from enum import IntEnum
from functools import lru_cache
from typing import NamedTuple

from ..base.spelling import fold, split_words, squash, without_marks
from ..languages.cards import Card
from ..languages.grammar import Grammar, grammar_of
from .listed_cards import UNSURE_KINDS, listed_apart, listed_cards
from .lookalikes import look_alike_finding, meaningful_characters
from .relatives import compound_finding, form_finding, part_finding
from .repeats import MAX_CHARS_FOLDED, studied
from .verdict import Finding


class Step(IntEnum):
    """What it takes to get from a word of the clue to a word of the family."""

    NEVER = 0
    NOTHING = 1
    AFFIXES = 2
    ENDINGS = 3


class Relative(NamedTuple):
    kind: str
    """``form``, or a line's name in ``families.txt``."""
    root: str
    """The card, or its part."""
    sure_up_to: Step = Step.ENDINGS
    has_double_s: bool = False
    """Folding makes ss of ß, but nobody types Buße for Busse."""


_UNSURE = Relative("doubtful", "", Step.NEVER)


def relative_of(clue: str, card: str, language: str) -> Relative | None:
    """What the lists and the grammar say of a clue beside a card, if they say anything."""
    if kind := listed_apart(clue, card, language):
        return Relative(kind, "")
    found = _in_family(clue, card, language)
    if found and found.kind != "doubtful":
        return found
    # The clue may be the listed card, and the card one of its relatives: Schnee, SCHNEEMANN.
    if kind := listed_apart(card, clue, language):
        return found or Relative(kind, "")
    back = _in_family(card, clue, language, Step.NOTHING)
    if not (back and is_sure(back)):
        return found or back
    if back.kind == "part" and _whole(back.root, language) == _whole(card, language):
        return back._replace(kind="compounds")
    is_part = back.kind == "compounds" or len(_read(card, language)) > 2
    return back._replace(kind="part") if is_part else back


def is_sure(relative: Relative | None) -> bool:
    return relative is not None and relative.kind not in UNSURE_KINDS


def relative_finding(word: str, card: str, relative: Relative) -> Finding | None:
    root, path = relative.root, [relative.root]
    if not is_sure(relative):
        return look_alike_finding(word, card) if relative.kind == "doubtful" else None
    if relative.kind == "part":
        return part_finding(word, card, root, path, is_root=word.casefold() == root.casefold())
    if relative.kind == "compounds":
        return compound_finding(word, card, root, path)
    return form_finding(word, card, root, path)


def keys_of(text: str, language: str) -> set[str]:
    """Two texts are one spelling, or sure relatives, only if they share one of these."""
    keys = _own_keys(text, language)
    keys.update(word for word, each in _known_family(text, language).items() if is_sure(each))
    return keys


def keys_among(texts: Sequence[str], language: str) -> Iterator[set[str]]:
    """Each text's keys, less the relatives that none of the texts can be."""
    own = [_own_keys(text, language) for text in texts]
    present = set[str]().union(*own)
    for text, keys in zip(texts, own, strict=True):
        family = _known_family(text, language)
        yield keys | {word for word in present.intersection(family) if is_sure(family[word])}


def _own_keys(text: str, language: str) -> set[str]:
    return set(_characters(text, language)).union(*_read(text, language))


def _known_family(text: str, language: str) -> Mapping[str, Relative]:
    is_unlisted_word = text.isalnum() and not listed_cards(language).find(text)
    return {} if is_unlisted_word else family_of(text, language)


def _in_family(
    clue: str, card: str, language: str, furthest: Step = Step.ENDINGS
) -> Relative | None:
    family = family_of(card, language)
    found = [_look_up(word, family, clue, language, furthest) for word in _read(clue, language)]
    if found[0]:
        if found[0].kind == "unrelated" or not any(map(is_sure, found)):
            return found[0]
    elif shared := _characters(clue, language) & _characters(card, language):
        holds_card = _whole(card, language) in _whole(clue, language)
        return (
            Relative("compounds", fold(card, language))
            if holds_card
            else Relative("part", min(shared))
        )
    return next(filter(is_sure, found), _UNSURE if _UNSURE in found else None)


def _look_up(
    word: Mapping[str, Step],
    family: Mapping[str, Relative],
    clue: str,
    language: str,
    furthest: Step,
) -> Relative | None:
    steps = {base: step for base, step in word.items() if base in family}
    if not steps:
        return None
    # Of two stems, the longer needs fewer attached words: kalemi is KALEM's, and not kale's.
    longest = max((len(base) for base in steps if steps[base] is Step.AFFIXES), default=0)
    found = sorted(
        (step, family[base])
        for base, step in steps.items()
        if step is not Step.AFFIXES or len(base) == longest or is_sure(family[base])
    )
    nearest, relative = found[0]
    kinds = {each.kind for step, each in found if step == nearest or nearest > Step.NOTHING}
    if kinds == {"unrelated"}:
        return relative
    # A rule gives way to a word that is listed apart, or that is a card in its own right.
    is_other_word = nearest > Step.NOTHING and next(iter(word)) in listed_cards(language).words
    if is_other_word or not kinds.isdisjoint(UNSURE_KINDS):
        return _UNSURE
    sure = (
        each
        for step, each in found
        if step <= min(each.sure_up_to, furthest) and not (each.has_double_s and "ß" in clue)
    )
    return next(sure, _UNSURE)


@lru_cache(maxsize=1024)
def _read(text: str, language: str) -> list[dict[str, Step]]:
    """For the whole text and then for each content word, the word and what it may come from."""
    grammar = grammar_of(language)
    plain = grammar.plain(text[:MAX_CHARS_FOLDED])
    whole = squash(plain)
    words = map(grammar.content, (whole, *studied(split_words(plain))))
    return [_bases(word, grammar) for word in dict.fromkeys((whole, *filter(None, words)))]


def _bases(word: str, grammar: Grammar) -> dict[str, Step]:
    bases = {word: Step.NOTHING}
    for stem in grammar.stems(word):
        bases.setdefault(stem, Step.AFFIXES)
    for lemma in [lemma for stem in bases for lemma in grammar.lemmas(stem)]:
        bases.setdefault(lemma, Step.ENDINGS)
    return bases


def _whole(text: str, language: str) -> str:
    return next(iter(_read(text, language)[0]))


@lru_cache(maxsize=1024)
def family_of(card: str, language: str) -> Mapping[str, Relative]:
    """The card's relatives by their plain spelling. The first mention of a word counts."""
    grammar, family = grammar_of(language), dict[str, Relative]()
    for words, relative in _lines(card[:MAX_CHARS_FOLDED], language):
        double_s = {
            grammar.plain(word) for word in words.split() if "ss" in word and "ß" not in word
        }
        for word in grammar.plain(words).split():
            each = relative._replace(has_double_s=True) if word in double_s else relative
            family.setdefault(squash(word), each)
    for word, each in list(family.items()):
        if is_sure(each) and (unmarked := without_marks(word)) not in family:
            family[unmarked] = each._replace(sure_up_to=Step.NEVER)
    return family


def _lines(card: str, language: str) -> Iterator[tuple[str, Relative]]:
    """Each group of words in the family, with what they are to the card."""
    grammar, root = grammar_of(language), squash(fold(card, language))
    if not (found := listed_cards(language).find(card)):
        yield "-".join(card.split()), Relative("form", root, Step.NEVER)
        yield from _parts(card, language)
        return
    listed, family = found
    sure_up_to = Step.ENDINGS if listed.forms is None else Step.AFFIXES
    forms = ("-".join(form.split()) for form in (*listed.spellings, *(listed.forms or ())))
    yield " ".join(forms), Relative("form", root, sure_up_to)
    for kind, part, words in family:
        yield f"{part or ''} {words}", Relative(kind, part or root)
    for kind, _, words in family:
        if kind == "compounds":
            yield " ".join(_inflected(words, listed, grammar)), Relative(kind, root, Step.AFFIXES)
    yield from _parts(card, language)


def _inflected(compounds: str, card: Card, grammar: Grammar) -> Iterator[str]:
    """A compound inflects as its last part does: Rathaus, Rathäuser."""
    last, cut = grammar.plain(card.spellings[0]), -len(card.spellings[0])
    for compound in compounds.split():
        if grammar.plain(compound[cut:]) == last:
            yield from (compound[:cut] + form for form in card.forms or ())


def _parts(card: str, language: str) -> Iterator[tuple[str, Relative]]:
    """Each content word of a card with spaces is a part, and brings its own family."""
    grammar, words = grammar_of(language), card.replace("’", "'").split()
    if len(words) > 1 and grammar.function_words:
        for word in studied(words):
            if grammar.content(squash(grammar.plain(word))).isalpha():
                part = word.rpartition("'")[2] if grammar.elides else word
                yield part, Relative("part", part, Step.NOTHING)
                for relatives, each in _lines(part, language):
                    if is_sure(each):
                        yield relatives, each._replace(kind="part", root=part)


@lru_cache(maxsize=1024)
def _characters(text: str, language: str) -> frozenset[str]:
    """The characters that are parts of the text, in each of its spellings."""
    if not grammar_of(language).characters_are_parts:
        return frozenset()
    found = listed_cards(language).find(text)
    spellings = found[0].spellings if found else (text[:MAX_CHARS_FOLDED],)
    return frozenset().union(*(meaningful_characters(each, language) for each in spellings))
