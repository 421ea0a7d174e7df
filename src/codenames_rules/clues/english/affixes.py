"""How English builds words. These rules only propose; *gutter* looks like *gut* with *-er*.

The lexicon's builder weighs each proposal against its sources. At run time the same rules take
apart the words that the lexicon lacks.
"""

import re
from collections.abc import Iterator
from typing import NamedTuple


class Suffix(NamedTuple):
    text: str
    joins: str
    """The classes of word that it joins: n(oun), v(erb), a(djective), r for adverb."""
    replaces: str = ""
    """The ending that it takes the place of, as *-sion* does the *-de* of *collide*."""


def _suffixes(**by_class: str) -> tuple[Suffix, ...]:
    return tuple(
        Suffix(text, joins, replaces)
        for joins, rules in by_class.items()
        for text, _, replaces in (rule.partition(":") for rule in rules.split())
    )


INFLECTIONS = _suffixes(nv="s es ies:y", n="men:man", v="ed ing ying:ie", a="er est")

# Suffixes that speakers add freely, and that leave the sound of the word alone.
LIVE_SUFFIXES = _suffixes(
    n="dom esque hood like ship",
    v="able ment",
    nv="er ful less",
    na="ish ism ist ize ise ly ness y",
    a="bly:ble ply:ple tly:tle ally lly:ll",
    nar="ward wards wise most",
)

LEARNED_SUFFIXES = _suffixes(
    n="""
        al ial ual an ian ean ar ary ate eer ier yer ese ess ette et let ling ic ical atic etic ile
        ine ite itis oid ous ious uous eous ry ster ie i ed en ular ology ography ometer arian ium
        ade ia eth th teen ty fold proof
        ic:y ical:y ist:y ize:y ise:y ous:y al:y an:y an:a ic:ia ic:a al:a ar:a ist:o ist:a ian:a
        al:um al:us ar:us ic:us ial:y tial:ce cial:ce tic:sis tic:m tical:sis tist:ce tific:ce
        ular:le ulate:le ist:ism istic:ism ize:ism ic:ism ious:ion ive:ion or:ion ory:ion
        ress:er ress:or ral:er ric:er rous:er ry:er inal:en atic:a cy:t cy:te cracy:crat ician:ics
    """,
    v="""
        age al ance ence ancy ency ant ent ation ition ion ive ative itive or ator ory atory ee ure
        ature ible ery ary some ication:y sion:de sion:d sion:t ssion:t ssion:de ssion:d
        sive:de sive:d ssive:t ption:be ption:ve ption:me ption:m ction:ce ution:ve ant:ate
        able:ate ative:ate acy:ate ee:ate ification:ify
    """,
    a="""
        ity ety ty ify en th ard ery itude ate ie ility:le ity:ous osity:ous ance:ant ence:ent
        ancy:ant ency:ent acy:ate ify:ic
    """,
    na="age ify ery some ation ive ity",
)

LIVE_PREFIXES = ("anti", "dis", "mis", "multi", "non", "pre", "re", "semi", "sub", "un")
LEARNED_PREFIXES = (
    *("a", "aero", "arch", "astro", "be", "bi", "bio", "centi", "co"),
    *("cyber", "de", "demi", "eco", "electro", "em", "en", "ex", "fore", "geo"),
    *("giga", "hemi", "hetero", "homo", "hydro", "hyper", "hypo", "il", "im", "in", "infra"),
    *("inter", "intra", "ir", "kilo", "macro", "mal", "meta", "mid", "milli", "mono", "nano"),
    *("neo", "neuro", "omni", "para", "poly", "post", "pro", "proto", "pseudo", "psycho"),
    *("retro", "sur", "tele", "thermo", "trans", "tri", "uni"),
)

