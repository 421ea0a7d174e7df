"""Twists with options of their own combine with each other and with the built-in variants."""

import copy
import pickle

import attrs
import pytest

import codenames_rules as cr
from codenames_rules.testing import check_variant
from tests.helpers import CLUE, classic, play


@attrs.frozen
class Shortcut(cr.Classic):
    id = "shortcut/1"

    spare: int = 1

    def has_won(self, table, team):
        return table.agents_left[team] <= self.spare


@attrs.frozen
class Forgiving(cr.Classic):
    id = "forgiving/1"

    harmless: str = "bystander"

    def guess_result(self, game, identity):
        return "go_on" if identity == self.harmless else super().guess_result(game, identity)


@attrs.frozen
class Both(Shortcut, Forgiving):
    id = "both/1"


@attrs.frozen
class ShortPictures(Shortcut, cr.Pictures):
    id = "short-pictures/1"


@attrs.frozen
class SharedAndForgiving(cr.ThreePlayer, Forgiving):
    id = "shared-and-forgiving/1"


@attrs.frozen
class SoloPictures(cr.TwoPlayer, cr.Pictures, Shortcut):
    id = "solo-pictures/1"


@attrs.frozen(slots=False)
class WithoutSlots(Shortcut):
    id = "without-slots/1"

    more: int = 0


@pytest.mark.parametrize(
    "variant",
    [
        Both(spare=2, harmless="assassin"),
        ShortPictures(spare=2),
        SharedAndForgiving(harmless="assassin"),
        SoloPictures(spare=2, max_turns=3),
        WithoutSlots(more=3),
    ],
    ids=lambda variant: variant.id,
)
def test_a_mix_is_a_sound_frozen_value(variant):
    check_variant(variant, games=1)
    assert pickle.loads(pickle.dumps(variant)) == copy.deepcopy(variant) == variant
    with pytest.raises(attrs.exceptions.FrozenInstanceError):
        variant.spare = 5


def test_each_twist_keeps_its_rule():
    game = play(classic(Both(spare=8)), CLUE, 17, 0)
    assert game.outcome == cr.Outcome(("red",), "all_agents")


def test_pictures_keep_their_grid():
    assert (ShortPictures().grid, ShortPictures.pictures) == (cr.Grid(5, 4), True)
