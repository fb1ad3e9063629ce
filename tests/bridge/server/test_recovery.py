"""A bug or a full disk costs the one input that met it, and the GM is told."""

import json

import pytest

from overbear_bridge.exchanges import replay
from overbear_bridge.handlers import inputs
from overbear_bridge.protocol import messages
from overbear_bridge.server import odds_searches
from overbear_bridge.table.table import Table
from overbear_bridge.views.narrator import CardNarrator
from tests.bridge.server.hosting import TRIP, UNARMED_TRIP, duel, take_errors
from tests.support.tab import answers_to, farewell, hello


def bug(*_, **__):
    raise RuntimeError("planted")


async def test_a_bug_in_the_rules_ends_that_exchange_alone(gm, world, monkeypatch, logs):
    exchange = (await gm.ask(UNARMED_TRIP))["exchange"]
    with monkeypatch.context() as patch:
        patch.setattr(replay, "replay", bug)
        await gm.ask(answers_to(gm.questions[0])["pass"])
    assert take_errors(logs) == ["exchange failed"]
    assert "fault" in gm.topics
    assert (gm.holds_lease, gm.board["prompts"], world.cards[exchange]["state"]) == (
        True,
        [],
        "done",
    )
    await gm.ask(TRIP)
    assert world.conditions("orc") == {"prone"}


@pytest.mark.parametrize(
    ("home", "name", "ask"), [(CardNarrator, "cards", TRIP), (Table, "board", UNARMED_TRIP)]
)
async def test_a_bug_halfway_through_a_request_leaves_no_trace(
    host, gm, world, monkeypatch, logs, home, name, ask
):
    other, real = await host.tab(duel(), "one-shot"), getattr(home, name)
    monkeypatch.setattr(home, name, lambda *_, **__: bug(monkeypatch.setattr(home, name, real)))
    assert (await gm.ask(ask))["refusal"]["key"] == "denied.fault"
    assert take_errors(logs) == ["input failed"]
    assert ("fault" in gm.topics, world.cards) == (True, {})

    for tab in (other, gm):
        await tab.ask(TRIP)
        assert (tab.world.conditions("orc"), tab.board["prompts"]) == ({"prone"}, [])
    assert "fault" not in other.topics


async def test_a_bug_in_the_odds_only_leaves_them_out(gm, monkeypatch, logs):
    monkeypatch.setattr(odds_searches, "odds_step_by_step", bug)
    reply = await gm.ask({"kind": "odds", "token": "fighter", "targets": ["orc"]})
    assert (reply["odds"], take_errors(logs), gm.holds_lease) == ({}, ["odds failed"], True)


async def test_a_confirmation_that_always_fails_does_not_jam_the_queue(
    host, gm, world, monkeypatch, logs
):
    take = inputs.take_confirmation
    monkeypatch.setattr(inputs, "take_confirmation", lambda t, c: bug() if c.tokens else take(t, c))
    await gm.ask(TRIP)
    assert (await gm.ask({"kind": "hud", "token": "orc"}))["hud"]
    assert take_errors(logs) == ["input failed"]
    assert host.daemon.rooms["campaign"].table.world.outbox.pending == {}
    assert world.conditions("orc") == {"prone"}


async def test_a_snapshot_that_fails_is_asked_for_until_it_works(host, world, monkeypatch, logs):
    with monkeypatch.context() as patch:
        patch.setattr(inputs, "take_sync", bug)
        gm = await host.tab(world)
        await gm.until(lambda: gm.topics.count("fault") >= 3)
    await gm.ask(TRIP)
    assert world.conditions("orc") == {"prone"}
    assert set(take_errors(logs)) == {"input failed"}


async def test_a_bug_in_joining_is_logged_and_leaves_no_ghost(host, gm, world, monkeypatch, logs):
    with monkeypatch.context() as patch:
        patch.setattr(Table, "board", bug)
        socket = await host.stranger()
        await socket.send(json.dumps(hello(host.code)))
        assert (await farewell(socket))[0] == 1011
    assert take_errors(logs) == ["connection failed"]
    await gm.socket.close()
    assert (await host.tab(world)).holds_lease


async def test_a_full_disk_refuses_the_act_until_there_is_room(host, gm, world, logs):
    host.journal._db.execute("PRAGMA max_page_count = 1")  # It stays at its present size.
    assert (await gm.ask(TRIP, id="once"))["refusal"]["key"] == "denied.fault"
    assert "is full. Free some room" in str(gm.notices)
    assert (world.conditions("orc"), world.cards) == (set(), {})

    host.journal._db.execute("PRAGMA max_page_count = 1000000")
    await gm.ask(TRIP, id="once")
    assert world.conditions("orc") == {"prone"}
    assert set(take_errors(logs)) == {"journal failed"}


async def test_a_world_whose_records_are_unreadable_is_left_as_it_is(host, logs):
    host.journal.commit("campaign", [("settings", "", b'{"countdown": "soon"}')], [])
    socket = await host.stranger()
    await socket.send(json.dumps(hello(host.code)))
    assert (await farewell(socket))[0] == messages.NO_JOURNAL
    assert "countdown" in str(logs)
    assert take_errors(logs) == ["journal failed"]
    assert list(host.journal.state("campaign")) == [("settings", "", b'{"countdown": "soon"}')]
    assert (await host.tab(duel(), "one-shot")).holds_lease
