"""Small programs that subclass each class that may be subclassed, in each way that attrs allows."""

import copy
import pickle
import sys
import types
import weakref
from contextlib import suppress
from itertools import product

import codenames_rules as cr

IMPORTS = """
import abc, typing, attrs, typing_extensions
import codenames_rules as cr
from tests.released.programs_1_0.countdown import Countdown
class Named(typing.Protocol): pass
class Backported(typing_extensions.Protocol): pass
class Plain: pass
class Meta(abc.ABCMeta): pass
"""
DECORATORS = (
    "frozen",
    "frozen(slots=False)",
    "frozen(eq=False)",
    "frozen(cache_hash=True)",
    "define(unsafe_hash=True)",
    "define(eq=False)",
)
MIXINS = {", Named": "", ", Backported": "", ", Plain": "", ", metaclass=Meta": "own metaclass"}
FIELDS = ("", "size: int = 2", "table: dict = attrs.field(factory=dict)")
VARIANTS = ("cr.Classic", "cr.TwoPlayer", "cr.ThreePlayer", "cr.Pictures", "cr.Duet", "Countdown")
RULES = {
    "cr.ClueRule": "def check(self, clue): return ()",
    "cr.Language": "tag = 'en'\n    def compare(self, word, card_word): return 'valid'",
}
KINDS = ("cr.Action", "cr.CardAction", "cr.Event", "cr.State")
# Names that some release has given a meaning, and a user may have had first.
MEMBERS = (
    "extra_guesses", "must_guess", "max_turns", "clues_in_a_row", "after_step", "counts_as",
    "side_in_game", "uses_chance", "compares_as_typed", "end_turn", "scene", "room",
)  # fmt: skip
CLASSES = ("Mine", "MaxTurns", "CluesInARow", "CardReplaced", "Room", "Scene", "Candidate")


def programs():
    for base, decorator, field in product((*VARIANTS, *RULES), DECORATORS, FIELDS):
        yield extension(base, field, decorator), frozenset()
    for base, (mixin, trait) in product((*VARIANTS, *RULES), MIXINS.items()):
        yield extension(base, "", mixin=mixin), frozenset({trait})
    for base, name in product(("cr.Classic", "cr.Duet", *RULES), MEMBERS):
        for member in (f"{name}: int = 1", f"{name} = 1", f"def {name}(self): return 1"):
            yield extension(base, member), frozenset({name})
    for base, name, decorator in product(KINDS, CLASSES, ("frozen", "frozen(slots=False)")):
        kind = f"@attrs.{decorator}\nclass {name}({base}):\n    size: int = 2\n"
        twist = extension("cr.Classic", f"types = ({name},)")
        value = f"own = {name}({'0' if base == 'cr.CardAction' else ''})\n"
        yield kind + twist + value, frozenset()


def extension(base, member, decorator="frozen", mixin=""):
    body = "\n    ".join(["id = 'mine/1'", member, RULES.get(base, "")])
    return f"@attrs.{decorator}\nclass Extension({base}{mixin}):\n    {body}\n"


def run(source):
    """Play a little, and tell what came of each use of the result that works."""
    module = sys.modules["program"] = types.ModuleType("program")
    exec(IMPORTS + source, vars(module))
    value, extensions = module.Extension(), [module.Extension]
    if isinstance(value, cr.Variant):
        game = cr.new_game(value, seed=1)
    else:
        game = cr.new_game(house_rules=cr.HouseRules(extra=[value]), seed=1)
    game = game.play(cr.Clue("quixotic", 2), by=game.to_act[0])
    game = game.play(cr.Guess(3), by=game.to_act[0])
    own = getattr(module, "own", game.events[-1])
    base = next(base for base in (cr.Action, cr.Event, cr.State) if isinstance(own, base))
    uses = {
        "position": lambda: (game.table, game.outcome, game.view(game.to_act[0]).key),
        "members": lambda: [getattr(value, name) == 1 for name in MEMBERS if name in source],
        "save": lambda: cr.dumps(cr.loads(cr.dumps(game), cr.Game, extensions=extensions)),
        "view": lambda: cr.dumps(cr.loads(cr.dumps(game.view()), cr.View, extensions=extensions)),
        "own": lambda: cr.loads(cr.dumps(own), base, extensions=extensions),
        "schema": lambda: bool(cr.json_schema(cr.View, extensions=extensions)),
        "pickle": lambda: cr.dumps(pickle.loads(pickle.dumps(game))),
        "copy": lambda: cr.dumps(copy.deepcopy(game)),
        "weakref": lambda: [weakref.ref(each)() is each for each in (value, own, game.board)],
    }
    results = set()
    for name, use in uses.items():
        with suppress(Exception):
            results.add((name, repr(use())))
    return results
