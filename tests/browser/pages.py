"""The practice table as a user sees it. Nothing here sleeps: each check waits for its condition."""

import json
import re
import time
from urllib.parse import urlencode
from uuid import uuid4

from playwright.sync_api import expect

from tests.browser.servers import PATIENCE_MS

POLL_MS = 30
# A point at which a token can be hit. One that lies beneath another shows only its rim.
_EXPOSED_POINT = """(id) => {
  const token = document.querySelector(`.token[data-token-id="${id}"]`);
  if (!token) return;
  token.scrollIntoViewIfNeeded();
  const box = token.getBoundingClientRect();
  for (const down of [0.5, 0.3, 0.7, 0.15, 0.85]) for (const across of [0.5, 0.15, 0.85, 0.07]) {
    const [x, y] = [box.width * across, box.height * down];
    if (token.contains(document.elementFromPoint(box.left + x, box.top + y))) return {x, y};
  }
}"""


def once_true(page, expression, given=None):
    """The expression's value as soon as it is true, or its last when patience runs out.

    `wait_for_function` would first load a third of a megabyte of Playwright into each page.
    """
    deadline = time.monotonic() + PATIENCE_MS / 1000
    while not (value := page.evaluate(expression, given)) and time.monotonic() < deadline:
        page.wait_for_timeout(POLL_MS)
    return value


def press(within, label):
    """Click the button with this label, whatever its small print."""
    labelled = within.page.get_by_text(label, exact=True)
    whole = within.get_by_role("button", name=label, exact=True)
    whole.or_(within.get_by_role("button").filter(has=labelled)).first.click()


def fill_in(dialog, **values):
    for name, value in values.items():
        field = dialog.locator(f'[name="{name}"]')
        fold = dialog.locator(f'details:not([open]):has([name="{name}"]) > summary')
        field.wait_for(state="attached")
        if fold.count():
            fold.click()
        if dialog.locator(f'select[name="{name}"]').count():
            field.select_option(str(value))
        else:
            field.fill(str(value))


def opened(card):
    """The card, with its steps and the GM's buttons on show."""
    if card.locator(".overbear-card-fold").get_attribute("open") is None:
        card.locator(".overbear-card-head").click()
    return card


def expect_roll(card, step, who, total):
    """One side of a step on a card comes to this total."""
    rolls = card.locator(".overbear-entry", has_text=step).locator(".overbear-roll")
    side = rolls.filter(has=card.page.locator(".overbear-roll-label", has_text=who))
    expect(side.first.locator(".overbear-total")).to_have_text(str(total))


