"""Variants of one's own: the hooks of Classic, and custom actions, events and state."""

import pickle

import attrs
import pytest

import codenames_rules as cr
from tests.helpers import (
    ASSASSIN,
    BYSTANDERS,
    CLUE,
    OPEN_CLUE,
    RED,
    classic,
    events_of,
    game_on,
    play,
    refusal,
    setup_error,
)

DIGGER = cr.Seat("solo", "digger")


@attrs.frozen
class DigUp(cr.CardAction):
    pass


@attrs.frozen
class Lift(cr.CardAction):
    note: str


@attrs.frozen
class Bid(cr.Action):
    type = "wager"
    amount: int


@attrs.frozen
class Rest(cr.Action):
    interrupts = True


@attrs.frozen
class Whispered(cr.Event):
    note: str

    def visible_to(self, seat):
        return seat == DIGGER


@attrs.frozen
class Stake(cr.State):
    amount: int = 0

    def visible_to(self, seat):
        return seat == DIGGER


@attrs.frozen
class Notes(cr.State):
    last: str = ""


@attrs.frozen
class Pit:
    dug: tuple[int, ...] = ()


@attrs.frozen
class Digging(cr.Variant[Pit]):
    """Dig up three cards, lift any that are dug, and bid or rest at will."""

    id = "digging/1"
    types = (DigUp, Lift, Bid, Rest, Whispered, Stake, Notes)

    def key_plans(self):
        return [cr.Key(["gold", "mud", "mud"])]

    def seats(self):
        return [DIGGER]

    def side(self, key, seat):
        return key.identities if seat == cr.HOST else None

    def opening(self, key):
        return Pit()

    def offers(self, game):
        offers = [cr.Offer(DIGGER, kind) for kind in (DigUp, Bid)]
        return [cr.Offer(cr.HOST, Rest), *offers, cr.Offer(DIGGER, Lift, game.table.dug)]

    def step(self, game, move):
        match move.action:
            case DigUp():
                covered = cr.CardCovered(move.card, game.board.key.identities[move.card])
                return cr.Step(Pit((*game.table.dug, move.card)), (covered,))
            case Lift(note=note):
                return cr.Step(game.table, (Whispered(note),), states=(Notes(note),))
            case Bid(amount) if amount < 0:
                raise cr.IllegalActionError("low_bid", "bid 0 or more, not {amount}", amount=amount)
            case Bid(amount):
                return cr.Step(game.table, states=(Stake(amount),))
        return cr.Step(game.table, outcome=cr.Outcome(["solo"], "rested", game.state(Stake).amount))


def digging(variant=None):
    return game_on(variant or Digging(), cr.Key(["gold", "mud", "mud"]))


def test_the_name_in_json_is_the_class_name_in_snake_case_unless_it_is_set():
    class Roll2BigDice(Bid):
        pass

    class Fold(Bid):
        type = "give_in"

    assert [DigUp.type, Roll2BigDice.type, Fold.type] == ["dig_up", "roll2_big_dice", "give_in"]


def test_a_custom_card_action_has_its_card_found_and_checked():
    game = play(digging(), DigUp("break"))
    assert (game.moves, game.covered) == ((cr.Move(DIGGER, DigUp(1)),), (None, "mud", None))
    assert refusal(game, DigUp(1))[0] == "card_covered"
    assert refusal(game, DigUp(3)) == ("unknown_card", {"card": 3, "last": 2})


def test_an_offer_may_list_covered_cards():
    game = play(digging(), DigUp(2), DigUp(0))
    assert game.view(DIGGER).prompt == {"dig_up": (1,), "wager": (), "lift": (0, 2)}
    assert play(game, Lift("camel", "heavy")).moves[-1].action == Lift(2, "heavy")
    assert refusal(game, Lift(1, "")) == ("card_not_allowed", {"card": 1, "action": "lift"})


def test_a_card_action_with_no_card_to_pick_is_not_in_the_prompt():
    assert list(digging().view(DIGGER).prompt) == ["dig_up", "wager"]
    assert list(play(digging(), *map(DigUp, range(3))).view(DIGGER).prompt) == ["wager", "lift"]


