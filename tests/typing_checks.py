"""What a type checker must conclude. Nothing here runs: mypy and pyright read it."""

from collections.abc import Mapping
from typing import Any, assert_never, assert_type

import attrs
from assassin_last import AssassinLast
from countdown import Countdown, CountdownTable
from hypothesis.strategies import SearchStrategy
from max_letters import MaxLetters
from peek import Peeked, Peeking, PeeksUsed
from three_teams import THREE_TEAMS

import codenames_rules as cr
from codenames_rules import testing


def a_table_has_its_variants_type() -> None:
    assert_type(cr.new_game().view().table, cr.ClassicTable)
    assert_type(cr.new_game(THREE_TEAMS).view().table.agents_left, Mapping[str, int])
    assert_type(cr.new_game(cr.Duet()).view().table, cr.DuetTable)
    assert_type(cr.new_game(AssassinLast()).view().table, cr.ClassicTable)
    assert_type(cr.new_game(Countdown()).view().table, CountdownTable)


def the_type_lasts_through_play(game: cr.Game[CountdownTable]) -> None:
    assert_type(game.play(cr.Guess(0)).undo().rematch(), cr.Game[CountdownTable])
    assert_type(cr.sample_game(game.view()), cr.Game[CountdownTable])


def bare_annotations_take_any_variant(game: cr.Game, view: cr.View) -> None:
    assert_type(game.table, Any)
    assert_type(view.table, Any)
    bare_annotations_take_any_variant(cr.new_game(cr.Duet()), cr.new_game(Countdown()).view())


def loads_gives_what_it_is_asked_for(text: str) -> None:
    assert_type(cr.loads(text, cr.Game[cr.DuetTable]), cr.Game[cr.DuetTable])
    assert_type(cr.loads(text, cr.View[cr.DuetTable]).table.tokens_left, int)
    assert_type(cr.loads(text, cr.Game).table, Any)
    assert_type(cr.loads(text, cr.Action), cr.Action)
    game = cr.loads(text, cr.Game[CountdownTable], extensions=[Countdown, MaxLetters])
    assert_type(game.view().table, CountdownTable)


def events_and_state_have_their_own_types() -> None:
    view = cr.new_game(Peeking()).view()
    assert_type(view.state(PeeksUsed), PeeksUsed)
    assert_type(view.latest(Peeked), Peeked | None)


def the_testing_kit_keeps_the_type() -> None:
    assert_type(testing.games(), SearchStrategy[cr.Game[cr.ClassicTable]])
    assert_type(testing.games(Countdown()), SearchStrategy[cr.Game[CountdownTable]])
    testing.check_variant(cr.Duet(), knows=lambda game, seat: range(game.table.tokens_left))


@attrs.frozen
class Sighed(cr.Event):
    pass


@attrs.frozen
class TwistOnDuet(cr.Duet):
    id = "twist-on-duet/1"
    types = (Sighed,)


def either_variant(cooperative: bool) -> cr.Game[cr.ClassicTable | cr.DuetTable]:
    return cr.new_game(cr.Duet() if cooperative else cr.Classic())


def by_name(name: str) -> str:
    return cr.dumps(cr.new_game({"duet": cr.Duet(), "classic": cr.Classic()}[name]))


def a_rematch_has_its_variants_type(game: cr.Game[cr.ClassicTable]) -> None:
    assert_type(game.rematch(variant=cr.Duet()), cr.Game[cr.DuetTable])
    assert_type(game.rematch(no_repeats=True).positions()[0], cr.Game[cr.ClassicTable])
    assert_type(game.draw([cr.HOST]), cr.Seat)


def abstract_classes_can_be_loaded(data: object, text: str) -> None:
    assert_type(cr.from_dict(data, cr.Variant), cr.Variant)
    assert_type(cr.loads(text, cr.Variant[cr.DuetTable]), cr.Variant[cr.DuetTable])
    assert_type(cr.loads(text, cr.AnyAction), cr.AnyAction)
    assert_type(cr.loads(text, cr.ClueRule), cr.ClueRule)


def every_action_can_be_matched(action: cr.AnyAction) -> None:
    match action:
        case cr.Clue() | cr.Propose():
            assert_type(action.word, str)
        case cr.Guess() | cr.Cover() | cr.Stop() | cr.Challenge() | cr.Ruling():
            pass
        case cr.Timeout() | cr.Resign():
            pass
        case _:
            assert_never(action)


def every_event_can_be_matched(event: cr.AnyEvent) -> None:
    match event:
        case cr.CardGuessed() | cr.CardCovered() | cr.CardReplaced():
            assert_type(event.card, int)
        case cr.ClueGiven() | cr.ClueProposed() | cr.CluePenalized():
            pass
        case cr.DisputeOpened() | cr.DisputeSettled() | cr.Resigned() | cr.TeamEliminated():
            pass
        case cr.TokensSpent() | cr.SideFinished() | cr.SuddenDeathBegan():
            pass
        case cr.TurnEnded() | cr.GameEnded() | cr.TargetsNoted() | cr.PositionSet():
            pass
        case _:
            assert_never(event)


def events_narrow_to_the_union(view: cr.View) -> None:
    for event in view.events:
        if isinstance(event, cr.AnyEvent):
            every_event_can_be_matched(event)
