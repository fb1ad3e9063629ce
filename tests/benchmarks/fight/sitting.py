"""Plays the script through the pages of a GM and two players, and keeps count."""

import time

from playwright.sync_api import expect

from tests.benchmarks.fight import players, script
from tests.browser.servers import PATIENCE_MS

# Escape is left out: only the script presses it, to be sure that no HUD is open.
_COUNT_INPUTS = """
window.inputs = 0;
for (const type of ["pointerdown", "keydown"])
  addEventListener(type, ({ key }) => (inputs += key !== "Escape"), { capture: true });
"""
_WHOSE_TURN = "[game.combat.round, game.combat.combatant.tokenId]"
_CAST = "await api.act('cast', { actor: token(given), options: { level: 1 } })"


class Sitting:
    def __init__(self, table, with_shortcuts=True):
        self.table, self.gm = table, table.seat_gm(free_attacks=None)
        self.with_shortcuts = with_shortcuts
        self.seats = {user: table.seat_player(user) for user in ("fighter", "monk")}
        self.prompts = []
        """For each prompt that was answered, what it asked first."""
        self._asked = set()
        table.lay_out(*script.TOKENS, actors=self.gm.run(script.MORE_CHARACTERS))
        table.begin_combat(*(token["id"] for token in script.TOKENS))
        for seat in table.seats:
            seat.run(_COUNT_INPUTS)

    @property
    def inputs(self):
        return sum(seat.page.evaluate("inputs") for seat in self.table.seats)

    def play_round(self, number):
        for index, deed in enumerate(script.ROUNDS[number - 1]):
            while self.gm.page.evaluate(_WHOSE_TURN) != [number, deed.who]:
                self.gm.run("await practice.nextTurn()")
                self._answer_everything()
            self.table.load_dice(deed.dice | {f"^seed {number}.{index}$": 1})
            cards = self.gm.cards.count()
            self._do(deed)
            self._answer_everything()
            if deed.how not in ("move", "cast"):
                expect(self.gm.cards, f"{deed} came to nothing").to_have_count(cards + 1)

    def _do(self, deed):
        seat = self.seats.get(script.OWNERS.get(deed.who), self.gm)
        if deed.how == "move":
            seat.drag(deed.who, *deed.aim)
        elif deed.how == "attack":
            seat.attack(deed.who, deed.aim)
        elif deed.how == "cast":
            seat.run(_CAST, deed.who)
        else:
            seat.act(deed.who, deed.how, deed.aim)
            if (pick := seat.hud.locator("[data-pick]").first).is_visible():
                pick.click()
            expect(seat.hud).to_have_count(0)

    def _answer_everything(self):
        self.table.settle()
        while prompts := players.open_prompts(self.gm):
            prompt = prompts[0]
            ids = [question["id"] for question in prompt["questions"]]
            if self._asked.isdisjoint(ids):
                self.prompts.append(prompt["questions"][0]["text"])
            self._asked.update(ids)
            seat = self.seats[prompt["users"][0]] if prompt["users"] else self.gm
            players.answer(seat, prompt, with_shortcuts=self.with_shortcuts)
            self._wait_until_answered(ids[0])

    def _wait_until_answered(self, id):
        deadline = time.monotonic() + PATIENCE_MS / 1000
        while any(q["id"] == id for p in players.open_prompts(self.gm) for q in p["questions"]):
            assert time.monotonic() < deadline, f"{id} is still asked"
            self.table.settle()
        self.table.settle()

    def chat_height(self, seat):
        """In pixels, once that page has every card in its last form."""
        self.table.settle()
        cards = "game.messages.map((message) => message.getFlag('overbear', 'card'))"
        seat.expect_value(cards, self.gm.page.evaluate(cards))
        if seat is self.gm:
            expect(seat.cards.filter(has_not=seat.page.locator("button"))).to_have_count(0)
        return seat.page.evaluate("document.querySelector('#chat-log').offsetHeight")
