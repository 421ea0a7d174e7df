"""What users write: each variant is sound, saves, draws and narrates, and does what it says."""

import pickle
from collections import Counter

import attrs
import pytest
from fresh_words import FreshWords
from traitor import Traitor

import codenames_rules as cr
from codenames_rules.testing import VariantError, check_variant
from tests.helpers import (
    ASSASSIN,
    BAD_CLUE,
    BLUE_OPERATIVE,
    BLUE_SPYMASTER,
    BYSTANDERS,
    CLASSIC_KEY,
    CLUE,
    DUET_KEY,
    OPEN_CLUE,
    RED_OPERATIVE,
    WORDS,
    A,
    classic,
    everyone,
    game_on,
    play,
    refusal,
    setup_error,
)
from tests.random_games import positions
from tests.variants.house_variants import (
    Agreement,
    CountingDuet,
    CountingTable,
    GentleAssassin,
    OneShot,
    Wild,
)

each_variant = pytest.mark.parametrize(
    "variant",
    [GentleAssassin(), Wild(), Traitor(), FreshWords(), OneShot(), CountingDuet()],
    ids=lambda variant: variant.id,
)


def reloaded(game):
    return cr.loads(cr.dumps(game), cr.Game, extensions=[type(game.variant)])


@each_variant
def test_it_is_sound(variant):
    check_variant(variant, games=4)


@each_variant
def test_it_saves_draws_and_narrates(variant):
    *_, game = positions(variant, seed=2)
    assert reloaded(game) == pickle.loads(pickle.dumps(game)) == game
    for view in (game.view(seat, reveal=True) for seat in everyone(game)):
        assert cr.loads(cr.dumps(view), cr.View, extensions=[type(variant)]) == view
    lines = cr.narrate(view)
    assert len(lines) >= len(view.turns) > 0
    assert all(word in cr.to_text(view) for word in game.words)
    assert cr.to_svg(view).startswith("<svg")


def test_a_gentle_assassin_gives_a_free_agent():
    game = play(classic(GentleAssassin()), CLUE, ASSASSIN)
    assert (game.outcome, game.table.team, game.table.covers_left) == (None, "blue", 1)
    assert play(game, (BLUE_SPYMASTER, cr.Cover(9))).table.agents_left["blue"] == 7


def test_a_wild_card_counts_for_whoever_touches_it():
    game = game_on(Wild(), Wild().key_plans()[0])
    wild = game.board.key.identities.index("wild")
    assert play(game, OPEN_CLUE, wild, *range(8)).outcome == cr.Outcome(("red",), "all_agents")
    assert play(game, cr.Timeout(), CLUE, wild).table.agents_left == {"red": 9, "blue": 7}


def test_a_table_class_of_its_own_lasts_and_keeps_its_marks():
    game = play(game_on(CountingDuet(), DUET_KEY), (A, CLUE), 15, CLUE)
    assert (type(game.table), game.table.clues_given) == (CountingTable, 2)
    plain = play(game_on(cr.Duet(), DUET_KEY), (A, CLUE), 15, CLUE)
    grid = [line for line in cr.to_text(plain.view()).splitlines() if line.startswith("|")]
    assert "(b)" in "".join(grid)
    assert "\n".join(grid) in cr.to_text(game.view())


@attrs.frozen
class ScoredTable(cr.ClassicTable):
    bonus: int = 0


@attrs.frozen
class Scored(cr.Classic):
    id = "scored/1"

    def opening(self, key) -> ScoredTable:
        return ScoredTable(**attrs.asdict(super().opening(key), recurse=False), bonus=7)


def test_a_subclass_of_the_classic_table_lasts_through_every_kind_of_move():
    tables = [game.table for game in positions(Scored(), seed=3)]
    assert {(type(table), table.bonus) for table in tables} == {(ScoredTable, 7)}


def test_a_game_from_scratch_has_proposals_and_challenges():
    game = game_on(OneShot(), OneShot().key_plans()[0])
    assert play(game, cr.Propose("ocean", 1), cr.Ruling(True), 0).outcome.winners == ("red",)
    assert play(game, CLUE, cr.Challenge(), cr.Ruling(False)).outcome.reason == "invalid_clue"


