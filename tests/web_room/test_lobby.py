"""Opening a room from the page."""

import pytest
from playwright.sync_api import expect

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
    assert room.post("check", "red spymaster", text="Mäuse zwei").json()["status"] == "invalid"


def test_the_language_of_the_page_can_be_chosen(server, visit):
    page = visit(server.url)
    page.locator("#language").select_option(label="Français")
    button(page, "Ouvrir un salon").click()
    expect(page.locator("#undo")).to_have_text("Annuler le coup")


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
    expect(error).to_have_text(cr.describe(refusal.value, wording=cr.wording("de")))
    page.locator(f"[name={field}]").select_option(label=choice)
    expect(error).to_be_hidden()
    button(page, "Raum öffnen").click()
    assert sorted(opened(server, page).game.words) == sorted(CARDS)


def test_a_huge_list_is_refused_in_the_players_language(server, visit):
    page = visit(f"{server.url}/?language=es")
    page.locator("textarea").fill("x" * 300_000)
    button(page, "Abrir una sala").click()
    expect(page.locator("#lobby-error")).to_have_text(cr.wording("es")["error.list_too_large"])