# Prefixes that make a plain word of any common one, whether or not a dictionary has caught up.
FREE_PREFIXES = (
    *LIVE_PREFIXES,
    *("astro", "auto", "bio", "crypto", "cyber", "e", "eco", "geo", "hyper", "mega", "meta"),
    *("micro", "mini", "nano", "neo", "neuro", "out", "over", "post", "pro", "pseudo"),
    *("retro", "robo", "super", "tele", "ultra", "under", "up"),
)
# And the suffixes that do. One such as -y or -ly would pass misspellings: truely.
FREE_SUFFIXES = frozenset({"able", "dom", "esque", "hood", "ish", "less", "like", "ness", "wise"})
# Prefixes that are also words. Each relates a word to itself, but not two words to each other.
WORD_PREFIXES = frozenset({"anti", "bio", "cyber", "eco", "mono", "nano", "psycho", "semi", "sub"})
# And suffixes that keep the meaning of the word, as the ship of *hardship* does not.
WORD_SUFFIXES = frozenset({"fold", "like", "most", "proof"})

# Words that start or end so many compounds that they act as affixes.
PARTICLES = frozenset(
    {"about", "ante", "auto", "away", "by", "counter", "down", "extra", "fore", "hyper", "in"}
    | {"kilo", "mega", "micro", "mid", "mini", "off", "on", "out", "over", "retro", "super"}
    | {"through", "ultra", "under", "up", "with"}
)

# Words that are spelled like suffixes: *hardship* holds no ship, nor *footage* an age.
_FALSE_ENDS = frozenset(
    {"able", "age", "ally", "ant", "ate", "dom", "ess", "hood", "ion", "ism", "less", "let"}
    | {"like", "ling", "most", "ness", "ship", "some", "ward", "wards", "wise"}
)

# And these are spelled like prefixes: *contest* holds no con.
_FALSE_STARTS = frozenset(
    {"com", "con", "contra", "dis", "for", "imp", "infra", "inter", "mis", "mono", "multi", "non"}
    | {"par", "para", "per", "pro", "semi", "sub", "supra", "the", "uni"}
)
_SHORT_PARTS = frozenset({"by", "up"})
_SHORTEST_STEM = 2
# After one short syllable a suffix doubles the consonant, so *hoping* is no form of *hop*.
_SHORT_SYLLABLE = re.compile("(?:[^aeiouy]*|s?qu|y)[aeiou][^aeiouwxy]")
_TAKES_ES = re.compile(".*(?:[sxzoi]|[cs]h)")


def strip_suffixes(word: str, suffixes: tuple[Suffix, ...]) -> Iterator[tuple[str, Suffix]]:
    """Each spelling that one of the suffixes would turn into the word."""
    for suffix in suffixes:
        if word.endswith(suffix.text):
            rest = word.removesuffix(suffix.text)
            stems = [rest + suffix.replaces] if suffix.replaces else _stems(rest, suffix.text)
            yield from ((stem, suffix) for stem in stems if rest and len(stem) >= _SHORTEST_STEM)


def _stems(rest: str, suffix: str) -> Iterator[str]:
    """Undo the changes of spelling that adding a suffix makes."""
    if suffix == "s":
        if not rest.endswith("s"):
            yield rest
        return
    if suffix == "es":
        if _TAKES_ES.fullmatch(rest):
            yield rest
        return
    if rest.endswith("i"):
        yield rest[:-1] + "y"
    if suffix[0] not in "aeiouy":
        yield rest
        return
    if not _SHORT_SYLLABLE.fullmatch(rest):
        yield rest
    yield rest + "e"
    if rest[-2:] == rest[-1:] * 2 or rest.endswith("ick"):
        yield rest[:-1]


def strip_prefixes(word: str, prefixes: tuple[str, ...]) -> Iterator[tuple[str, str]]:
    """Each stem of three letters or more that follows one of the prefixes, and that prefix."""
    for prefix in prefixes:
        if word.startswith(prefix) and len(word) - len(prefix) >= 3:
            yield word.removeprefix(prefix), prefix


def halves(word: str) -> Iterator[tuple[str, str]]:
    """Each way to cut the word into two pieces that could be words."""
    for cut in range(2, len(word) - 1):
        first, last = word[:cut], word[cut:]
        if first in _FALSE_STARTS or last in _FALSE_ENDS:
            continue
        if all(len(h) > 2 or h in _SHORT_PARTS for h in (first, last)):
            yield first, last
