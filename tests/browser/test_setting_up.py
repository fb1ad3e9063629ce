"""The link's diagnoses, and cleaning up."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.pages import fill_in, press
from tests.browser.servers import MODULE


def expect_diagnosis(gm, cause):
    expect(gm.indicator).to_have_attribute("data-state", "offline")
    gm.indicator.click()
    expect(gm.panels).to_contain_text(cause)


def test_clean_up_removes_all_that_overbear_left(table, gm):
    table.load_dice({"touch$": 15})
    gm.act("monk", "grasp", "ogre")
    gm.answer("Ogre may strike", "Pass")
    table.expect_attribute("ogre", "ac.normal.total", 16 - 2)
    table.expect_outcome("In the Grasp")

    gm.press_setting("Clean up this world")
    press(gm.dialog, "Remove it all")
    expect(gm.notifications).to_contain_text("Cards removed: 1")
    table.settle()
    table.expect_attribute("ogre", "ac.normal.total", 16)
    expect(gm.badges).to_have_count(0)
    stored = gm.run(
        """const documents = [...game.actors, ...game.scenes, ...game.messages];
        return JSON.stringify(documents.map((each) => each.toObject()))"""
    )
    # Foundry keeps the empty scope of a flag that is unset.
    assert "overbear" not in stored.replace('"overbear":{}', "")


def test_under_another_system_it_says_so_and_does_nothing(table):
    gm = table.sit("gm", system="dnd5e")
    expect(gm.notifications).to_contain_text("only with the D35E system")
    gm.token("fighter").click(button="right")
    expect(gm.page.locator("#token-hud")).to_be_visible()
    expect(gm.page.locator("[class*=overbear], [id*=overbear], [data-tool]")).to_have_count(0)


def test_a_wrong_code_is_named_and_the_right_one_connects(table):
    gm = table.sit("gm", {"code": "AAAA-BBBB"})
    expect_diagnosis(gm, "The pairing code is wrong")

    gm.page.get_by_role("button", name="Settings").click()
    settings = gm.page.locator("#settings-config")
    fill_in(settings, **{"overbear.code": table.daemon.code})
    press(settings, "Save changes")
    gm.expect_role("holder")


def test_a_stopped_daemon_is_named_and_found_when_it_starts(table):
    table.daemon.kill()
    gm = table.sit("gm")
    expect_diagnosis(gm, "The daemon does not seem to be running")
    table.daemon.start()
    gm.expect_role("holder")


def test_an_address_is_never_rewritten(table):
    gm = table.sit("gm", {"address": table.daemon.address.removeprefix("ws://")})
    expect_diagnosis(gm, "is not a full ws:// or wss:// address")


@pytest.mark.parametrize(("release", "older"), [("0.0.1", "module"), ("99.0.0", "daemon")])
@pytest.mark.own_profile
def test_a_mismatch_says_which_to_update(table, release, older):
    manifest = json.loads((MODULE / "module.json").read_text()) | {"version": release}
    table.context.route("**/module.json", lambda route: route.fulfill(json=manifest))
    expect(table.sit("gm").panel(f"The {older} is older")).to_be_visible()


@pytest.mark.own_profile
def test_an_older_daemon_that_refuses_the_snapshot_is_named_once_with_the_cure(table):
    """As the first release does, so that the link never gets beyond reading the world."""
    paths = {"actor_paths": [], "item_paths": [], "item_types": []}

    def older_daemon(socket):
        def hear(text):
            said = json.loads(text)
            if said["type"] == "hello":
                socket.send(json.dumps({"type": "welcome", "version": "0.1.0", **paths}))
                socket.send(json.dumps({"type": "lease", "held": True}))
            elif said["type"] == "sync":
                error = f"{', '.join(said)}: Extra inputs are not permitted"
                socket.send(json.dumps({"type": "fault", "error": error, "request": None}))

        socket.on_message(hear)

    table.context.route_web_socket(table.daemon.address, older_daemon)
    gm = table.sit("gm")
    expect(gm.panel("too old to read this world")).to_contain_text("Stop Overbear")
    expect(gm.panels).to_have_count(1)
