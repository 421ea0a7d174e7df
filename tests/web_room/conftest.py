"""Real servers on loopback, and a real browser: Chromium from PATH, or the one in $CHROMIUM."""

import os
import shutil
from contextlib import ExitStack
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.web_room.harness import INSECURE_HOST, PATIENCE, Room, Server

PHONE = {"viewport": {"width": 390, "height": 720}, "has_touch": True, "locale": "en-GB"}
# A URL's "as" names the browser, so that any phone can be anyone's. By default it is the host's.
BECOME = (
    "if (location.host) localStorage.secret = new URL(location).searchParams.get('as') ?? 'host'"
)
QUIET_FLAGS = [
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--no-proxy-server",
    f"--host-resolver-rules=MAP {INSECURE_HOST} 127.0.0.1",
]


@pytest.fixture(scope="session")
def browser():
    names = (
        [os.environ["CHROMIUM"]] if "CHROMIUM" in os.environ else ["chromium", "chromium-browser"]
    )
    path = next(filter(None, map(shutil.which, names)), None)
    if path is None:
        pytest.fail("install Chromium, or set CHROMIUM to its path")
    expect.set_options(timeout=PATIENCE * 1000)
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=path, args=QUIET_FLAGS)
        yield browser
        browser.close()


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("server") / "rooms.sqlite3") as server:
        yield server


@pytest.fixture
def own_server(tmp_path):
    """A server that the test may kill."""
    with Server(tmp_path / "rooms.sqlite3") as server:
        yield server


@pytest.fixture
def room(server):
    return Room.open(server)


@pytest.fixture(scope="session")
def spare_phones():
    """Tests hand their pages on, since a new window costs more than most tests do."""
    return []


@pytest.fixture
def visit(browser, spare_phones):
    """Open a URL on a phone of its own. A script error or a request to elsewhere fails the test."""
    errors, requests = [], []

    def new_phone(is_stranger):
        page = browser.new_page(**PHONE)
        if not is_stranger:
            page.add_init_script(BECOME)
        return page

    def visit(url, *, fake_clock=False, route_socket=None, stranger=False, **listeners):
        # A cache would hide responses from a listener, and a clock or a route cannot be removed.
        is_private = listeners or fake_clock or route_socket or stranger
        page = spare_phones.pop() if spare_phones and not is_private else new_phone(stranger)
        page.set_default_timeout(PATIENCE * 1000)
        if is_private:
            cleanup.callback(page.close)
        else:
            cleanup.callback(spare_phones.append, page)
            cleanup.callback(page.goto, "about:blank")
            cleanup.callback(page.evaluate, "sessionStorage.clear()")
            cleanup.callback(page.emulate_media, color_scheme="light")
            cleanup.callback(page.unroute_all)
        if fake_clock:
            page.clock.install()
        if route_socket:
            page.route_web_socket("**/api/live?*", route_socket)
        listeners["pageerror"] = lambda error: errors.append(error)
        listeners["request"] = lambda request: requests.append(request.url)
        for event, listener in listeners.items():
            page.on(event, listener)
            cleanup.callback(page.remove_listener, event, listener)
        page.goto(url)
        return page

    with ExitStack() as cleanup:
        yield visit
    assert errors == []
    assert {urlsplit(url).hostname for url in requests} <= {"127.0.0.1", INSECURE_HOST}
