"""Games to draw, as text or SVG."""

from attrs import evolve, frozen
from hypothesis import strategies as st

import codenames_rules as cr

WORDS = ("ash", "birch", "cedar", "elm", "fir", "ice cream")
KEY = cr.Key(["red", "red", "blue", "blue", "bystander", "assassin"], "red")
SMALL = cr.Classic(agents=(2, 2), bystanders=1, grid=KEY.grid)
UNCHECKED = cr.HouseRules(enforcement="off")

any_text = st.text(
    st.characters() | st.sampled_from("<>&\"' \n\r\t\x1b\x85\u2028\u202e\u2067\uffff\ud800\u200d"),
    max_size=40,
)
card_text = st.text(
    st.characters(exclude_categories=["Cc", "Cs"]) | st.sampled_from('<>&"\n\r\t\x85\u202e\uffff'),
    max_size=40,
).filter(lambda text: text.strip() not in ("", *WORDS))


def small_game(*actions, variant=SMALL, key=KEY, words=WORDS, house_rules=UNCHECKED):
    game = cr.new_game(variant, board=cr.Board(words, key), house_rules=house_rules)
    for action in actions:
        game = game.play(action)
    return game


def duet_game(**options):
    """Side a reads X..AA.AX.. and side b XXAX..AA.., from the first cell."""
    deck = cr.Deck([f"w{cell}" for cell in range(25)])
    board = cr.Board(deck, cr.generate_key(cr.Duet(), seed=1))
    game = cr.new_game(cr.Duet(**options), board=board, house_rules=UNCHECKED)
    return game.play(cr.Clue("one", 2), by=cr.Seat("a", "player"))


def crowd(teams=20, side=20):
    return cr.Classic(
        teams=[f"team {number}" for number in range(teams)],
        agents=(2,) * teams,
        bystanders=side * side - 2 * teams - 1,
        grid=cr.Grid(side, side),
    )


@frozen
class Hunt:
    digs_left: int
    found: frozenset[str] = frozenset()
    note: object = None


@frozen
class Purse(cr.State):
    coins: int = 0

    def visible_to(self, seat):
        return seat is not None


@frozen
class Treasure(cr.Variant):
    """A variant that shares nothing with the built-in ones."""

    id = "treasure/1"
    types = (Purse,)

    def key_plans(self):
        return [cr.Key(["gold", "gem", "sand", "sand", "sand", "x"])]

    def seats(self):
        return [cr.Seat("crew", "digger"), cr.Seat("crew", "mapmaker")]

    def side(self, key, seat):
        return key.identities if seat.role == "mapmaker" else None

    def opening(self, key):
        return Hunt(3)

    def offers(self, game):
        return [cr.Offer(self.seats()[0], cr.Guess)]

    def step(self, game, move):
        identity = game.board.key.identities[move.card]
        table = Hunt(game.table.digs_left - 1, game.table.found | {identity})
        return cr.Step(table, (cr.CardCovered(move.card, identity),), states=(Purse(5),))


def treasure_game():
    variant = Treasure()
    return small_game(cr.Guess(0), cr.Guess(1), variant=variant, key=variant.key_plans()[0])


def with_note(note):
    return evolve(treasure_game().view(), table=Hunt(1, note=note))
