"""The functions for twists remember what the built-in rules do."""

import inspect

import attrs
import pytest
from chess_clock import ChessClock
from consensus import Consensus, Vote, Votes

import codenames_rules as cr
from codenames_rules import twists
from codenames_rules.testing import VariantError, check_variant
from tests.helpers import (
    BAD_CLUE,
    BLUE,
    BLUE_OPERATIVE,
    BLUE_SPYMASTER,
    CLUE,
    DUET_KEY,
    OPEN_CLUE,
    RED,
    RED_OPERATIVE,
    RED_SPYMASTER,
    A,
    classic,
    duet,
    game_on,
    play,
    setup_error,
    three_teams,
)
from tests.released.programs_1_0.countdown import Countdown
from tests.variants.recipes import EqualTurns, Spoken

TIME, DEPUTY = cr.Timeout(), cr.Seat("red", "deputy")
FOUR = {"teams": ("red", "blue", "green", "gold"), "agents": (5, 4, 4, 4)}


def twist(*bases, **body):
    return attrs.frozen(type("Mine", bases or (cr.Classic,), {"id": "mine/1", **body}))


@pytest.mark.parametrize(
    "variant",
    [EqualTurns(), EqualTurns(**FOUR), ChessClock(**FOUR, max_turns=9), Spoken(), Consensus()],
    ids=lambda variant: variant.id,
)
def test_a_recipe_is_sound(variant):
    check_variant(variant, games=2)


def test_the_recipes_are_short():
    def lines(*classes):
        return sum(len(inspect.getsourcelines(cls)[0]) for cls in classes)

    assert max(map(lines, (EqualTurns, ChessClock, Spoken))) <= 25
    assert lines(Vote, Votes, Consensus) <= 35


@pytest.mark.parametrize(("reply", "winners"), [(BLUE, ("red", "blue")), ([9, 17], ("red",))])
def test_with_equal_turns_the_second_team_may_tie(reply, winners):
    game = play(classic(EqualTurns()), OPEN_CLUE, *RED)
    assert (game.outcome, game.to_act) == (None, (BLUE_SPYMASTER,))
    game = play(game, OPEN_CLUE, *reply)
    assert (game.outcome, game.table.phase) == (cr.Outcome(winners, "all_agents"), "over")


def test_a_chess_clock_leaves_one_winner_of_four():
    variant = ChessClock(**FOUR)
    game = play(game_on(variant, variant.key_plans()[0]), TIME, CLUE, TIME)
    assert (game.table.eliminated, game.table.team) == (("red", "blue"), "green")
    assert game.play(TIME).outcome == cr.Outcome(("gold",), "timeout")


def test_a_spoken_clue_needs_no_step():
    game = play(classic(Spoken()), 0, 1, 17, 9)
    assert [(turn.team, len(turn.guesses)) for turn in game.turns] == [("red", 3), ("blue", 1)]
    assert game.undo().to_act == (BLUE_OPERATIVE,)


@attrs.frozen
class Tax(cr.Classic):
    """One guess is all that a team gets."""

    id = "tax/1"

    def step(self, game, move):
        step = super().step(game, move)
        if isinstance(move.action, cr.Guess):
            return twists.end_turn(game, "taxed", after=step)
        return step


def test_a_turn_that_has_ended_is_not_ended_again():
    game = play(classic(Tax()), CLUE)
    miss = cr.Guess(game.board.key.identities.index("bystander"))
    assert [(turn.team, turn.reason) for turn in game.play(miss).turns] == [("red", "bystander")]
    missed = twists.play(game, RED_OPERATIVE, miss)
    assert missed.table.team == "blue"
    assert twists.play(game, cr.HOST, cr.Timeout(), after=missed).table.team == "red"


@pytest.mark.parametrize("bases", [(Consensus, Tax), (Tax, Consensus)])
def test_a_move_played_for_a_seat_reaches_every_twist(bases):
    game = play(classic(twist(*bases)()), CLUE, (DEPUTY, Vote(1)), (RED_OPERATIVE, Vote(0)))
    assert game.covered[0] is None
    game = game.play(Vote(0), by=DEPUTY)
    assert (game.covered[0], game.turns[0].reason) == ("red", "taxed")
    assert game.state(Votes) == Votes()


