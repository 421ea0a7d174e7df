"""Values that a release stores as JSON and as pickles, for every later release to open.

At a release, `python -m tests.released.corpus 2.1` writes its file. Never write an old one again.
"""

import base64
import json
import pickle
import sys
from pathlib import Path

import codenames_rules as cr
from tests.random_games import VARIANTS, positions
from tests.released.programs_1_0.assassin_last import AssassinLast
from tests.released.programs_1_0.countdown import Countdown
from tests.released.programs_1_0.max_letters import MaxLetters
from tests.released.programs_1_0.peek import Peeking
from tests.released.programs_1_0.snowball_language import Snowball
from tests.released.programs_1_0.twist import Twist
from tests.released.programs_1_1.fresh_words import FreshWords
from tests.released.programs_1_1.traitor import Traitor
from tests.released.programs_1_2.chess_clock import ChessClock
from tests.released.programs_1_2.consensus import Consensus

FOLDER = Path(__file__).parent
EXTENSIONS = (Traitor, FreshWords, AssassinLast, Countdown, Peeking, Twist, MaxLetters, Snowball)
EXTENSIONS += (ChessClock, Consensus)


def values_of_1_0():
    examples = {"assassin_last": AssassinLast(), "peek": Peeking(), "twist": Twist(spare=2)}
    for name, variant in (VARIANTS | examples).items():
        yield from parts_of(name, list(positions(variant, seed=3)))
    countdown = cr.new_game(Countdown(clues=2), seed=3).play(cr.Clue("quixotic", 2))
    yield from parts_of("countdown", [countdown, countdown.play(cr.Guess(0))])

    deck = cr.Deck([f"Wört{letter}" for letter in "abcdefghijklmnopqrstuvwxyzA"], "de")
    extra = (cr.NoRepeatedClue(), cr.BannedWords(["rat"]), MaxLetters(9), Snowball("de", "german"))
    rules = cr.HouseRules(abbreviations=True, known_names=["Zoë"], extra=extra)
    game = cr.new_game(deck=deck, seed=3, house_rules=rules).play(cr.Clue("Meer", cr.UNLIMITED))
    yield from parts_of("own_deck", [game, game.undo().play(cr.Clue("See", 0))])
    yield "rematch", game.rematch(seed=3)
    yield "deck", deck
    yield "picture_deck", cr.Deck(["a.png", "A.png"], case_sensitive=True)
    yield "house_rules", rules
    yield "default_house_rules", cr.HouseRules()
    yield "verdict", cr.check_clue("mice", ["MOUSE"])


def values_of_1_1():
    variants = {
        "options": cr.Classic(extra_guesses=0, must_guess=False, max_turns=6),
        "duet_in_a_row": cr.Duet(clues_in_a_row=2),
        "traitor": Traitor(),
        "fresh_words": FreshWords(),
    }
    for name, variant in variants.items():
        games = list(positions(variant, seed=3))
        yield from parts_of(name, games)
        yield f"{name}.revealed", games[-1].view(reveal=True)
        yield f"{name}.turn", games[-1].turns[0]
    game = cr.new_game(FreshWords(), seed=3).play(cr.Clue("quixotic", 1))
    game = game.play(cr.Guess(game.board.key.identities.index("bystander")))
    yield from parts_of("replaced", [game])

    deck = cr.Deck([f"Wört{number}" for number in range(80)], "de")
    rules = cr.HouseRules(max_words=2, extra=(cr.WordForms("de"),))
    game = cr.new_game(deck=deck, seed=3, house_rules=rules).rematch(seed=3, no_repeats=True)
    yield "no_repeats", game.rematch(seed=3, no_repeats=True, first="blue")
    yield "house_rules", rules
    yield "included", cr.generate_board(deck=deck, include=deck.sample(5, seed=3), seed=3)


