"""Legal and illegal actions from every seat, with the invariants that must hold throughout."""

import random
from collections import Counter

import pytest
from hypothesis import settings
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
from tests.engine.twins import twin_of
from tests.helpers import FAMILY, THREE_TEAMS, everyone

CARDS = st.integers(-1, 25) | st.sampled_from(["", "nothing", None, True])
WORDS = st.sampled_from(["ocean", "knight", "two words", "", None])
NUMBERS = st.sampled_from([0, 1, 2, cr.UNLIMITED, -1, 26, 1.5, True])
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
    zero_clues=st.booleans(),
)
SEEDS = st.integers(0, 2**32)
SAFE_CLUE = cr.Clue("xylophonist", 2)  # related to no word of the built-in deck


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
    form = ("clue_", "number_", "zero_clue")
    return not any(finding.code.startswith(form) for finding in verdict.findings)


def legal_moves(game):
    moves = []
    for view in map(game.view, everyone(game)):
        words = ["ocean", view.words[0]]
        clues = [kind(word, n) for kind in (cr.Clue, cr.Propose) for word in words for n in (1, 3)]
        actions = [*view.legal_actions(), *(clue for clue in clues if is_on_offer(view, clue))]
        moves += [(view.seat, action) for action in actions]
    return moves


def is_sound(game, seat, action):
    """Whether a team that means to win would do this."""
    if not isinstance(action, cr.Guess):
        return not isinstance(action, cr.Resign | cr.Timeout)
    key = game.board.key
    side = key.back if seat.team == "a" else key.identities
    return side[action.card] in ("agent", game.table.team)


class Table(RuleBasedStateMachine):
    def __init__(self, variant):
        super().__init__()
        self.variant = variant

    @initialize(seed=SEEDS, house_rules=HOUSE_RULES)
    def deal(self, seed, house_rules):
        self.game = cr.new_game(self.variant, seed=seed, house_rules=house_rules)
        self.rng = random.Random(seed)

    def accept(self, seat, action):
        parent = self.game
        before = position(parent), cr.dumps(parent)
        game = self.game = parent.play(action, by=seat, revision=parent.revision)
        assert (position(parent), cr.dumps(parent)) == before
        assert all(
            old in (None, new) for old, new in zip(parent.covered, game.covered, strict=True)
        )
        assert game.events[: len(parent.events)] == parent.events
        assert position(game.undo()) == position(parent)
        assert (game.revision, game.undo().revision) == (parent.revision + 1, parent.revision + 2)
        assert game.check(action, by=seat, revision=parent.revision).code == "stale_revision"

    @precondition(lambda self: not self.game.outcome)
    @rule(data=st.data())
    def play_any_legal_move(self, data):
        self.accept(*data.draw(st.sampled_from(legal_moves(self.game))))

    @precondition(lambda self: not self.game.outcome)
    @rule(count=st.integers(1, 8))
    def play_well(self, count):
        for _ in range(count):
            if sound := [move for move in legal_moves(self.game) if is_sound(self.game, *move)]:
                self.accept(*self.rng.choice(sound))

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

    @precondition(lambda self: self.game.moves)
    @rule()
    def undo(self):
        self.game = self.game.undo()

    @precondition(lambda self: self.game.outcome)
    @rule(seed=SEEDS)
    def rematch(self, seed):
        old, self.game = self.game, self.game.rematch(seed=seed)
        assert (self.game.revision, self.game.moves) == (old.revision + 1, ())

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
        for seat in self.rng.sample(everyone(game), 3):
            if twin := twin_of(game, seat, self.rng):
                one, other = game.view(seat), twin.view(seat)
                assert (one, cr.dumps(one), repr(one)) == (other, cr.dumps(other), repr(other))
                assert repr(game) == repr(twin)
                for action in (cr.Guess(cell), cr.Cover(word), cr.Clue(word, 9), cr.Stop()):
                    assert told(game, action, seat) == told(twin, action, seat)


@pytest.mark.parametrize(
    "variant",
    [
        cr.Classic(),
        THREE_TEAMS,
        FAMILY,
        cr.TwoPlayer(),
        cr.ThreePlayer(),
        cr.Pictures(),
        cr.Duet(),
        cr.Duet(tokens=3, mistakes=1),
    ],
    ids=lambda variant: variant.id,
)
def test_the_invariants_hold_whatever_is_played(variant):
    effort = settings(max_examples=settings().max_examples // 10, stateful_step_count=25)
    run_state_machine_as_test(lambda: Table(variant), settings=effort)
