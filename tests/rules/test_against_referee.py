"""The engine and the independent referee play the same random games, and agree at every move."""

import random
from collections import Counter
from math import inf

import attrs
import pytest

import codenames_rules as cr
from tests.helpers import FAMILY, THREE_TEAMS, everyone
from tests.referee import (
    PARTNER,
    ClassicReferee,
    DuetReferee,
    ThreePlayerReferee,
    TwoPlayerReferee,
)

GAMES = 30
FIVE_TEAMS = cr.Classic(
    teams=("red", "blue", "green", "gold", "pink"),
    agents=(3, 3, 2, 2, 1),
    bystanders=2,
    assassins=3,
    grid=cr.Grid(4, 4),
)
WEIGHTS = {"guess": 30, "clue": 12, "cover": 12, "stop": 5, "timeout": 0.6, "resign": 0.15}
TEAM_ENDINGS = {"all_agents", "assassin", "out_of_guesses", "invalid_clue", "won by cover"}
DUET_ENDINGS = {"all_agents", "side_finished", "sudden_death_began"}


def referee_for(game):
    variant, key, disputes = game.variant, game.board.key, game.house_rules.disputes
    if isinstance(variant, cr.Duet):
        return DuetReferee(
            key.identities,
            key.back,
            variant.tokens,
            variant.mistakes,
            disputes,
            variant.clues_in_a_row,
        )
    options = variant.extra_guesses, variant.must_guess, variant.max_turns
    if isinstance(variant, cr.TwoPlayer):
        return TwoPlayerReferee(key.identities, disputes, *options)
    kind = ThreePlayerReferee if isinstance(variant, cr.ThreePlayer) else ClassicReferee
    return kind(key.identities, variant.teams, key.first, disputes, *options)


def legal_moves(game):
    moves = set()
    for view in map(game.view, everyone(game)):
        seat = view.seat and (view.seat.team, view.seat.role)
        moves |= {(seat, kind, None) for kind in ("clue", "propose") if kind in view.prompt}
        for action in view.legal_actions():
            detail = getattr(action, "card", getattr(action, "valid", None))
            moves.add((seat, action.type, detail))
    return moves


def assert_agree(game, referee):
    table, outcome = game.table, game.outcome
    assert legal_moves(game) == referee.legal()
    assert list(game.covered) == referee.covered
    assert (outcome and (outcome.winners, outcome.score)) == referee.result
    if isinstance(referee, DuetReferee):
        assert (table.tokens_left, table.stops) == (referee.tokens, referee.stops)
        assert table.mistakes_left == (referee.mistake_tokens if referee.mission else None)
        assert list(map(set, table.marks)) == referee.marks
        assert table.agents_left == 15 - referee.covered.count("agent")
        if table.phase in ("clue", "sudden_death"):
            assert table.finished == tuple(side for side in "ab" if not referee.has_agents(side))
    else:
        assert set(table.eliminated) == referee.out
        for team in referee.teams:
            assert table.agents_left[team] == len(referee.uncovered(referee.key, team))
        if table.phase == "guess":
            left = referee.cap - referee.guesses
            assert table.guesses_left == (cr.UNLIMITED if left == inf else left)
    assert table.phase == ("over" if referee.result else referee.phase)


def is_hit(referee, seat, cell):
    if isinstance(referee, DuetReferee):
        return referee.sides[PARTNER[seat[0]]][cell] == "agent"
    return referee.key[cell] == referee.team


def choose(referee, rng, skill):
    """A legal move. Blind guesses would end nearly every game early, on an assassin."""
    legal = sorted(referee.legal())
    kinds = sorted({kind for _, kind, _ in legal})
    [kind] = rng.choices(kinds, [WEIGHTS.get(kind, 4) for kind in kinds])
    moves = [move for move in legal if move[1] == kind]
    if kind == "guess" and rng.random() < skill:
        moves = [move for move in moves if is_hit(referee, move[0], move[2])] or moves
    return rng.choice(moves)


def play_both(game, referee, rng, skill):
    seat, kind, detail = choose(referee, rng, skill)
    penalized = False
    if kind in ("clue", "propose"):
        detail = rng.choice([0, 1, 1, 2, 3, "unlimited"])
        on_board = rng.random() < 0.25 and not game.variant.pictures
        word = game.board.words[game.covered.index(None)] if on_board else "xylophonist"
        penalized = on_board and kind == "clue" and game.house_rules.enforcement == "penalize"
        data = {"word": word, "number": detail}
    else:
        data = {} if detail is None else {"valid" if kind == "ruling" else "card": detail}
    referee.play(seat, kind, detail, penalized)
    return game.play(cr.from_dict({"type": kind, **data}, cr.Action), by=cr.Seat(*seat))


def highlights(game):
    seen = {getattr(event, "reason", event.type) for event in game.events} | {game.outcome.reason}
    if isinstance(game.moves[-1].action, cr.Cover):
        seen.add("won by cover")
    if game.outcome.score is not None:
        seen.add("won in sudden death" if game.latest(cr.SuddenDeathBegan) else "scored")
    if game.outcome == cr.Outcome((), "turn_limit"):
        seen.add("tie")
    if cr.TokensSpent(2) in game.events:
        seen.add("paid double")
    return seen


@pytest.mark.parametrize(
    ("variant", "must_occur"),
    [
        (cr.Classic(), TEAM_ENDINGS | {"resigned", "timeout", "opposing_agent"}),
        (THREE_TEAMS, TEAM_ENDINGS | {"resigned"}),
        (FIVE_TEAMS, TEAM_ENDINGS | {"resigned"}),
        (FAMILY, TEAM_ENDINGS - {"assassin"}),
        (cr.ThreePlayer(), TEAM_ENDINGS),
        (cr.Pictures(), TEAM_ENDINGS - {"won by cover"}),
        (cr.TwoPlayer(), TEAM_ENDINGS | {"scored"}),
        (cr.Classic(extra_guesses=0, must_guess=False, max_turns=6), {"turn_limit", "tie"}),
        (attrs.evolve(FIVE_TEAMS, extra_guesses=3, max_turns=5), {"turn_limit", "assassin"}),
        (cr.TwoPlayer(must_guess=False, max_turns=4), {"turn_limit", "scored"}),
        (cr.Duet(clues_in_a_row=2), DUET_ENDINGS),
        (cr.Duet(clues_in_a_row=3, tokens=11), DUET_ENDINGS),
        (cr.Duet(), DUET_ENDINGS | {"scored", "won in sudden death", "assassin"}),
        (cr.Duet(tokens=3), DUET_ENDINGS - {"side_finished"} | {"sudden_death", "timeout"}),
        (cr.Duet(tokens=9, mistakes=1), DUET_ENDINGS | {"scored", "paid double"}),
        (cr.Duet(tokens=4, mistakes=0), {"out_of_tokens", "paid double", "won in sudden death"}),
    ],
    ids=lambda value: getattr(value, "id", ""),
)
def test_the_engine_agrees_with_the_referee(variant, must_occur):
    seen = Counter()
    for seed in range(GAMES):
        rng = random.Random(seed)
        rules = cr.HouseRules(enforcement=("penalize", "off")[seed % 2], disputes=seed % 5 > 0)
        game = cr.new_game(variant, seed=seed, house_rules=rules)
        referee, skill = referee_for(game), rng.choice([0.5, 0.85, 1])
        assert_agree(game, referee)
        while not referee.result:
            game = play_both(game, referee, rng, skill)
            assert_agree(game, referee)
        seen.update(highlights(game))
    assert must_occur <= set(seen)
