"""Odds are found between a table's inputs, and only for as long as someone is looking."""

import threading

import pytest

from overbear_bridge.protocol.views import Odds
from overbear_bridge.server import odds_searches
from tests.bridge.server.hosting import TRIP
from tests.support.tab import request

ODDS = {"kind": "odds", "token": "fighter", "targets": ["orc"]}
EVEN = {"trip": {"success": 0.5, "backfire": 0}}


@pytest.fixture
def finish(monkeypatch):
    """No search for odds ends by itself until this is called."""
    may_end = threading.Event()

    def endless(requester, _):
        while not may_end.wait(0.001):
            yield None
        yield requester.reply(odds={"trip": Odds(**EVEN["trip"])})

    monkeypatch.setattr(odds_searches, "odds_step_by_step", endless)
    yield may_end.set
    may_end.set()


@pytest.fixture
async def looking(finish, gm):
    """The GM's tab, which has relayed Alice's request for odds."""
    await gm.tell(request(ODDS, "alice", id="odds"))
    return gm


async def odds_for(tab, id="odds"):
    return (await tab.reply_to(id))["odds"]


async def test_the_table_plays_on_meanwhile(looking, finish):
    await looking.ask(TRIP)
    assert (looking.world.conditions("orc"), "odds" in looking.replies) == ({"prone"}, False)
    finish()
    assert await odds_for(looking) == EVEN


@pytest.mark.parametrize(
    "ask", [{"kind": "drop-odds"}, ODDS | {"kind": "hud"}, ODDS | {"targets": []}], ids=str
)
async def test_they_are_dropped_when_that_user_looks_away(looking, ask):
    await looking.send(request(ask, "alice"))
    assert await odds_for(looking) is None


@pytest.mark.parametrize("user", [None, "bob"])
async def test_but_not_when_another_does(looking, finish, user):
    assert (await looking.ask({"kind": "drop-odds"}, user))["refusal"] is None
    await looking.tell(request(ODDS, user, id="theirs"))
    finish()
    assert await odds_for(looking) == await odds_for(looking, "theirs") == EVEN


async def test_nor_when_the_same_request_comes_again(looking, finish):
    await looking.tell(request(ODDS, "alice", id="odds"))
    assert "odds" not in looking.replies
    finish()
    assert await odds_for(looking) == EVEN


async def test_they_are_dropped_when_the_user_leaves_foundry(looking, world):
    world.online.remove("alice")
    await looking.send(world.sync(users=world.users()))
    assert await odds_for(looking) is None


async def test_they_are_dropped_when_the_tab_goes(host, looking, world):
    heir = await host.tab(world)
    await looking.leave()
    await heir.until(lambda: heir.holds_lease)
    assert host.daemon.rooms["campaign"]._odds._searches == {}
