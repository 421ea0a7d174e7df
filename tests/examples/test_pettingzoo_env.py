import numpy as np
import pytest
from pettingzoo.test import api_test, render_test, seed_test
from pettingzoo_env import SEATS, CodenamesEnv

import codenames_rules as cr

VOCABULARY = ["quixotic", "animal", "two words", *cr.builtin_deck().words[:30]]


def started(seed=1, vocabulary=VOCABULARY, deck=None):
    env = CodenamesEnv(vocabulary, deck)
    env.reset(seed=seed)
    return env


def allowed(env, agent):
    return [env.actions[index] for index in np.flatnonzero(env.observe(agent)["action_mask"])]


def play(env, action):
    env.step(env.actions.index(action))


@pytest.mark.filterwarnings("error")
def test_pettingzoos_own_tests_pass_without_a_warning():
    api_test(CodenamesEnv(VOCABULARY))
    seed_test(lambda: CodenamesEnv(VOCABULARY))


@pytest.mark.parametrize("seed", range(3))
def test_the_mask_holds_exactly_the_legal_moves_and_the_winners_are_rewarded(seed):
    env, rng, rewards = started(seed, VOCABULARY[:8]), np.random.default_rng(seed), {}
    for agent in env.agent_iter():
        observation, rewards[agent], ended, _, _ = env.last()
        assert observation in env.observation_space(agent)
        for other, seat in SEATS.items():
            legal = [move for move in env.actions[:-1] if not env.game.check(move, by=seat)]
            assert allowed(env, other) == legal
        env.step(None if ended else rng.choice(np.flatnonzero(observation["action_mask"])))
    (winner,) = env.game.outcome.winners
    assert rewards == {agent: 1 if seat.team == winner else -1 for agent, seat in SEATS.items()}


def test_an_observation_is_laid_out_as_the_manual_says():
    env = started()
    spymaster, team = env.agent_selection, env.game.table.team
    cell = env.game.board.key.identities.index(team)
    play(env, cr.Clue("quixotic", 3))
    play(env, cr.Guess(cell))
    words, key, covers, turn = np.split(env.observe(spymaster)["observation"], [25, 50, 75])
    assert tuple(env.deck.words[index] for index in words) == env.game.words
    assert list(np.bincount(key)) == [0, 9, 8, 7, 1]
    assert list(covers) == [int(each == cell) for each in range(25)]
    assert list(turn) == [1, 3, 3]


def test_only_a_spymasters_observation_depends_on_the_key():
    env, twin = started(), started()
    key = cr.generate_key(seed=2, first=env.game.table.team)
    twin.advance(cr.new_game(board=cr.Board(env.game.words, key)))
    for each in env, twin:
        play(each, cr.Clue("quixotic", 1))
    for agent, seat in SEATS.items():
        ours, theirs = (np.concatenate([*each.observe(agent).values()]) for each in (env, twin))
        assert np.array_equal(ours, theirs) == (seat.role == "operative")
    assert env.render() == twin.render()


def test_one_seed_gives_a_whole_series_of_different_games():
    env, twin = started(), started()
    first = env.game
    env.reset()
    twin.reset()
    assert env.game == twin.game != first


def test_a_spymaster_with_no_valid_clue_can_only_resign():
    deck = cr.builtin_deck().sample(25, seed=1)
    env = started(vocabulary=deck, deck=deck)
    agent = env.agent_selection
    assert allowed(env, agent) == [cr.Resign()]
    play(env, cr.Resign())
    assert env.rewards[agent] == -1


def test_a_masked_action_is_refused_and_changes_nothing():
    env = started()
    before = env.game
    with pytest.raises(cr.IllegalActionError):
        play(env, cr.Guess(0))
    assert env.game is before


def test_it_renders_in_each_mode(capsys):
    render_test(lambda render_mode: CodenamesEnv(["ocean", "xyzzy"], render_mode=render_mode))
    assert "Agents left" in capsys.readouterr().out
    with pytest.raises(ValueError, match="render_mode"):
        CodenamesEnv(["ocean"], render_mode="rgb_array")
