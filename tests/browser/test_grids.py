"""Moves on hexes, on open ground, and into difficult terrain."""

import pytest
from playwright.sync_api import expect

from tests.browser.pages import at
from tests.browser.plays import TRIP_WINS

WOLF = "(({ x, y }) => [x, y])(practice.token('wolf1')._source)"


def trip_the_wolf(table, gm):
    gm.answer("Fighter may strike", "Trip")
    gm.answer("take the free attack?", "No free attack")
    table.expect_statuses("wolf1", "prone")


@pytest.mark.parametrize("grid", ["hex-rows"])
def test_on_hexes_a_wolf_is_tripped_two_hexes_from_the_chain_fighter(table, gm):
    table.lay_out(at("fighter", 4, 5), at("wolf1", 6, 1))
    table.begin_combat("wolf1", "fighter")
    table.load_dice(TRIP_WINS)
    gm.drag("wolf1", [4, 4])
    trip_the_wolf(table, gm)
    # The fighter's center is at (400, 491). Two hexes northeast is (500, 318), less half a token.
    table.expect_value(WOLF, [450, 260])


@pytest.mark.parametrize("grid", ["gridless"])
def test_on_open_ground_a_wolf_is_tripped_10_feet_from_the_chain_fighter(table, gm):
    table.lay_out(at("fighter", 4, 5), at("wolf1", 7, 1))
    table.begin_combat("wolf1", "fighter")
    table.load_dice(TRIP_WINS)
    gm.drag("wolf1", [4.6, 4.2])
    trip_the_wolf(table, gm)
    table.expect_value(WOLF, [520, 340])  # Its line is the long side of a 3-4-5 triangle.


@pytest.mark.parametrize("grid", ["hex-rows"])
def test_a_click_on_a_hex_says_where_an_awesome_blow_sends_its_victim(table, gm):
    table.lay_out(at("ogre", 2, 4), at("fighter", 4, 4))
    feat = {"name": "Awesome Blow", "type": "feat"}
    gm.run("await token('ogre').actor.createEmbeddedDocuments('Item', [given])", feat)
    table.load_dice({"attack$": 19, "save$|damage$": 1})
    gm.act("ogre", "awesome-blow", "fighter")
    offered = gm.page.locator('[data-group="prompt"]').get_by_role("button", name="B")
    box = offered.bounding_box()
    offered.click(position={"x": box["width"] / 2, "y": box["height"] / 5})
    table.expect_statuses("fighter", "prone")
    token = gm.token("fighter").bounding_box()
    for axis, length in (("x", "width"), ("y", "height")):
        assert token[axis] + token[length] / 2 == pytest.approx(box[axis] + box[length] / 2, abs=3)


def test_a_step_provokes_once_the_gm_has_dragged_difficult_terrain_into_its_way(table, gm):
    brambles = {"from": [8, 4], "to": [9, 5]}
    table.lay_out(at("fighter", 4, 5), at("wolf1", 4, 4), regions=[brambles])
    table.begin_combat("wolf1", "fighter")
    box = gm.page.locator(".region path").bounding_box()
    square = gm.page.locator("#board").bounding_box()["width"] / 15
    x, y = box["x"] + square / 2, box["y"] + square / 2
    gm.page.mouse.move(x, y)
    gm.page.mouse.down()
    gm.page.mouse.move(x - 3 * square, y, steps=2)
    gm.page.mouse.up()
    table.expect_value("canvas.scene.regions.contents[0].shapes[0].x", 500)
    gm.drag("wolf1", [5, 4])
    expect(gm.prompts).to_contain_text("difficult terrain, which allows no 5-foot step")


def test_the_gm_is_told_once_of_difficult_terrain_that_cannot_be_counted(table, gm):
    table.lay_out(at("fighter", 4, 5), regions=[{"from": [8, 4], "to": [200_000, 5]}])
    told = gm.notifications.filter(has_text="a 5-foot step and a charge in 1 of its regions")
    expect(told).to_have_count(1)
    gm.run("await canvas.scene.createEmbeddedDocuments('Wall', [{ c: [0, 0, 100, 0] }])")
    table.settle()
    expect(told).to_have_count(1)
