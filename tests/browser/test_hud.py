"""The HUD in a crowd and in a grapple, by keyboard, and to a screen reader."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.pages import at, press
from tests.browser.plays import TRIP_WINS
from tests.browser.servers import ROOT

AXE = ROOT / "node_modules/axe-core/axe.min.js"
AROUND = [(x, y) for y in (4, 5, 6) for x in (4, 5, 6) if (x, y) != (5, 5)]


def keys(seat, *names):
    for name in names:
        seat.page.keyboard.press(name)


def button(seat, name):
    return seat.hud.get_by_role("button", name=re.compile(name))


def test_a_trip_by_keyboard_alone(table, gm):
    """The touch hits 19 times in 20, and +8 then beats +6 in 247 of 400 rolls: 59%."""
    table.lay_out(at("fighter", 5, 5), at("wolf1", 6, 5), at("wolf2", 5, 1))
    table.begin_combat("wolf2", "fighter")
    table.next_turn()
    table.load_dice(TRIP_WINS | {"attack$": 1})
    gm.run("document.activeElement.blur()")

    keys(gm, "m")
    expect(gm.page.get_by_role("dialog", name="Maneuvers of Fighter")).to_be_visible()
    expect(button(gm, "^Trip")).to_be_focused()
    keys(gm, "Enter", "ArrowDown")
    expect(button(gm, "^Wolf 59% chance of success")).to_be_focused()
    keys(gm, "Escape")
    expect(button(gm, "^Trip")).to_be_focused()

    keys(gm, "Shift+Tab")
    target = gm.hud.get_by_role("combobox", name="Target")
    expect(target.get_by_role("option")).to_have_text(["None", "Wolf (1 east)", "Wolf (4 north)"])
    keys(gm, "ArrowDown")
    expect(gm.token("wolf1")).to_have_class(re.compile("targeted"))
    expect(button(gm, "^Trip Wolf")).to_be_visible()
    keys(gm, "Tab")
    expect(button(gm, "^Trip Wolf")).to_have_attribute("data-overbear-token", re.compile("wolf1"))
    keys(gm, "Space")
    expect(gm.hud).to_have_count(0)
    table.expect_statuses("wolf1", "prone")
    table.expect_square("fighter", 5, 5)

    keys(gm, "m")
    expect(gm.hud.locator("button").first).to_be_focused()
    keys(gm, "ArrowUp", "Shift+Tab")
    expect(gm.hud.locator("button").last).to_be_focused()
    button(gm, "^Creature").press("Enter")
    expect(gm.dialog).to_be_visible()
    keys(gm, "Tab")
    expect(gm.dialog.get_by_role("combobox", name="Changes apply to")).to_be_focused()
    gm.dialog.locator("summary", has_text="From the sheet").press("Enter")
    expect(gm.dialog.get_by_text("Str 18")).to_be_visible()
    keys(gm, "Escape")
    expect(gm.dialog).to_have_count(0)

    next_turn = gm.page.get_by_role("button", name="Next turn")
    next_turn.press("m")
    expect(gm.hud.locator("button").first).to_be_focused()
    keys(gm, "Escape")
    expect(gm.hud).to_have_count(0)
    expect(next_turn).to_be_focused()

    keys(gm, "Shift+Y")
    expect(gm.panel("Why? Trip: Fighter")).to_be_visible()
    for key, tool in (("Shift+P", "Pause prompts"), ("Shift+H", "Show reach")):
        keys(gm, key)
        expect(gm.page.get_by_role("button", name=tool)).to_have_attribute("aria-pressed", "true")


def test_a_players_list_of_targets_tells_no_more_than_the_map(table, gm, fighter):
    others = at("ogre", 2, 5), at("wolf1", 6, 6, displayName=0), at("wolf2", 5, 4, hidden=True)
    table.lay_out(at("fighter", 5, 5), *others)
    keys(fighter, "m")
    expect(fighter.hud.get_by_role("combobox", name="Target").get_by_role("option")).to_have_text(
        ["None", "A creature (1 south, 1 east)", "Ogre (2 west)"]
    )


def test_a_reason_is_given_once_and_its_acts_can_still_be_allowed(table, gm):
    table.lay_out(at("fighter", 5, 5), at("wolf1", 6, 5))
    gm.run("await token('fighter').actor.toggleStatusEffect('stunned')")
    table.settle()
    table.load_dice(TRIP_WINS)
    gm.target("wolf1")
    gm.open_hud("fighter")
    refused = gm.hud.get_by_role("group", name="Fighter is stunned.")
    expect(refused.get_by_role("button")).to_contain_text(["Trip", "Grasp", "Bull rush"])
    expect(gm.hud.get_by_text("is stunned")).to_have_count(1)

    gm.offer("trip").press("Enter")
    expect(gm.panel("Fighter is stunned")).to_be_visible()
    expect(gm.offer("trip")).to_be_focused()
    press(gm.panel("Fighter is stunned"), "Allow anyway")
    expect(gm.cards).to_have_count(1)


def test_slow_odds_are_asked_for_once_they_are_on_show(table, gm):
    """Every foe may strike at a bull rush, so its odds are too slow to come with the rest."""
    foes = [at(f"wolf{number}", *square) for number, square in enumerate(AROUND[:6])]
    table.lay_out(at("fighter", 5, 5), *foes)
    table.begin_combat("wolf0", "fighter")
    table.next_turn()
    gm.run("""
        const send = WebSocket.prototype.send;
        window.held = [];
        WebSocket.prototype.send = function (text) {
            if (held && JSON.parse(text).ask?.only) held.push(() => send.call(this, text));
            else send.call(this, text);
        };
    """)
    gm.open_hud("fighter")
    picks = gm.hud.locator("[data-pick]")
    gm.offer("trip").click()
    expect(picks.first).to_contain_text("%")
    gm.offer("trip").click()
    assert gm.run("return held.length") == 0

    gm.offer("bull-rush").click()
    expect(picks.last).to_have_accessible_name(re.compile("working out the odds"))
    gm.run("const sends = held; held = null; sends.forEach((send) => send())")
    expect(picks.filter(has_text="%")).to_have_count(len(foes), timeout=60_000)


def test_odds_that_are_given_up_are_marked_and_not_asked_for_again(gm):
    """The daemon is made to put them all off, and then to find none."""
    gm.run("""
        const { settle } = await import("../scripts/link/requests.js");
        const send = WebSocket.prototype.send;
        window.slowRequests = 0;
        WebSocket.prototype.send = function (text) {
            const { id, ask } = JSON.parse(text);
            if (ask?.kind !== "odds") return send.call(this, text);
            slowRequests += Boolean(ask.only);
            settle({ id, odds: {}, odds_put_off: ask.only ? [] : ["trip"] });
        };
    """)
    gm.target("wolf1")
    gm.open_hud("fighter")
    expect(gm.offer("trip").locator(".overbear-odds [title]")).to_have_text("?")
    gm.offer("provoke")  # This draws the buttons afresh.
    expect(gm.offer("trip").locator(".overbear-odds [title]")).to_have_text("?")
    assert gm.run("return slowRequests") == 1


def faults_for_a_screen_reader(seat):
    """What axe finds wrong with the names and roles of whatever Overbear has on the screen."""
    if not seat.page.evaluate("'axe' in window"):
        seat.page.evaluate(AXE.read_text())
    return seat.run("""
        const ours = '[class*="overbear-"], [data-tool^="overbear"]';
        const runOnly = ["cat.name-role-value", "cat.forms", "cat.aria", "cat.text-alternatives"];
        const { violations, passes } = await axe.run(ours, { runOnly });
        if (!passes.some(({ id }) => id === "button-name")) return ["no button was looked at"];
        return violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
    """)


@pytest.mark.own_profile  # So that the page is painted: axe may pass over what is transparent.
def test_every_control_has_a_name(table, gm):
    table.load_dice(TRIP_WINS)
    gm.run("token('fighter').object.control()")
    keys(gm, "m")
    gm.offer("aid")
    assert faults_for_a_screen_reader(gm) == []
    gm.offer("trip").click()
    expect(gm.hud.locator("[data-pick]").first).to_contain_text("%")
    assert faults_for_a_screen_reader(gm) == []

    gm.hud.locator("[data-pick]", has_text="Wolf").first.click()
    expect(gm.prompts).to_be_visible()
    assert faults_for_a_screen_reader(gm) == []
    gm.answer("take the free attack?", "No free attack")
    table.expect_statuses("wolf1", "prone")

    exchange = gm.run("return JSON.parse(game.messages.contents.at(-1).flags.overbear.card)")
    for request in (
        {"kind": "form", "form": "creature", "token": gm.run("return token('wolf1').uuid")},
        {"kind": "form", "form": "rulings"},
        {"kind": "review", "exchange": exchange["exchange"]},
    ):
        gm.run("await (await import('../scripts/ui/buttons.js')).perform(given)", request)
        expect(gm.dialog).to_have_accessible_name(re.compile("."))
        gm.run("for (const fold of document.querySelectorAll('details')) fold.open = true")
        assert faults_for_a_screen_reader(gm) == []
        keys(gm, "Escape")
        expect(gm.dialog).to_have_count(0)
