"""However long one table is busy, the others are served, and its own inputs keep their order."""

import asyncio
import threading

import pytest

from overbear_bridge.exchanges.life_cycle import LifeCycle
from overbear_bridge.handlers import inputs
from overbear_bridge.server import peer, room
from overbear_bridge.table.storage import Storage
from tests.bridge.server.hosting import TRIP, UNARMED_TRIP, duel
from tests.bridge.server.test_frozen_tabs import HiddenTab
from tests.support.tab import PATIENCE, Tab, act, answers_to, request

RULINGS = {"kind": "form", "form": "rulings"}


@pytest.fixture
def hold_up(monkeypatch):
    """Has the next call of a function wait, until the block that it is used in ends."""

    class HoldUp:
        def __init__(self, home, name):
            self._reached, self._released = threading.Event(), threading.Event()
            real = getattr(home, name)

            def held_up(*arguments, **more):
                monkeypatch.setattr(home, name, real)
                self._reached.set()
                self._released.wait(PATIENCE)
                return real(*arguments, **more)

            monkeypatch.setattr(home, name, held_up)

        async def is_reached(self):
            return await asyncio.to_thread(self._reached.wait, PATIENCE)

        def __enter__(self):
            return self

        def __exit__(self, *_):
            self._released.set()

    return HoldUp


async def another_table_plays(host):
    other = await host.tab(duel(), "one-shot")
    await other.ask(TRIP)
    return other.world.conditions("orc") == {"prone"}


@pytest.mark.parametrize(
    ("home", "name"),
    [(LifeCycle, "start"), (Storage, "commit"), (peer, "as_json")],
    ids=["the rules", "encoding for the journal", "encoding the frame"],
)
async def test_another_table_plays_in_the_middle_of_a_request(host, gm, hold_up, home, name):
    with hold_up(home, name) as busy:
        asking = asyncio.create_task(gm.ask(TRIP))
        assert await busy.is_reached()
        assert await another_table_plays(host)
        assert not asking.done()
    await asking
    assert gm.world.conditions("orc") == {"prone"}


@pytest.mark.parametrize(
    ("home", "name"), [(room, "Table"), (inputs, "take_sync")], ids=["loading", "the snapshot"]
)
async def test_another_table_plays_while_a_world_is_opened(host, world, hold_up, home, name):
    with hold_up(home, name) as busy:
        joining = asyncio.create_task(Tab(world).join(host))
        assert await busy.is_reached()
        assert await another_table_plays(host)
        assert not joining.done()
    assert (await joining).board["ready"]


async def test_a_second_tabs_input_waits_for_the_one_in_hand(host, gm, world, hold_up):
    standby = await host.tab(world)
    with hold_up(LifeCycle, "start") as busy:
        await gm.send(request(TRIP, id="trip"))
        assert await busy.is_reached()
        await standby.send(request(act("orc", "stand"), id="stand"))
        assert await another_table_plays(host)
    assert (await gm.reply_to("trip"))["refusal"] is None
    assert (await standby.reply_to("stand"))["refusal"] is None  # It had been tripped by then.


async def test_an_answer_wins_that_waits_for_its_table_as_the_countdown_ends(
    host, gm, world, hold_up, monkeypatch
):
    standby, loop = await host.tab(world), asyncio.get_running_loop()
    await gm.ask({"kind": "save", "form": "rulings", "values": {"countdown": "20"}})
    await gm.ask(UNARMED_TRIP)
    with hold_up(inputs, "take_request") as busy:
        await standby.send(request(RULINGS))
        assert await busy.is_reached()
        await gm.send(request(RULINGS))
        await gm.send(request(answers_to(gm.questions[0])["pass"], id="answer"))
        monkeypatch.setattr(loop, "time", lambda real=loop.time: real() + 21)
        assert await another_table_plays(host)
    assert (await gm.reply_to("answer"))["refusal"] is None


async def test_a_tab_is_not_taken_for_frozen_while_its_table_is_busy(host, world, hold_up):
    await host.restart(ping_seconds=0.02, missed_calls=10)
    tab, witness = await HiddenTab(world).join(host), await HiddenTab(duel(), "other").join(host)
    with hold_up(LifeCycle, "start") as busy:
        await tab.offer()
        asking = asyncio.create_task(tab.ask(TRIP))
        assert await busy.is_reached()
        await witness.offer()
        await witness.until(lambda: witness.calls > 30)
    assert (await asking)["refusal"] is None