class Seat:
    """One user's tab."""

    def __init__(self, page):
        self.page = page
        self.hud = page.locator(".overbear-hud")
        self.prompts = page.locator(".overbear-prompt")
        self.panels = page.locator(".overbear-panel")
        self.dialog = page.locator(".overbear-dialog")
        self.cards = page.locator(".overbear-card")
        self.card = self.cards.last
        self.badges = page.locator(".overbear-badge")
        self.indicator = page.locator("#overbear-status")
        self.notifications = page.locator("#notifications li")

    def run(self, statements, given=None):
        """Run JavaScript as a macro would. It can name `api`, `token(id)` and `given`."""
        return self.page.evaluate(
            f"""async (given) => {{
              const {{ token }} = practice, {{ api }} = game.modules.get("overbear");
              {statements}
            }}""",
            given,
        )

    def ask(self, request):
        """Send a request as a button would, and return the reply."""
        return self.run("return (await import('../scripts/link/requests.js')).ask(given)", request)

    def token(self, id):
        return self.page.locator(f'.token[data-token-id="{id}"]')

    def _point_at(self, id):
        point = once_true(self.page, _EXPOSED_POINT, id)
        assert point, f"No part of the token {id} can be pointed at"
        return point

    def target(self, id):
        if "targeted" not in self.token(id).get_attribute("class"):
            self.token(id).hover(position=self._point_at(id))
            self.page.keyboard.press("t")
        expect(self.token(id)).to_have_class(re.compile("targeted"))

    def open_hud(self, id):
        self.close_hud()
        self.page.mouse.move(0, 0)  # Or this click and the last could make a double one.
        self.token(id).click(button="right", position=self._point_at(id))
        self.hud.wait_for()

    def close_hud(self):
        self.page.keyboard.press("Escape")
        expect(self.hud).to_have_count(0)

    def offer(self, verb):
        """A button of the open HUD, even if it is behind "More" or "Unavailable"."""
        offer = self.hud.locator(f'[data-offer="{verb}"]')
        self.hud.locator("button").first.wait_for()
        for name in ("more", "refused"):
            if offer.count():
                break
            fold = self.hud.locator(f'[name="{name}"][aria-expanded="false"]')
            if fold.count():
                fold.click()
        return offer

    def act(self, id, verb, target=None, pick=None):
        self.close_hud()
        if target:
            self.target(target)
        self.open_hud(id)
        self.offer(verb).click()
        if pick:
            self.hud.locator("[data-pick]", has_text=pick).click()

    def attack(self, id, target):
        """A plain attack has no button, since sheets roll their own."""
        self.run(
            "await api.act('attack', {actor: token(given[0]), target: token(given[1])})",
            [id, target],
        )

    def toggle_status(self, id, status):
        self.open_hud(id)
        self.page.get_by_role("button", name="Conditions").click()
        toggle = self.page.locator(f'[data-status-id="{status}"]')
        before = toggle.get_attribute("aria-pressed")
        toggle.click()
        # The button keeps the focus, and so takes the Escape key, until the HUD is drawn again.
        expect(toggle).not_to_have_attribute("aria-pressed", before)
        self.close_hud()

    def drag(self, id, *squares):
        self.run("await practice.move(...given)", [id, squares])

    def prompt(self, text):
        return self.prompts.filter(has_text=text)

    def panel(self, text):
        return self.panels.filter(has_text=text)

    def answer(self, question, label):
        press(self.prompt(question), label)

    def press_setting(self, label):
        self.page.get_by_role("button", name="Settings").click()
        settings = self.page.locator("#settings-config")
        press(settings, label)
        self.dialog.wait_for()
        # The settings window now lies beneath the dialog.
        settings.locator("[data-action=close]").dispatch_event("click")

    def save_form(self, **values):
        fill_in(self.dialog, **values)
        press(self.dialog, "Save")
        expect(self.dialog).to_have_count(0)

    def set_rulings(self, **values):
        self.press_setting("Edit rulings")
        self.save_form(**values)

    def open_creature(self, id):
        self.open_hud(id)
        press(self.hud, "Creature…")

    def edit_sheet(self, id, path, value):
        self.run("await token(given[0]).actor.update(given[1])", [id, {f"system.{path}": value}])

    def reload(self):
        assert self.page.evaluate("practice.errors") == []
        self.page.reload()
        self.page.evaluate("practice.ready")

    def expect_role(self, role):
        expect(self.indicator).to_have_attribute("data-role", role)

    def expect_value(self, expression, expected):
        is_so = f"JSON.stringify({expression}) === JSON.stringify({json.dumps(expected)})"
        if not once_true(self.page, is_so):
            found = self.page.evaluate(expression)
            raise AssertionError(f"{expression} is {found!r}, not {expected!r}")