@pytest.mark.parametrize(
    ("seat", "action", "code"),
    [
        (RED_SPYMASTER, cr.Clue("sketch", -3), "number_negative"),
        (BLUE_SPYMASTER, CLUE, "wrong_seat"),
        (RED_OPERATIVE, cr.Guess(0), "action_not_allowed"),
    ],
)
def test_a_move_played_for_a_seat_is_checked(seat, action, code):
    with pytest.raises(cr.IllegalActionError) as caught:
        twists.play(classic(), seat, action)
    assert caught.value.code == code


def test_a_move_is_checked_against_the_step_so_far():
    game = play(classic(), CLUE)
    step = twists.play(game, RED_OPERATIVE, cr.Guess("anvil"))
    with pytest.raises(cr.IllegalActionError, match="already covered"):
        twists.play(game, RED_OPERATIVE, cr.Guess(0), after=step)
    assert twists.play(game, RED_OPERATIVE, cr.Stop(), after=step).table.team == "blue"


def test_a_variant_from_scratch_can_play_a_move_and_end_the_game():
    game = cr.new_game(Countdown(), seed=1)
    step = twists.play(game, game.to_act[0], CLUE)
    assert (step.table, step.events) == (game.play(CLUE).table, game.play(CLUE).events)
    ended = twists.end_game(game, ["red"], "bored", score=2, after=step)
    assert (ended.table, ended.outcome) == (step.table, cr.Outcome(("red",), "bored", 2))
    assert setup_error(twists.end_turn, game, "bored")[0] == "wrong_type"


def test_nothing_follows_the_end_of_the_game_or_of_a_team():
    game = three_teams()
    over, out = twists.end_game(game, [], "bored"), twists.eliminate(game, "blue", "bored")
    assert twists.end_turn(game, "late", after=over) is over
    assert twists.eliminate(game, "red", "late", after=over) is over
    assert twists.play(game, RED_SPYMASTER, CLUE, after=over) is over
    assert twists.eliminate(game, "blue", "again", after=out) is out
    assert (out.table.team, out.events) == ("red", (cr.TeamEliminated("blue", "bored"),))


@pytest.mark.parametrize(
    ("call", "code"),
    [
        (lambda: twists.eliminate(classic(), "green", "late"), "bad_choice"),
        (lambda: twists.eliminate(duet(), "a", "late"), "wrong_type"),
        (lambda: twists.end_game(classic(), "red", "late"), "wrong_type"),
        (lambda: twists.end_turn(classic(), cr.Step(None)), "wrong_type"),
        (lambda: twists.end_turn(classic().table, "late"), "wrong_type"),
        (lambda: twists.play(classic(), None, CLUE), "wrong_type"),
    ],
)
def test_a_wrong_argument_is_refused(call, code):
    assert setup_error(call)[0] == code


@pytest.mark.parametrize(("base", "key"), [(cr.Classic, classic().board.key), (cr.Duet, DUET_KEY)])
def test_an_outcome_set_by_hand_ends_the_phase_too(base, key):
    def after_step(self, game, step):
        return attrs.evolve(step, outcome=cr.Outcome((), "bored"))

    game = game_on(twist(base, after_step=after_step)(), key)
    table = game.play(CLUE, by=game.to_act[0]).table
    assert (table.phase, table.clue, getattr(table, "guesses_left", 0)) == ("over", None, 0)


def one_guess(base, end_turn, **options):
    @attrs.frozen
    class OneGuess(base):
        id = "one-guess/1"

        def after_step(self, game, step):
            step = super().after_step(game, step)
            return end_turn(game, "hurried", after=step) if step.table.guesses_made else step

    return OneGuess(**options)


@pytest.mark.parametrize(("base", "winners"), [(cr.Classic, ()), (cr.TwoPlayer, ("blue",))])
def test_a_turn_ended_after_the_built_in_rules_still_counts(base, winners):
    game = play(classic(one_guess(base, twists.end_turn, max_turns=1)), CLUE, 0)
    assert game.outcome == cr.Outcome(winners, "turn_limit")


