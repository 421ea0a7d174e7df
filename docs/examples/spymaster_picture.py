"""Draw a game in its third turn, as the red spymaster sees it."""

from pathlib import Path

import codenames_rules as cr

WORDS = """
    LANTERN, VIOLIN, COMET, ISLAND, CACTUS, MARBLE, OTTER, COMPASS, THUNDER, WAFFLE, GLACIER,
    PUPPET, SADDLE, ORCHARD, TRUMPET, VELVET, ROCKET, LADDER, CORAL, MAGNET, HOT DOG, CHIMNEY,
    PEPPER, ANCHOR, FEATHER
"""
ACTIONS = [
    cr.Clue("orchestra", 2), cr.Guess("violin"), cr.Guess("trumpet"), cr.Stop(),
    cr.Clue("sailing", 2), cr.Guess("anchor"), cr.Guess("island"),
    cr.Clue("space", 2),
]  # fmt: skip


def draw() -> str:
    game = cr.new_game(deck=cr.Deck(WORDS.split(",")), seed=4837)
    for action in ACTIONS:
        game = game.play(action)
    return cr.to_svg(game.view(cr.Seat("red", "spymaster")))


if __name__ == "__main__":
    Path("spymaster.svg").write_text(draw() + "\n", encoding="utf-8")
