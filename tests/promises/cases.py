"""Calls that any release can be given, and what it answers. Every run makes the same ones."""

from functools import partial
from itertools import product
from typing import NamedTuple

import codenames_rules as cr
from tests.promises import subclasses, texts
from tests.random_games import VARIANTS, positions


class Case(NamedTuple):
    function: str
    given: object
    traits: frozenset = frozenset()
    """The kinds of input that it is made of, by which a correction names it."""


class Refusal(NamedTuple):
    cause: str


def record():
    answers = {}
    for case, call in (*typed(), *deals(), *games(), *subclassed()):
        try:
            answers[case] = call()
        except Exception as error:
            answers[case] = Refusal(getattr(error, "code", None) or repr(error))
    return answers


def typed():
    for text, traits in texts.clues():
        yield Case("parse_clue", text, traits), partial(said, cr.parse_clue, text)
    for text, traits in texts.word_lists():
        yield Case("parse_deck", text, traits), lambda text=text: cr.parse_deck(text).words
    if hasattr(cr, "parse_action"):
        for moment, view in moments().items():
            for text, traits in texts.replies(moment):
                case = Case("parse_action", (moment, text), traits)
                yield case, partial(said, cr.parse_action, text, view)


def said(read, *arguments):
    return cr.to_dict(read(*arguments))


def moments():
    board = cr.Board(texts.CARDS, cr.Classic().key_plans()[0])
    game = cr.new_game(board=board)
    games = {
        "clue": game,
        "guess": game.play(cr.Clue("quixotic", 3)).play(cr.Guess(0)),
        "ruling": game.play(cr.Propose("quixotic", 3)),
    }
    return {moment: game.view(game.to_act[0]) for moment, game in games.items()}


def deals():
    words = [f"Wört{number}" for number in range(70)]
    decks = {
        "built-in": None,
        "own": cr.Deck(words, "de"),
        "case-sensitive": cr.Deck([*words, "WÖRT1"], case_sensitive=True),
    }
    for name, deck, seed in product(VARIANTS, decks, (0, -7, "4b", "día")):
        variant, options = VARIANTS[name], {"deck": decks[deck], "seed": seed}
        for way, deal in DEALS.items():
            yield Case(way, (name, deck, seed)), partial(dealt, deal, variant, options)


def dealt(deal, variant, options):
    return [cr.dumps(value) for value in deal(variant, **options)]


def series(variant, **options):
    game = cr.new_game(variant, **options)
    for _ in range(4):
        yield (game := game.rematch(seed=options["seed"], no_repeats=True))


DEALS = {
    "new_game": lambda variant, **options: [cr.new_game(variant, **options)],
    "rematch": lambda variant, **options: [cr.new_game(variant, **options).rematch(seed=1)],
    "no_repeats": series,
    "generate_boards": partial(cr.generate_boards, count=4, start=1),
    "include": partial(cr.generate_boards, count=2, include=["Wört3", "QUOKKA"]),
    "generate_keys": lambda variant, seed, deck: cr.generate_keys(variant, count=3, seed=seed),
    "max_run": lambda variant, seed, deck: [cr.generate_key(variant, seed=seed, max_run=4)],
}


def games():
    for name, seed in product(VARIANTS, range(4)):
        yield Case("play", (name, seed)), partial(played, VARIANTS[name], seed)


def played(variant, seed):
    """Each position of a game, saved, and as one seat or another sees it."""
    seats = (*variant.seats(), cr.HOST, None)
    return [
        (cr.dumps(game), cr.dumps(game.view(seats[game.revision % len(seats)])))
        for game in positions(variant, seed)
    ]


def subclassed():
    for source, traits in subclasses.programs():
        yield Case("subclass", source, traits), partial(subclasses.run, source)
