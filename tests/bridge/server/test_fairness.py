"""The collector never has much to walk, and what it no longer walks is still freed."""

import asyncio
import gc
import sys
import weakref
from concurrent.futures import ThreadPoolExecutor, wait
from queue import SimpleQueue

import pytest

from overbear_bridge.server import fairness
from overbear_bridge.views.buttons import buttons_of
from overbear_rules.api import menu
from tests.bridge.server.hosting import UNARMED_TRIP, duel


class Knot:
    def __init__(self):
        self.itself = self


@pytest.fixture
def short_collections():
    thresholds, callbacks = gc.get_threshold(), list(gc.callbacks)
    fairness.keep_collections_short()
    yield
    gc.callbacks[:] = callbacks
    gc.set_threshold(*thresholds)
    gc.unfreeze()


def test_a_growing_heap_is_not_walked_again_and_is_freed_at_the_thaw(short_collections):
    knots = [Knot() for _ in range(20 * fairness.MOST_WALKED)]
    gc.collect()
    assert len(gc.get_objects()) <= fairness.MOST_WALKED

    first = weakref.ref(knots[0])
    del knots
    gc.collect()
    assert first() is not None
    fairness.thaw()
    assert first() is None


def test_short_of_that_nothing_is_frozen_until_the_input_is_over(short_collections):
    lasting, in_use = [[] for _ in range(fairness.MANY)], Knot()
    gc.collect()
    knot = weakref.ref(in_use)
    del in_use
    fairness.freeze_if_due()
    assert knot() is None
    assert len(gc.get_objects()) < len(lasting)


def test_a_collection_never_breaks_a_tuple_that_another_table_is_building(short_collections):
    """The other table finishes one, and begins the next, wherever the collection could let it."""
    halfway, go_on = SimpleQueue(), SimpleQueue()

    def items():
        halfway.put(True)
        yield go_on.get()

    def build():
        try:
            while tuple(items()) == ("more",):
                pass
        finally:
            halfway.put(False)

    def take_turns(*_):
        if not building.done():
            go_on.put("more")
            if not halfway.get():
                wait([building])

    with ThreadPoolExecutor(1) as other_table:
        building = other_table.submit(build)
        halfway.get()
        sys.setprofile(take_turns)
        try:
            gc.collect()
        finally:
            sys.setprofile(None)
            go_on.put("no more")
        assert building.exception() is None


def test_a_closed_table_is_freed_without_the_collector(t):
    t.fight("fighter", "orc")
    t.does("fighter", "trip", "wolf")
    world = t.table.world
    parts = [*map(weakref.ref, (t.table, world, world.mirror, world.mirror.scene_of("orc")))]
    gc.disable()
    try:
        t.table.close()
        t.table = world = None
        assert [part() for part in parts] == [None] * 4
    finally:
        gc.enable()


def test_so_is_a_menu_that_was_kept(t):
    """It may well have been frozen while it was kept."""
    t.fight("fighter", "orc")
    situation = buttons_of(t.table.world, "fighter", ["wolf"]).situation
    gc.disable()
    try:
        kept = menu(t.rulebook, situation, "fighter", ["wolf"])
        target = next(way.target for offer in kept.offers for way in offer.ways if way.target)
        fight = weakref.ref(target.fight)
        del kept, target
        assert fight() is None
    finally:
        gc.enable()


async def test_so_is_the_room_of_a_table_that_was_left_inside_a_prompt(host):
    gm = await host.tab(duel())
    await gm.ask(UNARMED_TRIP)
    room = weakref.ref(host.daemon.rooms["campaign"])
    gc.disable()
    try:
        await gm.leave()
        async with asyncio.timeout(30):
            while room():  # noqa: ASYNC110 - Nothing announces that an object has been freed.
                await asyncio.sleep(0.01)
    finally:
        gc.enable()
    assert not host.daemon.rooms
