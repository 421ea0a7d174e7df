"""The web room as players meet it. Boards are unseeded, so each test reads the key from disk."""

import json
import os
import re

import pytest
from playwright.sync_api import expect
from web_room.wording import LABELS, LANGUAGES

import codenames_rules as cr
from tests.web_room.harness import (
    CLUE,
    GERMAN_CARDS,
    INSECURE_HOST,
    ROOT,
    Room,
    Server,
    button,
    caught_up,
    controls,
    give_clue,
    join,
    pick,
    press,
    settled,
    sit,
)

EXCESS = "all => Math.max(...all.map((each) => each.scrollWidth - each.clientWidth))"
WORDS = [
    "BREAK",
    "NIGHT",
    "CHOCOLATE",
    "HELICOPTER",
    *(f"CARD{letter}" for letter in "ABCDEFGHIJKLMNOPQRSTU"),
]


def test_four_seats_play_a_whole_game(server, visit):
    host = visit(server.url)
    button(host, "Open a room").click()
    invitation = host.get_by_role("link", name="Players").get_attribute("href")
    room = Room(server, invitation.partition("#")[2], seated=False)
    first, second = room.teams
    pages = {"red spymaster": sit(join(host, "Host"), "red spymaster")}
    for seat in "red operative", "blue spymaster", "blue operative":
        pages[seat] = sit(join(visit(room.url(seat)), seat.title()), seat)

    def page(team, role):
        return caught_up(pages[f"{team} {role}"], room.game.revision)

    give_clue(page(first, "spymaster"), "xyzzy 2")
    expect(page(second, "operative").locator("#headline")).to_have_text('"xyzzy" 2')
    pick(page(first, "operative"), room.cells(first)[0])
    press(page(first, "operative"), "End the turn")
    give_clue(page(second, "spymaster"), "plugh: one")
    pick(page(second, "operative"), room.cells("bystander")[0])
    give_clue(page(first, "spymaster"), "xyzzy unlimited")
    *others, last = room.cells(first)
    for cell in others:
        room.play(cr.Guess(cell))
    pick(page(first, "operative"), last)

    assert room.game.outcome == cr.Outcome((first,), "all_agents")
    expect(page(second, "operative").locator(".card small", has_text="assassin")).to_have_count(0)
    host.once("dialog", lambda dialog: dialog.accept())
    button(settled(page("red", "spymaster")), "Show everyone the key").click()
    for seat in pages.values():
        expect(seat.locator("#status")).to_contain_text(f"The {first} team wins")
        expect(seat.locator(".card small")).to_have_text(list(room.game.board.key.identities))
        expect(seat.locator(f".card.covered.{first}")).to_have_count(9)
        expect(controls(seat)).to_have_count(0)


def test_nothing_sent_to_an_operative_holds_the_key_before_the_end(room, visit):
    first, _ = room.teams
    seat, responses, frames = cr.Seat(first, "operative"), [], []
    page = visit(
        room.url(seat),
        response=lambda response: responses.append(response),
        websocket=lambda live: live.on("framereceived", lambda f: frames.append(json.loads(f))),
    )
    caught_up(page, 0)
    rooms = [room.stored]
    moves = [cr.Propose("unheard", 1), cr.Ruling(False), CLUE, cr.Guess(room.cells(first)[0])]
    for action in moves:
        room.play(action)
        rooms.append(room.stored)
        caught_up(page, room.game.revision)

    snapshots = list(filter(None, frames))  # the rest are heartbeats
    scenes = [cr.to_dict(cr.scene(each.game.view(seat), room=each)) for each in rooms]
    assert [each["scene"] for each in snapshots] == scenes
    for each in snapshots:
        assert all(card["identity"] == card["covered"] for card in each["scene"]["cards"])
    sent = json.dumps(snapshots)
    assert not any(secret in sent for secret in ["unheard", *room.stored.people()])
    static = {file.read_bytes() for file in (ROOT / "docs/examples/web_room/static").iterdir()}
    assert {
        each.body() for each in responses if not re.search("/api/(wording|choices)", each.url)
    } == static
    assert page.locator(".card small").all_inner_texts() == [c or "" for c in room.game.covered]


def test_a_spymaster_sees_the_key_and_the_host_does_not(room, visit):
    key = list(room.game.board.key.identities)
    expect(visit(room.url("red spymaster")).locator(".card small")).to_have_text(key)
    expect(visit(room.url("host")).locator(".card small")).to_have_text([""] * 25)


