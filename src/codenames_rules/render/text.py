"""Views, keys and boards as plain text, for a terminal, a chat or a language model."""

from collections.abc import Iterator, Mapping, Sequence

from ..board.board import Board
from ..board.key import AGENT, ASSASSIN, BYSTANDER, Key
from ..engine.view import View
from ..errors import expect
from . import narration
from .lettering import is_right_to_left, plain, quote, width
from .scene import Card, Scene, headings, scene_of, warn_if_keyless
from .speaker import Speaker
from .status import facts, state_of_play

_FIXED_TAGS = {AGENT: "A", BYSTANDER: ".", ASSASSIN: "X"}
_LEFT_TO_RIGHT = "\u200e"


def to_text(
    subject: View | Key | Board,
    *,
    show_key: bool = False,
    wording: Mapping[str, str] | None = None,
    coordinates: bool = False,
    log: bool = True,
) -> str:
    """Draw a grid and its legend, in lines that need no colour.

    >>> print(cr.to_text(cr.Board(["OAK", "ELM"], cr.Key(["red", "blue"])), coordinates=True))
    +--------+--------+
    | A1 OAK | B1 ELM |
    +--------+--------+

    :param subject: A view shows what its seat knows, the state of play and the log. A board shows
        its words, and a key its identities.
    :param show_key: Whether to show a board's key. A view always shows the key that it holds,
        and warns if it holds none.
    :param wording: The lines to use, such as :func:`wording` gives. English fills any gaps.
    :param coordinates: Whether to label each card, as :meth:`Grid.label` does.
    :param log: Whether a view's text ends with its log, which grows with the game.
    :returns: Text for a monospaced font.
    :raises SetupError: ``wrong_type`` for any other subject, such as a game.
    """
    speaker = Speaker(wording)
    scene = scene_of(subject, show_key, coordinates, speaker)
    expect(log, bool, "log", "True or False")
    warn_if_keyless(subject, show_key)
    tags = _tags({identity: speaker.identity(identity) for identity in scene.identities})
    if isinstance(subject, View):
        parts = _view_parts(subject, scene, tags, speaker)
        if log and (lines := narration.log(subject, speaker)):
            parts.append([speaker.say("drawing.log"), *(f"- {line}" for line in lines)])
    else:
        parts = [
            [heading, *_grid([cards], scene.grid.columns, tags)]
            for heading, cards in zip(headings(len(scene.sides), speaker), scene.sides, strict=True)
        ]
        parts[-1].append(_legend(list(_entries(scene, tags, speaker)), speaker))
        if scene.first:
            parts[-1].append(speaker.labelled(speaker.label("first"), speaker.team(scene.first)))
    return "\n\n".join("\n".join(filter(None, lines)) for lines in parts)


def _view_parts(
    view: View, scene: Scene, tags: Mapping[str, str], speaker: Speaker
) -> list[list[str]]:
    """Both sides of a revealed key share one grid, so that it fits in a chat message."""
    entries = list(_entries(scene, tags, speaker))
    if len(scene.sides) > 1:
        entries.insert(0, "/".join(headings(len(scene.sides), speaker)))
    title = f"{scene.title} ({quote(view.variant.id)})"
    board = [title, *_grid(scene.sides, scene.grid.columns, tags), _legend(entries, speaker)]
    prompt = (speaker.label("prompt"), ", ".join(map(speaker.action, view.prompt)))
    lines = [speaker.labelled(*fact) for fact in (*facts(view, speaker), prompt) if fact[1]]
    return [board, [*state_of_play(view, speaker), *lines]]


def _tags(names: Mapping[str, str]) -> dict[str, str]:
    """For each identity, as few letters of its name as tell it apart, or failing that a number."""
    tags = {identity: tag for identity, tag in _FIXED_TAGS.items() if identity in names}
    others = {identity: name for identity, name in names.items() if identity not in tags}
    for number, (identity, name) in enumerate(others.items(), 1):
        rivals = [others[other].upper() for other in others if other != identity]
        rivals += tags.values()
        starts = (name[:length] for length in (1, 2, 3))
        letters = (start.upper() for start in starts if start.isascii() and start.isalpha())
        free = (tag for tag in letters if not any(rival.startswith(tag) for rival in rivals))
        tags[identity] = next(free, str(number))
    return tags


def _tag(sides: Sequence[Card], tags: Mapping[str, str]) -> str:
    card = sides[0]
    tag = "/".join(tags[side.secret] for side in sides if side.secret)
    if card.cover:
        return f"{'' if tag == tags[card.cover] else tag}[{tags[card.cover]}]"
    return f"{tag}({_fenced(plain(','.join(card.marks)))})" if card.marks else tag


def _grid(sides: Sequence[Sequence[Card]], columns: int, tags: Mapping[str, str]) -> list[str]:
    labels = _padded([card.label for card in sides[0]], columns)
    prefixes = _padded([_tag(cell, tags) for cell in zip(*sides, strict=True)], columns)
    words = _padded([_fenced(card.text) for card in sides[0]], columns)
    cells = [" ".join(filter(None, parts)) for parts in zip(labels, prefixes, words, strict=True)]
    rule = "+" + "+".join("-" * (width(cell) + 2) for cell in cells[:columns]) + "+"
    rows = (cells[start : start + columns] for start in range(0, len(cells), columns))
    return [rule, *(f"| {' | '.join(row)} |" for row in rows), rule]


def _padded(texts: Sequence[str], columns: int) -> list[str]:
    """Each text, as wide as the widest in its column."""
    widths = list(map(width, texts))
    widest = [max(widths[column::columns]) for column in range(columns)]
    return [text + " " * (widest[cell % columns] - widths[cell]) for cell, text in enumerate(texts)]


def _fenced(text: str) -> str:
    """Keep right-to-left text from changing places with its neighbours."""
    return f"{_LEFT_TO_RIGHT}{text}{_LEFT_TO_RIGHT}" if is_right_to_left(text) else text


def _entries(scene: Scene, tags: Mapping[str, str], speaker: Speaker) -> Iterator[str]:
    for identity in scene.shown():
        yield f"{tags[identity]} = {speaker.identity(identity)}"
    if any(card.cover for card in scene.sides[0]):
        yield f"[ ] = {speaker.say('drawing.covered')}"
    for player in scene.marks():
        yield f"({quote(player)}) = {speaker.say('drawing.mark', team=speaker.team(player))}"


def _legend(entries: Sequence[str], speaker: Speaker) -> str:
    return speaker.labelled(speaker.say("drawing.legend"), ", ".join(entries)) if entries else ""
