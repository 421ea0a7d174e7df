"""The page when its WebSocket fails."""

import pytest
from playwright.sync_api import expect

import codenames_rules as cr
from tests.web_room.harness import CLUE, Room, button, caught_up, give_clue, pick, stop_clock


class Relay:
    """Stands between the page and the server. A cut socket stays open, and carries nothing."""

    def __init__(self):
        self.sockets = 0
        self.cut_sockets = 0
        self.heartbeats = 0

    def connect(self, page_end):
        self.sockets += 1
        number = self.sockets

        def pass_on(message):
            self.heartbeats += message == "null"
            if number > self.cut_sockets:
                page_end.send(message)

        page_end.connect_to_server().on_message(pass_on)

    def cut(self):
        self.cut_sockets = self.sockets


def test_a_quiet_socket_is_kept_and_a_silently_dead_one_is_replaced(room, visit):
    relay = Relay()
    page = caught_up(visit(room.url("spectator"), route_socket=relay.connect), 0)
    while relay.heartbeats < 3 and relay.sockets == 1:  # longer than the page bears silence
        page.wait_for_timeout(100)
    assert relay.sockets == 1
    relay.cut()
    room.play(CLUE)
    caught_up(page, 1)
    expect(page.locator("#offline")).to_be_hidden()
    room.play(cr.Guess(0))
    caught_up(page, 2)
    assert relay.sockets == 2


def test_a_stale_reply_refreshes_the_page_at_once(room, visit):
    relay, url = Relay(), room.url(room.game.to_act[0], "de")
    page = stop_clock(visit(url, fake_clock=True, route_socket=relay.connect))
    relay.cut()
    room.play(cr.Timeout())
    give_clue(page, "xyzzy 2", "Hinweis geben")  # waits for revision 1
    assert page.locator("#error").inner_text() == cr.wording("de")["error.stale_revision"]
    assert page.locator("#offline").is_hidden()
    assert (relay.sockets, room.game.revision) == (1, 1)


@pytest.mark.parametrize("path", ["choices", "wording"])
@pytest.mark.parametrize("failure", ["no answer", "error"])
def test_a_page_that_cannot_get_its_wording_says_so_and_tries_again(server, visit, path, failure):
    page = visit(server.url)
    page.route(
        f"**/api/{path}*",
        lambda route: route.fulfill(status=502, json={}) if failure == "error" else route.abort(),
    )
    page.reload()
    expect(page.get_by_text("No connection. Trying again")).to_be_visible()
    page.unroute_all()
    expect(button(page, "Open a room")).to_be_visible()
    expect(page.locator("#offline")).to_be_hidden()


def test_an_open_page_carries_on_after_a_restart(own_server, visit):
    room = Room.open(own_server)
    room.play(CLUE)
    page = caught_up(visit(room.url(room.game.to_act[0])), 1)
    own_server.kill()
    expect(page.locator("#offline")).to_be_visible()
    own_server.start()
    expect(page.locator("#offline")).to_be_hidden()
    pick(page, room.cells(room.teams[0])[0])
    expect(page.locator(".card.covered")).to_have_count(1)
