"""A seeded brawl. Each choice comes from the seed and from what the protocol shows."""

import json
import re
from collections import Counter
from random import Random

from tests.support import sheets
from tests.support.tab import answers_to
from tests.support.world import World

NAMES = ("fighter", "orc", "wrestler", "wolf")
LIKING = {
    "trip": 6,
    "grapple": 10,
    "sleeper": 40,
    "hold-sleeper": 40,
    "pin": 6,
    "stand": 20,
    "break": 3,
}
"""By verb, how much likelier it is than any other."""
RULINGS = {"countdown": "3600", "secrets": "open"}
"""The deadlines are there to be stored, but no run waits for one."""


def arena():
    world = World()
    world.add("fighter", sheets.fighter("Spiked Chain", "Combat Reflexes"), (2, 2), owner="alice")
    world.add("orc", sheets.orc(), (3, 2))
    grappler = sheets.fighter("Heavy Flail", "Improved Unarmed Strike", "Improved Grapple")
    world.add("wrestler", grappler, (3, 3), owner="bob", actor="Wrestler")
    world.add("wolf", sheets.wolf(), (2, 3))
    for name in NAMES:
        world.attributes(name)["hp"] |= {"value": 60, "max": 60}
    world.begin_combat(*NAMES)
    return world


class Fight:
    def __init__(self, rig, seed):
        self.rig = rig
        self.seed = seed
        self.rng = Random(seed)
        self.world = arena()
        self.done = Counter()
        self._has_acted = False
        self._ids = {}

    async def begin(self, name):
        await self.rig.sit_down(self.world, name)
        rulings = RULINGS | {"grapple_rules": "srd" if self.seed % 3 == 2 else "twilight"}
        reply = await self.rig.request({"kind": "save", "form": "rulings", "values": rulings})
        assert reply["refusal"] is None, reply

    async def step(self, number):
        """Returns what was done."""
        self.rig.shake_dice(f"{self.seed} {number}")
        if self.rig.questions:
            choices = {self._answer: 20, self._undo: 1, self._heal: 1, self._next_turn: 1}
        elif self._has_acted:
            choices = {self._next_turn: 10, self._move: 3, self._undo: 2, self._override: 3}
        else:
            choices = {self._act: 10, self._move: 3}
        (deed,) = self.rng.choices(list(choices), list(choices.values()))
        what = await deed()
        self.done[what] += 1
        return what

    async def _answer(self):
        question = self.rng.choice(self.rig.questions)
        number = question["number"]
        typed = [number["request"] | {"answer": str(number["minimum"])}] if number else []
        await self.rig.request(self.rng.choice([*answers_to(question).values(), *typed]))
        return "answer"

    async def _act(self):
        actor, self._has_acted = self.world.combat["turn"], True
        hud = (await self.rig.request({"kind": "hud", "token": actor}))["hud"]
        offers = [offer for offer in hud["offers"] if not offer["refusal"]]
        asks = [offer["request"] for offer in offers if offer["request"]]
        asks += [pick["button"]["request"] for offer in offers for pick in offer["picks"]]
        asks = [ask for ask in asks if ask["kind"] == "act"]
        if not asks:
            return await self._next_turn()
        (ask,) = self.rng.choices(asks, [LIKING.get(ask["verb"], 0.5) for ask in asks])
        await self.rig.request(ask, next(iter(self.world.tokens[actor]["owners"]), None))
        return ask["verb"]

    async def _move(self):
        mover, taken = self.world.combat["turn"], {self.world.at(name) for name in NAMES}
        free = [(x, y) for x in range(1, 5) for y in range(1, 5) if (x, y) not in taken]
        await self.rig.request(self.world.drag(mover, self.rng.choice(free)))
        return "move"

    async def _next_turn(self):
        self.world.turn_by(1)
        self._has_acted = False
        await self.rig.report(combats=self.world.combats())
        return "turn"

    async def _heal(self):
        name = self.rng.choice(NAMES)
        self.world.attributes(name)["hp"]["value"] += 1
        await self.rig.report(name)
        return "heal"

    def _recent_exchange(self):
        return self.rng.choice(list(self.world.cards)[-3:] or ["none"])

    async def _undo(self):
        await self.rig.request(
            {"kind": "undo", "exchange": self._recent_exchange(), "with_later": True}
        )
        return "undo"

    async def _override(self):
        about = {"exchange": self._recent_exchange(), "with_later": True}
        review = (await self.rig.request({"kind": "review", **about}))["review"]
        keys = [step["key"] for step in review["steps"] if step["can_force"]] if review else []
        if not keys:
            return "review"
        inputs = {self.rng.choice(keys): self.rng.choice([{"rerolls": 1}, {"force": True}])}
        await self.rig.request({"kind": "override", "inputs": inputs, **about})
        return "override"

    # What there is to see

    def view(self):
        """The world, its cards, the board and the replies. D35E's counters show the AoOs left."""
        prompts = [prompt | {"seconds_left": None} for prompt in self.rig.board["prompts"]]
        board = self.rig.board | {"prompts": prompts}
        parts = {"tokens": self.world.state(), "combat": self.world.combat, "board": board}
        parts["verdicts"] = self.rig.verdicts
        return self._with_plain_ids({"cards": list(self.world.cards.values()), **parts})

    async def last_look(self):
        """What only the daemon knows: each creature's HUD, and the GM's view of each card."""
        asks = [{"kind": "hud", "token": name} for name in NAMES]
        asks += [{"kind": "card", "exchange": id} for id in self.world.cards]
        return self._with_plain_ids([await self.rig.request(ask) | {"id": None} for ask in asks])

    def _with_plain_ids(self, seen):
        """Ids are random, so each is replaced by its order of appearance."""

        def numbered(match):
            return self._ids.setdefault(match[0], f"#{len(self._ids)}")

        return json.loads(re.sub(r"\b[0-9a-f]{16}\b", numbered, json.dumps(seen)))
