"""A second game that differs from the first only in what one seat may not know."""

import codenames_rules as cr
from tests.referee import DuetReferee


def twin_of(game, seat, rng):
    """The same moves on a key with hidden cards swapped, and without other seats' targets.

    None if the rules would show the difference.
    """
    key = game.board.key
    cards = list(zip(key.identities, key.back or key.identities, strict=True))
    known = _known_sides(game, seat)
    for _ in range(60):
        i, j = rng.sample(range(len(cards)), 2)
        if all(cards[i][side] == cards[j][side] for side in known[i] | known[j]):
            cards[i], cards[j] = cards[j], cards[i]
    front, back = zip(*cards, strict=True)
    other = cr.Key(front, key.first, back=key.back and back, grid=key.grid)
    if key.back and list(_duet_progress(game, key)) != list(_duet_progress(game, other)):
        return None
    board = cr.Board(game.board.words, other)
    save = cr.to_dict(game) | {"board": cr.to_dict(board)}
    for move, saved in zip(game.moves, save["moves"], strict=True):
        if move.seat != seat:
            saved.pop("targets", None)
    return cr.from_dict(save, cr.Game)


def _known_sides(game, seat):
    """For each cell, the sides of the key (0 and 1) that the rules have shown to the seat."""
    if not game.board.key.back:
        sees_key = seat is not None and seat.role == "spymaster"
        return [{0} if sees_key or identity else set() for identity in game.covered]
    own = {"a": {0}, "b": {1}}.get(seat and seat.team, set())
    set_up = game.positions()[0].covered
    known = [{0, 1} if identity else set(own) for identity in set_up]
    for move in game.moves:
        if isinstance(move.action, cr.Guess):
            # A guess shows the partner's side alone, even when it covers the card.
            known[move.card].add({"a": 1, "b": 0}[move.seat.team])
    return known


def _duet_progress(game, key):
    """What the rules announce after each move. That a side is finished depends on hidden cards."""
    duet = game.variant
    referee = DuetReferee(
        key.identities,
        key.back,
        duet.tokens,
        duet.mistakes,
        True,
        duet.clues_in_a_row,
        duet.spoken_clues,
    )
    save = cr.to_dict(game)
    referee.begin(save.get("covered", ()), save.get("team"))
    yield list(map(referee.has_agents, "ab"))
    for move in game.moves:
        detail = getattr(move.action, "card", getattr(move.action, "valid", None))
        seat = move.seat.team, move.seat.role
        if (seat, move.action.type, detail) not in referee.legal():
            return
        number = getattr(move.action, "number", None)
        yield (
            isinstance(number, int)
            and not game.house_rules.high_numbers
            and number > referee.agents_left(seat)
        )
        referee.play(seat, move.action.type, detail, move.penalized)
        between_turns = referee.phase in ("clue", "sudden_death") or not referee.guesses
        yield referee.phase, referee.result, between_turns and list(map(referee.has_agents, "ab"))
