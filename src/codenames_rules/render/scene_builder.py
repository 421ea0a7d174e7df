"""Making the scene of a view, a board or a key."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import chain, count
from typing import TypeVar

from attrs import evolve

from ..base.quick import quick_evolve
from ..board.board import Board
from ..board.key import AGENT, ASSASSIN, BYSTANDER, Key, sides_of
from ..engine.events import seen_by
from ..engine.variant import plans_of, seats_of
from ..engine.view import View
from ..errors import SetupError, expect
from ..room.room import Room
from .controls import controls_of
from .lettering import plain, quote
from .narration import log
from .phrasebook import Phrasebook
from .scene import Scene, identities_of, in_order, labels_of
from .status import banner_of
from .table import CLUES, counters_of, read_table

Drawn = TypeVar("Drawn")

_MOST_CARDS = 25  # in the list of candidates
# Each has a shape of its own, for those who cannot tell the colours apart.
_SYMBOLS = {
    "red": "🔺", "blue": "🔵", "green": "💚", "yellow": "⭐", "orange": "🔶", "purple": "🍇",
    AGENT: "🍀", BYSTANDER: "⬜", ASSASSIN: "💀",
}  # fmt: skip
_SPARE_SYMBOLS = "🌙⚡👑🔔🌵🎈🐚"

_with_texts = quick_evolve(Scene.Card, "caption", "description")


def scene(
    view: View, *, wording: Mapping[str, str] | None = None, room: Room | None = None
) -> Scene:
    """Get all that a page shows of a view, so that a client needs no rule and no sentence.

    >>> scene = cr.scene(cr.new_game(seed=1).view(cr.Seat("red", "spymaster")))
    >>> scene.banner, scene.cards[7].label, scene.actions[0].needs
    ('Red spymaster is to give a clue.', 'C2', ('word', 'number'))

    :param view: What one seat knows. The scene holds no more, so it is safe to send to that seat.
    :param wording: The lines to use, such as :func:`wording` gives. English fills any gaps.
    :param room: The room that the view is from, for people's names and their candidates.
    :returns: Plain data, which :func:`dumps` and :func:`json_schema` take with no extensions.
    :raises SetupError: ``wrong_type`` for anything but a view, such as a game.
    """
    phrasebook = Phrasebook(wording, room)
    expect(view, View, "view", "a View, such as game.view(seat)")
    staged = _view_scene(view, phrasebook)
    cards = (
        _with_texts(card, _caption(card, phrasebook), describe_card(card, phrasebook))
        for card in staged.cards
    )
    return evolve(staged, cards=tuple(cards), log=tuple(log(view, phrasebook)))


def as_asked(subject: Drawn, show_key: bool | None) -> Drawn:
    """The subject to draw. Without its key, a view that holds one becomes a spectator's."""
    if show_key is None:
        return subject
    expect(show_key, bool, "show_key", "True or False")
    if isinstance(subject, View) and show_key != bool(subject.key or subject.revealed):
        if show_key:
            raise SetupError(
                "no_key_to_show",
                "this view holds no key; once the game is over, draw game.view(seat, reveal=True)",
            )
        states = tuple(state for state in subject.states if state.visible_to(None))
        events = seen_by(subject.events, None, revealed=False)
        public = evolve(subject, seat=None, key=None, revealed=None, prompt={}, disputed=None)
        return evolve(public, states=states, events=events)
    if isinstance(subject, Key) and not show_key:
        raise SetupError("only_a_key", "a key cannot be drawn with show_key=False")
    return subject


def scene_of(subject: View | Key | Board, show_key: bool, phrasebook: Phrasebook) -> Scene:
    """A scene to draw, without its log and its cards' captions. A key's ``team`` is who starts."""
    if isinstance(subject, View):
        return _view_scene(subject, phrasebook)
    if isinstance(subject, Key):
        return _key_scene("drawing.key", subject, [""] * subject.grid.cells, phrasebook)
    if show_key:
        staged = _key_scene("drawing.board_and_key", subject.key, subject.words, phrasebook)
    else:
        places = enumerate(zip(labels_of(subject.grid, True), subject.words, strict=True))
        cards = tuple(Scene.Card(cell=n, label=at, word=plain(word)) for n, (at, word) in places)
        staged = Scene(title=phrasebook.say("drawing.board"), grid=subject.grid, cards=cards)
    return evolve(staged, language=subject.language)


def _key_scene(title: str, key: Key, words: Sequence[str], phrasebook: Phrasebook) -> Scene:
    cards = tuple(
        Scene.Card(cell=cell, label=key.grid.label(cell), word=plain(words[cell]), sides=sides)
        for cell, sides in enumerate(zip(*sides_of(key), strict=True))
    )
    identities = in_order(identities_of([key]))
    return Scene(
        title=phrasebook.say(title),
        grid=key.grid,
        team=key.first,
        cards=cards,
        legend=tuple(_legend(cards, identities, phrasebook)),
        identities=identities,
    )


