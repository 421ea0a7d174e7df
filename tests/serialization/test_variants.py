"""What variants add to saves and views: tables, events and secrets."""

import pytest
from attrs import asdict, frozen
from jsonschema import Draft202012Validator

import codenames_rules as cr
from tests.helpers import CLUE, RED_SPYMASTER, classic, duet, everyone, play
from tests.serialization.test_strictness import GONE, changed


def refusal(data, cls, *extensions):
    with pytest.raises(cr.DecodeError) as caught:
        cr.from_dict(data, cls, extensions=extensions)
    return caught.value.code, caught.value.path


def round_trip(value, cls, *extensions):
    assert cr.loads(cr.dumps(value), cls, extensions=extensions) == value
    Draft202012Validator(cr.json_schema(cls, extensions=extensions)).validate(cr.to_dict(value))


@frozen
class ScoredTable(cr.ClassicTable):
    score: int = 7
    marks: tuple[int, ...] = (1, 2)


def scored(table):
    return ScoredTable(**asdict(table, recurse=False))


@frozen
class Scored(cr.Classic):
    id = "scored/1"

    def opening(self, key: "Undefined") -> "ScoredTable":  # noqa: F821
        return scored(super().opening(key))


@frozen
class Declared(cr.Classic, cr.Variant[ScoredTable]):
    id = "declared/1"

    def opening(self, key) -> "Undefined":  # noqa: F821
        return scored(super().opening(key))


@frozen
class Plain(cr.Classic):
    id = "plain/1"

    def opening(self, key) -> cr.ClassicTable:
        return super().opening(key)


@frozen
class Combined(Plain, Scored):
    id = "combined/1"


@pytest.mark.parametrize("variant", [Scored, Declared, Combined])
def test_a_twist_may_have_a_table_of_its_own(variant):
    game = cr.new_game(variant(), seed=1).play(CLUE)
    assert cr.to_dict(game.view())["table"]["score"] == 7
    for table in (cr.ClassicTable, ScoredTable):
        round_trip(game, cr.Game[table], variant)
        round_trip(game.view(), cr.View[table], variant)
    data = changed(game.view(), ["table", "score"], GONE)
    assert refusal(data, cr.View, variant) == ("missing_field", "$.table.score")
    assert refusal(cr.to_dict(classic()), cr.Game[ScoredTable], variant)[0] == "wrong_variant"


@frozen
class WordForms(cr.ClueRule):
    id = "word-forms/1"

    def check(self, clue):
        return ()


def test_a_rule_with_the_id_of_a_built_in_one_is_not_saved():
    rules = cr.HouseRules(extra=(WordForms(),))
    with pytest.raises(cr.SetupError, match="two different classes go by 'word-forms/1'"):
        cr.dumps(rules)


@pytest.mark.parametrize("card", [-1, 25])
def test_a_replaced_card_is_on_the_grid(card):
    data = changed(classic().view(), ["events"], [cr.to_dict(cr.CardReplaced(card, "NEW"))])
    assert refusal(data, cr.View) == ("inconsistent", "$.events")


@frozen
class Lucky(cr.Classic):
    id = "lucky/1"
    uses_chance = True


def test_a_save_keeps_the_secret_and_the_earlier_words():
    game = cr.new_game(Lucky()).rematch(no_repeats=True)
    save = cr.to_dict(game)
    assert list(save)[-2:] == ["secret", "dealt"]
    round_trip(game, cr.Game, Lucky)
    assert refusal(changed(save, ["secret"], GONE), cr.Game, Lucky) == ("bad_secret", "$.secret")
    assert refusal(changed(save, ["dealt"], "?"), cr.Game, Lucky) == ("bad_dealt", "$.dealt")
    assert refusal(changed(classic(), ["secret"], "x"), cr.Game) == ("bad_secret", "$.secret")


FINISHED = play(classic(), CLUE, 24)


@pytest.mark.parametrize("game", [FINISHED, duet().play(cr.Resign(), by=cr.Seat("a", "player"))])
def test_a_revealed_key_loads(game):
    for seat in everyone(game):
        round_trip(game.view(seat, reveal=True), cr.View)


@pytest.mark.parametrize(
    ("path", "new"),
    [
        (["outcome"], None),
        (["revealed"], cr.to_dict(duet().board.key)),
        (["revealed"], cr.to_dict(FINISHED.board.key.rotated())),
        (["revealed", "identities", 0], "blue"),
        (["first"], "blue"),
    ],
)
def test_a_revealed_key_agrees_with_the_view(path, new):
    data = changed(FINISHED.view(RED_SPYMASTER, reveal=True), path, new)
    assert refusal(data, cr.View) == ("inconsistent", "$.revealed")


def test_a_turn_is_a_plain_value():
    round_trip(FINISHED.turns[0], cr.Turn)
