"""``scene``, and what a room adds to all that is drawn or told."""

import pickle
from itertools import permutations
from typing import Annotated

import jsonschema
import pydantic
import pytest
from attrs import evolve, frozen
from peek import Peek, Peeking

import codenames_rules as cr
from codenames_rules.pydantic import Wire
from tests.helpers import (
    ASSASSIN,
    BAD_CLUE,
    BLUE_SPYMASTER,
    CLASSIC_KEY,
    CLUE,
    RED_OPERATIVE,
    RED_SPYMASTER,
    A,
    B,
    classic,
    duet,
    everyone,
    game_on,
    play,
)
from tests.random_games import VARIANTS, positions
from tests.render.pictured import crowd, with_note

GERMAN = cr.wording("de")


def room_for(game):
    room = cr.Room(game).join("u1", RED_SPYMASTER, name="ann").join("u2", RED_OPERATIVE, name="Bo")
    return room.join("u3", RED_OPERATIVE, name="Cy").join("u4", BLUE_SPYMASTER, name="Di")


def test_a_scene_has_the_banner_counters_and_log_in_the_wording():
    view = play(classic(), CLUE, 0).view(RED_OPERATIVE)
    scene = cr.scene(view, wording=GERMAN)
    assert (scene.title, scene.banner) == ("Ansicht: Ermittler Rot", "Ermittler Rot rät.")
    assert (scene.clue, scene.team, scene.awaited, scene.revision) == ("„ocean“ 2", "red", True, 2)
    assert list(scene.log) == cr.narrate(view, wording=GERMAN)
    assert [(counter.text, counter.team) for counter in scene.counters[2:5]] == [
        ("Versuche übrig: 2", None),
        ("Agenten übrig: Rot 8", "red"),
        ("Agenten übrig: Blau 8", "blue"),
    ]


def test_a_finished_scene_has_the_team_that_won_alone_if_people_play_it():
    assert cr.scene(play(classic(), CLUE, ASSASSIN).view()).team == "blue"
    assert cr.scene(play(classic(cr.TwoPlayer()), CLUE, ASSASSIN).view()).team is None


def test_a_card_holds_what_the_seat_knows():
    game = play(classic(), CLUE, 0)
    blind, seeing = (cr.scene(game.view(seat)).cards for seat in (RED_OPERATIVE, RED_SPYMASTER))
    assert blind[9] == cr.Scene.Card(
        cell=9, label="E2", word="JUNGLE", playable=True, description="JUNGLE"
    )
    assert (seeing[9].identity, seeing[9].covered, seeing[9].playable) == ("blue", None, False)
    assert (blind[0].identity, blind[0].caption, blind[0].playable) == ("red", "red", False)
    assert blind[0].description == seeing[0].description == "ANVIL: covered as red"


def test_duet_has_marks_a_legend_for_them_and_two_sides_once_revealed():
    game = play(duet(), (A, CLUE), 8, 9)
    scene = cr.scene(game.view(B))
    assert (scene.cards[8].identity, scene.cards[8].sides) == ("agent", ("assassin",))
    assert scene.cards[9].marks == ("b",)
    assert scene.legend[-1] == cr.Scene.LegendEntry(
        "mark", "b", "B", "B guessed it and met a bystander"
    )
    card = cr.scene(play(game, (A, cr.Resign())).view(reveal=True)).cards[14]
    assert (card.identity, card.description) == (None, "OYSTER: A: assassin, B: agent")


def test_the_controls_say_what_to_send():
    game = play(classic(enforcement="penalize"), BAD_CLUE)
    actions = cr.scene(game.view(BLUE_SPYMASTER)).actions
    assert [(each.label, each.needs, each.interrupts) for each in actions] == [
        ("Cover an agent", ("card",), False),
        ("Give a clue", ("word", "number"), False),
        ("Propose a clue", ("word", "number"), False),
        ("Resign", (), True),
    ]
    scene = cr.scene(play(game, cr.Propose("sea", 1)).view(RED_SPYMASTER))
    assert scene.clue == '"sea" 1'
    assert [(each.label, each.send) for each in scene.actions[:2]] == [
        ("Allow", {"type": "ruling", "valid": True}),
        ("Reject", {"type": "ruling", "valid": False}),
    ]


