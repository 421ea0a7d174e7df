"""How cost grows at ten times the usual deck, grid and game length."""

from collections.abc import Callable, Iterator
from itertools import cycle, islice
from statistics import median

import codenames_rules as cr

from .comparison import microseconds

_ROUND_MICROSECONDS = 50_000
_LARGE = cr.Classic(agents=(90, 80), bystanders=72, assassins=10, grid=cr.Grid(18, 14))


def rows(words: list[str]) -> Iterator[tuple[str, float, float]]:
    """Each job's name, and its microseconds at the usual size and at ten times that."""
    lists, variants = (words[:400], words[:4000]), (cr.Classic(), _LARGE)
    decks = [cr.Deck(cards) for cards in lists]
    clued = [cr.new_game(variant, seed=1).play(cr.Clue("quixotic", 0)) for variant in variants]
    agents = [game.board.key.identities.index(game.table.team) for game in clued]
    games = [_long_game(moves) for moves in (40, 400)]
    clues = [[cr.Clue(word, 1) for word in words[:count]] for count in (20, 200)]
    views = [game.view() for game in games]
    guessing = [game.view(game.to_act[0]) for game in clued]
    rooms = [_room(people) for people in (8, 80)]
    vocabularies = [cr.Vocabulary(words[:count]) for count in (400, 4000)]
    jobs: dict[str, Callable[[int], object]] = {
        "Deck: build it": lambda size: cr.Deck(lists[size]),
        "Deck: deal a board": lambda size: cr.generate_board(deck=decks[size], seed=1),
        "Deck: `related_cards`": lambda size: cr.related_cards(decks[size]),
        "Grid: deal a board": lambda size: cr.generate_board(variants[size], seed=1),
        "Grid: make a guess": lambda size: clued[size].play(cr.Guess(agents[size])),
        "Grid: build a view": lambda size: clued[size].view(clued[size].to_act[0]),
        "Grid: `parse_action`": lambda size: cr.parse_action(
            f"I guess {guessing[size].words[7]}.", guessing[size]
        ),
        "Grid: `scene`": lambda size: cr.scene(guessing[size]),
        "People: `Room.play`": lambda size: rooms[size].play(cr.Clue("quixotic", 1), by="0"),
        "Vocabulary: `legal_clues`": lambda size: guessing[0].legal_clues(vocabularies[size]),
        "Length: make a move": lambda size: games[size].play(cr.Clue("quixotic", 1)),
        "Length: build a view": lambda size: games[size].view(),
        "Length: undo every move": lambda size: _undo_all(games[size]),
        "Length: `narrate`": lambda size: cr.narrate(views[size]),
        "Length: `scene`": lambda size: cr.scene(views[size]),
        "Length: `turns`": lambda size: games[size].turns,
        "Length: `positions`": lambda size: games[size].positions(),
        "Length: play with `NoRepeatedClue`": lambda size: _without_repeats(clues[size]),
        "Length: save and load": lambda size: cr.loads(cr.dumps(games[size]), cr.Game),
    }
    for name, job in jobs.items():
        job(1)  # the first call may load a language
        repeats = max(1, int(_ROUND_MICROSECONDS / microseconds(job, [1, 1])))
        rounds = [[microseconds(job, [size] * repeats) for size in (0, 1)] for _ in range(15)]
        usual, tenfold = map(median, zip(*rounds, strict=True))
        yield name, usual, tenfold


def _long_game(moves: int) -> cr.Game:
    game: cr.Game = cr.new_game(seed=1)
    for action in islice(cycle([cr.Clue("quixotic", 1), cr.Timeout()]), moves):
        game = game.play(action)
    return game


def _room(people: int) -> cr.Room:
    game = cr.new_game(seed=1)
    room = cr.Room(game).join("0", game.to_act[0])
    for person in range(1, people):
        room = room.join(str(person))
    return room


def _undo_all(game: cr.Game) -> None:
    for _ in game.moves:
        game = game.undo()


def _without_repeats(clues: list[cr.Clue]) -> None:
    rules = cr.HouseRules(extra=(cr.NoRepeatedClue(),), enforcement="penalize")
    game = cr.new_game(seed=1, house_rules=rules)
    for clue in clues:
        game = game.play(clue).play(cr.Timeout())
