"""The catalogues, a user's own wording, and errors in words."""

import json
import re
import runpy
from importlib.resources import files
from pathlib import Path
from typing import get_args

import pytest
from attrs import fields_dict

import codenames_rules as cr
from codenames_rules.languages import languages_with
from codenames_rules.render import wordings
from codenames_rules.render.direction import direction_of
from tests.helpers import BLUE_SPYMASTER, CLUE, RED_OPERATIVE, RED_SPYMASTER, classic, duet, play

FOLDER = files("codenames_rules.languages")
LANGUAGES = sorted(languages_with("sentences.json"))
ENGLISH, GERMAN = cr.wording("en"), cr.wording("de")
CODES = runpy.run_path(str(Path(__file__).parents[2] / "docs" / "_ext" / "codes.py"))
USES = {use.code: use for use in CODES["uses"]()}
GIVEN = cr.ClueGiven(RED_SPYMASTER, "Meer", 2)

# Only a mistake in a program, or in its data, leads to these.
FOR_DEVELOPERS = {
    "actions_needed", "made_by_hand", "no_side", "no_positions",
    "position_decided", "not_an_agent", "side_finished",
    "agents_per_team", "bad_dealt", "bad_encoding", "bad_json_number",
    "no_dictionary", "bad_language_file", "bad_language_folder",
    "bad_secret", "bad_seed", "bad_separator", "bad_value", "board_size", "cannot_sample",
    "chance_not_declared", "counts_do_not_fill_grid", "different_seats", "duplicate_id",
    "first_with_board", "house_rules_too_large", "inconsistent", "json_too_deep", "json_too_large",
    "json_too_many_values", "key_does_not_fit", "key_size", "limits_too_tight",
    "missing_extra", "missing_field", "missing_id", "missing_table_type", "no_grid",
    "not_frozen",
    "bad_identity", "box_too_large", "too_many_of_identity", "word_stands_out",
    "not_json", "not_text", "not_unicode", "repeated_field", "seed_with_board", "too_few_keys",
    "too_many_pairs", "undeclared_type", "unknown_extension", "unknown_field", "unknown_format",
    "unknown_type", "unsupported_type", "unwritable", "wrong_json_type", "wrong_type",
    "wrong_variant", "too_many_related", "no_key_to_show", "only_a_key",
}  # fmt: skip


def placeholders(template):
    return set(re.findall(r"\{(\w+)[|}]", template))


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_language_has_the_same_keys_and_placeholders(language):
    wording = cr.wording(language)
    assert [key for key in wording if key in ENGLISH] == list(ENGLISH)
    for key, template in wording.items():
        if key in ENGLISH:
            assert placeholders(template) == placeholders(ENGLISH[key]), key
        else:
            general, _, team = key.rpartition(".")
            assert f"team.{team}" in ENGLISH
            assert placeholders(template) | {"team"} == placeholders(ENGLISH[general]), key
        assert not re.search(r"[{}_=`]|revision|\bint\b", re.sub(r"\{\w.*?\}", "", template)), key
    assert json.loads((FOLDER / language / "sentences.json").read_bytes()) == wording


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_catalogue_keeps_to_its_own_tag_direction_and_plurals(language):
    wording = cr.wording(language)
    direction = cr.scene(classic().view(), wording=wording).direction
    assert wording["language.tag"] == language
    for key, template in wording.items():
        for forms in re.findall(r"\{\w+(\|.*?)\}", template):
            assert forms.count("|") == wording["language.plurals"].count("|") + 1, key
        if not key.startswith(("language.", "team.")):
            assert direction_of(re.sub(r"\{.*?\}", "", template), direction) == direction, key


def test_a_line_for_one_team_comes_before_the_general_one():
    french = cr.wording("fr")
    blue, pink = (cr.TeamEliminated(team, "resigned") for team in ("blue", "rose"))
    assert cr.describe(blue, wording=french) == "L’équipe bleue est éliminée."
    assert cr.describe(pink, wording=french) == "L’équipe «\xa0rose\xa0» est éliminée."
    mine = french | {"team_eliminated": "Adieu", "team_eliminated.blue": "Adieu, les Bleus"}
    assert cr.describe(blue, wording=mine) == "Adieu, les Bleus"


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_changed_general_line_or_team_name_comes_before_our_line_for_one_team(language):
    wording = cr.wording(language)
    over = play(classic(), CLUE, 24).view()
    cheer = cr.describe(over, wording=wording | {"result.one": "Hurra {team}"})
    assert "Hurra " + wording["team.blue"] in cheer.replace("\u2068", "")
    renamed = cr.describe(over, wording=wording | {"team.red": "Fuchs", "team.blue": "Dachs"})
    assert "Fuchs" in renamed
    assert "Dachs" in renamed


@pytest.mark.parametrize(
    ("language", "line"),
    [
        ("pl", "Wygrywają niebiescy: agent terenowy czerwonych trafia na zabójcę."),
        ("cs", "Vyhrávají modří: operativec červených naráží na nájemného vraha."),
        ("ru", "Побеждают синие: оперативник красных натыкается на убийцу."),
    ],
)
def test_a_teams_name_is_in_the_case_that_its_sentence_needs(language, line):
    assert cr.describe(play(classic(), CLUE, 24).view(), wording=cr.wording(language)) == line


