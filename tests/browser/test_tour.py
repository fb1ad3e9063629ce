"""The tour, finished from the page alone: by the clicks, drags and keys that it asks for."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.pages import press

MISSES = {"touch$": 1, "attack$": 1}
ATTACKER_WINS = {"touch$": 15, "attack$": 15, r"(check|hold):.*(fighter|monk|remorhaz)": 19}
ATTACKER_WINS |= {"(check|hold):": 2, "damage$": 1}


class Tourist:
    """A GM who knows creatures by their names alone."""

    def __init__(self, seat):
        self.seat, self.page = seat, seat.page
        self.bar = self.page.get_by_role("region", name="Tour")
        self.text = self.bar.get_by_role("status")

    def reads(self, words):
        expect(self.text).to_contain_text(words)
        text, stage = self.text.bounding_box(), self.page.locator("#board").bounding_box()
        assert text["y"] + text["height"] <= stage["y"]

    def creature(self, name):
        return self.page.locator("#tokens").get_by_role("button", name=name).first

    def id_of(self, name):
        return self.creature(name).get_attribute("data-token-id")

    def target(self, name):
        self.seat.target(self.id_of(name))

    def choose(self, name, verb):
        self.seat.open_hud(self.id_of(name))
        self.seat.offer(verb).click()

    def press(self, label):
        self.page.get_by_role("button", name=label, exact=True).click()

    def answer(self, label, on=None):
        (on or self.seat.prompts).get_by_role("button", name=re.compile(f"^{label}")).first.click()

    def drag_to_the_mark(self, name):
        mark = self.page.get_by_role("img", name="The marked square").bounding_box()
        self.creature(name).hover()
        self.page.mouse.down()
        self.page.mouse.move(mark["x"] + mark["width"] / 2, mark["y"] + mark["height"] / 2, steps=3)
        self.page.mouse.up()

    def tab_to(self, control):
        for _ in range(150):
            self.page.keyboard.press("Tab")
            if control.evaluate("(control) => control === document.activeElement"):
                return
        raise AssertionError(f"Tab never reaches {control}")

    def key(self, control, key="Enter"):
        self.tab_to(control)
        self.page.keyboard.press(key)

    def step(self, title):
        return self.bar.get_by_role("button", name=re.compile(f"^Step .: {title}"))

    def expect_learned(self, *titles):
        expect(self.bar.get_by_role("button", name=re.compile("done$"))).to_have_text(list(titles))


@pytest.mark.parametrize(
    ("rules", "grab", "struggle"),
    [("Twilight", "grasp", "Break free"), ("SRD", "grapple", "Escape")],
)
def test_the_tour_is_finished_by_doing_as_it_says(table, rules, grab, struggle):
    gm = Tourist(table.sit("gm"))
    gm.answer(f"(The )?{rules}", on=gm.seat.panels)

    table.load_dice(MISSES)
    gm.reads("Target the wolf beside the fighter")
    gm.target("Wolf")
    gm.reads("right-click the fighter")
    gm.choose("Fighter", "trip")
    gm.reads("Win or lose")
    gm.press("Next step")

    gm.reads("Drag it past the fighter")
    gm.drag_to_the_mark("Wolf")
    gm.answer("Pass")
    gm.reads("If that chance has gone")
    gm.press("Set it up again")
    gm.reads("Drag it past the fighter")
    gm.drag_to_the_mark("Wolf")
    gm.answer("Attack")
    gm.reads("That was an attack of opportunity")
    gm.press("Next step")

    for dice, result in [(MISSES, "The ogre is free"), (ATTACKER_WINS, "The monk has hold")]:
        table.load_dice(dice)
        gm.reads("Target the ogre")
        gm.target("Ogre")
        gm.reads("Right-click the monk")
        gm.choose("Monk", grab)
        gm.reads(result)
        if dice is MISSES:
            gm.press("Set it up again")
    gm.page.reload()
    gm.reads("Press Next turn")
    gm.expect_learned("Trip", "Runner")
    gm.press("Next turn")
    gm.reads("A reminder lists the ogre's moves")
    gm.answer(struggle, on=gm.seat.panels)
    if rules == "SRD":
        gm.answer("Hold on")
    gm.reads("Overbear remembers who holds whom")
    gm.press("Next step")

    gm.reads("On the newest card")
    press(gm.seat.card, "Override")
    modifier = gm.seat.dialog.get_by_placeholder("Add a modifier").first
    modifier.fill("mud, -10")
    modifier.press("Enter")
    expect(gm.seat.dialog).to_contain_text("mud")
    press(gm.seat.dialog, "Apply")
    gm.reads("The other dice stayed")
    gm.press("Next step")

    gm.reads("The remorhaz will seize the ogre")
    gm.target("Ogre")
    gm.choose("Remorhaz", grab)
    gm.reads("a monster must begin its turn")
    gm.press("Next turn")
    gm.reads("The ogre may struggle")
    gm.press("Next turn")
    gm.reads("Choose Swallow")
    gm.answer("Swallow", on=gm.seat.panels)
    gm.reads("The ogre is inside")
    gm.press("Finish")
    gm.reads("That was the whole tour")
    gm.expect_learned("Trip", "Runner", "Grapple", "Override", "Swallow")
    expect(gm.creature("Harpy")).to_be_visible()
    expect(gm.seat.notifications).to_have_count(0)


def test_the_tour_goes_by_keyboard_in_any_order_and_starts_again(table, gm):
    gm = Tourist(gm)
    table.load_dice(MISSES)
    gm.key(gm.step("Runner"))
    gm.reads("use the arrow keys")
    gm.key(gm.creature("Wolf"), "Space")
    for column in (2, 3):
        gm.page.keyboard.press("ArrowRight")
        expect(gm.creature("Wolf")).to_have_css("left", f"{column}00px")
    gm.key(gm.seat.prompts.get_by_role("button", name=re.compile("^Trip")).first)
    gm.expect_learned("Trip", "Runner")

    gm.key(gm.bar.get_by_role("button", name="Close tour"))
    gm.page.reload()
    gm.key(gm.bar.get_by_role("button", name="Start the tour again"))
    gm.reads("Target the wolf")
    gm.expect_learned()
    gm.key(gm.creature("Wolf"), "t")
    gm.key(gm.creature("Fighter"))
    gm.key(gm.seat.offer("trip"))
    gm.expect_learned("Trip")