def test_a_card_named_script_stays_text(server, visit):
    markup = ["<script>", "<script>window.ran=1</script>", "<img src=x onerror=window.ran=1>"]
    room = Room.open(server, cards=WORDS[:22] + markup)
    words = room.game.board.words
    assert set(markup) < set(words)
    room.play(cr.Propose("<hr>", 1))
    room.play(cr.Ruling(True))
    page = visit(room.url(room.game.to_act[0]))
    expect(page.locator(".card b")).to_have_text(list(words))
    expect(page.locator("#headline")).to_have_text('"<hr>" 1')
    pick(page, words.index("<script>"), "Guess: <script>")
    expect(page.locator("#log")).to_contain_text("guessed <script>")
    expect(page.locator("body script, body img, body hr")).to_have_count(0)
    assert page.evaluate("window.ran") is None


def test_a_clue_is_judged_as_it_is_typed_in_the_players_language(server, visit):
    room = Room.open(server, cards=WORDS)
    page = visit(room.url(room.game.to_act[0], "de"))
    for text, status, says in [
        ("ocean", "", "muss mit einer Zahl enden"),
        ("ocean, two", "valid", "„ocean“ 2"),
        ("ocean, drei", "valid", "„ocean“ 3"),
        ("knight 1", "doubtful", "klingt wie die Karte NIGHT"),
        ("broken 2", "invalid", "ist eine Form des Kartenworts BREAK"),
    ]:
        page.locator("#clue").fill(text)
        expect(page.locator("#feedback")).to_contain_text(says)
        expect(page.locator("#feedback")).to_have_class(status)


def test_a_refusal_covers_nothing_and_goes_away(server, visit):
    room = Room.open(server, cards=WORDS)
    page = visit(room.url(room.game.to_act[0], "de"), fake_clock=True)
    page.locator("#clue").fill("broken 2")
    settled(page).locator("#clue").press("Enter")
    error = page.locator("#error")
    expect(error).to_contain_text("ist eine Form des Kartenworts BREAK")
    expect(error).to_be_in_viewport()
    above = page.locator("#controls").bounding_box()
    assert error.bounding_box()["y"] >= above["y"] + above["height"]
    page.clock.fast_forward(9000)
    assert error.is_hidden()
    expect(page.locator("#clue")).to_have_value("broken 2")
    assert room.game.moves == ()


def test_the_opposing_spymaster_rules_on_a_proposal(room, visit):
    first, second = room.teams
    giver, judge = visit(room.url(f"{first} spymaster")), visit(room.url(f"{second} spymaster"))
    give_clue(giver, "lunar squid 2", "Propose")
    expect(controls(judge)).to_have_text(["Allow", "Reject", "Resign"])
    expect(judge.locator("#headline")).to_have_text('Proposed clue: "lunar squid" 2')
    operative = visit(room.url(f"{first} operative"))
    expect(operative.locator("#headline")).to_have_text("Proposed clue: not heard")
    press(judge, "Reject")
    give_clue(caught_up(giver, 2), "pack rat 1", "Propose")
    press(caught_up(judge, 3), "Allow")
    assert room.game.table.clue == cr.Clue("pack rat", 1)


def test_an_upheld_challenge_earns_a_cover(room, visit):
    _, second = room.teams
    room.play(CLUE)
    rival = visit(room.url(f"{second} spymaster"))
    press(rival, "Challenge")
    expect(rival.locator("#status")).to_contain_text("challenged")
    press(visit(room.url("host")), "Reject")
    expect(rival.locator("#status")).to_contain_text("may first cover")
    expect(controls(rival)).to_have_text(
        ["Cover an agent: tap a card", "Give a clue", "Propose a clue", "Resign"]
    )
    expect(button(rival, "Cover")).to_be_in_viewport(ratio=1)
    expect(rival.locator(".card[aria-disabled=false] small")).to_have_text([second] * 8)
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
    button(settled(host), "Start timer").click()
    expect(watcher.get_by_role("timer")).to_have_text(re.compile(r"10:00|9:\d\d"))
    host.get_by_label("Seconds").fill("")
    host.get_by_role("button", name="Stop timer").click()
    expect(watcher.locator("#timer")).to_be_hidden()
    host.get_by_label("Seconds").fill("1")
    press(host, "Start timer")
    expect(watcher.locator("#log")).to_contain_text("time ran out")
    assert room.game.moves == (cr.Move(cr.HOST, cr.Timeout()),)