class Table:
    """One world and its tabs. What is expected of the table is expected on every open page."""

    def __init__(self, context, address, daemon, version, grid="squares"):
        self.context, self.address, self.daemon, self.version = context, address, daemon, version
        self.world, self.grid = uuid4().hex[:8], grid
        self._seats, self._errors = [], []

    @property
    def seats(self):
        return [seat for seat in self._seats if not seat.page.is_closed()]

    def open(self, address):
        page = self.context.new_page()
        page.on("pageerror", self._note_error)
        page.on("console", self._note_console)
        page.goto(address)
        page.evaluate("practice.ready")
        self._seats.append(Seat(page))
        return self._seats[-1]

    def _note_error(self, error):
        self._errors.append(error.stack or str(error))

    def _note_console(self, message):
        if message.type == "error" and message.text.startswith("Overbear"):
            self._errors.append(message.text)

    def sit(self, user, pairing=None, **options):
        """Open a tab. Only a GM's takes up the pairing."""
        pairing = {"code": self.daemon.code, "address": self.daemon.address} | (pairing or {})
        options = {"grid": self.grid} | options
        query = urlencode({"user": user, "v": self.version, "world": self.world, **options})
        return self.open(f"{self.address}?{query}#{urlencode(pairing)}")

    def seat_gm(self, free_attacks="asked"):
        """Prompts then wait for ever, so that a slow machine cannot run out their clock.

        Free attacks are asked about, so that a test can stop an exchange part way.
        """
        self.gm = self.sit("gm")
        self.gm.panel("Which grapple rules").wait_for()
        values = {"countdown": "0"} | ({"free_attacks": free_attacks} if free_attacks else {})
        self.gm.ask({"kind": "save", "form": "rulings", "values": values})
        return self.gm

    def seat_player(self, user):
        seat = self.sit(user)
        seat.expect_role("relayed")
        self.settle()
        return seat

    def leave(self, seat):
        self._errors += seat.page.evaluate("practice.errors")
        seat.page.close()

    def errors(self):
        thrown = [error for seat in self.seats for error in seat.page.evaluate("practice.errors")]
        return self._errors + thrown + self.daemon.new_errors()

    def close(self):
        """Stop listening to the tabs, which another table may use next. Return the errors."""
        errors = self.errors()
        for seat in self.seats:
            seat.page.remove_listener("pageerror", self._note_error)
            seat.page.remove_listener("console", self._note_console)
        return errors

    def load_dice(self, load):
        self.daemon.load_dice(load)

    def lay_out(self, *tokens, actors=(), walls=(), regions=()):
        """Replace the encounter. The ready encounter's actors stay on offer.

        The daemon first hears that the old tokens are gone. Or it might take a new one that has
        the same id for the old, with its prompts and grapples.
        """
        self.gm.run(
            """const { scene } = canvas;
            await scene.deleteEmbeddedDocuments("Token", [...scene.tokens.keys()]);
            await (await import("../scripts/upkeep/driving.js")).settle();
            const { CREATURES } = await import("./encounter/creatures.js");
            const needed = CREATURES.filter(({ _id }) =>
              given.tokens.some(({ id, actor = id }) => actor === _id) &&
              !given.actors.some(({ id }) => id === _id));
            await practice.load({ ...given, actors: [...needed, ...given.actors] });""",
            {"tokens": tokens, "actors": actors, "walls": walls, "regions": regions},
        )
        for seat in self.seats:
            seat.expect_value("canvas.scene.tokens.map(({ id }) => id)", [t["id"] for t in tokens])
        self.settle()

    def begin_combat(self, *order):
        initiatives = [[id, 20 - index] for index, id in enumerate(order)]
        self.gm.run("await practice.beginCombat(given)", initiatives)
        self.settle()

    def next_turn(self):
        before = self.gm.page.evaluate("game.combat.turn")
        self.gm.page.get_by_role("button", name="Next turn").click()
        self.expect_value(f"game.combat.turn === {before}", False)
        self.settle()

    def settle(self):
        """Return once the daemon has heard all that the GM's tab knows, and its writes are made.

        Requests and writes share a queue, so the second request follows what the first brought.
        """
        self.gm.run(
            """const { ask } = await import("../scripts/link/requests.js");
            for (const _ of [1, 2]) await ask({ kind: "form", form: "rulings" });"""
        )

    def expect_value(self, expression, expected):
        for seat in self.seats:
            seat.expect_value(expression, expected)

    def expect_outcome(self, text):
        for seat in self.seats:
            expect(seat.card).to_have_attribute("data-state", "done")
            said = seat.card.locator(".overbear-outcome, .overbear-ending")
            expect(said).to_contain_text([text])

    def expect_statuses(self, id, *statuses):
        self.expect_value(f"[...practice.token('{id}').actor.statuses].sort()", sorted(statuses))

    def expect_attribute(self, id, path, expected):
        self.expect_value(f"practice.token('{id}').actor.system.attributes.{path}", expected)

    def expect_square(self, id, column, row):
        place = f"practice.token('{id}')._source"
        self.expect_value(f"[{place}.x / 100, {place}.y / 100]", [column, row])

    def expect_weapon(self, id, name, path, expected):
        found = f"(item) => item.type === 'weapon' && item.name === '{name}'"
        self.expect_value(f"practice.token('{id}').actor.items.find({found}).{path}", expected)

    def expect_no_prompts(self):
        self.settle()
        for seat in self.seats:
            expect(seat.prompts).to_have_count(0)


def at(id, column, row, **more):
    """A token for `Table.lay_out`. Its actor is its id, less any number."""
    return {"id": id, "actor": id.rstrip("0123456789"), "at": [column, row], **more}