class TestFreshWords:
    CELL = BYSTANDERS[0]
    GAME = play(classic(FreshWords(), enforcement="penalize"), CLUE, CELL)

    def test_views_hold_the_new_word_uncovered_and_the_board_the_old_one(self):
        view = self.GAME.view()
        assert (view.words[self.CELL], view.covered[self.CELL]) == ("QUOKKA", None)
        assert view.events[-1] == cr.CardReplaced(self.CELL, "QUOKKA", "RADISH")
        assert self.GAME.board.words == self.GAME.undo().words == WORDS

    def test_clues_and_guesses_go_by_the_new_word(self):
        assert play(self.GAME, cr.Clue("quokka", 1)).moves[-1].penalized
        game = play(self.GAME, cr.Clue("radish", 1))
        assert refusal(game, cr.Guess("radish"))[0] == "unknown_card"
        assert play(game, cr.Guess("quokka")).words[self.CELL] == "SEXTANT"

    def test_equal_guesses_are_described_with_the_words_of_their_time(self):
        view = play(self.GAME, cr.Timeout(), CLUE, self.CELL).view()
        first, second = (event for event in view.events if isinstance(event, cr.CardGuessed))
        assert first == second
        assert "RADISH" in cr.describe(first, view)
        assert "QUOKKA" in cr.describe(second, view)

    def test_a_penalty_is_judged_against_the_words_of_its_time(self):
        game = play(classic(FreshWords(), enforcement="penalize"), cr.Clue("radish", 1))
        game = play(game, CLUE, self.CELL, cr.Clue("quokka", 1))
        cards = [verdict.findings[0].card for verdict in game.view().penalties()]
        assert cards == ["RADISH", "QUOKKA"]

    def test_it_can_be_sampled(self):
        view = self.GAME.view(BLUE_OPERATIVE)
        assert cr.sample_game(view, seed=1).view(BLUE_OPERATIVE) == view

    @pytest.mark.parametrize(("word", "code"), [("anvil", "repeated_word"), (" ", "blank_card")])
    def test_a_word_that_no_board_could_hold_is_refused(self, word, code):
        @attrs.frozen
        class Careless(cr.Classic):
            id = "careless/1"

            def step(self, game, move):
                return cr.Step(game.table, (cr.CardReplaced(1, word),))

        assert setup_error(classic(Careless()).play, CLUE)[0] == code


class TestSecretDraws:
    def test_only_the_traitor_sees_the_key_and_either_may_be_it(self):
        seers = Counter(
            tuple(seat for seat in (RED_OPERATIVE, BLUE_OPERATIVE) if game.view(seat).key)
            for game in (cr.new_game(Traitor(), seed=seed) for seed in range(200))
        )
        assert set(seers) == {(RED_OPERATIVE,), (BLUE_OPERATIVE,)}
        assert min(seers.values()) > 75

    def test_a_draw_lasts_through_saves_and_undo_and_its_seed_is_in_no_view(self):
        game = cr.new_game(Traitor()).play(cr.Timeout())
        twins = [game, reloaded(game), pickle.loads(pickle.dumps(game)), game.undo()]
        assert len({twin.draw(range(10**9), "x") for twin in twins}) == 1
        assert game.draw(range(10**9), "x") != game.draw(range(10**9), "y")
        secret = cr.to_dict(game)["secret"]
        assert not any(secret in cr.dumps(game.view(seat)) for seat in everyone(game))

    def test_a_seed_fixes_the_draws_also_on_a_given_board(self):
        board = cr.Board(WORDS, CLASSIC_KEY)
        draws = [cr.new_game(Traitor(), board=board, seed=s).draw(range(10**9)) for s in (1, 1, 2)]
        assert draws[0] == draws[1] != draws[2]

    def test_a_rematch_draws_again_even_with_the_same_seed(self):
        game = cr.new_game(Traitor(), seed=1)
        assert game.draw(range(10**9)) != game.rematch(seed=1).draw(range(10**9))

    def test_a_draw_needs_declaring_and_options_in_an_order(self):
        game = classic(Traitor())
        assert setup_error(classic().draw, [1])[0] == "chance_not_declared"
        assert setup_error(game.draw, [])[0] == "out_of_range"
        assert setup_error(game.draw, {1, 2})[0] == "wrong_type"

    def test_each_seat_can_sample_it(self):
        game = play(classic(Traitor()), CLUE, 0)
        for view in map(game.view, everyone(game)):
            assert cr.sample_game(view, seed=1).view(view.seat) == view


