"""House options (H)."""

import attrs
import pytest

import codenames_rules as cr
from tests.helpers import (
    ASSASSIN,
    BLUE_SPYMASTER,
    CLUE,
    DUET_KEY,
    OPEN_CLUE,
    RED_OPERATIVE,
    RED_SPYMASTER,
    THREE_TEAMS,
    A,
    B,
    classic,
    duet,
    game_on,
    play,
    prompts,
    refusal,
    setup_error,
)
from tests.released.programs_1_0.twist import Skip, Twist

TEAM_GAMES = (cr.Classic, cr.TwoPlayer, cr.ThreePlayer, cr.Pictures)
each_team_game = pytest.mark.parametrize("kind", TEAM_GAMES)
TIME = cr.Timeout()


def start(variant):
    return game_on(variant, variant.key_plans()[0])


@each_team_game
def test_h1_extra_guesses_sets_the_cap_except_on_zero_and_unlimited_clues(kind):
    strict = start(kind(extra_guesses=0))
    assert play(strict, CLUE, 0, 1).events[-1] == cr.TurnEnded("red", "out_of_guesses")
    assert play(start(kind(extra_guesses=3)), CLUE).table.guesses_left == 5
    for clue in (OPEN_CLUE, cr.Clue("ocean", 0)):
        assert play(strict, clue).table.guesses_left is cr.UNLIMITED


@each_team_game
def test_h2_without_must_guess_operatives_may_stop_at_once(kind):
    assert refusal(play(start(kind()), CLUE), cr.Stop())[0] == "action_not_allowed"
    game = play(start(kind(must_guess=False)), CLUE, cr.Stop())
    assert game.events[-1] == cr.TurnEnded("red", "stopped")


@pytest.mark.parametrize(
    ("guesses", "winners"), [((), ("blue",)), ((0,), ()), ((0, 1), ("red",))], ids=str
)
def test_h3_at_the_turn_limit_the_fewest_agents_left_win_and_a_tie_has_no_winners(guesses, winners):
    game = play(classic(cr.Classic(max_turns=2)), CLUE, *guesses, TIME)
    assert (game.outcome, game.view().state(cr.TurnsPlayed).turns_played) == (None, 1)
    game = play(game, TIME)
    assert game.events[-2:] == (
        cr.TurnEnded("blue", "timeout"),
        cr.GameEnded(cr.Outcome(winners, "turn_limit")),
    )
    assert (game.table.team, game.table.phase) == ("blue", "over")


def test_h3_a_team_that_is_out_cannot_win_at_the_limit():
    variant = cr.Classic(teams=THREE_TEAMS.teams, agents=(1, 9, 8), bystanders=6, max_turns=1)
    assert play(start(variant), CLUE, ASSASSIN).outcome == cr.Outcome(("green",), "turn_limit")


def test_h3_a_win_on_the_last_turn_is_an_ordinary_win():
    game = play(classic(cr.Classic(max_turns=1)), OPEN_CLUE, *range(9))
    assert game.outcome == cr.Outcome(("red",), "all_agents")


def test_h3_two_players_count_only_their_own_turns_and_lose_at_the_limit():
    game = play(classic(cr.TwoPlayer(max_turns=2)), OPEN_CLUE, *range(8), cr.Stop(), cr.Cover(9))
    assert (game.outcome, game.view().state(cr.TurnsPlayed).turns_played) == (None, 1)
    assert play(game, TIME).outcome == cr.Outcome(("blue",), "turn_limit")


def test_h3_turns_count_when_a_twist_ends_them_and_builds_its_own_tables():
    game = play(classic(Twist(max_turns=3)), Skip(), TIME)
    assert (game.outcome, play(game, Skip()).outcome.reason) == (None, "turn_limit")


def test_h4_either_player_may_give_the_clue_until_one_has_given_enough_in_a_row():
    game = play(game_on(cr.Duet(clues_in_a_row=2), DUET_KEY), (A, CLUE), 15)
    assert game.to_act == (A, B)
    assert play(game, (B, CLUE), 16).to_act == (A, B)
    game = play(game, (A, CLUE), 16)
    assert game.to_act == (B,)
    assert play(game, CLUE, 17).to_act == (A, B)


def test_h4_a_player_whose_partner_is_finished_gives_every_clue():
    game = play(game_on(cr.Duet(clues_in_a_row=2), DUET_KEY), (A, CLUE), *range(9))
    assert play(game, CLUE, 15, CLUE, 16, CLUE, 17).to_act == (B,)


def test_h5_max_words_allows_any_short_phrase_whose_words_keep_clear_of_the_cards():
    game = classic(max_words=2)
    assert game.check(cr.Clue("lunar squid", 1)) is None
    assert game.check(cr.Clue("giant lunar squid", 1))
    assert game.check(cr.Clue("lunar camels", 1)).params["card"] == "CAMEL"


@pytest.mark.parametrize(
    ("kind", "option", "code"),
    [
        (cr.Classic, {"extra_guesses": -1}, "out_of_range"),
        (cr.Classic, {"extra_guesses": 401}, "out_of_range"),
        (cr.Classic, {"must_guess": 0}, "wrong_type"),
        (cr.Classic, {"max_turns": 0}, "out_of_range"),
        (cr.Duet, {"clues_in_a_row": 0}, "out_of_range"),
    ],
)
def test_a_senseless_option_is_refused_by_name(kind, option, code):
    found, params = setup_error(kind, **option)
    assert (found, params["name"]) == (code, *option)


