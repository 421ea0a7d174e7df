"""Legal and illegal actions from every seat, with the independent referee as the model."""

import copy
import random
import sys
from collections import Counter

import attrs
import pytest
from hypothesis import event, settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    initialize,
    invariant,
    precondition,
    rule,
    run_state_machine_as_test,
)

import codenames_rules as cr
from tests.engine import model
from tests.engine.twins import twin_of
from tests.helpers import FAMILY, THREE_TEAMS, everyone

CARDS = st.integers(-1, 25) | st.sampled_from(["", "nothing", None, True])
WORDS = st.sampled_from(["xylophonist", "two words", "", None])
NUMBERS = st.sampled_from([0, 1, 2, 9, cr.UNLIMITED, -1, 26, 1.5, True])
ACTIONS = st.one_of(
    *[st.builds(kind, WORDS, NUMBERS) for kind in (cr.Clue, cr.Propose)],
    *[st.builds(kind, CARDS) for kind in (cr.Guess, cr.Cover)],
    st.builds(cr.Ruling, st.booleans()),
    st.sampled_from([cr.Stop(), cr.Challenge(), cr.Timeout(), cr.Resign()]),
)
HOUSE_RULES = st.builds(
    cr.HouseRules,
    enforcement=st.sampled_from(["penalize", "refuse", "off"]),
    disputes=st.sampled_from([True, True, False]),
    high_numbers=st.sampled_from([True, True, False]),
    zero_clues=st.sampled_from([True, True, False]),
)
TEAM_OPTIONS = st.fixed_dictionaries(
    {},
    optional={
        "extra_guesses": st.integers(0, 2),
        "must_guess": st.booleans(),
        "max_turns": st.integers(1, 8),
        "spoken_clues": st.booleans(),
    },
)
DUET_OPTIONS = st.fixed_dictionaries(
    {"clues_in_a_row": st.integers(1, 3)}, optional={"spoken_clues": st.booleans()}
)
SEEDS = st.integers(0, 2**32)
SAFE_CLUE = cr.Clue("xylophonist", 1)  # related to no word of the built-in deck


def position(game):
    return game.table, game.covered, game.outcome, game.moves, game.events, game.to_act


def told(game, action, seat):
    error = game.check(action, by=seat)
    return error and (type(error), str(error), vars(error))


def is_on_offer(view, action):
    if action.type not in view.prompt:
        return False
    if isinstance(action, cr.CardAction):
        return type(action.card) is int and action.card in view.prompt[action.type]
    if not isinstance(action, cr.Clue | cr.Propose):
        return True
    verdict = view.check_clue(action.word, action.number)
    if isinstance(action, cr.Clue) and view.house_rules.enforcement == "refuse":
        return verdict.status != "invalid"
    form = ("clue_", "number_", "zero_clue", "high_number")
    return not any(finding.code.startswith(form) for finding in verdict.findings)


def is_on_board(game, action):
    return not game.variant.pictures and action.word in game.words


