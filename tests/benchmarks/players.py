"""Tabs that do one thing over and over, and time each from its request to its frame."""

import json
from time import perf_counter

from tests.benchmarks import scenes
from tests.support.daemon_process import python_module
from tests.support.tab import Tab, act, request
from tests.support.world import SQUARE

DAEMON = python_module("tests.benchmarks.unlimited")
TRIP = act("fighter", "trip", "wolf")


async def round_trip(socket, message):
    """Milliseconds until the first answer has arrived, and that answer. JSON is not timed."""
    text = json.dumps(message)
    began = perf_counter()
    await socket.send(text)
    answer = await socket.recv()
    return (perf_counter() - began) * 1000, json.loads(answer)


class Player(Tab):
    async def sit_down(self, daemon):
        await self.join(daemon)
        await self.ask({"kind": "save", "form": "rulings", "values": {"secrets": "open"}})
        for name in {token["actor"]: name for name, token in self.world.tokens.items()}.values():
            values = scenes.STANDING_ANSWERS | {"scope": "actor"}
            await self.ask({"kind": "save", "form": "creature", "token": name, "values": values})
        return self

    async def timed(self, ask):
        self.last_request = request(ask)
        took, frame = await round_trip(self.socket, self.last_request)
        assert frame["reply"]["refusal"] is None, frame
        await self.hear(frame)
        return took, frame

    async def mend(self, *names):
        """Put everyone back as they began, and forget what a long run would pile up."""
        for name in names:
            attributes = self.world.attributes(name)
            attributes["conditions"].clear()
            attributes["hp"]["value"] = attributes["hp"]["max"]
        await self.tell(self.world.sync(*names))
        for pile in (self.replies, self.batches, self.world.cards, self.world.written):
            pile.clear()

    async def trip(self):
        took, frame = await self.timed(TRIP)
        assert [card["state"] for card in frame["batches"][0]["cards"]] == ["done"]
        await self.mend("fighter", "wolf")
        return took

    async def trips_after_a_fall(self, count):
        """Returns a trip that worked, which that many more have since built on."""
        while not any(self.world.attributes("wolf")["conditions"].values()):
            await self.mend("fighter", "wolf")
            first = (await self.timed(TRIP))[1]["reply"]["exchange"]
        for _ in range(count):
            await self.mend("fighter", "wolf")
            await self.timed(TRIP)
        await self.settle()
        return first

    async def run_the_gauntlet(self):
        end = scenes.END if self.world.at("fighter") == scenes.START else scenes.START
        took, frame = await self.timed(self.world.drag("fighter", end))
        (card,) = frame["batches"][0]["cards"]
        assert card["state"] == "done", card
        assert sum(bool(entry["rolls"]) for entry in card["entries"]) >= len(scenes.FOES), card
        self.world.turn_by(len(scenes.FOES) + 1)
        await self.send(self.world.sync(combats=self.world.combats()))
        await self.settle()
        await self.mend("fighter")
        return took

    async def preview(self, end, drawn=()):
        """The time, and the preview of a drag along the road, with every token in sight."""
        path = [
            {"x": x * SQUARE, "y": scenes.ROAD * SQUARE} for x in range(scenes.START[0], end + 1)
        ]
        ask = {"kind": "preview", "token": "fighter", "path": path, "drawn": list(drawn)}
        took, frame = await self.timed(ask | {"sees": list(self.world.tokens)[:200]})
        self.replies.clear()
        return took, frame["reply"]["preview"]

    async def pick_up(self):
        """The time that all of a drag's zones take, in however many requests."""
        total, drawn, more = 0, [], True
        while more:
            took, shown = await self.preview(scenes.START[0], drawn)
            total, more = total + took, shown["more"]
            drawn += [zone["token"] for zone in shown["zones"]]
        assert len(drawn) > len(scenes.FOES), drawn
        return total

    async def drag_on(self):
        took, shown = await self.preview(scenes.END[0], self.world.tokens)
        assert len(shown["provocations"]) >= len(scenes.FOES), shown
        return took

    async def odds(self, **asked):
        """The time, and the reply. A hit point changes first, so that they are not kept ones, and
        then the buttons are asked for, as a HUD does."""
        self.world.attributes("fighter")["hp"]["value"] -= 1
        await self.tell(self.world.sync("fighter"))
        await self.timed({"kind": "hud", "token": "fighter", "targets": asked.get("targets", [])})
        took, frame = await self.timed({"kind": "odds", "token": "fighter", **asked})
        return took, frame["reply"]

    async def weigh(self):
        took, reply = await self.odds(targets=["wolf"])
        assert len(reply["odds"]) >= 3, reply
        return took

    async def snapshot_again(self):
        for in_foundry in (False, True):
            await self.tell({"type": "presence", "in_foundry": in_foundry})
