"""check_variant raises no false alarm."""

from collections import Counter
from functools import cache
from typing import Literal

import pytest
from assassin_last import AssassinLast
from attrs import frozen
from countdown import Countdown
from max_letters import MaxLetters
from peek import Peek, Peeking
from three_teams import THREE_TEAMS

import codenames_rules as cr
from codenames_rules.testing import VariantError, check_variant
from tests.testing.broken import PeekNextDoor, PublicPeek, Twist, Waving, with_event

VARIANTS = {
    "classic": cr.Classic(),
    "two players": cr.TwoPlayer(),
    "three players": cr.ThreePlayer(),
    "pictures": cr.Pictures(),
    "duet": cr.Duet(),
    "duet mission": cr.Duet(tokens=3, mistakes=1),
    "three teams": THREE_TEAMS,
    "assassin last": AssassinLast(),
    "peeking": Peeking(),
    "countdown": Countdown(),
    "two cells": cr.Classic(agents=(1, 1), bystanders=0, assassins=0, grid=cr.Grid(2, 1)),
}


def positions_checked(variant, **options):
    """Check the variant, with a ``knows`` that admits nothing and notes each position."""
    games = []
    check_variant(variant, knows=lambda game, seat: games.append(game) or (), **options)
    return games


checked_by_default = cache(positions_checked)


@pytest.mark.parametrize("variant", VARIANTS.values(), ids=VARIANTS)
@pytest.mark.slow
def test_every_built_in_and_example_variant_passes(variant):
    assert any(game.outcome for game in checked_by_default(variant))


def test_the_largest_grid_passes():
    variant = cr.Classic(agents=(30, 29), bystanders=340, assassins=1, grid=cr.Grid(20, 20))
    assert check_variant(variant, games=1) is None


def test_a_tables_own_rules_are_played_by_and_saved():
    rules = cr.HouseRules(extra=(MaxLetters(3), cr.NoRepeatedClue()), zero_clues=False)
    assert check_variant(Countdown(), house_rules=rules) is None


def test_it_reaches_late_positions_disputes_and_penalties():
    games = checked_by_default(cr.Classic())
    assert {len(game.covered) - game.covered.count(None) for game in games} >= set(range(24))
    assert {game.table.phase for game in games} == {
        "clue", "proposal", "guess", "challenge", "over",
    }  # fmt: skip
    assert {game.outcome.reason for game in games if game.outcome} == {
        "all_agents", "assassin", "resigned",
    }  # fmt: skip
    last_moves = [game.moves[-1] for game in games if game.moves]
    assert len({move.action.type for move in last_moves}) == 9
    assert any(move.penalized for move in last_moves)


def test_it_reaches_duets_finished_sides_and_sudden_death():
    games = checked_by_default(cr.Duet())
    assert any(len(game.table.finished) == 1 for game in games)
    assert any(game.table.phase == "sudden_death" for game in games)
    assert any(game.outcome and game.outcome.winners for game in games)


def test_the_seed_alone_decides_the_games():
    first, again, other = (positions_checked(Countdown(), games=3, seed=s) for s in (1, "1", 2))
    assert first == again != other


def test_knows_admits_what_the_rules_show():
    def next_door(game, seat):
        peeks = [move for move in game.moves if isinstance(move.action, Peek)]
        return [(move.card + 1) % 25 for move in peeks if move.seat == seat]

    def peeked(game, seat):
        return [move.card for move in game.moves if isinstance(move.action, Peek)]

    assert check_variant(PeekNextDoor(), knows=next_door, games=3) is None
    assert check_variant(PublicPeek(), knows=peeked, games=3) is None


@frozen
class WarmAndCold(cr.Classic):
    """Operatives see, for each card, whether the assassin lies just after it."""

    id = "warm-and-cold/1"

    def side(self, key, seat):
        if seat.role == "spymaster":
            return key.identities
        following = (*key.identities[1:], None)
        return tuple("warm" if identity == "assassin" else "cold" for identity in following)


def test_a_side_may_tell_of_other_cells():
    assert check_variant(WarmAndCold(), games=2) is None


@frozen
class Guard(cr.CardAction):
    pass


@frozen
class Guarded(cr.State):
    cells: frozenset[int] = frozenset()


@frozen
class Bodyguard(cr.Classic):
    """The game opens with the spymaster secretly picking one of the team's own agents."""

    id = "bodyguard/1"
    types = (Guard, Guarded)

    def offers(self, game):
        if game.state(Guarded).cells:
            return super().offers(game)
        team, key = game.table.team, game.board.key.identities
        own = tuple(cell for cell, identity in enumerate(key) if identity == team)
        return [cr.Offer(self.seat_of(team, "spymaster"), Guard, own)]

    def step(self, game, move):
        if isinstance(move.action, Guard):
            return cr.Step(game.table, states=(Guarded(frozenset({move.card})),))
        return super().step(game, move)


@frozen
class Counted(cr.Event):
    in_top_row: int


@frozen
class LeakyBodyguard(Bodyguard):
    id = "leaky-bodyguard/1"
    types = (Counted,)

    def step(self, game, move):
        count = Counter(game.board.key.identities[:5])["red"]
        step = super().step(game, move)
        return with_event(step, Counted(count)) if isinstance(move.action, cr.Clue) else step


def test_a_secret_pick_among_ones_own_agents_is_no_leak_and_hides_none():
    assert check_variant(Bodyguard(), games=3) is None
    with pytest.raises(VariantError, match="leak in leaky-bodyguard/1, after 2 moves"):
        check_variant(LeakyBodyguard())


@frozen
class Bet(cr.Action):
    stake: int
    on: Literal["win", "lose"]


@frozen
class Betting(Waving):
    id = "betting/1"
    types = (Bet,)
    kind = Bet

    def step(self, game, move):
        if isinstance(move.action, Bet):
            assert move.action.stake < 100, "the bank is broken"
        return super().step(game, move)


def test_an_action_that_cannot_be_listed_is_asked_for_and_never_skipped():
    with pytest.raises(cr.SetupError, match=r"Bet is on offer.*pass actions=") as caught:
        check_variant(Betting())
    assert caught.value.code == "actions_needed"


def test_supplied_actions_are_played():
    assert check_variant(Betting(), actions=lambda view: [Bet(1, "win")], games=2) is None
    with pytest.raises(VariantError, match=r"Bet\(stake=100, on='lose'\).*the bank is broken"):
        check_variant(Betting(), actions=lambda view: [Bet(1, "win"), Bet(100, "lose")])


@frozen
class OneWordOnly(Twist):
    id = "one-word-only/1"

    def twist(self, game, move, step):
        if not move.penalized and " " in move.action.word:
            raise cr.IllegalActionError("one_word", "give one word")
        return step


def test_a_step_may_refuse_a_move_on_public_grounds():
    assert check_variant(OneWordOnly(), games=3) is None


@pytest.mark.parametrize(
    ("arguments", "code"),
    [
        ({"variant": cr.Classic}, "wrong_type"),
        ({"house_rules": "off"}, "wrong_type"),
        ({"games": 0}, "out_of_range"),
        ({"seed": 1.5}, "wrong_type"),
    ],
)
def test_bad_arguments_are_refused(arguments, code):
    with pytest.raises(cr.SetupError) as caught:
        check_variant(**{"variant": cr.Classic(), **arguments})
    assert caught.value.code == code
