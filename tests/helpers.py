"""Games on unshuffled keys, so that a test can name cards by what they are."""

import pytest

import codenames_rules as cr

WORDS = (
    "ANVIL", "BREAK", "CAMEL", "DOMINO", "ELBOW",
    "FERRY", "GARLIC", "HORSESHOE", "ICE CREAM", "JUNGLE",
    "KETTLE", "LADDER", "MAGNET", "NIGHT", "OYSTER",
    "PEBBLE", "QUILT", "RADISH", "SADDLE", "TULIP",
    "UMBRELLA", "VELVET", "WALRUS", "YACHT", "ZIPPER",
)  # fmt: skip

RED_SPYMASTER, RED_OPERATIVE = cr.Seat("red", "spymaster"), cr.Seat("red", "operative")
BLUE_SPYMASTER, BLUE_OPERATIVE = cr.Seat("blue", "spymaster"), cr.Seat("blue", "operative")
GREEN_SPYMASTER, GREEN_OPERATIVE = cr.Seat("green", "spymaster"), cr.Seat("green", "operative")
A, B = cr.Seat("a", "player"), cr.Seat("b", "player")

# The cells of classic().
RED, BLUE, BYSTANDERS, ASSASSIN = range(9), range(9, 17), range(17, 24), 24
CLASSIC_KEY = cr.Key(["red"] * 9 + ["blue"] * 8 + ["bystander"] * 7 + ["assassin"], "red")

# The cells of duet(), by their identities on side A and side B.
DUET_CELLS = {
    ("agent", "agent"): (0, 1, 2),
    ("agent", "bystander"): (3, 4, 5, 6, 7),
    ("agent", "assassin"): (8,),
    ("bystander", "agent"): (9, 10, 11, 12, 13),
    ("assassin", "agent"): (14,),
    ("bystander", "bystander"): (15, 16, 17, 18, 19, 20, 21),
    ("bystander", "assassin"): (22,),
    ("assassin", "bystander"): (23,),
    ("assassin", "assassin"): (24,),
}
DUET_KEY = cr.Key(
    [a for (a, _), cells in DUET_CELLS.items() for _ in cells],
    back=[b for (_, b), cells in DUET_CELLS.items() for _ in cells],
)

# The cells of three_teams() are red 0-6, blue 7-12, green 13-17, bystanders 18-22, assassins 23-24.
THREE_TEAMS = cr.Classic(
    teams=("red", "blue", "green"), agents=(7, 6, 5), bystanders=5, assassins=2
)
FAMILY = cr.Classic(agents=(6, 5), bystanders=5, assassins=0, grid=cr.Grid(4, 4))

CLUE = cr.Clue("ocean", 2)
OPEN_CLUE = cr.Clue("ocean", cr.UNLIMITED)
BAD_CLUE = cr.Clue("zipper", 2)


def game_on(variant, key, **house_rules):
    board = cr.Board(WORDS[: key.grid.cells], key)
    rules = cr.HouseRules(**house_rules)
    return cr.new_game(variant, board=board, deck=cr.builtin_deck(), house_rules=rules)


def classic(variant=None, **house_rules):
    """Red starts. Any variant that takes a classic key will do."""
    return game_on(variant or cr.Classic(), CLASSIC_KEY, **house_rules)


def three_teams(**house_rules):
    return game_on(THREE_TEAMS, THREE_TEAMS.key_plans()[0], **house_rules)


def duet(tokens=9, mistakes=None, **house_rules):
    return game_on(cr.Duet(tokens=tokens, mistakes=mistakes), DUET_KEY, **house_rules)


def play(game, *moves):
    """Play each move: an action, a cell to guess, or a pair of a seat and either."""
    for move in moves:
        by, action = ({"by": move[0]}, move[1]) if isinstance(move, tuple) else ({}, move)
        game = game.play(cr.Guess(action) if isinstance(action, int) else action, **by)
    return game


def events_of(game, *moves):
    """The events that these moves add."""
    return play(game, *moves).events[len(game.events) :]


def refusal(game, action, **options):
    """The code and params of the error that play raises and check returns."""
    with pytest.raises(cr.IllegalActionError) as caught:
        game.play(action, **options)
    raised, returned = caught.value, game.check(action, **options)
    assert (type(returned), vars(returned)) == (type(raised), vars(raised))
    return raised.code, raised.params


def setup_error(function, *args, **kwargs):
    """The code and params of the SetupError that the call raises."""
    with pytest.raises(cr.SetupError) as caught:
        function(*args, **kwargs)
    return caught.value.code, caught.value.params


def everyone(game):
    """Every seat, the host, and None for a spectator."""
    return (*game.variant.seats(), cr.HOST, None)


def prompts(game):
    """The types of action on offer, for each seat that has any."""
    views = [game.view(seat) for seat in everyone(game)]
    return {view.seat: set(view.prompt) for view in views if view.prompt}
