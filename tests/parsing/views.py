"""Views of boards whose cards look like commands, labels and each other."""

import pytest
from attrs import evolve

import codenames_rules as cr

FIRST = ("WHALE", "ICE CREAM", "PASS", "NEW YORK", "LÖWE", "CAFÉ", "C++", "SHARK", "NOTICE")
CARDS = (*FIRST, "CAR", "PET", "CARPET", "PICK", "ST. LOUIS", "TURN", "YAHOO!", "APOLLO 13")


def deal(cards=CARDS, variant=None, language="en", **rules):
    variant = variant or cr.Classic()
    key = cr.new_game(variant, seed=1).board.key
    words = [*cards, *(f"zz{chr(97 + n) * 3}" for n in range(key.grid.cells - len(cards)))]
    board = cr.Board(words, key, language)
    return cr.new_game(variant, board=board, house_rules=cr.HouseRules(**rules))


def clued(game):
    return game.play(cr.Clue("xyzzy", 3), by=game.to_act[0])


def on_turn(game):
    return game.view(game.to_act[0])


def guessing(*args, **options):
    """The view of a guesser who may pick any card, or stop."""
    view = on_turn(clued(deal(*args, **options)))
    return evolve(view, prompt={**view.prompt, "stop": ()})


def covering(cards=CARDS):
    """The view of a spymaster who may also cover one of the first eight cards."""
    view = on_turn(deal(cards))
    return evolve(view, prompt={**view.prompt, "cover": tuple(range(8))})


def refusal(text, view, **options):
    with pytest.raises(cr.DecodeError) as caught:
        cr.parse_action(text, view, **options)
    return caught.value


GUESSER = guessing()
NO_PASS = guessing(("WHALE", "SHARK", "TURN"))
JUDGE = on_turn(deal().play(cr.Propose("ocean", 2)))
SPYMASTER = on_turn(deal())
COVERING = covering()
ANY_MOVE = evolve(
    NO_PASS,
    prompt={**COVERING.prompt, **NO_PASS.prompt, **JUDGE.prompt, "challenge": (), "timeout": ()},
)