def _view_scene(view: View, phrasebook: Phrasebook) -> Scene:
    table = read_table(view)
    counters = counters_of(view, table, phrasebook)
    cards = tuple(_cards(view, table.usual.get("marks"), phrasebook))
    # From the variant's plans, which are public, and whatever else the seat has seen.
    identities = in_order(identities_of(plans_of(view.variant)) | _seen_on(cards))
    seats = seats_of(view.variant)
    played = {seat.team for seat in seats}
    winners = played.intersection(view.outcome.winners if view.outcome else ())
    return Scene(
        title=phrasebook.sentence("drawing.view", seat=phrasebook.seat(view.seat)),
        seat=view.seat,
        revision=view.revision,
        language=view.language,
        grid=view.grid,
        pictures=view.variant.pictures,
        banner=banner_of(view, phrasebook),
        clue=next((c.value for c in counters if c.name in CLUES and not view.outcome), ""),
        team=winners.pop() if len(winners) == 1 else table.usual.get("team"),
        awaited=view.seat in view.to_act,
        over=view.outcome is not None,
        counters=counters,
        cards=cards,
        actions=controls_of(view, phrasebook),
        legend=tuple(_legend(cards, identities, phrasebook)),
        identities=identities,
        seats=tuple(
            Scene.Place(seat, phrasebook.capital(phrasebook.seat(seat)), phrasebook.people.at(seat))
            for seat in seats
        ),
        direction=phrasebook.direction,
    )


def _cards(
    view: View, marks: Sequence[tuple[str, ...]] | None, phrasebook: Phrasebook
) -> Iterator[Scene.Card]:
    seen = sides_of(view.revealed) if view.revealed else (view.key,) if view.key else ()
    own_side = seen[0] if len(seen) == 1 else view.key
    playable = set(chain(*view.prompt.values()))
    candidates = phrasebook.people.candidates(view)
    possible = set(phrasebook.people.possible_candidates(view))
    for cell, covered in enumerate(view.covered):
        yield Scene.Card(
            cell=cell,
            label=view.grid.label(cell),
            word=plain(view.words[cell]),
            identity=covered or (own_side[cell] if own_side else None),
            covered=covered,
            sides=tuple(side[cell] for side in seen),
            marks=marks[cell] if marks and not covered else (),
            candidates=candidates.get(cell, ()),
            playable=cell in playable,
            may_be_candidate=cell in possible,
        )


def _caption(card: Scene.Card, phrasebook: Phrasebook) -> str:
    if len(card.sides) < 2:
        return phrasebook.identity(card.identity) if card.identity else ""
    sides = zip(map(phrasebook.team, "ab"), map(phrasebook.identity, card.sides), strict=True)
    return phrasebook.join(phrasebook.labelled(*side) for side in sides)


def describe_card(card: Scene.Card, phrasebook: Phrasebook) -> str:
    if len(card.sides) > 1:
        facts = [_caption(card, phrasebook)]
    else:
        facts = [phrasebook.identity(side) for side in card.sides if side != card.covered]
    if card.covered:
        cover = phrasebook.identity(card.covered)
        facts.append(phrasebook.say("drawing.covered_as", identity=cover))
    facts += [phrasebook.say("drawing.mark", player) for player in card.marks]
    if card.candidates:
        facts.append(phrasebook.with_names(phrasebook.say("drawing.candidate"), card.candidates))
    word = quote(card.word)
    return phrasebook.labelled(word, phrasebook.join(facts)) if facts else word


def _seen_on(cards: Sequence[Scene.Card]) -> set[str | None]:
    return {name for card in cards for name in (*card.sides, card.covered)}


def _legend(
    cards: Sequence[Scene.Card], identities: Sequence[str], phrasebook: Phrasebook
) -> Iterator[Scene.LegendEntry]:
    seen = _seen_on(cards)
    spare = chain(_SPARE_SYMBOLS, (f"#{number}" for number in count(1)))
    for name in identities:
        symbol = _SYMBOLS.get(name) or next(spare)
        if name in seen:
            yield Scene.LegendEntry("identity", name, symbol, phrasebook.identity(name))
    if any(card.covered for card in cards):
        yield Scene.LegendEntry("covered", "", "[ ]", phrasebook.say("drawing.covered"))
    for player in sorted({player for card in cards for player in card.marks}):
        label = phrasebook.say("drawing.mark", player)
        yield Scene.LegendEntry("mark", player, phrasebook.team(player), label)
    if any(card.candidates or card.may_be_candidate for card in cards):
        yield Scene.LegendEntry("candidate", "", "?", phrasebook.say("drawing.candidate"))


def facts_of(scene: Scene, phrasebook: Phrasebook) -> list[tuple[str, str]]:
    """The counters as labels and values, with the teams' counts together, then the candidates."""
    facts: list[tuple[str, str]] = []
    for before, counter in zip((None, *scene.counters), scene.counters, strict=False):
        if counter.team and before and before.team:
            facts[-1] = (counter.label, phrasebook.join([facts[-1][1], counter.value]))
        else:
            facts.append((counter.label, counter.value))
    considered = (card for card in scene.cards if card.candidates)
    if listed := [phrasebook.with_names(quote(c.word), c.candidates) for c in considered]:
        facts.append((phrasebook.label("candidates"), phrasebook.first_of(listed, _MOST_CARDS)))
    return facts
