from collections import Counter
from math import sqrt

import pytest
from attrs import evolve, frozen

import codenames_rules as cr
from tests.helpers import (
    CLUE,
    RED_OPERATIVE,
    RED_SPYMASTER,
    A,
    B,
    classic,
    duet,
    everyone,
    game_on,
    play,
    setup_error,
)
from tests.random_games import VARIANTS, positions


@pytest.mark.parametrize("variant", VARIANTS.values(), ids=VARIANTS)
@pytest.mark.parametrize("seed", range(3))
def test_a_sample_gives_the_same_view_and_is_a_real_game(variant, seed):
    for game in list(positions(variant, seed))[::-5]:
        for seat in everyone(game):
            view = game.view(seat)
            sample = cr.sample_game(view, seed=seed)
            assert sample.view(seat) == view
        assert cr.loads(cr.dumps(sample), cr.Game) == sample


def test_a_sample_depends_on_the_seed_and_keeps_the_revision():
    view = play(classic(), CLUE, 0, 1).undo().view(RED_OPERATIVE)
    assert cr.sample_game(view, seed=1) == cr.sample_game(view, seed="1")
    assert len({cr.sample_game(view, seed=seed).board.key for seed in (1, 2, None, None)}) == 4
    assert cr.sample_game(view).revision == 4


def test_a_spymasters_sample_is_the_game():
    game = play(classic(), cr.Propose("sea", 1), cr.Ruling(False), CLUE, 0)
    sample = cr.sample_game(game.view(RED_SPYMASTER))
    assert (sample.board, sample.moves) == (game.board, game.moves)


def test_an_unheard_proposal_is_made_up():
    game = play(classic(), cr.Propose("sea", 3), cr.Ruling(False), CLUE)
    assert cr.sample_game(game.view()).moves[0].action == cr.Propose("unheard", 1)


def assert_odds(counts, odds):
    """Chi-squared, refused at about four standard deviations."""
    assert set(counts) == set(odds)
    scale = counts.total() / sum(odds.values())
    statistic = sum(
        (counts[case] - scale * odds[case]) ** 2 / (scale * odds[case]) for case in odds
    )
    assert statistic < len(odds) - 1 + 4 * sqrt(2 * (len(odds) - 1))


def test_every_key_that_fits_the_view_is_equally_likely():
    variant = cr.Classic(agents=(2, 2), bystanders=1, grid=cr.Grid(3, 2))
    view = play(game_on(variant, variant.key_plans()[0]), CLUE, 0).view(RED_OPERATIVE)
    keys = Counter(cr.sample_game(view, seed=seed).board.key for seed in range(1200))
    assert len(keys) == 60  # 5! / 2!
    assert_odds(keys, dict.fromkeys(keys, 1))


def far_sides(view, cells, samples):
    keys = (cr.sample_game(view, seed=seed).board.key for seed in range(samples))
    return Counter(tuple(key.back[cell] for cell in cells) for key in keys)


def test_duet_conditions_on_the_own_side_and_on_guesses():
    view = play(duet(), (B, CLUE), 0, 3).view(A)  # two of A's nine agents: an agent, a bystander
    assert_odds(
        far_sides(view, (0, 3, 1), 600),
        {
            ("agent", "bystander", "agent"): 2,
            ("agent", "bystander", "bystander"): 4,
            ("agent", "bystander", "assassin"): 1,
        },
    )


def test_duet_weighs_partly_known_cards_for_a_spectator():
    view = play(duet(), (A, CLUE), 0, 15).view()  # on side A: an agent, then a bystander
    odds = {
        (first, second): a * b
        for first, a in {"agent": 3, "bystander": 5, "assassin": 1}.items()
        for second, b in {"agent": 5, "bystander": 7, "assassin": 1}.items()
    }
    assert_odds(far_sides(view, (0, 15), 900), odds)


def test_duet_conditions_on_whether_a_side_is_finished():
    found_by_a = play(duet(), (B, CLUE), 9, 10, 11, 12, 13, 14, cr.Stop(), CLUE)
    finished = play(found_by_a, 0, 1, 2, 3, cr.Stop())
    assert finished.table.finished == ("b",)
    for view in (finished.view(A), finished.view()):
        assert {side.count("agent") for side in far_sides(view, range(4), 20)} == {3}
    unfinished = play(found_by_a, 0, 1, 3, 4, 5, 6, 7, 8, cr.Stop())
    assert far_sides(unfinished.view(A), [2], 20) == {("agent",): 20}


@frozen
class Wave(cr.Action):
    pass


@frozen
class Waved(cr.Event):
    pass


@frozen
class Waving(cr.Classic):
    id = "waving/1"
    types = (Wave, Waved)

    def offers(self, game):
        return (*super().offers(game), cr.Offer(cr.HOST, Wave))

    def step(self, game, move):
        return (
            cr.Step(game.table, (Waved(),)) if move.action == Wave() else super().step(game, move)
        )


VIEW = play(classic(), CLUE, 0).view()


@pytest.mark.parametrize(
    "view",
    [
        play(classic(Waving()), Wave()).view(),
        evolve(VIEW, revision=0),
        evolve(VIEW, events=VIEW.events[1:]),
        evolve(VIEW, events=(*VIEW.events, cr.CardCovered(99, "red"))),
        evolve(VIEW, key=("red",) * 25),
        evolve(VIEW, key=("green",) * 25),
    ],
)
def test_a_view_that_no_reenactment_gives_is_refused(view, monkeypatch):
    monkeypatch.setattr("codenames_rules.sampling.games._MAX_EVENTS_REPLAYED", 1000)
    assert setup_error(cr.sample_game, view, seed=1)[0] == "cannot_sample"


def test_only_a_view_is_sampled():
    assert setup_error(cr.sample_game, classic())[0] == "wrong_type"
