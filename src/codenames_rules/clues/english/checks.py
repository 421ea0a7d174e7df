"""The findings that need English."""

from ..house_rules import HouseRules
from ..language import has_language_rule
from ..lookalikes import look_alike_finding, typed_alike
from ..relatives import compound_finding, form_finding, part_finding
from ..repeats import repeat_finding
from ..rule import ClueContext
from ..verdict import Finding, doubtful
from ..word_kinds import kind_finding, listed_kinds
from .family import has_tie
from .kinship import Kinship, closest_kinship
from .lexicon import Tie
from .reading import BoardReading, Reading, read_board, read_card, read_clue

_SHORTEST_END = 3  # two letters begin or end too many words


def is_clear_of(word: str, cards: tuple[str, ...]) -> bool:
    """Whether it is a plain word that shares nothing with any card, as most clues are."""
    reading = read_clue(word)
    return reading.is_plain_word and not _is_near(reading, read_board(cards))


def findings(clue: ClueContext, house_rules: HouseRules) -> list[Finding]:
    reading = read_clue(clue.word)
    found = []
    if not reading.is_plain_word and (finding := _own_finding(clue, reading, house_rules)):
        found.append(finding)
    if _is_near(reading, read_board(clue.cards)):
        near = (card for card in clue.cards if _is_near(reading, read_card(card)))
        found += filter(None, (_card_finding(clue, card, house_rules) for card in near))
    return found


def _is_near(clue: Reading, cards: Reading | BoardReading) -> bool:
    if not clue.keys.isdisjoint(cards.keys):
        return True
    return bool(clue.opaque or cards.opaque) and _may_be_part(clue, cards)


def _may_be_part(clue: Reading, cards: Reading | BoardReading) -> bool:
    """Where the lexicon cannot take a word apart, spelling is the only sign: pika and PIKACHU."""
    return (
        _is_an_end(clue.words, of=cards.opaque)
        or _is_an_end(cards.opaque, of=clue.words)
        or (bool(clue.opaque) and _is_an_end(cards.words, of=clue.opaque))
    )


def _is_an_end(pieces: tuple[str, ...], of: tuple[str, ...]) -> bool:
    """Whether one of the pieces begins or ends one of the words."""
    ends = tuple([piece for piece in pieces if len(piece) >= _SHORTEST_END])
    return any(word.startswith(ends) or word.endswith(ends) for word in of)


def _own_finding(clue: ClueContext, reading: Reading, house_rules: HouseRules) -> Finding | None:
    """What is wrong with the kind of word that the clue is, if anything."""
    if reading.is_letter:
        return _initial_finding(reading.words[0], clue)
    kinds = reading.kinds + listed_kinds(clue, house_rules)
    return kind_finding(clue.word, reading.word_count, kinds, house_rules)


def _initial_finding(letter: str, clue: ClueContext) -> Finding | None:
    cards = sorted({card for card in clue.cards if "".join(read_card(card).words)[:1] == letter})
    if len(cards) < 2:
        return None
    return doubtful(
        "initial_letter",
        "{word!r} may point at the first letter of {cards}; a clue must point at meaning",
        word=clue.word,
        cards=cards,
    )


def _card_finding(clue: ClueContext, card: str, house_rules: HouseRules) -> Finding | None:
    if (repeat := repeat_finding(clue, card)) or has_language_rule(clue, house_rules):
        return repeat
    clue_reading, card_reading = read_clue(clue.word), read_card(card)
    kinship = closest_kinship(clue_reading, card_reading)
    if kinship and not kinship.is_sure and clue_reading.word_count > 1:
        # What a word could not say alone, it cannot say in a phrase.
        alone = (closest_kinship(read_clue(word), card_reading) for word in clue_reading.words)
        kinship = next((each for each in alone if each and each.is_sure), kinship)
    if kinship:
        return _explain(clue.word, card, kinship)
    if typed_alike(clue.word, card, "en") or _may_be_part(clue_reading, card_reading):
        return look_alike_finding(clue.word, card)
    if house_rules.sound_alikes or set(clue_reading.sound_alikes).isdisjoint(card_reading.words):
        return None
    return doubtful(
        "sound_alike",
        "{word!r} sounds like {card}; a clue must point at meaning",
        word=clue.word,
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
        return part_finding(word, card, root, path, is_root=not kinship.from_clue)
    if has_tie(kinship.from_clue, Tie.PART):
        return compound_finding(word, card, root, path)
    return form_finding(word, card, root, path)
