"""The manual's examples of options, a clue rule and variants."""

import ast
from pathlib import Path

import attrs
import pytest
from assassin_last import AssassinLast
from countdown import Countdown, CountdownTable
from max_letters import MaxLetters
from peek import Peek, Peeked, Peeking, PeeksUsed
from three_teams import THREE_TEAMS

import codenames_rules as cr
from tests.helpers import (
    ASSASSIN,
    BLUE,
    BLUE_OPERATIVE,
    BYSTANDERS,
    CLUE,
    OPEN_CLUE,
    RED,
    RED_OPERATIVE,
    RED_SPYMASTER,
    classic,
    game_on,
    play,
)

EXAMPLES = Path(__file__).parents[2] / "docs" / "examples"
SHORT_CLUES = cr.HouseRules(extra=(MaxLetters(5),))
VARIANTS = [
    cr.Classic(), cr.TwoPlayer(), cr.ThreePlayer(), cr.Pictures(), cr.Duet(),
    THREE_TEAMS, AssassinLast(), Peeking(), Countdown(),
]  # fmt: skip


def reloaded(value, *extensions):
    return cr.loads(cr.dumps(value), type(value), extensions=extensions)


def source_of(name):
    return (EXAMPLES / f"{name}.py").read_text(encoding="utf-8")


@pytest.mark.parametrize(
    ("name", "limit"), [("max_letters", 12), ("assassin_last", 25), ("peek", 50)]
)
def test_an_example_is_short(name, limit):
    assert len(source_of(name).splitlines()) <= limit


@pytest.mark.parametrize(
    "name", ["three_teams", "max_letters", "assassin_last", "peek", "countdown"]
)
def test_an_example_uses_public_names_and_no_escape_from_typing(name):
    source = source_of(name)
    used = {node.attr for node in ast.walk(ast.parse(source)) if isinstance(node, ast.Attribute)}
    assert not [attribute for attribute in used if attribute.startswith("_")]
    for escape in ("codenames_rules.", "from codenames_rules", ": ignore", "cast(", "Any"):
        assert escape not in source


def test_three_teams_take_turns_and_the_last_one_left_wins():
    game = play(game_on(THREE_TEAMS, THREE_TEAMS.key_plans()[0]), CLUE, 23)
    assert (game.table.team, game.table.eliminated, game.outcome) == ("blue", ("red",), None)
    game = play(reloaded(game), CLUE, 24)
    assert game.outcome == cr.Outcome(("green",), "assassin")


@pytest.mark.parametrize(
    ("word", "status"), [("ocean", "valid"), ("oceans", "invalid"), ("  ocean ", "valid")]
)
def test_max_letters_judges_a_clue_without_a_game(word, status):
    assert cr.check_clue(word, ["TREE"], house_rules=SHORT_CLUES).status == status


@pytest.mark.parametrize("variant", VARIANTS, ids=lambda variant: variant.id)
def test_max_letters_holds_in_every_variant_before_and_after_a_save(variant):
    start = cr.new_game(variant, seed=1, house_rules=SHORT_CLUES)
    extensions = MaxLetters, type(variant)
    for game in (start, reloaded(start, *extensions)):
        seat = game.to_act[0]
        verdict = reloaded(game.view(seat), *extensions).check_clue("serendipity")
        assert [finding.code for finding in verdict.findings] == ["too_many_letters"]
        assert game.check(cr.Clue("serendipity", 1), by=seat).verdict == verdict
        assert game.check(cr.Clue("calm", 1), by=seat) is None


def test_max_letters_earns_the_penalty():
    game = classic(extra=(MaxLetters(4),), enforcement="penalize").play(CLUE)
    assert game.moves[0].penalized
    assert reloaded(game, MaxLetters).table.team == "blue"


@pytest.mark.parametrize("view", [False, True])
@pytest.mark.parametrize(
    ("passed", "missing"), [(Peeking, "max-letters/1"), (MaxLetters, "peeking/1")]
)
def test_a_missing_extension_is_an_error_that_names_it(passed, missing, view):
    game = cr.new_game(Peeking(), house_rules=SHORT_CLUES)
    with pytest.raises(cr.DecodeError, match=missing) as caught:
        reloaded(game.view() if view else game, passed)
    assert caught.value.code == "unknown_extension"


def test_a_twist_that_copies_a_built_in_id_is_not_saved_as_the_built_in():
    @attrs.frozen
    class Copied(AssassinLast):
        id = "classic/1"

    with pytest.raises(cr.SetupError, match="two different classes go by 'classic/1'"):
        cr.dumps(cr.new_game(Copied()))


def test_assassin_last_is_won_by_the_assassin_after_the_last_agent():
    game = play(classic(AssassinLast()), OPEN_CLUE, *RED)
    assert game.outcome is None
    game = play(reloaded(game, AssassinLast), ASSASSIN)
    assert game.outcome == cr.Outcome(("red",), "assassin")


def test_assassin_last_is_lost_by_the_assassin_any_sooner():
    game = play(classic(AssassinLast()), OPEN_CLUE, *RED[:-1], ASSASSIN)
    assert game.outcome == cr.Outcome(("blue",), "assassin")


def test_a_peek_is_seen_by_its_operative_alone_and_touches_nothing():
    before = play(classic(Peeking()), CLUE)
    game = before.play(Peek("zipper"))
    assert game.view(RED_OPERATIVE).latest(Peeked) == Peeked(RED_OPERATIVE, ASSASSIN, "assassin")
    assert (game.table, game.covered) == (before.table, before.covered)
    for seat in (None, RED_SPYMASTER, BLUE_OPERATIVE):
        assert game.view(seat).latest(Peeked) is None
        assert game.view(seat).state(PeeksUsed).seats == (RED_OPERATIVE,)


def test_each_operative_peeks_once_a_game_and_only_while_guessing():
    game = classic(Peeking())
    assert game.check(Peek(0)).code == "action_not_allowed"
    game = reloaded(play(game, CLUE, Peek(0)), Peeking)
    assert game.check(Peek(1)).code == "action_not_allowed"
    assert Peek(1) in game.undo().view(RED_OPERATIVE).legal_actions()
    game = play(game, BYSTANDERS[0], CLUE, Peek(BLUE[0]), BYSTANDERS[1], CLUE)
    assert game.state(PeeksUsed).seats == (RED_OPERATIVE, BLUE_OPERATIVE)
    assert "peek" not in game.view(RED_OPERATIVE).prompt
    assert reloaded(game.view(BLUE_OPERATIVE), Peeking) == game.view(BLUE_OPERATIVE)


def countdown(**house_rules):
    return game_on(Countdown(), Countdown().key_plans()[0], **house_rules)


def test_countdown_scores_the_clues_left():
    game = play(countdown(), CLUE, 0, 8, CLUE, 1, 2, 3)
    assert game.outcome == cr.Outcome(("red",), "all_agents", score=1)
    assert cr.loads(cr.dumps(game), cr.Game[CountdownTable], extensions=[Countdown]) == game


def test_countdown_is_lost_when_misses_and_penalties_use_up_the_clues():
    game = play(countdown(enforcement="penalize"), CLUE, 8, cr.Clue("anvil", 1))
    assert game.view().table == CountdownTable(agents_left=4, clues_left=1)
    assert play(game, CLUE, 7).outcome == cr.Outcome((), "out_of_clues")
