"""The web room as players meet it. Boards are unseeded, so each test reads the key from disk."""

import json
import re

import pytest
from playwright.sync_api import expect

import codenames_rules as cr
from tests.web_room.harness import ROOT, Room, caught_up, controls, give_clue, pick, press

CLUE = cr.Clue("xyzzy", 2)  # no card of any deck here is akin to it
WORDS = [
    "BREAK",
    "NIGHT",
    "CHOCOLATE",
    "HELICOPTER",
    *(f"CARD{letter}" for letter in "ABCDEFGHIJKLMNOPQRSTU"),
]


def open_from_lobby(server, visit, words=""):
    page = visit(server.url)
    page.get_by_label("Your own words").fill(words)
    page.get_by_role("button", name="Open a room").click()
    expect(page.locator("#seat")).to_have_text("Host")
    return page, Room(server, page.url.partition("#")[2])


def test_four_seats_play_a_whole_game(server, visit):
    host, room = open_from_lobby(server, visit)
    first, second = room.teams
    pages = {
        seat: visit(host.get_by_role("link", name=seat).get_attribute("href"))
        for seat in map(str, room.game.variant.seats())
    }

    def page(team, role):
        return caught_up(pages[f"{team} {role}"], room.game.revision)

    give_clue(page(first, "spymaster"), "xyzzy 2")
    expect(page(second, "operative").locator("#headline")).to_have_text("xyzzy 2")
    pick(page(first, "operative"), room.cells(first)[0])
    press(page(first, "operative"), "End turn")
    give_clue(page(second, "spymaster"), "plugh: one")
    pick(page(second, "operative"), room.cells("bystander")[0])
    give_clue(page(first, "spymaster"), "xyzzy unlimited")
    for cell in room.cells(first):
        pick(page(first, "operative"), cell)

    assert room.game.outcome == cr.Outcome((first,), "all_agents")
    for seat in pages.values():
        expect(seat.locator("#headline")).to_have_text(f"Won by {first}: all agents")
        expect(seat.locator(f".card.covered.{first}")).to_have_count(9)
        expect(controls(seat)).to_have_count(0)


def test_nothing_sent_to_an_operative_holds_the_key(room, visit):
    first, _ = room.teams
    seat, responses, frames = cr.Seat(first, "operative"), [], []
    page = visit(
        room.url(seat),
        response=lambda response: responses.append(response),
        websocket=lambda live: live.on("framereceived", lambda f: frames.append(json.loads(f))),
    )
    caught_up(page, 0)
    games = [room.game]
    moves = [cr.Propose("unheard", 1), cr.Ruling(False), CLUE, cr.Guess(room.cells(first)[0])]
    for action in [*moves, cr.Guess(room.cells("assassin")[0])]:
        room.play(action)
        games.append(room.game)
        caught_up(page, room.game.revision)

    assert frames == [
        {"view": cr.to_dict(game.view(seat)), "seconds_left": None, "links": []} for game in games
    ]
    assert all(frame["view"]["key"] is None for frame in frames)
    assert "unheard" not in json.dumps(frames)
    # Until a card is guessed, no identity is named at all.
    assert not re.search(r'"(assassin|bystander)"', json.dumps(frames[:-1]))
    static = {file.read_bytes() for file in (ROOT / "docs/examples/web_room/static").iterdir()}
    assert {response.body() for response in responses} == static
    assert page.locator(".card small").all_inner_texts() == [c or "" for c in room.game.covered]


def test_a_spymaster_sees_the_key_and_the_host_does_not(room, visit):
    key = list(room.game.board.key.identities)
    expect(visit(room.url("red spymaster")).locator(".card small")).to_have_text(key)
    expect(visit(room.url("host")).locator(".card small")).to_have_text([""] * 25)


