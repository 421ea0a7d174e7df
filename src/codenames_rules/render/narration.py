"""Sentences for players: what happened, and what went wrong."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import chain, takewhile

from ..clues.verdict import Finding, Verdict
from ..engine.events import (
    CardCovered,
    CardGuessed,
    CardReplaced,
    ClueGiven,
    CluePenalized,
    ClueProposed,
    DisputeOpened,
    Event,
    GameEnded,
    Outcome,
    TargetsNoted,
    TeamEliminated,
    set_up_events,
)
from ..engine.seat import Seat
from ..engine.view import View, words_before
from ..errors import CodenamesError, DecodeError, Param, SetupError, expect, wrong_type
from ..room.room import Room
from ..variants.any_event import AnyEvent
from .lettering import plain, quote
from .people import Name
from .phrasebook import Phrasebook, attributes_of, spaced
from .status import banner_of, say_outcome

_ACTION_PARAMS = ("action", "actions", "awaited", "offered")
_SEAT_TWINS = {"seat": ("team", "role"), "seats": ("seat_teams", "seat_roles")}
_CHOICES = {"ruling": ("ruling.true", "ruling.false")}


def describe(
    subject: Event | CodenamesError | Finding | Verdict | Outcome | Seat | View | None,
    view: View | None = None,
    *,
    wording: Mapping[str, str] | None = None,
    room: Room | None = None,
) -> str:
    """Put something into words for players.

    >>> game = cr.new_game(seed=1)
    >>> cr.describe(game.check(cr.Clue("Meer", 99)), wording=cr.wording("de"))
    'Die Zahl darf höchstens 25 sein.'
    >>> cr.describe(game.play(cr.Clue("ocean", 2)).view())
    'Red operative is guessing.'

    :param subject: An event, error, finding or outcome gives a sentence, and a verdict one for
        each finding. A seat gives its name, and ``None`` a spectator's. A view gives the state of
        play, for a banner.
    :param view: The view that the subject belongs to. It supplies the words of cards, who ended
        the game, and why a clue was penalized.
    :param wording: The lines to use, such as :func:`wording` gives. English fills any gaps.
    :param room: The room that the subject is from, for names. It can stand in for ``view``.
    :returns: Plain text. Escape it before you put it in HTML.
    :raises SetupError: ``wrong_type`` for any other subject, or a template that is not a string.
    """
    phrasebook = Phrasebook(wording, room)
    expect(view, (View, type(None)), "view", "a View, such as game.view(seat)")
    if room and view is None:
        view = room.game.view()
    if isinstance(subject, Event):
        return _describe_event(subject, view, phrasebook)
    if isinstance(subject, CodenamesError | Finding):
        return _say_problem(subject, phrasebook)
    if isinstance(subject, Verdict):
        return _say_verdict(subject, phrasebook)
    if isinstance(subject, Outcome):
        return say_outcome(subject, view, phrasebook)
    if isinstance(subject, View):
        return banner_of(subject, phrasebook)
    if isinstance(subject, Seat | None):
        return phrasebook.seated(subject)
    expected = "an event, error, finding, verdict, outcome, seat or view"
    raise wrong_type(subject, "subject", expected)


def narrate(
    view: View,
    *,
    since: View | None = None,
    wording: Mapping[str, str] | None = None,
    room: Room | None = None,
) -> list[str]:
    """Tell the game so far, as far as the view's seat has seen it.

    >>> before = cr.new_game(seed=1).play(cr.Clue("ocean", 2))
    >>> cr.narrate(before.play(cr.Timeout()).view(), since=before.view())
    ['The turn is over: time ran out.']

    :param view: The view whose events to tell.
    :param since: An earlier view from the same seat, to get only what is new. After an undo or a
        rematch, the first line says so. An early rematch on the same board passes for an undo.
    :param wording: The lines to use, such as :func:`wording` gives. English fills any gaps.
    :param room: The room that the view is from, to name the person who made each move.
    :returns: One line of plain text for each thing that happened, oldest first.
    :raises SetupError: ``different_seats`` if ``since`` is another seat's view, and
        ``wrong_type`` for a template that is not a string.
    """
    phrasebook = Phrasebook(wording, room)
    expect(view, View, "view", "a View, such as game.view(seat)")
    expect(since, (View, type(None)), "since", "an earlier View")
    if since is None:
        return log(view, phrasebook)
    if since.seat != view.seat:
        raise SetupError("different_seats", "since must be a view from the same seat as view")
    # Revealing the key shows the targets of old clues too, and that is no undo.
    told, places = _places_but_targets(since), _places_but_targets(view)
    pairs = zip(told, places, strict=False)
    shared = sum(1 for _ in takewhile(lambda n: since.events[n[0]] == view.events[n[1]], pairs))
    if _is_rematch(since, view, shared):
        return [phrasebook.say("log.rematch"), *log(view, phrasebook)]
    undone = [phrasebook.say("log.undone")] if shared < len(told) else []
    return [*undone, *log(view, phrasebook, (*places, len(view.events))[shared])]


def _places_but_targets(view: View) -> list[int]:
    return [n for n, event in enumerate(view.events) if not isinstance(event, TargetsNoted)]


def _is_rematch(since: View, view: View, shared: int) -> bool:
    deals = [(v.variant, v.first, words_before(v), set_up_events(v.events)) for v in (since, view)]
    if deals[0] != deals[1]:
        return True
    # The same cards may be played again. Undoing it all would have taken a revision for each move.
    moves = sum(isinstance(event, ClueGiven | CardGuessed) for event in since.events)
    return not shared and 0 < view.revision - since.revision < moves


def log(view: View, phrasebook: Phrasebook, start: int = 0) -> list[str]:
    """The lines for the view's events, from the one at ``start``."""
    events = view.events
    places = [n for n in range(start, len(events)) if not _is_told_by_neighbour(events, n)]
    return list(_lines(view, phrasebook, places)) if places else []


