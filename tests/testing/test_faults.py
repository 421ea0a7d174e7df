"""check_variant finds each deliberate fault, and reports the shortest game that shows it."""

import enum
import itertools
import pickle
from collections.abc import Mapping
from functools import cache

import peek
import pytest
from assassin_last import AssassinLast
from attrs import evolve, frozen
from countdown import Countdown
from max_letters import MaxLetters

import codenames_rules as cr
from codenames_rules.testing import VariantError, check_variant
from codenames_rules.testing.combining import check_combining
from tests.testing import broken

# The variant, the code, the actions of the shortest game, and words from the message.
FAULTS = [
    (broken.LeakInTable(), "leak", "", ".table changes"),
    (broken.LeakInToAct(), "leak", "", ".to_act changes"),
    (broken.LeakInEvent(), "leak", "clue", "Note.number"),
    (broken.LeakInState(), "leak", "clue guess stop", ".states changes"),
    (broken.LeakInPrompt(), "leak", "clue", ".prompt changes"),
    (broken.LeakInError(), "leak", "clue", "too_risky"),
    (broken.LeakInSide(), "leak", "clue", "the whole key"),
    (broken.LeakInPenalty(), "leak", "clue cover", ".events changes"),
    (broken.LeakPastEquality(), "leak", "clue", "Uncompared.key"),
    (broken.LeakInOrder(), "leak", "clue", "Tally.counts"),
    (broken.LeakInDuet(), "leak", "clue", "player cannot know"),
    (broken.LateLeak(), "leak", "clue" + " guess" * 8, "a spectator cannot know"),
    (broken.PublicPeek(), "leak", "clue peek", "PeekedAloud.identity"),
    (broken.PeekNextDoor(), "leak", "clue peek", "operative cannot know"),
    (broken.NobodyActs(), "stranded", "timeout", "waits for nobody"),
    (broken.NobodyWins(), "stranded", "", "short of resigning"),
    (broken.EndlessClues(), "stranded", "", "CountdownTable("),
    (broken.StuckOnChallenge(), "stranded", "clue challenge", "the host cannot decide"),
    (broken.RollsDice(), "unrepeatable", "clue guess", "changes the events"),
    (broken.CountsGlobally(), "unrepeatable", "clue", "changes the state"),
    (broken.ChangesItsParent(), "unrepeatable", "clue", "the game that it is called on"),
    (broken.RefusesOnAWhim(), "unrepeatable", "clue", "is refused"),
    (broken.UndeclaredEvent(), "unsaveable", "clue", "uses Stray"),
    (broken.UndeclaredState(), "unsaveable", "clue", "uses PeeksUsed"),
    (broken.UndeclaredAction(), "unsaveable", "clue", "uses Wave"),
    (broken.ListField(), "unsaveable", "", "list[int] has no JSON form"),
    (broken.NeverEqual(), "unsaveable", "clue", "Unique has equal fields"),
    (broken.NotAnAttrsTable(), "unsaveable", "", "does not survive a save"),
    (broken.PlainDict(), "unsaveable", "clue", "'dict'"),
    (broken.MutableState(), "unsaveable", "clue", "can change"),
    (broken.WrongAnnotation(), "unsaveable", "clue", "$.events[1].number"),
    (broken.DoublesAnOption(), "unsaveable", "", "DoublesAnOption.clues: 4 against 8"),
    (broken.LosesAnOption().with_bonus(2), "unsaveable", "", "clues_left: 5 against 3"),
    (broken.OffersWhatItCannotPlay(), "crash", "clue", "its step must play it"),
    (broken.FallsOffTheGrid(), "crash", "clue", "Guess(card=24)"),
    (broken.CrashInOffers(), "crash", "propose", "game.to_act raises KeyError"),
    (broken.ForgetsSpectators(), "crash", "clue", "game.view(None) raises AttributeError"),
    (broken.IgnoresPenalties(), "contract", "clue", "move.penalized"),
    (broken.UnlistedSeat(), "contract", "", "blue spymaster"),
    (broken.OffersTwice(), "contract", "", "2 times"),
    (broken.OffersOffTheGrid(), "contract", "", "outside the grid"),
    (broken.ShortSide(), "contract", "", "side() must"),
]


@cache
def fault_in(variant, **options):
    with pytest.raises(VariantError) as caught:
        check_variant(variant, **options)
    return caught.value


def run(fault):
    names = {"cr": cr, **vars(peek), **vars(broken), **globals()}
    exec(fault.script, names)
    return names


def name_of(value):
    return type(value).__name__ if isinstance(value, cr.Variant) else ""


@pytest.mark.parametrize(("variant", "code", "actions", "words"), FAULTS, ids=name_of)
def test_a_fault_is_found_with_its_code_and_shortest_game(variant, code, actions, words):
    fault = fault_in(variant)
    assert fault.code == code
    assert [move.action.type for move in fault.game.moves] == actions.split()
    assert words in fault.message


def test_every_broken_variant_is_tried():
    classes = [cls for cls in vars(broken).values() if isinstance(cls, type)]
    variants = {cls for cls in classes if cls.__module__ == broken.__name__ and "id" in vars(cls)}
    assert variants == {type(variant) for variant, *_ in FAULTS}


@pytest.mark.parametrize(
    "variant", [variant for variant, code, *_ in FAULTS if code == "leak"], ids=name_of
)
def test_the_script_of_a_leak_plays_the_game_again(variant):
    fault = fault_in(variant)
    assert run(fault)["game"] == fault.game


