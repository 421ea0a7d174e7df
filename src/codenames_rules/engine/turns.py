"""The events of a game, gathered into turns."""

from collections.abc import Callable, Iterable

from attrs import Factory, define, frozen

from ..base.growth import Growable, added_field
from ..base.quick import quick
from .actions import Clue
from .events import CardGuessed, ClueGiven, CluePenalized, Event, GameEnded, TargetsNoted, TurnEnded
from .variant import BuiltInTable, Variant, plans_of


@frozen
class Turn(Growable):
    """A clue and what came of it, from :attr:`Game.turns` or :attr:`View.turns`."""

    team: str | None
    """Whose turn it was. In Duet that is the clue's giver, and ``None`` in sudden death."""
    clue: Clue | None
    """``None`` if the clue was spoken, or none was given, as when time ran out first."""
    guesses: tuple[CardGuessed, ...]
    """The cards that were touched, in order."""
    penalized: bool
    """Whether the clue was found invalid."""
    reason: str | None
    """Why the turn ended, or the game with it. ``None`` while the turn goes on."""
    targets: tuple[int, ...] = added_field((), repr=False)
    """The cells that the clue was meant for. Empty for a seat that may not know them."""


_ENDS = (TurnEnded, CluePenalized)
_new_turn: Callable[..., Turn] = quick(Turn)


@define(eq=False)
class _Draft:
    given: ClueGiven | None = None
    guesses: list[CardGuessed] = Factory(list)
    penalized: bool = False
    team: str | None = None
    reason: str | None = None
    targets: tuple[int, ...] = ()

    def turn(self) -> Turn:
        given = self.given
        return _new_turn(
            self.team or (given.seat.team if given else None),
            Clue(given.word, given.number) if given else None,
            tuple(self.guesses),
            self.penalized,
            self.reason,
            self.targets,
        )


def turns_in(events: Iterable[Event], variant: Variant, table: object) -> tuple[Turn, ...]:
    """The turns in the order in which they began. Teams may be playing theirs at once."""
    drafts: list[_Draft] = []
    playing: dict[str | None, _Draft] = {}  # by the team that gave the clue, the latest last
    teams = set(plans_of(variant)[0].identities)

    def begin(team: str | None) -> _Draft:
        playing.pop(team, None)
        playing[team] = _Draft()
        drafts.append(playing[team])
        return playing[team]

    for event in events:
        if isinstance(event, ClueGiven):
            playing.pop(None, None)
            begin(event.seat.team).given = event
        elif isinstance(event, CardGuessed):
            own = playing.get(event.seat.team)
            if not own or (own.given and own.given.seat == event.seat):  # as partners guess
                own = next(reversed(playing.values()), None) or begin(None)
            own.guesses.append(event)
        elif isinstance(event, _ENDS):
            giver = _giver_for(event.team, playing, teams)
            draft = playing.get(giver) or begin(giver)
            if isinstance(event, CluePenalized):
                draft.penalized = True
            else:
                draft.team, draft.reason = event.team, event.reason
                del playing[giver]
        elif isinstance(event, TargetsNoted) and event.seat.team in playing:
            playing[event.seat.team].targets = event.cards
        elif isinstance(event, GameEnded):
            for draft in playing.values():
                draft.reason = event.outcome.reason
    if None in playing and isinstance(table, BuiltInTable):
        playing[None].team = table.team  # no event has yet said whose spoken clue it is
    return tuple(draft.turn() for draft in drafts)


def _giver_for(team: str | None, playing: dict[str | None, _Draft], teams: set[str]) -> str | None:
    """Whose clue the team is playing: its own, or the latest unless another team plays that."""
    if team in playing or not playing:
        return team
    giver, latest = next(reversed(playing.items()))
    is_theirs = giver in teams and all(guess.seat.team == giver for guess in latest.guesses)
    return team if is_theirs and team in teams else giver
