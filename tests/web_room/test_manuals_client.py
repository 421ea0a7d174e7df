"""The JavaScript in the manual's page on frontends draws a scene, and plays a game with it."""

import re

import codenames_rules as cr
from tests.helpers import RED_OPERATIVE, RED_SPYMASTER, classic
from tests.web_room.harness import ROOT

(CLIENT,) = re.findall(r"```js\n(.*?)```", (ROOT / "docs/frontend.md").read_text(), re.DOTALL)


def test_the_client_shows_every_line_and_sends_moves_that_the_game_takes(browser):
    room = cr.Room(classic()).join("ann", RED_SPYMASTER).join("bob", RED_OPERATIVE)
    wording = cr.wording("de")
    with browser.new_page() as page:
        page.add_script_tag(content=CLIENT)

        def show(person):
            scene = cr.scene(room.view(person), room=room, wording=wording)
            page.evaluate(
                "scene => draw(scene, (...sent) => (window.sent = sent))", cr.to_dict(scene)
            )
            return scene

        def press(person, label):
            page.get_by_role("button", name=label, exact=True).click()
            action, revision = page.evaluate("sent")
            return room.play(cr.from_dict(action, cr.Action), by=person, revision=revision)

        show("ann")
        page.get_by_role("textbox").fill("ocean")
        page.get_by_role("spinbutton").fill("2")
        room = press("ann", "Hinweis geben")
        show("bob")
        page.get_by_role("button", name="ZIPPER").click()
        room = press("bob", "Raten")
        scene = show(None)
        assert room.game.outcome.reason == "assassin"
        assert page.locator("h1").inner_text() == scene.banner
        assert tuple(page.locator("p").all_inner_texts()[-len(scene.log) :]) == scene.log
