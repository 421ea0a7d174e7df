"""A person is one browser in one room."""

import pytest
from playwright.sync_api import expect

import codenames_rules as cr
from tests.helpers import BLUE_OPERATIVE, RED_OPERATIVE, RED_SPYMASTER
from tests.web_room.harness import Room, ask_for, button, join, place, press, settled, sit


def names(page, seat):
    return place(page, seat).locator("bdi")


def test_whoever_has_seen_the_key_cannot_guess_even_after_leaving(room, visit):
    room.change("rematch", seats="keep")
    page = settled(visit(room.url("red spymaster")))
    button(page, "Leave the room").click()
    expect(page.locator(".card small")).to_have_text([""] * 25)
    page.reload()
    ask_for(join(page, "Someone new"), "red operative")
    expect(page.locator("#error")).to_have_text(cr.wording()["error.key_seen"])
    expect(page.locator("#error")).to_be_in_viewport()
    expect(names(page, "spectator")).to_have_text(["Someone new"])


def test_the_key_shows_only_once_its_seat_is_confirmed(room, visit):
    page = join(visit(room.url("Ann")), "Ann")
    expect(place(page, "red spymaster")).to_be_in_viewport()
    page.once("dialog", lambda dialog: dialog.dismiss())
    place(page, "red spymaster").get_by_role("button").click()
    expect(sit(page, "red operative").locator(".card small")).to_have_text([""] * 25)
    key = list(room.game.board.key.identities)
    expect(sit(page, "red spymaster").locator(".card small")).to_have_text(key)


def test_a_rematch_rotates_the_spymasters_and_the_score_stays(room, visit):
    host, page = visit(room.url("host")), visit(room.url("red spymaster"))
    expect(settled(page).locator("#score")).to_be_hidden()
    room.change("play", "blue spymaster", action={"type": "resign"})
    expect(host.locator("#wins li")).to_have_text(["Red spymaster: 1", "Red operative: 1"])
    press(host, "Rematch")
    expect(page.locator("#seat")).to_have_text("Red operative")
    expect(page.locator(".card small")).to_have_text([""] * 25)
    expect(names(page, "red spymaster")).to_have_text(["Red operative"])
    room.change("play", "blue operative", action={"type": "resign"})
    expect(host.locator("#wins li")).to_have_text(["Red spymaster: 2", "Red operative: 2"])
    host.locator("#next-seats").select_option(label="Next game: same seats")
    press(host, "Rematch")
    assert room.stored.seat_of("red-spymaster") == RED_OPERATIVE
    expect(page.locator("#wins li")).to_have_text(["Red spymaster: 2", "Red operative: 2"])


def test_someone_who_changes_seat_is_listed_once(server, visit):
    page = join(visit(Room.open(server, seated=False).url("Ann")), "Ann")
    for seat in "red operative", "blue operative", "spectator":
        expect(names(sit(page, seat), seat)).to_have_text(["Ann"])
        expect(page.locator("#people bdi")).to_have_count(1)


def test_two_people_cannot_have_one_name(room, visit):
    room.join("Ann", RED_SPYMASTER)
    page = settled(visit(room.url("other")))
    page.get_by_label("Your name").fill(" ａNN\u200b")
    button(page, "Join").click()
    expect(page.locator("#error")).to_have_text("Someone here has that name; choose another.")
    room.change("play", "blue spymaster", action={"type": "resign"})
    room.post("leave", "Ann")  # her name stays on the scoreboard
    assert room.post("join", "other", name="Ann").json()["code"] == "name_taken"
    assert room.post("join", "Ann", name="Ann").is_success


def test_the_host_removes_someone(room, visit):
    room.join("Ann", BLUE_OPERATIVE)
    host, ann = settled(visit(room.url("host"))), settled(visit(room.url("Ann")))
    expect(ann.get_by_role("button", name="Remove")).to_have_count(0)
    assert room.post("remove", "Ann", name="Blue operative").status_code == 403
    host.once("dialog", lambda dialog: dialog.accept())
    host.get_by_role("button", name="Remove Ann").click()
    expect(names(ann, "blue operative")).to_have_text(["Blue operative"])
    expect(ann.get_by_label("Your name")).to_be_visible()


def test_the_hosts_address_makes_nobody_else_the_host(room, visit):
    host = settled(visit(room.url("host")))
    guest = settled(visit(host.url, stranger=True))
    expect(host.locator("#host")).to_be_visible()
    expect(guest.locator("#host")).to_be_hidden()


@pytest.mark.parametrize("name", [" ", "\u200b"])
def test_the_name_field_and_its_message_have_one_limit(room, visit, name):
    page = settled(visit(room.url("Ann")))
    limit = int(page.locator("#name").get_attribute("maxlength"))
    page.locator("#name").fill(name)
    button(page, "Join").click()
    expect(page.locator("#error")).to_contain_text(f"1 to {limit} characters")
    assert room.post("join", "Ann", name="x" * (limit + 1)).json()["params"] == {"limit": limit}
    join(page, "x" * limit)
