"""An answer that came in time always wins, and setting the clock moves no deadline."""

import asyncio
import time

import pytest

from overbear_bridge.handlers import inputs
from overbear_bridge.protocol.views import Odds
from overbear_bridge.server import odds_searches
from tests.bridge.server.hosting import UNARMED_TRIP
from tests.support.tab import answers_to, request

COUNTDOWN = 20
ODDS = {"kind": "odds", "token": "fighter", "targets": ["orc"]}


@pytest.fixture
async def stall(monkeypatch):
    """Lets seconds go by in which the daemon does nothing else, as when it is busy."""
    lost = []
    monkeypatch.setattr(asyncio.get_running_loop(), "time", lambda: time.monotonic() + sum(lost))
    return lost.append


@pytest.fixture
async def asked(stall, host, world):
    """The GM's tab, with the orc's attack of opportunity counting down."""
    gm = await host.tab(world)
    await gm.ask({"kind": "save", "form": "rulings", "values": {"countdown": str(COUNTDOWN)}})
    await gm.ask(UNARMED_TRIP)
    return gm


def seconds_left(tab):
    return tab.board["prompts"][0]["seconds_left"]


async def send_an_answer(tab):
    await tab.send(request(answers_to(tab.questions[0])["pass"], id="answer"))


@pytest.mark.parametrize("queued_before", [0, 200])
async def test_an_answer_that_waited_unread_wins(asked, stall, queued_before):
    for _ in range(queued_before):
        await asked.send(request({"kind": "form", "form": "rulings"}))
    await send_an_answer(asked)
    stall(COUNTDOWN + 1)
    assert (await asked.reply_to("answer"))["refusal"] is None


async def test_so_does_a_standby_tabs_that_waited_behind_slow_odds(
    host, world, asked, stall, monkeypatch
):
    def slow_odds(requester, _):
        stall(COUNTDOWN + 1)
        for _ in range(50):
            time.sleep(0.003)  # Long enough for the daemon to give others their turn.
            yield None
        yield requester.reply(odds={str(n): Odds(success=0.5, backfire=0) for n in range(50)})

    standby = await host.tab(world)
    monkeypatch.setattr(odds_searches, "odds_step_by_step", slow_odds)
    await standby.send(request(ODDS))
    await send_an_answer(standby)
    assert (await standby.reply_to("answer"))["refusal"] is None


async def test_with_no_answer_it_runs_out_although_a_tab_has_just_gone(host, world, asked, stall):
    (await host.tab(world)).drop()
    stall(COUNTDOWN + 1)
    await asked.until(lambda: not asked.board["prompts"])
    assert world.conditions("orc") == {"prone"}


def test_only_what_was_due_when_the_tabs_were_heard_runs_out(t):
    t.ask(UNARMED_TRIP)
    (exchange,) = t.table.history.open
    t.seconds = exchange.deadline + 5
    inputs.take_timeout(t.table, exchange.deadline - 1)
    assert t.table.history.open == [exchange]


@pytest.mark.parametrize("jump", [-3600, 3600])
async def test_setting_the_computers_clock_changes_nothing(host, world, asked, monkeypatch, jump):
    real = time.time
    monkeypatch.setattr(time, "time", lambda: real() + jump)
    assert 0 < seconds_left(await host.tab(world)) <= COUNTDOWN


@pytest.mark.parametrize("jump", [-900, 900])
def test_a_restart_gives_a_fresh_countdown_whatever_the_clock_then_reads(t, jump):
    t.ask(UNARMED_TRIP)
    t.seconds += jump
    (prompt,) = t.connect().table.board(for_gm=True).prompts
    assert prompt.seconds_left == t.table.world.settings.countdown > 0