def test_the_host_takes_back_the_last_guess_and_starts_a_rematch(room, visit):
    room.play(CLUE)
    room.play(cr.Guess(room.cells("assassin")[0]))
    host = visit(room.url("host"))
    press(host, "Undo")
    expect(host.locator(".card small")).to_have_text([""] * 25)
    latecomer = visit(room.url("spectator"))
    expect(latecomer.locator("#notice")).to_have_text(cr.wording()["log.undone"])
    host.once("dialog", lambda dialog: dialog.accept())
    press(host, "Rematch")
    expect(latecomer.locator("#notice")).to_have_text(cr.wording()["log.rematch"])
    expect(latecomer.locator(".card b")).to_have_text(list(room.game.words))
    room.play(CLUE)
    expect(latecomer.locator("#notice")).to_be_empty()


def test_only_the_host_shows_the_key_and_is_told_that_it_rules_out_an_undo(room, visit):
    room.change("play", "red spymaster", action={"type": "resign"})
    expect(controls(caught_up(visit(room.url("red operative")), 1))).to_have_count(0)
    assert room.post("reveal", "red operative").status_code == 403
    host, asked = settled(visit(room.url("host"))), []
    host.once("dialog", lambda dialog: asked.append(dialog.message) or dialog.dismiss())
    button(host, "Show everyone the key").click()
    assert (asked, room.stored.view().revealed) == ([LABELS["en"]["no_undo"]], None)
    host.once("dialog", lambda dialog: dialog.accept())
    button(host, "Show everyone the key").click()
    expect(host.locator(".card small")).to_have_text(list(room.game.board.key.identities))
    button(host, "Undo").click()
    expect(host.locator("#error")).to_have_text(cr.wording()["error.key_revealed"])


def test_an_undo_into_the_last_turn_says_that_it_stopped_the_timer(room, visit):
    room.play(cr.Timeout())
    room.change("timer", seconds=3600)
    host = visit(room.url("host"))
    press(host, "Undo")
    expect(host.locator("#notice")).to_have_text("A move was undone. The timer was stopped.")
    expect(host.locator("#timer")).to_be_hidden()


def test_an_unsent_clue_outlasts_a_newcomer_and_an_undo_but_not_a_rematch(room, visit):
    page = visit(room.url(room.game.to_act[0]))
    page.locator("#clue").fill("xyzzy 2")
    room.join("Ann")
    room.play(cr.Timeout())
    room.change("undo")
    expect(caught_up(page, 2).locator("#clue")).to_have_value("xyzzy 2")
    room.change("rematch")
    expect(caught_up(page, 3).locator("#clue")).to_have_value("")
    expect(page.locator("#feedback")).to_be_empty()


@pytest.mark.parametrize("host", ["127.0.0.1", INSECURE_HOST])
def test_copying_a_link_says_so_also_on_plain_http(room, visit, host):
    page = settled(visit(room.url("host").replace("127.0.0.1", host)))
    assert page.evaluate("isSecureContext") == (host != INSECURE_HOST)
    for name in "Players", "Spectator":
        row = page.locator("#links li", has_text=name)
        row.get_by_role("button").click()
        expect(row.get_by_role("button")).to_have_text("✓ Copied")
    expect(button(page, "Copied")).to_have_count(1)
    page.evaluate("document.body.append(document.createElement('textarea'))")
    page.locator("body > textarea").press("ControlOrMeta+V")
    expect(page.locator("body > textarea")).to_have_value(row.locator("a").get_attribute("href"))


def test_people_give_a_name_see_who_sits_where_and_mark_candidates(room, visit):
    team, _ = room.teams
    room.play(CLUE)
    ann = sit(join(visit(room.url("Ann"), stranger=True), "<i>Ann</i>"), f"{team} operative")
    mate, watcher = visit(room.url(f"{team} operative")), visit(room.url("spectator"))
    expect(watcher.locator("#people")).to_contain_text("<i>Ann</i>")
    ours, theirs, *_ = room.cells(team)
    settled(mate).locator(".card").nth(theirs).tap()
    ann.locator(".card").nth(ours).tap()
    button(ann, "Mark the card").click()
    expect(watcher.locator(f"#card-{ours} .candidate")).to_have_text("? <i>Ann</i>")
    expect(watcher.locator("#legend")).to_have_text("? candidate")
    expect(mate.locator(".card .candidate")).to_have_count(1)
    expect(mate.locator(f"#card-{theirs}")).to_have_attribute("aria-pressed", "true")
    button(ann, "Unmark it").click()
    expect(watcher.locator(".candidate")).to_have_count(0)
    ann.reload()  # she is remembered
    pick(ann, ours)
    button(ann, "Leave the room").click()
    expect(watcher.locator("#people")).not_to_contain_text("Ann")
    expect(watcher.locator("#log")).to_contain_text("<i>Ann</i> guessed")
    expect(ann.get_by_label("Your name")).to_have_value("<i>Ann</i>")


