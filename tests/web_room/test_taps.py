"""No tap lands on a control that has only just appeared.

The page's clock stands still unless a test moves it, so the gaps are exact on a busy machine too.
"""

import pytest
from playwright.sync_api import expect

import codenames_rules as cr
from tests.web_room.harness import CLUE, button, caught_up, hold_back, stop_clock


def middle(control):
    control.scroll_into_view_if_needed()
    box = control.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def assert_ignored_and_then_taken(room, page, control, gap):
    """Wherever the layout puts the control, an early tap or key press on it sends nothing."""
    revision, sent = room.game.revision, []
    page.on("request", lambda request: request.method == "POST" and sent.append(request.url))
    page.clock.run_for(gap)
    page.touchscreen.tap(*middle(control))
    control.press("Enter")
    page.clock.run_for(600)
    assert (sent, room.game.revision) == ([], revision)
    page.touchscreen.tap(*middle(control))
    caught_up(page, revision + 1)
    assert len(sent) == 1


@pytest.mark.parametrize(
    ("first", "second", "gap"),
    [("Allow", "#referee-timeout", 120), ("Guess", "#play-stop", 160), ("Undo", "#undo", 200)],
)
def test_a_double_tap_makes_one_move(room, visit, first, second, gap):
    team, rival = room.teams
    room.play(CLUE)
    if first == "Guess":
        page = stop_clock(visit(room.url(f"{team} operative"), fake_clock=True))
        page.locator(".card").nth(room.cells(team)[0]).tap()
    else:
        room.change("play", f"{rival} spymaster", action={"type": "challenge"})
        page = stop_clock(visit(room.url("host"), fake_clock=True))
    revision = room.game.revision
    page.touchscreen.tap(*middle(button(page, first)))
    caught_up(page, revision + 1)
    assert_ignored_and_then_taken(room, page, page.locator(second), gap)


def test_a_held_enter_undoes_one_move(room, visit):
    for _ in range(3):
        room.play(cr.Timeout())
    page = stop_clock(visit(room.url("host"), fake_clock=True))
    page.locator("#undo").focus()
    page.keyboard.down("Enter")
    expect(caught_up(page, 4).locator("body")).not_to_contain_class("busy")
    page.clock.run_for(1000)
    page.keyboard.down("Enter")  # a repeat, since the key has not come up
    page.keyboard.up("Enter")
    assert (page.locator("body").get_attribute("class"), len(room.game.moves)) == ("", 2)
    page.keyboard.press("Enter")
    caught_up(page, 5)


def test_a_tap_just_after_a_teammates_guess_does_nothing(room, visit):
    team, _ = room.teams
    room.play(CLUE)
    page = stop_clock(visit(room.url(f"{team} operative"), fake_clock=True))
    ours, theirs, *_ = room.cells(team)
    page.locator(".card").nth(ours).tap()
    room.play(cr.Guess(theirs))
    assert_ignored_and_then_taken(room, caught_up(page, 2), page.locator("#play-stop"), 400)


def test_a_button_is_held_until_its_answer_comes(room, visit):
    room.play(CLUE)
    page = stop_clock(visit(room.url(room.game.to_act[0]), fake_clock=True))
    waiting = hold_back(page, "play")
    page.locator(".card").nth(room.cells(room.teams[0])[0]).tap()
    for _ in range(2):
        page.touchscreen.tap(*middle(button(page, "Guess")))
        button(page, "Guess").press("Enter")
        page.clock.run_for(2000)
    (request,) = waiting
    request.continue_()
    expect(caught_up(page, 2).locator("body")).not_to_have_class("busy")
    assert (len(waiting), page.locator("#error").inner_text()) == (1, "")


def test_a_double_tap_opens_one_room(server, visit):
    page = visit(server.url, fake_clock=True)
    waiting = hold_back(page, "rooms")
    for _ in range(2):
        page.touchscreen.tap(*middle(button(page, "Open a room")))
        button(page, "Open a room").press("Enter")
        page.clock.run_for(2000)
    (request,) = waiting
    request.continue_()
    caught_up(page, 0)
    assert len(waiting) == 1


def test_no_tap_lands_on_a_link_that_has_just_moved(room, visit):
    page = stop_clock(visit(room.url("host"), fake_clock=True))
    url, pages = page.url, page.context.pages
    room.join("Wilhelmina")
    expect(page.locator("#people")).to_contain_text("Wilhelmina")
    for link in page.locator("#to-lobby"), page.locator("#links a").first:
        page.touchscreen.tap(*middle(link))
    page.clock.run_for(600)
    assert (page.url, page.context.pages) == (url, pages)
    page.touchscreen.tap(*middle(page.locator("#to-lobby")))
    expect(page.locator("#lobby")).to_be_visible()
