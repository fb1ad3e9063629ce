"""Until it has given the code, a connection gets static files and a health check, and no more."""

import asyncio
import json
import stat
import sys

import pytest
from websockets.exceptions import ConnectionClosed

from overbear_bridge.assets import VERSION
from overbear_bridge.protocol import PROTOCOL, messages
from overbear_bridge.server import pairing
from tests.bridge.server.hosting import TRIP, duel
from tests.support.tab import farewell, hello, request
from tests.support.web import fetch


async def refusal_of(host, first):
    """Having checked that the daemon says nothing before it closes."""
    socket = await host.stranger()
    await socket.send(first if isinstance(first, str | bytes) else json.dumps(first))
    with pytest.raises(ConnectionClosed):
        await socket.recv()
    return socket.close_code, socket.close_reason


async def get(host, path, method="GET", **headers):
    return await asyncio.to_thread(fetch, host.origin, path, method, **headers)


@pytest.mark.parametrize("code", ["", "AAAA-AAAA-AAAA-AAAA-AAAA", "ключ", "-" * 400])
async def test_a_wrong_code_is_refused(host, code):
    assert await refusal_of(host, hello(code)) == (messages.WRONG_CODE, "wrong pairing code")


async def test_part_of_the_code_is_not_enough(host):
    code, _ = await refusal_of(host, hello(host.code[:-1]))
    assert code == messages.WRONG_CODE


async def test_the_code_may_be_typed_in_lower_case_and_with_spaces(host, world):
    host.code = f" {host.code.lower().replace('-', ' ')}\n"
    assert (await host.tab(world)).holds_lease


@pytest.mark.parametrize(
    "first", [request(TRIP), {"type": "ping"}, hello(None), "[]", "{", b"\xff\x00", "[" * 4000]
)
async def test_nothing_but_a_hello_is_heard_first(host, gm, world, first):
    code, reason = await refusal_of(host, first)
    await gm.settle()
    assert (code, "hello" in reason) == (messages.BAD_HELLO, True)
    assert world.cards == {}


async def test_a_hello_with_a_bad_field_is_told_which(host):
    code, reason = await refusal_of(host, hello(host.code, world=""))
    assert (code, reason.partition(":")[0]) == (messages.BAD_HELLO, "world")


async def test_a_long_reason_is_cut_to_fit_a_close_frame(host):
    code, reason = await refusal_of(host, hello(host.code, **{"я" * 60: 1, "ю" * 60: 2}))
    assert (code, reason) == (messages.BAD_HELLO, "я" * 60)


@pytest.mark.parametrize(
    ("protocol", "expected", "which"),
    [
        (PROTOCOL - 1, messages.UPDATE_MODULE, "module"),
        (PROTOCOL + 1, messages.UPDATE_DAEMON, "daemon"),
    ],
)
async def test_another_protocol_is_told_which_side_to_update(host, protocol, expected, which):
    code, reason = await refusal_of(host, hello(host.code, protocol=protocol, unheard_of=True))
    assert code == expected
    assert f"update the {which}" in reason


async def test_a_connection_that_says_nothing_is_closed(host):
    await host.restart(hello_seconds=0.05)
    assert await farewell(await host.stranger()) == (messages.BAD_HELLO, "no hello in time")


async def test_idle_strangers_cannot_keep_the_gm_out(host, world):
    await host.restart(unpaired=3, hello_seconds=600)
    strangers = [await host.stranger() for _ in range(5)]
    assert (await host.tab(world)).holds_lease
    assert [(await farewell(socket))[0] for socket in strangers[:3]] == [1006] * 3


async def test_no_code_is_logged(host, logs, world):
    near_miss = host.code[:-1] + "0"
    await refusal_of(host, hello(near_miss))
    await refusal_of(host, hello(host.code, user=7))
    gm = await host.tab(world)
    await gm.tell(hello(host.code))
    await gm.tell(hello(host.code, protocol="one"))
    assert len(gm.faults) == 2
    assert "connection refused" in str(logs)
    assert host.code[:9] not in str(logs) + str(gm.faults)


async def test_worlds_cannot_see_each_other(host, gm, world):
    """Not even with the same token ids and the same request id."""
    elsewhere = duel()
    other = await host.tab(elsewhere, "one-shot")
    exchange = (await gm.ask(TRIP, id="same"))["exchange"]
    await other.settle()
    assert other.holds_lease
    assert (world.conditions("orc"), elsewhere.conditions("orc")) == ({"prone"}, set())
    for kind in ("card", "undo", "scenario"):
        reply = await other.ask({"kind": kind, "exchange": exchange})
        assert reply["refusal"]["key"] == "denied.no_exchange"

    assert (await other.ask(TRIP, id="same"))["exchange"] not in (None, exchange)
    await other.ask({"kind": "forget"})
    assert (await gm.ask({"kind": "card", "exchange": exchange}))["card"]["state"] == "done"


async def test_the_health_check_tells_only_the_name_and_version(host, gm):
    page = await get(host, "/health?t=1", Upgrade="h2c")
    assert json.loads(page.body) == {"name": "overbear", "version": VERSION}
    assert page.headers["Content-Type"] == "application/json"
    assert "Access-Control-Allow-Origin" not in page.headers


async def test_head_gives_the_length_of_what_get_gives(host):
    head, page = await get(host, "/overbear.zip", "HEAD"), await get(host, "/overbear.zip")
    assert (head.status, int(head.headers["Content-Length"])) == (200, len(page.body))


@pytest.mark.parametrize("practice", [False, True])
async def test_only_the_modules_own_files_are_served(host, practice):
    await host.restart(practice=practice)
    outside = ["/../pyproject.toml", "/practice/../../README.md", "/%2e%2e/LICENSE", "//["]
    for path in [*outside, "/pairing-code", "/journal.sqlite", "/tsconfig.json", "/scripts"]:
        assert (await get(host, path)).status == 404, path
    assert (await get(host, "/practice/index.html")).status == (200 if practice else 404)


def test_the_code_is_kept_until_it_is_replaced(tmp_path):
    first = pairing.stored_code(tmp_path)
    assert pairing.stored_code(tmp_path) == first
    second = pairing.stored_code(tmp_path, replace=True)
    assert pairing.stored_code(tmp_path) == second != first


@pytest.mark.parametrize("left", ["", "1234\n", "-" * 30])
def test_a_short_code_in_the_file_is_not_used(tmp_path, left):
    (tmp_path / "pairing-code").write_text(left)
    assert not pairing.matches(pairing.stored_code(tmp_path), left)


@pytest.mark.skipif(sys.platform == "win32", reason="there the user's own folder keeps others out")
def test_only_its_user_can_read_the_code(tmp_path):
    pairing.stored_code(tmp_path)
    assert stat.S_IMODE((tmp_path / "pairing-code").stat().st_mode) == 0o600