class Evening(RuleBasedStateMachine):
    def __init__(self, variant, reached):
        super().__init__()
        self.variant, self.reached, self.game = variant, reached, None

    @initialize(seed=SEEDS, house_rules=HOUSE_RULES, data=st.data())
    def deal(self, seed, house_rules, data):
        options = data.draw(DUET_OPTIONS if isinstance(self.variant, cr.Duet) else TEAM_OPTIONS)
        if isinstance(self.variant, cr.TwoPlayer):
            options["rival_covers"] = data.draw(st.sampled_from([1, 0, 2]))
        self.variant, self.rng = attrs.evolve(self.variant, **options), random.Random(seed)
        board = cr.generate_board(self.variant, seed=seed)
        position = model.some_position(self.variant, board.key, self.rng) if seed % 3 == 1 else {}
        self.game = cr.new_game(self.variant, board=board, house_rules=house_rules, **position)
        self.referee, self.earlier = model.referee_for(self.game, **position), []
        self.dealt = set(self.game.words)

    def teardown(self):
        """Whatever came before, the game can be played to an end, where all still holds."""
        if self.game is None or sys.exception():
            return
        self.play_to_the_end()
        self.counts_add_up()
        self.turns_hold_every_guess_and_keep_to_the_options()
        self.save_then_load_gives_an_equal_game()
        self.only_a_finished_game_reveals_its_key()

    def play_to_the_end(self):
        skill, weights = self.rng.choice([0.5, 0.85, 1]), model.habits(self.rng)
        while not self.referee.result:
            self.play(*self.spelled_out(model.choose(self.referee, self.rng, skill, weights)))
        self.reached["games"] += 1
        for highlight in model.highlights(self.game):
            event(highlight)
            self.reached[highlight] += 1

    def spelled_out(self, move, number=None, on_board=None):
        rules = self.game.house_rules
        if number is None:
            number = self.rng.choice([0, 1, 1, 2, 3, "unlimited"])
            on_board = self.rng.random() < 0.25
        if number == 0 and not rules.zero_clues:
            number = 1
        if move[1] in ("clue", "propose") and not rules.high_numbers and number != "unlimited":
            left = self.referee.agents_left(move[0])
            for kind in (cr.Clue, cr.Propose) if rules.disputes else (cr.Clue,):
                error = self.game.check(kind("xylophonist", left + 1), by=cr.Seat(*move[0]))
                assert error.code == "high_number"
            number = min(number, left)
        cells = [cell for cell, cover in enumerate(self.referee.covered) if not cover]
        targets = self.rng.sample(cells, self.rng.randrange(2))
        is_foul = on_board and rules.enforcement != "refuse"
        return model.to_move(self.game, move, number, is_foul, targets)

    def play(self, seat, action):
        """Make a move in the game and in its model."""
        game = self.game
        is_foul = isinstance(action, cr.Clue) and (" " in action.word or is_on_board(game, action))
        model.tell(
            self.referee, seat, action, is_foul and game.house_rules.enforcement == "penalize"
        )
        self.game = game.play(action, by=seat, revision=game.revision)
        model.assert_agree(self.game, self.referee)

    def accept(self, seat, action):
        parent = self.game
        before = position(parent), cr.dumps(parent)
        self.earlier.append(copy.deepcopy(self.referee))
        self.play(seat, action)
        game = self.game
        assert (position(parent), cr.dumps(parent)) == before
        assert all(
            old in (None, new) for old, new in zip(parent.covered, game.covered, strict=True)
        )
        assert game.events[: len(parent.events)] == parent.events
        assert position(game.undo()) == position(parent)
        assert (game.revision, game.undo().revision) == (parent.revision + 1, parent.revision + 2)
        assert game.check(action, by=seat, revision=parent.revision).code == "stale_revision"

    @precondition(lambda self: not self.game.outcome)
    @rule(data=st.data(), number=st.sampled_from([1, 0, 2, "unlimited"]), on_board=st.booleans())
    def play_any_legal_move(self, data, number, on_board):
        legal = sorted(self.referee.legal())
        kind = data.draw(st.sampled_from(sorted({kind for _, kind, _ in legal})))
        move = data.draw(st.sampled_from([move for move in legal if move[1] == kind]))
        self.accept(*self.spelled_out(move, number, on_board))

    @precondition(lambda self: not self.game.outcome)
    @rule(count=st.integers(1, 8))
    def play_well(self, count):
        for _ in range(count):
            if not self.referee.result:
                self.accept(*self.spelled_out(model.choose(self.referee, self.rng, skill=1)))

    @rule(action=ACTIONS, data=st.data())
    def check_the_prompt_and_play_agree(self, action, data):
        game, allowed = self.game, []
        for seat in everyone(game):
            error = game.check(action, by=seat)
            assert (error is None) == is_on_offer(game.view(seat), action)
            if error is None:
                allowed.append(seat)
            else:
                with pytest.raises(type(error)) as caught:
                    game.play(action, by=seat)
                assert vars(caught.value) == vars(error)
        assert (game.check(action) is None) == (len(allowed) == 1)
        if allowed:
            self.accept(data.draw(st.sampled_from(allowed)), action)

    @precondition(lambda self: self.earlier)
    @rule()
    def undo(self):
        self.game, self.referee = self.game.undo(), self.earlier.pop()

    @rule(seed=SEEDS, no_repeats=st.booleans())
    def finish_and_rematch(self, seed, no_repeats):
        self.play_to_the_end()
        old = cr.loads(cr.dumps(self.game), cr.Game)
        self.game = old.rematch(seed=seed, no_repeats=no_repeats)
        self.referee, self.earlier = model.referee_for(self.game), []
        assert (self.game.revision, self.game.moves) == (old.revision + 1, ())
        assert set(self.game.words).isdisjoint(self.dealt if no_repeats else old.words)
        self.dealt = set(self.game.words) | (self.dealt if no_repeats else set())

    @invariant()
    def the_referee_agrees(self):
        model.assert_agree(self.game, self.referee)

    @invariant()
    def only_a_finished_game_reveals_its_key(self):
        game, seat = self.game, self.rng.choice(everyone(self.game))
        assert game.view(seat).revealed is None
        if game.outcome:
            assert game.view(seat, reveal=True).revealed == game.board.key
        else:
            with pytest.raises(cr.IllegalActionError):
                game.view(seat, reveal=True)

    @invariant()
    def turns_hold_every_guess_and_keep_to_the_options(self):
        game = self.game
        guesses = [guess for turn in game.turns for guess in turn.guesses]
        assert guesses == [e for e in game.events if isinstance(e, cr.CardGuessed)]
        if isinstance(self.variant, cr.Duet):
            return
        assert all(turn.team in self.variant.teams for turn in game.turns)
        turns = [turn for turn in game.turns if turn.reason != "covered"]
        assert len(turns) <= (self.variant.max_turns or len(turns))
        for turn in turns:
            if turn.clue and turn.clue.number not in (0, cr.UNLIMITED):
                assert len(turn.guesses) <= turn.clue.number + self.variant.extra_guesses
            assert turn.guesses or turn.reason != "stopped" or not self.variant.must_guess

    @invariant()
    def counts_add_up(self):
        game, table = self.game, self.game.table
        covered = Counter(game.covered)
        covers = [(e.card, e.identity) for e in game.events if isinstance(e, cr.CardCovered)]
        assert sorted(covers) == [card for card in enumerate(game.covered) if card[1]]
        if isinstance(self.variant, cr.Duet):
            spent = sum(e.count for e in game.events if isinstance(e, cr.TokensSpent))
            assert table.agents_left + covered["agent"] == 15
            assert table.tokens_left + spent == self.variant.tokens
            assert 0 <= (table.mistakes_left or 0) <= table.tokens_left
        else:
            identities = game.board.key.identities
            assert all(identities[cell] == identity for cell, identity in covers)
            for team in self.variant.teams:
                assert table.agents_left[team] + covered[team] == identities.count(team)

    @invariant()
    def a_game_that_is_not_over_has_a_legal_action_for_each_seat_it_waits_for(self):
        game = self.game
        assert bool(game.outcome) != bool(game.to_act)
        for seat in game.to_act:
            actions = [SAFE_CLUE, *(a for a in game.view(seat).legal_actions() if not a.interrupts)]
            assert any(game.check(action, by=seat) is None for action in actions)

    @invariant()
    def save_then_load_gives_an_equal_game(self):
        loaded = cr.loads(cr.dumps(self.game), cr.Game)
        assert (loaded, position(loaded)) == (self.game, position(self.game))
        view = self.game.view(self.rng.choice(everyone(self.game)))
        assert cr.loads(cr.dumps(view), cr.View) == view

    @invariant()
    def hidden_cards_change_nothing_that_a_seat_is_told(self):
        game, cell = self.game, self.rng.randrange(len(self.game.covered))
        word = game.board.words[cell]
        for seat in self.rng.sample(everyone(game), 2):
            if twin := twin_of(game, seat, self.rng):
                one, other = game.view(seat), twin.view(seat)
                assert (one, cr.dumps(one), repr(one)) == (other, cr.dumps(other), repr(other))
                assert repr(game) == repr(twin)
                for action in (cr.Guess(cell), cr.Cover(word), cr.Clue(word, 9), cr.Stop()):
                    assert told(game, action, seat) == told(twin, action, seat)


