"""Players repeat the words that the library's own messages use."""

import pytest

import codenames_rules as cr
from tests.helpers import BAD_CLUE, BLUE_SPYMASTER, RED_SPYMASTER, classic, play

each_language = pytest.mark.parametrize("language", ["en", "de", "es", "fr"])


@each_language
@pytest.mark.parametrize("kind", [cr.Clue, cr.Propose])
@pytest.mark.parametrize("gap", [" ", ": "])
def test_the_name_of_an_action_is_no_part_of_the_clue(language, kind, gap):
    text = cr.wording(language)[f"action.{kind.type}"] + gap + "Tier 2"
    assert cr.parse_action(text, classic().view(RED_SPYMASTER), language=language) == kind(
        "Tier", 2
    )


@pytest.mark.parametrize(
    ("text", "action"),
    [
        ("Tier 2 bitte", cr.Clue("Tier", 2)),
        ("Tier zwölf", cr.Clue("Tier", 12)),
        ("Jungle abdecken", cr.Cover(9)),
    ],
)
def test_everyday_german_is_read(text, action):
    view = play(classic(enforcement="penalize"), BAD_CLUE).view(BLUE_SPYMASTER)
    assert cr.parse_action(text, view, language="de") == action


@pytest.mark.parametrize("text", ["also Tier 2", "äh tier 2", "ich sag mal Tier 2"])
def test_a_filler_never_becomes_part_of_the_clue(text):
    with pytest.raises(cr.DecodeError) as caught:
        cr.parse_clue(text, language="de")
    assert caught.value.code == "unclear_clue"


@pytest.mark.parametrize(
    "markers", [("A.", "B.", "C.", "D."), ("i)", "ii)", "iii)", "iv)"), "①②③④"]
)
def test_a_list_that_is_counted_in_other_signs_is_not_dealt_with_them(markers):
    words = ("otter", "heron", "mole", "stoat")
    with pytest.raises(cr.DecodeError) as caught:
        cr.parse_deck("\n".join(map(" ".join, zip(markers, words, strict=True))))
    assert caught.value.code == "not_a_word_list"
