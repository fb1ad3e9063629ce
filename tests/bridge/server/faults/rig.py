"""A daemon process and a GM's tab, and the faults that befall them."""

import asyncio
import json
from collections import Counter
from copy import deepcopy

from websockets.exceptions import ConnectionClosed

from tests.bridge.server.faults.mortal import AFTER, FUSES
from tests.support.daemon_process import DaemonProcess, python_module
from tests.support.tab import Tab, request

MORTAL = python_module("tests.bridge.server.faults.mortal")
POINTS = (
    "between inputs",
    "just after sending",
    "before reading a frame",
    "mid-batch",
    "before confirming",
    "mid-snapshot",
)
FAULTS = [("kill", point) for point in FUSES + POINTS] + [("drop", point) for point in POINTS]


class Cut(Exception):
    """The tab has lost its link, and what it was doing."""


class Rig(Tab):
    """As the module does, it sends a request again after each snapshot until it has a reply."""

    def __init__(self, folder):
        super().__init__(world=None)
        self.folder = folder
        self.suffered = Counter()
        self.inside_prompts = 0
        self.lost_replies = 0
        """To requests that had been acted on."""
        self.verdicts = []
        self._asking = None
        self._armed = []
        self._dice, self._fuse = folder / "dice.json", folder / "fuse"

    async def start_daemon(self):
        """In a thread, so that other tabs go on answering their daemons' pings."""
        files = {"OVERBEAR_TEST_DICE": str(self._dice), "OVERBEAR_TEST_FUSE": str(self._fuse)}
        self.daemon = await asyncio.to_thread(
            DaemonProcess, self.folder, "--json-logs", program=MORTAL, **files
        )

    async def sit_down(self, world, name):
        if self.socket:
            await self.leave()
        self.world, self.name, self._armed = world, name, []
        self.verdicts = []
        self._light_the_fuse()
        self.shake_dice("before the fight")
        await self.join(self.daemon)

    def shake_dice(self, word):
        """New exchanges take their seed from it. It is a load that matches no step."""
        self._dice.write_text(json.dumps({f"^{word}$": 1}))

    # Faults

    def arm(self, *faults):
        """Each strikes when its point is next reached, after the one before it."""
        self._armed += faults
        self._light_the_fuse()

    @property
    def is_armed(self):
        return bool(self._armed)

    def _light_the_fuse(self):
        point = self._armed[0][1] if self._armed else None
        self._fuse.write_text(point if point in FUSES else "")

    def _reach(self, point):
        if self._armed and self._armed[0][1] == point:
            if self._armed[0][0] == "kill":
                self.daemon.kill()
            raise Cut

    async def _come_back(self):
        assert self._armed, f"The link fell by itself:\n{self.daemon.log[-3000:]}"
        fault = self._armed.pop(0)
        self.suffered[fault] += 1
        self.inside_prompts += bool(self.questions)
        self.lost_replies += fault[1] in (AFTER, "before reading a frame") and self._awaits(
            "act", "answer", "moved", "undo"
        )
        await self.leave()
        self._light_the_fuse()
        if fault[0] == "kill":
            self.daemon.process.wait(60)
            self.daemon.kill()
            await self.start_daemon()
        await self.join(self.daemon)
        await self.until(lambda: self.holds_lease)
        await self.settle()

    async def _insist(self, work):
        is_cut = False
        while True:
            try:
                if is_cut:
                    await self._come_back()
                self._reach("between inputs")
                return await work()
            except (Cut, ConnectionClosed):
                is_cut = True

    # What the fight does

    async def request(self, ask, player=None):
        message = request(ask, player)

        async def until_answered():
            if message["id"] not in self.replies:
                await self.send(message)
                self._reach("just after sending")
            return await self.reply_to(message["id"])

        self._asking = message
        reply = await self._insist(until_answered)
        self.verdicts.append([ask["kind"], reply["refusal"], reply["exchange"]])
        if ask["kind"] == "moved":
            await self.report(ask["token"])
        return reply

    def _awaits(self, *kinds):
        asking = self._asking
        return bool(asking) and asking["ask"]["kind"] in kinds and asking["id"] not in self.replies

    async def report(self, *names, **parts):
        """If this is lost, the next snapshot tells the same."""
        unsent = [self.world.sync(*names, **parts)]

        async def once():
            if unsent:
                await self.send(unsent.pop())
                self._reach("just after sending")
            await self.settle()

        await self._insist(once)

    # The tab's own work, with the points at which it can be cut off

    async def hear(self, message):
        if message["type"] == "frame":
            self._reach("before reading a frame")
        await super().hear(message)

    async def send_snapshot(self):
        *parts, last = self.world.snapshot()
        for part in parts:
            await self.send(self._before_the_move(part))
        self._reach("mid-snapshot")
        await self.send(last)

    async def apply(self, batch):
        for write in batch["writes"]:
            self.world.write(write)
            self._reach("mid-batch")
        confirmation = self.world.apply(batch)
        self._reach("before confirming")
        await self.send(self._before_the_move(confirmation))

    def _before_the_move(self, message):
        """The daemon must hear of a move before it sees the result."""
        if not self._awaits("moved"):
            return message
        move = self._asking
        message, origin = deepcopy(message), move["ask"]["path"][0]
        for token in message["tokens"]:
            if token["uuid"] == move["ask"]["token"]:
                token |= {"x": origin["x"], "y": origin["y"]}
        return message
