"""What is malformed or too much is refused in plain words, and the daemon carries on."""

import asyncio
import json
from contextlib import suppress

import pytest
from websockets.exceptions import ConnectionClosed

from overbear_bridge.protocol import messages
from overbear_bridge.protocol.base import MAX_MESSAGE_BYTES, MAX_TOKENS, MAX_WALLS, MAX_WAYPOINTS
from tests.bridge.server.hosting import TRIP, duel
from tests.support import sheets
from tests.support.tab import PATIENCE, farewell, hello, request

ORC = duel().tokens["orc"]
PING = '{"type": "ping"}'


def sync(**parts):
    return {"type": "sync", **parts}


def scene(**fields):
    return sync(scenes=[{"id": "annex", "roster": [], **fields}])


def moved(steps):
    return request({"kind": "moved", "token": "orc", "path": [{"x": 300, "y": 200}] * (1 + steps)})


async def trips(gm):
    await gm.ask(TRIP)
    return gm.world.conditions("orc") == {"prone"}


REFUSED = {
    "not JSON": ("{", "Invalid JSON"),
    "not text": (b"\xff\xfe", "Invalid JSON"),
    "not an object": ("[]", "should be an object"),
    "unknown type": ({"type": "shout"}, "'shout'"),
    "second hello": (hello("again"), "already said hello"),
    "missing field": (request({"kind": "act", "actor": "orc"}), "ask.act.verb: Field required"),
    "unknown field": (request({**TRIP, "tagret": "orc"}), "ask.act.tagret"),
    "wrong type": (sync(tokens=[{**ORC, "x": "left"}]), "tokens.0.x"),
    "not a number": (sync(world_time=float("nan")), "world_time"),
    "unknown scene": (sync(tokens=[{**ORC, "scene": "moon"}]), "tokens.0.scene"),
    "nesting": (
        json.dumps(sync(tokens=[ORC]))[:-3] + ',"sheet":' + "[" * 100_000,
        "recursion limit",
    ),
    "walls": (
        scene(walls=[[0, 0, 1, 1]] * (MAX_WALLS + 1)),
        f"walls: List should have at most {MAX_WALLS}",
    ),
    "roster": (
        scene(roster=["x"] * (MAX_TOKENS + 1)),
        f"roster: List should have at most {MAX_TOKENS}",
    ),
    "path": (moved(MAX_WAYPOINTS + 1), f"path: List should have at most {1 + MAX_WAYPOINTS}"),
}


@pytest.mark.parametrize("case", REFUSED)
async def test_a_bad_message_is_told_what_is_wrong(gm, case):
    message, cause = REFUSED[case]
    await gm.tell(message)
    (fault,) = gm.faults
    assert cause in fault["error"]
    assert len(fault["error"]) < 500
    assert fault["request"] == (message.get("id") if isinstance(message, dict) else None)
    assert await trips(gm)


async def test_what_is_just_within_the_limits_is_taken(gm):
    await gm.tell(scene(walls=[[0, 0, 1, 1]] * MAX_WALLS))
    await gm.tell(moved(MAX_WAYPOINTS))
    await gm.tell(PING[:-1].replace("ping", "sync").ljust(MAX_MESSAGE_BYTES - 1) + "}")
    assert gm.faults == []
    assert await trips(gm)


async def test_a_malformed_sheet_names_its_field_and_spoils_no_other(host, world):
    world.add("mimic", sheets.orc(), (9, 9))
    world.attributes("mimic")["hp"]["value"] = {"lots": True}
    gm = await host.tab(world)
    refusal = (await gm.ask({"kind": "hud", "token": "mimic"}))["refusal"]
    assert refusal["key"] == "denied.unreadable"
    assert "attributes.hp.value" in refusal["values"]["error"]
    assert await trips(gm)


async def test_too_many_tokens_are_refused_whole(gm, world, monkeypatch):
    monkeypatch.setattr("overbear_bridge.handlers.sync.MAX_TOKENS", 3)
    world.add("third", sheets.orc(), (8, 8))
    world.add("fourth", sheets.orc(), (9, 9))
    await gm.tell(world.sync("third", "fourth"))
    assert [fault["error"] for fault in gm.faults] == ["tokens: a world may have 3 in play at most"]
    assert (await gm.ask({"kind": "hud", "token": "third"}))["refusal"]["key"] == "denied.no_token"
    assert await trips(gm)


