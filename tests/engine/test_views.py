"""What each seat, the host and spectators know and may do."""

import copy
import gc
import pickle

import attrs
import pytest

import codenames_rules as cr
from tests.helpers import (
    BLUE,
    BLUE_OPERATIVE,
    BLUE_SPYMASTER,
    CLASSIC_KEY,
    CLUE,
    RED_OPERATIVE,
    RED_SPYMASTER,
    WORDS,
    A,
    B,
    classic,
    duet,
    everyone,
    play,
    prompts,
)


def reachable(value):
    """Every object that the value holds, however deep, but for classes."""
    found, waiting = {}, [value]
    while waiting:
        if id(item := waiting.pop()) not in found and not isinstance(item, type):
            found[id(item)] = item
            waiting += gc.get_referents(item)
    return list(found.values())


def test_a_view_holds_the_public_parts_and_the_seats_own():
    game = play(classic(zero_clues=False), CLUE, 0)
    assert attrs.asdict(game.view(RED_OPERATIVE), recurse=False) == {
        "disputed": None,
        "revealed": None,
        "variant": cr.Classic(),
        "house_rules": cr.HouseRules(zero_clues=False),
        "language": "en",
        "grid": cr.Grid(5, 5),
        "first": "red",
        "seat": RED_OPERATIVE,
        "revision": 2,
        "words": WORDS,
        "covered": ("red",) + (None,) * 24,
        "key": None,
        "table": game.table,
        "states": (),
        "events": game.events,
        "outcome": None,
        "to_act": (RED_OPERATIVE,),
        "prompt": {"guess": tuple(range(1, 25)), "stop": ()},
    }


def test_a_spectator_sees_what_an_idle_operative_sees():
    game = play(classic(), cr.Propose("ocean", 2), cr.Ruling(True), 0)
    assert game.view() == game.view(None) == attrs.evolve(game.view(BLUE_OPERATIVE), seat=None)


def test_every_view_tells_the_outcome():
    game = play(classic(), CLUE, 24)
    assert {game.view(seat).outcome for seat in everyone(game)} == {game.outcome}


@pytest.mark.parametrize("seat", [A, "red spymaster", cr.Seat("green", "spymaster"), False])
def test_a_stranger_gets_no_view(seat):
    with pytest.raises(cr.IllegalActionError) as caught:
        classic().view(seat)
    assert caught.value.code == "unknown_seat"


@pytest.mark.parametrize("game", [play(classic(), CLUE, 0), play(duet(), (A, CLUE), 0)])
def test_a_view_holds_no_reference_to_the_game_or_a_side_that_it_may_not_see(game):
    key = game.board.key
    for view in map(game.view, everyone(game)):
        parts = reachable(view)
        assert not [part for part in parts if isinstance(part, cr.Game | cr.Board | cr.Key)]
        assert not [side for side in {key.identities, key.back} - {view.key, None} if side in parts]


def test_the_repr_of_a_view_hides_the_key():
    view = classic().view(RED_SPYMASTER)
    assert repr(view) == (
        f"View(seat={RED_SPYMASTER!r}, revision=0, table={view.table!r}, outcome=None, "
        f"to_act=({RED_SPYMASTER!r},))"
    )


def test_a_view_is_a_value():
    view = play(classic(), CLUE).view(RED_OPERATIVE)
    assert len({view, copy.deepcopy(view), pickle.loads(pickle.dumps(view))}) == 1


@pytest.mark.parametrize(
    ("moves", "seat", "actions"),
    [
        ((), RED_SPYMASTER, [cr.Resign()]),
        ((), RED_OPERATIVE, []),
        ((), None, []),
        ((CLUE,), BLUE_SPYMASTER, [cr.Challenge(), cr.Resign()]),
        ((CLUE, 0), RED_OPERATIVE, [*map(cr.Guess, range(1, 25)), cr.Stop()]),
        ((CLUE, cr.Challenge()), cr.HOST, [cr.Ruling(True), cr.Ruling(False), cr.Timeout()]),
        (
            (CLUE, cr.Challenge(), cr.Ruling(False)),
            BLUE_SPYMASTER,
            [*map(cr.Cover, BLUE), cr.Resign()],
        ),
    ],
)
def test_legal_actions_are_all_but_the_endless_clues(moves, seat, actions):
    assert play(classic(), *moves).view(seat).legal_actions() == tuple(actions)


def test_duet_prompts_each_player_in_their_turn():
    giving, idle, host = {"clue", "propose", "resign"}, {"resign"}, {cr.HOST: {"timeout"}}
    assert prompts(duet()) == {A: giving, B: giving, **host}
    game = play(duet(), (A, CLUE))
    assert prompts(game) == {A: idle, B: {"guess", "challenge", "resign"}, **host}
    assert prompts(play(game, 15)) == {A: idle, B: giving, **host}


def test_a_duet_view_does_not_tell_what_a_guessed_card_is_on_the_far_side():
    # B finds cell 0, which is an agent on B's side too in one game and a bystander in the other.
    key = duet().board.key
    back = list(key.back)
    back[0], back[3] = back[3], back[0]
    other = cr.new_game(cr.Duet(), board=cr.Board(WORDS, cr.Key(key.identities, back=back)))
    one, two = (play(game, (A, CLUE), 0, cr.Stop()) for game in (duet(), other))
    assert [seat for seat in everyone(one) if one.view(seat) != two.view(seat)] == [B]


def test_a_view_judges_a_clue_against_what_is_uncovered():
    game = classic()
    assert game.view().check_clue("anvil", 2) == game.check(cr.Clue("anvil", 2)).verdict
    assert play(game, CLUE, 0).view().check_clue("anvil").status == "valid"


@pytest.mark.parametrize(
    ("number", "codes"),
    [(None, []), (25, []), ("unlimited", []), (26, ["number_too_large"]), (0, ["zero_clue"])],
)
def test_a_view_judges_the_number_by_its_board_and_house_rules(number, codes):
    verdict = classic(zero_clues=False).view().check_clue("ocean", number=number)
    assert [finding.code for finding in verdict.findings] == codes


def test_a_view_and_play_judge_in_the_boards_language():
    game = cr.new_game(board=cr.Board(("KIR", *WORDS[1:]), CLASSIC_KEY, language="tr"))
    assert game.view().check_clue("kır").status == "invalid"
    assert game.view().check_clue("kir").status != "invalid"
    assert [game.check(cr.Clue(word, 1)) is None for word in ("kır", "kir")] == [False, True]


def test_seats_read_as_people_say_them():
    assert list(map(str, [RED_SPYMASTER, A, cr.HOST])) == ["red spymaster", "a player", "host"]


def test_a_ruling_on_something_other_than_a_clue_has_no_disputed_clue():
    @attrs.frozen
    class Inspected(cr.Classic):
        id = "inspected/1"

        def offers(self, game):
            return (*super().offers(game), cr.Offer(cr.HOST, cr.Ruling))

    view = cr.new_game(Inspected(), seed=1).view(cr.HOST)
    assert ("ruling" in view.prompt, view.disputed) == (True, None)


def test_a_seat_that_must_rule_is_told_the_clue():
    def disputed(game):
        views = map(game.view, everyone(game))
        return {view.seat: view.disputed for view in views if view.disputed}

    proposed = play(classic(), cr.Propose("sea", 3))
    assert disputed(proposed) == {BLUE_SPYMASTER: cr.Clue("sea", 3)}
    given = play(proposed, cr.Ruling(False), CLUE)
    assert disputed(given) == {}
    assert disputed(play(given, cr.Challenge())) == {cr.HOST: CLUE}