@pytest.mark.parametrize(
    ("language", "limit", "ending"),
    [
        ("pl", 22, "22 osoby."),
        ("pl", 12, "12 osób."),
        ("cs", 4, "4 lidé."),
        ("cs", 22, "22 lidí."),
        ("ru", 21, "21 участника."),
        ("ru", 11, "11 участников."),
    ],
)
def test_a_noun_agrees_with_its_number(language, limit, ending):
    error = cr.SetupError("room_full", "", limit=limit)
    assert cr.describe(error, wording=cr.wording(language)).endswith(ending)


def test_a_language_loads_no_other_catalogue_but_english(monkeypatch):
    monkeypatch.setattr(wordings, "_wordings", {})
    monkeypatch.setattr(wordings, "_shipped", {})
    cr.scene(play(classic(), CLUE, 24).view(), wording=cr.wording("fr"))
    assert set(wordings._shipped) == {"en", "fr"}


def test_a_whole_catalogue_from_before_the_special_lines_gets_no_english():
    older = {key: line for key, line in GERMAN.items() if key != "result.both_lose"}
    over = play(duet(), (cr.Seat("a", "player"), CLUE), 24).view()
    assert cr.describe(over, wording=older).startswith("Niemand gewinnt")


def test_every_event_and_action_has_a_line():
    for event in get_args(cr.AnyEvent):
        assert placeholders(ENGLISH[event.type]) <= set(fields_dict(event))
    assert {f"action.{action.type}" for action in get_args(cr.AnyAction)} <= set(ENGLISH)


def test_every_code_is_worded_or_is_for_developers():
    worded = {key.removeprefix("error.") for key in ENGLISH if key.startswith("error.")}
    assert worded - {"other"} == set(USES) - FOR_DEVELOPERS
    assert {USES[code].maker for code in FOR_DEVELOPERS} == {"SetupError", "DecodeError"}
    for code in worded - {"other"}:
        assert placeholders(ENGLISH[f"error.{code}"]) <= set(USES[code].params), code


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_code_gives_a_sentence_without_a_view(language):
    wording = cr.wording(language)
    for code, use in USES.items():
        params = dict.fromkeys(use.params, "x")
        if use.maker.endswith("Error"):
            problem = getattr(cr, use.maker)(code, "for developers", **params)
        else:
            problem = cr.Finding(code, "for developers", params=params)
        line = cr.describe(problem, wording=wording)
        assert re.fullmatch(r"[^{}]+[.?。？؟;]", line), code
        assert (line == wording["error.other"]) == (code in FOR_DEVELOPERS)


def test_seats_and_actions_in_an_errors_params_are_translated():
    assert cr.describe(classic().check(CLUE, by=BLUE_SPYMASTER), wording=GERMAN) == (
        "Das darf gerade nur Geheimdienstchef Rot."
    )
    assert cr.describe(classic().check(cr.Timeout(), by=RED_OPERATIVE), wording=GERMAN) == (
        "Das darf gerade nur die Spielleitung."
    )
    mine = GERMAN | {"error.action_not_allowed": "{seats}: {awaited}, nicht {action}"}
    assert cr.describe(duet().check(cr.Stop()), wording=mine) == (
        "Spieler A oder Spieler B: Hinweis geben, Hinweis vorschlagen, nicht Zug beenden"
    )


def test_a_seat_is_translated_from_the_twin_params_or_else_from_its_english():
    english = {"seats": ["red first mate"]}
    twins = {"seat_teams": ["red"], "seat_roles": ["first mate"]}
    error = cr.IllegalActionError("wrong_seat", "", **english, **twins)
    assert cr.describe(error, wording=GERMAN) == "Das darf gerade nur first mate (Rot)."
    error = cr.IllegalActionError("wrong_seat", "", seats=["red operative"])
    assert cr.describe(error, wording=GERMAN) == "Das darf gerade nur Ermittler Rot."


@pytest.mark.parametrize(
    ("text", "line"),
    [
        ("ANVILL", "„ANVILL“ ist keine Karte im Spiel. Meinst du ANVIL?"),
        ("xqz", "„xqz“ ist keine Karte im Spiel."),
        ("camel or elbow", "nenne immer nur eine. Meinst du CAMEL oder ELBOW?"),
        ("", "Die Nachricht ist leer; zur Wahl: raten."),
    ],
)
def test_a_typed_action_is_refused_with_any_suggestions(text, line):
    with pytest.raises(cr.DecodeError) as caught:
        cr.parse_action(text, play(classic(), CLUE).view(RED_OPERATIVE))
    assert cr.describe(caught.value, wording=GERMAN).endswith(line)


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_player_can_type_back_what_the_wording_offers(language):
    wording, given = cr.wording(language), play(classic(), CLUE)
    ruling = play(given, cr.Challenge()).view(cr.HOST)
    for key, view, action in [
        ("stop", play(given, 0).view(RED_OPERATIVE), cr.Stop()),
        ("challenge", given.view(BLUE_SPYMASTER), cr.Challenge()),
        ("resign", given.view(BLUE_SPYMASTER), cr.Resign()),
        ("timeout", ruling, cr.Timeout()),
        ("ruling.true", ruling, cr.Ruling(True)),
        ("ruling.false", ruling, cr.Ruling(False)),
    ]:
        assert cr.parse_action(wording[f"action.{key}"], view, language=language) == action