async def test_only_the_tokens_in_play_count_and_each_counts_once(host, world, monkeypatch):
    world.add("away", sheets.orc(), (8, 8))
    monkeypatch.setattr("overbear_bridge.handlers.sync.MAX_TOKENS", 3)
    world.tokens["away"]["scene"] = "annex"
    first = await host.tab(duel())
    await first.tell(scene(roster=["away"]))
    await first.tell(world.sync("away"))
    await first.leave()

    del world.tokens["away"]
    world.add("mimic", sheets.orc(), (9, 9))
    world.attributes("mimic")["hp"]["value"] = {"lots": True}
    gm = await host.tab(world)
    await gm.tell(world.sync("mimic", "orc"))
    assert (first.faults, gm.faults) == ([], [])


async def test_five_hundred_scenes_are_taken_and_no_more(gm):
    for number in range(1, 500):
        await gm.send(scene(id=f"annex{number}"))
    await gm.settle()
    assert gm.faults == []
    await gm.tell(scene(id="one too many"))
    assert [fault["error"] for fault in gm.faults] == [
        "scenes: a world may have 500 in play at most"
    ]


async def test_a_drag_of_the_longest_path_is_one_move(host, gm, world):
    reply = await gm.ask(world.drag("orc", (3 + MAX_WAYPOINTS, 2)))
    assert gm.faults == []
    assert reply["exchange"]
    mirror = host.daemon.rooms["campaign"].table.world.mirror
    assert mirror.creature("orc").position.at == (503, 2)


async def test_a_hello_of_the_largest_size_is_taken(host):
    socket = await host.stranger()
    await socket.send(json.dumps(hello(host.code)).ljust(host.daemon.limits.hello_bytes))
    assert json.loads(await socket.recv())["type"] == "welcome"
    await socket.close()


async def test_a_whole_burst_is_taken_and_no_more(host):
    await host.restart(messages_per_second=1e-6, burst=50)
    socket = await host.stranger()
    await socket.send(json.dumps(hello(host.code)))
    heard = [json.loads(await socket.recv())["type"] for _ in range(2)]
    for _ in range(50):
        await socket.send(PING)
        heard.append(json.loads(await socket.recv())["type"])
    assert heard.count("pong") == 50
    await socket.send(PING)
    assert (await farewell(socket))[0] == messages.OVER_LIMIT


async def test_too_large_a_message_closes_that_connection(host, gm, world, logs):
    with suppress(ConnectionClosed):
        await gm.send(" " * (MAX_MESSAGE_BYTES + 1))
    code, reason = await farewell(gm.socket)
    assert (code, str(MAX_MESSAGE_BYTES) in reason) == (1009, True)
    assert await trips(await host.tab(world))


async def test_a_stranger_may_send_only_a_small_message(host):
    socket = await host.stranger()
    await socket.send(json.dumps(hello(host.code)).ljust(host.daemon.limits.hello_bytes + 1))
    assert (await farewell(socket))[0] == 1009


async def test_a_flood_closes_that_connection_and_no_other(host, world):
    await host.restart(messages_per_second=1, burst=50)
    gm, flooder = await host.tab(world), await host.tab(world)
    with suppress(ConnectionClosed):
        for _ in range(200):
            await flooder.send(PING)
    assert await farewell(flooder.socket) == (messages.OVER_LIMIT, "more than 1 messages a second")
    assert await trips(gm)


@pytest.mark.parametrize("limit", ["connections", "worlds"])
async def test_one_too_many_is_refused_until_another_leaves(host, limit):
    await host.restart(**{limit: 2})
    first, _ = await host.tab(duel(), "first"), await host.tab(duel(), "second")
    socket = await host.stranger()
    await socket.send(json.dumps(hello(host.code, world="third")))
    assert await farewell(socket) == (messages.OVER_LIMIT, f"more than 2 {limit}")
    await first.socket.close()
    async with asyncio.timeout(PATIENCE):
        while "first" in host.daemon.rooms:  # noqa: ASYNC110  # Its worker has to see it out.
            await asyncio.sleep(0.001)
    assert await trips(await host.tab(duel(), "third"))


async def test_too_many_requests_before_the_snapshot_are_refused(host, world):
    await host.restart(early_requests=1)
    gm = await host.tab(world, sends_snapshots=False)
    for id in ("kept", "kept", "refused"):
        await gm.tell(request(TRIP, id=id))
    assert [fault["request"] for fault in gm.faults] == ["refused"]


async def test_a_tab_that_stops_reading_is_dropped(host, world):
    await host.restart(unsent_bytes=10_000, burst=100_000)
    deaf, heir = await host.tab(world), await host.tab(world)
    deaf.socket.transport.pause_reading()
    with suppress(ConnectionClosed):
        for _ in range(10_000):
            await deaf.send(request({"kind": "form", "form": "rulings"}))
    await heir.until(lambda: heir.holds_lease)
    deaf.drop()