def test_the_script_of_a_leak_shows_a_twin_one_swap_away(capsys):
    names = run(fault_in(broken.LeakInEvent()))
    game, twin = names["game"], names["twin"]
    pairs = zip(game.board.key.identities, twin.board.key.identities, strict=True)
    assert sum(mine != theirs for mine, theirs in pairs) == 2
    assert game.view().events != twin.view().events
    assert capsys.readouterr().out == f"{game.view().events} {twin.view().events}\n"


@frozen
class CrowdedTop(broken.Twist):
    id = "crowded-top/1"

    def twist(self, game, move, step):
        crowded = game.board.key.identities[:6].count("red") >= 5
        return broken.with_event(step, broken.Note(int(crowded)))


def test_a_leak_that_no_single_swap_shows_is_found():
    variant = CrowdedTop(agents=(6, 6), bystanders=0, assassins=0, grid=cr.Grid(4, 3))
    moved = []
    for seed in range(3):
        names = run(fault_in(variant, seed=seed))
        pairs = zip(names["key"].identities, names["twin"].board.key.identities, strict=True)
        moved.append(sum(mine != theirs for mine, theirs in pairs))
        assert names["game"].events != names["twin"].events
    assert max(moved) > 2


@pytest.mark.parametrize(
    ("variant", "error"),
    [
        (broken.FallsOffTheGrid(), IndexError),
        (broken.CrashInOffers(), KeyError),
        (broken.ForgetsSpectators(), AttributeError),
        (broken.WrongAnnotation(), cr.DecodeError),
    ],
    ids=name_of,
)
def test_an_exception_is_the_faults_cause_and_its_script_raises_it(variant, error):
    fault = fault_in(variant)
    assert isinstance(fault.__cause__, error)
    with pytest.raises(error):
        run(fault)


def test_a_fault_is_an_assertion_that_reads_as_a_report():
    fault = fault_in(broken.StuckOnChallenge())
    assert isinstance(fault, AssertionError)
    assert str(fault) == (
        f"stranded in stuck-on-challenge/1, after 2 moves: {fault.message}\n\n{fault.script}"
    )
    assert repr(fault) == f"<VariantError stranded: {fault.message}>"
    assert str(pickle.loads(pickle.dumps(fault))) == str(fault)
    assert str(fault_in(broken.ShortSide())).startswith("contract in short-side/1, at the start: ")
    assert "after 1 move:" in str(fault_in(broken.LeakInEvent()))


def test_a_script_begins_in_the_position_that_its_game_began_in():
    game = cr.new_game(seed=1, covered=[7], team="blue")
    again = run(VariantError("contract", "a fault", game))["game"]
    assert again.view() == game.view()


def test_a_game_is_stranded_from_the_move_that_loses_its_only_end():
    variant = AssassinLast(teams=("red", "blue", "green"), agents=(7, 6, 5), bystanders=6)
    fault = fault_in(variant)
    assert (fault.code, len(fault.game.moves)) == ("stranded", 2)
    assert "assassin" in fault.game.covered
    assert fault.script.count("# assassin") == 1


def test_the_given_house_rules_are_kept_while_shortening():
    rules = cr.HouseRules(extra=(MaxLetters(9),))
    fault = fault_in(broken.LeakInPenalty(), house_rules=rules)
    assert [move.action.type for move in fault.game.moves] == [
        "clue",
        "challenge",
        "ruling",
        "cover",
    ]
    assert run(fault)["game"].house_rules == rules


class Mood(enum.Enum):
    CALM = "calm"


@frozen
class WithOptions(broken.ShortSide):
    id = "with-options/1"

    mood: Mood | None = None
    prices: Mapping[str, int] = cr.FrozenDict()


def test_a_script_spells_out_the_variants_options():
    variant = WithOptions(mood=Mood.CALM, prices=cr.FrozenDict(peek=2))
    assert run(fault_in(variant))["variant"] == variant


@frozen
class ChangesOnLoading(Countdown):
    """Varies so seldom that a single replay misses it, and a save is the first to differ."""

    id = "changes-on-loading/1"
    openings = itertools.count(1)

    def opening(self, key):
        return evolve(super().opening(key), clues_left=2 + (next(self.openings) % 3 == 0))


def test_a_step_that_seldom_varies_is_not_taken_for_another_fault():
    assert fault_in(ChangesOnLoading()).code == "unrepeatable"


def test_a_step_that_works_only_once_is_not_taken_for_a_broken_contract():
    calls = itertools.count()

    @frozen
    class WorksOnce(cr.Classic):
        id = "works-once/1"

        def step(self, game, move):
            if next(calls):
                raise cr.IllegalActionError("not_now", "try again")
            return super().step(game, move)

    game = cr.new_game(WorksOnce(), seed=1).play(cr.Clue("xyzzy", 1))
    check_combining(game, probe=None)
    assert next(calls) > 1


@frozen
class TwoFaults(broken.LeakInState):
    """Leaks on a stop. Other games crash, which shortening meets and must pass over."""

    id = "two-faults/1"

    def step(self, game, move):
        assert not (game.house_rules.enforcement == "off" and isinstance(move.action, cr.Timeout))
        return super().step(game, move)


def test_shortening_keeps_to_the_fault_that_was_found():
    fault = fault_in(TwoFaults())
    assert (fault.code, len(fault.game.moves)) == ("leak", 3)
