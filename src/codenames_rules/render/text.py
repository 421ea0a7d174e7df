"""Views, keys and boards as plain text, for a terminal, a chat or a language model."""

from collections.abc import Iterator, Mapping, Sequence

from ..board.board import Board
from ..board.key import AGENT, ASSASSIN, BYSTANDER, Key
from ..engine.view import View
from ..errors import expect
from ..room.room import Room
from . import narration
from .direction import balanced, fenced, has_right_to_left
from .lettering import flowed, plain, quote, width
from .phrasebook import Phrasebook
from .scene import Scene, headings, side_of
from .scene_builder import as_asked, facts_of, scene_of

_FIXED_TAGS = {AGENT: "A", BYSTANDER: ".", ASSASSIN: "X"}
_PHONE_COLUMNS = 40


def to_text(
    subject: View | Key | Board,
    *,
    show_key: bool | None = None,
    wording: Mapping[str, str] | None = None,
    coordinates: bool = False,
    log: bool = True,
    compact: bool = False,
    room: Room | None = None,
) -> str:
    """Draw a grid and its legend, in lines that need no colour.

    >>> print(cr.to_text(cr.Board(["OAK", "ELM"], cr.Key(["red", "blue"])), coordinates=True))
    +--------+--------+
    | A1 OAK | B1 ELM |
    +--------+--------+

    :param subject: A view shows what its seat knows, the state of play and the log. A board shows
        its words, and a key its identities.
    :param show_key: Whether to show the key. By default a board hides it, and a view shows what it
        holds. ``False`` draws a view that holds a key as a spectator would see it.
    :param wording: The lines to use, such as :func:`wording` gives. English fills any gaps.
    :param coordinates: Whether to label each card, as :meth:`Grid.label` does.
    :param log: Whether a view's text ends with its log, which grows with the game.
    :param compact: Whether to write for a phone's chat: in any font, with an emoji for each
        identity, and no line of cards over 40 columns.
    :param room: The room that a view is from, for people's names and their candidates.
    :returns: Text for a monospaced font, unless it is compact.
    :raises SetupError: ``wrong_type`` for any other subject, such as a game; ``no_key_to_show`` or
        ``only_a_key`` if ``show_key`` cannot be followed.
    """
    phrasebook = Phrasebook(wording, room)
    expect(subject, (View, Key, Board), "subject", "a View, Key or Board, such as game.view(seat)")
    flags = {"coordinates": coordinates, "log": log, "compact": compact}
    for name, flag in flags.items():
        expect(flag, bool, name, "True or False")
    subject = as_asked(subject, show_key)
    scene = scene_of(subject, bool(show_key), phrasebook)
    pen = _Pen(scene, phrasebook, coordinates, compact)
    if isinstance(subject, View):
        variant = [quote(subject.variant.id)]
        title = scene.title if compact else phrasebook.with_names(scene.title, variant)
        # Both sides of a revealed key share one grid, so that it fits in a chat message.
        board = [title, *pen.cards(scene.cards), *pen.legend("/".join(pen.headings))]
        parts = [board, [scene.banner, *pen.facts()]]
        if log and (lines := narration.log(subject, phrasebook)):
            parts.append([phrasebook.say("drawing.log"), *(f"- {line}" for line in lines)])
    else:
        parts = [[name, *pen.cards(side_of(scene, n))] for n, name in enumerate(pen.headings)]
        parts[-1] += pen.legend()
        if scene.team:
            team = phrasebook.team(scene.team)
            parts[-1].append(phrasebook.labelled(phrasebook.label("first"), team))
    return "\n\n".join("\n".join(filter(None, lines)) for lines in parts)


