"""Players repeat the words that the library's own messages use."""

import pytest
from attrs import evolve

import codenames_rules as cr
from codenames_rules.languages import languages_with
from tests.helpers import RED_SPYMASTER, classic

each_language = pytest.mark.parametrize("language", languages_with("sentences.json"))


@each_language
@pytest.mark.parametrize("kind", [cr.Clue, cr.Propose])
@pytest.mark.parametrize("gap", [" ", ": "])
def test_the_name_of_an_action_is_no_part_of_the_clue(language, kind, gap):
    text = cr.wording(language)[f"action.{kind.type}"] + gap + "Tier 2"
    assert cr.parse_action(text, classic().view(RED_SPYMASTER), language=language) == kind(
        "Tier", 2
    )


@each_language
@pytest.mark.parametrize("kind", [cr.Guess, cr.Cover])
@pytest.mark.parametrize("gap", [" ", ": "])
def test_the_name_of_an_action_may_come_before_its_card(language, kind, gap):
    view = evolve(classic().view(RED_SPYMASTER), prompt={"guess": (9,), "cover": (9,)})
    text = cr.wording(language)[f"action.{kind.type}"] + gap + "Jungle"
    assert cr.parse_action(text, view, language=language, strict=True) == kind(9)