FIVE_TEAMS = cr.Classic(
    teams=("red", "blue", "green", "gold", "pink"),
    agents=(3, 3, 2, 2, 1),
    bystanders=2,
    assassins=3,
    grid=cr.Grid(4, 4),
)
ALONE = cr.Classic(teams=("red",), agents=(9,), bystanders=15)
ALWAYS = {"all_agents", "proposal", "challenge", "clue_penalized", "resigned", "timeout"}
TEAMS = {"assassin", "out_of_guesses", "invalid_clue", "turn_limit"}
DUET = {"assassin", "side_finished", "sudden_death"}


@pytest.mark.slow
@pytest.mark.parametrize(
    ("variant", "wanted"),
    [
        (cr.Classic(), TEAMS | {"opposing_agent", "won by cover", "tie"}),
        (ALONE, TEAMS),
        (THREE_TEAMS, TEAMS),
        (FIVE_TEAMS, TEAMS | {"won by cover"}),
        (FAMILY, TEAMS - {"assassin"} | {"won by cover"}),
        (cr.TwoPlayer(), TEAMS | {"scored", "won by cover"}),
        (cr.ThreePlayer(), TEAMS),
        (cr.Pictures(), TEAMS),
        (cr.Duet(), DUET | {"scored", "won in sudden death"}),
        (cr.Duet(tokens=9, mistakes=1), DUET | {"scored", "paid double"}),
        (cr.Duet(tokens=4, mistakes=0), {"out_of_tokens", "paid double", "won in sudden death"}),
    ],
    ids=lambda value: getattr(value, "id", ""),
)
def test_the_invariants_hold_whatever_is_played(variant, wanted):
    """`pytest --hypothesis-show-statistics` shows how often each highlight is reached."""
    reached = Counter()
    effort = settings(max_examples=max(100, settings().max_examples // 4), stateful_step_count=8)
    run_state_machine_as_test(lambda: Evening(variant, reached), settings=effort)
    assert reached["games"] >= 100
    assert ALWAYS | wanted <= set(reached)