@attrs.frozen
class Blitz(cr.Classic):
    id = "blitz/1"

    max_turns: int | None = 1


@attrs.frozen
class BlitzTwist(Twist):
    id = "blitz-twist/1"

    max_turns: int | None = cr.added_field(1)

    def has_won(self, table, team):
        return False


@pytest.mark.parametrize("variant", [Blitz(), BlitzTwist()], ids=lambda variant: variant.id)
def test_a_subclass_can_change_an_options_default(variant):
    assert play(classic(variant), TIME).outcome.reason == "turn_limit"


def test_h4_counts_a_longer_run_one_turn_at_a_time():
    game = play(game_on(cr.Duet(clues_in_a_row=3), DUET_KEY), (A, CLUE), 15, (A, CLUE), 16)
    assert (game.to_act, play(game, (A, CLUE), 17).to_act) == ((A, B), (B,))


def test_a_subclasss_field_sets_the_option_of_that_name():
    @attrs.frozen
    class Own(cr.Duet):
        id = "own/1"

        clues_in_a_row: int = 2

        def step(self, game, move):
            return super().step(game, move)

    assert play(game_on(Own(), DUET_KEY), (A, CLUE), 15).to_act == (A, B)


@pytest.mark.parametrize("kind", [cr.Classic, cr.TwoPlayer, cr.ThreePlayer, cr.Pictures])
def test_h6_with_spoken_clues_a_turn_begins_with_guessing_that_has_no_cap(kind):
    game = start(kind(spoken_clues=True))
    assert set().union(*prompts(game).values()) == {"guess", "timeout", "resign"}
    game = play(game, *range(5))
    assert game.table.guesses_left > 25
    assert [(turn.team, turn.clue, len(turn.guesses)) for turn in game.turns] == [("red", None, 5)]
    assert play(game, cr.Stop()).table.phase == ("cover" if kind is cr.TwoPlayer else "guess")
    assert cr.sample_game(game.view()).view() == game.view()


def test_h6_in_duet_either_player_makes_the_first_guess():
    game = game_on(cr.Duet(spoken_clues=True), DUET_KEY)
    assert game.to_act == (A, B)
    game = play(game, (B, 3), 4)
    assert (game.to_act, game.turns[0].team) == ((B,), "a")
    game = play(game, cr.Stop(), 15)
    assert [(turn.team, turn.reason) for turn in game.turns] == [
        ("a", "stopped"),
        ("b", "bystander"),
    ]
    assert (game.to_act, game.table.tokens_left) == ((B,), 7)


@pytest.mark.parametrize("enforcement", ["refuse", "penalize", "off"])
@pytest.mark.parametrize("kind", [cr.Clue, cr.Propose])
def test_h7_a_number_may_be_kept_to_the_agents_left(kind, enforcement):
    game = play(classic(high_numbers=False, enforcement=enforcement), CLUE, 9)
    assert refusal(game, kind("sea", 8)) == ("high_number", {"limit": 7})
    assert game.check(kind("sea", 7)) is game.check(kind("sea", cr.UNLIMITED)) is None
    for seat in (None, BLUE_SPYMASTER, RED_OPERATIVE):
        assert game.view(seat).check_clue("sea", 8) == game.check(kind("sea", 8)).verdict
    assert game.view(RED_SPYMASTER).check_clue("sea", 9).status == "valid"
    rules = game.house_rules
    assert cr.check_clue("sea", number=3, house_rules=rules, agents_left=2).status == "invalid"


@attrs.frozen
class Counting(cr.ClueRule):
    id = "counting/1"

    def check(self, clue):
        return [cr.Finding("left", "", params={"left": clue.agents_left})]


def test_h7_in_duet_no_verdict_tells_of_the_other_side():
    game = play(duet(high_numbers=False), (A, CLUE), 3, 4, cr.Stop(), CLUE, 9, cr.Stop())
    assert refusal(game, cr.Clue("sea", 8)) == ("high_number", {"limit": 7})
    statuses = [game.view(seat).check_clue("sea", 8).status for seat in (A, B, cr.HOST, None)]
    assert statuses == ["invalid", "valid", "valid", "valid"]
    game = play(duet(enforcement="penalize", extra=[Counting()]), (A, CLUE), 3)
    told = [game.view(seat).penalties()[0].findings[0].params["left"] for seat in (A, B, None)]
    assert told == [9, None, None]


def test_h7_a_rule_is_told_the_agents_that_were_left_at_the_time():
    game = play(classic(enforcement="penalize", extra=[Counting()]), CLUE, cr.Cover(9), CLUE)
    game = play(game, cr.Cover(0))
    assert [verdict.findings[0].params["left"] for verdict in game.view().penalties()] == [9, 7]


def test_h8_the_rival_covers_any_number_of_agents():
    game = play(start(cr.TwoPlayer(rival_covers=2)), CLUE, 17, cr.Cover(9))
    assert (game.table.phase, play(game, cr.Cover(10)).table.phase) == ("cover", "clue")
    game = start(cr.TwoPlayer(rival_covers=0))
    assert play(game, CLUE, 17).table.phase == "clue"
    assert play(game, CLUE, cr.Challenge(), cr.Ruling(False)).table.covers_left == 1
    assert setup_error(cr.TwoPlayer, rival_covers=-1)[0] == "out_of_range"