def values_of_1_2():
    variants = {
        "alone": cr.Classic(teams=("red",), agents=(9,), bystanders=15),
        "chess_clock": ChessClock(),
        "consensus": Consensus(),
    }
    for name, variant in variants.items():
        yield from parts_of(name, list(positions(variant, seed=3)))
    for language in "cs", "de", "es", "fr", "it", "nl", "pl", "pt", "ru":
        yield f"{language}.game", cr.new_game(deck=cr.builtin_deck(language), seed=3)
    yield "deck", cr.builtin_deck("pl")
    deck = cr.Deck([f"{card}{end}" for card in cr.builtin_deck().words[:30] for end in ("", "S")])
    yield "unrelated", cr.generate_board(deck=deck, avoid_related=True, seed=3)

    room = cr.Room(cr.new_game(deck=cr.builtin_deck("de"), seed=1))
    yield "empty_room", room
    room = room.join("u1", cr.Seat("red", "spymaster"), name="Zoë")
    room = room.join("u2", name="u2").join("u3", None, name="u3")
    room = room.join("u4", cr.Seat("red", "operative"), name="u4").join("u5", name="u5").leave("u2")
    room = room.play(cr.Clue("Quark", 2), by="u1").toggle_candidate(7, by="u4")
    yield "marked_room", room
    keys = {key: key for key in cr.wording()}  # since sentences may be reworded
    yield "scene", cr.scene(room.view("u4"), wording=keys, room=room)
    room = room.play(cr.Resign(), by="u1").reveal()
    yield "revealed_room", room
    # A room now also remembers the keys that it has played.
    restore, (*parts, _) = room.rematch(seed=3, no_repeats=True).__reduce__()
    yield "next_room", restore(*parts)
    yield (
        "duet_room",
        cr.Room(cr.new_game(cr.Duet(), seed=3)).join("a", name="a").join("b", name="b"),
    )
    yield "twisted_room", cr.Room(cr.new_game(Consensus(), seed=3)).join("u1", name="u1")


def values_of_2_0():
    variants = {
        "spoken": cr.Classic(spoken_clues=True),
        "spoken_duet": cr.Duet(spoken_clues=True),
        "rival_covers": cr.TwoPlayer(rival_covers=2),
    }
    for name, variant in variants.items():
        yield from parts_of(name, list(positions(variant, seed=3)))
    board = cr.generate_board(include={"QUASAR": "assassin", "LAMB": "red"}, seed=3)
    rules = cr.HouseRules(high_numbers=False)
    game = cr.new_game(board=board, covered=["LAMB"], team="blue", house_rules=rules)
    game = game.play(cr.Clue("quixotic", 2, targets=["QUASAR"]))
    yield from parts_of("position", [game])
    yield "targets.view", game.view(cr.Seat("blue", "spymaster"))
    yield "targets.turn", game.turns[0]
    yield "duet_position", cr.new_game(cr.Duet(tokens=4), seed=3, team="b")
    for language in "ar", "el", "he", "hu", "ja", "ko", "sv", "tr", "uk", "zh":
        yield f"{language}.game", cr.new_game(deck=cr.builtin_deck(language), seed=3)
    yield "picture_ids", cr.Deck(["a.png", "A.png"])

    room = cr.Room(cr.new_game(seed=3)).join("u1").join("u2").rematch(seed=4)
    yield "rematched_room", room
    keys = {key: key for key in cr.wording()} | {"status.clue": "רמז"}
    keys = {key: line for key, line in keys.items() if not key.startswith("language.")}
    yield "right_to_left_scene", cr.scene(room.view("u1"), wording=keys, room=room)


def parts_of(name, games):
    middle, last = games[len(games) // 2], games[-1]
    yield f"{name}.game", last
    yield f"{name}.view", middle.view(middle.variant.seats()[-1])
    yield f"{name}.board", last.board
    yield f"{name}.key", last.board.key


def stored(release):
    """Each value's name, with its class's name, its JSON and its pickle."""
    lines = (FOLDER / f"{release}.jsonl").read_text(encoding="utf-8").splitlines()
    return {entry["name"]: entry for entry in map(json.loads, lines)}


def values(release):
    return dict(globals()["values_of_" + release.replace(".", "_")]())


def write(release):
    entries = (
        {
            "name": name,
            "class": type(value).__name__,
            "json": cr.dumps(value),
            "pickle": base64.b64encode(pickle.dumps(value)).decode(),
        }
        for name, value in values(release).items()
    )
    with (FOLDER / f"{release}.jsonl").open("x", encoding="utf-8") as file:
        file.writelines(json.dumps(entry) + "\n" for entry in entries)


if __name__ == "__main__":
    write(sys.argv[1])
