"""A scene's walls may come ahead of it, in parts. It is taken with all of them or not at all."""

import pytest

from overbear_bridge.protocol.base import MAX_WALLS
from tests.support.world import SCENE, SQUARE

EVERYWHERE = (0, 0, 200, 200)


def wall(column):
    return [column * SQUARE, 0, column * SQUARE, SQUARE]


def part(number, scene=SCENE, **walls):
    return {"type": "walls", "scene": scene, "number": number, **walls}


def scene_after(world, parts, *walls):
    return world.sync(scenes=[world.scene() | {"parts_ahead": parts, "walls": walls}])


def count_walls(host):
    return len(host.daemon.rooms["campaign"].table.world.mirror.scenes[SCENE].walls_in(EVERYWHERE))


async def test_the_scene_has_the_walls_of_every_part(host, gm, world):
    await gm.send(part(0, walls=[wall(1), wall(2)]))
    await gm.tell(part(1, limited_walls=[{"line": wall(3), "one_way": True}]))
    assert count_walls(host) == 0
    await gm.tell(scene_after(world, 2, wall(4)))
    assert (gm.faults, count_walls(host)) == ([], 4)


@pytest.mark.parametrize(
    "parts",
    [[], [part(0)], [part(1)], [part(0), part(2)], [part(0, "cave"), part(1, "cave")]],
    ids=["none", "no last", "no first", "a gap", "another scene's"],
)
async def test_a_scene_that_lacks_a_part_is_refused(host, gm, world, parts):
    for each in parts:
        await gm.send(each)
    await gm.tell(scene_after(world, 2, wall(4)))
    assert ("have not all come" in gm.faults[-1]["error"], count_walls(host)) == (True, 0)


@pytest.mark.parametrize(("parts", "count"), [(0, 1), (1, 2)])
async def test_parts_whose_scene_never_came_are_not_in_the_next(host, gm, world, parts, count):
    await gm.send(part(0, walls=[wall(1), wall(2)]))
    for number in range(parts):
        await gm.send(part(number, walls=[wall(3)]))
    await gm.tell(scene_after(world, parts, wall(4)))
    assert (gm.faults, count_walls(host)) == ([], count)


@pytest.mark.parametrize("over", [0, 1])
async def test_the_limit_counts_all_the_parts(gm, world, over):
    await gm.send(part(0, walls=[wall(1)] * (MAX_WALLS - 1)))
    await gm.tell(scene_after(world, 1, *[wall(2)] * (1 + over)))
    refusal = f"walls: a scene may have {MAX_WALLS} at most"
    assert [fault["error"] for fault in gm.faults] == [refusal] * over