def test_a_card_named_script_stays_text(server, visit):
    markup = ["<script>", "<script>window.ran=1</script>", "<img src=x onerror=window.ran=1>"]
    _, room = open_from_lobby(server, visit, "\n".join(WORDS[:22] + markup))
    words = room.game.board.words
    assert set(markup) < set(words)
    room.play(cr.Propose("<hr>", 1))
    room.play(cr.Ruling(True))
    page = visit(room.url(room.game.to_act[0]))
    expect(page.locator(".card b")).to_have_text(list(words))
    expect(page.locator("#headline")).to_have_text("<hr> 1")
    pick(page, words.index("<script>"), "Guess <script>")
    expect(page.locator("#log")).to_contain_text("guessed <script>")
    expect(page.locator("body script, body img, body hr")).to_have_count(0)
    assert page.evaluate("window.ran") is None


def test_a_clue_is_judged_as_it_is_typed(server, visit):
    room = Room.open(server, words=", ".join(WORDS))
    page = visit(room.url(room.game.to_act[0]))
    for text, status, says in [
        ("ocean", "", "does not end in a whole number"),
        ("ocean two", "valid", "ocean 2 is fine"),
        ("knight 1", "doubtful", "NIGHT"),
        ("broken 2", "invalid", "'broken' is a form of BREAK"),
    ]:
        page.locator("#clue").fill(text)
        expect(page.locator("#feedback")).to_contain_text(says)
        expect(page.locator("#feedback")).to_have_class(status)
    page.locator("#clue").press("Enter")
    expect(page.locator("#error")).to_have_text("'broken' is a form of BREAK")
    expect(page.locator("#clue")).to_have_value("broken 2")
    assert room.game.moves == ()


def test_the_opposing_spymaster_rules_on_a_proposal(room, visit):
    first, second = room.teams
    giver, judge = visit(room.url(f"{first} spymaster")), visit(room.url(f"{second} spymaster"))
    give_clue(giver, "lunar squid 2", "Ask first")
    expect(controls(judge)).to_have_text(["Resign", "Allow “lunar squid 2”", "Reject"])
    press(judge, "Reject")
    give_clue(caught_up(giver, 2), "pack rat 1", "Ask first")
    press(caught_up(judge, 3), "Allow “pack rat 1”")
    assert room.game.table.clue == cr.Clue("pack rat", 1)


def test_an_upheld_challenge_earns_a_cover(room, visit):
    _, second = room.teams
    room.play(CLUE)
    rival = visit(room.url(f"{second} spymaster"))
    press(rival, "Challenge")
    press(visit(room.url("host")), "Reject")
    expect(controls(rival)).to_have_text(
        ["Give clue", "Ask first", "Tap a card to cover", "Resign"]
    )
    expect(rival.locator(".card:enabled small")).to_have_text([second] * 8)
    pick(rival, room.cells(second)[0], "Cover")
    assert room.game.table.agents_left[second] == 7


def test_resigning_asks_first(room, visit):
    page = visit(room.url("red spymaster"))
    page.once("dialog", lambda dialog: dialog.dismiss())
    page.get_by_role("button", name="Resign").click()
    page.once("dialog", lambda dialog: dialog.accept())
    press(page, "Resign")
    assert room.game.outcome == cr.Outcome(("blue",), "resigned")
    expect(page.locator("#error")).to_be_hidden()


def test_the_sand_timer_shows_everywhere_and_ends_the_turn(room, visit):
    host, watcher = visit(room.url("host")), visit(room.url("spectator"))
    host.get_by_label("Seconds").fill("600")
    host.get_by_role("button", name="Start timer").click()
    expect(watcher.get_by_role("timer")).to_have_text(re.compile(r"10:00|9:\d\d"))
    host.get_by_role("button", name="Stop timer").click()
    expect(watcher.locator("#timer")).to_be_hidden()
    host.get_by_label("Seconds").fill("1")
    press(host, "Start timer")
    expect(watcher.locator("#log")).to_have_text("Turn over: timeout")
    assert room.game.moves == (cr.Move(cr.HOST, cr.Timeout()),)