def test_a_covered_card_is_one_line_as_an_event_and_another_as_an_error():
    game = play(classic(), CLUE, 0)
    assert cr.describe(game.check(cr.Guess(0))) == "The card ANVIL is already covered."
    assert cr.describe(game.events[-1], game.view()) == "ANVIL was covered (red)."


def test_a_third_partys_problem_keeps_its_message_unless_it_is_worded():
    finding = cr.Finding("rhymes", "No rhymes,\nplease", card="CAT", params={"word": "hat"})
    assert cr.describe(finding, wording=GERMAN) == "No rhymes, please"
    assert cr.describe(finding, wording={"error.rhymes": "{word}/{card}"}) == "hat/CAT"
    assert cr.describe(cr.IllegalActionError("no_peeking", "Not now")) == "Not now"
    assert cr.describe(cr.Finding("banned_word", "Not that one")) == "Not that one"


def test_a_wording_is_read_only_and_found_by_any_tag_of_its_language():
    assert cr.wording("DE-at") == GERMAN != cr.wording()
    with pytest.raises(TypeError):
        GERMAN["clue_given"] = ""
    for language, code in [("fi", "bad_choice"), ("../de", "bad_language"), (1, "wrong_type")]:
        with pytest.raises(cr.SetupError) as caught:
            cr.wording(language)
        assert caught.value.code == code


def test_a_line_can_be_replaced_and_english_fills_the_gaps():
    assert cr.describe(GIVEN, wording=GERMAN | {"clue_given": "{word}, sagt {seat}"}) == (
        "Meer, sagt Geheimdienstchef Rot"
    )
    assert cr.describe(GIVEN, wording={"team.red": "rosso"}) == (
        'Rosso spymaster gave a clue: "Meer" 2.'
    )


@pytest.mark.parametrize(
    "template", ["{nobody}", "{", "} {}", "{seat.team}", "{word.__class__}", "{word!r:>9}", "{0}"]
)
def test_what_is_not_a_known_placeholder_stays_as_it_is(template):
    assert cr.describe(GIVEN, wording={"clue_given": template + "{word}"}) == template + "Meer"
    assert (
        cr.describe(classic().check(cr.Stop()), wording={"error.action_not_allowed": template})
        == template
    )


@pytest.mark.parametrize("wording", ["de", [], {"clue_given": None}, {"team.red": 3}])
def test_a_wording_that_is_not_text_by_key_is_refused(wording):
    with pytest.raises(cr.SetupError, match="wording"):
        cr.describe(GIVEN, wording=wording)


def test_a_clue_is_never_a_template_and_keeps_its_case():
    event = cr.ClueGiven(cr.Seat("{word}", "spymaster"), "e{number}", 2)
    assert cr.describe(event, wording={"clue_given": "{word} {seat}"}) == (
        "e{number} {word} spymaster"
    )


def test_text_that_runs_the_other_way_is_isolated():
    hebrew = cr.ClueGiven(RED_SPYMASTER, "אור\u202e", 2)
    assert cr.describe(hebrew) == 'Red spymaster gave a clue: "\u2068אור\u2069" 2.'
    assert cr.describe(GIVEN, wording={"clue_given": "רמז {word}"}) == "רמז \u2068Meer\u2069"
    assert "\u2068אור\u2069" in cr.describe(play(classic(), CLUE).check(cr.Guess("אור")))
    view = play(classic(), cr.Clue("אור", 1)).view()
    assert 'Clue: "\u2068אור\u2069" 1' in cr.to_text(view)
    assert ">&quot;\u2068אור\u2069&quot; 1<" in cr.to_svg(view)


@pytest.mark.parametrize(
    ("seat", "name"),
    [
        (RED_OPERATIVE, "Ermittler Rot"),
        (cr.Seat("sea wolves", "operative"), "Ermittler sea wolves"),
        (cr.Seat("shared", "operative"), "der gemeinsame Ermittler"),
        (cr.Seat("b", "player"), "Spieler B"),
        (cr.Seat("blue", "scout"), "scout (Blau)"),
        (cr.Seat("judge", "judge"), "judge"),
        (cr.HOST, "die Spielleitung"),
        (None, "Publikum"),
    ],
)
def test_every_seat_has_a_name(seat, name):
    assert cr.describe(seat, wording=GERMAN) == name


def test_a_judge_is_told_what_to_type():
    game = cr.new_game(seed=1).play(cr.Propose("ocean", 2))
    with pytest.raises(cr.DecodeError) as caught:
        cr.parse_action("blorp", game.view(game.to_act[0]))
    assert "zulassen, ablehnen" in cr.describe(caught.value, wording=cr.wording("de"))
