"""The layer through which the module draws on the map."""

from playwright.sync_api import expect

DRAW = """
const { draw } = await import("../scripts/map/layer.js");
const points = [100, 100, 200, 100, 200, 200, 100, 200], tone = "offer";
window.clicks = 0;
draw("trial", {
  tints: [{ points, tone }],
  outlines: [{ points, tone, title: "This square", onClick: () => clicks++ }],
  lines: [{ points: [150, 150, 450, 350], tone, arrow: true }],
  labels: [{ at: [450, 350], tone, text: given }],
  marks: [{ token: token("wolf1").uuid, tone }],
});
"""


def test_a_group_is_drawn_replaced_clicked_and_cleared(table):
    gm = table.sit("gm", {"code": ""})
    tints, group = gm.page.locator("#highlights polygon"), gm.page.locator("[data-group=trial]")
    gm.run(DRAW, "first")
    gm.run(DRAW, "<b>second</b>")
    expect(group).to_have_text("<b>second</b>")
    gm.run("await canvas.scene.view()")
    expect(tints).to_have_count(1)
    group.get_by_role("button", name="This square").click()
    assert gm.page.evaluate("clicks") == 1

    ring = group.locator(".overbear-map-mark")
    assert ring.bounding_box() == gm.token("wolf1").bounding_box()
    gm.run("(await import('../scripts/map/layer.js')).clear('trial')")
    expect(tints.or_(group)).to_have_count(0)


def test_a_drawing_that_fails_is_told_of_once_and_the_rest_is_drawn(table):
    gm = table.sit("gm", {"code": ""}, fault="no-highlights")
    gm.run(DRAW, "first")
    gm.run(DRAW, "second")
    expect(gm.page.locator("[data-group=trial]")).to_have_text("second")
    expect(gm.notifications.filter(has_text="could not draw on the map")).to_have_count(1)
