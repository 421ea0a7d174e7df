"""No tap lands on a control that has only just appeared.

The page's clock stands still unless a test moves it, so the gaps are exact on a busy machine too.
"""

import pytest

import codenames_rules as cr
from tests.web_room.harness import CLUE, button, caught_up, stop_clock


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
    [("Allow", "#play-timeout", 120), ("Guess", "#play-stop", 160), ("Undo", "#undo", 200)],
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


def test_a_tap_just_after_a_teammates_guess_does_nothing(room, visit):
    team, _ = room.teams
    room.play(CLUE)
    page = stop_clock(visit(room.url(f"{team} operative"), fake_clock=True))
    ours, theirs, *_ = room.cells(team)
    page.locator(".card").nth(ours).tap()
    room.play(cr.Guess(theirs))
    assert_ignored_and_then_taken(room, caught_up(page, 2), page.locator("#play-stop"), 400)
