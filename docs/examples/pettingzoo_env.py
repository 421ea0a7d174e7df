from collections.abc import Iterable
from typing import Any, SupportsIndex

import numpy as np
from gymnasium.spaces import Box, Dict, Discrete, Space
from pettingzoo import AECEnv

import codenames_rules as cr

SEATS = {f"{seat.role}_{int(seat.team == 'blue')}": seat for seat in cr.Classic().seats()}


class CodenamesEnv(AECEnv[str, dict[str, Any], SupportsIndex | None]):
    metadata = {"name": "codenames_v0", "render_modes": ["ansi", "human"]}  # noqa: RUF012

    def __init__(
        self, vocabulary: Iterable[str], deck: cr.Deck | None = None, render_mode: str | None = None
    ) -> None:
        if render_mode not in (None, "ansi", "human"):
            raise ValueError(f"render_mode must be 'ansi', 'human' or None, not {render_mode!r}")
        self.possible_agents, self.render_mode = list(SEATS), render_mode
        self.deck, self.rng = cr.builtin_deck() if deck is None else deck, np.random.default_rng()
        self.vocabulary = cr.Deck(vocabulary, self.deck.language).words  # tidy, without repeats
        self.studied = cr.Vocabulary(self.vocabulary, self.deck.language)
        clues = [cr.Clue(word, number) for word in self.vocabulary for number in range(1, 10)]
        self.actions = [*clues, *map(cr.Guess, range(25)), cr.Stop(), cr.Resign()]
        highs = np.array([len(self.deck) - 1] * 25 + [4] * 50 + [len(self.vocabulary), 9, 10])
        mask = Box(0, 1, [len(self.actions)], np.int8)
        self.space = Dict(observation=Box(0, highs, dtype=np.int64), action_mask=mask)
        self.action_spaces = {agent: Discrete(len(self.actions)) for agent in SEATS}

    def observation_space(self, agent: str) -> Space[Any]:
        return self.space

    def action_space(self, agent: str) -> Space[Any]:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        self.rng = self.rng if seed is None else np.random.default_rng(seed)
        self.agents, self.infos = list(SEATS), {agent: {} for agent in SEATS}
        self.advance(cr.new_game(deck=self.deck, seed=self.rng.bytes(16).hex()))

    def step(self, action: SupportsIndex | None) -> None:
        if action is None or self.game.outcome:
            self._was_dead_step(action)
        else:
            self.advance(self.game.play(self.actions[action], by=SEATS[self.agent_selection]))

    def advance(self, game: cr.Game[cr.ClassicTable]) -> None:
        self.game, end = game, game.outcome
        self.agent_selection = next(a for a, seat in SEATS.items() if end or seat in game.to_act)
        self.rewards = {a: 2 * (s.team in end.winners) - 1 if end else 0 for a, s in SEATS.items()}
        self._cumulative_rewards = dict(self.rewards)  # only the last move is rewarded
        self.terminations = dict.fromkeys(SEATS, end is not None)
        self.truncations = dict.fromkeys(SEATS, False)
        if self.render_mode == "human":
            self.render()

    def observe(self, agent: str) -> dict[str, Any]:
        view = self.game.view(SEATS[agent])
        codes = {None: 0, "red": 2, "blue": 2, "bystander": 3, "assassin": 4, SEATS[agent].team: 1}
        cards = [codes[identity] for identity in (*(view.key or [None] * 25), *view.covered)]
        clue, left = view.table.clue, view.table.guesses_left
        turn = [self.vocabulary.index(clue.word) + 1, clue.number, left] if clue else [0, 0, 0]
        state = np.array([*map(self.deck.words.index, view.words), *cards, *turn], np.int64)
        return {"observation": state, "action_mask": np.array(self.mask(view), np.int8)}

    def mask(self, view: cr.View) -> list[bool]:
        may_clue, legal = "clue" in view.prompt, view.legal_actions()
        clues = set(view.legal_clues(self.studied) if may_clue else ())
        words = [word in clues for word in self.vocabulary]
        picks = [action in legal for action in self.actions[-27:-1]]
        return [*np.repeat(words, 9), *picks, may_clue and not any(words)]  # resign if stuck

    def render(self) -> str | None:
        text = cr.to_text(self.game.view())
        if self.render_mode != "human":
            return text
        print(text)
        return None

    def close(self) -> None:
        pass
