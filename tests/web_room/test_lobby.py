"""Opening a room from the page."""

import pytest
from playwright.sync_api import expect
from web_room.wording import LABELS

import codenames_rules as cr
from tests.web_room.harness import GERMAN_CARDS, GERMAN_WORDS, Room, button, caught_up

CARDS = GERMAN_CARDS


def opened(server, page):
    return Room(server, caught_up(page, 0).url.partition("#")[2])


def paste(page, words):
    page.locator("textarea").fill(words)
    page.locator("#open").click()
    return page


def test_a_german_list_is_told_to_be_german_and_is_played_with_word_forms(server, visit):
    page = paste(visit(server.url), GERMAN_WORDS)
    expect(page.get_by_label("Language of the words")).to_have_value("de")
    page.get_by_label("other forms of a card").check()
    button(page, "Open a room").click()
    room = opened(server, page)
    assert room.game.house_rules.extra == (cr.WordForms("de"),)
    assert room.post("check", "red spymaster", text="Mäuse zwei").json()["status"] == "invalid"


def test_a_list_whose_language_is_not_plain_keeps_the_chosen_one(server):
    def language_of(words):
        return server.post("cards", words="\n".join(words), language="nl").json()["language"]

    assert language_of(f"kaart{letter}" for letter in "abcdefghijklmnopqrstuvwxyz") == "nl"
    assert language_of(cr.builtin_deck().words[:30]) == "en"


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
    page.get_by_label("Language of the words").select_option(label="Dutch")
    page.locator("#language").select_option(label="Polski")
    button(page, "Pokaż karty").click()
    button(page, "Otwórz pokój").click()
    game = opened(server, page).game
    assert (sorted(game.words), game.board.language) == (sorted(CARDS), "nl")
    assert (game.variant, game.house_rules) == (cr.Duet(), cr.HouseRules())


def test_the_host_sees_the_cards_takes_one_out_and_finds_the_list_again_on_back(server, visit):
    words = "\n".join([*CARDS[:9], "PARTY", *CARDS[9:]])
    page = paste(visit(server.url), words)
    expect(page.locator("#cards label")).to_have_text(words.split())
    page.get_by_label("PARTY", exact=True).uncheck()
    expect(page.locator("#read-count")).to_contain_text("Cards: 25.")
    button(page, "Open a room").click()
    assert sorted(opened(server, page).game.words) == sorted(CARDS)
    page.go_back()
    expect(page.locator("#cards label:has(:checked)")).to_have_text(CARDS)
    expect(page.get_by_label("Your own words")).to_have_value(words)
    page.get_by_label("Your own words").fill(GERMAN_WORDS)  # a changed list is shown again first
    expect(page.locator("#open")).to_have_text("Show the cards")


def test_a_title_above_the_list_is_asked_about(server, visit):
    words = [word.lower() for word in cr.builtin_deck().words[:30]]
    page = paste(visit(server.url), "\n".join(["Party words", *words]))
    expect(page.locator("#asked")).to_have_text("Is “Party words” one of the cards?")
    page.get_by_role("button", name="no", exact=True).click()
    expect(page.locator("#cards label")).to_have_text(words)


@pytest.mark.parametrize(
    ("words", "dialogue"),
    [
        (
            "Deutsch,Anders\n" + "".join(f"{card},x{card}\n" for card in CARDS),
            {"In welcher stehen die Karten?": "Deutsch", "Ist „Deutsch“ eine der Karten?": "nein"},
        ),
        ("".join(f"x{card},{card}\n" for card in CARDS), {"In welcher stehen die Karten?": "MAUS"}),
        (" ".join(CARDS), {"Was steht zwischen den Karten?": "Leerzeichen"}),
    ],
    ids=["column and header", "column", "separator"],
)
def test_the_readers_questions_are_asked_in_the_hosts_words(server, visit, words, dialogue):
    page = paste(visit(f"{server.url}/?language=de"), words)
    for question, answer in dialogue.items():
        expect(page.locator("#asked")).to_contain_text(question)
        page.get_by_role("button", name=answer, exact=True).click()
    expect(page.locator("#cards label")).to_have_text(CARDS)
    expect(page.locator("#question")).to_be_hidden()


def test_too_few_cards_lead_to_the_question_of_the_separator(server, visit):
    page = paste(visit(server.url), "\n".join(" ".join(CARDS[n : n + 2]) for n in range(0, 25, 2)))
    button(page, "Open a room").click()
    expect(page.locator("#lobby-error")).to_contain_text("the list has only 13")
    button(page, "a space").click()
    expect(page.locator("#cards label")).to_have_text(CARDS)


def test_a_language_with_no_deck_asks_for_a_list(server, visit):
    page = visit(f"{server.url}/?language=de")
    page.locator("[name=language]").select_option(label="Andere Sprache")
    button(page, "Raum öffnen").click()
    expect(page.locator("#lobby-error")).to_have_text(LABELS["de"]["error.no_deck"])


def test_a_huge_list_is_refused_in_the_players_language(server, visit):
    page = paste(visit(f"{server.url}/?language=es"), "x" * 300_000)
    expect(page.locator("#lobby-error")).to_have_text(cr.wording("es")["error.list_too_large"])
