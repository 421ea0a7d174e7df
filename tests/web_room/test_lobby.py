"""Opening a room from the page."""

import pytest
from playwright.sync_api import expect
from web_room.wording import LABELS

import codenames_rules as cr
from tests.web_room.harness import GERMAN_WORDS, Room, button, caught_up

CARDS = GERMAN_WORDS.split()


def opened(server, page):
    return Room(server, caught_up(page, 0).url.partition("#")[2])


def test_a_german_list_is_played_with_word_forms(server, visit):
    page = visit(server.url)
    page.get_by_label("Your own words").fill(GERMAN_WORDS)
    page.get_by_label("Language of the words").select_option(label="German")
    page.get_by_label("other forms of a card").check()
    button(page, "Open a room").click()
    room = opened(server, page)
    assert room.game.house_rules.extra == (cr.WordForms("de"),)
    assert room.post("check", "red spymaster", text="Mäuse, zwei").json()["status"] == "invalid"


def test_the_page_and_the_built_in_words_follow_the_chosen_language(server, visit):
    page = visit(server.url)
    page.locator("#language").select_option(label="Français")
    button(page, "Ouvrir un salon").click()
    expect(page.locator("#undo")).to_have_text("Annuler le coup")
    assert set(opened(server, page).game.words) < set(cr.builtin_deck("fr").words)


def test_choosing_the_pages_language_keeps_the_form(server, visit):
    page = visit(server.url)
    page.locator("[name=variant]").select_option("duet")
    page.get_by_label("A third person").check()
    page.get_by_label("Your own words").fill(GERMAN_WORDS)
    page.get_by_label("Language of the words").select_option(label="German")
    page.locator("#language").select_option(label="Polski")
    button(page, "Otwórz pokój").click()
    game = opened(server, page).game
    assert (sorted(game.words), game.board.language) == (sorted(CARDS), "de")
    assert (game.variant, game.house_rules) == (cr.Duet(), cr.HouseRules())


def test_a_list_in_another_language_than_the_chosen_one_gets_a_hint(server, visit):
    page = visit(server.url)
    page.get_by_label("Your own words").fill(GERMAN_WORDS)
    expect(page.get_by_text("Clues are checked in this language")).to_be_visible()
    button(page, "Open a room").click()
    expect(page.locator("#lobby-error")).to_contain_text("in another language: German.")
    expect(page.get_by_label("Language of the words")).to_be_focused()
    page.get_by_label("Language of the words").select_option(label="German")
    button(page, "Open a room").click()
    assert opened(server, page).game.board.language == "de"


@pytest.mark.parametrize(
    ("words", "field", "choice"),
    [
        ("Deutsch,Nummer\n" + "".join(f"{card},x{card}\n" for card in CARDS), "column", "Deutsch"),
        ("".join(f"x{card},{card}\n" for card in CARDS), "column", "2"),
        (" ".join(CARDS), "separator", "Leerzeichen"),
        ("\n".join(["WORT", *CARDS]), "header", "ja"),
    ],
    ids=["named column", "column", "separator", "header"],
)
def test_what_an_unclear_list_needs_can_be_chosen(server, visit, words, field, choice):
    with pytest.raises(cr.DecodeError) as refusal:
        cr.parse_deck(words, language="de")
    page = visit(f"{server.url}/?language=de")
    page.get_by_label("Eigene Wörter").fill(words)
    button(page, "Raum öffnen").click()
    error = page.locator("#lobby-error")
    expect(error).to_contain_text(cr.describe(refusal.value, wording=cr.wording("de")))
    expect(error).to_contain_text(f"„{LABELS['de'][field]}“")
    expect(page.locator(f"[name={field}][aria-invalid=true]")).to_be_focused()
    page.locator(f"[name={field}]").select_option(label=choice)
    expect(error).to_be_hidden()
    button(page, "Raum öffnen").click()
    assert sorted(opened(server, page).game.words) == sorted(CARDS)


def test_a_list_with_two_words_on_a_line_points_to_the_separator(server, visit):
    page = visit(f"{server.url}/?language=de")
    page.locator("textarea").fill("\n".join(" ".join(CARDS[n : n + 2]) for n in range(0, 25, 2)))
    button(page, "Raum öffnen").click()
    page.locator("[name=separator][aria-invalid=true]").select_option(label="Leerzeichen")
    page.locator("[name=column]").select_option(label="alle")
    button(page, "Raum öffnen").click()
    assert sorted(opened(server, page).game.words) == sorted(CARDS)


def test_a_huge_list_is_refused_in_the_players_language(server, visit):
    page = visit(f"{server.url}/?language=es")
    page.locator("textarea").fill("x" * 300_000)
    button(page, "Abrir una sala").click()
    expect(page.locator("#lobby-error")).to_have_text(cr.wording("es")["error.list_too_large"])