@attrs.frozen
class Told(cr.Event):
    seat: cr.Seat
    fact: str
    public: bool = False

    def visible_to(self, seat):
        return self.public or seat == self.seat


@attrs.frozen
class AnnouncedTraitor(Traitor):
    id = "announced-traitor/1"
    types = (Told,)

    public: bool = True

    def step(self, game, move):
        step = super().step(game, move)
        told = Told(self.traitor(game), "traitor", self.public)
        return attrs.evolve(step, events=(*step.events, told))


@attrs.frozen
class Vote(cr.CardAction):
    pass


@attrs.frozen
class TellsVoters(Agreement):
    id = "tells-voters/1"
    types = (Told, Vote)

    own_action: bool = False

    def offers(self, game):
        kinds = {cr.Guess: Vote} if self.own_action else {}
        return [attrs.evolve(o, action=kinds.get(o.action, o.action)) for o in super().offers(game)]

    def step(self, game, move):
        if not isinstance(move.action, Vote | cr.Guess):
            return super().step(game, move)
        step = super().step(game, cr.Move(move.seat, cr.Guess(move.card)))
        told = Told(move.seat, game.board.key.identities[move.card])
        return step if step.events else attrs.evolve(step, events=(told,))


class TestLeaks:
    def test_announcing_the_traitor_is_caught_with_a_script_that_shows_it(self, capsys):
        with pytest.raises(VariantError, match="cannot know the secret draws") as caught:
            check_variant(AnnouncedTraitor(), games=1)
        names = {"cr": cr, **globals()}
        exec(caught.value.script, names)
        assert names["game"] == caught.value.game
        assert names["game"].view().events != names["twin"].view().events

    def test_telling_only_the_traitor_or_declaring_it_is_no_leak(self):
        check_variant(AnnouncedTraitor(public=False), games=1)
        check_variant(AnnouncedTraitor(), knows_draw=lambda game, seat: bool(game.moves), games=1)

    @pytest.mark.parametrize("own_action", [False, True])
    def test_telling_a_voter_the_card_before_the_guess_counts_is_caught(self, own_action):
        small = {"agents": (2, 1), "bystanders": 1, "assassins": 0, "grid": cr.Grid(2, 2)}
        check_variant(Agreement(**small), games=2)
        with pytest.raises(VariantError, match=r"Told\.fact") as caught:
            check_variant(TellsVoters(own_action=own_action, **small))
        assert caught.value.code == "leak"


def test_a_move_without_its_usual_event_cannot_be_sampled_and_the_error_says_so():
    with pytest.raises(cr.SetupError, match="usual event") as caught:
        cr.sample_game(play(classic(Agreement()), CLUE, 0, 0).view())
    assert caught.value.code == "cannot_sample"


def test_a_penalty_without_a_clue_has_an_empty_verdict():
    view = play(classic(enforcement="penalize"), BAD_CLUE).view()
    assert attrs.evolve(view, events=view.events[1:]).penalties() == (cr.Verdict(),)


def test_a_view_in_which_1_0_lost_a_twists_table_still_loads():
    view = attrs.evolve(classic(Scored()).view(), table=classic().table)
    assert cr.loads(cr.dumps(view), cr.View, extensions=[Scored]) == view


def test_an_event_of_ones_own_with_a_built_in_name_is_told_from_its_fields():
    own = attrs.make_class("CardReplaced", ["place"], bases=(cr.Event,), frozen=True)
    assert cr.describe(own("here")) == "Card replaced: place here."


def test_a_seed_fixes_the_draws_of_a_rematch_and_one_option_is_enough():
    game = classic(Traitor())
    one, other = (game.rematch(seed=1, deck=cr.builtin_deck()) for _ in range(2))
    assert (one.draw(range(10**9)), game.draw(["only"])) == (other.draw(range(10**9)), "only")


def test_the_hook_is_told_why_each_turn_ended_also_the_rivals():
    reasons = []

    @attrs.frozen
    class Listening(cr.TwoPlayer):
        id = "listening/1"

        def next_turn_after(self, table, reason):
            reasons.append(reason)
            return super().next_turn_after(table, reason)

    play(classic(Listening()), CLUE, BYSTANDERS[0], cr.Cover(9))
    assert reasons == ["bystander", "covered"]
