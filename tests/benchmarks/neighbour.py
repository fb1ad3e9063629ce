"""Another table at the same daemon, busy until it is stopped or its time is up.

It has a process of its own, so that its own work does not count as the daemon's delay.
"""

import asyncio
import json
import sys
from time import monotonic
from types import SimpleNamespace

from tests.benchmarks import scenes
from tests.benchmarks.players import Player

LONGEST_SECONDS = 300


async def main(address, work):
    daemon = SimpleNamespace(address=address, code=sys.stdin.readline().strip())
    world = scenes.duel() if work == "odds" else scenes.gauntlet()
    player = await Player(world, f"busy with {work}").sit_down(daemon)
    snapshot = [json.dumps(part) for part in world.snapshot()]
    world.snapshot = lambda: snapshot
    print("busy", flush=True)
    deadline = monotonic() + LONGEST_SECONDS
    while monotonic() < deadline:
        await (player.weigh() if work == "odds" else player.snapshot_again())


if __name__ == "__main__":
    asyncio.run(main(*sys.argv[1:]))
