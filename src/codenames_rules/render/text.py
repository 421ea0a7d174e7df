"""Views, keys and boards as plain text, for a terminal, a chat or a language model."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import pairwise

from ..board.board import Board
from ..board.key import AGENT, ASSASSIN, BYSTANDER, Key
from ..engine.events import CardCovered, CardGuessed, ClueGiven, CluePenalized, TurnEnded
from ..engine.view import View
from .lettering import is_right_to_left, plain, width
from .scene import Card, Scene, scene_of
from .status import say_clue, status

_FIXED_TAGS = {AGENT: "A", BYSTANDER: ".", ASSASSIN: "X"}
_LEFT_TO_RIGHT = "\u200e"


def to_text(subject: View | Key | Board, *, show_key: bool = False) -> str:
    """A grid and its legend, in lines that need no colour. A view adds the state of play.

    A view shows what its seat knows. A board shows only its words, unless ``show_key`` is true.
    """
    scene = scene_of(subject, show_key)
    tags = _tags(scene.identities)
    parts = [
        [heading, *_grid(cards, scene.grid.columns, tags)]
        for heading, cards in zip(scene.headings(), scene.sides, strict=True)
    ]
    parts[-1] += _legend(scene, tags)
    if scene.first:
        parts[-1].append(f"Starts: {plain(scene.first)}")
    if isinstance(subject, View):
        parts[0].insert(0, f"{scene.title} ({subject.variant.id})")
        facts = [*status(subject), ("You may", plain(", ".join(subject.prompt)))]
        parts.append([f"{label}: {value}" for label, value in facts if value])
        if history := _history(subject):
            parts.append(["So far:", *history])
    return "\n\n".join("\n".join(filter(None, lines)) for lines in parts if lines)


def _tags(identities: Sequence[str]) -> dict[str, str]:
    """For each identity, as few of its first letters as tell it apart, or failing that a number."""
    tags = {name: tag for name, tag in _FIXED_TAGS.items() if name in identities}
    names = [name for name in identities if name not in tags]
    for number, name in enumerate(names, 1):
        rivals = [other.upper() for other in names if other != name] + list(tags.values())
        starts = (name[:length] for length in (1, 2, 3))
        letters = (start.upper() for start in starts if start.isascii() and start.isalpha())
        free = (tag for tag in letters if not any(rival.startswith(tag) for rival in rivals))
        tags[name] = next(free, str(number))
    return tags


def _tag(card: Card, tags: Mapping[str, str]) -> str:
    tag = tags[card.secret] if card.secret and card.secret != card.cover else ""
    if card.cover:
        return f"{tag}[{tags[card.cover]}]"
    return f"{tag}({plain(','.join(card.marks))})" if card.marks else tag


def _grid(cards: Sequence[Card], columns: int, tags: Mapping[str, str]) -> list[str]:
    prefixes = _padded([_tag(card, tags) for card in cards], columns)
    words = _padded([_fenced(card.text or "") for card in cards], columns)
    cells = [" ".join(filter(None, parts)) for parts in zip(prefixes, words, strict=True)]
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


def _legend(scene: Scene, tags: Mapping[str, str]) -> Iterator[str]:
    entries = [f"{tags[name]} = {_fenced(plain(name))}" for name in scene.shown()]
    if any(card.cover for card in scene.sides[0]):
        entries.append("[ ] = covered")
    for player in scene.marks():
        entries.append(plain(f"({player}) = {player} guessed it and met a bystander"))
    if entries:
        yield "Legend: " + ", ".join(entries)


def _history(view: View) -> list[str]:
    """A line for each clue, with the guesses that it led to."""
    turns: list[list[str]] = [[]]
    for before, event in pairwise((None, *view.events)):
        if isinstance(event, ClueGiven):
            turns.append([f"{event.seat} said {say_clue(event)}"])
        elif isinstance(event, CluePenalized):
            turns[-1].append("the clue was invalid")
        elif isinstance(event, CardGuessed):
            turns[-1].append(f"{event.seat} guessed {view.words[event.card]} ({event.identity})")
        elif isinstance(event, CardCovered) and not isinstance(before, CardGuessed):
            turns[-1].append(f"{view.words[event.card]} was covered ({event.identity})")
        elif isinstance(event, TurnEnded):
            turns.append([])
    return ["- " + "; ".join(_fenced(plain(part)) for part in turn) for turn in turns if turn]