def test_with_spoken_clues_a_turn_begins_with_the_guessing_and_the_rules_say_so(server, visit):
    host = visit(server.url)
    host.get_by_label("Clues are said aloud").check()
    expect(host.get_by_label("An invalid clue is")).to_be_hidden()
    button(host, "Open a room").click()
    room = Room(server, caught_up(host, 0).url.partition("#")[2])
    seat = cr.Seat(room.teams[0], "operative")
    page = visit(room.url(seat, "de"))
    pick(page, room.cells(seat.team)[0], "Raten")
    page.get_by_text("Regeln", exact=True).click()
    rules = cr.rules_text(room.game.view(seat), wording=cr.wording("de"))
    assert page.locator("#rules").inner_text() == rules
    assert cr.wording("de")["rules.spoken"] in rules


def test_each_duet_player_sees_one_side_and_the_marks_and_at_the_end_both_sides(server, visit):
    room = Room.open(server, variant="duet")
    key = room.game.board.key
    a, b = visit(room.url("a player")), visit(room.url("b player"))
    expect(a.locator(".card small")).to_have_text(list(key.identities))
    expect(b.locator(".card small")).to_have_text(list(key.back))
    give_clue(a, "xyzzy 2")
    pick(b, room.cells("agent")[0])
    bystander = room.cells("bystander")[0]
    pick(b, bystander)
    expect(a.locator(".card").nth(bystander).locator("i")).to_have_text("B")
    expect(a.locator("#legend")).to_have_text("B B guessed it and met a bystander")
    expect(a.locator("#legend")).to_be_in_viewport(ratio=1)
    expect(a.locator(".chip:visible")).to_have_text(["Agents left: 14", "Tokens left: 8"])
    expect(controls(b)).to_have_text(["Give a clue", "Resign"])
    room.change("play", "a player", action={"type": "resign"})
    room.post("reveal", "host").raise_for_status()
    sides = [(f"A {x}", f"B {y}") for x, y in zip(key.identities, key.back, strict=True)]
    expect(b.locator(".card small")).to_have_text([side for card in sides for side in card])


@pytest.mark.parametrize("variant", ["two_players", "three_players", "three_teams"])
def test_the_prompt_alone_carries_a_turn_in_other_variants(server, visit, variant):
    room = Room.open(server, variant=variant)
    room.play(CLUE)
    pick(visit(room.url(room.game.to_act[0])), room.cells("bystander")[0])
    page = visit(room.url(room.game.to_act[0]))
    expect(page.locator("#headline")).to_have_text("Your move")
    expect(controls(page).first).to_have_text(
        "Cover an agent: tap a card" if variant == "two_players" else "Give a clue"
    )


@pytest.mark.parametrize(
    ("language", "variant", "moves"),
    [
        ("de", "three_teams", [cr.Resign()]),  # a team is out
        ("es", "three_players", [CLUE]),  # the shared operative guesses
        ("fr", "duet", [cr.Timeout()] * 9),  # sudden death
    ],
)
def test_the_banner_and_the_log_are_the_librarys(server, visit, language, variant, moves):
    room, wording = Room.open(server, variant=variant), cr.wording(language)
    for action in moves:
        room.play(action)
    page = visit(room.url("spectator", language))
    scene = cr.scene(room.game.view(), wording=wording, room=room.stored)
    expect(page.locator("#status")).to_have_text(scene.banner)
    expect(page.locator("#log li")).to_have_text(list(scene.log[::-1]))
    expect(page.locator("html")).to_have_attribute("lang", language)
    assert page.locator("[data-say]:empty").count() == 0


@pytest.mark.parametrize("language", LANGUAGES)
def test_each_language_fits_a_phone_and_runs_its_own_way(server, visit, language):
    room = Room.open(server, seated=False, language=language)
    room.join("host", cr.Seat("red", "spymaster"))
    page = caught_up(visit(room.url("host", language)), 0)
    direction = "rtl" if language in ("ar", "he") else "ltr"
    expect(page.locator(f"html[lang={language}]")).to_have_attribute("dir", direction)
    expect(page.locator("#undo")).to_have_text(LABELS[language]["undo"])
    assert page.evaluate("document.documentElement.scrollWidth") == 390
    assert page.locator(".card small").evaluate_all(EXCESS) == 0


