"""All that English says of one clue or card, worked out once."""

from functools import lru_cache

from attrs import define, evolve

from ...base.spelling import loose_forms, split_words, squash
from ..repeats import MAX_CHARS_FOLDED, fold_start, studied
from ..word_kinds import Kind, count_words
from .family import Family, trace
from .hyphens import has_prefix, join_hyphenated, own_words
from .lexicon import SAME_WORD, Entry, Lexicon, Link, Tie, load
from .unknown import guess_entry

# The words of a phrase that are no parts of it.
_FUNCTION_WORDS = frozenset(
    {"a", "an", "and", "as", "at", "by", "de", "for", "from", "in", "is", "of", "on", "or"}
    | {"the", "to", "with"}
)


@define
class Reading:
    words: tuple[str, ...]
    """Its words, with each piece of a hyphenated one."""
    word_count: int
    kinds: str
    is_plain_word: bool
    """Whether all house rules allow it. A lone letter is not, as it may hint at initials."""
    family: Family
    sound_alikes: list[str]
    keys: frozenset[str]
    """Its spellings, ancestors and sound-alikes. Texts that share none are no relatives."""
    opaque: tuple[str, ...]
    """Its words of which the lexicon cannot say how they are built."""

    @property
    def is_letter(self) -> bool:
        text = "".join(self.words)
        return self.word_count == len(text) == 1 and "a" <= text <= "z"


def read(text: str) -> Reading:
    lexicon = load()
    folded = fold_start(text, "en")
    if folded.isascii() and folded.isalnum():
        return _read_word(folded, lexicon)
    words = split_words(folded)
    count = count_words(join_hyphenated(folded, lexicon))
    if count == 0:
        reading = _reading(words, 0, "", {}, [])
    elif len(words) == 1:
        reading = _read_word(words[0], lexicon)
    elif count == 1:
        reading = _read_hyphenated(words, lexicon)
    else:
        reading = _read_phrase(words, count, squash(folded), lexicon)
    typings = (loose_forms(spelling, "en") for spelling in (folded, *words))
    keys = reading.keys.union(words, [squash(folded)], *typings)
    unread = () if reading.kinds and Kind.OPAQUE not in reading.kinds else studied(words)
    opaque = tuple(word for word in unread if _is_opaque(_entry(word, lexicon).kinds))
    return evolve(reading, keys=keys, opaque=opaque)


read_clue = lru_cache(maxsize=16_384)(read)
_read_card = lru_cache(maxsize=4_096)(read)


def read_card(card: str) -> Reading:
    return _read_card(card[:MAX_CHARS_FOLDED])


@define
class BoardReading:
    """The cards' readings pooled, so that most clues need no look at each card."""

    cards: list[Reading]
    keys: frozenset[str]
    opaque: tuple[str, ...]

    @property
    def words(self) -> tuple[str, ...]:
        return tuple([word for card in self.cards for word in card.words])


@lru_cache(maxsize=2)  # a game's whole board, and its uncovered cards
def read_board(cards: tuple[str, ...]) -> BoardReading:
    are_short = len("".join(cards)) <= MAX_CHARS_FOLDED  # then none needs cutting
    readings = list(map(_read_card if are_short else read_card, cards))
    return BoardReading(
        readings,
        frozenset().union(*[reading.keys for reading in readings]),
        tuple([word for reading in readings if reading.opaque for word in reading.opaque]),
    )


def _reading(
    words: tuple[str, ...], count: int, kinds: str, family: Family, sound_alikes: list[str]
) -> Reading:
    is_plain_word = count == 1 and Kind.WORD in kinds and len("".join(words)) > 1
    keys = frozenset([*family, *sound_alikes])
    opaque = words if _is_opaque(kinds) else ()
    return Reading(words, count, kinds, is_plain_word, family, sound_alikes, keys, opaque)


def _is_opaque(kinds: str) -> bool:
    return not kinds or Kind.OPAQUE in kinds


def _read_word(word: str, lexicon: Lexicon) -> Reading:
    entry = _entry(word, lexicon)
    family = trace({word: ()}, lexicon, {word: entry})
    return _reading((word,), 1, entry.kinds, family, entry.linked(Tie.SOUND))


def _read_hyphenated(pieces: tuple[str, ...], lexicon: Lexicon) -> Reading:
    solid = "".join(pieces)
    entry = lexicon.get(solid) or Entry("", ())
    singular = " ".join(pieces).removesuffix("s").removesuffix("'")
    kinds = entry.kinds + _phrase_kinds(pieces, lexicon) or lexicon.kinds(singular)
    if not kinds and has_prefix(pieces) and len(pieces) == 2:
        kinds = lexicon.kinds(pieces[1])
    # The cord of re-cord is no part of record.
    parts = [] if entry.kinds and has_prefix(pieces) else own_words(pieces, lexicon)
    family = _family_of_parts(parts, lexicon) | trace({solid: ()}, lexicon)
    return _reading(pieces, 1, kinds, family, entry.linked(Tie.SOUND))


def _read_phrase(words: tuple[str, ...], count: int, whole: str, lexicon: Lexicon) -> Reading:
    content = [word for word in words if word not in _FUNCTION_WORDS]
    family = _family_of_parts(content, lexicon) | {whole: ()}
    sound_alikes = [other for word in studied(content) for other in lexicon.linked(word, Tie.SOUND)]
    return _reading(words, count, _phrase_kinds(words, lexicon), family, sound_alikes)


def _family_of_parts(words: list[str], lexicon: Lexicon) -> Family:
    parts: Family = {word: (Link(Tie.PART, word),) for word in words}
    return parts | trace({word: parts[word] for word in studied(words)}, lexicon)


def _phrase_kinds(words: tuple[str, ...], lexicon: Lexicon) -> str:
    """What the phrase is, perhaps with an article, an inflection or a needless space."""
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
        for base in _entry(words[place], lexicon).linked(*SAME_WORD)
    )


def _entry(word: str, lexicon: Lexicon) -> Entry:
    return lexicon.get(word) or guess_entry(word, lexicon)
