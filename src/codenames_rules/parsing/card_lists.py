"""Several cards, as people and language models list them.

list := { mark | AND | COURTESY | announcement | rank | card }
"""

import re
from collections.abc import Iterable
from typing import Any

from ..base.spelling import check_language
from ..engine.view import View
from ..errors import expect
from .cards import CardFinder, several_cards
from .fields import check_length, groups_in, without_thinking
from .lead_ins import MARKS, SLASH, announcements, clean
from .phrases import Phrases

_SEPARATORS = ",;\n、،&+|"
_RANK = re.compile(r"#?\d+[.):] ?(?=[^\d,\n])|#?\d+[.):] |#\d+ ")
_MARK = re.compile(rf"[{re.escape(MARKS + _SEPARATORS)}!#•=→]|(?<=.)>")
_GLOSS = re.compile(r"[ *\"”]*[-(:=][ *\"“]*")  # between two names for one card


def parse_cards(text: str, view: View[Any], *, language: str | None = None) -> tuple[int, ...]:
    """Read a list of cards, such as ranked guesses.

    The cards may be separated by commas, spaces, "and" or lines, and be numbered, labelled or in
    JSON. One unknown entry, or an "or", refuses the whole list.

    >>> cr.parse_cards("GUESS: lamb and C2", cr.new_game(seed=1).view())
    (1, 7)

    :param text: The list. A line or field that is labelled as a clue or a reason is passed over.
    :param view: Any view of the board. Its prompt does not matter, and covered cards count.
    :param language: As for :func:`parse_action`.
    :returns: The cells in the order given, each once. An empty JSON list gives none.
    :raises DecodeError: ``no_such_card``, ``several_cards``, ``unclear_card`` or
        ``card_by_number``, each with ``suggestions``; ``unknown_label``, ``unfinished_json`` or
        ``reply_too_long``.
    :raises SetupError: ``wrong_type`` or ``bad_language``.
    """
    cards = card_finder(text, view, language)
    check_length(text)
    listed = without_thinking(text)
    entries = [
        value if kinds or not label else f"{label}: {value}"
        for group in groups_in(listed, cards.phrases)
        for value, label, kinds in group
        if not kinds or kinds - {"action", "clue", "number", "explanation"}
    ]
    cells = read_cards("\n".join(entries), cards)
    if not cells and "[]" not in "".join(listed.split()):
        raise cards.error(text, text, tuple(range(len(view.words))))
    return cells


def card_finder(
    text: str, view: View[Any], language: str | None, names: Iterable[tuple[str, str]] = ()
) -> CardFinder:
    """Check the arguments that the readers with a view share."""
    expect(text, str, "text", "a string")
    expect(view, View, "view", "a View, from game.view(seat)")
    languages = [view.language] if language is None else [view.language, check_language(language)]
    return CardFinder(view, Phrases(languages, names))


def read_cards(text: str, cards: CardFinder) -> tuple[int, ...]:
    text, phrases = clean(text), cards.phrases
    cells: list[int] = []
    at = last = 0  # where reading is, and where the last card ended
    while at < len(text):
        if rank := _RANK.match(text, at):
            at = rank.end()
            continue
        found, filler = cards.starting(text, at), _filler(text, at, phrases)
        # A card is part of a longer lead-in, as in "my pick", only before the list or a colon.
        end = max(found, default=at)
        if found and (end >= filler or (cells and text[filler - 1] != ":")):
            named = [*found[end]]
            if cells and _GLOSS.fullmatch(text, last, at):  # "WHALE (A1)" must agree
                named.insert(0, cells[-1])
            # In "whale ice cream", ICE CREAM may be two cards. Between commas, it is one.
            is_followed = text.startswith(" ", end) and cards.starting(text, end + 1)
            if is_followed or (cells and text[last:at] == " "):
                parts = (cut for cut in found if cut < end and cards.starting(text, cut + 1))
                named += (cell for cut in parts for cell in found[cut])
            if len(set(named)) > 1:
                raise several_cards(text, [cards.view.words[cell] for cell in named])
            cells.append(named[0])
            at = last = end
        elif filler > at:
            at = filler
        else:
            before = re.split(f"[{_SEPARATORS}]", text[:at])[-1]
            rest = re.split(f"[{_SEPARATORS}]", text[at:])[0].rstrip(MARKS)
            entry = (before + rest).strip(MARKS)
            raise cards.error(entry, rest, tuple(range(len(cards.view.words))))
    return tuple(dict.fromkeys(cells))


def _filler(text: str, at: int, phrases: Phrases) -> int:
    """Where the longest thing that may stand between two cards ends, if one starts here."""
    ends = [
        phrases.skip(text, end, "is")
        for kind, end in announcements(text, at + bool(SLASH.match(text, at)), phrases)
        if kind not in ("clue", "propose")
    ]
    end = max([*ends, phrases.skip(text, at, "and", "courtesy", "targets", "counter")])
    if end == at:
        return at + bool(_MARK.match(text, at))
    return end + 1 if text.startswith(":", end) else end - (text[end - 1] == " ")
