"""Several cards, as people and language models list them.

list := { mark | AND | COURTESY | announcement | rank | card }
"""

import re
from typing import Any

from ..engine.view import View
from ..errors import DecodeError, expect
from .cards import CardFinder, card_finder, several_cards
from .fields import check_length, groups_in, without_thinking
from .lead_ins import MARKS, SLASH, announcements, clean
from .phrases import Scan

_SEPARATORS = ",;\n、،&+|"
_NO_CARDS = {"action", "clue", "number", "explanation"}
_RANK = re.compile(r"#?\d+[.):] ?(?=[^\d,\n])|#?\d+[.):] |#\d+ ")
_MARK = re.compile(rf"[{re.escape(MARKS + _SEPARATORS)}!#•=→]|(?<=.)>")
# In brackets after a card, or after the card of a line with a bullet.
_REMARK = re.compile(r"(?m)(?<=\w) \([^()]*+\)|^((?:[-*•]|\d+[.)]) .+?)(?::| [-–—]) .*")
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
    expect(text, str, "text", "a string")
    expect(view, View, "view", "a View, from game.view(seat)")
    cards = card_finder(view, language)
    check_length(text)
    listed = clean(without_thinking(text))
    fields = (field for group in groups_in(listed, cards.phrases) for field in group)
    entries = (entry for entry, kinds in fields if not kinds or kinds - _NO_CARDS)
    cells = read_cards("\n".join(entries), cards)
    if not cells and "[]" not in "".join(listed.split()):
        raise cards.error(text, text, tuple(range(len(view.words))))
    return cells


def read_cards(text: str, cards: CardFinder) -> tuple[int, ...]:
    scan = Scan(text := clean(text), cards.phrases)
    cells: list[int] = []
    at = last = 0  # where reading is, and where the last card ended
    while at < len(text):
        rank = _RANK.match(text, at)
        found = {} if rank else cards.starting(text, at)
        end, filler = max(found, default=at), rank.end() if rank else _filler(scan, at)
        # A card is part of a longer lead-in, as in "my pick", only before the list or a colon.
        if found and (end >= filler or (cells and text[filler - 1] != ":")):
            named = [*found.pop(end)]
            is_gloss = _GLOSS.fullmatch(text, last, at) or ("at", at) in scan.starting[last + 1]
            if cells and is_gloss:  # "WHALE (A1)" must agree
                named.insert(0, cells[-1])
            # In "whale ice cream", ICE CREAM may be two cards. Between commas, it is one.
            is_followed = found and text.startswith(" ", end) and cards.starting(text, end + 1)
            if is_followed or (cells and text[last:at] == " "):
                named += (n for cut in found if cards.starting(text, cut + 1) for n in found[cut])
            if len(set(named)) > 1:
                raise several_cards(text, [cards.words[cell] for cell in named])
            cells.append(named[0])
            at = last = end
        elif filler > at:
            at = filler
        else:
            raise _unknown_entry(text, at, cards)
    return tuple(dict.fromkeys(cells))


def read_targets(text: str, cards: CardFinder, strict: bool) -> tuple[int, ...]:
    try:
        return read_cards(text, cards)
    except DecodeError as error:
        if strict or error.code == "several_cards":
            raise
        return read_cards(_REMARK.sub(r"\1", text), cards)


def _filler(scan: Scan, at: int) -> int:
    """Where the longest thing that may stand between two cards ends, if one starts here."""
    if mark := _MARK.match(scan.text, at):
        return mark.end()
    found = announcements(scan, at + bool(SLASH.match(scan.text, at)))
    ends = [scan.skip(end, "is") for kind, end in found if kind not in ("clue", "propose")]
    end = max([*ends, scan.skip(at, "and", "courtesy", "targets", "counter", "at")])
    if end == at:
        return at
    return end + 1 if scan.text.startswith(":", end) else end - (scan.text[end - 1] == " ")


def _unknown_entry(text: str, at: int, cards: CardFinder) -> DecodeError:
    before = re.split(f"[{_SEPARATORS}]", text[:at])[-1]
    rest = re.split(f"[{_SEPARATORS}]", text[at:])[0].rstrip(MARKS)
    return cards.error((before + rest).strip(MARKS), rest, tuple(range(len(cards.words))))
