"""A GM's tab on a real websocket: it mirrors a `World`, and makes the writes that it is sent."""

import asyncio
import json
from itertools import count

from websockets.asyncio.client import connect
from websockets.exceptions import ConnectionClosed

from overbear_bridge.protocol import PROTOCOL

PATIENCE = 60
"""Seconds. Only a test that has already failed waits this long."""

_ids = count()


def hello(code, /, **changed):
    said = {"protocol": PROTOCOL, "version": "0", "code": code, "world": "campaign", "user": "gm"}
    return {"type": "hello", **said, **changed}


def request(ask, player=None, id=None):
    return {"type": "request", "id": id or f"r{next(_ids)}", "relayed_for": player, "ask": ask}


def act(actor, verb, target=None, **options):
    return {"kind": "act", "actor": actor, "verb": verb, "target": target, "options": options}


def answers_to(question):
    """By answer, the ask that gives it."""
    buttons = (button for group in question["groups"] for button in group["buttons"])
    return {button["request"]["answer"]: button["request"] for button in buttons}


def dial(address, **options):
    return connect(address, proxy=None, max_size=None, ping_interval=None, **options)


async def farewell(socket):
    """The code and the reason with which the daemon closes it."""
    async with asyncio.timeout(PATIENCE):
        while True:
            try:
                await socket.recv()
            except ConnectionClosed:
                return socket.close_code, socket.close_reason


class Tab:
    def __init__(self, world, name="campaign", user="gm"):
        self.world = world
        self.name = name
        self.user = user
        self.version = "0"
        self.socket = None
        self.holds_lease = None
        self.sends_snapshots = True
        self.confirms = True
        self.board = None
        self.replies = {}
        self.batches = []
        self.notices = []
        self.faults = []
        self._sent = 0
        self._pings = 0

    async def join(self, daemon, **options):
        self.socket = await dial(daemon.address, **options)
        self.holds_lease, self._pings = None, 0
        await self.send(hello(daemon.code, world=self.name, user=self.user, version=self.version))
        await self.until(lambda: self.holds_lease is not None)
        await self.settle()
        return self

    async def leave(self):
        self.drop()
        await self.socket.wait_closed()

    def drop(self):
        """With no goodbye."""
        self.socket.transport.abort()

    async def send(self, message):
        self._sent += 1
        await self.socket.send(message if isinstance(message, str | bytes) else json.dumps(message))

    async def until(self, condition):
        async with asyncio.timeout(PATIENCE):
            while not condition():
                await self.hear(json.loads(await self.socket.recv()))

    async def settle(self):
        """Until the daemon has dealt with all that was sent, and nothing more follows from it."""
        sent = None
        while sent != self._sent:
            self._pings += 1
            await self.send({"type": "ping"})
            sent = self._sent
            await self.until(lambda: not self._pings)

    async def tell(self, message):
        await self.send(message)
        await self.settle()

    async def ask(self, ask, player=None, id=None):
        message = request(ask, player, id)
        self.replies.pop(message["id"], None)
        await self.send(message)
        return await self.reply_to(message["id"])

    async def reply_to(self, id):
        await self.until(lambda: id in self.replies)
        await self.settle()
        return self.replies[id]

    @property
    def questions(self):
        return [question for prompt in self.board["prompts"] for question in prompt["questions"]]

    @property
    def topics(self):
        return [notice["topic"].partition(":")[0] for notice in self.notices if notice["panel"]]

    async def hear(self, message):
        match message["type"]:
            case "lease":
                self.holds_lease = message["held"]
                if self.holds_lease and self.sends_snapshots:
                    await self.send_snapshot()
            case "frame":
                self.board = message["board"] or self.board
                self.notices += message["notices"]
                if reply := message["reply"]:
                    self.replies[reply["id"]] = reply
                for batch in message["batches"]:
                    self.batches.append(batch)
                    await self.apply(batch)
            case "fault":
                self.faults.append(message)
                if message["request"]:
                    self.replies[message["request"]] = message
            case "pong":
                self._pings -= 1

    async def send_snapshot(self):
        for part in self.world.snapshot():
            await self.send(part)

    async def apply(self, batch):
        if self.confirms:
            await self.send(self.world.apply(batch))