def test_the_host_undoes_a_move_and_starts_a_rematch_from_the_pasted_list(server, visit):
    words = [f"{word}{end}" for word in WORDS for end in "XY"]
    host, room = open_from_lobby(server, visit, "\n".join(words))
    old_words = room.game.board.words
    room.play(CLUE)
    room.play(cr.Guess(room.cells("assassin")[0]))
    press(caught_up(host, 2), "Undo")
    expect(host.locator(".card.covered")).to_have_count(0)
    expect(host.locator("#headline")).to_have_text("xyzzy 2")
    host.once("dialog", lambda dialog: dialog.accept())
    press(host, "Rematch")
    assert sorted([*old_words, *host.locator(".card b").all_inner_texts()]) == sorted(words)


@pytest.mark.parametrize(
    ("words", "says"),
    [("one\ntwo", "the deck has 2 different words"), ("x" * 300_000, "Too Large")],
    ids=["short", "huge"],
)
def test_the_lobby_says_what_is_wrong_with_a_list(server, visit, words, says):
    page = visit(server.url)
    page.get_by_label("Your own words").fill(words)
    page.get_by_role("button", name="Open a room").click()
    expect(page.locator("#error")).to_contain_text(says)


def test_each_duet_player_sees_one_side_and_the_marks(server, visit):
    room = Room.open(server, variant="Duet")
    key = room.game.board.key
    a, b = visit(room.url("a player")), visit(room.url("b player"))
    expect(a.locator(".card small")).to_have_text(list(key.identities))
    expect(b.locator(".card small")).to_have_text(list(key.back))
    give_clue(a, "xyzzy 2")
    pick(b, room.cells("agent")[0])
    bystander = room.cells("bystander")[0]
    pick(b, bystander)
    expect(a.locator(".card").nth(bystander).locator("i")).to_have_text("b")
    expect(a.locator(".chip:visible")).to_have_text(["agents 14", "tokens 8"])
    expect(controls(b)).to_have_text(["Give clue", "Ask first", "Resign"])


@pytest.mark.parametrize("variant", ["Two players", "Three players", "Three teams"])
def test_the_prompt_alone_carries_a_turn_in_other_variants(server, visit, variant):
    room = Room.open(server, variant=variant)
    give_clue(visit(room.url(room.game.to_act[0])), "xyzzy 1")
    pick(visit(room.url(room.game.to_act[0])), room.cells("bystander")[0])
    page = visit(room.url(room.game.to_act[0]))
    expect(page.locator("#status")).to_have_text("Your move")
    expect(controls(page).first).to_have_text(
        "Tap a card to cover" if variant == "Two players" else "Give clue"
    )


def test_the_board_and_controls_fit_a_phone(server, visit):
    room = Room.open(server, words="\n".join(WORDS))
    page = caught_up(visit(room.url(room.game.to_act[0])), 0)
    assert page.evaluate("document.documentElement.scrollWidth") == 360
    for button in [*page.locator(".card").all(), *controls(page).all()]:
        box = button.bounding_box()
        assert min(box["width"], box["height"]) >= 44
        assert box["y"] + box["height"] <= 740


def test_an_unknown_link_says_so(server, visit):
    page = visit(f"{server.url}/#mistyped")
    expect(page.locator("#error")).to_have_text("this link leads to no seat")
    expect(page.locator("#room")).to_be_hidden()


def test_an_open_page_carries_on_after_a_restart(own_server, visit):
    room = Room.open(own_server)
    room.play(CLUE)
    page = visit(room.url(room.game.to_act[0]))
    pick(page, room.cells(room.teams[0])[0])
    own_server.kill()
    expect(page.locator("#error")).to_have_text("Reconnecting…")
    own_server.start()
    expect(page.locator("#error")).to_be_hidden()
    pick(page, room.cells(room.teams[0])[0])
    expect(page.locator(".card.covered")).to_have_count(2)
