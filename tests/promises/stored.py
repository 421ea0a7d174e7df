"""Pickles of every public name, and of what each public function returns and raises."""

import inspect
import pickle
import tempfile
from collections.abc import Iterator
from pathlib import Path

import cattrs

import codenames_rules as cr
import codenames_rules.testing
from tests.random_games import VARIANTS, positions

PLAIN = (str, int, dict)
SAVED = (
    cr.Game, cr.View, cr.Board, cr.Key, cr.Deck, cr.Verdict, cr.HouseRules, cr.Action, cr.Event,
    cr.Move, cr.Variant,
)  # fmt: skip


def record():
    """For each value that this release can pickle: the pickle, the value's look, and its JSON."""
    entries = {}
    for name, value in (*public_names(), *results(), *saves()):
        try:
            data = pickle.dumps(value)
        except (pickle.PicklingError, TypeError, AttributeError):
            continue
        entries[name] = data, look(value), json_of(value)
    return entries


def problem_with(entry):
    data, old_look, text = entry
    try:
        value = pickle.loads(data)
        if look(value) != old_look:
            return f"{old_look:.200} opens as {look(value):.200}"
        if text and cr.dumps(cr.loads(text, type(value))) != text:
            return f"{text:.200} does not load whole"
    except Exception as error:
        return repr(error)
    return None


def look(value):
    """What must stay the same. A repr may not, since a class may gain a field."""
    if isinstance(value, type) or inspect.isroutine(value):
        return value.__name__
    if isinstance(value, cr.CodenamesError):
        return f"{type(value).__name__} {value.code} {value.params} {value}"
    if isinstance(value, tuple | list):
        return repr(list(map(look, value)))
    return json_of(value) or f"{type(value).__name__} {value if isinstance(value, PLAIN) else ''}"


def json_of(value):
    return cr.dumps(value) if isinstance(value, SAVED) else None


def public_names():
    for module in (cr, codenames_rules.testing):
        for name in module.__all__:
            yield name, (value := getattr(module, name))
            if isinstance(value, type):
                for member, method in inspect.getmembers(value, inspect.isfunction):
                    if not member.startswith("_"):
                        yield f"{name}.{member}", method


def results():
    """Each function's result, and the error that it gives when all its arguments are wrong."""
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "words.txt")
        path.write_text("otter\nbadger\nstoat\n", encoding="utf-8")
        calls = list(arguments(path))
        functions = {name for name in cr.__all__ if inspect.isfunction(getattr(cr, name))}
        assert not (missed := functions - {call.__name__ for call, _ in calls}), missed
        for call, given in calls:
            result = call(*given)
            yield f"{call.__qualname__}()", next(result) if isinstance(result, Iterator) else result
            try:
                call(*[object()] * max(1, len(given)))
            except Exception as error:
                yield f"the error of {call.__qualname__}()", error


def arguments(path):
    """Each function and method that this release has, with arguments for it."""
    game = cr.new_game(seed=1).play(cr.Clue("quixotic", 2))
    view, deck, variant = game.view(game.to_act[0]), cr.builtin_deck(), game.variant
    owners = {
        cr: {
            "added_field": [0],
            "builtin_deck": [],
            "check_clue": ["mice", ["MOUSE"]],
            "configure_converter": [cattrs.Converter()],
            "describe": [view],
            "dumps": [game],
            "from_dict": [cr.to_dict(view), cr.View],
            "generate_board": [],
            "generate_boards": [],
            "generate_key": [],
            "generate_keys": [],
            "json_schema": [cr.Action],
            "loads": [cr.dumps(game), cr.Game],
            "narrate": [view],
            "new_game": [],
            "parse_action": ["A1", view],
            "parse_clue": ["ocean 2"],
            "parse_deck": ["otter, badger, stoat"],
            "read_deck": [path],
            "related_cards": [cr.Deck(["MOUSE", "MICE"])],
            "sample_game": [view],
            "to_dict": [game],
            "to_svg": [view],
            "to_text": [view],
            "wording": ["de"],
        },
        game: {
            "check": [cr.Clue("late", 1)],
            "latest": [cr.ClueGiven],
            "play": [cr.Guess(0)],
            "positions": [],
            "rematch": [],
            "undo": [],
            "view": [cr.HOST],
        },
        view: {"check_clue": [view.words[0]], "legal_actions": [], "penalties": []},
        variant: {
            "key_plans": [],
            "offers": [game],
            "opening": [game.board.key],
            "seats": [],
            "step": [game, cr.Move(view.seat, cr.Guess(0))],
        },
        deck: {"sample": [3], "without": [["ACE"]]},
        game.board.key: {"rotated": [1]},
    }
    for owner, calls in owners.items():
        for name, given in calls.items():
            if hasattr(owner, name):
                yield getattr(owner, name), given


def saves():
    for name, variant in VARIANTS.items():
        for game in list(positions(variant, seed=11))[::5]:
            yield f"{name} at {game.revision}", game
            for seat in (*variant.seats()[-2:], None):
                yield f"{name} at {game.revision} for {seat}", game.view(seat)
