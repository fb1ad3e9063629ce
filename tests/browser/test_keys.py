"""Foundry's keys, which it ignores while a form control has the focus."""

import re

from playwright.sync_api import expect

from tests.browser.pages import at


def press_t_over(seat, id):
    seat.token(id).dispatch_event("pointerenter")
    seat.page.keyboard.press("t")
    return seat.run("return token(given).object.isTargeted", id)


def test_keys_work_after_a_click_and_the_keyboard_keeps_its_focus(table, gm):
    table.lay_out(at("fighter", 5, 5), at("wolf1", 6, 5), at("wolf2", 5, 6), at("wolf3", 9, 9))
    table.begin_combat("wolf1", "fighter")
    table.next_turn()
    gm.open_hud("fighter")
    tick, choice = gm.hud.locator("[type=checkbox]").first, gm.hud.locator("select").first

    tick.click()
    expect(gm.hud.locator("[data-offer]").first).to_be_enabled()
    expect(tick).to_be_focused()
    assert press_t_over(gm, "wolf1")

    choice.click()
    for key in ("ArrowDown", "Enter"):  # The open list takes these, and not the page.
        gm.page.keyboard.press(key)
    gm.expect_value("document.querySelector('.overbear-hud select').selectedIndex", 1)
    expect(gm.hud.locator("[data-offer]").first).to_be_enabled()
    expect(choice).to_be_focused()
    assert press_t_over(gm, "wolf2")

    gm.page.keyboard.press("Tab")
    tick.focus()
    gm.page.keyboard.press("Space")
    expect(gm.hud.locator("[data-offer]").first).to_be_enabled()
    assert not press_t_over(gm, "wolf3")
    expect(tick).to_be_focused()

    tick.click()
    gm.page.keyboard.down("g")
    gm.drag("fighter", [4, 5], [3, 5], [2, 5])
    table.expect_no_prompts()
    gm.page.keyboard.up("g")
    gm.drag("fighter", [3, 5], [4, 5], [5, 5], [5, 4], [5, 3])
    expect(gm.prompts).to_contain_text(re.compile("may strike"))


def test_only_a_gm_is_shown_the_address_and_the_code(table, gm, fighter):
    for seat in (gm, fighter):
        seat.page.get_by_role("button", name="Settings").click()
    expect(gm.page.get_by_label("Pairing code")).to_have_value(table.daemon.code)
    expect(gm.page.get_by_label("Daemon address")).to_have_value(table.daemon.address)
    expect(fighter.page.locator("#settings-config")).to_be_visible()
    expect(fighter.page.locator('[name^="overbear."]')).to_have_attribute(
        "name", "overbear.preview"
    )
