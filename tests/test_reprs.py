"""Logs and tracebacks print values, so no ``repr`` or ``str`` may depend on the key."""

import inspect
from collections.abc import Mapping

import attrs
import pytest

import codenames_rules as cr
from tests.helpers import RED_SPYMASTER

WORDS = [f"W{cell}" for cell in range(25)]
SPY = {"classic/1": RED_SPYMASTER, "duet/1": cr.Seat("a", "player")}
# The library fills these from its arguments or from public events, and never from a key.
PUBLIC = (
    cr.Action, cr.Event, cr.ClueRule, cr.ClueContext, cr.CodenamesError, cr.Variant, cr.State,
    cr.Deck, cr.Vocabulary, cr.Language, cr.Verdict, cr.Finding, cr.Disputable, cr.Unlimited,
)  # fmt: skip


def roots(variant, seed):
    """All that a program can get from one game, whose public course no seed changes."""
    key = cr.generate_key(
        variant, seed=seed, **({} if variant.id == "duet/1" else {"first": "red"})
    )
    game, spy = cr.new_game(variant, board=cr.Board(WORDS, key)), SPY[variant.id]
    agent = next(cell for cell, name in enumerate(key.identities) if name in ("red", "agent"))
    clue = cr.Clue("ocean", 1, targets=[agent])
    games = [game.play(clue, by=spy)]
    games.append(games[0].play(cr.Challenge()).play(cr.Ruling(False)))  # which offers a cover
    games.append(games[1].play(cr.Resign(), by=spy))
    yield from (clue, variant.step(game, games[0].moves[0]))
    for game in games:
        yield from (game, cr.Room(game).join("u1", spy), variant.offers(game))
        for seat in variant.seats():
            view = game.view(seat, reveal=bool(game.outcome))
            yield from (view, cr.scene(view))


def reached(value):
    """The library's values among this one and its public attributes, at any depth."""
    if isinstance(value, tuple | list | Mapping):
        for item in value.values() if isinstance(value, Mapping) else value:
            yield from reached(item)
    if attrs.has(type(value)):
        yield value
        for name in dir(value):
            if not name.startswith("_") and not callable(part := getattr(value, name, None)):
                yield from reached(part)


def printed(variant, seed):
    values = [value for root in roots(variant, seed) for value in reached(root)]
    return [(type(value).__qualname__, repr(value), str(value)) for value in values]


@pytest.mark.parametrize("variant", [cr.Classic(), cr.Duet()], ids=lambda variant: variant.id)
def test_two_games_that_differ_in_their_keys_print_alike(variant):
    assert set(printed(variant, 1)) == set(printed(variant, 2))


def test_that_covers_every_public_class():
    met = {name for variant in (cr.Classic(), cr.Duet()) for name, *_ in printed(variant, 1)}
    classes = [cls for name in cr.__all__ if inspect.isclass(cls := getattr(cr, name))]
    classes += [cls for cls in vars(cr.Scene).values() if inspect.isclass(cls)]
    missed = {cls.__qualname__ for cls in classes if not issubclass(cls, PUBLIC)} - met
    assert missed == {"FrozenDict"}
