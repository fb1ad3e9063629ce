"""Seeded evenings of play, in which everything happens at once and nobody waits their turn."""

import json
import random
from pathlib import Path

import pytest

from overbear_bridge.d35e.writes import status_of
from overbear_bridge.exchanges.replay import replay
from overbear_bridge.scenario.loading import scenario_from
from overbear_bridge.scenario.running import play
from tests.bridge.handlers.test_brute_force import elephant
from tests.bridge.handlers.test_spells import wizard
from tests.support import sheets
from tests.support.late_table import buttons_in
from tests.support.previewing import preview
from tests.support.sheet_builder import trimmed

BESTIARY = Path(__file__).parents[4] / "shared" / "d35e" / "bestiary.jsonl"


class Evening:
    def __init__(self, t, seed, monsters):
        self.t, self.chance = t, random.Random(seed)
        feats = ["Improved Trip", "Improved Grapple", "Combat Reflexes"]
        t.add(
            "fighter",
            sheets.fighter(self.pick(["Spiked Chain", "Guisarme", "Bolas"]), *feats),
            (5, 5),
            "alice",
        )
        t.add("friend", sheets.orc("Improved Grapple", hp=60), (6, 5), "bob")
        t.add("horse", sheets.horse(), (3, 5), disposition=1)
        for n, at in enumerate([(5, 4), (6, 6), (7, 3)]):
            t.add(f"monster{n}", self.pick(monsters), at, elevation=self.pick([0, 0, 0, 5, 200]))
        t.wall((9, 0), (9, 6))
        t.grid = {"square": self.chance.random() < 0.85}
        t.connect().rule(
            grapple_rules=self.pick(["twilight", "srd"]),
            hold=self.pick(["never", "never", "players", "all"]),
        )
        t.correct("friend", own_dice=self.pick(["", "yes"]))

    def pick(self, among):
        return self.chance.choice(list(among))

    def anyone(self):
        return self.pick(self.t.tokens)

    def press_any(self, view, by="gm"):
        if requests := list(buttons_in(view)):
            reply = self.t.ask(self.pick(requests), by)
            if reply["panel"] and self.chance.random() < 0.5:
                self.press_any(reply["panel"], by)

    def use_the_hud(self):
        actor = self.anyone()
        self.press_any(
            self.t.hud(actor, self.anyone(), charging=self.chance.random() < 0.1)["offers"]
        )

    def answer(self):
        for question in self.t.questions()[:1]:
            if number := question["number"]:
                typed = self.chance.randint(
                    number["minimum"], min(40, number["maximum"]) + number["minimum"]
                )
                self.t.ask(number["request"] | {"answer": str(typed)})
            self.press_any(question)

    def press_anything_showing(self):
        self.press_any([self.t.prompts(), list(self.t.notices.values())])

    def drag(self):
        name = self.anyone()
        x, y = self.t.at(name)
        to = self.pick([(a, b) for a in range(3, 9) for b in range(3, 8) if (a, b) != (x, y)])
        preview(self.t, name, to, by="gm")
        self.t.move(name, to)

    def use_a_sheet(self):
        use = {"use": self.pick(["cast", "ranged", "melee"]), "item": "any", "level": 2}
        self.t.ask({"kind": "used", "token": self.anyone(), "targets": [self.anyone()]} | use)

    def use_a_card(self):
        if self.t.cards:
            self.press_any(self.t.gm_card(self.pick(list(self.t.cards)[-4:])))

    def override(self):
        exchange = self.pick(list(self.t.cards)[-3:] or ["none"])
        if (review := self.t.about(exchange, "review")["review"]) and review["steps"]:
            change = self.pick(
                [{"force": True}, {"force": False}, {"rerolls": 1}, {"answer": "pass"}]
            )
            self.t.about(
                exchange,
                "override",
                inputs={self.pick(review["steps"])["key"]: change},
                with_later=True,
            )

    def edit_by_hand(self):
        name, roll = self.anyone(), self.chance.random()
        if roll < 0.03 and len(self.t.tokens) > 3:
            self.t.delete(name)
        elif roll < 0.1:
            self.t.tokens[name] |= self.pick(
                [{"statuses": []}, {"hidden": True}, {"hidden": False}]
            )
            self.t.edited(name)
        elif roll < 0.4:
            self.t.set_hp(name, self.chance.randint(0, 30))
        else:
            condition = self.pick(
                ["prone", "prone", "stunned", "unconscious", "pinned", "helpless"]
            )
            self.t.set_condition(name, condition, self.chance.random() < 0.2)

    def let_time_pass(self):
        t, roll = self.t, self.chance.random()
        if t.combat and t.combat["turn"] not in t.tokens:
            t.end_combat()
        elif not t.combat:
            t.fight(*t.tokens, past_the_first_round=False) if roll < 0.7 else t.pass_time(60)
        elif roll < 0.95:
            t.next_turn(1 if roll < 0.85 or t.combat["round"] == 1 else -1)
        else:
            t.end_combat()
        t.wait(10)

    def go_on(self):
        self.t.dice = {"$^": self.chance.randrange(1, 10**9)}
        weights = {
            self.use_the_hud: 8, self.answer: 12, self.press_anything_showing: 2, self.drag: 4,
            self.use_a_card: 1, self.override: 1, self.edit_by_hand: 2, self.let_time_pass: 4,
            self.use_a_sheet: 2, self.t.connect: 0.3,
        }  # fmt: skip
        self.chance.choices(list(weights), list(weights.values()))[0]()

    def check(self):
        t = self.t
        assert not [topic for topic in t.notices if topic.startswith("fault")]
        for id, token in t.table.world.mirror.tokens.items():
            for hold in token.creature.holds:
                assert hold in t.creature(hold.holder).holds
                assert hold in t.creature(hold.held).holds
            status = status_of(t.rulebook, token.creature, t.table.world.settings.rulings)
            shown = [status.id, *["swallowed"] * status.swallowed] if status else []
            assert t.tokens[id]["statuses"] == shown
            assert t.hp(id) == token.creature.health.hp
        stuck = [e for e in t.table.history.open if e.state != "queued"]
        assert bool(t.prompts()) == bool(stuck) == bool(t.table.history.open)

    def check_the_copies(self):
        for id in list(self.t.cards)[-10:]:
            exchange, text = self.t.table.history.get(id), self.t.about(id, "scenario")["clipboard"]
            if text and not (played := replay(self.t.rulebook, exchange)).waiting:
                copied = play(scenario_from(json.loads(text)))
                assert [(c.health, c.conditions, c.position.at) for c in copied.creatures] == [
                    (c.health, c.conditions, c.position.at) for c in played.creatures
                ]

    def play(self, steps=120):
        for _ in range(steps):
            self.go_on()
            self.check()
        self.check_the_copies()


@pytest.mark.parametrize("seed", range(8))
def test_the_table_stays_whole(bare, seed):
    Evening(bare, seed, [sheets.wolf(), sheets.orc(), sheets.harpy()]).play()


@pytest.mark.parametrize("seed", range(4))
def test_the_table_stays_whole_with_tramplers_and_casters(bare, seed):
    Evening(bare, seed, [elephant(), wizard()]).play()


@pytest.mark.skipif(not BESTIARY.exists(), reason="D35E's bestiary is not at hand")
@pytest.mark.parametrize("seed", range(8))
def test_the_table_stays_whole_with_real_monsters(bare, seed):
    lines = random.Random(seed).sample(BESTIARY.read_text(encoding="utf-8").splitlines(), 3)
    monsters = [trimmed(json.loads(line)) for line in lines]
    for monster in monsters:
        attributes = monster["system"]["attributes"]
        attributes["hp"] |= {"temp": 0, "nonlethal": 0}
        attributes.setdefault("conditions", {})
    Evening(bare, seed, monsters).play()
