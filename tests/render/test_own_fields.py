"""A variant's own fields and events, whose names may happen to be ours."""

import pytest
from attrs import evolve, frozen, make_class

import codenames_rules as cr
from tests.helpers import CLUE, classic, play

GERMAN = cr.wording("de")


def holding(name, base=object, **fields):
    return make_class(name, list(fields), bases=(base,), frozen=True)(**fields)


def counters(view, **options):
    return [counter.text for counter in cr.scene(view, **options).counters]


@pytest.mark.parametrize(
    ("fields", "said"),
    [
        ({"team": "red"}, "team red"),
        ({"finished": True, "first": 2}, "finished yes, first 2"),
        ({"eliminated": "red", "prompt": "go"}, "eliminated red, prompt go"),
        ({"kind": "challenge", "valid": False}, "kind challenge, valid no"),
        ({"reason": "timeout", "action": "stop"}, "reason timeout, action stop"),
        ({"bomb_card": 16, "cell": 2}, "bomb card QUILT, cell CAMEL"),
        ({"cards": 2, "locked_cells": (0, 1)}, "cards 2, locked cells (ANVIL, BREAK)"),
        ({"per_card": 2, "extra_cards": cr.FrozenDict(red=1)}, "per card 2, extra cards red 1"),
        ({"limit": cr.UNLIMITED}, "limit unlimited"),
    ],
)
def test_an_event_without_a_line_is_told_by_its_own_names(fields, said):
    event = holding("AbilityUsed", cr.Event, **fields)
    assert cr.describe(event, classic().view()) == f"Ability used: {said}."


def test_an_event_does_not_get_the_line_of_ours_with_the_same_type():
    spent = holding("TokensSpent", cr.Event, count=2, bought="a peek")
    assert cr.describe(spent) == "Tokens spent: count 2, bought a peek."
    assert cr.describe(spent, wording={"tokens_spent": "{count} for {bought}"}) == "2 for a peek"


def test_a_line_written_for_an_event_may_use_our_words_for_values():
    event = holding("Paused", cr.Event, reason="timeout", team="red")
    mine = GERMAN | {"paused": "{team}: {reason}"}
    assert cr.describe(event, wording=mine) == "Rot: Die Zeit ist abgelaufen"


def test_a_state_is_shown_by_its_own_names_or_the_users_labels():
    state = holding("Bounty", cr.State, team="blue", finished=False, target_card=16)
    view = evolve(classic().view(), states=(state,))
    assert counters(view)[-4:-1] == ["Team: blue", "Finished: no", "Target card: QUILT"]
    mine = GERMAN | {"field.finished": "kassiert"}
    assert counters(view, wording=mine)[-4:-2] == ["Team: Blau", "Kassiert: nein"]


def test_fields_added_to_a_built_in_table_are_the_variants_own():
    @frozen
    class Tour(cr.ClassicTable):
        stops: int = 3
        finished: tuple[str, ...] = ("Rome",)

    view = evolve(classic().view(), table=Tour("red", "clue", {"red": 2}))
    assert counters(view)[:-1] == ["Turn: red", "Agents left: red 2", "Stops: 3", "Finished: Rome"]


def test_a_phase_gets_no_line_that_is_not_for_a_phase_unless_it_is_the_users():
    view = evolve(classic().view(), table=holding("Own", phase="out", team="red"))
    assert cr.describe(view) == "Red spymaster is to move."
    assert cr.describe(view, wording={"status.out": "{team} bats."}) == "Red bats."


@pytest.mark.parametrize(
    "table", [play(classic(), CLUE).table, holding("Own", team="red", guesses_left=2)]
)
def test_a_finished_game_shows_no_turn_or_guesses_whatever_its_table_says(table):
    view = evolve(classic().view(), table=table, outcome=cr.Outcome([], "bell"), to_act=())
    scene = cr.scene(view)
    assert {counter.name for counter in scene.counters} <= {"agents_left"}
    assert (scene.team, scene.clue, scene.over) == (None, "", True)