def _is_told_by_neighbour(events: Sequence[Event], index: int) -> bool:
    event = events[index]
    if isinstance(event, CardCovered) and index:
        guess = events[index - 1]
        same = (event.card, event.identity)
        return isinstance(guess, CardGuessed) and (guess.card, guess.identity) == same
    after = events[index + 1] if index + 1 < len(events) else None
    if isinstance(event, DisputeOpened):
        return isinstance(after, ClueProposed)
    return isinstance(event, TeamEliminated) and isinstance(after, GameEnded)


def _describe_event(event: Event, view: View | None, phrasebook: Phrasebook) -> str:
    if view is None:
        return _say_event(event, (), None, phrasebook)
    # Equal events recur, such as two penalties for one team, so look for the very object first.
    equal = [index for index, other in enumerate(view.events) if other == event]
    if places := [index for index in equal if view.events[index] is event] or equal:
        return next(_lines(view, phrasebook, places[-1:]))
    return _say_event(event, view.words, view, phrasebook)


def _lines(view: View, phrasebook: Phrasebook, places: Sequence[int]) -> Iterator[str]:
    """A line for the event at each place, with the words that lay on the board at its time."""
    words, verdicts = words_before(view, places[0]), _verdicts(view, places[0])
    names = phrasebook.people.behind_events(view)
    for place in places:
        event = view.events[place]
        line = _say_event(event, words, view, phrasebook, names[place])
        if isinstance(event, CardReplaced):
            words[event.card] = event.word
        if isinstance(event, CluePenalized) and (findings := next(verdicts, Verdict()).findings):
            line = phrasebook.paragraph([line, _say_problem(findings[0], phrasebook)])
        yield line


def _verdicts(view: View, start: int) -> Iterator[Verdict]:
    """The verdict on each penalized clue from ``start``. Nothing is judged until one is needed."""
    earlier = sum(isinstance(event, CluePenalized) for event in view.events[:start])
    try:
        yield from view.penalties()[earlier:]
    except CodenamesError:
        return  # a clue rule may need an extra that is not installed here


def _say_event(
    event: Event,
    words: Sequence[str],
    view: View | None,
    phrasebook: Phrasebook,
    name: Name | None = None,
) -> str:
    fields = attributes_of(event)
    person = {"seat": name} if name and isinstance(fields.get("seat"), Seat) else {}
    values = phrasebook.placeholders(fields, words) | person
    # A variant's event may happen to have the type of one of ours.
    has_line = isinstance(event, AnyEvent) or phrasebook.is_own(event.type)
    if not (has_line and phrasebook.can_say(event.type, values)):
        kind = spaced(event.type).capitalize()
        details = phrasebook.details(fields | person, words)
        return f"{phrasebook.labelled(kind, details) if details else kind}."
    if isinstance(event, GameEnded):
        values["outcome"] = say_outcome(event.outcome, view, phrasebook)
    team = fields.get("team")
    return phrasebook.sentence(event.type, team if isinstance(team, str) else None, **values)


def _say_problem(problem: CodenamesError | Finding, phrasebook: Phrasebook) -> str:
    key, params = f"error.{problem.code}", dict(problem.params)
    if isinstance(problem, Finding) and problem.card:
        params.setdefault("card", problem.card)
    if phrasebook.can_say(key, params):
        values = {name: _say_param(name, params, phrasebook) for name in params}
        line = phrasebook.sentence(key, **values)
        if params.get("suggestions"):
            return phrasebook.paragraph([line, phrasebook.say("term.suggestions", **values)])
        return line
    if isinstance(problem, SetupError | DecodeError):
        return phrasebook.sentence("error.other", code=quote(problem.code))
    # All of our own findings and refusals have a line. This one's author wrote it for players.
    return plain(problem.message)


def _say_verdict(verdict: Verdict, phrasebook: Phrasebook) -> str:
    lines = dict.fromkeys(_say_problem(finding, phrasebook) for finding in verdict.findings)
    return phrasebook.paragraph(lines) or phrasebook.say("term.valid_clue")


def _say_param(name: str, params: Mapping[str, Param], phrasebook: Phrasebook) -> str:
    items = _items(params[name])
    if name in _SEAT_TWINS:
        teams, roles = _SEAT_TWINS[name]
        if teams in params and roles in params:
            return phrasebook.either(map(Seat, _items(params[teams]), _items(params[roles])))
        return phrasebook.either(map(_to_seat, items))
    if name == "suggestions":
        return phrasebook.listed([quote(item) for item in items], "term.or") if items else ""
    if name == "offered":  # as the player would type them
        items = tuple(chain.from_iterable(_CHOICES.get(item, (item,)) for item in items))
    return phrasebook.join(map(phrasebook.action if name in _ACTION_PARAMS else quote, items))


def _items(value: Param) -> tuple[str, ...]:
    return value if isinstance(value, tuple) else (str(value),)


def _to_seat(name: str) -> Seat:
    """Undo ``str(seat)``, for an error that lacks the twin params, such as a variant's own."""
    team, _, role = name.rpartition(" ")
    return Seat(team or role, role)