def test_a_variants_own_actions_are_buttons_if_their_choices_are_plain():
    @frozen
    class Bid(cr.Action):
        amount: int

        @classmethod
        def choices(cls, cards):
            return cls(1), cls(2)

    @frozen
    class Accuse(cr.Action):
        suspect: cr.Seat

        @classmethod
        def choices(cls, cards):
            return (cls(RED_OPERATIVE),)

    @frozen
    class Auction(cr.Classic):
        id = "auction/1"
        types = (Bid, Accuse)

        def offers(self, game):
            return [cr.Offer(RED_SPYMASTER, Bid), cr.Offer(RED_SPYMASTER, Accuse)]

    scene = cr.scene(classic(Auction()).view(RED_SPYMASTER))
    assert [(each.label, each.send, each.needs) for each in scene.actions] == [
        ("Bid: 1", {"type": "bid", "amount": 1}, ()),
        ("Bid: 2", {"type": "bid", "amount": 2}, ()),
        ("Accuse", {"type": "accuse"}, ("suspect",)),
    ]
    assert cr.loads(cr.dumps(scene), cr.Scene) == scene


@pytest.mark.parametrize("variant", VARIANTS.values(), ids=VARIANTS)
def test_every_scene_is_plain_data_whose_controls_give_just_the_legal_actions(variant):
    validator = jsonschema.Draft202012Validator(cr.json_schema(cr.Scene))
    games = list(positions(variant, 1))
    for game in (*games[:: len(games) // 3 + 1], games[-1]):
        for seat in everyone(game):
            view = game.view(seat, reveal=bool(game.outcome))
            scene = cr.scene(view)
            sent = [each.send for each in scene.actions if not each.needs]
            sent += [{**each.send, "card": cell} for each in scene.actions for cell in each.cards]
            read = {cr.from_dict(data, cr.Action, extensions=[type(variant)]) for data in sent}
            assert read == set(view.legal_actions())
        scene = cr.scene(game.view(variant.seats()[0]))
        validator.validate(cr.to_dict(scene))
        assert {cr.loads(cr.dumps(scene), cr.Scene), pickle.loads(pickle.dumps(scene))} == {scene}


def test_a_users_own_classes_may_have_the_same_names():
    class Card(pydantic.BaseModel):
        price: int

    class Scene(pydantic.BaseModel):
        card: Card
        ours: Annotated[cr.Scene, Wire()]

    mine = Scene(card=Card(price=1), ours=cr.scene(classic().view()))
    jsonschema.validate(mine.model_dump(mode="json"), Scene.model_json_schema())
    assert Scene.model_validate_json(mine.model_dump_json()) == mine


def test_a_scene_is_the_same_whatever_is_hidden():
    hidden = CLASSIC_KEY.identities
    keys = CLASSIC_KEY, cr.Key([*hidden[:2], *hidden[:1:-1]], "red")
    rooms = [
        room_for(game_on(cr.Classic(), key))
        .play(CLUE, by="u1")
        .play(cr.Guess(0), by="u2")
        .toggle_candidate(ASSASSIN, by="u3")
        for key in keys
    ]
    for person in ("u2", None, cr.HOST):
        assert len({cr.scene(room.view(person), room=room) for room in rooms}) == 1


def test_a_room_gives_names_and_candidates():
    before = room_for(classic()).play(CLUE, by="u1")
    room = before.play(cr.Guess(0), by="u3").toggle_candidate(7, by="u2")
    view = room.view("u3")
    scene = cr.scene(view, room=room)
    assert scene.log == ('ann gave a clue: "ocean" 2.', "Cy guessed ANVIL (red).")
    assert scene.banner == "Red operative (Bo, Cy) is guessing."
    assert scene.seats[1] == cr.Scene.Place(RED_OPERATIVE, "Red operative", ("Bo", "Cy"))
    assert scene.cards[7].description == "HORSESHOE: candidate (Bo)"
    assert [card.may_be_candidate for card in scene.cards[:2]] == [False, True]
    assert '"u2"' not in cr.dumps(scene)
    assert "? HORSESHOE" in cr.to_text(view, room=room)
    assert "Candidates: HORSESHOE (Bo)" in cr.to_text(view, room=room, compact=True)
    assert 'aria-label="HORSESHOE: candidate (Bo)"' in cr.to_svg(view, room=room)
    assert not cr.scene(before.view("u3"), room=room).cards[7].candidates


def test_describe_and_narrate_name_people():
    before = room_for(classic(Peeking())).play(CLUE, by="u1")
    room = before.play(Peek(9), by="u3").play(cr.Guess(ASSASSIN), by="u2")
    assert cr.narrate(room.view("u2"), since=before.view("u2"), room=room) == [
        "Peeked: seat Cy, card JUNGLE, identity blue.",
        "Bo guessed ZIPPER (assassin).",
        "The blue team wins: Bo touched the assassin.",
    ]
    assert cr.describe(room.game.events[0], room=room) == 'ann gave a clue: "ocean" 2.'
    assert cr.describe(RED_SPYMASTER, room=room) == "red spymaster (ann)"
    assert cr.describe(A, room=room) == "player A"
    assert cr.describe(before.game.check(CLUE), room=room).endswith("red operative (Bo, Cy).")


def test_a_name_stays_text():
    room = cr.Room(classic()).join("u1", RED_SPYMASTER, name="<b>{word}אור").play(CLUE, by="u1")
    assert cr.narrate(room.view(), room=room) == [
        '\u2068<b>{word}אור\u2069 gave a clue: "ocean" 2.'
    ]
    assert "<b>" not in cr.to_svg(room.undo().view(), room=room.undo())


@pytest.mark.parametrize(
    "call", [cr.scene, lambda game: cr.scene(game.view(), room=game)], ids=["game", "room"]
)
def test_wrong_arguments_are_refused(call):
    with pytest.raises(cr.SetupError) as caught:
        call(classic())
    assert caught.value.code == "wrong_type"


@pytest.mark.parametrize("draw", [cr.scene, cr.to_text, cr.to_svg])
@pytest.mark.parametrize(
    "variant",
    [cr.Classic(), cr.TwoPlayer(), cr.Classic(teams=("z", "a", "m"), agents=(6, 6, 5))],
    ids=["classic", "two players", "three teams"],
)
def test_a_view_is_drawn_like_its_copy_through_json(draw, variant):
    view = cr.new_game(variant, seed=1).view()
    assert draw(cr.loads(cr.dumps(view), cr.View)) == draw(view)
    teams = [counter.team for counter in cr.scene(view).counters if counter.team]
    assert teams == list(view.table.agents_left)


def test_equal_mappings_of_a_variants_own_are_drawn_alike():
    scores = [cr.FrozenDict(pairs) for pairs in permutations([("z", 1), ("blue", 2), ("red", 3)])]
    (text,) = {cr.to_text(with_note(each)) for each in scores}
    assert "red 3, blue 2, z 1" in text


def test_a_full_room_with_every_card_marked_is_drawn_in_short_sentences():
    game = cr.new_game(crowd(teams=2), seed=1).play(cr.Clue("quixotic", 2))
    room = cr.Room(game).join("first", game.to_act[0])
    restore, (_, (person,), *_) = room.__reduce__()
    person = evolve(person, candidates=tuple(range(400)))
    people = tuple(evolve(person, id=str(n), name=f"P{n}") for n in range(1000))
    room = restore(game, people, 10**6, False)
    scene = cr.scene(room.view(), room=room)
    assert {len(card.candidates) for card in scene.cards} == {1000}
    assert scene.cards[0].description.endswith("P9, P10, +989)")
    assert len(cr.to_text(room.view(), room=room)) < 50_000