@pytest.mark.parametrize(
    ("options", "outcome"),
    [
        ({}, cr.Outcome(("blue",), "late")),
        (FOUR | {"agents": (3, 4, 5, 5)}, cr.Outcome(("blue",), "turn_limit")),
    ],
)
def test_a_team_put_out_in_the_last_turn_does_not_win_on_points(options, outcome):
    def after_step(self, game, step):
        step = cr.Classic.after_step(self, game, step)
        return twists.eliminate(game, "red", "late", after=step)

    variant = twist(after_step=after_step)(max_turns=1, **options)
    game = game_on(variant, variant.key_plans()[0]).play(TIME)
    assert (game.outcome, game.table.phase) == (outcome, "over")
    assert game.events[:-1] == (cr.TurnEnded("red", "timeout"), cr.TeamEliminated("red", "late"))


def test_a_duet_turn_costs_its_token_and_counts_in_a_run():
    game = game_on(one_guess(cr.Duet, twists.end_turn, clues_in_a_row=2), DUET_KEY)
    game = play(game, (A, CLUE), 0)
    assert (game.table.tokens_left, game.table.team) == (8, None)
    sudden_death = play(duet(tokens=1), TIME)
    assert twists.end_turn(sudden_death, "late") == cr.Step(sudden_death.table)


def by_hand(game, reason, after):
    events = (*after.events, cr.TurnEnded(game.table.team, reason))
    return attrs.evolve(after, table=game.variant.next_turn(after.table), events=events)


def passing_up(kind, made):
    @attrs.frozen
    class PassingUp(cr.Classic):
        id = "passing-up/1"

        def step(self, game, move):
            if isinstance(move.action, kind):
                move = cr.Move(move.seat, made(game))
            return super().step(game, move)

    return PassingUp


STOP_GUESSES = passing_up(cr.Stop, lambda game: cr.Guess(game.covered.index(None)))


@attrs.frozen
class NoFirstCard(cr.Classic):
    id = "no-first-card/1"

    def step(self, game, move):
        if move.action == cr.Guess(game.covered.index(None)):
            raise cr.IllegalActionError("too_easy", "not the first card")
        return super().step(game, move)


@pytest.mark.parametrize(
    ("variant", "cause"),
    [
        (passing_up(cr.Propose, lambda _: cr.Clue("sketch", -3))(), "-3.*unchecked.*twists.play"),
        (passing_up(cr.Stop, lambda game: game.moves[-1].action)(), "unchecked.*twists.play"),
        (twist(NoFirstCard, STOP_GUESSES)(), "earlier twist.*twists.play"),
        (twist(Tax, STOP_GUESSES)(must_guess=False), "earlier twist.*twists.play"),
        (one_guess(cr.Classic, by_hand, max_turns=5), "max_turns misses.*twists.end_turn"),
        (twist(after_step=lambda self, game, step: step)(max_turns=5), "max_turns misses"),
        (twist(Tax, cr.Duet)(), "Classic and Duet, which are different games"),
    ],
)
def test_a_twist_that_goes_around_the_rules_is_reported(variant, cause):
    with pytest.raises(VariantError, match=cause) as caught:
        check_variant(variant)
    assert caught.value.code == "contract"


@pytest.mark.parametrize(
    "variant",
    [
        twist(STOP_GUESSES, Tax)(must_guess=False),
        twist(cr.TwoPlayer, STOP_GUESSES)(),
        one_guess(cr.Classic, twists.end_turn, max_turns=5),
    ],
)
def test_a_twist_that_misses_nothing_is_not_reported(variant):
    check_variant(variant, games=3)


def test_a_move_that_a_twist_plays_sees_the_events_so_far_and_its_word_is_not_judged():
    game = classic()
    step = twists.play(game, RED_SPYMASTER, cr.Propose("zipper", 2))
    step = twists.play(game, BLUE_SPYMASTER, cr.Ruling(True), after=step)
    assert step.table.clue == twists.play(game, RED_SPYMASTER, BAD_CLUE).table.clue == BAD_CLUE


def test_the_host_may_guess_for_a_team_whose_turns_still_count():
    def seat_of(self, team, role):
        return cr.Seat(team, role) if role == "spymaster" else cr.HOST

    assert play(classic(twist(seat_of=seat_of)(max_turns=1)), TIME).outcome.reason == "turn_limit"


def test_a_second_clue_in_one_turn_starts_its_guesses_afresh():
    table = play(classic(), CLUE, 0).table
    assert cr.Classic().table_with_clue(table, RED_SPYMASTER, CLUE, False).guesses_made == 0
