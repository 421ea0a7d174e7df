"""Bots play seeded games against each other. Each sees its own view and nothing else."""

from collections import Counter
from collections.abc import Callable
from functools import cache, partial
from itertools import combinations
from random import Random
from typing import Any

import codenames_rules as cr

Player = Callable[[cr.View[cr.ClassicTable]], cr.Action]
Schema = dict[str, Any]
RULES = cr.HouseRules(enforcement="penalize", disputes=False)


@cache
def distance(clue: str, word: str) -> float:
    """Shared letters stand in for meaning here. A real bot would ask word vectors."""
    return len(set(clue) ^ set(word)) / len(set(clue) | set(word))


def bot(vocabulary: cr.Vocabulary, view: cr.View[cr.ClassicTable]) -> cr.Action:
    def nearest_first(clue: str) -> list[int]:
        cells = [cell for cell, identity in enumerate(view.covered) if identity is None]
        return sorted(cells, key=lambda cell: distance(clue, view.words[cell]))

    def reach(clue: str) -> int:
        """How many of our agents lie nearer to the clue than any other card."""
        ours = [view.key and view.key[cell] == view.table.team for cell in nearest_first(clue)]
        return ours.index(False)

    if "cover" in view.prompt:
        return cr.Cover(view.prompt["cover"][0])
    if clue := view.table.clue:
        done = view.table.guesses_made == clue.number
        return cr.Stop() if done else cr.Guess(nearest_first(clue.word)[0])
    word = max(view.legal_clues(vocabulary), key=reach)
    return cr.Clue(word, max(1, reach(word)))


def language_model(ask: Callable[[str, Schema], str], view: cr.View[cr.ClassicTable]) -> cr.Action:
    """``partial(language_model, ask)`` is a player, where ``ask`` gets your model's reply."""
    prompt, schema = f"{cr.to_text(view)}\n\nChoose your move.", cr.reply_schema(view)
    try:
        return cr.parse_action(ask(prompt, schema), view)
    except cr.DecodeError as error:  # cut off, or from a model that ignores the schema
        return cr.parse_action(ask(f"{prompt}\nYour last reply was refused: {error}", schema), view)


def play(
    red: Player, blue: Player, seed: int, errors: Counter[str] | None = None
) -> cr.Game[cr.ClassicTable]:
    """One game of at most 200 moves. ``errors`` counts each team's refused replies."""
    game, rng = cr.new_game(seed=seed, house_rules=RULES), Random(seed)
    while game.to_act and game.revision < 200:
        seat = game.to_act[0]
        view = game.view(seat)
        try:
            game = game.play((red if seat.team == "red" else blue)(view), by=seat)
        except cr.CodenamesError as error:
            if errors is not None:
                errors[f"{seat.team} {error.code}"] += 1
            if "guess" in view.prompt and "stop" not in view.prompt:  # no free pass
                game = game.play(cr.Guess(rng.choice(view.prompt["guess"])), by=seat)
            else:
                game = game.play(cr.Timeout(), by=cr.HOST)
    return game


def win_rate(player: Player, rival: Player, boards: int) -> float:
    """Each board is played from both sides, so that starting is no advantage."""
    wins = 0
    for seed in range(boards):
        games = {"red": play(player, rival, seed), "blue": play(rival, player, seed)}
        wins += sum(team in game.outcome.winners for team, game in games.items() if game.outcome)
    return wins / (2 * boards)


def main(boards: int = 10) -> None:
    words = cr.builtin_deck().words
    players = {f"{size} words": partial(bot, cr.Vocabulary(words[:size])) for size in (300, 50, 10)}
    for (name, player), (rival_name, rival) in combinations(players.items(), 2):
        print(f"{name} beat {rival_name} in {win_rate(player, rival, boards):.0%} of games")


if __name__ == "__main__":
    main()