class _Pen:
    """Writes the parts of one scene, in one style."""

    def __init__(
        self, scene: Scene, phrasebook: Phrasebook, coordinates: bool, compact: bool
    ) -> None:
        self._scene, self._phrasebook = scene, phrasebook
        self._coordinates, self._compact = coordinates, compact
        self.headings = headings(len(scene.cards[0].sides), phrasebook)
        if compact:
            self._tags = {e.name: e.symbol for e in scene.legend if e.kind == "identity"}
        else:
            self._tags = _tags({name: phrasebook.identity(name) for name in scene.identities})

    def cards(self, cards: Sequence[Scene.Card]) -> list[str]:
        columns = self._scene.grid.columns
        labels = [card.label if self._coordinates else "" for card in cards]
        tags = [_tag(card, self._tags) for card in cards]
        words = [fenced(card.word) for card in cards]
        if self._compact:
            rows = _rows([labels, tags, words], columns)
            return [line for row in rows for line in flowed(row, " · ", _PHONE_COLUMNS)]
        rows = _rows([_padded(texts, columns) for texts in (labels, tags, words)], columns)
        rule = "+" + "+".join("-" * (width(cell) + 2) for cell in rows[0]) + "+"
        return [rule, *(f"| {' | '.join(row)} |" for row in rows), rule]

    def legend(self, sides: str = "") -> list[str]:
        phrasebook, entries = self._phrasebook, [sides] if sides else []
        entries += [phrasebook.join(entry, " = ") for entry in self._signs()]
        if self._compact or not entries:
            return flowed(entries, phrasebook.say("language.comma"), _PHONE_COLUMNS)
        return [phrasebook.labelled(phrasebook.say("drawing.legend"), phrasebook.join(entries))]

    def facts(self) -> list[str]:
        phrasebook, scene = self._phrasebook, self._scene
        facts = facts_of(scene, phrasebook)
        if offered := dict.fromkeys(control.type for control in scene.actions):
            actions = phrasebook.join(map(phrasebook.action, offered))
            facts.append((phrasebook.label("prompt"), actions))
        lines = [phrasebook.labelled(*fact) for fact in facts]
        if self._compact:  # these may list cards too
            comma = phrasebook.say("language.comma")
            sign, gap = comma.rstrip(), " " * comma.endswith(" ")
            parts = (line.replace(comma, sign + "\n").split("\n") for line in lines)
            return [
                line for items in parts for line in balanced(flowed(items, gap, _PHONE_COLUMNS))
            ]
        return lines

    def _signs(self) -> Iterator[tuple[str, str]]:
        for entry in self._scene.legend:
            if entry.kind == "identity":
                yield self._tags[entry.name], entry.label
            elif entry.kind == "mark":
                yield f"({quote(entry.name)})", entry.label
            else:
                yield entry.symbol, entry.label


def _tags(names: Mapping[str, str]) -> dict[str, str]:
    """For each identity, as few letters of its name as tell it apart, or failing that a number."""
    tags = {identity: tag for identity, tag in _FIXED_TAGS.items() if identity in names}
    others = {identity: name for identity, name in names.items() if identity not in tags}
    for number, (identity, name) in enumerate(others.items(), 1):
        rivals = [others[other].upper() for other in others if other != identity]
        rivals += tags.values()
        starts = (name[:length] for length in (1, 2, 3))
        letters = (s.upper() for s in starts if s.isalpha() and not has_right_to_left(s))
        free = (tag for tag in letters if not any(rival.startswith(tag) for rival in rivals))
        tags[identity] = next(free, str(number))
    return tags


def _tag(card: Scene.Card, tags: Mapping[str, str]) -> str:
    tag = "/".join(tags[side] for side in card.sides)
    if card.covered:
        return f"{'' if tag == tags[card.covered] else tag}[{tags[card.covered]}]"
    marks = f"({fenced(plain(','.join(card.marks)))})" if card.marks else ""
    return f"{tag}{marks}{'?' if card.candidates else ''}"


def _rows(parts: Sequence[Sequence[str]], columns: int) -> list[list[str]]:
    """Put each cell together from its parts."""
    cells = [" ".join(filter(None, cell)) for cell in zip(*parts, strict=True)]
    return [cells[start : start + columns] for start in range(0, len(cells), columns)]


def _padded(texts: Sequence[str], columns: int) -> list[str]:
    """Each text, as wide as the widest in its column."""
    widths = list(map(width, texts))
    widest = [max(widths[column::columns]) for column in range(columns)]
    return [text + " " * (widest[cell % columns] - widths[cell]) for cell, text in enumerate(texts)]
