import re

import attrs
import pytest
from assassin_last import AssassinLast
from countdown import Countdown
from max_letters import MaxLetters

import codenames_rules as cr
from codenames_rules.languages import languages_with
from tests.helpers import THREE_TEAMS, everyone, setup_error

ALONE = cr.Classic(teams=("red",), agents=(9,), bystanders=15)
# For each option, the changes that give it another value.
CHANGES = {
    "teams": {"teams": ("green", "yellow")},
    "agents": {"agents": (10, 7)},
    "bystanders": {"bystanders": 8, "agents": (9, 7)},
    "assassins": {"assassins": 0, "bystanders": 8},
    "grid": {"grid": cr.Grid(6, 4), "bystanders": 6},
    "extra_guesses": {"extra_guesses": 0},
    "max_turns": {"max_turns": 7},
    "rival_covers": {"rival_covers": 0},
    "tokens": {"tokens": 11},
    "mistakes": {"mistakes": 0},
    "clues_in_a_row": {"clues_in_a_row": 2},
    "enforcement": {"enforcement": "penalize"},
    "known_words": {"known_words": ["yeet"]},
    "known_names": {"known_names": ["Zork"]},
    "extra": {"extra": [cr.NoRepeatedClue(), cr.BannedWords(["rat"]), cr.WordForms("de")]},
    "max_words": {"max_words": 2},
}


def text(variant=None, wording=None, **rules):
    game = cr.new_game(variant or cr.Classic(), seed=1, house_rules=cr.HouseRules(**rules))
    return cr.rules_text(game.view(game.to_act[0]), wording=wording)


def changes(value):
    for field in attrs.fields(type(value)):
        now = getattr(value, field.name)
        yield {field.name: not now} if type(now) is bool else CHANGES[field.name]


@pytest.mark.parametrize("language", languages_with("sentences.json"))
def test_every_variant_option_and_house_rule_changes_the_text(language):
    wording = cr.wording(language)
    variants = [cr.Classic(), cr.TwoPlayer(), cr.Duet()]
    variants += [attrs.evolve(each, **change) for each in variants for change in changes(each)]
    variants += [cr.ThreePlayer(), cr.Pictures(), THREE_TEAMS, ALONE, cr.TwoPlayer(rival_covers=2)]
    texts = [text(variant, wording) for variant in variants]
    texts += [text(None, wording, **change) for change in changes(cr.HouseRules())]
    texts += [text(None, wording, enforcement="off", proper_nouns=False, disputes=False)]
    assert len(set(texts)) == len(texts)
    assert not any(re.search(r"[{}|#_]", each) for each in texts)


def test_the_classic_text_states_the_rules_in_a_few_hundred_words():
    rules = text()
    assert 200 < len(rules.split()) < 400
    for part in (
        "red: 9, blue: 8",
        "wins as soon as",
        "number plus 1",
        "assassin loses",
        "one word",
    ):
        assert part in rules


def test_the_text_differs_between_seats_only_in_its_last_paragraph_and_stays_all_game():
    game = cr.new_game(seed=1)
    texts = [cr.rules_text(game.view(seat)) for seat in everyone(game)]
    assert len(set(texts)) == len(texts)
    assert all(each.startswith(texts[-1]) for each in texts)
    assert cr.rules_text(game.play(cr.Clue("ocean", 1)).play(cr.Guess(0)).view()) == texts[-1]
    assert setup_error(cr.rules_text, game)[0] == "wrong_type"


@attrs.frozen
class SoloPictures(cr.TwoPlayer, cr.Pictures):
    id = "solo-pictures/1"


@attrs.frozen
class Lives(cr.Classic):
    id = "lives/1"
    lives: int = 2


def test_a_game_with_no_limit_on_guesses_does_not_speak_of_lifting_it():
    assert ["lifts" in text(variant) for variant in (cr.Classic(), cr.Duet())] == [True, False]


def test_a_twist_or_a_rule_adds_its_line_or_else_is_named():
    lines = {"rules.assassin-last/1": "Assassin last.", "rules.max-letters/1": "{limit} letters."}
    worded = text(AssassinLast(), lines, extra=[MaxLetters(5)])
    assert "\n\nAssassin last.\n\n" in worded
    assert " 5 letters." in worded
    named = text(AssassinLast(), extra=[MaxLetters(5)])
    assert "(assassin last)" in named
    assert "(max letters: limit 5)" in named
    assert "further rule" not in text(SoloPictures())
    assert "(lives: lives 2)" in text(Lives())


def test_a_variant_from_scratch_is_given_no_rule_of_the_classic_game():
    rules = text(Countdown())
    assert "(countdown: clues 3)" in rules
    assert "operatives" not in rules


def test_a_long_list_is_cut_and_stays_text():
    words = ["{count}\u202e", *(f"word{number}" for number in range(999))]
    rules = text(known_words=words[:2], extra=[cr.BannedWords(words)])
    assert "word0, {count}." in rules
    assert "…" in rules
    assert len(rules) < 3000
