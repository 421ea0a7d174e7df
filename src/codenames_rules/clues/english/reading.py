"""All that English says of one clue or card, worked out once."""

import re
from typing import NamedTuple

from ...limits import MAX_CARD_CHARS
from ...spelling import split_words, squash
from ..kinds import Kind
from ..repeats import fold_start
from .family import Family, trace
from .lexicon import Entry, Lexicon, Link, Tie, load
from .unknown import guess_entry

# The words of a phrase that are no parts of it.
_FUNCTION_WORDS = frozenset(
    {"a", "an", "and", "as", "at", "by", "de", "for", "from", "in", "is", "of", "on", "or"}
    | {"the", "to", "with"}
)
# After these a hyphen is only a way of spelling one word: e-mail, co-operate.
_HYPHENATED_PREFIX = re.compile(r"(?:anti|co|de|e|ex|mid|multi|non|pre|re|semi|sub|un)-\w+")
# The rest of a longer card's words count only as they are spelled.
_MOST_WORDS_TRACED = 8


class Reading(NamedTuple):
    words: tuple[str, ...]
    kinds: str
    family: Family
    sound_alikes: list[str]
    keys: frozenset[str]
    """Its words, ancestors and sound-alikes. Texts that share none of these cannot conflict."""


def read(text: str) -> Reading:
    lexicon = load()
    folded = fold_start(text, "en")
    words = split_words(folded)
    whole = squash(folded)
    if len(words) == 1:
        return _read_word(words[0], {whole}, lexicon)
    if _HYPHENATED_PREFIX.fullmatch(folded) and lexicon.get(whole):
        return _read_word(whole, set(words), lexicon)
    return _read_phrase(words, whole, lexicon)


def _read_word(word: str, also_typed: set[str], lexicon: Lexicon) -> Reading:
    entry = _entry(word, lexicon)
    family = trace({word: ()}, lexicon)
    sound_alikes = entry.linked(Tie.SOUND)
    keys = frozenset([*family, *sound_alikes, *also_typed])
    return Reading((word,), entry.kinds, family, sound_alikes, keys)


def _read_phrase(words: tuple[str, ...], whole: str, lexicon: Lexicon) -> Reading:
    content = [word for word in words if word not in _FUNCTION_WORDS]
    parts: Family = {word: (Link(Tie.PART, word),) for word in content}
    traced = content[:_MOST_WORDS_TRACED]
    family = parts | trace({word: parts[word] for word in traced}, lexicon) | {whole: ()}
    entries = filter(None, map(lexicon.get, traced))
    sound_alikes = [word for entry in entries for word in entry.linked(Tie.SOUND)]
    keys = frozenset([*family, *sound_alikes, *words])
    return Reading(words, _phrase_kinds(words, lexicon), family, sound_alikes, keys)


def _phrase_kinds(words: tuple[str, ...], lexicon: Lexicon) -> str:
    """What the phrase is, perhaps with an article, an inflection or a needless space."""
    if not 1 < len(words) <= _MOST_WORDS_TRACED:
        return ""
    words = tuple(word.replace(".", "") for word in words)
    if kinds := lexicon.kinds(" ".join(words)):
        return kinds
    if words[0] == "the" and len(words) > 2 and Kind.NAME in lexicon.kinds(" ".join(words[1:])):
        return Kind.NAME
    closed = lexicon.get("".join(words))
    if closed and all(Link(Tie.PART, word) in closed.links for word in words):
        return Kind.WORD if Kind.WORD in closed.kinds else Kind.NAME
    return "".join(
        lexicon.kinds(" ".join((*words[:place], base, *words[place + 1 :])))
        for place in (0, len(words) - 1)
        for base in _entry(words[place], lexicon).linked(Tie.FORM)
    )


def _entry(word: str, lexicon: Lexicon) -> Entry:
    return lexicon.get(word) or guess_entry(word, lexicon)


class _Readings(dict[str, Reading]):
    """A cache that empties itself when it is full, so that a hit is a plain dict look-up.

    Threads that race can only repeat some work, or miscount a little.
    """

    _CAPACITY = 500_000  # about 15,000 ordinary words
    _size = 0

    def __missing__(self, text: str) -> Reading:
        reading = read(text)
        if len(text) <= MAX_CARD_CHARS:
            if self._size > self._CAPACITY:
                self.clear()
                self._size = 0
            self._size += len(text) + 8 * (len(reading.words) + len(reading.keys))
            self[text] = reading
        return reading


class _LastBoard:
    """The keys of the cards last asked about, as the next clue is mostly for the same or fewer."""

    # One attribute, so that a thread never sees one board's cards with another's keys.
    _last: tuple[frozenset[str], frozenset[str]] = frozenset(), frozenset()

    def keys_covering(self, cards: tuple[str, ...]) -> frozenset[str]:
        """Every key of these cards, and perhaps those of others."""
        known, keys = self._last
        if not known.issuperset(cards):
            keys = frozenset().union(*[READINGS[card].keys for card in cards])
            self._last = frozenset(cards), keys
        return keys


READINGS = _Readings()
LAST_BOARD = _LastBoard()