def test_an_applications_own_language_is_offered_and_may_run_from_the_right(tmp_path, visit):
    folder = tmp_path / "codenames_languages/yi"
    folder.mkdir(parents=True)
    lines = {
        "status.clue": "{seat} גיט אַ רמז.",
        "status.guess": "{seat} טרעפֿט.",
        "drawing.view": "דער בליק פֿון {seat}",
    }
    (folder / "sentences.json").write_text(json.dumps(lines))
    paths = os.pathsep.join([str(tmp_path), os.environ.get("PYTHONPATH", "")])
    with Server(tmp_path / "rooms.sqlite3", os.environ | {"PYTHONPATH": paths}) as server:
        page = visit(server.url)
        page.locator("#language").select_option("yi")
        expect(page.locator("html")).to_have_attribute("dir", "rtl")
        page = caught_up(visit(Room.open(server).url("spectator", "yi")), 0)
        expect(page.locator("#status")).to_contain_text("גיט")
        seat, counts, one, two = (
            page.locator(f"#{id}").bounding_box()["x"]
            for id in ("seat", "counts", "card-0", "card-1")
        )
        assert counts < seat
        assert one < two  # the grid is the same for everyone


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_captions_are_large_enough_and_team_names_stand_out(server, visit, scheme):
    page = caught_up(visit(Room.open(server, variant="three_teams").url("red spymaster")), 0)
    page.emulate_media(color_scheme=scheme)

    def styles(selector, name):
        script = f"all => all.map((each) => getComputedStyle(each).{name})"
        values = page.locator(selector).evaluate_all(script)
        return [[float(number) for number in re.findall(r"[\d.]+", value)] for value in values]

    def brightness(colour):
        parts = (v / 3294 if v < 11 else ((v / 255 + 0.055) / 1.055) ** 2.4 for v in colour)
        return 0.05 + sum(v * w for v, w in zip(parts, (0.2126, 0.7152, 0.0722), strict=True))

    assert min(styles(".card small", "fontSize")) >= [12]
    for names, ground in ("#seat", "body"), ("#people b", "#seats"):
        (behind,) = map(brightness, styles(ground, "backgroundColor"))
        for text in map(brightness, styles(names, "color")):
            assert max(text / behind, behind / text) >= 4.5


def test_long_german_words_and_the_controls_fit_a_phone(server, visit):
    room = Room.open(server, cards=GERMAN_CARDS, language="de")
    page = caught_up(visit(room.url(room.game.to_act[0], "de")), 0)
    assert page.evaluate("document.documentElement.scrollWidth") == 390
    for control in [*page.locator(".card").all(), *controls(page).all()]:
        box = control.bounding_box()
        assert min(box["width"], box["height"]) >= 44
        assert box["y"] + box["height"] <= (844 if control.inner_text() == "Aufgeben" else 720)
    # With breaks allowed only at hyphens, no word may stick out of its card.
    words = page.locator(".card b").evaluate_all(
        """words => words.map((word) => {
            word.style.overflowWrap = "normal";
            const size = parseFloat(getComputedStyle(word).fontSize);
            return [size, word.scrollWidth - word.clientWidth];
        })"""
    )
    assert min(size for size, _ in words) >= 11
    assert max(excess for _, excess in words) == 0
    assert "KRAN\xadKEN\xadHAUS" in page.locator(".card b").all_text_contents()


@pytest.mark.parametrize("language", ["de", "pl"])
def test_no_caption_is_cut_off_on_a_phone(server, visit, language):
    room = Room.open(server, variant="duet")
    page = caught_up(visit(room.url("a player", language)), 0)
    captions = page.locator(".card small")
    assert captions.evaluate_all(EXCESS) == 0
    room.change("play", "a player", action={"type": "resign"})
    room.post("reveal", "host").raise_for_status()
    expect(captions).to_have_count(50)
    assert captions.evaluate_all(EXCESS) == 0


def test_tab_leads_from_a_picked_card_to_guess_and_the_keyboard_keeps_its_place(room, visit):
    room.play(CLUE)
    page = settled(visit(room.url(room.game.to_act[0])))
    card = page.locator(".card").nth(room.cells(room.teams[0])[0])
    card.press("Enter")
    page.keyboard.press("Tab")
    expect(button(page, "Guess")).to_be_focused()
    page.keyboard.press("Enter")
    caught_up(page, 2)
    expect(card).to_be_focused()


def test_a_wrong_link_leads_back_to_the_lobby(server, visit):
    page = visit(f"{server.url}/?language=de#mistyped")
    expect(page.locator("#wrong-link")).to_be_visible()
    expect(page.locator("#room")).to_be_hidden()
    page.get_by_role("link", name="Zur Startseite").click()
    expect(button(page, "Raum öffnen")).to_be_visible()
