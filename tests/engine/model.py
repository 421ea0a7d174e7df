"""The independent referee as a model of a game: what it allows, and where the two must agree."""

from math import inf

import codenames_rules as cr
from tests.helpers import everyone
from tests.referee import (
    PARTNER,
    ClassicReferee,
    DuetReferee,
    ThreePlayerReferee,
    TwoPlayerReferee,
)

WEIGHTS = {"guess": 30, "clue": 12, "cover": 12, "stop": 5, "timeout": 0.6, "resign": 0.15}


def referee_for(game, covered=(), team=None):
    referee = _new_referee(game)
    referee.begin(covered, team)
    return referee


def _new_referee(game):
    variant, key, disputes = game.variant, game.board.key, game.house_rules.disputes
    if isinstance(variant, cr.Duet):
        return DuetReferee(
            key.identities,
            key.back,
            variant.tokens,
            variant.mistakes,
            disputes,
            variant.clues_in_a_row,
            variant.spoken_clues,
        )
    options = variant.extra_guesses, variant.must_guess, variant.max_turns, variant.spoken_clues
    if isinstance(variant, cr.TwoPlayer):
        return TwoPlayerReferee(key.identities, variant.rival_covers, disputes, *options)
    kind = ThreePlayerReferee if isinstance(variant, cr.ThreePlayer) else ClassicReferee
    return kind(key.identities, variant.teams, key.first, disputes, *options)


def some_position(variant, key, rng):
    """Arguments for `new_game`, which leave an agent of each team or side and every assassin."""
    if key.back:
        cards = list(zip(key.identities, key.back, strict=True))
        team = rng.choice(["a", "b", None])
        kept = {cards.index(("bystander", "agent") if team == "b" else ("agent", "bystander"))}
        cells = [cell for cell, card in enumerate(cards) if "agent" in card]
    else:
        team = rng.choice([*variant.teams, None])
        kept = set(map(key.identities.index, variant.teams))
        cells = [cell for cell, identity in enumerate(key.identities) if identity != "assassin"]
    odds = rng.random()
    covered = [cell for cell in cells if cell not in kept and rng.random() < odds]
    return {"covered": covered, "team": team}


def pair(seat):
    return seat and (seat.team, seat.role)


def tell(referee, seat, action, penalized):
    detail = getattr(action, "card", getattr(action, "valid", getattr(action, "number", None)))
    referee.play(pair(seat), action.type, detail, penalized)


def legal_moves(views):
    moves = set()
    for view in views:
        seat = pair(view.seat)
        moves |= {(seat, kind, None) for kind in ("clue", "propose") if kind in view.prompt}
        for action in view.legal_actions():
            detail = getattr(action, "card", getattr(action, "valid", None))
            moves.add((seat, action.type, detail))
    return moves


def assert_agree(game, referee):
    table, outcome = game.table, game.outcome
    views, legal = list(map(game.view, everyone(game))), referee.legal()
    assert legal_moves(views) == legal
    interruptions = ("resign", "timeout", "challenge")
    assert set(map(pair, game.to_act)) == {
        who for who, kind, _ in legal if kind not in interruptions
    }
    assert [view.key for view in views] == [referee.side(pair(view.seat)) for view in views]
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
        assert outcome or (table.team, table.covers_left) == (referee.whose_turn, referee.covers)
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


def habits(rng):
    """Weights for one game. Some ends, such as a win by a cover, need players with a habit."""
    return WEIGHTS | rng.choice([{}, {"stop": 60}, {"cover": 60, "challenge": 60}])


def choose(referee, rng, skill, weights=WEIGHTS):
    """A legal move. Blind guesses would end nearly every game early, on an assassin."""
    legal = sorted(referee.legal())
    kinds = sorted({kind for _, kind, _ in legal})
    [kind] = rng.choices(kinds, [weights.get(kind, 4) for kind in kinds])
    moves = [move for move in legal if move[1] == kind]
    if kind == "guess" and rng.random() < skill:
        moves = [move for move in moves if is_hit(referee, move[0], move[2])] or moves
    return rng.choice(moves)


def to_move(game, move, number, on_board, targets=()):
    """The seat and action for a referee's move. A clue's word may be one that is on the board."""
    seat, kind, detail = move
    if kind in ("clue", "propose"):
        word = game.words[game.covered.index(None)] if on_board else "xylophonist"
        data = {"word": word, "number": number} | ({"targets": targets} if kind == "clue" else {})
    else:
        data = {} if detail is None else {"valid" if kind == "ruling" else "card": detail}
    return cr.Seat(*seat), cr.from_dict({"type": kind, **data}, cr.Action)


def highlights(game):
    seen = {getattr(event, "reason", event.type) for event in game.events} | {game.outcome.reason}
    if isinstance(game.moves[-1].action, cr.Cover):
        seen.add("won by cover")
    if game.outcome.score is not None:
        seen.add("won in sudden death" if game.latest(cr.SuddenDeathBegan) else "scored")
    if game.outcome == cr.Outcome((), "turn_limit"):
        seen.add("tie")
    seen |= {event.kind for event in game.events if isinstance(event, cr.DisputeSettled)}
    if cr.TokensSpent(2) in game.events:
        seen.add("paid double")
    return seen
