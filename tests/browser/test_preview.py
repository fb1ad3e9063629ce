"""While a token is dragged, the map shows where it would provoke. The GM can see any reach."""

import re
from math import dist

import pytest
from playwright.sync_api import expect

from tests.browser.pages import at, press


def set_up(table):
    """The road east from the fighter runs by the wolf, a hidden wolf and the ogre, but not the
    goblin."""
    tokens = (
        at("fighter", 1, 4),
        at("wolf1", 4, 5),
        at("wolf2", 6, 3, hidden=True),
        at("ogre", 8, 5),
        at("goblin", 3, 8),
    )
    table.lay_out(*tokens)
    table.begin_combat("wolf1", "wolf2", "ogre", "goblin", "fighter")
    table.gm.run("for (const _ of [1, 2, 3, 4]) await practice.nextTurn()")
    table.settle()


def pick_up(seat, id, across, down=0):
    """Drag a token so many of its own widths, and keep hold of it."""
    box = seat.token(id).bounding_box()
    seat.token(id).hover()
    seat.page.mouse.down()
    x, y = box["x"] + (across + 0.5) * box["width"], box["y"] + (down + 0.5) * box["height"]
    seat.page.mouse.move(x, y, steps=4)


def drawn(seat, group):
    return seat.page.locator(f'[data-group="{group}"]')


def tints(seat, group):
    return seat.page.locator(f'[data-highlight="overbear.{group}"] polygon')


def middles(seat, selector):
    """Shapes are found and measured in one go, since one that a redraw has replaced has no size."""
    boxes = seat.run(
        """return [...document.querySelectorAll(given)]
          .map((shape) => shape.getBBox())
          .map(({ x, y, width, height }) => [x + width / 2, y + height / 2]);""",
        selector,
    )
    return sorted(boxes)


@pytest.mark.parametrize("grid", ["squares", "hex-rows", "gridless"])
def test_a_drag_raises_the_prompts_that_its_preview_showed(table, gm, fighter):
    set_up(table)
    pick_up(fighter, "fighter", 11)
    words = drawn(fighter, "preview").locator(".overbear-map-label").last
    expect(words).to_have_text("Wolf may strike\nOgre may strike")
    expect(drawn(fighter, "preview").locator(".overbear-map-mark")).to_have_count(2)
    expect(tints(fighter, "threats").first).to_be_attached()
    expect(drawn(gm, "preview")).to_have_count(0)
    replies = fighter.run(
        "return practice.received.filter((m) => JSON.stringify(m).includes('zones'))"
    )
    assert "wolf1" in str(replies)
    assert "wolf2" not in str(replies)
    foretold = middles(fighter, '[data-group="preview"] polygon.is-ink')

    fighter.page.mouse.up()
    questions = gm.prompts.get_by_text(re.compile("may strike"))
    expect(questions).to_have_text([re.compile("Wolf"), re.compile("Ogre")])
    expect(tints(gm, "prompt")).to_have_count(2)  # Each foe's first square is picked.
    offered = middles(gm, '[data-highlight="overbear.prompt"] polygon')
    assert all(dist(*pair) < 2 for pair in zip(foretold, offered, strict=True)), (foretold, offered)
    expect(drawn(fighter, "preview").or_(tints(fighter, "threats"))).to_have_count(0)


def test_it_follows_the_fight_and_the_free_key_and_can_be_switched_off(table, gm, fighter):
    set_up(table)
    pick_up(fighter, "fighter", 5)
    preview = drawn(fighter, "preview")
    expect(preview).to_have_text("Wolf may strike")
    fighter.page.keyboard.down("g")
    expect(preview).to_have_text("This move will not provoke")
    fighter.page.keyboard.up("g")
    gm.run("await token('wolf2').update({hidden: false})")
    expect(preview.locator(".overbear-map-mark")).to_have_count(2)
    fighter.run("Object.defineProperty(token('wolf1').object, 'visible', { value: false })")
    gm.run("await token('wolf2').update({hidden: true})")
    expect(preview).to_have_text("")

    fighter.run("await game.settings.set('overbear', 'preview', false)")
    fighter.token("goblin").hover(force=True)
    expect(preview.or_(tints(fighter, "threats"))).to_have_count(0)
    assert gm.run("return game.settings.get('overbear', 'preview')") is True


@pytest.mark.parametrize("trouble", ["no-highlights", "no-daemon"])
def test_no_trouble_with_it_breaks_a_drag(table, gm, trouble):
    set_up(table)
    fighter = table.sit("fighter", **({"fault": trouble} if trouble == "no-highlights" else {}))
    fighter.expect_role("relayed")
    pick_up(fighter, "fighter", 5)
    expect(drawn(fighter, "preview")).to_have_text("Wolf may strike")
    if trouble == "no-daemon":
        table.daemon.kill()
        expect(drawn(fighter, "preview")).to_have_count(0)
    fighter.page.mouse.up()
    table.expect_square("fighter", 6, 4)


def test_the_gm_is_shown_the_reach_of_a_creature_that_is_pointed_at(table, gm):
    set_up(table)
    press(gm.page.locator("#scene-controls"), "Show reach")
    gm.token("ogre").hover()
    expect(drawn(gm, "reach")).to_have_text("AoOs left: 1")
    expect(tints(gm, "reach")).to_have_count(6 * 6)
    gm.token("wolf2").hover()
    expect(drawn(gm, "reach")).to_have_text("It is hidden.")
    expect(tints(gm, "reach")).to_have_count(3 * 3)
    gm.token("wolf1").click()
    press(gm.page.locator("#scene-controls"), "Show reach")
    expect(tints(gm, "reach")).to_have_count(0)
