"""The round that docs/first-round.md tells. It fails if the screens tell another story."""

from playwright.sync_api import expect

from tests.browser.pages import at, opened, press
from tests.browser.plays import TRIP_WINS


def play(table, camera):
    gm, fighter, monk = sit_down(table)
    trip_the_wolf(table, camera, fighter)
    table.next_turn()
    run_past_the_fighter(table, camera, gm, fighter)
    table.next_turn()
    grab_the_ogre(table, camera, monk)
    table.next_turn()
    overrule_the_ogre(table, camera, gm)
    table.next_turn()
    stand_up(table, gm, fighter)
    table.next_turn()
    show_the_odds(camera, gm)


def sit_down(table):
    """A round goes by first, so that nobody is flat-footed."""
    gm = table.seat_gm(free_attacks=None)
    press(gm.page.locator("#tour"), "Close tour")
    table.lay_out(
        at("fighter", 6, 4),
        at("wolf1", 3, 2),
        at("wolf2", 6, 3),
        at("monk", 7, 7),
        at("ogre", 2, 7),
    )
    gm.run("await canvas.scene.update({ background: { src: 'art/clearing.svg' } })")
    order = ("fighter", "wolf1", "monk", "ogre", "wolf2")
    table.begin_combat(*order)
    for _ in order:
        table.next_turn()
    return gm, table.seat_player("fighter"), table.seat_player("monk")


def pick_up(seat, id, across):
    """Drag a token so many squares to the right, and keep hold of it."""
    box = seat.token(id).bounding_box()
    seat.token(id).hover()
    seat.page.mouse.down()
    x, y = box["x"] + (across + 0.5) * box["width"], box["y"] + box["height"] / 2
    seat.page.mouse.move(x, y, steps=4)


def trip_the_wolf(table, camera, fighter):
    table.load_dice(TRIP_WINS)
    fighter.target("wolf2")
    fighter.open_hud("fighter")
    expect(fighter.offer("trip")).to_contain_text("Trip Wolf 2")
    camera.take(
        "menu", fighter.hud, fighter.token("wolf2"), fighter.page.locator("#token-hud button")
    )
    fighter.offer("trip").click()
    table.expect_outcome("Fighter trips Wolf 2, and deals 9.")
    table.expect_statuses("wolf2", "prone")
    camera.take("card", opened(fighter.card), margin=8)
    fighter.card.locator(".overbear-card-head").click()


def run_past_the_fighter(table, camera, gm, fighter):
    table.load_dice({"attack$": 14, "damage$": [2, 3]})
    gm.ask({"kind": "save", "form": "rulings", "values": {"countdown": "30"}})
    pick_up(gm, "wolf1", 5)
    gm.page.mouse.up()
    expect(fighter.prompts).to_contain_text("Fighter may strike")
    path = fighter.page.locator('[data-highlight="overbear.prompt"] polygon')
    camera.take("prompt", fighter.prompts, fighter.token("fighter"), path, margin=6)
    fighter.prompts.get_by_role("button", name="Attack").first.click()
    table.expect_outcome("Fighter hits Wolf 1 for 11 as it passes.")


def grab_the_ogre(table, camera, monk):
    table.load_dice({"attack$": 3, "touch$": 16})
    pick_up(monk, "monk", -3)
    preview = monk.page.locator('[data-group="preview"] .overbear-map-label').last
    expect(preview).to_contain_text("Ogre may strike")
    camera.take("preview", monk.token("monk"), monk.token("ogre"), preview, margin=40)
    monk.page.mouse.up()
    table.gm.prompts.get_by_role("button", name="Attack").first.click()
    table.expect_outcome("Ogre misses")
    monk.act("monk", "grasp", "ogre")
    table.expect_outcome("In the Grasp")


def overrule_the_ogre(table, camera, gm):
    table.load_dice({"check:.*ogre": 9, "check:": 10})
    expect(gm.panel("Ogre's turn")).to_be_visible()
    camera.take("grapple", gm.panels, margin=0)
    gm.panels.get_by_role("button", name="Break free").click()
    table.expect_outcome("breaks the grasp")
    press(gm.card, "Override")
    modifier = gm.dialog.get_by_placeholder("Add a modifier").first
    modifier.fill("mud, -4")
    modifier.press("Enter")
    expect(gm.dialog).to_contain_text("Monk holds Ogre")
    camera.take("override", gm.dialog, margin=0)
    press(gm.dialog, "Apply")
    expect(gm.dialog).to_have_count(0)
    table.expect_outcome("Ogre cannot get free.")


def stand_up(table, gm, fighter):
    table.load_dice({"attack$": 1})
    gm.act("wolf2", "stand")
    fighter.prompts.get_by_role("button", name="Attack").first.click()
    table.expect_statuses("wolf2")


def show_the_odds(camera, gm):
    gm.target("wolf2")
    gm.open_hud("fighter")
    for verb in ("trip", "grasp"):
        expect(gm.offer(verb)).to_contain_text("%")
    camera.take("table", gm.page.locator("#interface"))
