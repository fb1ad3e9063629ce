"""The heaviest inputs that the limits allow, as a neighbouring table would send them.

Each gets ready, and then yields what an input is with a function that sends it. The large messages
are written out beforehand, so that this process leaves the processors to the daemon.
"""

import asyncio
import json
from copy import deepcopy
from functools import partial
from random import Random

from overbear_bridge.d35e.sheets.schema import MAX_ITEMS
from overbear_bridge.journal.database import KEPT_EXCHANGES
from overbear_bridge.protocol.base import MAX_MESSAGE_BYTES, MAX_TOKENS, MAX_WALLS, MAX_WAYPOINTS
from tests.benchmarks import scenes
from tests.benchmarks.cast import CAST
from tests.benchmarks.players import Player

TOKENS_PER_MESSAGE = 200


def _written(message):
    text = json.dumps(message, separators=(",", ":"))
    assert len(text) <= MAX_MESSAGE_BYTES, len(text)
    return text


def _fix_snapshot(world):
    parts = [_written(part) for part in world.snapshot()]
    world.snapshot = lambda: parts


async def _taken(player, text):
    await player.tell(text)
    assert not player.faults, player.faults


async def usual_work(daemon):
    player = await Player(scenes.duel(), "odds").sit_down(daemon)
    yield "odds for a duel, 20 times", partial(_repeated, 20, player.weigh)
    player = await Player(scenes.gauntlet(), "snapshots").sit_down(daemon)
    _fix_snapshot(player.world)
    yield "a snapshot of 200 tokens, 5 times", partial(_repeated, 5, player.snapshot_again)


async def _repeated(times, deed):
    for _ in range(times):
        await deed()


async def a_vast_world(daemon):
    player = Player(scenes.multitude(MAX_TOKENS), "vast")
    _fix_snapshot(player.world)
    yield f"a snapshot of {MAX_TOKENS:,} tokens", partial(player.join, daemon)

    async def reopen():
        await player.leave()
        await asyncio.sleep(0.2)  # Or it would find its table still open.
        player.sends_snapshots = False
        await player.join(daemon)
        await player.leave()
        await asyncio.sleep(0.2)

    yield "closing that world, and loading it from the journal", reopen

    player.sends_snapshots = True
    await player.join(daemon)
    text = _written(player.world.sync(scenes=[player.world.scene() | {"size": 70}]))
    yield "changing the grid under all of those tokens", partial(_taken, player, text)

    player.sends_snapshots = False
    yield "cleaning Overbear out of that world", partial(player.ask, {"kind": "forget"})


async def large_messages(daemon):
    world, rng = scenes.duel(), Random(0)
    player = await Player(world, "large messages").sit_down(daemon)
    corners = [(rng.randrange(30_000), rng.randrange(30_000)) for _ in range(2 * MAX_WALLS)]
    lines = [[x, y, x + 100, y] for x, y in corners]
    one_way = [{"line": line, "one_way": True} for line in lines[MAX_WALLS:]]
    scene = world.scene() | {"walls": lines[:MAX_WALLS], "limited_walls": one_way}
    text = _written(world.sync(scenes=[scene]))
    yield f"a scene of {2 * MAX_WALLS:,} walls", partial(_taken, player, text)

    tripper = world.tokens["fighter"]
    tokens = [tripper | {"uuid": f"t{n}", "name": f"T{n}"} for n in range(TOKENS_PER_MESSAGE)]
    text = _written(world.sync() | {"tokens": tokens})
    what = f"{len(tokens)} new sheets in {len(text) / 1e6:.1f} MB"
    yield what, partial(_taken, player, text)

    hoarder, item = deepcopy(tripper), max(CAST["tripper"]["items"], key=lambda i: len(str(i)))
    count = min(MAX_ITEMS, 3_000_000 // len(_written(item)))
    hoarder["sheet"]["items"] = [item | {"_id": f"item{n}"} for n in range(count)]
    text = _written(world.sync() | {"tokens": [hoarder]})
    yield f"one sheet of {count:,} items", partial(_taken, player, text)

    text = _written(world.sync(scenes=[scene | {"walls": [["x"] * 4] * MAX_WALLS}]))
    yield f"a message with {4 * MAX_WALLS:,} faults", partial(player.tell, text)


async def crowds(daemon):
    player = await Player(scenes.long_road(2000), "road").sit_down(daemon)
    drag = player.world.drag("fighter", (MAX_WAYPOINTS, MAX_WAYPOINTS))
    yield f"a path of {MAX_WAYPOINTS} squares", partial(player.timed, drag)

    player = await Player(scenes.colossus(600), "colossus").sit_down(daemon)
    for kind, what in (("hud", "the buttons"), ("odds", "the odds")):
        ask = {"kind": kind, "token": "fighter"}
        yield f"{what} of a colossus among 600 foes", partial(player.timed, ask)

    for count in (201, 1000):
        world = scenes.multitude(count)
        player = await Player(world, f"combat of {count}").join(daemon)
        world.begin_combat(*world.tokens)
        for combatant in world.combat["combatants"]:
            combatant.update(aoo_max=7, aoo_used=0)
        text = _written(world.sync(combats=world.combats()))
        yield f"beginning a combat of {count:,}", partial(_taken, player, text)


async def long_history(daemon):
    player = await Player(scenes.duel(), "history").sit_down(daemon)
    first = await player.trips_after_a_fall(KEPT_EXCHANGES - 1)
    undo = {"kind": "undo", "exchange": first, "with_later": True}
    yield f"undoing {KEPT_EXCHANGES} cards at once", partial(player.timed, undo)

    player.world.time -= 60
    player.world.cards.clear()
    yield f"a restored backup, checked against {KEPT_EXCHANGES} exchanges", player.snapshot_again


HEAVY_INPUTS = (usual_work, large_messages, crowds, long_history, a_vast_world)