def test_legal_actions_leave_out_kinds_with_fields_that_cannot_be_listed():
    game = play(digging(), DigUp(0))
    assert game.view(DIGGER).legal_actions() == (DigUp(1), DigUp(2))
    assert game.view(cr.HOST).legal_actions() == (Rest(),)


def test_the_game_waits_once_for_a_seat_and_never_for_an_interruption():
    assert digging().to_act == (DIGGER,)


def test_a_variant_may_show_the_host_the_key_but_never_a_spectator():
    assert (digging().view(cr.HOST).key, digging().view().key) == (("gold", "mud", "mud"), None)


@pytest.mark.parametrize(
    ("action", "field", "expected", "got"),
    [
        (Bid("3"), "amount", "int", "str"),
        (Bid(True), "amount", "int", "bool"),
        (Lift(0, 1), "note", "str", "int"),
    ],
)
def test_a_field_of_the_wrong_plain_type_is_refused(action, field, expected, got):
    assert refusal(play(digging(), DigUp(0)), action) == (
        "bad_action",
        {"field": field, "expected": expected, "got": got},
    )


def test_a_step_may_refuse_a_move():
    assert refusal(digging(), Bid(-1)) == ("low_bid", {"amount": -1})


def test_state_starts_at_its_default_and_stays_until_it_is_replaced():
    assert digging().state(Stake) == Stake(0)
    game = play(digging(), Bid(1), Bid(2), DigUp(0), Lift(0, "shiny"))
    assert (game.state(Stake), game.state(Notes)) == (Stake(2), Notes("shiny"))
    assert game.undo().state(Notes) == Notes()


def test_private_events_and_state_reach_only_the_seats_that_they_name():
    game = play(digging(), Bid(2), DigUp(0), Lift(0, "shiny"))
    own = game.view(DIGGER)
    assert (own.states, own.state(Stake), own.state(Notes)) == ((Stake(2),), Stake(2), Notes())
    assert own.events == game.events == (cr.CardCovered(0, "gold"), Whispered("shiny"))
    for view in (game.view(cr.HOST), game.view()):
        assert (view.states, view.state(Stake), view.events) == ((), Stake(0), game.events[:1])


def test_a_view_does_not_tell_in_which_order_state_was_set():
    @attrs.frozen
    class Rests(Stake):
        pass

    @attrs.frozen
    class Resting(Digging):
        id = "resting/1"
        types = (Rests,)

        def step(self, game, move):
            if move.action == Rest():
                return cr.Step(game.table, states=(Rests(1),))
            return super().step(game, move)

    for moves in [(Rest(), Bid(2)), (Bid(2), Rest())]:
        view = play(digging(Resting()), *moves).view(DIGGER)
        assert (view.states, view.state(Stake)) == ((Rests(1), Stake(2)), Stake(2))


def test_the_engine_adds_the_last_event():
    outcome = cr.Outcome(("solo",), "rested", 5)
    assert play(digging(), Bid(5), Rest()).events == (cr.GameEnded(outcome),)


def test_a_custom_game_and_its_views_survive_a_save_and_pickle():
    game = play(digging(), Bid(2), DigUp(0), Lift(0, "shiny"))
    for value in (game, game.view(DIGGER)):
        assert cr.loads(cr.dumps(value), type(value), extensions=[Digging]) == value
    assert pickle.loads(pickle.dumps(game)).state(Notes) == Notes("shiny")


@attrs.frozen
class Napping(cr.Classic):
    id = "napping/1"

    def offers(self, game):
        return [*super().offers(game), cr.Offer(cr.HOST, Rest)]


def test_an_action_that_is_not_listed_in_types_is_an_error_before_it_can_spoil_a_save():
    assert setup_error(classic(Napping()).play, Rest()) == (
        "undeclared_type",
        {"variant": "napping/1", "name": "Rest"},
    )
    with pytest.raises(cr.SetupError) as caught:
        classic(Napping()).play(Rest())
    assert str(caught.value) == "napping/1 uses Rest, so it must list that class in its `types`"


def test_a_twist_that_offers_an_action_must_play_it():
    @attrs.frozen
    class Forgetful(Napping):
        id = "forgetful/1"
        types = (Rest,)

    with pytest.raises(NotImplementedError, match=r"^forgetful/1 offers 'rest', so its step must"):
        classic(Forgetful()).play(Rest())


