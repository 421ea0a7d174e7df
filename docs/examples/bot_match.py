"""Bots play seeded games against each other. Each sees its own view and nothing else."""

from collections import Counter
from collections.abc import Callable
from functools import cache, partial
from itertools import combinations, takewhile
from random import Random
from typing import Any

import codenames_rules as cr

View = cr.View[cr.ClassicTable]
Game = cr.Game[cr.ClassicTable]
Player = Callable[[View], cr.Action | list[cr.Action]]
Schema = dict[str, Any]
RULES = cr.HouseRules(enforcement="penalize", disputes=False)


@cache
def distance(clue: str, word: str) -> float:
    """Shared letters stand in for meaning here. A real bot would ask word vectors."""
    return len(set(clue) ^ set(word)) / len(set(clue) | set(word))


def bot(vocabulary: cr.Vocabulary, view: View) -> cr.Action | list[cr.Action]:
    def nearest_first(clue: str) -> list[str]:
        return sorted(view.uncovered(), key=partial(distance, clue))

    if "cover" in view.prompt:
        return cr.Cover(view.prompt["cover"][0])
    if clue := view.table.clue:
        count = clue.number if isinstance(clue.number, int) and clue.number else 1
        return [*map(cr.Guess, nearest_first(clue.word)[:count]), cr.Stop()]
    ours = set(view.uncovered(view.table.team))
    reach = {
        word: list(takewhile(ours.__contains__, nearest_first(word)))
        for word in view.legal_clues(vocabulary)
    }
    best = max(reach, key=lambda word: len(reach[word]))
    return cr.Clue(best, max(1, len(reach[best])), targets=reach[best])


def prompt_for(view: View) -> str:
    return f"{cr.rules_text(view)}\n\n{cr.to_text(view)}\n\n"


def language_model(ask: Callable[[str, Schema], str], view: View) -> cr.Action:
    """``partial(language_model, ask)`` is a player, where ``ask`` gets your model's reply."""
    prompt, schema = prompt_for(view) + "Choose your move.", cr.reply_schema(view, targets=True)
    try:
        return cr.parse_action(ask(prompt, schema), view)
    except cr.DecodeError as error:  # cut off, or from a model that ignores the schema
        return cr.parse_action(ask(f"{prompt}\nYour last reply was refused: {error}", schema), view)


def listed_guesses(ask: Callable[[str], str], view: View) -> list[cr.Action]:
    """An operative who is asked once for a whole turn."""
    reply = ask(prompt_for(view) + "List your guesses, the surest first, and nothing else.")
    return [*map(cr.Guess, cr.parse_cards(reply, view)), cr.Stop()]


def play(red: Player, blue: Player, seed: int, errors: Counter[str] | None = None) -> Game:
    """One game of about 200 moves at most. ``errors`` counts each team's refused replies."""
    game, rng = cr.new_game(seed=seed, house_rules=RULES), Random(seed)
    while game.to_act and game.revision < 200:
        seat = game.to_act[0]
        view = game.view(seat)
        try:
            reply = (red if seat.team == "red" else blue)(view)
            for action in reply if isinstance(reply, list) else [reply]:
                if seat in game.to_act:  # a miss ends the turn, and the rest is dropped
                    game = game.play(action, by=seat)
        except cr.CodenamesError as error:
            if errors is not None:
                errors[f"{seat.team} {error.code}"] += 1
            prompt = game.view(seat).prompt
            if "guess" in prompt and "stop" not in prompt:  # no free pass
                game = game.play(cr.Guess(rng.choice(prompt["guess"])), by=seat)
            else:
                game = game.play(cr.Timeout(), by=cr.HOST)
    return game


def targets_found(game: Game, team: str) -> tuple[int, int]:
    """How many of the team's targets were guessed in their own turn, and how many there were."""
    turns = [turn for turn in game.turns if turn.team == team]
    found = sum(guess.card in turn.targets for turn in turns for guess in turn.guesses)
    return found, sum(len(turn.targets) for turn in turns)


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
    spymaster = players["300 words"]
    found, meant = targets_found(play(spymaster, spymaster, seed=0), "red")
    print(f"In one game, red found {found} of its {meant} targets")


if __name__ == "__main__":
    main()