@pytest.mark.parametrize(
    ("types", "error"),
    [
        (
            Rest,
            {"name": "Careless.types", "expected": "a tuple of classes", "got": "the class Rest"},
        ),
        (
            (Rest(),),
            {
                "name": "each of Careless.types",
                "expected": "an Action, Event or State class",
                "got": "Rest",
            },
        ),
        (
            (Pit,),
            {
                "name": "each of Careless.types",
                "expected": "an Action, Event or State class",
                "got": "the class Pit",
            },
        ),
    ],
)
def test_types_must_be_a_tuple_of_the_right_classes(types, error):
    careless = attrs.frozen(type("Careless", (cr.Classic,), {"id": "careless/1", "types": types}))
    assert setup_error(cr.new_game, careless()) == ("wrong_type", error)


@attrs.frozen
class Twist(cr.Classic):
    """Each identity has a fixed result, and it takes two agents to win."""

    id = "twist/1"
    red: str = "go_on"
    bystander: str = "end_turn"
    assassin: str = "lose"

    def guess_result(self, game, identity):
        return getattr(self, identity)

    def has_won(self, table, team):
        return table.agents_left[team] == 7


@pytest.mark.parametrize(
    ("twist", "cells", "last_event"),
    [
        (Twist(), RED[:2], cr.GameEnded(cr.Outcome(("red",), "all_agents"))),
        (Twist(red="win"), RED[:1], cr.GameEnded(cr.Outcome(("red",), "all_agents"))),
        (Twist(red="end_turn"), RED[:1], cr.TurnEnded("red", "own_agent")),
        (Twist(assassin="win"), [ASSASSIN], cr.GameEnded(cr.Outcome(("red",), "assassin"))),
        (Twist(assassin="end_turn"), [ASSASSIN], cr.TurnEnded("red", "assassin")),
        (Twist(bystander="lose"), [17], cr.GameEnded(cr.Outcome(("blue",), "bystander"))),
        (Twist(bystander="go_on"), BYSTANDERS[:3], cr.TurnEnded("red", "out_of_guesses")),
    ],
)
def test_the_hooks_decide_what_a_guess_does_and_who_has_won(twist, cells, last_event):
    assert play(classic(twist), CLUE, *cells).events[-1] == last_event


def test_a_twist_can_ask_what_a_guess_does_in_the_classic_game():
    results = [cr.Classic().guess_result(classic(), card) for card in ("red", "blue", "assassin")]
    assert results == ["go_on", "end_turn", "lose"]


def test_the_first_team_starts_if_a_twists_key_names_none():
    assert cr.Classic().opening(cr.Key(["blue", "red"])).team == "red"


def test_a_hook_decides_whose_turn_is_next():
    @attrs.frozen
    class Greedy(cr.Classic):
        id = "greedy/1"

        def next_turn(self, table):
            return attrs.evolve(super().next_turn(table), team=table.team)

    events = events_of(classic(Greedy()), OPEN_CLUE, 17, cr.Timeout())
    assert events[-2:] == (cr.TurnEnded("red", "bystander"), cr.TurnEnded("red", "timeout"))


def test_an_event_may_go_by_the_same_name_as_an_action():
    @attrs.frozen
    class GaveUp(cr.Event):
        type = "resign"

    @attrs.frozen
    class Sulking(cr.Classic):
        id = "sulking/1"
        types = (GaveUp,)

    game = classic(Sulking())
    assert game.view(game.to_act[0]).legal_actions() == (cr.Resign(),)


def test_an_offer_takes_the_class_of_an_action():
    assert setup_error(cr.Offer, cr.HOST, cr.Stop())[0] == "wrong_type"


def test_an_action_that_could_change_after_the_move_is_refused():
    @attrs.frozen
    class Point(cr.Action):
        cells: tuple[int, ...]

    @attrs.frozen
    class Pointing(cr.Classic):
        id = "pointing/1"
        types = (Point,)

        def offers(self, game):
            return [cr.Offer(cr.HOST, Point)]

    params = {"field": "cells", "expected": "tuple", "got": "list"}
    assert refusal(classic(Pointing()), Point([1])) == ("bad_action", params)
